package deadlock

import (
	"math/rand/v2"
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A search mends the proof. It goes through the order until a move would run into
// a train that it has disturbed. That train must then make way, pushing on those
// in its own way, each to its next haven, where it waits until it is pushed again
// or is back on its plan. If that leads nowhere it takes back the last move that
// had to do with it, and tries another.
type search struct {
	board
	attempt
	run
	patience int // multiplies the limits
	random   *rand.Rand
	seed     rand.PCG

	queue    []Train
	options  []Step
	forks    []fork              // that led to the board
	failed   map[uint64]trainSet // by the hash of the board
	reached  map[uint64]int      // by the hash of a position: the length of the log there
	met      []Train             // those in the furthest dead end
	furthest int

	turns   int  // that it has had, while it is paused
	pauseAt int  // the work at which this turn ends
	pausing bool // solve has left the board unfinished for that
}

// A trainSet may hold more trains than were put in it.
type trainSet uint64

const everyone = ^trainSet(0)

func setOf(t Train) trainSet { return 1 << (t & 63) }

// try makes a step, or returns the train that rules it out.
func (s *search) try(step Step) Train {
	if other := s.inTheWay(step.Train, step.Ways, s.inCycle(step.Train)); other != Nobody {
		return other
	}
	return s.move(step)
}

// solve finishes the mending. If it cannot, it returns the trains on which that depends.
func (s *search) solve() (cause trainSet, ok bool) {
	s.forks = append(s.forks, fork{len(s.log), s.now})
	switch {
	case s.work > s.pauseAt:
		s.pausing = true
		return 0, true
	case s.anew:
		cause, ok = s.solveAnew()
	default:
		cause, ok = s.solveInOrder()
	}
	if !ok {
		s.forks = s.forks[:len(s.forks)-1]
	}
	return cause, ok
}

func (s *search) solveInOrder() (trainSet, bool) {
	now := s.now
	t, threat, at := s.nextDue()
	if t == Nobody {
		return 0, true
	}
	s.now = at
	hash := s.hash()
	cause, known := s.failed[hash]
	if !known {
		var ok bool
		cause, ok = s.makeWay(t, threat)
		if ok {
			return 0, true
		}
		s.failed[hash] = cause
	}
	s.now = now
	return cause, false
}

// nextDue returns the train that must move soonest, and before which move. If
// that move would run into it, threat is that move's train.
func (s *search) nextDue() (due, threat Train, at *move) {
	if t := s.goal.train; s.awaitsFirst() || s.goal.step.Ways != nil && !s.wide && !s.plansWhole() && s.now == s.from && !s.sheltered(t) {
		return t, Nobody, s.now
	}
	due, threat = Nobody, Nobody
	rank := 0 // breaks ties
	for _, t := range s.disturbed {
		x := &s.trials[t]
		m, by, r := s.leaves(t), Nobody, 1
		if m.label < s.now.label {
			continue // it is back on its plan
		}
		switch first := s.threat(t, m.label); {
		case first != nil:
			m, by = first, first.Train
		case !x.offPlan:
			continue
		case x.homeless:
			r = 3
		case x.passing:
			r = 2
		}
		if due == Nobody || m.label < at.label || m == at && r > rank {
			due, threat, at, rank = t, by, m, r
		}
	}
	return due, threat, at
}

// movesMade returns how many moves are on the board.
func (s *search) movesMade() (n int) {
	for _, e := range s.log {
		if e.step.Ways != nil {
			n++
		}
	}
	return n
}

// sheltered reports whether a disturbed train may be left where it is for now.
func (s *search) sheltered(t Train) bool {
	tr, x := &s.trains[t], &s.trials[t]
	return tr.ended(&x.pose) || s.router.Haven(tr.itinerary, x.pose) || !x.offPlan && s.threat(t, s.leaves(t).label) == nil
}

// makeWay tries each move that could help t: its own, then those of the trains
// in its way, then of those in theirs, and last another way for the threat.
func (s *search) makeWay(t, threat Train) (cause trainSet, ok bool) {
	first := len(s.queue)
	if threat != Nobody && s.passes {
		s.queue = append(s.queue, threat)
	}
	s.queue = append(s.queue, t)
	matters := everyone
	for i := first; i < len(s.queue) && !s.spent(); i++ {
		if u := s.queue[i]; matters&setOf(u) != 0 {
			why, ok := s.runOn(u, first)
			if ok {
				s.queue = s.queue[:first]
				return 0, true
			}
			if why&setOf(u) == 0 { // It fails whatever u does.
				matters, cause = why, 0
			}
			if s.awaitsFirst() { // Those that it failed on may be moved before it.
				for _, v := range s.met {
					if why&setOf(v) != 0 {
						s.enqueue(v, first)
					}
				}
			}
			cause |= why
		}
		if i == len(s.queue)-1 && threat != Nobody {
			s.enqueue(threat, first)
		}
	}
	if len(s.log) >= s.furthest {
		s.furthest, s.met = len(s.log), append(s.met[:0], s.queue[first:]...)
	}
	s.queue = s.queue[:first]
	return cause, false
}

func (s *search) enqueue(t Train, queue int) {
	if !slices.Contains(s.queue[queue:], t) {
		s.queue = append(s.queue, t)
	}
}

// runOn tries each way of taking t on to a haven and finishing from there. It
// adds those in the way to the queue that starts at an index.
func (s *search) runOn(t Train, queue int) (cause trainSet, ok bool) {
	cause = setOf(t)
	mark, first := len(s.log), len(s.options)
	defer func() { s.options = s.options[:first] }()
	if s.awaitsFirst() && t != s.goal.train && s.movesMade()+1 >= s.goal.within {
		return everyone, false
	}
	if !s.prepare(t) {
		s.undo(mark)
		return cause, false
	}
	s.addOptions(t)
	for i, prepared := first, len(s.log); i < len(s.options) && !s.spent(); i++ {
		s.tried++
		s.work++
		step := s.options[i]
		if s.shut(step) {
			continue
		}
		if other := s.try(step); other != Nobody {
			s.undo(prepared)
			s.enqueue(other, queue)
			cause |= setOf(other)
			continue
		}
		why, ok := s.carryOn(t, queue)
		if ok {
			return 0, true
		}
		s.undo(prepared)
		if why&setOf(t) == 0 {
			cause = why
			break
		}
		cause |= why
	}
	s.undo(mark)
	return cause, false
}

// shut reports whether a step leads on to closed track.
func (s *search) shut(step Step) bool {
	closed := func(w section.Way) bool { return slices.Contains(s.Closed, w.Section()) }
	if len(s.Closed) == 0 || !slices.ContainsFunc(step.Ways, closed) {
		return false
	}
	pose, _ := s.at(step.Train)
	return !slices.ContainsFunc(pose.Body, closed)
}

// carryOn finishes after t has moved. It waits if it is sheltered, and otherwise
// goes on. A wide search also tries the other.
func (s *search) carryOn(t Train, queue int) (cause trainSet, ok bool) {
	const longest = 64 // moves, since a line may have no haven at all
	waits := s.sheltered(t) || len(s.log)-s.forks[len(s.forks)-1].log >= longest
	for range 2 {
		var why trainSet
		if waits {
			why, ok = s.solve()
		} else {
			why, ok = s.runOn(t, queue)
		}
		if ok || why&setOf(t) == 0 {
			return why, ok
		}
		cause, waits = cause|why, !waits
		if !s.wide {
			break
		}
	}
	return cause, false
}

// addOptions lists a train's next steps: what it planned, then what leads home,
// then the router's in its order.
func (s *search) addOptions(t Train) {
	tr, x, first := &s.trains[t], &s.trials[t], len(s.options)
	pose, next := s.at(t)
	if !x.offPlan && next < len(tr.plan) {
		s.options = append(s.options, tr.plan[next].Step)
	}
	planned := len(s.options)
	if pose.OffMap {
		s.options = append(s.options[:first], appearing(t, pose))
		return
	}
	moves, reverse := s.router.Moves(tr.itinerary, *pose)
	for _, m := range moves {
		step := Step{t, reverse, m.Arrives, m.Ways}
		switch homeward := x.cyclic && m.Ways[len(m.Ways)-1] == x.home.Head(); {
		case planned > first && step.Same(s.options[first]):
		case homeward && (m.Arrives && tr.itinerary.After(pose.Leg) == x.home.Leg || !m.Arrives && pose.Leg == x.home.Leg):
			s.options = slices.Insert(s.options, planned, step)
		case m.Arrives && m.Fit != route.Detour && len(s.options) == planned+1 && tr.itinerary.Stops[pose.Leg].Aside:
			// The regulator will choose this, and mending a whole day's plan for it is slow.
			s.options = slices.Insert(s.options, planned, step)
		case m.Fit != route.Detour || s.detours:
			s.options = append(s.options, step)
		}
	}
	if options := s.options[first:]; s.shuffle && len(options) > 1 && s.random.IntN(6) == 0 {
		options[0], options[1] = options[1], options[0]
	}
}
