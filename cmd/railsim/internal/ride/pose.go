// Package ride works out how a train sits and moves on the track, in three
// dimensions. It draws nothing, and nothing in the world depends on it.
//
// A car is a body on two bogies, which follow the rails. Pitch is the slope
// along a car and roll is its lean. Sway is what the springs add to the lean,
// and nod is what they add to the pitch. Distances are in metres and angles in
// radians.
package ride

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// Place is a point on the map, and a height.
type Place struct {
	track.Point
	Z float64
}

// Lerp returns the place a fraction t of the way from p to q.
func (p Place) Lerp(q Place, t float64) Place {
	return Place{p.Point.Lerp(q.Point, t), p.Z + t*(q.Z-p.Z)}
}

// Dist returns the distance between p and q.
func (p Place) Dist(q Place) float64 { return math.Hypot(p.Point.Dist(q.Point), p.Z-q.Z) }

// Pose is a place, and how something is turned there.
type Pose struct {
	Place
	Dir   track.Vec // of length 1
	Pitch float64   // positive with the front higher
	Roll  float64   // positive leaning to the left
}

// At returns the place that is so far ahead of p, to its left and above it,
// along its own tilted axes.
func (p Pose) At(ahead, left, up float64) Place {
	sin, cos := math.Sincos(p.Roll)
	left, up = left*cos+up*sin, up*cos-left*sin
	sin, cos = math.Sincos(p.Pitch)
	ahead, up = ahead*cos-up*sin, up*cos+ahead*sin
	return Place{p.Add(p.Dir.Scale(ahead)).Add(p.Dir.Left().Scale(left)), p.Z + up}
}

// OnRails returns the pose of an axle at a position: midway between the rails'
// heads, along the grade and leaning with the cant.
func OnRails(l *plan.Layout, at track.Position) Pose {
	t, flat, facing := l.Net.Tracks[at.Track], l.Net.Pose(at), sign(at.Facing)
	z, permille := l.Relief().Rail(at.Track, at.At)
	return Pose{
		Place: Place{flat.Point, z}, Dir: flat.Dir,
		Pitch: facing * math.Atan(permille/1000),
		Roll:  facing * math.Asin(min(max(t.Cant(at.At)/track.CantBase(t.Gauge), -1), 1)),
	}
}

// ToTunnel returns the distance from a place to the nearest tunnel on its track.
// In a tunnel it is negative, and tells how far it is to daylight.
func ToTunnel(l *plan.Layout, at track.Position) float64 {
	nearest, length := math.Inf(1), l.Net.Tracks[at.Track].Length
	for _, w := range l.Relief().Works(at.Track) {
		if w.Kind != relief.Tunnel {
			continue
		}
		before, beyond := (w.From - at.At).Metres(), (at.At - w.To).Metres()
		if w.From == 0 { // It goes on along the next track.
			before = math.Inf(-1)
		}
		if w.To == length {
			beyond = math.Inf(-1)
		}
		nearest = min(nearest, max(before, beyond))
	}
	return nearest
}

func sign(f track.Facing) float64 {
	if f == track.Backward {
		return -1
	}
	return 1
}
