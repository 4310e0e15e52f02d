// Package perspective draws the world in depth.
package perspective

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/lineside"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// Options say how to draw one frame.
type Options struct {
	Back    float64 // the share of a step by which the picture lags the world
	Lang    string  // for names
	Quality Quality
	Shift   plan.Clock // added to the time of day, for the light alone
}

// Scene draws a world. Its zero value is ready, and it may be given any world
// in any frame.
type Scene struct {
	Trains   stock.Trains
	Lineside lineside.Objects

	frame    solid.Frame
	renderer solid.Renderer
}

// Draw covers the canvas with the world as the camera sees it.
func (s *Scene) Draw(c *canvas.Canvas, cam solid.Camera, w *sim.World, o Options) {
	dst, f, l := c.Target(), &s.frame, w.Layout()
	f.Begin(dst.Bounds(), cam, daylight(float64(w.Clock(w.Now())+o.Shift)/3600), 6000)
	m, eye := f.Scratch(), track.Point{X: cam.At.X, Y: cam.At.Y}
	low := l.Relief().Ground(eye) - 3
	m.Polygon(solid.Flat(theme.Tree), solid.V(-900, -900, low), solid.V(900, -900, low), solid.V(900, 900, low), solid.V(-900, 900, low))
	origin := solid.V(eye.X, eye.Y, 0)
	for _, span := range l.Net.Near(eye, 500) {
		t := l.Net.Tracks[span.Track]
		pose := func(at track.Dist) solid.Pose {
			p := t.Pose(at)
			z, grade := l.Relief().Rail(span.Track, at)
			return solid.Facing(solid.V(p.X, p.Y, z).Sub(origin), solid.V(p.Dir.X, p.Dir.Y, grade/1000), t.Cant(at)/(t.Gauge+65))
		}
		for at := span.From; at < span.To; at += 5 * track.Metre {
			a, b := pose(at), pose(min(at+5*track.Metre, span.To))
			m.Extrude(solid.Flat(theme.Ballast), a, b, solid.V(0, -2, -0.2), solid.V(0, 2, -0.2))
			for _, y := range [...]float64{-t.Gauge / 2000, t.Gauge / 2000} {
				m.Rod(solid.Flat(theme.Ink), a.Place(solid.V(0, y, 0)), b.Place(solid.V(0, y, 0)), 0.07)
			}
		}
	}
	f.AddStyled(m, solid.Upright(origin), solid.Style{Layer: -1})
	s.Lineside.Draw(f, w, o.Lang)
	s.Trains.Draw(f, w, o.Back)
	s.renderer.Draw(dst, f)
}

// Settled reports whether the last frame had all the scenery that it wanted.
func (s *Scene) Settled() bool { return true }
