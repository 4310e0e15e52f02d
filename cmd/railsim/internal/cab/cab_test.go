package cab

import (
	"math"
	"testing"
)

// A lightly damped pendulum overshoots a sudden force by most of its size, and
// barely overshoots one that takes several of its periods to come on.
func TestAStrapSwingsAtAJumpInCurvatureButOnlyLeansThroughATransition(t *testing.T) {
	overshoot := func(riseSeconds float64) (most float64) {
		var s strap
		for now := 0.02; now < 20; now += 0.02 {
			s.feel(min(now/riseSeconds, 1), 0.02)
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
