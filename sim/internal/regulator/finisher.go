package regulator

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A finisher is a train that may be on its way to a stop that it will never
// leave. It takes that track for good, so it prefers a platform that nobody else
// needs, and lets those who must pass go first.
type finisher struct {
	r *Regulator
	t Train
}

func (f finisher) finishing() bool {
	c := &f.r.clients[f.t]
	return !c.itinerary.Leaves && c.itinerary.Over(c.itinerary.After(c.Leg))
}

// reorder puts first the move to a platform that cuts nobody off.
func (f finisher) reorder(moves []route.Move) []route.Move {
	if !f.finishing() || len(moves) < 2 || !moves[0].Arrives || !moves[1].Arrives {
		return moves
	}
	for i, move := range moves {
		if move.Arrives && f.cutOff(f.finalRest(move), false) == Nobody {
			if i == 0 {
				break
			}
			move.Fit = route.Best
			return slices.Concat([]route.Move{move}, moves[:i], moves[i+1:])
		}
	}
	return moves
}

// mustLetBy returns a train that must pass before this one commits itself to
// finishing by way of move, or Nobody.
func (f finisher) mustLetBy(move route.Move) Train {
	if !f.finishing() {
		return Nobody
	}
	rest := f.finalRest(move)
	if rest == nil {
		return Nobody
	}
	return f.cutOff(rest, true)
}

// finalRest returns where the train will stand after move and the best moves
// that follow, or nil if it has a haven to wait in before then.
func (f finisher) finalRest(move route.Move) []section.Way {
	r, c := f.r, &f.r.clients[f.t]
	r.scratch = append(r.scratch[:0], r.planner.Pose(f.t).Body...)
	for {
		r.scratch = append(r.scratch, move.Ways...)
		pose := route.Pose{Body: route.Rest(r.g, r.scratch, c.body.Length(), move.Arrives), Leg: c.Leg}
		if move.Arrives {
			return pose.Body
		}
		moves, _ := r.router.Moves(c.itinerary, pose)
		if len(moves) == 0 || r.router.Haven(c.itinerary, pose) {
			return nil
		}
		move = moves[0]
	}
}

// cutOff returns a train that could no longer make its stops with this one at
// rest. With passable, it is one that will finish, and can while this one stays put.
func (f finisher) cutOff(rest []section.Way, passable bool) Train {
	r := f.r
	for _, u := range r.planner.Trains(r.clients[f.t].region) {
		other, pose := &r.clients[u], r.planner.Pose(u)
		it := other.itinerary
		if u == f.t || other.Parked || it.Over(pose.Leg) || passable && (!it.Over(it.Again) || r.queues.waitsFor(u, f.t)) {
			continue
		}
		var here []section.Way
		if passable {
			here = r.planner.Pose(f.t).Body
		}
		// Of two trains that want the same last platform, either may have it.
		if passable && !it.Leaves && r.router.EndsOn(it, rest) {
			continue
		}
		if !r.router.Completes(it, pose, rest) && r.router.Completes(it, pose, here) {
			return u
		}
	}
	return Nobody
}
