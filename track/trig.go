package track

import "math"

// The math package's Sin and Atan2 differ in their last bit from one processor
// to another. These do not.

// Radians converts an angle from degrees.
func Radians(degrees float64) float64 { return float64(degrees / 180 * math.Pi) }

// Dir returns the direction at an angle counter-clockwise from east: its
// cosine and sine. The error is under 2e-16·(1 + |radians|), and right angles
// are exact.
func Dir(radians float64) Vec {
	quarters := math.Round(radians / (math.Pi / 2))
	x := radians - float64(quarters*(math.Pi/2))
	v := Vec{cosTaylor.at(x * x), float64(x * sinTaylor.at(x*x))}
	switch int64(quarters) & 3 {
	case 1:
		return Vec{0 - v.Y, v.X} // 0 − y, unlike −y, is never −0
	case 2:
		return Vec{-v.X, 0 - v.Y}
	case 3:
		return Vec{v.Y, -v.X}
	}
	return v
}

// Angle returns the angle of v counter-clockwise from east, in (−π, π], to
// within 1e-15. The zero Vec has angle 0.
func (v Vec) Angle() float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	var a float64
	switch {
	case y > x:
		a = math.Pi/2 - atan(x/y)
	case x > 0:
		a = atan(y / x)
	}
	if v.X < 0 {
		a = math.Pi - a
	}
	if v.Y < 0 {
		return -a
	}
	return a
}

// atan is the arctangent on [0, 1]. It halves the angle twice, so that a short
// series is enough.
func atan(x float64) float64 {
	x /= 1 + math.Sqrt(1+float64(x*x))
	x /= 1 + math.Sqrt(1+float64(x*x))
	return float64(4 * x * atanTaylor.at(x*x))
}

// Taylor series in x², for |x| up to π/4 and, for atan, tan(π/16).
var (
	cosTaylor = polynomial{1, -1. / 2, 1. / 24, -1. / 720, 1. / 40320, -1. / 3628800,
		1. / 479001600, -1. / 87178291200, 1. / 20922789888000}
	sinTaylor = polynomial{1, -1. / 6, 1. / 120, -1. / 5040, 1. / 362880, -1. / 39916800,
		1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000}
	atanTaylor = polynomial{1, -1. / 3, 1. / 5, -1. / 7, 1. / 9, -1. / 11, 1. / 13, -1. / 15,
		1. / 17, -1. / 19, 1. / 21}
)
