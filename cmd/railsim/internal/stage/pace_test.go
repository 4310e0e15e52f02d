package stage

import (
	"math"
	"testing"
)

func never() bool { return false }

func TestWhatIsDrawnMovesEvenlyAtAnyRefreshRate(t *testing.T) {
	for _, hertz := range []float64{24, 50, 60, 75, 144, 240} {
		var p Pace
		steps := 0.0
		for frame := 1.0; frame <= 3*hertz; frame++ {
			p.Advance(1/hertz, func() bool { steps++; return true }, never)
			// The picture is one step, of the fifty in a second, behind the clock.
			if drawn, want := steps-p.Back(), 50*frame/hertz-1; math.Abs(drawn-want) > 1e-6 {
				t.Fatalf("at %v Hz, frame %v shows step %v, want %v", hertz, frame, drawn, want)
			}
		}
	}
}

func TestFastForwardThatCannotKeepUpSlowsDownAndOwesNothing(t *testing.T) {
	var p Pace
	p.Shift(len(speeds))
	steps := 0
	step := func() bool { steps++; return true }
	for range 500 {
		steps = 0
		p.Advance(0.02, step, func() bool { return steps == 30 })
	}
	if steps != 30 || p.Achieved() != 30 {
		t.Errorf("took %d steps in a frame and claims %d×; there was time for 30", steps, p.Achieved())
	}
	p.RealTime()
	steps = 0
	p.Advance(0.1, step, never)
	if steps != 5 {
		t.Errorf("the next tenth of a second took %d steps, want 5", steps)
	}
}
