package interlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/witness"
)

// A hearing is one look at the moves of a train that waits.
type hearing struct {
	*Request
	explained bool // the first refusal is the one to tell
	blocked   int  // how many moves ran into held track
	free      bool // some move did not
	stands    bool // what is in the way is not moving
}

func (h *hearing) explain(cause Cause, blocker Train) {
	if !h.explained {
		h.refuse(cause, blocker)
	}
	h.explained = true
}

// worth reports whether a move is worth taking, given the better ones before it.
// A slower way is, to a platform or round a standing train.
func (h *hearing) worth(move route.Move) bool {
	return move.Fit == route.Best || move.Fit == route.Fair && (move.Arrives || h.stands || h.free || !h.explained)
}

// choose returns the first move that is worth taking, free and safe. The
// planner has then made it.
func (x *Interlock) choose(t Train, now Tick, from section.Way, moves []route.Move, reverse bool) (witness.Step, bool) {
	c := &x.clients[t]
	h := hearing{Request: &c.request}
	expected, promised, expects := x.planner.Expected(t)
	expects = expects && (promised || now-h.Since >= followDetour)
	mayTry := now >= h.Retry
	for _, move := range x.courteous(t, moves) {
		meant := expects && slices.Equal(move.Ways, expected.Ways)
		if !meant && (promised || !h.worth(move)) || !x.clear(&h, t, from, move) {
			continue
		}
		step := witness.Step{Train: t, Leg: c.Leg, Reverse: reverse, Arrives: move.Arrives, Ways: move.Ways}
		if !mayTry {
			h.explained = true // the last search's answer stands
		} else if x.safe(&h, now, step, move) {
			return step, true
		}
	}
	if !h.free && 0 < h.blocked && h.blocked <= len(h.Behind) {
		h.Doze = now + dozeTime
	}
	return witness.Step{}, false
}

// clear reports whether a move's track is open and held by nobody else.
func (x *Interlock) clear(h *hearing, t Train, from section.Way, move route.Move) bool {
	if x.shut(move.Ways) && !slices.Contains(x.closed, from.Section()) {
		h.explain(Closed, Nobody)
		return false
	}
	at, by, held := x.obstruction(holder(t), move.Ways)
	if !held {
		h.free = true
		return true
	}
	if by > nobody && by.train() == h.Blocker && h.Cause <= Platform {
		h.explained = true // while the same train is in the way, the reason stands
	} else if !h.explained {
		h.explain(x.causeOf(at, by, move), by.train())
	}
	if h.blocked == 0 {
		h.Behind[0] = at
	}
	h.Behind[1] = at
	h.blocked++
	h.stands = x.inTheWay(by.train(), at) || h.stands
	return false
}

// safe reports whether the planner allows a step, and so has made it.
func (x *Interlock) safe(h *hearing, now Tick, step witness.Step, move route.Move) bool {
	if other := x.owed(step.Train, move); other != Nobody {
		h.explain(Precedence, other)
		h.Retry = now + 2*second
		return false
	}
	ok, blocker, promised := x.planner.Try(step)
	switch {
	case ok:
	case promised:
		h.explain(Precedence, blocker)
	default:
		if x.opposes(blocker, move) {
			h.explain(SingleLine, blocker)
		}
		h.explain(Unsafe, blocker)
		h.Retry = now + min(max(second, (now-h.Since)/32), 60*second)
	}
	return ok
}

// inTheWay reports whether a train that holds a wanted section is standing. If
// it need not be standing just there, it is asked to draw up.
func (x *Interlock) inTheWay(t Train, at section.ID) bool {
	if t == Nobody {
		return true
	}
	_, standing := x.fleet.Head(t)
	if standing && !slices.ContainsFunc(x.planner.Pose(t).Body, func(w section.Way) bool { return w.Section() == at }) {
		x.fleet.Nudge(t)
	}
	return standing
}

func (x *Interlock) causeOf(at section.ID, by holder, move route.Move) Cause {
	switch {
	case by < nobody:
		return RouteSet
	case move.Arrives && x.g.Sections[at].Platform && x.holds(by, move.Ways[len(move.Ways)-1].Section()):
		return Platform
	case x.opposes(by.train(), move):
		return SingleLine
	}
	return LineAhead
}

// opposes reports whether a move leads on to a single line that a train holds.
func (x *Interlock) opposes(t Train, move route.Move) bool {
	return t != Nobody && slices.ContainsFunc(move.Ways, func(w section.Way) bool {
		against := func(held section.Way) bool { return x.g.Edge(held) == x.g.Edge(w).Reverse() }
		return slices.ContainsFunc(x.clients[t].Path, against) || x.router.SingleLine(w.Section()) && x.holds(holder(t), w.Section())
	})
}

func (x *Interlock) holds(h holder, s section.ID) bool {
	for other := range x.holders(s) {
		if other == h {
			return true
		}
	}
	return false
}
