package deadlock

import (
	"cmp"
	"slices"
)

// In a crowd, mending can fail where a proof exists, because each train has to
// get back to its own home. So in a small region a search may start anew: it
// gives up every plan, and runs all the trains, whichever is furthest behind
// first, until they stand as they have stood before. That is the cycle.

// mostAnew is the most trains for which a position is likely to come round again.
const mostAnew = 32

// startAnew gives up every plan in the region, and reports whether that is worth it.
func (s *search) startAnew() bool {
	most := mostAnew
	if s.timetable {
		most = mostBooked
	}
	planned := s.planned(most)
	if len(planned) > most {
		return false
	}
	slices.SortFunc(planned, func(a, b Train) int { return cmp.Compare(s.trains[a].plan[0].label, s.trains[b].plan[0].label) })
	for _, t := range planned {
		s.startAfresh(t)
	}
	s.now = &s.order.end // since none of the old moves is to be made
	return true
}

// planned returns the trains in the goal's region that have plans. It stops once
// it has more than so many.
func (s *search) planned(most int) (trains []Train) {
	for _, t := range s.trains[s.goal.train].order.trains {
		if len(s.trains[t].plan) > 0 {
			trains = append(trains, t)
		}
		if len(trains) > most {
			break
		}
	}
	return trains
}

// furthestBehind returns the train that has done the least share of its stops,
// or Nobody if all have ended.
func (s *search) furthestBehind() Train {
	if s.timetable {
		if t := s.firstBooked(); t != Nobody {
			return t
		}
	}
	behind, done, of := Nobody, 0, 1
	for _, t := range s.disturbed {
		tr, x := &s.trains[t], &s.trials[t]
		if tr.ended(&x.pose) {
			continue
		}
		d, n := x.made, len(tr.itinerary.Stops)
		if tr.repeats() {
			n = tr.stopsPerLap()
		} else if s.shuffle && s.passes { // It may have to let the others go first.
			d = 4*d + n
		}
		if behind == Nobody || d*of < done*n || d*of == done*n && x.lastMove < s.trials[behind].lastMove {
			behind, done, of = t, d, n
		}
	}
	return behind
}

// comesRound reports whether the trains stood like this when the log had a
// length, and all that go on have moved since. If so, those moves become the cycle.
func (s *search) comesRound(since int) bool {
	if slices.ContainsFunc(s.disturbed, func(t Train) bool { x := &s.trials[t]; return x.lastMove <= since && !s.trains[t].ended(&x.pose) }) {
		return false
	}
	for i := since; i < len(s.log); i++ {
		s.log[i].cyclic = true
	}
	return true
}

// solveAnew is solve for a search that has started anew.
func (s *search) solveAnew() (cause trainSet, ok bool) {
	t := s.furthestBehind()
	if s.awaitsFirst() {
		t = s.goal.train
	}
	if t == Nobody {
		return 0, true
	}
	var position uint64
	for _, u := range s.disturbed {
		position += poseHash(u, &s.trials[u].pose)
	}
	since, again := s.reached[position]
	again = again && since < len(s.log) // or the search has come back to this fork
	if again && s.comesRound(since) {
		return 0, true
	}
	if again && s.trials[t].lastMove <= since { // Pushing the others round has not helped it.
		return everyone, false
	}
	if cause, known := s.failed[position]; known {
		return cause, false
	}
	if !again {
		s.reached[position] = len(s.log)
	}
	cause, ok = s.makeWay(t, Nobody)
	if ok {
		return 0, true
	}
	s.failed[position] = cause
	if !again {
		delete(s.reached, position)
	}
	return cause, false
}
