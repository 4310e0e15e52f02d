// Package dispatch is the dispatcher's controls: routes set from signal to
// signal, a departure board, and a time–distance diagram.
//
// A route is track reserved from a signal to a destination, which is another
// signal or a platform. A signal on manual stays red until it is given one. The
// bar holds the orders for the chosen signal. The desk is the two cards along
// the bottom: the board, with a row for each train, and the chart. The cursor
// stands for the mouse, for a player with only keys or a gamepad. A finger cannot
// hover, so it marks a destination first, which shows the route, and then confirms it.
package dispatch

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/track"
)

var (
	cancelRoute = ui.Bind("key.cancel-route", ebiten.KeyC, ebiten.KeyDelete).Pad(ebiten.StandardGamepadButtonFrontTopLeft)
	manual      = ui.Bind("key.manual", ebiten.KeyV).Pad(ebiten.StandardGamepadButtonFrontTopRight)
	nextSignal  = ui.Bind("key.next-signal", ebiten.KeyN).Pad(ebiten.StandardGamepadButtonLeftTop)
	chooseArea  = ui.Bind("key.area", ebiten.KeyL).Pad(ebiten.StandardGamepadButtonLeftBottom)
	toSignals   = ui.Bind("key.signals", ebiten.KeyR)
	showDesk    = ui.Bind("key.diagram", ebiten.KeyG)

	// In a menu Space chooses too, but here it pauses.
	choose = ui.Bind("key.choose", ebiten.KeyEnter, ebiten.KeyNumpadEnter).Pad(ebiten.StandardGamepadButtonRightBottom)
)

// Dispatch is the dispatcher's controls.
type Dispatch struct {
	stage  *stage.Stage
	router router
	cursor cursor
	areas  areas
	board  board
	chart  chart
	desk   desk

	// As they were in the last frame:
	chosen int // a signal
	screen ui.Rect
}

// New returns a dispatcher's controls.
func New(s *stage.Stage) *Dispatch { return &Dispatch{stage: s} }

// LookAtSignals moves the cameras to where the work is: the signals on manual,
// or else the schematic's area.
func (d *Dispatch) LookAtSignals() {
	s := d.stage
	var places []track.Position
	for _, signal := range manualSignals(s.World) {
		places = append(places, signal.Position)
	}
	if area := s.Schematic.Area(); places == nil && area.Layout == s.World.Layout() {
		lookAtArea(s, area)
	} else {
		lookAtPlaces(s, places)
	}
	s.Schematic.LookAtWork()
}

// Keys returns the dispatcher's bindings.
func (*Dispatch) Keys() []ui.Binding {
	return []ui.Binding{ui.Steps, choose, nextSignal, cancelRoute, manual, hud.Hold, chooseArea, toSignals, showDesk}
}

// Update answers the player, and lays out the cards.
func (d *Dispatch) Update(f *ui.Frame) {
	s := d.stage
	s.Show.Dispatch = true
	if l := s.World.Layout(); d.router.layout != l {
		d.router, d.areas, d.board, d.chart = router{stage: s, layout: l, from: none}, areas{stage: s}, board{}, chart{}
	}
	d.board.refresh(f, s)
	if !s.OnSchematic() || d.cursor.scene != s.Schematic.Scene || f.Map().Pressed || f.OnTouch() {
		d.cursor = cursor{}
	}
	if d.cursor.shown() {
		d.cursor.show(f, &s.Schematic)
	}
	if f.Pressed(showDesk) {
		d.desk.toggle(f, boardDesk)
	}
	if f.Pressed(toSignals) {
		d.LookAtSignals()
	}
	if !f.Compact() && d.desk.on(f) != noDesk {
		d.wideDesk(f)
	}
	if d.areas.isOpen() {
		d.idleBar(f)
		d.areas.show(f)
		return
	}
	d.answer(f)
	if d.router.from != none {
		d.keepChosenInSight(f)
		d.router.offer()
		d.router.bar(f)
		return
	}
	d.chosen, s.Show.Offered = none, d.board.needed
	d.idleBar(f)
	if f.Compact() && d.desk.on(f) != noDesk && s.Selected == "" { // A train's card takes its place.
		d.compactDesk(f)
	}
}

// answer takes the orders that are given on the map or by keys.
func (d *Dispatch) answer(f *ui.Frame) {
	s := d.stage
	if s.OnSchematic() && f.Pressed(hud.NextTrain) {
		d.board.selectNext(s)
	}
	d.point(f)
	switch {
	case f.Pressed(nextSignal):
		d.attendToNext(f)
	case s.Incident.HasKeys:
	case d.router.from == none:
		d.steer(f)
	default:
		d.router.steer(f)
	}
}

// keepChosenInSight moves a newly chosen signal from under a small screen's cards.
func (d *Dispatch) keepChosenInSight(f *ui.Frame) {
	if from := d.router.from; (from != d.chosen || f.Screen != d.screen) && f.ForFingers() {
		d.router.reveal(sim.Destination{Signal: d.router.layout.Signals[from].ID})
	}
	d.chosen, d.screen = d.router.from, f.Screen
}

// point answers the mouse, or a finger.
func (d *Dispatch) point(f *ui.Frame) {
	s := d.stage
	if hit := s.Pointed(f); hit.Kind == topdown.OnStationName && s.OnSchematic() {
		s.Show.Hover = hit
		if f.Map().Clicked {
			d.work(f, hit)
		}
		return
	}
	d.router.point(f)
}

// steer answers the keys and the gamepad while no signal is chosen.
func (d *Dispatch) steer(f *ui.Frame) {
	s, c := d.stage, &d.cursor
	if !s.OnSchematic() {
		return
	}
	switch way, moved := f.Step(); {
	case moved || !c.shown() && f.Pressed(choose):
		s.Unfollow()
		c.step(&s.Schematic, way)
	case f.Pressed(choose):
		d.work(f, c.Hit)
	case c.Kind != topdown.OnSignal:
	case f.Pressed(cancelRoute):
		d.router.cancel(f, c.Signal)
	case f.Pressed(manual):
		s.Do(f, d.router.changeMode(c.Signal))
	}
}

// work does what the choosing key does on a target.
func (d *Dispatch) work(f *ui.Frame, hit topdown.Hit) {
	switch hit.Kind {
	case topdown.OnSignal:
		d.router.choose(hit.Signal)
		d.router.markFirstFree()
	case topdown.OnSwitch:
		d.router.throw(f, hit.Way)
	case topdown.OnStationName:
		d.router.from = none
		d.areas.goTo(f, signalbox.AroundStation(d.router.layout, hit.Station))
	}
}

// attendToNext gives the keys to any incident's card, and then to the signals that need a route.
func (d *Dispatch) attendToNext(f *ui.Frame) {
	incident := &d.stage.Incident
	incident.HasKeys = incident.Shown && !incident.HasKeys && d.router.from == none && !f.OnTouch()
	if !incident.HasKeys {
		d.chooseNext(f)
	}
}

// chooseNext chooses each signal at which a route is needed, in turn. It starts
// with one from which a route can be set.
func (d *Dispatch) chooseNext(f *ui.Frame) {
	s, needed := d.stage, d.board.needed
	switch i := slices.Index(needed, d.router.from); {
	case len(needed) == 0:
		return
	case i < 0 && len(d.board.settable) > 0:
		d.router.choose(d.board.settable[0])
	default:
		d.router.choose(needed[(i+1)%len(needed)])
	}
	d.router.markFirstFree()
	at := d.router.layout.Signals[d.router.from].Position
	switch point := d.router.layout.Net.Pose(at).Point; {
	case s.OnSchematic():
		s.Unfollow()
		if !f.OnTouch() {
			d.cursor.placeAtSignal(&s.Schematic, d.router.from)
		}
	case !s.Riding() && !s.Free.Contains(s.Camera.ToScreen(point)):
		s.Look(point)
	}
}

// DrawMap marks closed platforms, and those to which the chosen signal leads.
func (d *Dispatch) DrawMap(c *canvas.Canvas) { drawPlatformMarks(c, d.stage) }
