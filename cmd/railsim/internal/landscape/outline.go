package landscape

import (
	"math"

	"railsim/track"
	"railsim/track/space"
)

// Bounds returns the smallest rectangle that holds a line of one point or more.
func Bounds(line []track.Point) space.Rect {
	r := space.Around(space.Point(line[0]))
	for _, p := range line[1:] {
		r = r.Union(space.Around(space.Point(p)))
	}
	return r
}

// DistToSegment returns the distance from p to the straight line from a to b.
func DistToSegment(p, a, b track.Point) float64 {
	if a == b {
		return p.Dist(a)
	}
	d := b.Sub(a)
	return p.Dist(a.Lerp(b, min(max(p.Sub(a).Dot(d)/d.Dot(d), 0), 1)))
}

// Simplify returns those points of a line that keep it within tolerance of
// itself, by the method of Douglas and Peucker.
func Simplify(line []track.Point, tolerance float64) []track.Point {
	if len(line) < 3 {
		return line
	}
	kept := []track.Point{line[0]}
	var keep func(part []track.Point)
	keep = func(part []track.Point) {
		last := len(part) - 1
		worst, furthest := 0, tolerance
		for i := 1; i < last; i++ {
			if d := DistToSegment(part[i], part[0], part[last]); d > furthest {
				worst, furthest = i, d
			}
		}
		if worst == 0 {
			kept = append(kept, part[last])
			return
		}
		keep(part[:worst+1])
		keep(part[worst:])
	}
	keep(line)
	return kept
}

// Depth returns how far p is inside an outline. It is negative outside.
func Depth(p track.Point, outline []track.Point) float64 {
	nearest, sign, a := math.Inf(1), -1.0, outline[len(outline)-1]
	for _, b := range outline {
		nearest = min(nearest, DistToSegment(p, a, b))
		if (a.Y > p.Y) != (b.Y > p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
			sign = -sign
		}
		a = b
	}
	return sign * nearest
}
