package hud

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

// The bindings that give the selected train orders.
var (
	TakeOver = ui.Bind("key.take-over", ebiten.KeyT).Pad(ebiten.StandardGamepadButtonRightTop)
	Hold     = ui.Bind("key.hold", ebiten.KeyH).Pad(ebiten.StandardGamepadButtonFrontBottomRight)
)

// card shows a train's details, and the orders that it would take.
func (h *HUD) card(f *ui.Frame, column *ui.Rect, t sim.Train) {
	s := h.stage
	top := ui.CutTop(column, 26)
	if closeButton(f, &top, "") {
		s.Selected = ""
	}
	f.Rect(ui.Place(ui.CutLeft(&top, 14), canvas.XY(0, 0.5), 6, 20), 3, topdown.Livery(t))
	name, speed := f.Lang.Text(t.Name()), fmt.Sprintf("%.0f km/h", t.Speed())
	longName := ui.Strong.Width(name) > top.W-ui.Body.Width("000 km/h")
	if !longName {
		f.Text(ui.CutRight(&top, ui.Body.Width(speed)), speed, ui.Body)
	}
	f.Text(top, name, ui.Strong.Fitting(name, top.W))

	// Two lines are kept for the status, so that the buttons stay put.
	ui.CutTop(column, 4)
	words, trouble := *column, stage.TroubleOf(t.Status())
	f.Paragraph(&words, s.Words(f).Status(t), ui.Style{Font: theme.Font{Size: 13}, Colour: trouble.Colour()})
	if f.Compact() { // There they are at the bottom, and do.
		*column = words
	} else {
		ui.CutTop(column, max(words.Y-column.Y, 39))
	}

	if longName {
		f.Pair(column, f.T("train.speed"), speed, ui.Body)
	}
	if len(t.Service().Stops) > 0 {
		h.timetable(f, column, t, trouble)
	}
	ui.CutTop(column, theme.Gap)
	orders := ui.CutTop(column, f.Target(32))
	switch {
	case !t.OnMap():
	case !f.Compact():
		ui.CutTop(column, 6)
		viewButtons(f, s, ui.CutTop(column, f.Target(32)))
	case !s.Riding():
		viewButtons(f, s, ui.CutRight(&orders, orders.W/4))
		ui.CutRight(&orders, 6)
	}
	h.orders(f, orders, t)
}

// closeButton cuts a cross from the right of a card's first line, and reports
// whether it was worked. For a finger, it reaches out over the card's padding.
func closeButton(f *ui.Frame, line *ui.Rect, tip string) bool {
	place := ui.CutRight(line, line.H)
	ui.CutRight(line, theme.Gap+4)
	if !f.ForFingers() {
		return f.Button(place, ui.Button{Icon: ui.IconCross, Tip: tip})
	}
	f.Rect(place, 7, theme.PanelHigh)
	f.Icon(ui.IconCross, place.Centre(), 18, theme.Text)
	return f.Widget(ui.Around(place.Centre(), ui.LeastTarget, ui.LeastTarget)).Worked
}

func (h *HUD) timetable(f *ui.Frame, column *ui.Rect, t sim.Train, trouble stage.Trouble) {
	s := h.stage
	next := "—"
	if due, ok := t.NextStop(); ok {
		next = f.Lang.Text(s.World.Layout().Stations[due.Station].Name)
		if due.Arrive != nil {
			next += "  " + lang.Minute(s.World.Clock(*due.Arrive))
		}
	}
	if station, at, ok := t.NextPass(); ok {
		f.Pair(column, f.T("train.passes"), f.Lang.Text(s.World.Layout().Stations[station].Name)+"  "+lang.Minute(s.World.Clock(at)), ui.Body)
	}
	f.Pair(column, f.T("train.next"), next, ui.Body)
	if forms := t.Service().Forms; forms != "" {
		f.Pair(column, f.T("train.forms"), f.Lang.Text(s.World.TrainName(forms)), ui.Body)
	}
	if delay, known := stage.Delay(t); known {
		f.Pair(column, f.T("train.delay"), f.Delay(delay.Seconds()), ui.Body.In(stage.DelayColour(delay)))
	} else if trouble != stage.NoTrouble {
		f.Pair(column, f.T("train.delay"), f.T(trouble.Name()), ui.Body.In(trouble.Colour()))
	}
	if _, carries := s.World.Finance(); carries && t.Stock().Capacity > 0 {
		f.Pair(column, f.T("train.load"), lang.Number(t.Load())+" / "+lang.Number(t.Stock().Capacity), ui.Body)
	}
}

func (h *HUD) orders(f *ui.Frame, r ui.Rect, t sim.Train) {
	s := h.stage
	if f.Button(ui.CutLeft(&r, f.Target(40)), ui.Button{Icon: ui.IconSight, Key: follow, On: s.Following(), Disabled: !t.OnMap() || s.Riding()}) {
		if s.Following() {
			s.Unfollow()
		} else {
			s.Follow(t.ID())
		}
	}
	ui.CutLeft(&r, 6)
	places := ui.Columns(r, 2, 6)
	refused := func(c sim.Command) bool { return h.Watch || s.World.Can(c) != nil }
	order := sim.Hold{Train: t.ID(), Release: t.Held()}
	hold := ui.Button{Label: f.T("train.hold"), Key: Hold, Disabled: refused(order)}
	if t.Held() {
		hold.Label, hold.On = f.T("train.release"), true
	}
	if f.Button(places[0], hold) {
		s.Do(f, order)
	}
	if f.Button(places[1], ui.Button{Label: f.T("train.drive"), Key: TakeOver, Disabled: refused(sim.TakeOver{Train: t.ID()})}) {
		takeOver(f, s, t)
	}
}

func takeOver(f *ui.Frame, s *stage.Stage, t sim.Train) {
	if s.Do(f, sim.TakeOver{Train: t.ID()}) {
		s.Ride(t.ID())
		s.Pace.RealTime()
	}
}
