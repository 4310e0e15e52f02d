// Package cab is the driver's panel: the handle, the dial, a strip that shows
// the line ahead, and the next stop.
//
// A notch is one position of the handle. The reverser chooses the direction: to
// set back is to run in reverse, and to draw up is to creep forward. The mark
// is where the head of the train should stand at a platform. The desk is the
// row of instruments, and a strap is what a standing passenger holds.
package cab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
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

const deskHeight, stripHeight, switchWidth = 164, 112, 148

// Cab drives the stage's selected train.
type Cab struct {
	stage            *stage.Stage
	last             reading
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
	var desk ui.Rect
	s.Instruments(f, func() { desk, handBack = c.desk(f, r, &want) })
	if s.Bare() {
		desk = ui.Place(s.Free, ui.Bottom, 0, gaugeHeight)
		r.showGauge(f, ui.Place(desk, ui.Middle, gaugeWidth, gaugeHeight))
		r.showStandingNote(f, s, desk)
	}
	c.alert(f, desk, r)

	if f.Live() && want != t.Controls() && s.World.Can(sim.Drive{Train: t.ID(), Controls: t.Controls()}) == nil {
		s.Do(f, sim.Drive{Train: t.ID(), Controls: want})
	}
	if now := t.Controls(); now.Notch != c.controls.Notch {
		s.Sound.Play(sound.Notch)
		c.notchMoved = f.Time
	}
	c.controls = t.Controls()
	if s.Bare() {
		showNotch(f, ui.Place(s.Free, ui.BottomLeft, 56, gaugeHeight), c.controls.Notch, f.Time-c.notchMoved)
	}
	if handBack {
		s.Do(f, sim.HandBack{Train: t.ID()})
	}
}

// desk lays out the handle and the instruments, and sets what the player wants of
// the controls. It is low in the middle, where the line ahead is. It returns that card.
func (c *Cab) desk(f *ui.Frame, r reading, want *train.Controls) (middle ui.Rect, handBack bool) {
	const dialWidth, stopWidth, strapsWidth, widest = 172, 256, 68, 1700
	s, t := c.stage, r.train
	foot := ui.Place(s.Free, ui.Bottom, min(s.Free.W, widest), s.Free.H)
	ui.CutBottom(&s.Free, deskHeight+theme.Gap)
	want.Notch = lever(f, ui.Place(ui.CutLeft(&foot, leverWidth), ui.Bottom, leverWidth, leverHeight), notchFromKeys(f, want.Notch))
	ui.CutLeft(&foot, theme.Gap)
	row := ui.CutBottom(&foot, deskHeight)

	above := foot
	ui.CutBottom(&above, theme.Gap)
	r.showWorking(f, above)

	left := ui.CutLeft(&row, dialWidth)
	f.Card(left)
	dial(f, left.Inset(12), t.Speed(), t.Limit(), t.Stock().MaxSpeed)

	right := ui.CutRight(&row, stopWidth+strapsWidth+3*theme.Gap)
	f.Card(right)
	right = right.Inset(theme.Gap)
	c.straps(f, ui.CutRight(&right, strapsWidth), t)
	r.showStop(f, ui.CutLeft(&right, stopWidth), s)

	middle = ui.Place(row, ui.Bottom, row.W-2*theme.Gap, stripHeight)
	f.Card(middle)
	c.strip.show(f, middle.Inset(theme.Gap), r)
	return middle, c.switches(f, ui.CutRight(&foot, switchWidth), t, want)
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

// switches stacks the buttons at the bottom of r. It reports whether to hand the train back.
func (c *Cab) switches(f *ui.Frame, r ui.Rect, t sim.Train, want *train.Controls) (handBack bool) {
	button := func(id string, key ui.Binding, on bool) (ui.Rect, bool) {
		label := f.T(id) + " " + f.Cap(key)
		ui.CutBottom(&r, 6)
		at := ui.CutBottom(&r, 30)
		f.Cover(at)
		return at, f.Button(at, ui.Button{Label: label, Key: key, On: on})
	}
	if _, worked := button("cab.emergency", emergency, want.Notch == train.Emergency); worked {
		want.Notch = train.Emergency
	}
	at, _ := button("cab.horn", horn, want.Horn)
	want.Horn = f.Held(horn) || f.Holding(at)
	if _, worked := button("cab.reverse", reverser, want.Reverse); worked {
		want.Reverse = !want.Reverse
	}
	if c.stage.World.Can(sim.HandBack{Train: t.ID()}) == nil || c.stage.World.Layout().Plan.Scenario == nil {
		_, handBack = button("cab.hand-back", hud.TakeOver, false)
	}
	if !c.stage.World.Protected() {
		ui.CutBottom(&r, 6)
		at := ui.CutBottom(&r, 22)
		f.Rect(at, 11, theme.Panel)
		f.Text(at, f.T("cab.unprotected"), ui.Small.In(theme.Bad).Centred())
	}
	return handBack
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
func (c *Cab) alert(f *ui.Frame, desk ui.Rect, r reading) {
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
	text := f.T("cab."+protection.String(), "Brake", f.Cap(brake))
	tab := ui.Around(canvas.XY(desk.Centre().X, desk.Y-24), ui.Strong.Width(text)+32, 32)
	f.Rect(tab, 16, colour)
	f.Text(tab, text, ui.Strong.In(theme.Panel).Centred())
	if !s.Bare() {
		f.Outline(desk, theme.Radius, 3, theme.Fade(colour, 0.4+ui.Swing(f.Time*1.5)))
	}
	if f.Time >= c.nextBeep && f.Live() && !s.Pace.Paused {
		s.Sound.Play(sound.Warning)
		c.nextBeep = f.Time + 0.7
	}
}
