package dispatch

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/advice"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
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

	longTrain, longStation float64 // the width that names need beyond the usual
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
		signal, ok := advice.RouteNeeded(w, row.train)
		if !ok {
			continue
		}
		b.rows[i].needsRoute, b.needed = true, append(b.needed, signal)
		if hasFreeRoute(w, signal) {
			b.settable = append(b.settable, signal)
		}
	}
}
