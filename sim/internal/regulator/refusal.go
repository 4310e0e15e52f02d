package regulator

import (
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A refusal is what an attempt has met so far.
type refusal struct {
	explained bool // the first refusal is the one to tell
	yields    bool // it is letting another train go first
	blocked   int  // how many moves ran into held track
	free      bool // some move did not
	stands    bool // what is in the way is not moving
}

func (a *attempt) explain(cause Cause, blocker Train) {
	if !a.explained {
		a.refuse(cause, blocker)
	}
	a.explained = true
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
	return slices.ContainsFunc(a.r.proof.Pose(t).Body, func(w section.Way) bool { return w.Section() == s })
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
