package ghost

import (
	"math"
	"testing"
)

// It stands for 20 s, reaches 10 m/s at 1 m/s² in 50 m, and runs on for 100 m.
var run = Run{{0, 0, 0}, {30, 50, 36}, {40, 150, 36}}

func TestAGhostStandsAndThenMovesAsKinematicsSays(t *testing.T) {
	for _, want := range []Point{{-1, 0, 0}, {19, 0, 0}, {26, 18, 21.6}, {35, 100, 36}, {99, 150, 36}} {
		if got := run.At(want.Seconds); math.Abs(got.Metres-want.Metres) > 1e-9 || math.Abs(float64(got.Speed-want.Speed)) > 1e-9 {
			t.Errorf("it is at %v, want %v", got, want)
		}
	}
}

func TestTheLeadIsTheTimeBetweenTwoTrainsAtOnePlace(t *testing.T) {
	for now, want := range map[Point]float64{{Seconds: 20, Metres: 18}: 6, {Seconds: 38, Metres: 100}: -3} {
		if got, ok := run.Lead(now); !ok || math.Abs(got-want) > 1e-9 {
			t.Errorf("at %v it is %v, want %v", now, got, want)
		}
	}
	if _, ok := run.Lead(Point{Metres: 151}); ok {
		t.Error("there is a lead beyond the run's end")
	}
}
