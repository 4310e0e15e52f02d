package cab

import (
	"math"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/sim"
	"railsim/track"
)

// A lightly damped pendulum overshoots a sudden force by most of its size, and
// barely overshoots one that takes several of its periods to come on.
func TestAStrapSwingsAtAJumpInCurvatureButOnlyLeansThroughATransition(t *testing.T) {
	overshoot := func(riseSeconds float64) (most float64) {
		var s strap
		for now := 0.02; now < 20; now += 0.02 {
			s.swing(min(now/riseSeconds, 1), 0.02)
			most = max(most, s.lean-1)
		}
		if math.Abs(s.lean-1) > 1e-3 {
			t.Errorf("the strap settles at %v under a force of 1", s.lean)
		}
		return most
	}
	if jump, eased := overshoot(0.02), overshoot(3); jump < 0.5 || eased > 0.1 {
		t.Errorf("it overshoots by %v at a jump, and by %v through a transition", jump, eased)
	}
}

func TestPastAndShortAreAsTheTrainFacesWhicheverWayTheReverserIs(t *testing.T) {
	for _, c := range []struct {
		beyond   track.Dist // in metres
		reversed bool
		want     string
	}{
		{30, false, "cab.overrun"}, {30, true, "cab.set-back"},
		{-30, false, "cab.draw-up"}, {-30, true, "cab.too-far-back"},
		{1, false, ""}, {1, true, "cab.set-forward"},
		{-500, false, "cab.go"}, {-500, true, "cab.reversed"},
	} {
		stop := sim.Stopping{Error: c.beyond * track.Metre, Tolerance: 2 * track.Metre, AtStation: c.beyond > -500, CountsIn: 5 * time.Second}
		stop.Counting = stop.AtStation && !c.reversed
		got, _ := standingNote(stop, c.reversed)
		if got != c.want || got != "" && lang.New().T(got) == got {
			t.Errorf("%v beyond the mark, reversed %v: the note is %q, not %q", stop.Error, c.reversed, got, c.want)
		}
	}
}
