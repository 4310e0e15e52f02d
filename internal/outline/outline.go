// Package outline measures, simplifies and cuts up lines and areas on a map.
//
// A line is a run of points joined by straight sides. A ring is a line whose last
// point joins on to its first. An area is one ring or several: a place is in it
// if it is inside an odd number of them.
package outline

import (
	"math"
	"slices"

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
func DistToSegment(p, a, b track.Point) float64 { return p.Dist(NearestOnSegment(p, a, b)) }

// NearestOnSegment returns the place on the straight line from a to b that is nearest to p.
func NearestOnSegment(p, a, b track.Point) track.Point {
	if a == b {
		return a
	}
	d := b.Sub(a)
	return a.Lerp(b, min(max(p.Sub(a).Dot(d)/d.Dot(d), 0), 1))
}

// Simplify returns those points of a line that keep it within tolerance of
// itself, by the method of Douglas and Peucker.
func Simplify(line []track.Point, tolerance float64) []track.Point {
	return SimplifyUnevenly(line, func(track.Point) float64 { return tolerance })
}

// SimplifyUnevenly is Simplify with a tolerance for each point.
func SimplifyUnevenly(line []track.Point, tolerance func(track.Point) float64) []track.Point {
	if len(line) < 3 {
		return line
	}
	kept := []track.Point{line[0]}
	var keep func(part []track.Point)
	keep = func(part []track.Point) {
		last := len(part) - 1
		worst, furthest := 0, 1.0
		for i := 1; i < last; i++ {
			if d := DistToSegment(part[i], part[0], part[last]) / tolerance(part[i]); d > furthest {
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

// SimplifyRing is Simplify for a ring. It returns nil if no area is left.
func SimplifyRing(ring []track.Point, tolerance float64) []track.Point {
	line := Simplify(Closed(ring), tolerance)
	if len(line) < 4 {
		return nil
	}
	return line[:len(line)-1]
}

// Closed returns a ring as a line that ends where it starts.
func Closed(ring []track.Point) []track.Point { return append(slices.Clip(ring), ring[0]) }

// Joined returns an area as one ring, which runs out to each hole and back.
func Joined(rings [][]track.Point) []track.Point {
	joined := slices.Clone(Turned(rings[0], CounterClockwise))
	for _, hole := range rings[1:] {
		joined = slices.Concat(joined, joined[:1], Closed(Turned(hole, Clockwise)))
	}
	return joined
}

// Length returns the length of a line.
func Length(line []track.Point) (sum float64) {
	for i := 1; i < len(line); i++ {
		sum += line[i].Dist(line[i-1])
	}
	return sum
}

// Area returns the area inside a ring, which is negative if the ring runs clockwise.
func Area(ring []track.Point) (sum float64) {
	for i := 2; i < len(ring); i++ {
		sum += ring[i-1].Sub(ring[0]).Cross(ring[i].Sub(ring[0])) / 2
	}
	return sum
}

// Middle returns the middle of a rectangle.
func Middle(r space.Rect) track.Point { return track.Point(r.Min).Lerp(track.Point(r.Max), 0.5) }

// Depth returns how far p is inside a ring. It is negative outside.
func Depth(p track.Point, ring []track.Point) float64 {
	nearest, sign, a := math.Inf(1), -1.0, ring[len(ring)-1]
	for _, b := range ring {
		nearest = min(nearest, DistToSegment(p, a, b))
		if (a.Y > p.Y) != (b.Y > p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
			sign = -sign
		}
		a = b
	}
	return sign * nearest
}
