package plan

import (
	"cmp"
	"fmt"
	"time"

	"railsim/track"
	"railsim/train"
)

// maxTrains is the most trains that a map may have, counting each run of a pattern.
const maxTrains = 100_000

// Service is one train with its ids resolved. A Train with a count or a
// pattern compiles into several, named like "local", "local-2" and so on.
type Service struct {
	ID string
	// Name is the train's name, or else its id. The runs of a pattern that has a
	// name add the time at which they leave.
	Name    Text
	Entry   int // its index in Plan.Trains
	Stock   *train.Stock
	StockID string // as given, as that of the train that forms it, or the default
	Livery  Colour
	// Priority decides which of two trains goes first: the higher.
	Priority int

	Starts   []track.Position // where its head starts: the first of these that is free
	Enters   bool             // it is not placed at the start, but appears when that is safe
	Enter    time.Duration    // the earliest that it appears
	Constant *track.KMH       // its speed, if that is constant

	Stops  []BookedStop
	Passes []BookedPass  // in order
	Shift  time.Duration // how much later than Stops says this run of a pattern is
	Then   Then
	// A repeating train with a pattern keeps its timetable on every lap, each
	// Every after the last, for Laps laps.
	Every time.Duration
	Laps  int

	// Forms is the id of the train that the same set works next, if any, and then
	// the train does not do as Then says. A train that is FormedBy another does
	// not appear, but begins when that one arrives.
	Forms, FormedBy string
	Coasts          bool
}

// Then is what a train does after its last stop.
type Then int

// A train stays at its last stop, starts over, or leaves the map.
const (
	Stay Then = iota
	Repeat
	Leave
)

// after is [Layout.Elapsed] for a time that follows an earlier one.
func after(earlier time.Duration, start, c Clock) time.Duration {
	const day = 24 * time.Hour
	d := time.Duration(c-start) * time.Second
	if behind := earlier - d; behind > day/2 {
		d += (behind + day/2 - 1) / day * day
	}
	return d
}

func (s Seconds) duration() time.Duration { return time.Duration(float64(s) * float64(time.Second)) }

// A serviceCompiler resolves the trains of one plan.
type serviceCompiler struct {
	report
	plan       *Plan
	layout     *Layout
	stock      map[string]*train.Stock
	liveries   map[string]Colour
	stations   map[string]int
	stockNames []string                 // by entry, as given or as formed
	ends       map[int][]track.Position // by entry: the marks at which it can make its last stop
	finder     *stopFinder              // nil if the map's geometry is broken
}

// compileServices fills in l.Services. Without l.Net it checks only names and times.
func compileServices(p *Plan, l *Layout) []Problem {
	b := &serviceCompiler{plan: p, layout: l, stock: map[string]*train.Stock{}, liveries: map[string]Colour{}, stations: map[string]int{}, ends: map[int][]track.Position{}}
	for i, s := range p.Stations {
		b.stations[s.ID] = i
	}
	for _, s := range p.Stock {
		stock := s.resolve()
		b.stock[s.ID], b.liveries[s.ID] = &stock, s.Livery
	}
	if l.Net != nil {
		b.finder = newStopFinder(l)
	}
	checkStock(p, &b.report)
	b.inheritStock()
	for i := range p.Trains {
		t := &p.Trains[i]
		if s, ok := b.service(i, t); ok && !b.addRuns(t, s) {
			break
		}
	}
	b.checkNames()
	b.linkWorkings()
	b.checkWaits()
	if b.finder != nil {
		b.checkOverlaps()
	}
	if b.finder != nil && !b.failed() {
		b.checkStandingTrains()
		b.checkPlainLines()
	}
	b.checkExpect()
	return b.report
}

func (b *serviceCompiler) service(entry int, t *Train) (Service, bool) {
	path, before := keyPath{"trains", t.ID}, len(b.report)
	stock := cmp.Or(b.stockNames[entry], string(train.EMU))
	s := Service{
		ID: t.ID, Name: cmp.Or(t.Name, Text{En: t.ID}), Entry: entry, Priority: t.Priority, Coasts: t.Coast,
		Stock: b.stockNamed(stock), StockID: stock, Livery: cmp.Or(t.Livery, b.liveries[b.stockNames[entry]]),
	}
	if s.Stock == nil {
		b.unknown(path.key("stock"), "there is no stock %q", t.Stock, b.plan.stockNames())
	}
	if t.Enter != nil {
		s.Enters, s.Enter = true, max(0, b.layout.Elapsed(*t.Enter))
	}
	switch {
	case t.Then == "repeat":
		s.Then = Repeat
	case t.Then == "leave" || t.Then == "" && t.Every > 0:
		s.Then = Leave
	}
	if t.ConstantSpeed != nil {
		s.Constant = new(track.KMH(*t.ConstantSpeed))
	}
	b.checkKeys(path, t)
	b.bookStops(path.key("stops"), t, &s)
	if t.Track != "" && b.finder == nil && indexOf(b.plan.Tracks, t.Track) < 0 {
		b.unknown(path.key("track"), "there is no track %q", t.Track, idsOf(b.plan.Tracks))
	}
	ok := func() bool { return !b.report[before:].failed() }
	if b.finder != nil && ok() {
		b.place(path, t, &s)
	}
	if b.finder != nil && ok() {
		b.checkJourney(path, &s)
	}
	if b.finder != nil && ok() {
		b.checkLongWayRound(path, &s)
	}
	return s, ok()
}

func (b *serviceCompiler) stockNamed(name string) *train.Stock {
	if b.stock[name] == nil {
		if s, ok := train.Builtin(train.Kind(name)); ok {
			b.stock[name] = &s
		}
	}
	return b.stock[name]
}

// checkKeys reports keys that make no sense together.
func (b *serviceCompiler) checkKeys(path keyPath, t *Train) {
	switch {
	case t.Track == "" && t.At != nil:
		b.errorf(path.key("at"), "train %q has an at but no track", t.ID).hintf("say which track it starts on")
	case t.Track != "" && t.At == nil:
		b.errorf(path.key("track"), "train %q has a track but no at", t.ID).hintf("say how far along the track its head starts")
	case t.Track == "" && len(t.Stops) == 0:
		b.errorf(path, "train %q has nowhere to start", t.ID).hintf("give it a track and an at, or stops")
	}
	switch {
	case t.ConstantSpeed != nil && len(t.Stops) > 0:
		b.errorf(path.key("stops"), "train %q has a constant speed, so it cannot stop", t.ID).hintf("remove stops or constant_speed")
	case t.ConstantSpeed == nil && len(t.Stops) == 0 && (t.Then == "repeat" || t.Then == "leave"):
		b.errorf(path.key("then"), "train %q has no stops after which to %s", t.ID, t.Then).hintf("give it stops, or remove then")
	}
	switch {
	case t.Until != nil && t.Every == 0:
		b.errorf(path.key("until"), "train %q has an until but no every", t.ID).hintf("say how often it runs, as in every: 10 min")
	case t.Every > 0 && t.Count > 1:
		b.errorf(path.key("count"), "train %q has both every and count", t.ID).hintf("use until to end the pattern")
	}
}

// addRuns adds s and its copies. It reports false if there are too many.
func (b *serviceCompiler) addRuns(t *Train, s Service) bool {
	runs, every := max(1, t.Count), t.Every.duration()
	enter, booked := s.Enter, len(s.Stops) > 0 && s.Stops[0].Depart != nil
	if booked && t.Enter == nil && b.finder != nil && startsAtStop(b.layout, &s) {
		enter = s.Stops[0].appearance()
	}
	if s.Enters && !b.plan.Scenario.drivesFromStart(s.ID) {
		s.Enter = max(0, enter)
	}
	if every > 0 {
		first := s.Enter
		if booked {
			first = *s.Stops[0].Depart
		}
		until := 24*time.Hour - 1
		if t.Until != nil {
			// Unlike other times, an until before the start is always tomorrow.
			until = after(12*time.Hour, b.layout.Start, *t.Until)
		}
		if until < first {
			b.errorf(keyPath{"trains", t.ID, "until"}, "the pattern of train %q ends before its first run", t.ID).hintf("give a later until")
		}
		runs = int(min(max(0, until-first)/every, maxTrains)) + 1
		if s.Then == Repeat {
			s.Every, s.Laps, runs = every, runs, 1
		}
	}
	if len(b.layout.Services)+runs > maxTrains {
		b.errorf(keyPath{"trains", t.ID}, "with train %q the map has over %d trains", t.ID, maxTrains).hintf("each run of a pattern counts as a train")
		return false
	}
	s.Name = b.runName(t, &s)
	b.layout.Services = append(b.layout.Services, s)
	for k := 1; k < runs; k++ {
		next := s
		next.ID, next.Shift = fmt.Sprintf("%s-%d", s.ID, k+1), time.Duration(k)*every
		next.Enters, next.Enter = true, max(0, enter+next.Shift)
		next.Name = b.runName(t, &next)
		b.layout.Services = append(b.layout.Services, next)
	}
	return true
}

// runName returns the name of one run of a train.
func (b *serviceCompiler) runName(t *Train, s *Service) Text {
	var suffix string
	switch {
	case t.Name == Text{}:
		return Text{En: s.ID}
	case t.Every > 0 && s.Then != Repeat:
		at := b.layout.Start + Clock(s.leaves()/time.Second)
		suffix = fmt.Sprintf(" %02d:%02d", at/3600%24, at/60%60)
	case s.ID != t.ID:
		suffix = " " + s.ID[len(t.ID)+1:]
	default:
		return t.Name
	}
	return Text{En: t.Name.In("en") + suffix, Ja: t.Name.In("ja") + suffix}
}

// leaves returns when the train is booked to leave its first stop, or else to enter.
func (s *Service) leaves() time.Duration {
	if len(s.Stops) > 0 && s.Stops[0].Depart != nil {
		return *s.Stops[0].Depart + s.Shift
	}
	return s.Enter
}

// checkNames reports a train whose id is that of another's copy.
func (b *serviceCompiler) checkNames() {
	entries := make(map[string]int, len(b.layout.Services))
	for _, s := range b.layout.Services {
		if other, ok := entries[s.ID]; ok && b.plan.Trains[other].ID != b.plan.Trains[s.Entry].ID {
			b.errorf(keyPath{"trains", b.plan.Trains[s.Entry].ID}, "trains %q and %q both give a train named %q", b.plan.Trains[other].ID, b.plan.Trains[s.Entry].ID, s.ID).
				hintf("the runs of a pattern or a count are numbered from -2; rename one")
			return
		}
		entries[s.ID] = s.Entry
	}
}
