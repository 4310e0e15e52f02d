// Package dispatch is the dispatcher's panel: routes set by clicking signals,
// a departure board, and a time–distance diagram.
//
// A route is track reserved from a signal to a destination, which is another
// signal or a platform. A signal on manual stays red until it is given one.
package dispatch

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

var (
	cancelRoute = ui.Bind("key.cancel-route", ebiten.KeyC, ebiten.KeyDelete)
	manual      = ui.Bind("key.manual", ebiten.KeyV)
	showDesk    = ui.Bind("key.diagram", ebiten.KeyG)
)

const (
	deskHeight = 186
	none       = -1
)

// Dispatch is the panel.
type Dispatch struct {
	stage   *stage.Stage
	layout  *plan.Layout // to which from refers
	from    int          // the chosen signal, or none
	board   board
	diagram diagram
	hidden  bool // the board and the diagram
}

// New returns a dispatcher's panel.
func New(s *stage.Stage) *Dispatch { return &Dispatch{stage: s, from: none} }

// LookAtSignals moves the camera to where the work is: the signals on manual.
func (d *Dispatch) LookAtSignals() {
	const margin = 220 // metres: about a platform's length
	var places []space.Point
	for _, s := range manualSignals(d.stage.World) {
		places = append(places, space.Point(d.stage.World.Layout().Net.Pose(s.Position).Point))
	}
	if len(places) == 0 {
		return
	}
	all := space.Around(places[0], places[1:]...)
	sw, ne := all.Min, all.Max
	d.stage.LookAtArea(track.Point{X: sw.X - margin, Y: sw.Y - margin/3}, track.Point{X: ne.X + margin, Y: ne.Y + margin/3})
}

func manualSignals(w *sim.World) (signals []plan.PlacedSignal) {
	for i, s := range w.Layout().Signals {
		if w.Manual(i) {
			signals = append(signals, s)
		}
	}
	return signals
}

// Keys returns the dispatcher's bindings.
func (*Dispatch) Keys() []ui.Binding { return []ui.Binding{cancelRoute, manual, hud.Hold, showDesk} }

// Observe keeps the diagram's record. The panel need not be shown.
func (d *Dispatch) Observe() { d.diagram.observe(d.stage.World) }

// Update answers the player, and lays out the cards.
func (d *Dispatch) Update(f *ui.Frame) {
	s := d.stage
	s.Show.Dispatch = true
	if d.layout != s.World.Layout() {
		d.layout, d.from, d.board = s.World.Layout(), none, board{}
	}
	d.board.refresh(f, s)
	if d.hidden = d.hidden != f.Pressed(showDesk); !d.hidden {
		desk := ui.CutBottom(&s.Free, deskHeight)
		ui.CutBottom(&s.Free, theme.Gap)
		d.board.show(f, ui.CutLeft(&desk, 666), s)
		ui.CutLeft(&desk, theme.Gap)
		d.diagram.show(f, desk, s, d.board.trains)
	}
	d.point(f)
	if d.from == none {
		s.Show.Offered = d.board.wanting
		return
	}
	d.bar(f)
	if f.Pressed(ui.Back) {
		d.from = none
	}
}

// point answers the mouse on the map.
func (d *Dispatch) point(f *ui.Frame) {
	s := d.stage
	mouse, hit := f.Map(), s.Pointed(f)
	route, leads := d.routeTo(hit)
	switch {
	case leads:
		s.Show.Hover = hit
		if d.preview(route); mouse.Clicked {
			d.set(f, route)
		}
	case hit.Kind == topdown.OnSignal:
		s.Show.Hover = hit
		if id := d.layout.Signals[hit.Signal].ID; mouse.RightClicked {
			s.Do(f, sim.CancelRoute{Signal: id})
		} else if mouse.Clicked && d.from != hit.Signal {
			d.from = hit.Signal
			s.Sound.Play(sound.Click)
			return
		}
	case hit.Kind == topdown.OnSwitch:
		s.Show.Hover = hit
		if mouse.Clicked && s.Do(f, sim.ThrowSwitch{Toe: hit.Way}) {
			s.Sound.Play(sound.Notch)
		}
		f.Tip(ui.Around(mouse.At, 2, 16), d.describeSwitch(f, hit.Way))
	}
	if hit.Kind == topdown.OnSignal {
		f.Tip(ui.Around(mouse.At, 2, 16), d.describe(f, hit.Signal))
	}
	if mouse.RightClicked || mouse.Clicked && !leads {
		d.from = none
	}
}

// routeTo returns the route from the chosen signal to what is pointed at, if
// any track leads there.
func (d *Dispatch) routeTo(hit topdown.Hit) (route sim.SetRoute, leads bool) {
	if d.from == none {
		return route, false
	}
	route.Signal = d.layout.Signals[d.from].ID
	switch {
	case hit.Kind == topdown.OnSignal && hit.Signal != d.from:
		route.To.Signal = d.layout.Signals[hit.Signal].ID
	case hit.Kind == topdown.OnStation || hit.Kind == topdown.OnTrack:
		for _, station := range d.layout.Stations {
			for _, p := range station.Platforms {
				if p.Holds(hit.Position) {
					route.To = sim.Destination{Station: station.ID, Platform: p.ID}
				}
			}
		}
	}
	return route, route.To != sim.Destination{} && len(d.stage.World.RoutePath(route)) > 0
}

// preview shows a route in amber, and in red whatever is in its way.
func (d *Dispatch) preview(route sim.SetRoute) {
	s := d.stage
	s.Show.Preview = s.World.RoutePath(route)
	if refusal, ok := errors.AsType[*sim.Refusal](s.World.Can(route)); ok {
		s.Show.Conflict = refusal.Spans
	}
}

func (d *Dispatch) set(f *ui.Frame, route sim.SetRoute) {
	if d.stage.Do(f, route) {
		d.stage.Sound.Play(sound.Notch)
		d.from = none
	}
}

func (d *Dispatch) describe(f *ui.Frame, signal int) string {
	mode := f.T("dispatch.automatic")
	if d.stage.World.Manual(signal) {
		mode = f.T("dispatch.manual")
	}
	return d.layout.Signals[signal].ID + " · " + mode
}

func (d *Dispatch) describeSwitch(f *ui.Frame, toe track.Way) string {
	set, locked := d.stage.World.Switch(toe)
	net := d.layout.Net
	text := f.T("dispatch.set-for", "Track", net.Tracks[net.Start(set).Track].Name)
	if locked {
		text += " · " + f.T("dispatch.locked")
	}
	return text
}

// DrawMap marks the platforms to which the chosen signal leads, and closed ones.
func (d *Dispatch) DrawMap(c *canvas.Canvas) {
	s := d.stage
	spot := func(station, platform string) (at ui.Pt) {
		for _, st := range d.layout.Stations {
			for _, p := range st.Platforms {
				if st.ID == station && p.ID == platform {
					at = s.Camera.ToScreen(d.layout.Net.Pose(middle(p, track.Forward)).Point)
				}
			}
		}
		return at
	}
	for _, closed := range s.World.Closed() {
		at := spot(closed.Station, closed.Platform)
		c.Disc(at, 9, theme.Stop)
		c.Rect(ui.Around(at, 11, 3.5), 1, theme.White)
	}
	if d.from == none {
		return
	}
	for _, to := range s.World.Destinations(d.from) {
		if to.Signal == "" {
			c.Disc(spot(to.Station, to.Platform), 6, theme.Panel)
			c.Disc(spot(to.Station, to.Platform), 4.5, theme.Accent)
		}
	}
}
