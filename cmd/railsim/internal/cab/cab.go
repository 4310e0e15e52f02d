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
	"railsim/track"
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

const deskHeight = 172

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

	want := t.Controls()
	foot := s.Free
	want.Notch = lever(f, ui.Place(ui.CutLeft(&foot, leverWidth), ui.Bottom, leverWidth, leverHeight), notchFromKeys(f, want.Notch))
	ui.CutLeft(&foot, theme.Gap)
	card := ui.Place(ui.CutBottom(&foot, deskHeight), ui.TopLeft, min(foot.W, 1500), deskHeight)
	ui.CutBottom(&s.Free, deskHeight+theme.Gap)
	f.Card(card)

	desk := card.Inset(12)
	dial(f, ui.CutLeft(&desk, 152), t.Speed(), t.Limit(), t.Stock().MaxSpeed)
	ui.CutLeft(&desk, theme.Pad)
	c.straps(f, ui.CutRight(&desk, 76), t)
	ui.CutRight(&desk, 12)
	r.showStop(f, ui.CutRight(&desk, 256), s)
	ui.CutRight(&desk, 20)
	handBack := c.switches(f, ui.CutBottom(&desk, 28), t, &want)
	ui.CutBottom(&desk, 4)
	c.strip.show(f, desk, r)
	c.alert(f, card, r)

	if f.Live() && want != t.Controls() && s.World.Can(sim.Drive{Train: t.ID(), Controls: t.Controls()}) == nil {
		s.Do(f, sim.Drive{Train: t.ID(), Controls: want})
	}
	if now := t.Controls(); now.Notch != c.controls.Notch {
		s.Sound.Play(sound.Notch)
	}
	c.controls = t.Controls()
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

// switches is the row of buttons. It reports whether to hand the train back.
func (c *Cab) switches(f *ui.Frame, r ui.Rect, t sim.Train, want *train.Controls) (handBack bool) {
	place := func(label string) ui.Rect {
		defer ui.CutLeft(&r, 6)
		return ui.CutLeft(&r, ui.Body.Width(label)+20)
	}
	button := func(id string, key ui.Binding, on bool) (ui.Rect, bool) {
		label := f.T(id) + " " + f.Cap(key)
		at := place(label)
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
		f.Text(r, f.T("cab.unprotected"), ui.Small.In(theme.Bad).Right())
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
	f.Outline(desk, theme.Radius, 3, theme.Fade(colour, 0.4+ui.Swing(f.Time*1.5)))
	if f.Time >= c.nextBeep && f.Live() && !s.Pace.Paused {
		s.Sound.Play(sound.Warning)
		c.nextBeep = f.Time + 0.7
	}
}

// DrawMap shows on the track the mark, and where the train would stop.
func (c *Cab) DrawMap(cv *canvas.Canvas) {
	s, r := c.stage, c.last
	if r.line == nil {
		return
	}
	// onTrack returns where the head will be when the train has run so far.
	onTrack := func(metres float64) (at, across ui.Pt, ok bool) {
		ahead, length := track.DistOf(metres), r.train.Stock().Length()
		reversed := r.train.Controls().Reverse
		if reversed { // The tail leads.
			ahead -= length
		}
		place, ok := r.line.Position(ahead)
		if !ok || ahead < -length {
			return at, across, false
		}
		if reversed {
			place = place.Reverse()
		}
		pose := s.World.Layout().Net.Pose(place)
		return s.Camera.ToScreen(pose.Point), canvas.XY(pose.Dir.Y, pose.Dir.X).Scale(max(9, 2.4*s.Camera.Zoom)), true
	}
	if at, across, ok := onTrack(r.mark); ok && r.hasMark {
		sign := at.Sub(across.Scale(1 + 20/across.Len()))
		cv.Line(at.Add(across), sign, 2, theme.Panel)
		markSign(cv, sign)
	}
	if at, across, ok := onTrack(r.halt); ok && r.halts {
		cv.Line(at.Sub(across), at.Add(across), 7, theme.Panel)
		cv.Line(at.Sub(across), at.Add(across), 3.5, r.haltColour())
	}
}
