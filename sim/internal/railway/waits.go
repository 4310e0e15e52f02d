package railway

import (
	"cmp"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
)

// A waitList is the trains that wait at a stop for another, in order of index.
type waitList []*Train

var waitReasons = [...]timetable.Waits{timetable.ToBePassed, timetable.ToConnect}

func (l *waitList) add(t *Train) {
	at, listed := slices.BinarySearchFunc(*l, t, func(a, b *Train) int { return cmp.Compare(a.ID, b.ID) })
	if t.Waits() != 0 && !listed {
		*l = slices.Insert(*l, at, t)
	}
}

// review ends, once a second, the waits that are over or can lead nowhere.
func (l *waitList) review(now clock.Tick) {
	if len(*l) == 0 || now%clock.Second != 0 {
		return
	}
	for _, t := range slices.Clone(*l) { // attending to one may add another
		if endWaits(t) {
			t.attend()
		}
	}
	*l = slices.DeleteFunc(*l, func(t *Train) bool { return t.Waits() == 0 })
}

// endWaits drops a train's waits that are over, and reports whether any were.
func endWaits(t *Train) bool {
	before := t.Waits()
	for _, reason := range waitReasons {
		if before&reason == 0 {
			continue
		}
		visit, found := t.Awaited(t.rw.Layout, reason)
		if !found {
			t.EndWait(reason)
			continue
		}
		switch other := t.rw.byID[visit.Service.ID]; {
		case reason == timetable.ToConnect && other.Reached(visit, other.Leg):
			if call, called := other.Calls.Last(); called && call.Station == t.Station(t.Stop()).ID {
				t.Connect(visit, call.Arrived)
			}
			t.EndWait(reason)
		case other.Reached(visit, other.Leg) && !other.StandsAt(visit),
			t.rw.Now() >= t.Earliest() && (bars(t, other, visit, reason) || holdsUp(t, other)):
			t.EndWait(reason)
		}
	}
	return t.Waits() != before
}

// WaitsFor returns the train for which a train stands beyond its own time, and
// why. If there are two, it is the one that has yet to arrive.
func WaitsFor(t *Train) (*Train, timetable.Waits) {
	for _, reason := range slices.Backward(waitReasons[:]) {
		if other := awaited(t, reason); other != nil {
			return other, reason
		}
	}
	return nil, 0
}

// awaited returns the train for which t stands beyond its own time for a reason, or nil.
func awaited(t *Train, reason timetable.Waits) *Train {
	if t.Waits()&reason == 0 || t.rw.Now() < t.Earliest() {
		return nil
	}
	if visit, found := t.Awaited(t.rw.Layout, reason); found {
		return t.rw.byID[visit.Service.ID]
	}
	return nil
}

// bars reports whether the train that t waits for has no route past t.
func bars(t, other *Train, visit plan.Visit, reason timetable.Waits) bool {
	last := int32(visit.Leg)
	if reason == timetable.ToBePassed && visit.Pass == 0 {
		last++
	}
	return other.OnMap() && other.Lap() == visit.Lap && t.rw.Regulator.Bars(t.ID, other.ID, last)
}

// holdsUp reports whether another train stands because t does, directly or through others.
func holdsUp(t, other *Train) bool {
	queue := []*Train{other}
	for i := 0; i < len(queue); i++ {
		for _, cause := range keptBy(queue[i]) {
			if cause == t {
				return true
			}
			if cause != nil && !slices.Contains(queue, cause) {
				queue = append(queue, cause)
			}
		}
	}
	return false
}

// keptBy returns the trains for which one stands. Either may be nil.
func keptBy(t *Train) [2]*Train {
	// By then the regulator has tried the slower ways round, and several searches.
	const settled = 30 * clock.Second
	rw := t.rw
	switch req := rw.Regulator.Request(t.ID); {
	case t.Former != nil:
		return [2]*Train{setWorks(t)}
	case t.Phase == timetable.Pending:
		return [2]*Train{rw.byID[t.KeptOffBy]}
	case req.Active && req.Blocker != regulator.Nobody && t.Kept() && rw.Now()-req.Since() >= settled:
		return [2]*Train{&rw.Trains[req.Blocker]}
	}
	return [2]*Train{awaited(t, timetable.ToBePassed), awaited(t, timetable.ToConnect)}
}
