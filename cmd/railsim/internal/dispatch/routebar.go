package dispatch

import (
	"errors"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

// bar offers all that can be done with the chosen signal, so that a destination
// that is off the screen, or hard to hit, is still one click away.
func (r *router) bar(f *ui.Frame) {
	s, from := r.stage, r.from
	rows := barRows(f, s, 3)
	heading, choices, orders := rows[0], rows[1], rows[2]
	closes := rightButton(f, heading, ui.Button{Icon: ui.IconCross, Key: ui.Back})
	r.heading(f, heading)

	mode := order(f, "dispatch.to-manual", manual)
	if s.World.Manual(from) {
		mode = order(f, "dispatch.to-automatic", manual)
	}
	mode.Disabled = s.World.Can(r.changeMode(from)) != nil
	place := rightButton
	if f.Shape() == ui.Upright {
		place = leftButton
	}
	// A scenario may fix the mode, and a flat screen has no room for a dead button.
	if !(mode.Disabled && f.Shape() == ui.Flat) && place(f, orders, mode) {
		s.Do(f, r.changeMode(from))
	}
	r.setOrCancelButton(f, orders)
	if r.from != none && s.World.Aspect(from) == sim.Stop {
		r.destinationButtons(f, *choices)
	} else if f.Shape() == ui.Upright {
		f.Text(*choices, f.T("dispatch.is-set"), ui.Soft.Centred())
	}
	if closes {
		r.from = none
	}
}

// heading cuts the chosen signal's aspect and name from a row.
func (r *router) heading(f *ui.Frame, row *ui.Rect) {
	head, aspect := ui.CutLeft(row, 30).Centre(), r.stage.World.Aspect(r.from)
	f.Paint(func(c *canvas.Canvas) { topdown.SignalHead(c, head, 20, aspect) })
	title, room := r.describeSignal(f, r.from), row.W/4
	switch f.Shape() {
	case ui.Upright:
		room = row.W
	case ui.Flat:
		title = r.layout.Signals[r.from].ID
	}
	style := ui.Strong.Fitting(title, room)
	f.Text(ui.CutLeft(row, min(style.Width(title)+2*theme.Gap, room)), title, style)
}

// setOrCancelButton cancels the signal's route. While there is none, it lets a
// finger confirm the route that is shown.
func (r *router) setOrCancelButton(f *ui.Frame, row *ui.Rect) {
	cancel := order(f, "dispatch.cancel", cancelRoute)
	refusal, _ := errors.AsType[*sim.Refusal](r.stage.World.Can(sim.CancelRoute{Signal: r.layout.Signals[r.from].ID}))
	cancel.Disabled = refusal != nil && refusal.Kind == sim.NothingSet
	if !f.OnTouch() || !cancel.Disabled {
		if mainButton(f, row, cancel) {
			r.cancel(f, r.from)
		}
		return
	}
	ready := r.marked != none && r.stage.World.Aspect(r.from) == sim.Stop
	if mainButton(f, row, ui.Button{Label: f.T("dispatch.set"), On: ready, Disabled: !ready}) {
		r.set(f, r.routeTo(r.destinations[r.marked]))
	}
}

func (r *router) destinationButton(f *ui.Frame, i int) ui.Button {
	b := ui.Button{Label: r.name(f, r.destinations[i]), On: r.marked == i || r.marked == none && !f.OnTouch()}
	if !f.Compact() {
		b.Label = "→ " + b.Label
	}
	if r.marked == i && !f.OnTouch() {
		b.Label += " " + f.Cap(choose)
	}
	return b
}

// destinationButtons shows as many of the chosen signal's destinations as fit, a page at a time.
func (r *router) destinationButtons(f *ui.Frame, row ui.Rect) {
	buttons := make([]ui.Button, len(r.destinations))
	for i := range buttons {
		buttons[i] = r.destinationButton(f, i)
	}
	// fit returns the end of the page that starts with a button.
	fit := func(first int) (end int) {
		left := row.W
		for end = first; end < len(buttons) && (end == first || buttonWidth(buttons[end]) <= left); end++ {
			left -= buttonWidth(buttons[end]) + buttonGap
		}
		return end
	}
	if fit(0) == len(buttons) {
		r.page = 0 // The screen may have been turned.
	} else if rightButton(f, &row, ui.Button{Icon: ui.IconForth, Tip: f.T("dispatch.more")}) {
		r.page, r.marked = fit(r.page)%len(buttons), none
	}
	if r.marked != none && (r.marked < r.page || r.marked >= fit(r.page)) {
		r.page = r.marked
	}
	for i, end := r.page, fit(r.page); i < end && r.from != none; i++ {
		place := ui.CutLeft(&row, min(buttonWidth(buttons[i]), row.W))
		ui.CutLeft(&row, buttonGap)
		route := r.routeTo(r.destinations[i])
		if f.Hovering(place) && r.marked == none {
			r.preview(route)
		}
		if f.Button(place, buttons[i]) {
			r.ask(f, route)
		}
	}
}
