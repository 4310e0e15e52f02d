package timetable

import (
	"sort"

	"railsim/sim/internal/clock"
	"railsim/sim/plan"
)

// Pass is a station that a train has gone by.
type Pass struct {
	Station string
	At      clock.Tick
	Booked  Time
}

// Delay returns how late the train was, which is never negative.
func (p Pass) Delay() clock.Tick {
	if !p.Booked.Set {
		return 0
	}
	return max(p.At-p.Booked.At, 0)
}

// firstPass returns the index of a service's first pass on or after a leg.
func firstPass(s *plan.Service, leg int32) int {
	return sort.Search(len(s.Passes), func(i int) bool { return s.Passes[i].Leg >= int(leg) })
}

// PassesAhead returns the passes that a train on a leg has yet to make.
func (w *Working) PassesAhead(leg int32) []plan.BookedPass {
	s := w.Service
	end := firstPass(s, leg+1)
	return s.Passes[min(firstPass(s, leg)+int(w.passed), end):end]
}

// PassTime returns the time of a pass on the present lap.
func (w *Working) PassTime(p plan.BookedPass) Time { return timeOn(w.Service, &p.At, w.lap) }

// GoBy records a pass. The train's route has left out the skipped passes before it.
func (w *Working) GoBy(p Pass, skipped int) {
	w.Passes = append(w.Passes[max(0, len(w.Passes)+1-keptCalls):], p)
	w.passed += int32(skipped) + 1
	w.worst = max(w.worst, p.Delay())
}
