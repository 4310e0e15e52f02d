// Package railway runs the trains on one layout. It keeps each train's motion,
// its authority and its timetable in step with one another, and passes what one
// of those packages returns on to the next. An edit builds another railway.
//
// To attend to a train is to deal with whatever it has come to: a section to
// give up, a stop, or the place at which to ask for more track. The gate holds
// the trains that have yet to enter the map.
package railway

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
)

// Records is what outlives a railway, and goes on to the next after an edit.
type Records struct {
	Journal   *journal.Journal
	Platforms *timetable.Platforms
}

// Railway is one layout and the trains on it.
type Railway struct {
	Layout    *plan.Layout
	Graph     *section.Graph
	Signals   *interlock.Interlock
	Fleet     *fleet.Fleet
	Regulator *regulator.Regulator
	Trains    []Train              // in the order of the layout's Services
	Closed    []timetable.Platform // out of use

	records Records
	cuts    []track.Span // where edits have found trains, which divides sections too
	byID    map[string]*Train
	gate    gate
	waiting waitList
	timing  map[int][]track.Position // by station, once needed
	round   regulator.Round
	due     []interlock.Train // to be attended to in this step
	afresh  bool              // it was restored with no intent
}

// New returns a layout's railway at its start.
func New(l *plan.Layout, records Records) *Railway {
	rw := prepare(l, records, 0, nil, nil)
	linkSets(rw, func(*Train) timetable.Phase { return timetable.Pending })
	for i, s := range l.Signals {
		rw.Regulator.Panel().SetManual(i, s.Manual)
	}
	for i := range rw.Trains {
		if t := &rw.Trains[i]; !t.Service.Enters {
			s := startAt(t, t.Service.Starts[0])
			t.register(s.body[0])
			rw.Regulator.Place(t.ID, s.body, -t.Length(), 0, s.progress)
			t.Begin()
		}
	}
	rw.gate.open(rw)
	rw.Regulator.Open()
	rw.Regulator.Warm()
	for i := range rw.Trains {
		if t := &rw.Trains[i]; !t.Service.Enters {
			t.appear(t.Service.Starts[0])
		}
	}
	rw.AdmitTrains()
	rw.SetRoutes()
	return rw
}

// prepare returns a layout's track and trains. None is on the map yet.
func prepare(l *plan.Layout, records Records, now clock.Tick, cuts []track.Span, closed []timetable.Platform) *Railway {
	n, g := len(l.Services), cutUp(l, cuts)
	rw := &Railway{
		Layout: l, Graph: g, Signals: interlock.New(g, n), Trains: make([]Train, n), Closed: closed,
		records: records, cuts: cuts, byID: make(map[string]*Train, n), timing: map[int][]track.Position{},
	}
	rw.Fleet = fleet.New(g, rw.Signals, n, now)
	rw.Signals.SetClosed(rw.closedSections())
	rw.Regulator = regulator.New(g, rw.Signals, rw.Fleet, n)
	for i := range l.Services {
		s := &l.Services[i]
		body := rw.Fleet.Add(s.Stock, s.Constant)
		rw.Trains[i] = Train{Train: body, Working: timetable.New(s, records.Platforms), Progress: rw.Regulator.Progress(body.ID), rw: rw}
		rw.byID[s.ID] = &rw.Trains[i]
	}
	return rw
}

// cutUp divides a layout into sections, so that trains start in whole ones.
func cutUp(l *plan.Layout, cuts []track.Span) *section.Graph {
	signals := make([]section.Signal, len(l.Signals))
	for i, s := range l.Signals {
		signals[i] = section.Signal{Position: s.Position, Fouling: s.Fouling}
	}
	var platforms []track.Span
	for _, s := range l.Stations {
		for _, p := range s.Platforms {
			platforms = append(platforms, p.Span)
		}
	}
	cuts = slices.Clone(cuts)
	for _, s := range l.Services {
		for _, head := range s.Starts {
			body, _ := section.Behind(l.Net, head, s.Stock.Length())
			for _, run := range body {
				cuts = append(cuts, run.Span())
			}
		}
	}
	return section.Cut(l.Net, signals, platforms, cuts)
}

// MoveTrains moves the clock on, steps each train that is due, and follows
// heads on to new track.
func (rw *Railway) MoveTrains() {
	rw.Regulator.StartCounting()
	for _, driven := range rw.Fleet.Driven() {
		rw.Trains[driven.ID].protect()
	}
	moved := rw.Fleet.Step()
	for _, b := range moved.Braked {
		rw.records.Journal.Record(rw.Trains[b.Train].reportAt(b.At, journal.ProtectionBraked, ""))
	}
	rw.due = moved.Due
	for _, t := range rw.due {
		rw.Trains[t].advance()
	}
}

// FindCollisions wrecks the trains whose cars have come to overlap in this step.
func (rw *Railway) FindCollisions() {
	for _, c := range rw.Fleet.Collide() {
		a, b := &rw.Trains[c.Trains[0]], &rw.Trains[c.Trains[1]]
		report := a.Report(journal.Collision, "")
		report.Other, report.Point = b.Service.ID, c.Point
		event := rw.records.Journal.Record(report)
		a.wreck(event)
		b.wreck(event)
	}
}

// AttendTrains attends to the trains that have come to something in this step.
func (rw *Railway) AttendTrains() {
	for _, t := range rw.due {
		rw.Trains[t].attend()
	}
	rw.waiting.review(rw.Now())
}

// AdmitTrains puts trains on the map when their time comes.
func (rw *Railway) AdmitTrains() { rw.gate.admit(rw) }

// SetRoutes gives track to the trains that have asked for it.
func (rw *Railway) SetRoutes() {
	rw.round.Start(rw.Regulator)
	for d, ok := rw.round.Next(); ok; d, ok = rw.round.Next() {
		for _, other := range d.DrawUp {
			rw.Trains[other].setOff()
		}
		if t := &rw.Trains[d.Train]; d.Granted {
			t.granted()
		} else if d.Shortened {
			t.readLine()
		}
		for _, id := range d.Deadlocked {
			t := &rw.Trains[id]
			report := t.Report(journal.Deadlock, t.SignalAhead())
			report.Other = rw.Trains[rw.Regulator.Request(id).Blocker].Service.ID
			rw.records.Journal.Record(report)
		}
	}
}

// Now returns the time since the map's start.
func (rw *Railway) Now() clock.Tick { return rw.Fleet.Now() }

// Train returns the train that has an id, or nil.
func (rw *Railway) Train(id string) *Train { return rw.byID[id] }

// Platform returns the platform that ref names.
func (rw *Railway) Platform(ref timetable.Platform) (*plan.PlacedPlatform, bool) {
	for _, s := range rw.Layout.Stations {
		if s.ID != ref.Station {
			continue
		}
		if i := slices.IndexFunc(s.Platforms, func(p plan.PlacedPlatform) bool { return p.ID == ref.Platform }); i >= 0 {
			return &s.Platforms[i], true
		}
	}
	return nil, false
}

// SetClosed takes a platform and its track out of use, or reopens it.
func (rw *Railway) SetClosed(ref timetable.Platform, closed bool) {
	rw.Closed = slices.DeleteFunc(slices.Clone(rw.Closed), func(p timetable.Platform) bool { return p == ref })
	if closed {
		rw.Closed = append(rw.Closed, ref)
	}
	rw.Signals.SetClosed(rw.closedSections())
	for alike := range rw.setsByStops {
		if t := &rw.Trains[alike[0]]; bookedAt(rw.Layout, &t.Working, ref) {
			rw.Regulator.SetStops(alike, itinerary(rw, &t.Working))
		}
	}
	p, _ := rw.Platform(ref)
	first, _ := rw.Graph.Within(p.Span)
	rw.Regulator.FollowClosure(rw.Graph.Sections[first].Region)
}

func (rw *Railway) closedSections() (sections []section.ID) {
	for _, ref := range rw.Closed {
		if p, ok := rw.Platform(ref); ok {
			for s, end := rw.Graph.Within(p.Span); s < end; s++ {
				sections = append(sections, s)
			}
		}
	}
	return sections
}

// Signal returns the index of the signal that has an id.
func (rw *Railway) Signal(id string) (int, bool) {
	i := slices.IndexFunc(rw.Layout.Signals, func(s plan.PlacedSignal) bool { return s.ID == id })
	return i, i >= 0
}

// Approaches returns the ways that end at a signal.
func (rw *Railway) Approaches(signal int) []section.Way {
	return rw.Graph.Arriving(rw.Layout.Signals[signal].Position)
}

// Blocks returns how many blocks are reserved beyond a signal, counting up to two.
func (rw *Railway) Blocks(signal int) (blocks int) {
	for _, way := range rw.Approaches(signal) {
		blocks = max(blocks, rw.Signals.Blocks(way))
	}
	return blocks
}

// CancelRoute puts a signal back to stop, and on manual so that it stays there.
func (rw *Railway) CancelRoute(signal int) {
	panel := rw.Regulator.Panel()
	panel.SetManual(signal, true)
	for _, way := range rw.Approaches(signal) {
		if t := panel.Cancel(way); t != interlock.Nobody {
			rw.Trains[t].readLine()
			rw.Trains[t].attend()
		}
	}
}
