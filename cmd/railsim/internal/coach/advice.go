package coach

import (
	"fmt"

	"railsim/cmd/railsim/internal/advice"
	"railsim/cmd/railsim/internal/cab"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/train"
)

// adviser shows a driver the advice, unless the player has hidden it.
type adviser struct {
	hidden  bool
	display advice.Display
}

const adviceWidth = 400

// label returns the id of the message that offers to hide the advice, or to show it.
func (a *adviser) label() string {
	if a.hidden {
		return "coach.show-advice"
	}
	return "coach.hide-advice"
}

// toggle is the button that hides the advice and shows it again. A finger has
// that in the menu of views.
func (a *adviser) toggle(f *ui.Frame, side *ui.Rect) {
	if f.ForFingers() {
		a.hidden = a.hidden != f.Pressed(cab.AdviceKey)
		return
	}
	label := f.T(a.label()) + " " + f.Cap(cab.AdviceKey)
	button := ui.Place(ui.CutTop(side, 28+theme.Gap), ui.TopLeft, ui.Body.Width(label)+20, 28)
	f.Cover(button)
	if f.Button(button, ui.Button{Label: label, Key: cab.AdviceKey}) {
		a.hidden = !a.hidden
	}
}

// show says what to do and why. It is outlined only while there is a key to press.
// If the banner is crowded, it is shown only then.
func (a *adviser) show(f *ui.Frame, s *stage.Stage, t sim.Train, crowded bool) {
	w := s.World
	if a.hidden {
		return
	}
	now := a.display.Update(w, t)
	if now.Action == "" || now.Action == advice.Keep && crowded {
		return
	}
	id, key := instruction(now, t.Controls().Notch)
	colour := theme.TextSoft
	if now.Action != advice.Keep {
		colour = cab.NotchColour(now.Notch)
	}
	station := ""
	if due, ok := t.NextStop(); ok {
		station = f.Lang.Text(w.Layout().Stations[due.Station].Name)
	}
	card := s.Message(f, adviceWidth, func(column *ui.Rect) {
		what := f.T(id, "Key", f.Control(key), "Notch", cab.NotchName(now.Notch))
		f.Row(column, what, ui.Style{Font: theme.Font{Size: 19, Bold: true}, Colour: colour}.Centred())
		why := f.T("because."+string(now.Reason), "Station", station, "Limit", fmt.Sprintf("%.0f", now.Limit))
		f.Row(column, why, ui.Soft.Centred())
	})
	if now.Action != advice.Keep {
		f.Outline(card, theme.Radius, 3, colour)
	}
}

// instruction returns the id of the message that words an action, and the key
// that it names. The same key does different things either side of the middle.
func instruction(a advice.Advice, handle train.Notch) (id string, key ui.Binding) {
	keys := cab.HintKeys()
	switch {
	case a.Action == advice.Reverse:
		return "do.reverse", keys["reverse"]
	case a.Action == advice.Emergency:
		return "do.emergency", keys["emergency"]
	case a.Action == advice.Coast && handle > train.Coast:
		return "do.shut-off", keys["coast"]
	case a.Action == advice.Coast:
		return "do.release", keys["coast"]
	case a.Action == advice.Power && a.Notch > train.Coast:
		return "do.power", keys["power"]
	case a.Action == advice.Power:
		return "do.ease", keys["power"]
	case a.Action == advice.Brake && a.Notch < train.Coast:
		return "do.brake", keys["brake"]
	case a.Action == advice.Brake:
		return "do.less-power", keys["brake"]
	case a.Notch > train.Coast:
		return "do.keep-power", key
	case a.Notch < train.Coast:
		return "do.keep-brake", key
	}
	return "do.keep-coasting", key
}
