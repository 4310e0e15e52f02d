// Package schematic draws the world as a signal box panel does, on the layout
// that package signalbox gives.
//
// Every state has a shape as well as a colour. Free track is a thin line, a
// route is a wide one, and occupied track is wider still. A switch has a gap in
// each leg for which it is not set. A plate is a train's name and delay, on its track.
package schematic

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/track"
	"railsim/track/space"
)

var (
	black      = theme.Colour{A: 0xff}
	background = theme.Mix(theme.Panel, black, 0.42)
	freeTrack  = theme.Mix(theme.PanelLine, theme.TextSoft, 0.45)
	slab       = theme.Mix(theme.PanelHigh, theme.PanelLine, 0.6)
)

// Widths of track, in points at the panel's natural size.
const (
	freeWidth     = 3
	routeWidth    = 7
	occupiedWidth = 12
)

// Scene draws one panel, and says what lies under the pointer. Its camera's
// zoom is 1 at the panel's natural size.
type Scene struct {
	*signalbox.Panel
	// Describe gives what a train's plate says after its name.
	Describe func(sim.Train) Note

	fleet  fleet
	plates []plate
	camera topdown.Camera // of the last frame
	spans  []track.Span   // scratch
}

// New lays out the panel of an area, with its names in a language.
func New(a signalbox.Area, lang string) (*Scene, error) {
	p, err := signalbox.New(a, lettering(lang))
	return &Scene{Panel: p}, err
}

func lettering(lang string) signalbox.Lettering {
	return signalbox.Lettering{Lang: lang, Width: func(text string, size float64) float64 { return theme.Font{Size: size}.Width(text) }}
}

// Draw covers the canvas with the panel as the camera sees it.
func (s *Scene) Draw(c *canvas.Canvas, cam topdown.Camera, w *sim.World, o topdown.Options) {
	s.camera = cam
	p := &painter{Canvas: c, Camera: cam, panel: s.Panel}
	trains := s.fleet.near(w, s.Area)
	s.placePlates(p, w, trains, o.Lang)

	c.Clear(background)
	p.platforms(&o)
	p.freeTrack(w)
	s.spans = w.Routes(s.spans[:0])
	for _, t := range trains {
		s.spans = t.Authority(s.spans)
	}
	p.spans(s.spans, routeWidth, theme.Good)
	for _, t := range trains {
		s.spans = s.spans[:0]
		for part := range occupied(w, t) {
			s.spans = append(s.spans, part.Span)
		}
		p.spans(s.spans, occupiedWidth, theme.Stop)
	}
	p.preview(o.Preview)
	p.conflict(o.Conflict)
	p.switches(w, &o)
	p.closures(w)
	p.signals(w, &o)
	p.names(w, &o)
	for _, plate := range s.plates {
		p.plate(plate, &o)
	}
	p.alerts(s.plates, o.Alerts)
	p.credit(w.Layout().Plan.Credit)
}

// A painter is a canvas seen through a camera: it draws things given on a panel.
type painter struct {
	*canvas.Canvas
	topdown.Camera
	panel *signalbox.Panel

	corners []track.Point // scratch
	points  []canvas.Pt
	written []canvas.Rect // the names so far
}

// size returns a natural size as points on the screen. It shrinks less than the panel does.
func (p *painter) size(natural float64) float64 {
	return natural * max(p.Zoom, math.Sqrt(p.Zoom*0.7))
}

// OnScreen returns where a part of a panel appears.
func OnScreen(cam topdown.Camera, r space.Rect) canvas.Rect {
	corner := cam.ToScreen(track.Point{X: r.Min.X, Y: r.Max.Y})
	return canvas.XYWH(corner.X, corner.Y, (r.Max.X-r.Min.X)*cam.Zoom, (r.Max.Y-r.Min.Y)*cam.Zoom)
}

func (p *painter) shows(r space.Rect) bool {
	return OnScreen(p.Camera, r.Grow(signalbox.Target)).Overlaps(p.View)
}

// onScreen returns points of the panel as points on the screen, in scratch space.
func (p *painter) onScreen(path []track.Point) []canvas.Pt {
	p.points = p.points[:0]
	for _, corner := range path {
		p.points = append(p.points, p.ToScreen(corner))
	}
	return p.points
}

func (p *painter) path(s signalbox.Stretch) []canvas.Pt {
	p.corners = s.Path(p.corners[:0])
	return p.onScreen(p.corners)
}

// credit names the source of the map's data, in the margin under the cards.
func (p *painter) credit(text string) {
	width := theme.Small.Width(text)
	box := canvas.XYWH(p.View.Right()-theme.Pad-width, p.View.Bottom()-theme.Pad, width, theme.Pad)
	if text != "" {
		p.Rect(box, 0, background)
		p.Text(text, box.Centre(), canvas.Centre, theme.Small, theme.TextSoft)
	}
}

// DrawOverview shows the whole panel small, with its trains, and the part that a camera sees.
func (s *Scene) DrawOverview(c *canvas.Canvas, r canvas.Rect, cam topdown.Camera) {
	p := &painter{Canvas: c, Camera: s.Overview(r), panel: s.Panel}
	c.Rect(r, theme.Radius, theme.Panel)
	c.Clip(r.Inset(3), func() {
		for _, l := range s.Lines {
			c.Polyline(p.path(l.Whole()), 1, freeTrack)
		}
		for _, plate := range s.plates {
			c.Box(p.ToScreen(plate.at), canvas.East, 7, 3.5, 1, theme.Text)
		}
		middle, shrink := p.ToScreen(cam.Centre), p.Zoom/cam.Zoom
		width, height := cam.View.W*shrink, cam.View.H*shrink
		c.Frame(canvas.XYWH(middle.X-width/2, middle.Y-height/2, width, height), 2, 1.5, theme.Accent)
	})
}

// Overview returns a camera that shows the whole panel in r.
func (s *Scene) Overview(r canvas.Rect) topdown.Camera {
	cam := topdown.Camera{View: r}
	cam.Fit(track.Point(s.Bounds.Min), track.Point(s.Bounds.Max), r.Inset(8))
	return cam
}
