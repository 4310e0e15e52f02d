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

// BogieBase is the length over which a car takes up a change of curvature.
const BogieBase = 14 * track.Metre

// CurvingBetween returns the track under a car whose bogies are so far apart.
func CurvingBetween(net *track.Network, front, rear track.Position, apart track.Dist) Curving {
	cant := func(p track.Position) float64 { return float64(net.Tracks[p.Track].Cant(p.At) * float64(p.Facing)) }
	return Curving{
		Curvature: net.Pose(rear).Dir.AngleTo(net.Pose(front).Dir) / apart.Metres(),
		Cant:      (cant(front) + cant(rear)) / 2,
		Gauge:     net.Tracks[front.Track].Gauge,
	}
}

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
