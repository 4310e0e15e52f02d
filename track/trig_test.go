package track

import (
	"math"
	"testing"
)

func TestDirAndAngleAgreeWithTheMathPackage(t *testing.T) {
	for a := -70.0; a < 70; a += 0.0137 {
		v := Dir(a)
		wantNear(t, "cosine", v.X, math.Cos(a), 2e-16*(1+math.Abs(a)))
		wantNear(t, "sine", v.Y, math.Sin(a), 2e-16*(1+math.Abs(a)))
		wantNear(t, "angle", v.Scale(37).Angle(), math.Atan2(v.Y, v.X), 1e-15)
	}
}

func TestRightAnglesAreExact(t *testing.T) {
	for degrees, want := range map[float64]Vec{0: {1, 0}, 90: {0, 1}, 180: {-1, 0}, 270: {0, -1}, -90: {0, -1}, 360: {1, 0}} {
		if got := Dir(Radians(degrees)); got != want {
			t.Errorf("%v° is %v, want %v", degrees, got, want)
		}
	}
}
