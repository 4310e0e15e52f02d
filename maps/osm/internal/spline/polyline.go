package spline

import (
	"sort"

	"railsim/track"
)

// Polyline is a line of straight legs, measured in metres from its start.
type Polyline struct {
	Points []track.Point
	Along  []float64 // the distance to each point
}

// Measure measures the line through two or more points.
func Measure(points []track.Point) Polyline {
	along := make([]float64, len(points))
	for i := 1; i < len(points); i++ {
		along[i] = along[i-1] + points[i].Dist(points[i-1])
	}
	return Polyline{points, along}
}

// Length returns the line's length.
func (p Polyline) Length() float64 { return p.Along[len(p.Along)-1] }

// Point returns the place at distance u, or the nearer end if there is none.
func (p Polyline) Point(u float64) track.Point {
	i := interval(p.Along, u)
	if u <= p.Along[i] {
		return p.Points[i]
	}
	return p.Points[i].Lerp(p.Points[i+1], min(1, (u-p.Along[i])/(p.Along[i+1]-p.Along[i])))
}

// direction is that of the few metres round u.
func (p Polyline) direction(u float64) track.Vec { return p.Point(u + 3).Sub(p.Point(u - 3)).Unit() }

// Turn returns the angle between the chords that reach so far behind and ahead of u.
func (p Polyline) Turn(u, reach float64) float64 {
	at := p.Point(u)
	return at.Sub(p.Point(u - reach)).AngleTo(p.Point(u + reach).Sub(at))
}

// interval returns the i for which u lies between cuts[i] and cuts[i+1], or is nearest to.
func interval(cuts []float64, u float64) int {
	return sort.Search(len(cuts)-2, func(i int) bool { return u < cuts[i+1] })
}
