package dispatch

import (
	"errors"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

// An order is a button on the chosen signal's bar.
type order struct {
	ui.Button
	command sim.Command
}

// bar offers all that can be done with the chosen signal, so that a destination
// that is off the screen, or hard to hit, is still one click away.
func (r *router) bar(f *ui.Frame) {
	const height, gap, mostRoutes = 48, 6, 8
	s, from := r.stage, r.from
	id, aspect := r.layout.Signals[from].ID, s.World.Aspect(from)
	if s.Show.Hover.Kind == topdown.Nothing {
		s.Show.Hover = topdown.Hit{Kind: topdown.OnSignal, Signal: from}
	}

	var orders []order
	for _, to := range s.World.Destinations(from) {
		name := to.Signal
		if signal, ok := s.World.Signal(to.Signal); !ok {
			name = s.StationName(f, to.Station) + " " + to.Platform
		} else if aspect == sim.Stop {
			s.Show.Offered = append(s.Show.Offered, signal.Index)
		}
		if aspect == sim.Stop && len(orders) < mostRoutes {
			orders = append(orders, order{ui.Button{Label: "→ " + name, On: true}, sim.SetRoute{Signal: id, To: to}})
		}
	}
	cancel, isManual := sim.CancelRoute{Signal: id}, s.World.Manual(from)
	refusal, _ := errors.AsType[*sim.Refusal](s.World.Can(cancel))
	switchTo := f.T("dispatch.to-manual")
	if isManual {
		switchTo = f.T("dispatch.to-automatic")
	}
	change := sim.SetManual{Signal: id, Manual: !isManual}
	orders = append(orders,
		order{ui.Button{Label: f.T("dispatch.cancel"), Key: cancelRoute, Disabled: refusal != nil && refusal.Kind == sim.NothingSet}, cancel},
		order{ui.Button{Label: switchTo, Key: manual, Disabled: s.World.Can(change) != nil}, change})

	title := r.describeSignal(f, from)
	width := 30 + ui.Strong.Width(title) + theme.Gap
	for _, o := range orders {
		width += gap + ui.Body.Width(o.Label) + 20
	}
	squeeze := min((s.Free.W-2*theme.Gap)/width, 1)
	card := ui.Place(s.Free, ui.Bottom, width*squeeze+2*theme.Gap, height)
	f.Card(card)
	row := card.Inset(theme.Gap)
	head := ui.CutLeft(&row, 30*squeeze).Centre()
	f.Paint(func(c *canvas.Canvas) { topdown.SignalHead(c, head, 20, aspect) })
	f.Text(ui.CutLeft(&row, (ui.Strong.Width(title)+theme.Gap)*squeeze), title, ui.Strong)
	for _, o := range orders {
		ui.CutLeft(&row, gap*squeeze)
		place := ui.CutLeft(&row, (ui.Body.Width(o.Label)+20)*squeeze)
		route, isRoute := o.command.(sim.SetRoute)
		if isRoute && f.Hovering(place) {
			r.preview(route)
		}
		if worked := f.Button(place, o.Button); worked && isRoute {
			r.set(f, route)
		} else if worked {
			s.Do(f, o.command)
		}
	}
}
