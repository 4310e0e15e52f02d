package hud

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// The bindings that control time.
var (
	Pause  = ui.Bind("key.pause", ebiten.KeySpace).Pad(ebiten.StandardGamepadButtonCenterLeft)
	Faster = ui.Bind("key.faster", ebiten.KeyBracketRight).Pad(ebiten.StandardGamepadButtonLeftRight)
	Slower = ui.Bind("key.slower", ebiten.KeyBracketLeft).Pad(ebiten.StandardGamepadButtonLeftLeft)
	Step   = ui.Bind("key.step", ebiten.KeyPeriod)
)

// Clock shows the time and its controls, beside the button that opens the menu.
// For a finger it also has the one that offers the views. It reports which of
// those was worked.
func Clock(f *ui.Frame, s *stage.Stage) (menu, views bool) {
	button, rim, gap := f.Target(34), theme.Gap, 4.0
	if f.ForFingers() {
		rim, gap = 4, 3
	}
	r := s.SideCard(f, button+2*rim).Inset(rim)
	menu = f.Button(ui.CutLeft(&r, button), ui.Button{Icon: ui.IconMenu, Tip: f.T("key.menu") + " " + f.Cap(ui.Back)})
	if f.ForFingers() {
		ui.CutLeft(&r, gap)
		views = f.Button(ui.CutLeft(&r, button), ui.Button{Icon: iconEye, Tip: f.T("keys.view")})
	}

	pace, buttons := &s.Pace, ui.Columns(ui.CutRight(&r, 3*button+2*gap), 3, gap)
	if f.Button(buttons[0], ui.Button{Icon: ui.IconSlower, Key: Slower, Disabled: pace.Speed() == 1}) {
		pace.Shift(-1)
	}
	pause := ui.Button{Icon: ui.IconPause, Key: Pause}
	if pace.Paused {
		pause.Icon, pause.On = ui.IconPlay, true
	}
	if f.Button(buttons[1], pause) {
		pace.Paused = !pace.Paused
	}
	if f.Button(buttons[2], ui.Button{Icon: ui.IconFaster, Key: Faster, On: pace.Speed() > 1}) {
		pace.Shift(1)
		pace.Paused = false
	}

	speed := ""
	switch {
	case pace.Paused:
	case pace.Achieved()*10 < pace.Speed()*9:
		speed = fmt.Sprintf("%d× / %d×", pace.Achieved(), pace.Speed())
	case pace.Speed() > 1:
		speed = fmt.Sprintf("%d×", pace.Speed())
	}
	if speed != "" {
		if ui.Small.Width(speed) > r.W {
			speed = fmt.Sprintf("%d×", pace.Achieved())
		}
		f.Text(ui.CutBottom(&r, 12), speed, ui.Small.In(theme.Accent).Centred())
	}
	f.Text(r, lang.Clock(s.Now()), ui.Heading.Centred().Fitting("00:00:00", r.W-2))
	return menu, views
}

// ShowPause says, while the game is paused, how to go on.
func ShowPause(f *ui.Frame, s *stage.Stage) {
	if !s.Pace.Paused {
		return
	}
	if _, worked := s.BannerButton(f, ui.Button{Label: f.T("menu.go-on", "Pause", f.Cap(Pause)), On: true}); worked {
		s.Pace.Paused = false
	}
}

// Progress shows how much of a replay has been played.
func Progress(f *ui.Frame, s *stage.Stage, length sim.Tick) {
	played := float64(s.World.Now()-s.World.Begins()) / float64(max(length-s.World.Begins(), 1))
	if side := s.Side(f); f.Shape() == ui.Flat { // It has only the gap under the clock.
		f.Bar(ui.Rect{X: side.X, Y: side.Y - 6, W: side.W, H: 4}, played, theme.Info)
		return
	}
	r := s.SideCard(f, 36).Inset(12)
	f.Text(ui.CutLeft(&r, 76), f.T("games.replay"), ui.Strong.In(theme.Info))
	f.Bar(ui.Place(r, ui.Middle, r.W, 5), played, theme.Info)
}
