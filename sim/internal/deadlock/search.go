package deadlock

import (
	"math/rand/v2"
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A goal is the change for which the proof is to be mended. With none of the
// fields set but train, that train is to get a plan.
type goal struct {
	train   Train
	step    Step    // it makes this step now
	shorten bool    // and drops a lap, if it can
	first   bool    // its next move is to come first,
	within  int     // or after fewer moves than this
	stands  bool    // it is to stand where it is for ever
	afresh  bool    // it is to get a new plan
	anew    bool    // and so is every other train
	booked  bool    // in the order of the timetable
	rivals  []Train // these give up their plans, and stand where they are
}

// Searches are bounded by moves tried, never by time, so that runs repeat.
const (
	mostWasted       = 300  // moves tried and taken back, in one run
	mostWastedOnPlan = 600  // or in one that plans a whole train
	anewAfter        = 3    // the attempt from which a step may start the proof anew
	mostTried        = 1600 // in all the runs of one attempt,
	triedPerStop     = 24   // with this many more for each stop of its train
	mostLaps         = 3    // of one train in the cycle
)

// DetoursFrom is the first attempt at which a new plan may take the wrong line.
const DetoursFrom = 60

// A search mends the proof. It goes through the order until a move would run into
// a train that it has disturbed. That train must then make way, pushing on those
// in its own way, each to its next haven, where it waits until it is pushed again
// or is back on its plan. If that leads nowhere it takes back the last move that
// had to do with it, and tries another.
type search struct {
	board
	goal    goal
	wide    bool // trains may wait outside havens
	detours bool // or take the wrong line
	random  *rand.Rand
	seed    rand.PCG
	shuffle bool
	passes  bool // a train is first sent round one in its way, and only then pushes it on

	tried, waste int // in this run
	limit        int // the Work at which the attempt ends
	patience     int // multiplies the limits
	queue        []Train
	options      []Step
	failed       map[uint64]trainSet // by the hash of the board
	reached      map[uint64]int      // by the hash of a position: the length of the log there
	met          []Train             // those in the furthest dead end
	furthest     int
	afresh       []Train
}

// A trainSet may hold more trains than were put in it.
type trainSet uint64

const everyone = ^trainSet(0)

func setOf(t Train) trainSet { return 1 << (t & 63) }

// runAll makes the runs of one attempt. Attempt 0 is the plainest run alone. Any
// other goes on to two wide runs and one that starts anew, while there is work to
// spare. After a failure it may give the trains that it failed on new plans.
func (s *search) runAll(g goal, attempt int) bool {
	const runs = 4
	if g.step.Ways == nil && s.runBooked(g, nil) {
		return true
	}
	choices, first, start := mix(uint64(attempt)), 0, s.Work
	if attempt > 1 && choices&8 != 0 { // or costly runs would keep the later ones from ever being made
		first = int(choices >> 4 % runs)
	}
	s.afresh = s.afresh[:0]
	s.detours = s.plansWhole(g) && attempt >= DetoursFrom && choices&3 != 0
	s.limit = s.Work + s.patience*(mostTried+triedPerStop*len(s.trains[g.train].itinerary.Stops))
	for i := range runs {
		run := (first + i) % runs
		number := 3*attempt + run
		g.anew = run == runs-1
		if g.anew {
			if g.stands || g.step.Ways != nil && attempt < anewAfter {
				continue
			}
			number = int(choices >> 8 % uint64(attempt))
		}
		if s.run(g, number) {
			return true
		}
		if i == 0 && attempt > 0 && (g.step.Ways != nil || !s.booked(g.train)) && s.runBooked(g, s.met) {
			return true
		}
		if attempt == 0 || s.Work > (start+s.limit)/2 {
			break
		}
		for _, t := range s.met {
			if choices&4 == 0 && !slices.Contains(s.afresh, t) {
				s.afresh = append(s.afresh, t)
			}
		}
	}
	return false
}

// plansWhole reports whether a goal is to give its train a whole plan.
func (s *search) plansWhole(g goal) bool {
	return g.step.Ways == nil && (!g.first || len(s.trains[g.train].plan) == 0)
}

// blocker returns a train but t on which the last run failed.
func (s *search) blocker(t Train) Train {
	if i := slices.IndexFunc(s.met, func(u Train) bool { return u != t }); i >= 0 {
		return s.met[i]
	}
	return Nobody
}

// run makes one search, and if it succeeds, mends the proof.
func (s *search) run(g goal, number int) bool {
	tr := &s.trains[g.train]
	if s.random == nil {
		s.random, s.failed, s.reached = rand.New(&s.seed), map[uint64]trainSet{}, map[uint64]int{}
	}
	s.seed.Seed(uint64(number), uint64(g.train))
	s.goal, s.wide, s.shuffle = g, number%3 != 0, number > 3
	s.passes = s.shuffle && s.random.IntN(2) == 0
	s.order, s.now = tr.order, tr.order.unpromised.next
	s.tried, s.met, s.furthest = 0, s.met[:0], 0
	s.waste = mostWasted
	if s.plansWhole(g) {
		s.waste = mostWastedOnPlan
	}
	clear(s.failed)
	defer s.undo(0)

	if g.anew && !s.startAnew() {
		return false
	}
	for _, t := range s.afresh {
		s.startAfresh(t)
	}
	if u := s.begin(); u != Nobody {
		s.met = append(s.met, u)
		return false
	}
	last := len(s.log) - 1
	if _, ok := s.solve(); !ok {
		return false
	}
	if g.step.Ways != nil {
		s.commit(&s.log[last])
	} else {
		s.commit(nil)
	}
	for _, t := range s.disturbed {
		s.trim(t)
	}
	return true
}

// begin makes the change that is the goal. It returns a train that rules it out, if any.
func (s *search) begin() Train {
	g := s.goal
	for _, t := range g.rivals {
		if u := s.stand(t); u != Nobody {
			return u
		}
	}
	if g.stands {
		return s.stand(g.train)
	}
	if g.afresh || len(s.trains[g.train].plan) == 0 {
		s.startAfresh(g.train)
	}
	if g.step.Ways == nil {
		return Nobody
	}
	return s.try(g.step)
}

// stand leaves a train where it is for ever. It returns a train whose part of the
// cycle rules that out, if any.
func (s *search) stand(t Train) Train {
	tr := &s.trains[t]
	x, _ := s.change(t)
	*x = trial{disturbed: true, stands: true, afresh: true, pose: x.pose, next: len(tr.plan)}
	return s.cycleTouches(t, tr.body(&x.pose))
}

// try makes a step, or returns the train that rules it out.
func (s *search) try(step Step) Train {
	if other := s.inTheWay(step.Train, step.Ways, s.inCycle(step.Train)); other != Nobody {
		return other
	}
	return s.move(step)
}

// solve finishes the mending. If it cannot, it returns the trains on which that depends.
func (s *search) solve() (trainSet, bool) {
	if s.goal.anew {
		return s.solveAnew()
	}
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
	if t := s.goal.train; s.awaitsFirst() || s.goal.step.Ways != nil && !s.wide && s.now == s.order.unpromised.next && !s.sheltered(t) {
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

// awaitsFirst reports whether the move that is to come first has yet to be made.
func (s *search) awaitsFirst() bool { return s.goal.first && s.trials[s.goal.train].lastMove == 0 }

// movesMade returns how many moves are on the board.
func (s *search) movesMade() (n int) {
	for i := range s.log {
		if s.log[i].step.Ways != nil {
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

func (s *search) spent() bool { return s.tried-2*len(s.log) > s.waste || s.Work > s.limit }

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
		s.Work++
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
	waits := s.sheltered(t)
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
		s.options = append(s.options[:first], Step{Train: t, Ways: slices.Clone(pose.Body)})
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

func (s *search) hash() uint64 {
	h := s.now.label
	for _, t := range s.disturbed {
		x := &s.trials[t]
		progress := uint64(x.next)<<40 ^ uint64(x.stops)<<8 ^ uint64(x.laps)
		if x.homeless {
			progress = ^progress
		}
		h += mix(mix(poseHash(t, &x.pose)+progress) + uint64(x.leadIn))
	}
	return h
}

func poseHash(t Train, p *route.Pose) uint64 {
	h := uint64(t)<<32 | uint64(p.Leg)
	for _, w := range p.Body {
		h = mix(h) + uint64(w)
	}
	if p.Turn != p.OffMap {
		h = ^h
	}
	return mix(h)
}

// mix scatters the bits of x, by multiplying with the golden ratio.
func mix(x uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	x = (x ^ x>>32 + 1) * golden
	x = (x ^ x>>29) * golden
	return x ^ x>>32
}
