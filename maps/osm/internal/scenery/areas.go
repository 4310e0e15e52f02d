package scenery

import (
	"cmp"
	"math"
	"slices"

	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// An area is an outer ring, and then the rings of its holes.
type area struct {
	rings   [][]track.Point
	guessed bool // the file lacks part of its edge
}

// areas returns those that the feature encloses.
func (f feature) areas() []area {
	if len(f.lines) > 0 { // the pieces of one way are in order
		f.outer = [][]track.Point{slices.Concat(f.lines...)}
	}
	outer, guessed := closeRings(f.outer)
	inner, _ := closeRings(f.inner)
	all := nest(outer, inner)
	for i := range all {
		all[i].guessed = guessed || len(f.lines) > 1
	}
	return all
}

// closeRings makes rings of lines. Where the edge of the data has cut a ring into
// pieces, each is joined by a straight side to the piece whose end is nearest.
func closeRings(lines [][]track.Point) (rings [][]track.Point, guessed bool) {
	var open [][]track.Point
	for _, line := range lines {
		if last := len(line) - 1; line[0] == line[last] {
			rings = append(rings, line[:last])
		} else {
			open = append(open, slices.Clone(line))
		}
	}
	guessed = len(open) > 0
	for len(open) > 0 {
		ring, rest := open[0], open[1:]
		end := ring[len(ring)-1]
		best, gap := -1, end.Dist(ring[0])
		for i, line := range rest {
			if end.Dist(line[len(line)-1]) < end.Dist(line[0]) {
				slices.Reverse(line)
			}
			if d := end.Dist(line[0]); d < gap {
				best, gap = i, d
			}
		}
		if best < 0 {
			rings, open = append(rings, ring), rest
			continue
		}
		open[0] = append(ring, rest[best]...)
		open = slices.Delete(open, best+1, best+2)
	}
	return slices.DeleteFunc(rings, func(ring []track.Point) bool { return len(ring) < 3 }), guessed
}

// nest gives each hole to the smallest outer ring that holds most of it.
func nest(outer, holes [][]track.Point) []area {
	slices.SortStableFunc(outer, func(a, b []track.Point) int { return cmp.Compare(math.Abs(outline.Area(a)), math.Abs(outline.Area(b))) })
	var all []area
	for _, ring := range outer {
		a := area{rings: [][]track.Point{ring}}
		if len(holes) > 0 {
			inside := space.NewPolygon(ring)
			holes = slices.DeleteFunc(holes, func(hole []track.Point) bool {
				held := holdsMost(inside, hole) && math.Abs(outline.Area(hole)) < math.Abs(outline.Area(ring))
				if held {
					a.rings = append(a.rings, hole)
				}
				return held
			})
		}
		all = append(all, a)
	}
	return all
}

func holdsMost(g *space.Polygon, points []track.Point) bool {
	held := 0
	for _, p := range points {
		if g.Holds(space.Point(p)) {
			held++
		}
	}
	return 2*held > len(points)
}

// simplified returns the rings with fewer corners, or nil if the outer one is
// too thin to keep any area.
func (a area) simplified(tolerance func(track.Point) float64) (rings [][]track.Point) {
	for i, ring := range a.rings {
		line := outline.SimplifyUnevenly(outline.Closed(ring), tolerance)
		if len(line) >= 4 && math.Abs(outline.Area(line)) >= 1 {
			rings = append(rings, line[:len(line)-1])
		} else if i == 0 {
			return nil
		}
	}
	return rings
}

func polylines(rings [][]track.Point) (outer plan.Polyline, holes []plan.Polyline) {
	for _, hole := range rings[1:] {
		holes = append(holes, plan.NewPolyline(hole))
	}
	return plan.NewPolyline(rings[0]), holes
}

func countPoints(rings [][]track.Point) (n int) {
	for _, ring := range rings {
		n += len(ring)
	}
	return n
}
