package railway

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
	"railsim/train"
)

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
