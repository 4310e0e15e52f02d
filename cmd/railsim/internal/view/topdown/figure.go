package topdown

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

// A figure is an outline or a line on the land, with a simpler copy for each
// octave of zoom at which it has been seen.
type figure struct {
	points []track.Point
	holes  [][]track.Point
	bounds space.Rect
	copies cache[int, *simpler]
}

type simpler struct {
	points []track.Point
	holes  [][]track.Point
	parts  [][]track.Point // convex; made when it is first filled
}

func newFigure(points []track.Point, holes ...[]track.Point) *figure {
	return &figure{points: points, holes: holes, bounds: outline.Bounds(points)}
}

// shows reports whether the figure is in sight, and more than a speck.
func (f *figure) shows(v *view) bool { return f.bounds.Overlaps(v.seen) && f.across(v) > 4 }

// across returns the diagonal of the figure's bounds, in points.
func (f *figure) across(v *view) float64 {
	return track.Point(f.bounds.Max).Dist(track.Point(f.bounds.Min)) * v.Zoom
}

// covers reports whether the whole view is inside the figure.
func (f *figure) covers(v *view) bool {
	return f.bounds.Union(v.seen) == f.bounds &&
		outline.Depth(v.Centre, f.simplified(v).points) > v.Centre.Dist(track.Point(v.seen.Max))
}

func (f *figure) simplified(v *view) *simpler { return f.copies.get(min(v.octave(), 1), f.simplify) }

func (f *figure) simplify(octave int) *simpler {
	s := &simpler{points: outline.Simplify(f.points, toleranceAt(octave))}
	for _, hole := range f.holes {
		hole = outline.SimplifyRing(hole, toleranceAt(octave))
		if hole != nil {
			s.holes = append(s.holes, hole)
		}
	}
	return s
}

// fill draws the figure with hard edges, shifted by so many points.
func (f *figure) fill(v *view, shift Pt, col theme.Colour) {
	s := f.simplified(v)
	if s.parts == nil {
		s.parts = outline.ConvexParts(append([][]track.Point{s.points}, s.holes...)...)
	}
	for _, part := range s.parts {
		if len(s.parts) < 20 || outline.Bounds(part).Overlaps(v.seen) {
			v.Convex(v.shifted(part, shift), col)
		}
	}
}

// outline draws round the figure and its holes.
func (f *figure) outline(v *view, p pen) {
	s := f.simplified(v)
	v.Loop(v.shifted(s.points, p.shift), p.width, p.colour)
	for _, hole := range s.holes {
		v.Loop(v.shifted(hole, p.shift), p.width, p.colour)
	}
}

// shifted is project, and then a shift by so many points.
func (v *view) shifted(line []track.Point, shift Pt) []Pt {
	points := v.project(line)
	for i := range points {
		points[i] = points[i].Add(shift)
	}
	return points
}

// fillAll fills the figures, and then smooths the edges of the larger.
func fillAll(v *view, figures []*figure, col theme.Colour) {
	v.Flush()
	for _, f := range figures {
		if f.shows(v) {
			f.fill(v, Pt{}, col)
		}
	}
	v.FlushFills(col.A == 0xff)
	for _, f := range figures {
		switch {
		case !f.shows(v) || f.across(v) < 40:
		case f.holes != nil:
			f.outline(v, pen{colour: col, width: 1})
		default:
			v.Feather(v.project(f.simplified(v).points), col)
		}
	}
}

// outlineAll draws round each of the figures.
func outlineAll(v *view, figures []*figure, p pen) {
	for _, f := range figures {
		if f.shows(v) {
			f.outline(v, p)
		}
	}
}
