package train_test

import (
	"testing"

	"railsim/track"
	"railsim/train"
)

func TestCantBalancesACurveAtOneSpeed(t *testing.T) {
	// 150 mm over 1,500 mm takes 0.981 m/s² from the v²/R of a 1,000 m curve.
	left := train.Curving{Curvature: 0.001, Cant: 150, Gauge: 1435}
	near(t, "the push on a standing car", left.Unbalanced(0), -0.981, 0.001)
	near(t, "the push at 31.32 m/s", left.Unbalanced(train.SpeedOf(31.32*3.6)), 0, 0.001)
	near(t, "the push at 40 m/s", left.Unbalanced(train.SpeedOf(144)), 1.6-0.981, 0.001)
	right := train.Curving{Curvature: -0.001, Cant: -150, Gauge: 1435}
	near(t, "the push in the mirror image", right.Unbalanced(train.SpeedOf(144)), 0.981-1.6, 0.001)
}

func TestACarOverturnsSoonerOnNarrowGaugeAndLaterWithCant(t *testing.T) {
	// It tips when v²/R passes g·(half the wheel spacing/1,700 mm + cant/wheel spacing).
	for _, c := range []struct {
		curve train.Curving
		kmh   float64
	}{
		{train.Curving{Curvature: 1.0 / 300, Gauge: 1435}, 129.7},
		{train.Curving{Curvature: -1.0 / 300, Gauge: 1435}, 129.7},
		{train.Curving{Curvature: 1.0 / 300, Gauge: 1067}, 112.7},
		{train.Curving{Curvature: 1.0 / 300, Gauge: 1435, Cant: 150}, 143.7},
	} {
		below, above := train.SpeedOf(track.KMH(c.kmh-0.5)), train.SpeedOf(track.KMH(c.kmh+0.5))
		if c.curve.Overturns(below) || !c.curve.Overturns(above) {
			t.Errorf("on %+v a car does not tip at %g km/h", c.curve, c.kmh)
		}
	}
}
