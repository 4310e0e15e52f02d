package lineside

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track/space"
)

// signals draws the signals that are in sight. As on the map, a bar of light is
// level for stop, slanted for caution and upright for clear, so that an aspect
// can be read without its colour.
type signals struct {
	posts []*post   // in the order of Layout.Signals; nil until first seen
	grown []float64 // likewise: how far each has been enlarged, from 0 to 1
	index *space.Index
	heads [3]solid.Mesh // by aspect
	seen  []head
}

// A head is where a signal's lamp was drawn.
type head struct {
	signal int
	at     solid.Vec
	radius float64
}

const (
	signalSight  = 1200 // metres
	signalRadius = 0.55
)

var aspects = [...]struct {
	colour theme.Colour
	angle  float64
}{sim.Stop: {theme.Stop, 0}, sim.Caution: {theme.Caution, math.Pi / 4}, sim.Clear: {theme.Clear, math.Pi / 2}}

func newSignals(l *plan.Layout) signals {
	s := signals{posts: make([]*post, len(l.Signals)), grown: make([]float64, len(l.Signals))}
	bounds := make([]space.Rect, len(l.Signals))
	for i, signal := range l.Signals {
		bounds[i] = space.Around(space.Point(l.Net.Pose(signal.Position).Point))
	}
	s.index = space.NewIndex(bounds)
	for aspect, a := range aspects {
		m := &s.heads[aspect]
		plateBack(m, 16, signalRadius, 0)
		plate(m, solid.Flat(theme.Text), 16, signalRadius, 0)
		plate(m, backplate, 16, 0.91*signalRadius, 0)
		bar(m, lit(a.colour), 0, 0, 1.55*signalRadius, 0.5*signalRadius, a.angle)
	}
	return s
}

func (s *signals) draw(f *solid.Frame, w *sim.World, b *budget, heeded []int) {
	s.seen = s.seen[:0]
	for i := range s.index.Overlapping(around(f, signalSight)) {
		if s.posts[i] == nil {
			b.spend(func() { s.posts[i] = new(postAt(w.Layout(), w.Layout().Signals[i].Position)) })
		}
		if s.posts[i] != nil && f.Sees(s.posts[i].At, 40) {
			s.drawSignal(f, i, w.Aspect(i), slices.Contains(heeded, i))
		}
	}
}

func (s *signals) drawSignal(f *solid.Frame, i int, aspect sim.Aspect, heeded bool) {
	const lines, growth = 17, 0.05 // It grows over some frames, so as not to pop up.
	p := s.posts[i]
	style := solid.Style{Fade: fadeBeyond(f, p.At, signalSight), Dark: p.dark, Scale: 1}
	if heeded && p.dark == 0 {
		s.grown[i] = min(s.grown[i]+growth, 1)
	} else {
		s.grown[i] = max(s.grown[i]-growth, 0)
	}
	style.Scale = enlargement(f, p.At, 2*signalRadius, s.grown[i]*lines)
	// As a head grows it rises clear of roofs and boards. Between two tracks it hangs over its own.
	radius := signalRadius * style.Scale
	rise := 3.4 * (radius - signalRadius)
	top, centre := 4.2, solid.V(-0.12, 0, 4.65+rise)
	switch {
	case p.dark > 0:
		top, centre = 3, solid.V(-0.12, 0, 3.2)
	case p.crowded:
		top, centre = 6.3, solid.V(-0.12, -p.side*0.6*p.aside, 6.3+rise)
	}
	m := f.Scratch()
	m.Rod(galvanised, solid.V(0, 0, p.foot), solid.V(0, 0, top), 0.16)
	m.Rod(galvanised, solid.V(0, 0, top), solid.V(0, centre.Y, centre.Z), 0.14*math.Sqrt(style.Scale))
	f.AddStyled(m, p.Pose, solid.Style{Fade: style.Fade, Dark: p.dark})

	at := p.Carry(solid.Upright(centre))
	style.Layer = 1
	f.AddStyled(&s.heads[aspect], at, style)
	if facing := -f.Camera.At.Sub(at.At).Unit().Dot(at.Forward); facing > 0 {
		glow := f.Scratch()
		glow.Halo(theme.Fade(aspects[aspect].colour, facing*(0.3+0.35*max(f.Light.Night, p.dark))), solid.V(-0.3, 0, 0), max(1.9*radius, 3*f.Pixel(at.At)))
		f.AddStyled(glow, at, solid.Style{Fade: style.Fade, Layer: 2})
	}
	s.seen = append(s.seen, head{i, at.At, radius})
}

// Head returns where a signal's head was in the last frame, if it was drawn.
func (o *Objects) Head(signal int) (at solid.Vec, radius float64, drawn bool) {
	for _, h := range o.signals.seen {
		if h.signal == signal {
			return h.at, h.radius, true
		}
	}
	return at, 0, false
}

// Pick returns the nearest signal of the last frame that a ray meets, and how
// far off. The ray may miss by slack metres for each metre of its length.
func (o *Objects) Pick(from, dir solid.Vec, slack float64) (signal int, distance float64) {
	distance = math.Inf(1)
	for _, h := range o.signals.seen {
		along := h.at.Sub(from).Dot(dir)
		if along > 0 && along < distance && from.Add(dir.Scale(along)).Dist(h.at) < h.radius+slack*along {
			signal, distance = h.signal, along
		}
	}
	return signal, distance
}
