package plan

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

// Shape returns the area's rounded edge as a polygon.
func (a Area) Shape() []track.Point { return roundOff(a.Outline, true) }

// Line returns the river's rounded course as a polyline.
func (r River) Line() []track.Point { return roundOff(r.Course, false) }

// Breadth returns the river's width in metres, or the default.
func (r River) Breadth() float64 { return float64(cmp.Or(r.Width, 40)) }

// Spread returns the town's radius in metres, or the default, which gives
// each hectare about 130 people.
func (t Town) Spread() float64 {
	return cmp.Or(float64(t.Radius), min(max(5*math.Sqrt(float64(t.Population)), 60), 20000))
}

// roundOff draws a smooth line through the corners. Each span is a Bézier with
// handles a third of its own length, so uneven corners make no loops. Many
// corners need little rounding, and get little.
func roundOff(corners []XY, closed bool) []track.Point {
	var pts []track.Point
	for _, c := range corners {
		pts = append(pts, c.Point())
	}
	pts = slices.Compact(pts)
	if n := len(pts); closed && n > 1 && pts[0] == pts[n-1] {
		pts = pts[:n-1]
	}
	n := len(pts)
	if n < 3 {
		return pts
	}
	at := func(i int) track.Point {
		if closed {
			return pts[(i+n)%n]
		}
		return pts[min(max(i, 0), n-1)]
	}
	tangent := func(i int) track.Vec { return at(i).Sub(at(i - 1)).Unit().Add(at(i + 1).Sub(at(i)).Unit()).Unit() }

	var line []track.Point
	steps := min(max(600/n, 1), 20)
	for i, a := range pts {
		d := at(i + 1)
		if a == d { // the end of an open line
			return append(line, a)
		}
		handle := a.Dist(d) / 3
		span := track.Bezier{a, a.Add(tangent(i).Scale(handle)), d.Add(tangent(i + 1).Scale(-handle)), d}
		for step := range steps {
			line = append(line, span.Point(float64(step)/float64(steps)))
		}
	}
	return line
}
