package deadlock

import "math"

// A long search is made in turns, one to a call, so that no call is slow. While
// it is paused the proof stays as it was, and any change to that ends the search.
// If it succeeds after a pause it grants nothing, but has the step promised.

// workPerTurn is how many moves a search tries before it pauses.
const workPerTurn = 1000

// A fork is a board from which the search has gone on, and may go on again.
type fork struct {
	log int // its length
	now *move
}

// Outcome is the end of a search that was paused.
type Outcome struct {
	Answer
	Train      Train
	Work       int  // in all its turns
	ForPromise bool // it was started by Promise or Reserve
}

// Paused reports whether a search is waiting to be resumed.
func (p *Proof) Paused() bool { return p.search.turns > 0 }

// Resume gives the paused search a turn, and reports whether that has ended it.
// A promise that it then makes does not count on a busy train.
func (p *Proof) Resume(busy func(Train) bool) (_ Outcome, ended bool) {
	s := &p.search
	s.goal.terms.Busy = busy
	answer := s.takeTurn()
	return Outcome{answer, s.goal.train, s.work, s.goal.first}, !p.Paused()
}

// Interrupt ends a paused search, since something that it counted on has changed.
func (p *Proof) Interrupt() {
	if s := &p.search; p.Paused() {
		s.dropRewrite()
		s.endRun()
		s.fail()
	}
}

// mend starts a search. If that pauses, the answer is no for now.
func (p *Proof) mend(g goal, attempt int) Answer {
	p.Interrupt()
	p.search.startAttempt(g, attempt)
	return p.search.takeTurn()
}

// takeTurn goes on with the search, and then with the rewrite.
func (s *search) takeTurn() Answer {
	start, r := s.work, &s.rewrite
	defer func() { s.Work += s.work - start }()
	s.pauseAt = s.work + workPerTurn
	if !r.started {
		found := s.explore()
		for s.goal.atOnce && !found && len(s.forks) > 0 {
			s.pauseAt = s.work + workPerTurn
			found = s.explore()
		}
		if !found && len(s.forks) == 0 {
			return s.fail()
		}
		if found {
			s.startRewrite()
		}
		if found && (s.goal.atOnce || s.turns == 0 && len(s.log)+len(r.void) <= workPerTurn) {
			return s.succeedAtOnce()
		}
	} else if s.draft(s.pauseAt) && s.work == start { // A long commit has a turn to itself.
		return s.succeed()
	}
	s.turns++
	return Answer{Blocker: Nobody}
}

// explore goes on with the attempt until it has mended the board, or has failed
// and left no fork, or is due to pause.
//
// To go back past a pause it starts again from the fork before, and what it knows
// to have failed leads it to the next choice.
func (s *search) explore() (found bool) {
	for len(s.forks) > 0 || s.nextRun() {
		for len(s.forks) > 0 && !s.spent() {
			if s.work > s.pauseAt {
				return false
			}
			f := s.forks[len(s.forks)-1]
			s.forks = s.forks[:len(s.forks)-1]
			s.undo(f.log)
			s.now, s.pausing = f.now, false
			if _, ok := s.solve(); ok {
				return !s.pausing
			}
		}
		s.endRun()
	}
	return false
}

func (s *search) fail() Answer {
	s.turns = 0
	if t := s.goal.train; s.trains[t].pose.OffMap && !s.Reserved(t) {
		s.Remove(t)
	}
	return Answer{Blocker: s.blocker()}
}

// succeedAtOnce is succeed for a search that has not paused, whose step is granted.
func (s *search) succeedAtOnce() Answer {
	if s.goal.step.Ways != nil {
		s.rewrite.granted = s.begun - 1
	}
	s.draft(math.MaxInt)
	return s.succeed()
}

// succeed makes the board the proof, and does what else the goal asks.
func (s *search) succeed() Answer {
	g, late := &s.goal, s.turns > 0
	s.turns = 0
	if g.terms.First {
		s.Withdraw(g.train)
	}
	s.commit()
	for _, t := range s.disturbed {
		s.trim(t)
	}
	s.endRun()
	if late && g.step.Ways != nil {
		s.promiseAll(s.needs(s.trains[g.train].plan[0], math.MaxInt))
	}
	if g.first && !s.promise(g.train, g.terms) && s.Reserved(g.train) {
		s.Remove(g.train)
		return Answer{Blocker: Nobody}
	}
	return Answer{OK: true, Blocker: Nobody}
}
