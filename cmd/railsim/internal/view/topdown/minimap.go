package topdown

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// Overview returns a camera that shows all of a map's track and towns in r. Of a
// real place it shows the track alone, unless the game is to build.
func Overview(l *plan.Layout, r Rect) Camera {
	var all []space.Rect
	if len(l.Net.Tracks) > 0 {
		sw, ne := l.Net.Bounds()
		all = append(all, space.Rect{Min: space.Point(sw), Max: space.Point(ne)})
	}
	for _, t := range l.Plan.Towns {
		if len(l.Net.Tracks) == 0 || l.Plan.Scenario.Plays() == plan.RoleBuild || !l.Plan.Scenery.Surveyed() {
			all = append(all, space.Around(space.Point(t.At.Point())).Grow(t.Spread()))
		}
	}
	bounds := space.Rect{}.Grow(1000)
	for i, part := range all {
		if i == 0 {
			bounds = part
		}
		bounds = bounds.Union(part)
	}
	cam := Camera{View: r}
	cam.Fit(track.Point(bounds.Min), track.Point(bounds.Max), r.Inset(0.06*min(r.W, r.H)))
	return cam
}

// minimap keeps a picture of the whole map, so that a frame only copies it.
type minimap struct {
	picture *ebiten.Image
	of      *plan.Layout
}

// DrawMinimap shows the whole map in r as Overview frames it, with the trains,
// their alerts, and the part that cam sees.
func (s *Scene) DrawMinimap(c *canvas.Canvas, r Rect, cam Camera, w *sim.World) {
	const rim = 3
	s.prepare(w)
	small := Overview(s.layout, r)
	c.Shadow(r, theme.Radius, 12)
	s.minimap.draw(c, r.Inset(rim), small, s.layers)
	c.Clip(r.Inset(rim), func() {
		const mostDots = 300
		fixes := s.fleet.fixes
		size := 1.5 + 1.5*min(20/float64(len(fixes)), 1)
		for i := 0; i < len(fixes); i += 1 + len(fixes)/mostDots {
			if x := &fixes[i]; s.fleet.locate(x, 0.25/small.Zoom) {
				c.Disc(small.ToScreen(x.point), size*1.3, theme.White)
				c.Disc(small.ToScreen(x.point), size, x.livery)
			}
		}
		for _, a := range s.alerts {
			if t, ok := w.Train(a.Train); ok && t.OnMap() {
				warningSign(c, small.ToScreen(s.layout.Net.Pose(t.Head()).Point), 13)
			}
		}
		at, shrink := small.ToScreen(cam.Centre), small.Zoom/cam.Zoom
		width, height := max(cam.View.W*shrink, 9), max(cam.View.H*shrink, 7)
		c.Frame(canvas.XYWH(at.X-width/2, at.Y-height/2, width, height), 2, 1.5, theme.Mix(theme.Accent, theme.Stop, 0.3))
	})
	c.Frame(r, theme.Radius, rim+2, theme.Panel)
}

func (m *minimap) draw(c *canvas.Canvas, r Rect, cam Camera, s *layers) {
	size := c.Pixels(r).Size()
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	if m.picture == nil || m.picture.Bounds().Size() != size {
		*m = minimap{picture: ebiten.NewImage(size.X, size.Y)}
	}
	if m.of != s.layout {
		m.of = s.layout
		var offscreen canvas.Canvas
		offscreen.Begin(m.picture, c.Density())
		cam.View = offscreen.Bounds()
		v := newView(&offscreen, cam)
		v.Clear(theme.Paper)
		s.land.draw(v)
		for _, run := range s.railway.appendRuns(&tracer{window: v.seen, tolerance: toleranceAt(v.octave())}, nil) {
			v.follow(run.line, pen{colour: theme.Ink, width: 1.2})
		}
		v.Flush()
	}
	c.Image(m.picture, r)
}
