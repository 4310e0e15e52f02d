package track

import (
	"math"
	"testing"
)

func TestTurnoutsAllowWithinATenthOfRealOnes(t *testing.T) {
	for _, c := range []struct{ gauge, radius, real float64 }{
		{1435, 190, 40}, {1435, 300, 50}, {1435, 500, 60}, {1435, 760, 80}, {1435, 1200, 100},
		{1435, 4144, 160},                                 // Japan's No. 38
		{1067, 307, 45}, {1067, 546, 60}, {1067, 418, 50}, // Nos. 12, 16 and 14
	} {
		cants := []float64{0}
		if c.gauge == StandardGauge {
			cants = append(cants, Auto) // as an author who does not think of it leaves it
		}
		for _, cant := range cants {
			// Out and back to a line 4.5 m away.
			out := Turn{Radius: c.radius, Angle: math.Sqrt(3 / c.radius), Cant: cant}
			back := out
			back.Angle = -out.Angle
			_, p, err := tryLaying(eastward, c.gauge, out, Straight(max(15, 1.5/out.Angle)), back, Straight(300))
			if err != nil {
				t.Fatal(err)
			}
			wantNear(t, "the turnout's curve", float64(p.AsLeg(true, false).Limits()[0].Speed), c.real, c.real/10)
			if c.radius <= 1200 {
				wantNear(t, "the return curve", float64(p.AsLeg(true, false).Limits()[1].Speed), c.real, c.real/10)
			}
		}
	}
}

func TestPlainLineOnALegKeepsItsOwnRule(t *testing.T) {
	abrupt := Turn{Radius: 400, Angle: 0.1}
	jump := math.Floor(math.Cbrt(3.6 * 55 * 14 * 400 / 11.8))
	for name, c := range map[string]struct {
		pieces []Piece
		want   float64
	}{
		"far from the switch":    {[]Piece{abrupt, Straight(200), abrupt}, jump},
		"on the straight leg":    {[]Piece{Straight(20), abrupt}, jump},
		"with cant on its ramps": {[]Piece{Turn{Radius: 400, Angle: 1, Transition: 40, Cant: 150}}, math.Floor(3.6 * 55 * 40 / 150)},
	} {
		_, p := laid(t, append(c.pieces, Straight(50))...)
		wantNear(t, name, float64(curveSpeed(p.AsLeg(true, false)).Speed), c.want, 0)
	}
}

func TestEquilibriumCantBalancesOverTheCantBase(t *testing.T) {
	for _, gauge := range []float64{600, 762, 1000, 1067, 1435, 1676} {
		// Cant/base = v²/gR, and 3.6²·g is 127.1.
		wantNear(t, "factor", DefaultCant(gauge).Factor*3.6*3.6*9.80665/CantBase(gauge), 1, 1e-3)
	}
}
