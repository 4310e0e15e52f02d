package land

import (
	"math"

	"railsim/track"
)

// A triangulation is a Delaunay triangulation of a square, which takes one point
// at a time. Points are relative to the square's south-west corner.
//
// Triangle t has the half-edges 3t, 3t+1 and 3t+2, counter-clockwise.
type triangulation struct {
	points []track.Point
	starts []int32 // the point at which each half-edge starts
	twins  []int32 // the half-edge that runs the other way, or -1 on the border
	last   int32   // a half-edge near the last point that was looked for
}

func newTriangulation(side float64) *triangulation {
	return &triangulation{
		points: []track.Point{{}, {X: side}, {X: side, Y: side}, {Y: side}},
		starts: []int32{0, 1, 2, 2, 3, 0},
		twins:  []int32{-1, -1, 5, -1, -1, 2},
	}
}

// snap rounds a point so that the side of a line on which it lies is worked out exactly.
func snap(p track.Point) track.Point {
	return track.Point{X: math.Round(p.X*64) / 64, Y: math.Round(p.Y*64) / 64}
}

func next(e int32) int32 { return e - e%3 + (e+1)%3 }

func (t *triangulation) start(e int32) track.Point { return t.points[t.starts[e]] }

// leftOf returns twice the area of the triangle from a half-edge to p.
func (t *triangulation) leftOf(e int32, p track.Point) float64 {
	a, b := t.start(e), t.start(next(e))
	return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X)
}

// locate returns the first half-edge of the triangle that holds p, and the
// weight of each of its corners at p.
func (t *triangulation) locate(p track.Point) (first int32, weights [3]float64) {
	first = t.last
	// Walking towards p always ends in a Delaunay triangulation; the bound is for rounding.
	for range t.starts {
		across := int32(-1)
		for i := range int32(3) {
			w := t.leftOf(first+i, p)
			weights[(i+2)%3] = w
			if w < 0 && t.twins[first+i] >= 0 {
				across = t.twins[first+i]
			}
		}
		if across < 0 {
			break
		}
		first = across - across%3
	}
	t.last = first
	sum := weights[0] + weights[1] + weights[2]
	return first, [3]float64{weights[0] / sum, weights[1] / sum, weights[2] / sum}
}

// insert adds a snapped point within the square, unless it is there already.
func (t *triangulation) insert(p track.Point) (added bool) {
	first, weights := t.locate(p)
	if max(weights[0], weights[1], weights[2]) == 1 {
		return false
	}
	// The new point fans out to a ring of half-edges: those of its triangle, or
	// of the two on whose common side it lies.
	ring, free := append(make([]int32, 0, 4), first, first+1, first+2), append(make([]int32, 0, 2), first)
	closed := true
	for i, w := range weights {
		if e := first + int32(i+1)%3; w == 0 {
			ring, closed = append(ring[:0], next(e), next(next(e))), t.twins[e] >= 0
			if twin := t.twins[e]; closed {
				ring, free = append(ring, next(twin), next(next(twin))), append(free, twin-twin%3)
			}
		}
	}
	var old [4]struct{ from, to, twin int32 }
	for i, e := range ring {
		old[i].from, old[i].to, old[i].twin = t.starts[e], t.starts[next(e)], t.twins[e]
	}
	point := int32(len(t.points))
	t.points = append(t.points, p)
	for i := range ring {
		e := int32(len(t.starts))
		if i < len(free) {
			e = free[i]
		} else {
			t.starts, t.twins = append(t.starts, 0, 0, 0), append(t.twins, 0, 0, 0)
		}
		ring[i] = e
		t.starts[e], t.starts[e+1], t.starts[e+2] = old[i].from, old[i].to, point
		t.twins[e+1], t.twins[e+2] = -1, -1
		t.link(e, old[i].twin)
	}
	for i := range ring {
		if i+1 < len(ring) || closed {
			t.link(ring[i]+1, ring[(i+1)%len(ring)]+2)
		}
	}
	for _, e := range ring {
		t.improve(e)
	}
	return true
}

func (t *triangulation) link(e, twin int32) {
	t.twins[e] = twin
	if twin >= 0 {
		t.twins[twin] = e
	}
}

// improve flips the side e, and those beyond it, while the corner across it lies
// within the circle of its triangle.
func (t *triangulation) improve(e int32) {
	f := t.twins[e]
	if f < 0 {
		return
	}
	e1, e2, f1, f2 := next(e), next(next(e)), next(f), next(next(f))
	d := t.start(f2)
	a, b, c := t.start(e).Sub(d), t.start(e1).Sub(d), t.start(e2).Sub(d)
	x, y, z := a.Dot(a)*b.Cross(c), b.Dot(b)*c.Cross(a), c.Dot(c)*a.Cross(b)
	if x+y+z <= 1e-12*(math.Abs(x)+math.Abs(y)+math.Abs(z)) {
		return
	}
	outerE, outerF := t.twins[e2], t.twins[f2]
	t.starts[e], t.starts[f] = t.starts[f2], t.starts[e2]
	t.link(e, outerF)
	t.link(f, outerE)
	t.link(e2, f2)
	t.improve(e)
	t.improve(f1)
}

// joins reports whether the line between two points runs along sides of triangles.
func (t *triangulation) joins(a, b track.Point) bool {
	_, w := t.locate(a.Lerp(b, 0.5))
	return min(w[0], w[1], w[2]) < 1e-9
}
