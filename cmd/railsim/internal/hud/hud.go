package hud

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/train"
)

var (
	wholeMap  = ui.Bind("key.whole-map", ebiten.KeyHome).Pad(ebiten.StandardGamepadButtonLeftStick)
	follow    = ui.Bind("key.follow", ebiten.KeyF).Pad(ebiten.StandardGamepadButtonRightStick)
	nextTrain = ui.Bind("key.next-train", ebiten.KeyTab).Pad(ebiten.StandardGamepadButtonRightLeft)
	overlay   = ui.Bind("key.overlay", ebiten.KeyO)
)

// ViewKeys are the bindings that change what is seen.
var ViewKeys = []ui.Binding{wholeMap, follow, nextTrain, overlay}

// HUD is the right side of the screen, and the news.
type HUD struct {
	stage   *stage.Stage
	Watch   bool  // the player may give no orders
	Overlay bool  // the geometry is shown
	told    int64 // the last event reported
}

// New returns a HUD that will report what happens from now on.
func New(s *stage.Stage) *HUD {
	h := &HUD{stage: s}
	if past := s.World.Events(0); len(past) > 0 {
		h.told = past[len(past)-1].Seq
	}
	return h
}

// Pick lets a click on the map select a train.
func (h *HUD) Pick(f *ui.Frame) {
	s := h.stage
	hit := s.Pointed(f)
	if hit.Kind == topdown.OnTrain {
		s.Show.Hover = hit
	}
	if f.Map().Clicked && hit.Kind != topdown.OnSignal && hit.Kind != topdown.OnSwitch {
		s.Selected = hit.Train
	}
}

// Update shows the selected train and the minimap, and reports incidents.
func (h *HUD) Update(f *ui.Frame) {
	s := h.stage
	side := f.Screen.Inset(theme.Pad)
	t, selected := s.Train()
	driving := selected && t.Driven()
	if selected && !driving {
		card := f.Stack(side, ui.TopRight, stage.SideWidth, func(column *ui.Rect) { h.card(f, column, t) })
		ui.CutTop(&side, card.H+theme.Gap)
	}
	h.minimap(f, &side)
	if driving && !s.Following() {
		back := ui.Place(side, ui.TopRight, minimapWidth, ui.ButtonHeight)
		if f.Cover(back); f.Button(back, ui.Button{Label: f.T("key.follow"), Icon: ui.IconSight, Key: follow, On: true}) {
			s.Follow(t.ID())
		}
	}

	if f.Pressed(wholeMap) {
		s.LookAtAll()
	}
	if !driving && f.Pressed(nextTrain) {
		h.followNext()
	}
	h.Overlay = h.Overlay != f.Pressed(overlay)
	s.Show.Overlay = s.Show.Overlay || h.Overlay
	h.report(f)
	s.Sound.Listen(h.heard(f))
}

const minimapWidth = 210

// minimap appears when there is much of the map that cannot be seen.
func (h *HUD) minimap(f *ui.Frame, side *ui.Rect) {
	s := h.stage
	if s.SeesAll() {
		return
	}
	r := ui.Place(*side, ui.TopRight, minimapWidth, 132)
	ui.CutTop(side, r.H+theme.Gap)
	f.Cover(r)
	f.Paint(func(c *canvas.Canvas) { s.Scene.DrawMinimap(c, r, s.Camera, s.World) })
	if f.Holding(r) && f.Hovering(r) {
		s.Look(topdown.Overview(s.World.Layout(), r).ToWorld(f.Pointer()))
	}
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
		switch h.told = e.Seq; e.Kind {
		case sim.Entered, sim.Departed, sim.Left, sim.Missed:
		case sim.Arrived:
			if e.Train == s.Selected && s.Following() && s.Pace.Speed() == 1 {
				s.Sound.Play(sound.Chime)
			}
		case sim.Collision, sim.BufferHit, sim.Overturned:
			s.Sound.Play(sound.Crash)
			fallthrough
		default:
			s.Say(ui.Bad, s.Incident(f, e))
			s.Pace.RealTime()
		}
	}
}

// heard returns the sound of the selected train, which fades with distance.
func (h *HUD) heard(f *ui.Frame) sound.Cab {
	s := h.stage
	t, ok := s.Train()
	if !ok || !t.OnMap() || s.Pace.Paused || !f.Live() {
		return sound.Cab{}
	}
	cab := sound.Cab{Kind: t.Stock().Kind, Speed: float64(t.Speed()), CarLength: t.Stock().CarLength.Metres(), Near: 1}
	if t.Driven() {
		notch := float64(t.Protection().Override(t.Controls().Notch))
		cab.Power, cab.Brake = max(notch/float64(train.FullPower), 0), min(max(notch/float64(train.FullBrake), 0), 1)
		cab.Horn = t.Controls().Horn
		return cab
	}
	effort := t.Acceleration() / t.Stock().Brake
	cab.Power, cab.Brake = min(max(2*effort, 0), 1), min(max(-effort, 0), 1)
	off := s.Camera.ToScreen(s.World.Layout().Net.Pose(t.Head()).Point).Sub(f.Screen.Centre()).Len()
	cab.Near = min(s.Camera.Zoom/2, 0.7) * max(1-off/f.Screen.W, 0)
	return cab
}
