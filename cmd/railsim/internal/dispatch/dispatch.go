// Package dispatch is the dispatcher's panel: routes set by clicking signals,
// a departure board, and a time–distance diagram.
//
// A route is track reserved from a signal to a destination, which is another
// signal or a platform. A signal on manual stays red until it is given one. The
// bar holds the orders for the chosen signal. The desk is the two cards along
// the bottom: the board, with a row for each train, and the chart.
package dispatch

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
	"railsim/track/space"
)

var (
	cancelRoute = ui.Bind("key.cancel-route", ebiten.KeyC, ebiten.KeyDelete)
	manual      = ui.Bind("key.manual", ebiten.KeyV)
	toSignals   = ui.Bind("key.signals", ebiten.KeyR)
	showDesk    = ui.Bind("key.diagram", ebiten.KeyG)
)

// Dispatch is the panel.
type Dispatch struct {
	stage  *stage.Stage
	router router
	board  board
	chart  chart
	hidden bool // the desk
}

// New returns a dispatcher's panel.
func New(s *stage.Stage) *Dispatch { return &Dispatch{stage: s, router: router{stage: s, from: none}} }

// LookAtSignals moves the camera to where the work is: the signals on manual,
// or the whole map if there are none.
func (d *Dispatch) LookAtSignals() {
	const margin = 220 // metres: about a platform's length
	var places []space.Point
	for _, s := range manualSignals(d.stage.World) {
		places = append(places, space.Point(d.stage.World.Layout().Net.Pose(s.Position).Point))
	}
	if len(places) == 0 {
		d.stage.LookAtAll()
		return
	}
	all := space.Around(places[0], places[1:]...)
	sw, ne := all.Min, all.Max
	d.stage.LookAtArea(track.Point{X: sw.X - margin, Y: sw.Y - margin/3}, track.Point{X: ne.X + margin, Y: ne.Y + margin/3})
}

// Keys returns the dispatcher's bindings.
func (*Dispatch) Keys() []ui.Binding {
	return []ui.Binding{cancelRoute, manual, hud.Hold, toSignals, showDesk}
}

// Update answers the player, and lays out the cards.
func (d *Dispatch) Update(f *ui.Frame) {
	s := d.stage
	s.Show.Dispatch = true
	if l := s.World.Layout(); d.router.layout != l {
		d.router, d.board, d.chart = router{s, l, none}, board{}, chart{}
	}
	d.board.refresh(f, s)
	d.hidden = d.hidden != f.Pressed(showDesk)
	if !d.hidden {
		d.desk(f)
	} else if f.Pressed(toSignals) {
		d.LookAtSignals()
	}
	d.router.point(f)
	if d.router.from == none {
		s.Show.Offered = d.board.needed
		return
	}
	d.router.bar(f)
	if f.Pressed(ui.Back) {
		d.router.from = none
	}
}

func (d *Dispatch) desk(f *ui.Frame) {
	const height = 186
	s := d.stage
	desk := ui.CutBottom(&s.Free, height)
	ui.CutBottom(&s.Free, theme.Gap)
	corner := d.board.show(f, ui.CutLeft(&desk, min(max(0.55*desk.W, boardWidth), 1000)), s)
	if f.Button(corner, ui.Button{Icon: iconSignal, Key: toSignals}) {
		d.LookAtSignals()
	}
	ui.CutLeft(&desk, theme.Gap)
	d.chart.show(f, desk, s, d.board.trains)
}

// iconSignal is a lamp on a post.
func iconSignal(p ui.Pen) {
	p.Ring(0, -0.35, 0.55)
	p.Disc(0, -0.35, 0.2)
	p.Stroke(0, 0.2, 0, 0.85)
	p.Stroke(-0.4, 0.85, 0.4, 0.85)
}

// DrawMap marks closed platforms, and those to which the chosen signal leads.
func (d *Dispatch) DrawMap(c *canvas.Canvas) { d.router.drawMap(c) }
