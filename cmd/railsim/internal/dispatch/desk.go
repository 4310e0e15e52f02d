package dispatch

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// A desk says which of the board and the chart the player has asked for. A wide
// screen has both or neither, and a compact one has room for only one.
type desk uint8

const (
	usualDesk desk = iota // whatever suits the screen
	noDesk
	boardDesk
	chartDesk
)

// on returns what is shown on a screen.
func (d desk) on(f *ui.Frame) desk {
	const tallUpright, tallFlat = 700, 480 // points, which leave the panel enough room with the board
	switch {
	case d == chartDesk && !f.Compact():
		return boardDesk
	case d != usualDesk:
		return d
	case f.Shape() == ui.Upright && f.Screen.H < tallUpright, f.Shape() == ui.Flat && f.Screen.H < tallFlat:
		return noDesk
	}
	return boardDesk
}

// toggle shows a card, or hides it if it is shown.
func (d *desk) toggle(f *ui.Frame, card desk) {
	if d.on(f) == card {
		card = noDesk
	}
	*d = card
}

// wideDesk lays out the board and the chart side by side.
func (d *Dispatch) wideDesk(f *ui.Frame) {
	const leastChart = 320
	s := d.stage
	if f.ForFingers() || d.board.width(f)+leastChart > s.Free.W {
		both := cutFromBottom(s, 4*ui.LeastTarget+2*theme.Gap)
		halves := ui.Columns(both, 2, theme.Gap)
		d.board.showForFingers(f, halves[0], s)
		d.chart.show(f, halves[1], s, d.board.trains)
		return
	}
	both := cutFromBottom(s, 186)
	corner := d.board.show(f, ui.CutLeft(&both, min(max(0.55*both.W, d.board.width(f)), 1000)), s)
	if f.Button(corner, ui.Button{Icon: iconSignal, Key: toSignals}) {
		d.LookAtSignals()
	}
	ui.CutLeft(&both, theme.Gap)
	d.chart.show(f, both, s, d.board.trains)
}

// compactDesk lays out one card over the bar: across an upright screen, and at the side of a flat one.
func (d *Dispatch) compactDesk(f *ui.Frame) {
	s := d.stage
	card := s.Side(f)
	if f.Shape() == ui.Upright {
		card = cutFromBottom(s, 3.5*ui.LeastTarget+2*theme.Gap)
	} else {
		card = ui.CutBottom(&card, min(4.5*ui.LeastTarget+2*theme.Gap, card.H))
	}
	if d.desk.on(f) == chartDesk {
		d.chart.show(f, card, s, d.board.trains)
	} else {
		d.board.showForFingers(f, card, s)
	}
}

// deskButtons does for a finger what the keys do.
func (d *Dispatch) deskButtons(f *ui.Frame, row *ui.Rect) {
	button := func(card desk, icon ui.Icon, tip string) {
		if leftButton(f, row, ui.Button{Icon: icon, Tip: f.T(tip), On: d.desk.on(f) == card && f.Compact()}) {
			d.desk.toggle(f, card)
			if f.Compact() && d.stage.Selected != "" {
				d.desk, d.stage.Selected = card, ""
			}
		}
	}
	if !f.Compact() {
		button(boardDesk, iconBoard, showDesk.Name)
		return
	}
	button(boardDesk, iconBoard, "dispatch.board")
	button(chartDesk, iconChart, "dispatch.diagram")
}

// iconSignal is a lamp on a post.
func iconSignal(p ui.Pen) {
	p.Ring(0, -0.35, 0.55)
	p.Disc(0, -0.35, 0.2)
	p.Stroke(0, 0.2, 0, 0.85)
	p.Stroke(-0.4, 0.85, 0.4, 0.85)
}

func iconBoard(p ui.Pen) {
	for _, y := range [...]float64{-0.6, 0, 0.6} {
		p.Disc(-0.75, y, 0.16)
		p.Stroke(-0.3, y, 0.85, y)
	}
}

// iconChart is two trains' lines, which cross.
func iconChart(p ui.Pen) {
	p.Stroke(-0.9, -0.8, -0.9, 0.8, 0.9, 0.8)
	p.Stroke(-0.5, 0.35, -0.15, -0.2, 0.35, -0.2, 0.8, -0.8)
}

// iconPin marks a place.
func iconPin(p ui.Pen) {
	p.Ring(0, -0.3, 0.55)
	p.Fill(-0.5, 0.05, 0, 0.25, 0.5, 0.05, 0, 0.95)
}
