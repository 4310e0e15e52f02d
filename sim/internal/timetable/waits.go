package timetable

import (
	"railsim/sim/internal/clock"
	"railsim/sim/plan"
)

// Waits is a set of the reasons for which a train waits for another.
type Waits uint8

// The reasons. Saves hold their numbers.
const (
	ToBePassed Waits = 1 << iota // the stop's after
	ToConnect                    // its connect
)

// changeTime is how long passengers are given to change trains, if the timetable allows as much.
const changeTime = 30 * clock.Second

// Waits returns the reasons for which the train is still kept at its stop.
func (w *Working) Waits() Waits { return w.waits }

// PassedAt reports whether the set is booked to let another train go first at a stop.
func (w *Working) PassedAt(stop int32) bool {
	if w.formsAt(stop) && w.Next.PassedAt(w.inNext(stop)) {
		return true
	}
	return int(stop) < len(w.Service.Stops) && w.Service.Stops[stop].After != ""
}

func waitsOf(stop plan.BookedStop) (waits Waits) {
	if stop.After != "" {
		waits |= ToBePassed
	}
	if stop.Connect != "" {
		waits |= ToConnect
	}
	return waits
}

// departure returns the stop and lap whose waits keep a train that is at a stop.
// A round that ends where it began leaves there as its first stop.
func (w *Working) departure() (stop, lap int) {
	switch s := w.Service; {
	case int(w.stop) < len(s.Stops)-1:
		return int(w.stop), w.lap
	case After(s, w.stop) == 1 && waitsOf(s.Stops[w.stop]) == 0:
		return 0, w.lap
	}
	return int(w.stop), w.lap - 1
}

// beginWaits has a train that has come to a stop wait as it is booked to.
func (w *Working) beginWaits() {
	if w.Phase != Dwelling {
		return
	}
	i, lap := w.departure()
	if stop := w.Service.Stops[i]; waitsOf(stop) != 0 && (lap == 0 || w.Service.Every > 0) {
		w.waits, w.waitUntil = waitsOf(stop), w.ready+clock.Ticks(stop.MaxWait)
	}
}

// EndWait drops a reason to wait.
func (w *Working) EndWait(reason Waits) {
	w.waits &^= reason
	if w.waits == 0 {
		w.waitUntil = 0
	}
}

// Connect keeps the train for passengers to change from a visit that began at a tick.
func (w *Working) Connect(v plan.Visit, arrived clock.Tick) {
	change := changeTime
	if w.departs.Set {
		change = min(change, max(w.departs.At-clock.Ticks(v.At), 0))
	}
	w.ready = max(w.ready, min(arrived+change, w.waitUntil))
}

// Awaited returns the visit for which the train waits for a reason, if there is one.
func (w *Working) Awaited(l *plan.Layout, reason Waits) (plan.Visit, bool) {
	stop, lap := w.departure()
	if reason == ToConnect {
		return l.Connection(w.Service, stop, lap)
	}
	return l.After(w.Service, stop, lap)
}

// Reached reports whether a train on a leg has come to a visit, or never will.
func (w *Working) Reached(v plan.Visit, leg int32) bool {
	if w.Phase == Pending {
		return false
	}
	return w.Ended() || w.lap > v.Lap || w.lap == v.Lap && (int(leg) > v.Leg || int(leg) == v.Leg && 0 < v.Pass && v.Pass <= int(w.passed))
}

// StandsAt reports whether the train is making a visit now.
func (w *Working) StandsAt(v plan.Visit) bool {
	last := len(w.Service.Stops) - 1
	switch {
	case !w.AtStop() || v.Pass > 0:
		return false
	case int(w.stop) < last:
		return int(w.stop) == v.Leg && w.lap == v.Lap
	}
	return int(w.stop) == v.Leg && w.lap == v.Lap+1 || After(w.Service, w.stop) == 1 && v.Leg == 0 && w.lap == v.Lap
}
