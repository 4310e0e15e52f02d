package scenery

import (
	"math"

	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

// A coast tells sea from land. OpenStreetMap draws a coastline with the sea on its
// right, and an extract has only scraps of it, so a place is judged by the
// nearest scrap.
type coast struct {
	sides    [][2]track.Point
	index    *space.Index
	corners  map[track.Point]corner
	ends     []track.Point // where the coastline runs out
	endIndex *space.Index
	net      *track.Network
}

// A corner is where sides of the coastline meet, or where one ends.
type corner struct {
	seawards track.Vec
	sides    int
}

// seaOf returns the areas of sea that lines of coast enclose or suggest.
func seaOf(lines [][]track.Point, net *track.Network) []area {
	c := coast{corners: map[track.Point]corner{}, net: net}
	var bounds []space.Rect
	length := 0.0
	for _, line := range lines {
		length += outline.Length(line)
		for i := 1; i < len(line); i++ {
			side := [2]track.Point{line[i-1], line[i]}
			c.sides, bounds = append(c.sides, side), append(bounds, outline.Bounds(side[:]))
			for _, p := range side {
				c.corners[p] = corner{c.corners[p].seawards.Add(seawards(side)), c.corners[p].sides + 1}
			}
		}
	}
	c.index = space.NewIndex(bounds)
	var ends []space.Rect
	for _, line := range lines {
		for _, p := range [2]track.Point{line[0], line[len(line)-1]} {
			if c.corners[p].sides == 1 {
				c.ends, ends = append(c.ends, p), append(ends, space.Around(space.Point(p)))
			}
		}
	}
	c.endIndex = space.NewIndex(ends)
	t := tracer{inside: c.atSea, step: max(3, length/30_000), traced: map[crossing]bool{}}
	for _, side := range c.sides {
		t.traceNear(side[0].Lerp(side[1], 0.5))
	}
	return nest(t.outer, t.holes)
}

func seawards(side [2]track.Point) track.Vec { return side[0].Sub(side[1]).Unit().Left() }

func (c *coast) atSea(p track.Point) bool {
	i, distance := c.index.Nearest(space.Point(p), func(i int) float64 { return outline.DistToSegment(p, c.sides[i][0], c.sides[i][1]) })
	side := c.sides[i]
	if distance > c.reach(outline.NearestOnSegment(p, side[0], side[1])) {
		return false
	}
	for end, at := range side {
		if p.Sub(at).Dot(side[1-end].Sub(at)) <= 0 { // the corner is nearest
			corner := c.corners[at]
			return p.Sub(at).Dot(corner.seawards) > 0 && (corner.sides > 1 || !c.nearerToTrack(p, distance))
		}
	}
	return p.Sub(side[0]).Dot(seawards(side)) > 0
}

// reach returns how far out from a place on the coast the sea is drawn. Near where
// the coastline runs out, little is known of what lies beyond.
func (c *coast) reach(from track.Point) float64 {
	const least, most = 130, 6000 // metres
	_, toEnd := c.endIndex.Nearest(space.Point(from), func(i int) float64 { return from.Dist(c.ends[i]) })
	return min(least+toEnd*toEnd/400, most)
}

// nearerToTrack keeps the sea off the line where the coastline has run out.
func (c *coast) nearerToTrack(p track.Point, toCoast float64) bool {
	at, distance := c.net.Nearest(p)
	return distance < toCoast/2 && c.net.Tracks[at.Track].LayerAt(at.At) == 0
}

// A tracer finds the edges of a bounded region by walking along them on a grid, so
// that its cost follows their length and not the region's size.
type tracer struct {
	inside       func(track.Point) bool
	step         float64
	traced       map[crossing]bool
	outer, holes [][]track.Point
}

type gridPoint struct{ x, y int }

func (g gridPoint) moved(dx, dy int) gridPoint { return gridPoint{g.x + dx, g.y + dy} }

// A crossing is two neighbours on the grid with the edge between them.
type crossing struct{ in, out gridPoint }

func (t *tracer) place(g gridPoint) track.Point {
	return track.Point{X: float64(g.x) * t.step, Y: float64(g.y) * t.step}
}

func (t *tracer) holds(g gridPoint) bool { return t.inside(t.place(g)) }

// traceNear follows any edge that crosses the square of the grid that holds p.
func (t *tracer) traceNear(p track.Point) {
	g := gridPoint{int(math.Floor(p.X / t.step)), int(math.Floor(p.Y / t.step))}
	corners := [4]gridPoint{g, g.moved(1, 0), g.moved(1, 1), g.moved(0, 1)}
	for i, in := range corners {
		if out := corners[(i+1)%4]; t.holds(in) && !t.holds(out) {
			t.trace(crossing{in, out})
		}
	}
}

// trace goes round an edge, with the region on its left.
func (t *tracer) trace(c crossing) {
	var ring []track.Point
	east := c.in
	for ; !t.traced[c]; c = t.next(c) {
		t.traced[c] = true
		ring = append(ring, t.edgeAt(c))
		if c.in.x > east.x {
			east = c.in
		}
	}
	switch area := outline.Area(ring); {
	case area > 0:
		t.outer = append(t.outer, ring)
	case area < 0:
		t.holes = append(t.holes, ring)
		// The edge round an island's sea may touch no coastline.
		for t.holds(east.moved(1, 0)) {
			east.x++
		}
		t.trace(crossing{east, east.moved(1, 0)})
	}
}

func (t *tracer) next(c crossing) crossing {
	dx, dy := c.in.y-c.out.y, c.out.x-c.in.x
	left, right := c.in.moved(dx, dy), c.out.moved(dx, dy)
	switch {
	case !t.holds(left):
		return crossing{c.in, left}
	case t.holds(right):
		return crossing{right, c.out}
	}
	return crossing{left, right}
}

// edgeAt finds the edge to within a thirty-second of a step.
func (t *tracer) edgeAt(c crossing) track.Point {
	in, out := t.place(c.in), t.place(c.out)
	for range 4 {
		if middle := in.Lerp(out, 0.5); t.inside(middle) {
			in = middle
		} else {
			out = middle
		}
	}
	return in.Lerp(out, 0.5)
}
