package dispatch

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
)

// board lists each train's present or next call, earliest first. Trains that
// cannot go on come before all others, so that they are never scrolled away.
type board struct {
	shortlist shortlist
	trains    []sim.Train // those listed, and those that have lately left the map
	rows      []row
	needed    []int   // the signals at which a route is needed
	settable  []int   // those of them at which one could be set now
	hasManual bool    // some signal is on manual
	fit       int     // how many rows are in sight
	first     int     // the top row in sight
	next      float64 // when to refresh
}

// refresh looks at the trains a few times a second, which is as fast as anyone
// reads. It ends fast-forward when the player has a new route to set.
func (b *board) refresh(f *ui.Frame, s *stage.Stage) {
	if f.Time < b.next {
		return
	}
	listed, left, done := b.shortlist.advance(s.World, s.Camera.Centre, concerns(s))
	if !done {
		return
	}
	known := b.settable
	b.next, b.trains = f.Time+0.2/float64(s.Pace.Speed()), slices.Concat(left, listed)
	b.read(s.World, listed)
	if area := s.Schematic.Area(); s.OnSchematic() && !area.IsWhole() {
		b.putFirst(func(r row) bool { return r.trouble.Lasts() || r.onMap && area.Holds(r.train.Head()) })
	}
	if f.Live() && slices.ContainsFunc(b.settable, func(signal int) bool { return !slices.Contains(known, signal) }) {
		s.Pace.RealTime()
	}
}

// concerns returns the test of whether a train belongs on the board. While the
// schematic shows only an area, it must be in that, or have yet to call at its station.
func concerns(s *stage.Stage) func(sim.Train) bool {
	area := s.Schematic.Area()
	return func(t sim.Train) bool {
		if !s.OnSchematic() || area.IsWhole() || t.OnMap() && (area.Holds(t.Head()) || stage.TroubleOf(t.Status()).Lasts()) {
			return true
		}
		stops := t.Service().Stops
		if due, ok := t.NextStop(); ok && t.Service().Then != plan.Repeat {
			stops = stops[due.Stop:]
		}
		return slices.ContainsFunc(stops, func(stop plan.BookedStop) bool { return stop.Station == area.Station })
	}
}

// selectNext selects the train in the row after the selected one's, and scrolls to it.
func (b *board) selectNext(s *stage.Stage) {
	if len(b.rows) == 0 {
		return
	}
	i := (slices.IndexFunc(b.rows, func(r row) bool { return r.train.ID() == s.Selected }) + 1) % len(b.rows)
	b.first = min(max(b.first, i-b.fit+1), i)
	selectTrain(s, b.rows[i].train)
}

// selectTrain selects a train, and brings it into view.
func selectTrain(s *stage.Stage, t sim.Train) {
	s.Selected = t.ID()
	if !t.OnMap() {
		return
	}
	if s.OnSchematic() {
		s.Unfollow()
		if at, shown := s.Schematic.Scene.Locate(s.World, t); shown {
			s.Schematic.Reveal(at)
		}
	} else if head := s.World.Layout().Net.Pose(t.Head()).Point; !s.Free.Contains(s.Camera.ToScreen(head)) {
		s.Look(head)
	}
}

func (b *board) read(w *sim.World, trains []sim.Train) {
	b.rows, b.needed, b.settable = b.rows[:0], nil, nil
	for _, t := range trains {
		// A train may have left while a long shortlist was being made.
		if r := readRow(w, t); r.status.Kind != sim.OffMap {
			b.rows = append(b.rows, r)
		}
	}
	b.hasManual = len(manualSignals(w)) > 0
	if b.hasManual { // Looking ahead is slow on a large map.
		b.findNeeds(w)
	}
	slices.SortStableFunc(b.rows, func(a, b row) int { return cmp.Compare(a.next(), b.next()) })
	b.putFirst(func(r row) bool { return r.trouble.Lasts() })
}

// putFirst moves some rows to the top, and otherwise keeps the order.
func (b *board) putFirst(urgent func(row) bool) {
	rank := func(r row) int {
		if urgent(r) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(b.rows, func(a, b row) int { return rank(a) - rank(b) })
}

func (b *board) findNeeds(w *sim.World) {
	for i, row := range b.rows {
		signal, ok := needsRoute(w, row.train)
		if !ok {
			continue
		}
		b.rows[i].needsRoute, b.needed = true, append(b.needed, signal)
		if hasFreeRoute(w, signal) {
			b.settable = append(b.settable, signal)
		}
	}
}

// boardWidth is the least that holds every column.
const boardWidth = 760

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

// columns cuts a line of the board into its cells. Names share any spare width.
func columns(line ui.Rect, spare float64) (cells [columnCount]ui.Rect) {
	line = line.Inset(6)
	for i, width := range [...]float64{70, 70, 100 + spare/3, 182 + spare/3, 104 + spare/3, 58} {
		cells[i] = ui.CutLeft(&line, width)
		ui.CutRight(&cells[i], 4)
	}
	cells[remarkColumn] = line
	return cells
}

// show lays out the board, and returns the room that is left among its headings.
func (b *board) show(f *ui.Frame, card ui.Rect, s *stage.Stage) (corner ui.Rect) {
	f.Card(card)
	r, spare := card.Inset(theme.Gap), card.W-boardWidth
	corner = ui.CutTop(&r, 24)
	heads := columns(corner, spare)
	for i, id := range []string{"board.arrive", "board.depart", "board.train", "board.where", "board.for", "board.delay"} {
		f.Text(heads[i], f.T(id), ui.Small)
	}
	b.fit = int(r.H / 24)
	f.List(r, len(b.rows), 24, &b.first, func(i int, line ui.Rect) {
		b.rows[i].answer(f, line, s)
		b.rows[i].show(f, columns(line, spare), s)
	})
	return ui.CutRight(&corner, 34)
}

// answer draws a row's background, and lets the mouse pick its train.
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

func (r row) show(f *ui.Frame, cells [columnCount]ui.Rect, s *stage.Stage) {
	style := ui.Style{Font: theme.Font{Size: 13.5}, Colour: theme.Text}
	if !r.onMap {
		style = style.In(theme.TextSoft)
	}
	r.showTimes(f, cells[arriveColumn], cells[departColumn], style)
	name := cells[trainColumn]
	f.Rect(ui.CutLeft(&name, 4), 2, topdown.Livery(r.train))
	ui.CutLeft(&name, 6)
	f.Text(name, schematic.TrainName(r.train, f.Code()), style)
	f.Text(cells[whereColumn], r.where(s.Words(f)), style)
	f.Text(cells[forColumn], f.Lang.Text(r.toward), style)
	if r.delayKnown {
		f.Text(cells[delayColumn], r.lateness(f.Lang), style.In(stage.DelayColour(r.delay)))
	}
	remark, colour := r.remark(f.Lang, s.Now())
	if colour == theme.Accent && r.needsRoute {
		colour = theme.Fade(colour, 0.6+ui.Swing(f.Time/1.4))
	}
	f.Text(cells[remarkColumn], remark, ui.Small.In(colour).Right())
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
