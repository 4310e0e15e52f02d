package deadlock

import (
	"math/rand/v2"
	"slices"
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
