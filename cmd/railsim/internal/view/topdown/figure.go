package topdown

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

// A figure is an outline or a line on the land, with a simpler copy for each
// octave of zoom at which it has been seen.
type figure struct {
	points []track.Point
	bounds space.Rect
	copies map[int]*simpler
}

type simpler struct {
	points    []track.Point
	triangles []uint32 // made when it is first filled
}

func newFigure(points []track.Point) *figure {
	return &figure{points, outline.Bounds(points), map[int]*simpler{}}
}

// shows reports whether the figure is in sight, and more than a speck.
func (f *figure) shows(v *view) bool {
	return f.bounds.Overlaps(v.seen) && track.Point(f.bounds.Max).Dist(track.Point(f.bounds.Min))*v.Zoom > 4
}

// covers reports whether the whole view is inside the figure.
func (f *figure) covers(v *view) bool {
	return f.bounds.Union(v.seen) == f.bounds &&
		outline.Depth(v.Centre, f.simplified(v).points) > v.Centre.Dist(track.Point(v.seen.Max))
}

func (f *figure) simplified(v *view) *simpler {
	octave := min(v.octave(), 1)
	if f.copies[octave] == nil {
		const most = 1500 // points; the cost of filling grows as their square
		points := outline.Simplify(f.points, toleranceAt(octave))
		for coarser := octave - 1; len(points) > most; coarser-- {
			points = outline.Simplify(points, toleranceAt(coarser))
		}
		f.copies[octave] = &simpler{points: points}
	}
	return f.copies[octave]
}

// fillAll fills the figures, and then smooths their edges.
func fillAll(v *view, figures []*figure, col theme.Colour) {
	v.Flush()
	for _, f := range figures {
		if !f.shows(v) {
			continue
		}
		s := f.simplified(v)
		outline := v.project(s.points)
		if s.triangles == nil {
			s.triangles = canvas.Triangulate(outline)
		}
		v.Fill(outline, s.triangles, col)
	}
	v.FlushFills(col.A == 0xff)
	for _, f := range figures {
		if f.shows(v) {
			v.Feather(v.project(f.simplified(v).points), col)
		}
	}
}

// outlineAll draws round each of the figures.
func outlineAll(v *view, figures []*figure, p pen) {
	for _, f := range figures {
		if !f.shows(v) {
			continue
		}
		outline := v.project(f.simplified(v).points)
		for i := range outline {
			outline[i] = outline[i].Add(p.shift)
		}
		v.Loop(outline, p.width, p.colour)
	}
}
