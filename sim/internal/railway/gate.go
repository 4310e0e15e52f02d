package railway

import (
	"cmp"
	"slices"
	"sort"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
	"railsim/train"
)

type gate struct {
	pending []*entrant // in order of time
	kept    []*entrant // those of them that another train keeps off, likewise
}

// An entrant is a train at the gate, and the places at which it could appear.
type entrant struct {
	*Train
	due    clock.Tick
	starts []start
}

type start struct {
	head     track.Position
	body     []section.Way
	progress regulator.Progress
}

// A train that has been kept off this long takes the first gap, ahead of the
// trains that are running.
const firstGapAfter = 30 * clock.Second

// This often, one of the trains that are kept off has its turn to ask for room.
const reserveEvery = 30 * clock.Second

// After this long, trains that are due later no longer wait for it.
const orderKeptFor = 10 * clock.Minute

func startAt(t *Train, head track.Position) start {
	runs, _ := section.Behind(t.rw.Layout.Net, head, t.Length())
	body, _ := t.rw.Graph.Path(runs)
	progress := regulator.Progress{Uncontrolled: t.Constant != nil, Parked: t.Constant != nil && train.SpeedOf(*t.Constant) == 0}
	if _, ok := t.StartingPlatform(head); ok {
		progress.Leg, progress.Turn = timetable.After(t.Service, 0), t.Service.Stops[0].Reverse
	}
	return start{head, body, progress}
}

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

// hasTurn reports whether a train may go, and no earlier one could from the same
// place, or of its pattern.
func (e *entrant) hasTurn() bool {
	now := e.rw.Now()
	if e.Held || now < e.NotBefore() {
		return false
	}
	// A shorter train would otherwise slip in ahead of one that is due before it.
	for _, k := range e.rw.gate.kept {
		waitsForRoom := k.Phase == timetable.Pending && !k.Held && now >= k.Ready() && now-k.due < orderKeptFor
		if k.due < e.due && waitsForRoom && slices.Equal(k.Service.Starts, e.Service.Starts) {
			return false
		}
	}
	before := e.runBefore()
	return before == nil || before.Phase != timetable.Pending || before.Former != nil || before.Held || now < before.NotBefore()
}

// runBefore returns the run of the train's pattern before its own, or nil.
func (e *entrant) runBefore() *Train {
	if e.ID == 0 || e.rw.Trains[e.ID-1].Service.Entry != e.Service.Entry {
		return nil
	}
	return &e.rw.Trains[e.ID-1]
}

// waited returns how long it has been the train's turn. Counting from when it was
// due would let a pattern's backlog go ahead of other trains for ever.
func (e *entrant) waited() clock.Tick {
	since := max(e.due, e.NotBefore())
	if before := e.runBefore(); before != nil && before.Calls.Len() > 0 {
		since = max(since, before.Calls.At(0).Arrived)
	}
	return e.rw.Now() - since
}

// places returns where the train could appear, the best first.
func (e *entrant) places() []start {
	for _, head := range e.Service.Starts[len(e.starts):] {
		e.starts = append(e.starts, startAt(e.Train, head))
	}
	return e.starts
}

// reserve has room made for a train, at each of its places in turn.
func (e *entrant) reserve() {
	if !e.hasTurn() || e.rw.Regulator.Reserved(e.ID) {
		return
	}
	turns := int(e.rw.Now()/reserveEvery) / len(e.rw.gate.kept)
	s := e.places()[turns%len(e.places())]
	if e.rw.Regulator.Reserve(e.ID, s.body, s.progress, e.waited()) {
		e.PutOff(0)
	}
}

// enter puts a train on the map, if it is its turn and that is safe.
func (e *entrant) enter() bool {
	if e.rw.Now() < e.Ready() || !e.hasTurn() {
		e.rw.Regulator.Unreserve(e.ID)
		return false
	}
	was, places, first := e.KeptOffBy, e.places(), 0
	if e.Ready() > e.NotBefore() { // The search for one place may take all of its turn.
		first = int(e.rw.Now()/clock.Second) % len(places)
	}
	e.KeptOffBy = ""
	for i := range places {
		s := places[(first+i)%len(places)]
		refused, blocker := e.rw.Regulator.Enter(e.ID, s.body, s.progress, e.waited())
		switch refused {
		case 0:
			e.KeptOffBy = ""
			e.Begin()
			e.record(journal.Entered, "")
			e.appear(s.head)
			return true
		case regulator.Unsafe:
			e.PutOff(e.rw.Now() + e.retryAfter(e.rw.Regulator.Work()))
		}
		if e.rw.Regulator.Searching() {
			e.KeptOffBy = was
			break
		}
		e.blame(blocker)
		if refused == regulator.Unsafe && e.rw.Now() > 0 && e.rw.Regulator.Spent() {
			break
		}
	}
	return false
}

// blame notes the first train that has kept this one off.
func (e *entrant) blame(blocker regulator.Train) {
	if blocker != regulator.Nobody && e.KeptOffBy == "" {
		e.KeptOffBy = e.rw.Trains[blocker].Service.ID
	}
}

// retryAfter returns how long a train for which no proof was found waits before it
// asks again: the longer, the more that cost, and the longer it has been kept off.
func (e *entrant) retryAfter(work int) clock.Tick {
	const movesPerSecond, mostBackOff = 40, 8
	least := clock.Second * clock.Tick(min(2+work/movesPerSecond, 59))
	return max(least, min(mostBackOff*(least-2*clock.Second), e.waited()))
}
