package regulator

import (
	"slices"
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A policy chooses among one train's moves as a dispatcher would. Safety does
// not rest on it.
type policy struct {
	r      *Regulator
	t      Train
	waited clock.Tick
}

// reorder puts first the move that a dispatcher would choose, if that is not the
// quickest: to a platform with a better way on, or out of another train's way.
func (p policy) reorder(moves []route.Move) {
	for i := 1; i < len(moves); i++ {
		quickest, other := moves[0], moves[i]
		if other.Fit != route.Detour && other.Arrives == quickest.Arrives && p.prefers(other, quickest) {
			other.Fit = route.Best
			copy(moves[1:], moves[:i])
			moves[0] = other
			return
		}
	}
}

func (p policy) prefers(move, quickest route.Move) bool {
	const clearly = 30 * time.Second
	if c := &p.r.clients[p.t]; move.Arrives && (c.working.PassedAt(c.Leg) || p.standsInTheWay(quickest) || p.withWayOn(move)+clearly < p.withWayOn(quickest)) {
		return true
	}
	// It is put in a loop for a train that it would otherwise hold up.
	r := p.r
	if !p.findUsers(quickest.Ways[len(quickest.Ways)-1:]) {
		return false
	}
	loop := r.estimates.after(r, p.t, r.proof.Pose(p.t), move)
	onward, _ := r.router.Moves(r.clients[p.t].itinerary, loop)
	return len(onward) > 0 && p.worthWaitingFor(loop, 1, move, onward[0]) != Nobody
}

// withWayOn returns the time that a move to a platform takes, with that from
// there to the next stop.
func (p policy) withWayOn(move route.Move) time.Duration {
	r := p.r
	onward, _ := r.router.Moves(r.clients[p.t].itinerary, r.estimates.after(r, p.t, r.proof.Pose(p.t), move))
	if len(onward) == 0 {
		return move.Time()
	}
	return move.Time() + onward[0].Time()
}

// standsInTheWay reports whether the train is booked to stand long at the
// platform to which a move leads, while one that does not call there is about.
func (p policy) standsInTheWay(move route.Move) bool {
	const long = 2 * clock.Minute
	r, c := p.r, &p.r.clients[p.t]
	leaves := c.working.Booking(c.Leg).Depart
	if !leaves.Set && c.working.Dwell(c.Leg) < long {
		return false
	}
	arrives := r.estimates.reachesEnd(c, r.fleet.Now()) + clock.Ticks(move.Time())
	until := max(leaves.At, arrives+c.working.Dwell(c.Leg))
	mark := move.Ways[len(move.Ways)-1]
	return until-arrives >= long && slices.ContainsFunc(r.members[c.region], func(u Train) bool {
		other := &r.clients[u]
		about := r.proof.Uses(u, []section.ID{mark.Section()}) || other.expected != nil && clock.Ticks(other.working.Service.Enter) < until
		for leg := range int32(len(other.working.Service.Stops)) {
			about = about && !other.itinerary.Calls(leg, mark) && !other.itinerary.Calls(leg, mark.Reverse())
		}
		return about && u != p.t
	})
}

// givesWayTo returns a train that should go before this one makes a move, or Nobody.
func (p policy) givesWayTo(move route.Move) Train {
	r := p.r
	if !r.junctions[r.clients[p.t].region] || !p.findUsers(move.Ways) {
		return Nobody
	}
	return p.worthWaitingFor(r.proof.Pose(p.t), 0, move)
}

// findUsers lists the trains that are soon to run over a path and might be let
// go first, and reports whether there are any.
func (p policy) findUsers(path []section.Way) bool {
	r, c, e := p.r, &p.r.clients[p.t], &p.r.estimates
	e.users = r.proof.Users(e.users[:0], path, horizonMoves, func(u Train) bool {
		rank := r.queues.priority[u] - r.queues.priority[p.t]
		return (rank > 0 || rank == 0 && r.clients[u].fasterThan(c)) && p.couldCome(u)
	})
	return len(e.users) > 0
}

// worthWaitingFor returns the first of the users for which the train should wait
// in a pose, or Nobody. It comes to the pose by the first so many of some moves,
// and would go on by the rest.
//
// Between equals it waits only to be overtaken, and only if that saves clearly
// more than it costs. A minute of a higher priority is worth many of its own.
func (p policy) worthWaitingFor(pose route.Pose, before int, moves ...route.Move) Train {
	const (
		longest = 10 * clock.Minute
		margin  = clock.Minute // covers braking and starting again
		weight  = 10
	)
	r, e := p.r, &p.r.estimates
	var own []passage
	for _, u := range e.users {
		rank := r.queues.priority[u] - r.queues.priority[p.t]
		// On open line, one that is planned to follow over the same place has no way past.
		if head := pose.Head().Section(); rank == 0 && !r.g.Sections[head].Platform && r.proof.Uses(u, []section.ID{head}) {
			continue
		}
		if own == nil {
			own = e.own(r, p.t, before, moves)
		}
		passages, clear := e.round(r, u, pose.Body)
		m, meets := e.meet(own, passages)
		switch cost := m.cost + p.waited; {
		case !meets || m.opposing && !clear || cost > longest:
		case rank > 0 && m.saving*weight > cost, rank == 0 && !m.opposing && m.saving > cost+margin:
			return u
		}
	}
	return Nobody
}

// couldCome reports whether nothing holds up another train but following this one.
func (p policy) couldCome(u Train) bool {
	other, req := &p.r.clients[u], &p.r.queues.requests[u]
	return !other.working.Held && !other.Parked && !other.body.Failed && (req.Cause == 0 || req.Blocker == p.t && req.Cause <= Platform)
}

// fasterThan reports whether a train could gain on another, by its stock or by
// making fewer stops.
func (c *client) fasterThan(other *client) bool {
	return c.top > other.top || len(c.working.Service.Stops) < len(other.working.Service.Stops)
}

// stranding returns a train that would keep this one standing short of a haven
// after a move, where it would shut the line to others, or Nobody.
func (p policy) stranding(from route.Pose, move route.Move, depth int) Train {
	const (
		mostMoves = 8
		patience  = clock.Minute // of an unproven train, which may have no better way
	)
	r, c := p.r, &p.r.clients[p.t]
	pose := r.estimates.after(r, p.t, from, move)
	if depth == mostMoves || c.itinerary.Over(pose.Leg) || r.router.Haven(c.itinerary, pose) {
		return Nobody
	}
	moves, _ := r.router.Moves(c.itinerary, pose)
	first := Nobody
	for _, next := range moves {
		if next.Fit == route.Detour {
			continue
		}
		other := r.proof.RestingOn(p.t, next.Ways)
		switch {
		case other == Nobody:
			other = p.stranding(pose, next, depth+1)
		case !r.proof.Unproven(p.t):
			if !r.delayed(other) {
				return Nobody
			}
		case p.waited >= patience || r.isObstacle(other) || !headOn(r.proof.Pose(other), next.Ways):
			return Nobody
		}
		if other == Nobody {
			return Nobody
		}
		if first == Nobody {
			first = other
		}
	}
	return first
}

func headOn(other route.Pose, path []section.Way) bool {
	return slices.ContainsFunc(other.Body, func(w section.Way) bool { return slices.Contains(path, w.Reverse()) })
}
