package railway

import (
	"cmp"
	"slices"
	"sort"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/timetable"
)

type gate struct {
	pending []*entrant // in order of time
	kept    []*entrant // those of them that another train keeps off, likewise
}

// A train that has been kept off this long takes the first gap, ahead of the
// trains that are running.
const firstGapAfter = 30 * clock.Second

// This often, one of the trains that are kept off has its turn to ask for room.
const reserveEvery = 30 * clock.Second

// open lists the trains that have yet to enter.
func (g *gate) open(rw *Railway) {
	var it route.Itinerary
	var last *Train
	for i := range rw.Trains {
		if t := &rw.Trains[i]; t.Phase == timetable.Pending && t.Former == nil {
			first := startAt(t, t.Service.Starts[0])
			if last == nil || !t.callsAs(last) {
				it, last = itinerary(rw, &t.Working), t
			}
			t.registerWith(first.body[0], it)
			rw.Regulator.Expect(t.ID, first.body, first.progress.Leg)
			g.pending = append(g.pending, &entrant{Train: t, due: clock.Ticks(t.Service.Enter)})
		}
	}
	slices.SortStableFunc(g.pending, func(a, b *entrant) int { return cmp.Compare(a.due, b.due) })
	g.tidy(rw.Now())
}

// dueBy returns how many of the pending trains are due by a tick.
func (g *gate) dueBy(t clock.Tick) int {
	return sort.Search(len(g.pending), func(i int) bool { return g.pending[i].due > t })
}

// tidy drops the trains that have entered, and lists those that are kept off.
func (g *gate) tidy(now clock.Tick) {
	n := g.dueBy(now)
	waiting := slices.DeleteFunc(g.pending[:n], func(e *entrant) bool { return e.Phase != timetable.Pending })
	copy(g.pending[n-len(waiting):], waiting)
	g.pending, g.kept = g.pending[n-len(waiting):], g.kept[:0]
	for _, e := range g.pending[:len(waiting)] {
		if e.KeptOffBy != "" {
			g.kept = append(g.kept, e)
		}
	}
}

// admit tries each train when its time comes, then once a second, and in the
// end at every step.
func (g *gate) admit(rw *Railway) {
	g.resume(rw)
	now := rw.Now()
	if len(g.pending) == 0 || g.pending[0].due > now {
		return
	}
	first, changed := 0, false
	try := func(e *entrant) {
		if now == 0 || !rw.Regulator.Spent() {
			was := e.KeptOffBy
			changed = e.enter() || e.KeptOffBy != was || changed
		}
		for now == 0 && rw.Regulator.Searching() {
			g.resume(rw)
		}
	}
	if now%clock.Second != 0 {
		first = g.dueBy(now - 1)
		for _, e := range g.kept {
			if now-e.due > firstGapAfter {
				try(e)
			}
		}
	}
	for _, e := range g.pending[first:g.dueBy(now)] {
		try(e)
	}
	if changed {
		g.tidy(now)
	}
	if now%reserveEvery == reserveEvery-1 && len(g.kept) > 0 && !rw.Regulator.Spent() {
		g.kept[int(now/reserveEvery)%len(g.kept)].reserve()
	}
}

// resume goes on with a search that is too long for one step, and follows its
// end if it was for a train at the gate.
func (g *gate) resume(rw *Railway) {
	outcome, ended := rw.Regulator.Resume()
	if !ended || rw.Trains[outcome.Train].Phase != timetable.Pending {
		return
	}
	e := g.pending[slices.IndexFunc(g.pending, func(e *entrant) bool { return e.ID == outcome.Train })]
	if outcome.OK {
		e.PutOff(0)
		e.enter()
	} else if !outcome.ForPromise {
		e.PutOff(rw.Now() + e.retryAfter(outcome.Work))
		e.blame(outcome.Blocker)
	}
	g.tidy(rw.Now())
}
