package plan

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"railsim/track"
)

// inheritStock gives a train that names no stock that of a train that forms it.
func (b *serviceCompiler) inheritStock() {
	trains := b.plan.Trains
	b.stockNames = make([]string, len(trains))
	entries := make(map[string]int, len(trains))
	var known []int
	for i, t := range trains {
		entries[t.ID], b.stockNames[i] = i, t.Stock
		if t.Stock != "" && b.stockNamed(t.Stock) != nil {
			known = append(known, i)
		}
	}
	for ; len(known) > 0; known = known[1:] {
		for _, id := range trains[known[0]].Forms {
			next, ok := entries[id]
			if !ok {
				next, ok = entries[patternOf(id)]
			}
			if ok && b.stockNames[next] == "" {
				b.stockNames[next], known = b.stockNames[known[0]], append(known, next)
			}
		}
	}
}

// patternOf returns the id that a run's id was made from.
func patternOf(run string) string { return run[:max(0, strings.LastIndexByte(run, '-'))] }

// indexRuns fills in l.runs.
func (l *Layout) indexRuns() {
	l.runs = make(map[string][]Service, len(l.Services))
	for i, first := 0, 0; i < len(l.Services); i++ {
		if l.Services[i].Entry != l.Services[first].Entry {
			first = i
		}
		l.runs[l.Services[i].ID] = l.Services[i : i+1]
		l.runs[l.Services[first].ID] = l.Services[first : i+1]
	}
}

// Runs returns the services that an id names: every run of a pattern, one later
// run such as "local-2", or a single train. They are part of Services.
func (l *Layout) Runs(id string) []Service { return l.runs[id] }

// arrives returns when the train is booked to reach its last stop.
func (s *Service) arrives() (time.Duration, bool) {
	last := s.Stops[len(s.Stops)-1]
	if at := cmp.Or(last.Arrive, last.Depart); at != nil {
		return *at + s.Shift, true
	}
	return 0, false
}

// arrival is arrives for a service that is known to have the time.
func arrival(s *Service) time.Duration {
	at, _ := s.arrives()
	return at
}

func byArrival(a, b *Service) int { return cmp.Compare(arrival(a), arrival(b)) }

// linkWorkings fills in each service's Forms and FormedBy. Trains that name one
// train are served first, and then the rest in order of arrival.
func (b *serviceCompiler) linkWorkings() {
	l := b.layout
	l.indexRuns()
	if b.failed() {
		return
	}
	var choosing []*Service
	for i := range b.plan.Trains {
		t := &b.plan.Trains[i]
		if len(t.Forms) == 0 || !b.checkForms(t) {
			continue
		}
		runs, next := l.Runs(t.ID), l.Runs(t.Forms[0])
		if len(runs) == 1 && len(t.Forms) == 1 && len(next) == 1 {
			b.linkNamed(&runs[0], &next[0])
			continue
		}
		if _, timed := runs[0].arrives(); !timed {
			b.errorf(keyPath{"trains", t.ID, "forms"}, "train %q has no time at its last stop, so it is not known which run it forms", t.ID).
				hintf("give its last stop an arrive")
			continue
		}
		for n := range runs {
			choosing = append(choosing, &runs[n])
		}
	}
	b.linkFirstFree(choosing)
	b.checkRings()
	if !b.failed() {
		b.carryLiveries()
		b.checkTurnarounds()
		b.checkStandingRoom()
	}
}

// checkForms reports whether a train's set could work each train that it forms.
func (b *serviceCompiler) checkForms(t *Train) bool {
	l, path, before := b.layout, keyPath{"trains", t.ID, "forms"}, len(b.report)
	s := &l.Runs(t.ID)[0]
	if len(t.Stops) == 0 || len(s.Stops) == 0 || s.Then == Repeat {
		b.errorf(path, "train %q has no last stop at which to form another", t.ID).hintf("give it stops, and no then: repeat")
		return false
	}
	last := t.Stops[len(t.Stops)-1]
	for _, id := range t.Forms {
		runs := l.Runs(id)
		if len(runs) == 0 {
			b.unknown(path, "there is no train %q", id, idsOf(b.plan.Trains))
			continue
		}
		switch next := &b.plan.Trains[runs[0].Entry]; {
		case next.Track != "" || len(runs[0].Stops) < 2:
			b.errorf(path, "train %q cannot form %q, which does not run from one stop to another", t.ID, id).
				hintf("give that train two stops or more, and no track or at")
		case next.Stops[0].Station != last.Station:
			b.errorf(path, "train %q ends at %q, so it cannot form %q, which starts at %q", t.ID, last.Station, id, next.Stops[0].Station).
				hintf("add a train with passengers: false between them")
		case next.Stops[0].Platform != last.Platform && next.Stops[0].Platform != "" && last.Platform != "":
			b.errorf(path, "train %q ends at platform %q, so it cannot form %q, which starts at platform %q", t.ID, last.Platform, id, next.Stops[0].Platform).
				hintf("give both one platform, or add a train that shunts between them")
		case runs[0].Stock != s.Stock:
			b.errorf(path, "train %q cannot form %q, which is of other stock", t.ID, id).hintf("leave out the stock of the train that is formed")
		case b.finder != nil && !b.leadsOn(s, &runs[0]):
			b.errorf(path, "train %q cannot form %q: no platform that it can reach at %q leads on to %q", t.ID, id, last.Station, next.Stops[runs[0].Stops[1].Index].Station).
				hintf("add a crossover, or a train that shunts between them")
		}
	}
	return !b.report[before:].failed()
}

// leadsOn reports whether a set that has worked one service can start another.
func (b *serviceCompiler) leadsOn(s, next *Service) bool {
	var either []track.Position
	for _, p := range platformsOf(b.layout, next.Stops[0]) {
		if slices.ContainsFunc(b.ends[s.Entry], p.Holds) {
			either = append(either, p.Mark(track.Forward), p.Mark(track.Backward))
		}
	}
	return len(b.finder.marksAhead(either, platformsOf(b.layout, next.Stops[1]))) > 0
}

// link has one service form another. What either says of the platform, or of
// reversing there, then holds for both.
func link(s, next *Service) {
	s.Forms, next.FormedBy = next.ID, s.ID
	last := len(s.Stops) - 1
	platform, reverse := max(s.Stops[last].Platform, next.Stops[0].Platform), s.Stops[last].Reverse || next.Stops[0].Reverse
	if s.Stops[last].Platform != platform {
		s.Stops = slices.Clone(s.Stops) // The runs of a pattern share theirs.
		s.Stops[last].Platform = platform
	}
	if next.Stops[0].Platform != platform || next.Stops[0].Reverse != reverse {
		next.Stops = slices.Clone(next.Stops)
		next.Stops[0].Platform, next.Stops[0].Reverse = platform, reverse
	}
}

// linkNamed has one train form the one that it names.
func (b *serviceCompiler) linkNamed(s, next *Service) {
	path := b.pathOf(s).key("forms")
	switch at, timed := s.arrives(); {
	case next.FormedBy != "":
		b.errorf(path, "trains %q and %q both form %q", next.FormedBy, s.ID, next.ID).hintf("a train is worked by one set")
	case timed && next.Stops[0].Depart != nil && next.leaves() < at:
		b.errorf(path, "train %q arrives at %v, so it cannot form %q, which leaves at %v", s.ID, b.clock(at), next.ID, b.clock(next.leaves())).
			hintf("form a later train")
	default:
		link(s, next)
	}
}

func (b *serviceCompiler) clock(d time.Duration) Clock { return b.layout.Start + Clock(d/time.Second) }

// linkFirstFree has each of some services form the first free run that leaves after it arrives.
func (b *serviceCompiler) linkFirstFree(services []*Service) {
	slices.SortStableFunc(services, byArrival)
	left := map[string][]Service{} // by id: the runs that have not been taken or missed
	linked := map[int]bool{}       // by entry
	for _, s := range services {
		var first *Service
		for _, id := range b.plan.Trains[s.Entry].Forms {
			runs, seen := left[id]
			if !seen {
				runs = b.layout.Runs(id)
			}
			for len(runs) > 0 && (runs[0].FormedBy != "" || runs[0].leaves() <= arrival(s)) {
				runs = runs[1:]
			}
			left[id] = runs
			if len(runs) > 0 && (first == nil || runs[0].leaves() < first.leaves()) {
				first = &runs[0]
			}
		}
		if first != nil {
			link(s, first)
			linked[s.Entry] = true
		}
	}
	for _, s := range services {
		if !linked[s.Entry] {
			linked[s.Entry] = true
			b.errorf(b.pathOf(s).key("forms"), "train %q arrives at %v, and no free run of %q leaves after that", s.ID, b.clock(arrival(s)), b.plan.Trains[s.Entry].Forms[0]).
				hintf("add a later run, or remove forms")
		}
	}
}

// next returns the service that s forms, or nil.
func (l *Layout) next(s *Service) *Service {
	if s.Forms == "" {
		return nil
	}
	return &l.Runs(s.Forms)[0]
}

// checkRings reports trains that form one another in a ring, which no set ever joins.
func (b *serviceCompiler) checkRings() {
	l := b.layout
	worked := map[*Service]bool{}
	for i := range l.Services {
		if s := &l.Services[i]; s.FormedBy == "" {
			for s = l.next(s); s != nil; s = l.next(s) {
				worked[s] = true
			}
		}
	}
	for i := range l.Services {
		if s := &l.Services[i]; s.FormedBy != "" && !worked[s] {
			b.errorf(b.pathOf(s).key("forms"), "train %q forms itself in the end, so no set can start it", s.ID).
				hintf("remove one forms; to go round for ever, write one train with then: repeat")
			return
		}
	}
}

// carryLiveries has a set keep its colour on a train that gives none.
func (b *serviceCompiler) carryLiveries() {
	l := b.layout
	for i := range l.Services {
		if s := &l.Services[i]; s.FormedBy == "" {
			for next := l.next(s); next != nil; s, next = next, l.next(next) {
				next.Livery = cmp.Or(b.plan.Trains[next.Entry].Livery, s.Livery)
			}
		}
	}
}
