package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// SignalHead draws an aspect in a disc of the given diameter. As on a
// semaphore, the bar is level for stop, slanted for caution and upright for
// clear, so the aspect can be read without its colour.
func SignalHead(c *canvas.Canvas, at Pt, size float64, aspect sim.Aspect) {
	lamp, bar, dir := theme.Stop, theme.White, canvas.East
	switch aspect {
	case sim.Caution:
		lamp, bar, dir = theme.Caution, theme.Ink, canvas.XY(math.Sqrt2/2, -math.Sqrt2/2)
	case sim.Clear:
		lamp, bar, dir = theme.Clear, theme.Ink, canvas.XY(0, -1)
	}
	c.Disc(at, size/2, theme.Ink)
	c.Disc(at, size*0.4, lamp)
	c.Box(at, dir, size*0.58, size*0.18, size*0.04, bar)
}

// signals draws the signals that are in sight.
type signals struct {
	net   *track.Network
	posts []post // in the order of Layout.Signals
	index *space.Index
	seen  []int
	heads []head
	size  float64 // of each head
}

// A post is where a signal stands.
type post struct {
	track.Pose
	side float64 // 1 on the left of its track and -1 on the right, once it is known
	room float64 // metres to the next track on that side
}

// A head is where a signal's lamp was drawn.
type head struct {
	signal int
	at     Pt
}

func newSignals(l *plan.Layout) *signals {
	s := &signals{net: l.Net, posts: make([]post, len(l.Signals))}
	bounds := make([]space.Rect, len(l.Signals))
	for i, signal := range l.Signals {
		s.posts[i].Pose = l.Net.Pose(signal.Position)
		bounds[i] = space.Around(space.Point(s.posts[i].Point))
	}
	s.index = space.NewIndex(bounds)
	return s
}

// headSize returns the diameter of a signal's head, which is 0 from afar.
func headSize(v *view, o *Options) float64 {
	if o.Dispatch {
		return v.size(1.7, 15)
	}
	if v.Zoom < 0.3 || v.bold < 0.8 {
		return 0
	}
	return v.size(1.7, 9+6*v.grown(0.3, 1.5))
}

// place decides where each head goes: beside its track, or right on it where
// it would seem to belong to the next track. It moves forward to clear another.
func (s *signals) place(v *view, o *Options) {
	const most = 250
	size := headSize(v, o)
	s.seen, s.heads, s.size = s.seen[:0], s.heads[:0], size
	if size == 0 {
		return
	}
	for i := range s.index.Overlapping(v.seen.Grow(4)) {
		s.seen = append(s.seen, i)
		if len(s.seen) > most {
			return
		}
	}
	for _, i := range s.seen {
		foot, ahead, out := s.frame(v, i)
		at := foot.Add(ahead.Scale(0.95 * size))
		if aside := v.size(1.9, 3.5) + size/2; s.posts[i].room*v.Zoom > 2*aside {
			at = at.Add(out.Scale(aside))
		}
		for try := 0; try < 16 && s.taken(at, size); try++ {
			at = at.Add(ahead.Scale(size/3 + 0.5))
		}
		s.heads = append(s.heads, head{i, at})
	}
}

func (s *signals) taken(at Pt, size float64) bool {
	return slices.ContainsFunc(s.heads, func(h head) bool { d := h.at.Sub(at); return d.Dot(d) < size*size })
}

// frame returns a signal's foot on the track, the way that its trains run,
// and the side on which it stands: the left, unless the right has more room.
func (s *signals) frame(v *view, i int) (foot, ahead, out Pt) {
	p := &s.posts[i]
	if p.side == 0 {
		left, right := s.roomBeside(p.Pose, 1), s.roomBeside(p.Pose, -1)
		p.side, p.room = 1, left
		if right > left {
			p.side, p.room = -1, right
		}
	}
	ahead = onScreen(p.Dir)
	return v.ToScreen(p.Point), ahead, ahead.Left().Scale(p.side)
}

// roomBeside returns about how far it is to the next track on one side, which
// is infinite if there is none near by.
func (s *signals) roomBeside(p track.Pose, side float64) float64 {
	for out := 3.0; out < 30; out *= 2 {
		if _, dist := s.net.Nearest(p.Add(p.Dir.Left().Scale(side * out))); dist < 0.85*out {
			return out + dist
		}
	}
	return math.Inf(1)
}

// draw shows each signal as a signalling plan does: a post that leaves the
// track where trains must stop, and bends the way that they run.
func (s *signals) draw(v *view, w *sim.World, o *Options) {
	size := s.size
	for _, h := range s.heads {
		foot, _, out := s.frame(v, h.signal)
		elbow := foot.Add(out.Scale(h.at.Sub(foot).Dot(out)))
		if elbow.Sub(foot).Len() > 1 {
			v.Polyline([]Pt{foot.Add(out.Scale(v.size(1.2, 1))), elbow, h.at}, size/9, theme.Ink)
			continue
		}
		v.Line(foot, h.at, size/6, theme.Ink)
		v.Box(foot, out, v.size(2.6, size/2), size/6, 0, theme.Ink)
	}
	for _, h := range s.heads {
		switch {
		case o.Hover.Kind == OnSignal && o.Hover.Signal == h.signal:
			v.Disc(h.at, size/2+6, theme.Accent)
		case slices.Contains(o.Offered, h.signal):
			v.Disc(h.at, size/2+7, theme.Fade(theme.Accent, 0.35))
			v.Ring(h.at, size/2+7, 2, theme.Accent)
		}
		v.SoftBox(h.at.Add(shadowFall(size/7)), canvas.East, size, size, size, size/4, theme.Shadow)
		if w.Manual(h.signal) { // a square backplate
			v.Box(h.at, canvas.East, size+2, size+2, size/6, theme.Ink)
		}
		SignalHead(v.Canvas, h.at, size, w.Aspect(h.signal))
	}
}
