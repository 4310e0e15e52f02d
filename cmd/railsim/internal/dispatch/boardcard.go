package dispatch

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
)

// The board's columns.
const (
	arriveColumn = iota
	departColumn
	trainColumn
	whereColumn
	forColumn
	delayColumn
	remarkColumn
	columnCount
)

// width returns the least that holds every column. Those for names widen for long
// ones, and never narrow again, so that they stay put as trains come and go.
func (b *board) width(f *ui.Frame) float64 {
	const usual, usualTrain, usualStation, most = 760, 78, 100, 70
	for _, r := range b.rows[:min(len(b.rows), 20)] {
		b.longTrain = min(max(b.longTrain, r.style().Width(schematic.TrainName(r.train, f.Code()))-usualTrain), most)
		b.longStation = min(max(b.longStation, r.style().Width(f.Lang.Text(r.toward))-usualStation), most)
	}
	return usual + b.longTrain + b.longStation
}

// columns cuts a line of the board into its cells. Names share any spare width.
func (b *board) columns(line ui.Rect, spare float64) (cells [columnCount]ui.Rect) {
	line = line.Inset(6)
	for i, width := range [...]float64{70, 70, 100 + b.longTrain + spare/3, 182 + spare/3, 104 + b.longStation + spare/3, 58} {
		cells[i] = ui.CutLeft(&line, width)
		ui.CutRight(&cells[i], 4)
	}
	cells[remarkColumn] = line
	return cells
}

// show lays out the board, and returns the room that is left among its headings.
func (b *board) show(f *ui.Frame, card ui.Rect, s *stage.Stage) (corner ui.Rect) {
	f.Card(card)
	r, spare := card.Inset(theme.Gap), card.W-b.width(f)
	corner = ui.CutTop(&r, 24)
	heads := b.columns(corner, spare)
	for i, id := range []string{"board.arrive", "board.depart", "board.train", "board.where", "board.for", "board.delay"} {
		f.Text(heads[i], f.T(id), ui.Small)
	}
	b.fit = int(r.H / 24)
	f.List(r, len(b.rows), 24, &b.first, func(i int, line ui.Rect) {
		b.rows[i].answer(f, line, s)
		b.rows[i].show(f, b.columns(line, spare), s)
	})
	return ui.CutRight(&corner, 34)
}

// showForFingers lays out the board in a narrow card, with two lines to a train.
func (b *board) showForFingers(f *ui.Frame, card ui.Rect, s *stage.Stage) {
	f.Card(card)
	r := card.Inset(theme.Gap)
	if len(b.rows) == 0 {
		f.Text(r, f.T("dispatch.no-trains"), ui.Soft.Centred())
	}
	b.fit = int(r.H / ui.LeastTarget)
	f.List(r, len(b.rows), ui.LeastTarget, &b.first, func(i int, line ui.Rect) {
		b.rows[i].answer(f, line, s)
		b.rows[i].showInTwoLines(f, line.Inset(4), s)
	})
}

// answer draws a row's background, and lets the player pick its train.
func (r row) answer(f *ui.Frame, line ui.Rect, s *stage.Stage) {
	t, touch := r.train, f.Widget(line)
	if touch.Lit || t.ID() == s.Selected {
		f.Rect(line, 5, theme.PanelHigh)
	}
	if t.ID() == s.Selected {
		f.Outline(line, 5, 1.5, theme.Accent)
	}
	if r.trouble >= stage.Failed {
		f.Rect(line.Inset(1), 5, theme.Fade(theme.Stop, 0.16))
	}
	if touch.Lit {
		s.Show.Hover = topdown.Hit{Kind: topdown.OnTrain, Train: t.ID()}
	}
	if touch.Worked {
		selectTrain(s, t)
	}
}

func (r row) style() ui.Style {
	style := ui.Style{Font: theme.Font{Size: 13.5}, Colour: theme.Text}
	if !r.onMap {
		return style.In(theme.TextSoft)
	}
	return style
}

func (r row) show(f *ui.Frame, cells [columnCount]ui.Rect, s *stage.Stage) {
	style := r.style()
	r.showTimes(f, cells[arriveColumn], cells[departColumn], style)
	r.showName(f, cells[trainColumn])
	f.Text(cells[whereColumn], r.where(s.Words(f)), style)
	f.Text(cells[forColumn], f.Lang.Text(r.toward), style)
	if r.delayKnown {
		f.Text(cells[delayColumn], r.lateness(f.Lang), style.In(stage.DelayColour(r.delay)))
	}
	r.showRemark(f, &cells[remarkColumn], s)
}

// showInTwoLines has the name, the remark and the delay over the place and the next time.
func (r row) showInTwoLines(f *ui.Frame, room ui.Rect, s *stage.Stage) {
	top, small := ui.CutTop(&room, room.H/2), ui.Small.Right()
	right := func(line *ui.Rect, text string, style ui.Style) {
		f.Text(ui.CutRight(line, style.Width(text)+theme.Gap), text, style)
	}
	if r.delayKnown {
		right(&top, r.lateness(f.Lang), small.In(stage.DelayColour(r.delay)))
	}
	r.showRemark(f, &top, s)
	r.showName(f, top)

	switch {
	case r.next() == unbooked:
		right(&room, r.toGo(f.Lang), small)
	case r.arrive == unbooked:
		right(&room, f.T("board.depart")+" "+lang.Clock(r.depart), small.In(theme.Accent))
	default:
		right(&room, f.T("board.arrive")+" "+lang.Clock(r.arrive), small.In(theme.Accent))
	}
	ui.CutLeft(&room, 10)
	place := r.where(s.Words(f))
	if whole := place + " → " + f.Lang.Text(r.toward); r.toward != r.station && ui.Small.Width(whole) <= room.W {
		place = whole
	}
	f.Text(room, place, ui.Small)
}

func (r row) showName(f *ui.Frame, cell ui.Rect) {
	f.Rect(ui.CutLeft(&cell, 4), 2, topdown.Livery(r.train))
	ui.CutLeft(&cell, 6)
	f.Text(cell, schematic.TrainName(r.train, f.Code()), r.style())
}

// showRemark cuts any remark from the right of a line.
func (r row) showRemark(f *ui.Frame, line *ui.Rect, s *stage.Stage) {
	remark, colour := r.remark(f.Lang, s.Now())
	if colour == theme.Accent && r.needsRoute {
		colour = theme.Fade(colour, 0.6+ui.Swing(f.Time/1.4))
	}
	f.Text(ui.CutRight(line, min(ui.Small.Width(remark), line.W)), remark, ui.Small.In(colour).Right())
}

// showTimes lights the time that comes next. With no timetable, it says how far the train has to go.
func (r row) showTimes(f *ui.Frame, arrive, depart ui.Rect, style ui.Style) {
	soft := style.In(theme.TextSoft)
	switch {
	case r.next() == unbooked:
		arrive.W += depart.W
		f.Text(arrive, r.toGo(f.Lang), soft)
	case r.arrive == unbooked:
		f.Text(depart, lang.Clock(r.depart), style.In(theme.Accent))
	default:
		f.Text(arrive, lang.Clock(r.arrive), style.In(theme.Accent))
		if r.depart != unbooked {
			f.Text(depart, lang.Clock(r.depart), soft)
		}
	}
}
