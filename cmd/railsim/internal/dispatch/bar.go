package dispatch

import (
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
)

const buttonGap = 6

// cutFromBottom takes the room for a card from what is free.
func cutFromBottom(s *stage.Stage, height float64) ui.Rect {
	card := ui.CutBottom(&s.Free, height)
	ui.CutBottom(&s.Free, theme.Gap)
	return card
}

// barRows draws the bar's card, and returns its rows. Only an upright screen
// has n of them: on any other they are all one.
func barRows(f *ui.Frame, s *stage.Stage, n int) []*ui.Rect {
	distinct, height := 1, f.Target(ui.ButtonHeight)
	if f.Shape() == ui.Upright {
		distinct = n
	}
	card := cutFromBottom(s, float64(distinct)*(height+buttonGap)+buttonGap)
	f.Card(card)
	card = card.Inset(buttonGap)
	rows := make([]*ui.Rect, n)
	for i := range rows {
		if i >= distinct {
			rows[i] = rows[0]
			continue
		}
		rows[i] = new(ui.CutTop(&card, height))
		ui.CutTop(&card, buttonGap)
	}
	return rows
}

func buttonWidth(b ui.Button) float64 { return max(ui.Body.Width(b.Label)+20, ui.LeastTarget) }

// leftButton cuts a button from the left of a row, and reports whether it was worked.
func leftButton(f *ui.Frame, row *ui.Rect, b ui.Button) bool {
	place := ui.CutLeft(row, buttonWidth(b))
	ui.CutLeft(row, buttonGap)
	return f.Button(place, b)
}

func rightButton(f *ui.Frame, row *ui.Rect, b ui.Button) bool {
	place := ui.CutRight(row, buttonWidth(b))
	ui.CutRight(row, buttonGap)
	return f.Button(place, b)
}

// mainButton is rightButton for the last of its row. On an upright screen it fills that.
func mainButton(f *ui.Frame, row *ui.Rect, b ui.Button) bool {
	if f.Shape() == ui.Upright {
		return f.Button(ui.CutRight(row, row.W), b)
	}
	return rightButton(f, row, b)
}

// order returns the button for a message. That ends with its key, or on a compact screen is shorter.
func order(f *ui.Frame, id string, key ui.Binding) ui.Button {
	if f.Compact() {
		return ui.Button{Label: f.T(id + "-short"), Key: key, Tip: f.T(id)}
	}
	if f.Cap(key) == "" {
		return ui.Button{Label: f.T(id), Key: key}
	}
	return ui.Button{Label: f.T(id) + " " + f.Cap(key), Key: key}
}

// idleBar is the bar while no signal is chosen: where to look, and what to do next.
func (d *Dispatch) idleBar(f *ui.Frame) {
	s := d.stage
	rows := barRows(f, s, 2)
	words, buttons := rows[0], rows[1]
	swap := hud.SwapButton(f, s)
	if leftButton(f, buttons, swap) {
		hud.Swap(s)
	}
	if s.OnSchematic() && d.areas.offered() && leftButton(f, buttons, d.areas.button(f)) {
		d.areas.toggle(f)
	}
	if f.ForFingers() {
		d.deskButtons(f, buttons)
		if leftButton(f, words, ui.Button{Icon: iconSignal, Key: toSignals}) {
			d.LookAtSignals()
		}
	}
	hasIncident := s.Incident.Shown && !s.Incident.HasKeys && !f.OnTouch() // A finger works its card directly.
	next := order(f, "dispatch.next", nextSignal)
	if hasIncident {
		next = order(f, "dispatch.incident", nextSignal)
	}
	next.On = len(d.board.needed) > 0
	next.Disabled = !next.On && !hasIncident
	switch {
	case d.board.hasManual || hasIncident:
		if mainButton(f, buttons, next) {
			d.attendToNext(f)
		}
	case s.OnSchematic() && d.areas.mayHandOver():
		if mainButton(f, buttons, order(f, "dispatch.take-area", ui.Binding{})) {
			d.areas.setManual(f, true)
		}
	}
	ui.CutLeft(words, theme.Gap)
	writeFitting(f, *words, d.prompt(f))
}

// writeFitting writes a line, or two smaller ones, or else nothing.
func writeFitting(f *ui.Frame, r ui.Rect, text string) {
	if ui.Soft.Width(text) <= r.W {
		f.Text(r, text, ui.Soft)
		return
	}
	lines := func(column *ui.Rect) { f.Paragraph(column, text, ui.Small) }
	if r.W > ui.LeastTarget && f.Measure(r.W, lines) <= r.H {
		lines(new(ui.Place(r, ui.Middle, r.W, f.Measure(r.W, lines))))
	}
}

// prompt says what the cursor is on and what can be done there, or else how to begin.
func (d *Dispatch) prompt(f *ui.Frame) string {
	switch hit := d.cursor.Hit; {
	case !d.stage.OnSchematic():
		return f.T("dispatch.prompt-mouse")
	case hit.Kind == topdown.OnSignal:
		return d.router.describeSignal(f, hit.Signal) + " · " + f.T("dispatch.prompt-signal", "Choose", f.Cap(choose), "Cancel", f.Cap(cancelRoute))
	case hit.Kind == topdown.OnSwitch:
		return d.router.describeSwitch(f, hit.Way) + " · " + f.T("dispatch.prompt-switch", "Choose", f.Cap(choose))
	case hit.Kind == topdown.OnStationName:
		return f.T("dispatch.prompt-station", "Choose", f.Cap(choose), "Station", f.Lang.Text(d.router.layout.Stations[hit.Station].Name))
	case f.OnPad():
		return f.T("dispatch.prompt-pad", "Stick", f.Cap(ui.Steps))
	}
	return f.T("dispatch.prompt")
}
