package deadlock

import (
	"math/rand/v2"
	"slices"
)

// Searches are bounded by moves tried, never by time, so that runs repeat.
const (
	mostWasted       = 300  // moves tried and taken back, in one run
	mostWastedOnPlan = 600  // or in one that plans a whole train
	anewAfter        = 3    // the attempt from which a step may start the proof anew
	mostTried        = 1600 // in all the runs of one attempt,
	triedPerStop     = 24   // with this many more for each stop of its train
	mostLaps         = 3    // of one train in the cycle
	stopsToRejoin    = 2    // that a repeating train may make off its plan
)

// DetoursFrom is the first attempt at which a new plan may take the wrong line.
const DetoursFrom = 60

// An attempt is the runs that are made for one goal. Attempt 0 is the plainest run
// alone. Any other goes on to two wide runs and one that starts anew, while there
// is work to spare. After a failure it may give the trains that it failed on new plans.
type attempt struct {
	goal   goal
	number int
	runs   int     // how many it has started, but for that by the timetable
	booked bool    // it has started that
	left   int     // the moves that its other runs may yet try,
	share  int     // of this many
	afresh []Train // these get new plans
}

// A run is one search from the proof as it stands.
type run struct {
	anew      bool // every train is to get a new plan,
	timetable bool // in the order in which they are booked
	wide      bool // trains may wait outside havens
	detours   bool // or take the wrong line
	shuffle   bool
	passes    bool // a train is first sent round one in its way, and only then pushes it on

	from         *move // where in the order it starts
	begun        int   // the length of the log once the goal's change was made
	tried, waste int
	limit        int // the work at which it ends
}

const runsPerAttempt = 4

func (s *search) startAttempt(g goal, number int) {
	s.attempt = attempt{goal: g, number: number, share: mostTried, afresh: s.afresh[:0]}
	if !g.stands && !g.shorten && !g.strayed {
		s.share = s.patience * (mostTried + triedPerStop*s.trains[g.train].stopsLeft())
	}
	s.left, s.met, s.work = s.share, s.met[:0], 0
}

// nextRun starts the attempt's next run, and reports whether it has one.
func (s *search) nextRun() bool {
	if s.worthBooking() {
		s.booked = true
		s.startRun(run{anew: true, timetable: true, limit: s.work + s.bookedWork()}, 0)
		return true
	}
	choices, first := mix(uint64(s.number)), 0
	if s.number > 1 && choices&8 != 0 { // or costly runs would keep the later ones from ever being made
		first = int(choices >> 4 % runsPerAttempt)
	}
	if s.runs > 0 && (s.number == 0 || s.left < s.share/2) {
		return false
	}
	if s.runs > 0 && choices&4 == 0 {
		for _, t := range s.met {
			if !slices.Contains(s.afresh, t) {
				s.afresh = append(s.afresh, t)
			}
		}
	}
	for s.runs < runsPerAttempt {
		kind := (first + s.runs) % runsPerAttempt
		s.runs++
		r := run{anew: kind == runsPerAttempt-1, detours: s.plansWhole() && s.number >= DetoursFrom && choices&3 != 0, limit: s.work + s.left}
		switch {
		case !r.anew:
			s.startRun(r, 3*s.number+kind)
			return true
		case !s.goal.stands && !s.goal.strayed && (s.plansWhole() || s.goal.first || s.number >= anewAfter):
			s.startRun(r, int(choices>>8%uint64(s.number)))
			return true
		}
	}
	return false
}

// startRun sets up the board. It leaves no fork if the goal is ruled out from the start.
func (s *search) startRun(r run, seed int) {
	if s.random == nil {
		s.random, s.failed, s.reached = rand.New(&s.seed), map[uint64]trainSet{}, map[uint64]int{}
	}
	s.seed.Seed(uint64(seed), uint64(s.goal.train))
	r.wide, r.shuffle = seed%3 != 0, seed > 3
	r.passes = r.shuffle && s.random.IntN(2) == 0
	r.waste = mostWasted
	if s.plansWhole() {
		r.waste = mostWastedOnPlan
	}
	s.order = s.trains[s.goal.train].order
	r.from = s.order.unpromised.next
	if s.goal.terms.First {
		r.from = s.order.first()
	}
	s.run, s.now, s.met, s.furthest = r, r.from, s.met[:0], 0
	clear(s.failed)
	clear(s.reached)

	if r.anew && !s.startAnew() {
		return
	}
	for _, t := range s.afresh {
		s.startAfresh(t)
	}
	if u := s.begin(); u != Nobody {
		s.met = append(s.met, u)
		return
	}
	s.begun, s.forks = len(s.log), append(s.forks, fork{len(s.log), s.now})
}

// endRun clears the board.
func (s *search) endRun() {
	if !s.timetable {
		s.left = s.limit - s.work
	}
	s.forks = s.forks[:0]
	s.clear()
}

func (s *search) spent() bool { return s.tried-2*len(s.log) > s.waste || s.work > s.limit }

// blocker returns a train but the goal's on which the last run failed.
func (s *search) blocker() Train {
	if i := slices.IndexFunc(s.met, func(u Train) bool { return u != s.goal.train }); i >= 0 {
		return s.met[i]
	}
	return Nobody
}
