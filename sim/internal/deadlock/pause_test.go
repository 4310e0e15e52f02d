package deadlock_test

import (
	"slices"
	"strings"
	"testing"

	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/route"
)

// longDay has a train with a plan, and one off the map whose plan would be of
// thousands of moves. It returns where that would appear.
func longDay(t *testing.T) (*line, route.Pose) {
	l := newLine(t, service{"east<800", "mid west", false}, service{"west>200", strings.Repeat("east west ", 500), false})
	place := route.Pose{Body: slices.Clone(l.Pose(1).Body)}
	l.Remove(1)
	railtest.Equal(t, "proven", l.proveAll(), true)
	return l, place
}

func TestALongSearchIsMadeInTurnsAndThenHasItsMovePromised(t *testing.T) {
	l, place := longDay(t)
	railtest.Equal(t, "admitted at once", l.Admit(1, place, 1).OK, false)
	var outcome deadlock.Outcome
	for l.Paused() {
		l.wantSound()
		l.Work = 0
		outcome, _ = l.Resume(nobody)
		if l.Work > 1500 {
			t.Fatalf("one turn tried %d moves", l.Work)
		}
	}
	l.wantSound()
	_, promised, _ := l.Next(1)
	railtest.Equal(t, "found and promised", outcome.OK && outcome.Train == 1 && promised, true)
	railtest.Equal(t, "admitted with no search", l.Admit(1, place, -1).OK, true)
	l.wantSound()
}

func TestAMoveEndsAPausedSearchAtAnyTurnAndTheProofHolds(t *testing.T) {
	for turns := 0; ; turns++ {
		l, place := longDay(t)
		l.Admit(1, place, 1)
		for i := 0; i < turns && l.Paused(); i++ {
			l.Resume(nobody)
		}
		if !l.Paused() {
			railtest.Equal(t, "it took several turns", turns > 3, true)
			return
		}
		next, _, _ := l.Next(0)
		railtest.Equal(t, "the other's move", l.Try(next, -1).OK, true)
		railtest.Equal(t, "still paused, or present", l.Paused() || l.Pose(1).Body != nil, false)
		l.wantSound()
		for l.Admit(1, place, 1); l.Paused(); {
			l.Resume(nobody)
		}
		railtest.Equal(t, "found at the second asking", l.Reserved(1), true)
		l.wantSound()
	}
}

func TestASetThatIsSentAnotherWayKeepsTheRestOfItsDay(t *testing.T) {
	l := newLine(t, service{"west>200", strings.Repeat("mid east mid west ", 250), false})
	l.Book(0, make([]int64, 1000))
	railtest.Equal(t, "proven", l.ProveAtLength(0, 0), true)
	for range 20 {
		moves, _ := l.router.Moves(l.stops[0], l.Pose(0))
		pose, _ := l.After(0, l.Pose(0), moves[len(moves)-1], nil)
		l.Work = 0
		l.Place(0, pose, false)
		l.wantSound()
		if l.Unproven(0) || l.Work > 500 {
			t.Fatalf("unproven: %t, after %d moves were tried", l.Unproven(0), l.Work)
		}
	}
}
