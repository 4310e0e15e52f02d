package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

const (
	detourAfter = 20 * clock.Second // the wait after which a train takes the witness's detour
	skipFor     = 5 * clock.Second
)

// An attempt is one look at the moves of a train that waits.
type attempt struct {
	r *Regulator
	*Decision
	*Request
	from    section.Way
	reverse bool

	explained bool // the first refusal is the one to tell
	blocked   int  // how many moves ran into held track
	free      bool // some move did not
	stands    bool // what is in the way is not moving
}

// choose returns the first move that is worth taking, free and safe. The
// planner has then made it.
func (a *attempt) choose(moves []route.Move) (route.Move, bool) {
	now := a.r.fleet.Now()
	expected, promised, expects := a.r.planner.Expected(a.Train)
	expects = expects && (promised || now-a.since >= detourAfter)
	mayTry := now >= a.retry
	for _, move := range (finisher{a.r, a.Train}).reorder(moves) {
		meant := expects && slices.Equal(move.Ways, expected.Ways)
		if !meant && (promised || !a.worth(move)) || !a.checkFree(move) {
			continue
		}
		if !mayTry {
			a.explained = true // the last search's answer stands
		} else if a.propose(move) {
			return move, true
		}
	}
	if !a.free && 0 < a.blocked && a.blocked <= len(a.behind) {
		a.skipUntil = now + skipFor
	}
	return route.Move{}, false
}

func (a *attempt) explain(cause Cause, blocker Train) {
	if !a.explained {
		a.refuse(cause, blocker)
	}
	a.explained = true
}

// worth reports whether a move is worth taking, given the better ones before it.
// A slower way is, to a platform or round a standing train.
func (a *attempt) worth(move route.Move) bool {
	return move.Fit == route.Best || move.Fit == route.Fair && (move.Arrives || a.stands || a.free || !a.explained)
}

// checkFree reports whether a move's track is open and held by nobody else, and
// notes what is in its way.
func (a *attempt) checkFree(move route.Move) bool {
	signals := a.r.signals
	if signals.Shut(move.Ways...) && !signals.Shut(a.from) {
		a.explain(Closed, Nobody)
		return false
	}
	by, held := signals.Obstruction(a.Train, move.Ways)
	if !held {
		a.free = true
		return true
	}
	if by.Train != Nobody && by.Train == a.Blocker && a.Cause <= Platform {
		a.explained = true // while the same train is in the way, the reason stands
	} else if !a.explained {
		a.explain(a.causeOf(by, move), by.Train)
	}
	if a.blocked == 0 {
		a.behind[0] = by.At
	}
	a.behind[1] = by.At
	a.blocked++
	if by.Train == Nobody || a.r.clients[by.Train].body.Speed() == 0 {
		a.stands = true
		if by.Train != Nobody && !a.restsOn(by.Train, by.At) {
			a.DrawUp = append(a.DrawUp, by.Train)
		}
	}
	return false
}

// restsOn reports whether a train will cover a section at the end of its authority.
func (a *attempt) restsOn(t Train, s section.ID) bool {
	return slices.ContainsFunc(a.r.planner.Pose(t).Body, func(w section.Way) bool { return w.Section() == s })
}

// propose asks the planner to make a move, and reports whether it has.
func (a *attempt) propose(move route.Move) bool {
	now := a.r.fleet.Now()
	if other := (finisher{a.r, a.Train}).mustLetBy(move); other != Nobody {
		a.explain(Precedence, other)
		a.retry = now + 2*clock.Second
		return false
	}
	step := deadlock.Step{Train: a.Train, Leg: a.r.clients[a.Train].Leg, Reverse: a.reverse, Arrives: move.Arrives, Ways: move.Ways}
	ok, blocker, promised := a.r.planner.Try(step)
	switch {
	case ok:
	case promised:
		a.explain(Precedence, blocker)
	default:
		if a.opposes(blocker, move) {
			a.explain(SingleLine, blocker)
		}
		a.explain(Unsafe, blocker)
		a.retry = now + min(max(clock.Second, (now-a.since)/32), clock.Minute)
	}
	return ok
}

func (a *attempt) causeOf(by interlock.Conflict, move route.Move) Cause {
	switch {
	case by.Train == Nobody:
		return RouteSet
	case move.Arrives && a.r.g.Sections[by.At].Platform && a.r.signals.Holds(by.Train, move.Ways[len(move.Ways)-1].Section()):
		return Platform
	case a.opposes(by.Train, move):
		return SingleLine
	}
	return LineAhead
}

// opposes reports whether a move leads on to a single line that a train holds.
func (a *attempt) opposes(t Train, move route.Move) bool {
	r := a.r
	return t != Nobody && slices.ContainsFunc(move.Ways, func(w section.Way) bool {
		against := func(held section.Way) bool { return r.g.Edge(held) == r.g.Edge(w).Reverse() }
		return slices.ContainsFunc(r.clients[t].Path, against) || r.router.SingleLine(w.Section()) && r.signals.Holds(t, w.Section())
	})
}
