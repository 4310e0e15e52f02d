// Package cab is the driver's panel: the handle, the dial, a strip that shows
// the line ahead, and the next stop.
//
// A notch is one position of the handle. The reverser chooses the direction: to
// set back is to run in reverse, and to draw up is to creep forward. The mark
// is where the head of the train should stand at a platform. The desk is
// where the instruments stand, and a strap is what a standing passenger holds.
package cab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/train"
)

var (
	power = ui.Bind("key.power", ebiten.KeyArrowUp, ebiten.KeyW).
		Pad(ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonFrontBottomRight)
	brake = ui.Bind("key.brake", ebiten.KeyArrowDown, ebiten.KeyS).
		Pad(ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonFrontBottomLeft)
	coast     = ui.Bind("key.coast", ebiten.KeyN).Pad(ebiten.StandardGamepadButtonRightBottom)
	emergency = ui.Bind("key.emergency", ebiten.KeyE).Pad(ebiten.StandardGamepadButtonRightRight)
	reverser  = ui.Bind("key.reverser", ebiten.KeyR).Pad(ebiten.StandardGamepadButtonFrontTopLeft)
	horn      = ui.Bind("key.horn", ebiten.KeyH).Pad(ebiten.StandardGamepadButtonFrontTopRight)

	// AdviceKey hides and shows the advice.
	AdviceKey = ui.Bind("key.advice", ebiten.KeyG)
)

// HintKeys returns the bindings that a scenario's hints may name.
func HintKeys() map[string]ui.Binding {
	return map[string]ui.Binding{
		"power": power, "brake": brake, "coast": coast, "emergency": emergency,
		"reverse": reverser, "horn": horn, "advice": AdviceKey,
	}
}

// Cab drives the stage's selected train.
type Cab struct {
	stage            *stage.Stage
	last             reading
	lever            lever
	strip            strip
	across, along    strap
	strapsMoved      sim.Tick
	controls         train.Controls
	dwelling, warned bool
	nextBeep         float64
	notchMoved       float64
}

// New returns a cab.
func New(s *stage.Stage) *Cab { return &Cab{stage: s} }

// Keys returns the driver's bindings.
func (*Cab) Keys() []ui.Binding {
	return []ui.Binding{power, brake, coast, emergency, reverser, horn, AdviceKey, hud.TakeOver}
}

// Update shows the cab, and sends the train any change to its controls.
func (c *Cab) Update(f *ui.Frame) {
	s := c.stage
	t, _ := s.Train()
	r := read(s.World, t, c.last)
	c.last, s.Zoom = r, r.zoom()

	want, handBack := t.Controls(), false
	var d desk
	s.Instruments(f, func() {
		d = placeDesk(f, s)
		handBack = c.show(f, &d, r, &want)
	})
	if s.Bare() {
		d = desk{tabs: s.Free}
		sill := ui.CutBottom(&d.tabs, gaugeHeight)
		r.showGauge(f, ui.Place(sill, ui.Middle, min(gaugeWidth, sill.W-2*(notchWidth+theme.Gap)), gaugeHeight))
		r.showStandingNote(f, s, &d)
	}
	c.alert(f, &d, r)
	s.Free.H = min(s.Free.H, d.tabs.Bottom()-theme.Gap-s.Free.Y) // Messages keep off the tabs.

	if f.Live() && want != t.Controls() && s.World.Can(sim.Drive{Train: t.ID(), Controls: t.Controls()}) == nil {
		s.Do(f, sim.Drive{Train: t.ID(), Controls: want})
	}
	if now := t.Controls(); now.Notch != c.controls.Notch {
		s.Sound.Play(sound.Notch)
		c.notchMoved = f.Time
	}
	c.controls = t.Controls()
	if s.Bare() {
		showNotch(f, ui.Place(s.Free, ui.BottomLeft, notchWidth, gaugeHeight), c.controls.Notch, f.Time-c.notchMoved)
	}
	if handBack {
		s.Do(f, sim.HandBack{Train: t.ID()})
	}
}

// notchFromKeys returns where the keys put the handle. Only its own key reaches the
// emergency brake, so that holding the brake key cannot.
func notchFromKeys(f *ui.Frame, n train.Notch) train.Notch {
	if f.Repeated(power) {
		n = min(n+1, train.FullPower)
	}
	if f.Repeated(brake) && n > train.FullBrake {
		n--
	}
	if f.Pressed(coast) {
		n = train.Coast
	}
	return n
}

func (c *Cab) straps(f *ui.Frame, r ui.Rect, t sim.Train) {
	now := c.stage.World.Now()
	dt := (now - c.strapsMoved).Seconds()
	c.strapsMoved = now
	c.across.swing(-t.Lateral(), dt)
	c.along.swing(t.Acceleration(), dt)
	c.across.show(f, ui.CutTop(&r, r.H/2-4), f.T("loss.sway"))
	ui.CutTop(&r, theme.Gap)
	c.along.show(f, r, f.T("loss.jolts"))
}

// alert calls the driver's attention to protection, and to the end of a dwell.
func (c *Cab) alert(f *ui.Frame, d *desk, r reading) {
	s := c.stage
	dwelling := r.status.Kind == sim.Dwelling
	if c.dwelling && !dwelling && f.Live() {
		s.Sound.Play(sound.Chime)
		s.Pace.RealTime()
	}
	c.dwelling = dwelling

	protection := r.train.Protection()
	if protection != train.Quiet && !c.warned && f.Live() {
		s.Pace.RealTime()
	}
	c.warned = protection != train.Quiet
	if !c.warned {
		return
	}
	colour := theme.Bad
	if protection == train.Warning {
		colour = theme.Accent
	}
	d.tab(f, f.T("cab."+protection.String(), "Brake", f.Cap(brake)), ui.Strong.In(theme.Panel), colour)
	if !s.Bare() {
		f.Outline(d.strip, theme.Radius, 3, theme.Fade(colour, 0.4+ui.Swing(f.Time*1.5)))
	}
	if f.Time >= c.nextBeep && f.Live() && !s.Pace.Paused {
		s.Sound.Play(sound.Warning)
		c.nextBeep = f.Time + 0.7
	}
}
