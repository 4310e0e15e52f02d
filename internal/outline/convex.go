package outline

import (
	"cmp"
	"slices"

	"railsim/track"
)

// ConvexParts cuts an area into convex rings that run counter-clockwise. One that
// is convex already stays whole, and any other is cut from west to east into
// trapezoids, about one for each corner. Rings that cross do no harm.
func ConvexParts(rings ...[]track.Point) (parts [][]track.Point) {
	if len(rings) == 1 && convex(rings[0]) {
		return [][]track.Point{Turned(rings[0], CounterClockwise)}
	}
	sides, levels := sidesOf(rings)
	var crossed []*side // by the band between two levels, from west to east
	var open, next []trapezoid
	for i, south := range levels {
		crossed = slices.DeleteFunc(crossed, func(s *side) bool { return s.north.Y <= south })
		for ; len(sides) > 0 && sides[0].south.Y <= south; sides = sides[1:] {
			crossed = append(crossed, &sides[0])
		}
		middle := (south + levels[min(i+1, len(levels)-1)]) / 2
		slices.SortFunc(crossed, func(a, b *side) int { return cmp.Compare(a.at(middle).X, b.at(middle).X) })
		next = next[:0]
		for pair := range slices.Chunk(crossed, 2) {
			west, east := pair[0], pair[1]
			if west.partner != east {
				west.partner, west.since = east, south
			}
			west.band = i + 1
			next = append(next, trapezoid{west, east, west.since})
		}
		for _, t := range open {
			if t.west.band <= i {
				t.west.partner = nil
			}
			if t.west.partner != t.east {
				parts = t.appendTo(parts, south)
			}
		}
		open, next = next, open
	}
	return parts
}

// A side is a side of a ring that does not run due east or west.
type side struct {
	south, north track.Point

	// The last trapezoid of which it was the west side.
	partner *side
	since   float64
	band    int // counted from 1
}

func (s *side) at(y float64) track.Point {
	if y == s.north.Y {
		return s.north
	}
	return track.Point{X: s.south.X + (s.north.X-s.south.X)*(y-s.south.Y)/(s.north.Y-s.south.Y), Y: y}
}

// sidesOf returns the rings' sides and the y of their corners, both from the south.
func sidesOf(rings [][]track.Point) (sides []side, levels []float64) {
	for _, ring := range rings {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			levels = append(levels, a.Y)
			if a.Y < b.Y {
				sides = append(sides, side{south: a, north: b})
			} else if a.Y > b.Y {
				sides = append(sides, side{south: b, north: a})
			}
		}
	}
	slices.SortFunc(sides, func(a, b side) int { return cmp.Compare(a.south.Y, b.south.Y) })
	slices.Sort(levels)
	return sides, slices.Compact(levels)
}

type trapezoid struct {
	west, east *side
	south      float64
}

func (t trapezoid) appendTo(parts [][]track.Point, north float64) [][]track.Point {
	ring := slices.Compact([]track.Point{t.west.at(t.south), t.east.at(t.south), t.east.at(north), t.west.at(north)})
	if Area(ring) <= 0 {
		return parts
	}
	return append(parts, ring)
}

// convex reports whether a ring goes once round, and always turns the same way.
func convex(ring []track.Point) bool {
	area, reversals := Area(ring), 0
	for i, a := range ring {
		b, c := ring[(i+1)%len(ring)], ring[(i+2)%len(ring)]
		if b.Sub(a).Cross(c.Sub(b))*area <= 0 {
			return false
		}
		if (b.X > a.X) != (c.X > b.X) {
			reversals++
		}
	}
	return reversals == 2
}

// A Sense is a way round.
type Sense bool

// The senses.
const (
	Clockwise        Sense = false
	CounterClockwise Sense = true
)

// Turned returns the ring, or a reversed copy of it, to run one way round.
func Turned(ring []track.Point, s Sense) []track.Point {
	if Sense(Area(ring) > 0) != s {
		ring = slices.Clone(ring)
		slices.Reverse(ring)
	}
	return ring
}

// Clip returns the part of a ring within a convex one that runs counter-clockwise,
// by the method of Sutherland and Hodgman. If that is in several pieces, they are
// joined along the convex ring's sides. It is nil if there is none.
func Clip(ring, within []track.Point) []track.Point {
	for i, from := range within {
		side := within[(i+1)%len(within)].Sub(from)
		left := func(p track.Point) float64 { return side.Cross(p.Sub(from)) }
		if !slices.ContainsFunc(ring, func(p track.Point) bool { return left(p) < 0 }) {
			continue
		}
		var kept []track.Point
		for j, a := range ring {
			b := ring[(j+1)%len(ring)]
			if left(a) >= 0 {
				kept = append(kept, a)
			}
			if left(a)*left(b) < 0 {
				kept = append(kept, a.Lerp(b, left(a)/(left(a)-left(b))))
			}
		}
		ring = kept
	}
	if len(ring) < 3 {
		return nil
	}
	return ring
}
