package sim

import (
	"fmt"

	"railsim/sim/internal/clock"
)

// stuckAfter is the wait, to enter or for track, after which a train is stuck
// whatever the reason.
const stuckAfter = clock.Hour

func (w *World) stuckTrains() []string {
	ids := []string{}
	for _, t := range w.trains {
		if t.stuck() {
			ids = append(ids, t.ID())
		}
	}
	return ids
}

// stuck reports whether the train is blocked for good, or long overdue to enter
// or move. One that is held, or stands until its booked time, is not overdue.
func (t Train) stuck() bool {
	r := t.now()
	rw := r.Railway()
	switch s := t.Status(); {
	case s.Kind == Deadlocked || s.Kind == StuckOnGrade || s.Kind == NoRoute:
		return true
	case s.Kind == Blocked && t.world.stoppedForGood(s.Other):
		return true
	case s.Kind == Blocked || s.Kind.Waits():
		return rw.Now()-rw.Regulator.Request(r.ID).Since() >= stuckAfter
	case s.Kind == WaitingToEnter || s.Kind == WaitingForSet && r.Times(0).Depart.Set:
		return rw.Now()-t.due() >= stuckAfter
	}
	return false
}

// stoppedForGood reports whether a train that blocks others has no repair due,
// and no player at its controls.
func (w *World) stoppedForGood(id string) bool {
	t, _ := w.Train(id)
	_, repairIsDue := t.repair()
	return t.now().Ended() || !repairIsDue && !t.Driven()
}

func stuckExpectation(most int, stuck []string) Expectation {
	e := Expectation{Claim: "no train is stuck", Met: len(stuck) <= most, Actual: "none is"}
	if most > 0 {
		e.Claim = fmt.Sprintf("the count of stuck trains is at most %d", most)
	}
	switch {
	case len(stuck) == 1:
		e.Actual = stuck[0] + " is stuck"
	case len(stuck) > 1:
		e.Actual = fmt.Sprintf("%s and %d more are stuck", stuck[0], len(stuck)-1)
	}
	return e
}
