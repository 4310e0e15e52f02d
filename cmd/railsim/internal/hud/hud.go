package hud

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

var (
	wholeMap = ui.Bind("key.whole-map", ebiten.KeyHome).Pad(ebiten.StandardGamepadButtonLeftStick)
	follow   = ui.Bind("key.follow", ebiten.KeyF)
	// NextTrain selects each train in turn.
	NextTrain = ui.Bind("key.next-train", ebiten.KeyTab).Pad(ebiten.StandardGamepadButtonRightLeft)
	overlay   = ui.Bind("key.overlay", ebiten.KeyO)
)

// ViewKeys are the bindings that change what is seen.
var ViewKeys = []ui.Binding{SwapView, nextCamera, toMap, instruments, wholeMap, follow, NextTrain, overlay}

// HUD is the right side of the screen, and the news.
type HUD struct {
	stage    *stage.Stage
	Watch    bool  // the player may give no orders
	Overlay  bool  // the geometry is shown
	told     int64 // the last event reported
	incident incident
	listener listener
}

// New returns a HUD that will report what happens from now on.
func New(s *stage.Stage) *HUD {
	h := &HUD{stage: s}
	h.SkipPast()
	return h
}

// SkipPast leaves what has happened so far unreported.
func (h *HUD) SkipPast() {
	if past := h.stage.World.Events(0); len(past) > 0 {
		h.told = past[len(past)-1].Seq
	}
}

// Pick lets a click on the map select a train.
func (h *HUD) Pick(f *ui.Frame) {
	s := h.stage
	hit := s.Pointed(f)
	if hit.Kind == topdown.OnTrain {
		s.Show.Hover = hit
	}
	// On a ride, a click beside the trains must not end it.
	clears := !s.Riding() && hit.Kind != topdown.OnSignal && hit.Kind != topdown.OnSwitch
	if f.Map().Clicked && (hit.Kind == topdown.OnTrain || clears) {
		s.Selected = hit.Train
	}
}

// ShowCards shows the selected train and the minimap. A compact screen has no
// room for a minimap.
func (h *HUD) ShowCards(f *ui.Frame) {
	s := h.stage
	t, selected := s.Train()
	driving := selected && t.Driven()
	s.Instruments(f, func() {
		switch {
		case selected && !driving && f.Compact():
			s.BottomStack(f, func(column *ui.Rect) { h.card(f, column, t) })
		case selected && !driving:
			h.trainCorner(f, t)
		case !f.Compact():
			h.mapCorner(f, driving)
		}
	})
}

// Update reports incidents, and answers the keys that change the view.
func (h *HUD) Update(f *ui.Frame) {
	s := h.stage
	t, selected := s.Train()
	driving := selected && t.Driven()
	h.incident.find(s)
	s.Incident.Shown = h.incident.trains != nil && s.Show.Dispatch
	s.Incident.HasKeys = s.Incident.HasKeys && s.Incident.Shown && !f.Pressed(ui.Back)
	if s.Incident.HasKeys {
		f.Menu("incident", func() { h.incident.show(f, s, h.Watch) })
	} else {
		h.incident.show(f, s, h.Watch)
	}
	if f.Pressed(follow) && selected {
		s.Follow(t.ID())
	}
	if f.Pressed(wholeMap) {
		if s.OnSchematic() {
			s.Schematic.LookAtAll()
		} else if !s.Riding() || !driving {
			s.LookAtAll()
		}
		s.EndRide()
	}
	if !driving && f.Pressed(NextTrain) {
		h.followNext()
	}
	viewKeys(f, s)
	h.Overlay = h.Overlay != f.Pressed(overlay)
	s.Show.Overlay = s.Show.Overlay || h.Overlay
	h.report(f)
	s.Sound.Listen(h.listener.hear(f, s))
}

// trainCorner shows the card of the selected train.
func (h *HUD) trainCorner(f *ui.Frame, t sim.Train) {
	side := f.Screen.Inset(theme.Pad)
	f.Stack(ui.Place(side, ui.Top, side.W, h.stage.Free.Bottom()-side.Y), ui.TopRight, stage.SideWidth, func(column *ui.Rect) { h.card(f, column, t) })
	// Under the card the minimap would hide the middle of the map, so it takes
	// the other corner, if the role has left that free.
	h.minimap(f, ui.Place(side, ui.BottomRight, minimapWidth, minimapHeight))
}

// mapCorner shows the minimap and, for a driver, the buttons that change the view.
func (h *HUD) mapCorner(f *ui.Frame, driving bool) {
	s, side := h.stage, f.Screen.Inset(theme.Pad)
	width := float64(minimapWidth)
	if s.Riding() {
		width = stage.SideWidth - 2*theme.Pad // as the buttons have on a train's card
	}
	side = ui.CutRight(&side, width)
	if h.minimap(f, ui.Place(side, ui.Top, side.W, minimapHeight)) {
		ui.CutTop(&side, minimapHeight+theme.Gap)
	}
	if s.OnSchematic() && !s.Show.Dispatch { // A dispatcher has this button on the bar.
		back := ui.CutTop(&side, f.Target(ui.ButtonHeight))
		f.Cover(back)
		if f.Button(back, SwapButton(f, s)) {
			Swap(s)
		}
		return
	}
	if !driving {
		return
	}
	row := ui.CutTop(&side, f.Target(32))
	f.Cover(row)
	viewButtons(f, s, row)
	if !s.Following() {
		ui.CutTop(&side, theme.Gap)
		back := ui.CutTop(&side, f.Target(ui.ButtonHeight))
		f.Cover(back)
		if f.Button(back, ui.Button{Label: f.T("key.follow"), Icon: ui.IconSight, Key: follow, On: true}) {
			s.Follow(s.Selected)
		}
	}
}

const minimapWidth, minimapHeight = 210, 132

// minimap appears when there is much of the map that cannot be seen, unless a card has its place.
func (h *HUD) minimap(f *ui.Frame, r ui.Rect) (shown bool) {
	s := h.stage
	if slices.ContainsFunc(f.Covered(), r.Overlaps) {
		return false
	}
	if s.Riding() {
		inset(f, s, r)
		return true
	}
	if s.OnSchematic() {
		return overview(f, s, r)
	}
	if s.SeesAll() {
		return false
	}
	f.Cover(r)
	f.Paint(func(c *canvas.Canvas) { s.Scene.DrawMinimap(c, r, s.Camera, s.World) })
	if f.Holding(r) && f.Hovering(r) {
		s.Look(topdown.Overview(s.World.Layout(), r).ToWorld(f.Pointer()))
	}
	return true
}

func (h *HUD) followNext() {
	s := h.stage
	trains, from := s.World.Trains(), 0
	for i, t := range trains {
		if t.ID() == s.Selected {
			from = i + 1
		}
	}
	for i := range trains {
		if t := trains[(from+i)%len(trains)]; t.OnMap() {
			s.Follow(t.ID())
			s.CloseIn()
			return
		}
	}
}

// report tells of incidents, and ends fast-forward so that they can be seen.
func (h *HUD) report(f *ui.Frame) {
	s := h.stage
	for _, e := range s.World.Events(h.told) {
		h.told = e.Seq
		switch e.Kind {
		case sim.Arrived:
			if e.Train == s.Selected && s.Following() && s.Pace.Speed() == 1 {
				s.Sound.Play(sound.Chime)
			}
		case sim.Collision, sim.BufferHit, sim.Overturned: // These and the next have the incident's card.
			if cam := s.RideCamera(); s.Riding() && cam.Kind() == camera.Cab && (e.Train == s.Selected || e.Other == s.Selected) {
				cam.Use(camera.Orbit) // to see what has happened
			}
			s.Sound.Play(sound.Crash)
			s.Pace.RealTime()
		case sim.Deadlock, sim.Stalled:
			s.Sound.Play(sound.Bad)
			s.Pace.RealTime()
		case sim.ProtectionBraked, sim.PassedAtDanger:
			s.Say(ui.Bad, s.Words(f).Event(e))
			s.Pace.RealTime()
		}
	}
}
