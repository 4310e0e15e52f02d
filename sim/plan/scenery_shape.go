package plan

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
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
		pts = append(pts, track.Point{X: float64(c[0]), Y: float64(c[1])})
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
		b, c := a.Add(tangent(i).Scale(handle)), d.Add(tangent(i+1).Scale(-handle))
		for step := range steps {
			t := float64(step) / float64(steps)
			ab, bc, cd := a.Lerp(b, t), b.Lerp(c, t), c.Lerp(d, t)
			line = append(line, ab.Lerp(bc, t).Lerp(bc.Lerp(cd, t), t))
		}
	}
	return line
}

// Terrain says what kind of land lies at a place, by the very shapes that the
// game draws. It gives the same answers on every processor.
type Terrain struct{ water, woods, hills cover }

// Terrain indexes the scenery.
func (s Scenery) Terrain() *Terrain {
	return &Terrain{newCover(s.Water, s.Rivers), newCover(s.Woods, nil), newCover(s.Hills, nil)}
}

// OverWater reports whether p is in a lake, a sea or a river.
func (t *Terrain) OverWater(p track.Point) bool { return t.water.holds(p) }

// InWood reports whether p is in a wood.
func (t *Terrain) InWood(p track.Point) bool { return t.woods.holds(p) }

// OnHill reports whether p is on a hill.
func (t *Terrain) OnHill(p track.Point) bool { return t.hills.holds(p) }

// cover is all the land of one kind.
type cover struct {
	patches []patch
	index   *space.Index
}

// A patch is a polygon or, if it has a breadth, one straight reach of a river.
type patch struct {
	points  []track.Point
	breadth float64
}

func newCover(areas []Area, rivers []River) cover {
	var patches []patch
	for _, a := range areas {
		if shape := a.Shape(); len(shape) >= 3 {
			patches = append(patches, patch{points: shape})
		}
	}
	for _, r := range rivers {
		line := r.Line()
		for i := 2; i <= len(line); i++ {
			patches = append(patches, patch{line[i-2 : i], r.Breadth()})
		}
	}
	bounds := make([]space.Rect, len(patches))
	for i, p := range patches {
		r := space.Around(space.Point(p.points[0]))
		for _, q := range p.points {
			r = r.Union(space.Around(space.Point(q)))
		}
		bounds[i] = r.Grow(p.breadth / 2)
	}
	return cover{patches, space.NewIndex(bounds)}
}

func (c cover) holds(p track.Point) bool {
	for i := range c.index.Overlapping(space.Around(space.Point(p))) {
		if c.patches[i].holds(p) {
			return true
		}
	}
	return false
}

func (s patch) holds(p track.Point) bool {
	if s.breadth > 0 {
		a, b := s.points[0], s.points[1]
		reach := b.Sub(a)
		return p.Dist(a.Lerp(b, min(max(p.Sub(a).Dot(reach)/reach.Dot(reach), 0), 1))) <= s.breadth/2
	}
	// A ray from inside a polygon crosses its edge an odd number of times.
	inside, a := false, s.points[len(s.points)-1]
	for _, b := range s.points {
		if (a.Y > p.Y) != (b.Y > p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
		a = b
	}
	return inside
}
