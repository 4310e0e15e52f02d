package topdown

import (
	"math"

	"railsim/track"
	"railsim/track/space"
)

// A mark is one point of a traced line.
type mark struct {
	track.Point
	dir track.Vec
	s   float64 // metres along the chain
}

// A tracer turns the part of a chain that lies in a window into straight
// segments. Its work depends on what is in the window, not on the chain.
type tracer struct {
	window    space.Rect
	tolerance float64
	marks     []mark
	lines     [][]mark // each a part of marks
	start     int      // of the line in hand
}

// reset forgets all lines, and keeps their memory for the next.
func (t *tracer) reset(window space.Rect, tolerance float64) {
	*t = tracer{window: window, tolerance: tolerance, marks: t.marks[:0], lines: t.lines[:0]}
}

// trace returns the lines that show a stretch of a chain, until the next reset.
func (t *tracer) trace(c *track.Chain, from, to float64) [][]mark {
	first := len(t.lines)
	if from < to {
		t.bisect(c, markAt(c, from), markAt(c, to))
		t.endLine()
	}
	return t.lines[first:]
}

func markAt(c *track.Chain, s float64) mark {
	pose := c.At(s)
	return mark{pose.Point, pose.Dir, s}
}

// bisect rests on this: a curve of known length between two points lies in
// the ellipse that has them as its foci. That bounds it with no tables.
func (t *tracer) bisect(c *track.Chain, a, b mark) {
	length, chord := b.s-a.s, a.Dist(b.Point)
	stray := math.Sqrt(max(length*length-chord*chord, 0)) / 2
	switch {
	case !space.Around(space.Point(a.Point), space.Point(b.Point)).Grow(stray).Overlaps(t.window):
		t.endLine()
	case stray <= t.tolerance && a.dir.Dot(b.dir) > 0.7 && length < t.window.Max.X-t.window.Min.X, length <= t.tolerance:
		if len(t.marks) == t.start {
			t.marks = append(t.marks, a)
		}
		t.marks = append(t.marks, b)
	default:
		middle := markAt(c, (a.s+b.s)/2)
		t.bisect(c, a, middle)
		t.bisect(c, middle, b)
	}
}

func (t *tracer) endLine() {
	if len(t.marks) > t.start {
		t.lines = append(t.lines, t.marks[t.start:])
		t.start = len(t.marks)
	}
}

// trace returns the visible lines of a stretch of a chain, until the next call.
func (v *view) trace(c *track.Chain, from, to float64) [][]mark {
	v.tracer.reset(v.seen.Grow(10), toleranceAt(v.octave()))
	return v.tracer.trace(c, from, to)
}

// span draws along a stretch of track.
func (v *view) span(net *track.Network, s track.Span, pens ...pen) {
	if int(s.Track) >= len(net.Tracks) { // it belongs to a layout since edited
		return
	}
	lines := v.trace(net.Tracks[s.Track].Chain, s.From.Metres(), s.To.Metres())
	for _, p := range pens {
		for _, line := range lines {
			v.follow(line, p)
		}
	}
}
