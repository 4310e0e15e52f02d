package train

import (
	"math"

	"railsim/track"
)

// Curving is the track under one car, as it bears on the car's balance.
type Curving struct {
	Curvature float64 // 1/m, positive to the left
	Cant      float64 // mm, positive where it suits a curve to the left
	Gauge     float64 // mm
}

const (
	centreHeight = 1700 // mm above the rails, of a car's mass
	railWidth    = 65   // mm; the wheels bear on the rails' middles
)

// Unbalanced returns the sideways acceleration that the cant leaves at speed v,
// in m/s². It is positive when passengers are pushed to the right.
func (c Curving) Unbalanced(v Speed) float64 {
	speed := v.MetresPerSecond()
	return float64(speed*speed*c.Curvature) - gravity*c.Cant/track.CantBase(c.Gauge)
}

// Overturns reports whether a car at speed v leans its weight outside its wheels.
func (c Curving) Overturns(v Speed) bool {
	return math.Abs(c.Unbalanced(v)) > gravity*(c.Gauge+railWidth)/(2*centreHeight)
}
