package dispatch

import (
	"errors"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

const (
	barHeight = 48
	buttonGap = 6
)

func buttonWidth(b ui.Button) float64 { return max(ui.Body.Width(b.Label)+20, 44) }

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

// keyed returns a button whose label ends with its key.
func keyed(f *ui.Frame, label string, key ui.Binding) ui.Button {
	return ui.Button{Label: label + " " + f.Cap(key), Key: key}
}

// idleBar is the bar while no signal is chosen: where to look, and what to do next.
func (d *Dispatch) idleBar(f *ui.Frame, row ui.Rect) {
	s := d.stage
	if leftButton(f, &row, hud.SwapButton(f, s)) {
		hud.Swap(s)
	}
	if s.OnSchematic() && d.areas.offered() && leftButton(f, &row, keyed(f, d.areas.name(f), chooseArea)) {
		d.areas.open(f)
	}
	next := keyed(f, f.T("dispatch.next"), nextSignal)
	if s.Incident.Shown && !s.Incident.HasKeys {
		next = keyed(f, f.T("dispatch.incident"), nextSignal)
	}
	next.On = len(d.board.needed) > 0
	next.Disabled = !next.On && !s.Incident.Shown
	if (d.board.hasManual || s.Incident.Shown && !s.Incident.HasKeys) && rightButton(f, &row, next) {
		d.attendToNext()
	}
	if s.OnSchematic() && !d.board.hasManual && d.areas.mayHandOver() && rightButton(f, &row, ui.Button{Label: f.T("dispatch.take-area")}) {
		d.areas.setManual(f, true)
	}
	ui.CutLeft(&row, theme.Gap)
	f.Text(row, d.prompt(f), ui.Soft)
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

// bar offers all that can be done with the chosen signal, so that a destination
// that is off the screen, or hard to hit, is still one click away.
func (r *router) bar(f *ui.Frame, row ui.Rect) {
	s, from := r.stage, r.from
	head, aspect := ui.CutLeft(&row, 30).Centre(), s.World.Aspect(from)
	f.Paint(func(c *canvas.Canvas) { topdown.SignalHead(c, head, 20, aspect) })
	title := r.describeSignal(f, from)
	f.Text(ui.CutLeft(&row, min(ui.Strong.Width(title)+2*theme.Gap, row.W/4)), title, ui.Strong)

	closes := f.Button(ui.CutRight(&row, 44), ui.Button{Icon: ui.IconCross, Key: ui.Back})
	ui.CutRight(&row, buttonGap)
	mode := keyed(f, f.T("dispatch.to-manual"), manual)
	if s.World.Manual(from) {
		mode = keyed(f, f.T("dispatch.to-automatic"), manual)
	}
	mode.Disabled = s.World.Can(r.changeMode(from)) != nil
	if rightButton(f, &row, mode) {
		s.Do(f, r.changeMode(from))
	}
	cancel := keyed(f, f.T("dispatch.cancel"), cancelRoute)
	refusal, _ := errors.AsType[*sim.Refusal](s.World.Can(sim.CancelRoute{Signal: r.layout.Signals[from].ID}))
	cancel.Disabled = refusal != nil && refusal.Kind == sim.NothingSet
	if rightButton(f, &row, cancel) {
		r.cancel(f, from)
	}
	if aspect == sim.Stop {
		r.destinationButtons(f, row)
	}
	if closes {
		r.from = none
	}
}

// destinationButtons shows as many of the chosen signal's destinations as fit, a page at a time.
func (r *router) destinationButtons(f *ui.Frame, row ui.Rect) {
	buttons := make([]ui.Button, len(r.destinations))
	for i, to := range r.destinations {
		buttons[i] = ui.Button{Label: "→ " + r.name(f, to), On: r.marked == none || r.marked == i}
		if r.marked == i {
			buttons[i].Label += " " + f.Cap(choose)
		}
	}
	// fit returns the end of the page that starts with a button.
	fit := func(first int) (end int) {
		left := row.W
		for end = first; end < len(buttons) && (end == first || buttonWidth(buttons[end]) <= left); end++ {
			left -= buttonWidth(buttons[end]) + buttonGap
		}
		return end
	}
	if fit(0) < len(buttons) {
		more := ui.CutRight(&row, 44)
		ui.CutRight(&row, buttonGap)
		if f.Button(more, ui.Button{Icon: ui.IconForth, Tip: f.T("dispatch.more")}) {
			r.page, r.marked = fit(r.page)%len(buttons), none
		}
	}
	if r.marked != none && (r.marked < r.page || r.marked >= fit(r.page)) {
		r.page = r.marked
	}
	for i, end := r.page, fit(r.page); i < end && r.from != none; i++ {
		place := ui.CutLeft(&row, min(buttonWidth(buttons[i]), row.W))
		ui.CutLeft(&row, buttonGap)
		if f.Hovering(place) && r.marked == none {
			r.preview(r.routeTo(r.destinations[i]))
		}
		if f.Button(place, buttons[i]) {
			r.set(f, r.routeTo(r.destinations[i]))
		}
	}
}
