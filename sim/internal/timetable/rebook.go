package timetable

import (
	"slices"

	"railsim/sim/plan"
)

// Edit is a change to the service of a train that is on the map.
type Edit struct {
	Was           *plan.Service
	Before, After []string // the ids of each stop's station

	Leg       int32 // the stop that the train was making for
	Committed bool  // it holds track towards that stop
	Unmoved   bool  // it has not run since it was placed
}

// Rebook keeps a working's place in a service that has been edited. It returns
// the stop that the train now makes for, and whether that is the one that it was.
func (w *Working) Rebook(e Edit) (leg int32, same bool) {
	w.waits, w.waitUntil = 0, 0
	if len(e.After) == 0 {
		w.Calls.ring, w.Calls.count, w.stop = nil, 0, 0
		if w.Phase != Abandoned {
			w.Phase = Finished
		}
		return 0, false
	}
	moved := match(e.Before, e.After)
	wasStop, standing := w.stop, (w.AtStop() || w.Phase == Finished) && w.Calls.count > 0
	here := int32(-1)
	if int(wasStop) < len(moved) {
		here = moved[wasStop]
	}
	w.stop = max(here, 0)
	if standing && int(wasStop) == len(e.Before)-1 {
		w.lap-- // It may no longer be at its last stop.
	}
	switch {
	case standing && here >= 0:
		w.retime(e, wasStop)
		next := After(w.Service, here)
		if !e.Committed || int(next) == len(e.After) {
			return next, int(e.Leg) < len(moved) && moved[e.Leg] == next
		}
	case standing:
		w.Phase = Dwelling
	case w.Phase == Finished:
		w.Phase = Running
	}
	return w.nextAfterEdit(e, moved)
}

// retime gives a train that stands at a stop the times that it now has there.
func (w *Working) retime(e Edit, wasStop int32) {
	w.Phase = Dwelling
	if booked := w.Times(w.stop); booked != booking(e.Was, wasStop, w.lap) || dwell(w.Service, w.stop) != dwell(e.Was, wasStop) {
		w.setDeparture(w.Calls.last().arrived, booked.Depart, e.Unmoved)
		w.Calls.last().book(booked)
	}
	w.MoveOn(w.stop)
}

// nextAfterEdit returns what has become of the stop that a train was making for.
// If that has gone, it makes for the one that has taken its place, or the last.
func (w *Working) nextAfterEdit(e Edit, moved []int32) (leg int32, same bool) {
	wanted := int(e.Leg) < len(moved)
	if wanted && moved[e.Leg] >= 0 {
		return moved[e.Leg], true
	}
	for _, before := range slices.Backward(moved[:min(int(e.Leg), len(moved))]) {
		switch {
		case before < 0:
		case wanted && e.After[before] == e.Before[e.Leg]: // two visits have become one
			return before, true
		default:
			return min(After(w.Service, before), int32(len(e.After)-1)), false
		}
	}
	return 0, false
}

// match returns, for each stop of a list, which stop it is in the edited list,
// or -1. Stops at the start and the end that are alike are the same. Between
// those, a station's nth visit is its nth visit.
func match(before, after []string) []int32 {
	moved := slices.Repeat([]int32{-1}, len(before))
	first, endBefore, endAfter := 0, len(before), len(after)
	for ; first < min(endBefore, endAfter) && before[first] == after[first]; first++ {
		moved[first] = int32(first)
	}
	for ; first < min(endBefore, endAfter) && before[endBefore-1] == after[endAfter-1]; endBefore, endAfter = endBefore-1, endAfter-1 {
		moved[endBefore-1] = int32(endAfter - 1)
	}
	visits := map[string][]int32{}
	for i := first; i < endAfter; i++ {
		visits[after[i]] = append(visits[after[i]], int32(i))
	}
	for i := first; i < endBefore; i++ {
		if left := visits[before[i]]; len(left) > 0 {
			moved[i], visits[before[i]] = left[0], left[1:]
		}
	}
	return moved
}
