package regulator

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
)

// Searches for a proof are costly. These say when one is made, and how much of it in a step.

const (
	workPerStep  = 300 // moves tried; further requests wait for the next step
	workPerGrant = 3   // for the train to read the line that it is given
)

// StartCounting starts to count a step's work of searching.
func (r *Regulator) StartCounting() { r.proof.Work = 0 }

// Work returns the work since StartCounting, in moves tried or what takes as long.
func (r *Regulator) Work() int { return r.proof.Work }

// Spent reports whether the work since StartCounting is enough for one step, or
// a search has been left for the next.
func (r *Regulator) Spent() bool { return r.proof.Work > workPerStep || r.proof.Paused() }

// Searching reports whether a search has been left for a later step. Until it
// ends, nothing is granted.
func (r *Regulator) Searching() bool { return r.proof.Paused() }

// Resume goes on with that search, and reports whether it has ended.
func (r *Regulator) Resume() (_ deadlock.Outcome, ended bool) {
	if !r.proof.Paused() {
		return deadlock.Outcome{}, false
	}
	before := r.proof.Work
	outcome, ended := r.proof.Resume(func(t Train) bool { return r.busy(t, r.patience(r.clients[t].region)) })
	req := &r.queues.requests[outcome.Train]
	if req.stage != unsearched {
		req.work += r.proof.Work - before
	}
	if req.Cause == Unsafe && req.Blocker == Nobody {
		req.Blocker = outcome.Blocker
	}
	if ended {
		r.queues.wake(r.clients[outcome.Train].region)
	}
	return outcome, ended
}

// A stage is the last of an attempt's searches that has been started. When a
// step has done enough searching, a later one goes on from there.
type stage uint8

const (
	unsearched stage = iota
	planSought
	moveSought
	promiseSought
)

// breaksOff leaves what follows a stage for a later step, if this one has searched enough.
func (a *attempt) breaksOff(done stage) bool {
	a.unfinished = a.searched && a.r.Spent()
	if a.unfinished {
		a.stage, a.skipUntil = done, 0
		a.work += a.r.proof.Work - a.counted
	}
	return a.unfinished
}

// retryAfter returns how long after a search that failed the next is made. The longer
// the wait and the more that the search cost, the less likely the next is to do better.
func (a *attempt) retryAfter(work int) clock.Tick {
	const movesPerSecond = 200
	wait := max(clock.Second, a.waited()/16)
	if a.isSenior() {
		wait = 10 * clock.Second
	}
	return min(max(wait, clock.Second*clock.Tick(work/movesPerSecond)), clock.Minute)
}

// seekPlan looks for a plan for a train that has none, or one that is out of date.
func (a *attempt) seekPlan() {
	switch r := a.r; {
	case r.proof.Unproven(a.Train):
		a.searched = true
		if !r.doomed(a.Train, r.proof.Pose(a.Train), false) {
			r.proof.Prove(a.Train, 1+a.attempts*7+int(a.since%7))
		}
	case r.proof.Outdated(a.Train) && a.now >= a.c.replanAt:
		a.searched = true
		r.proof.Replan(a.Train, 1+a.attempts+int(a.since%7))
		a.putOffReplanning()
	}
}

// putOffReplanning sets when a new plan is next sought, should the last search fail.
func (a *attempt) putOffReplanning() {
	const afterLongSearch = 2 * clock.Minute
	r := a.r
	if !r.Searching() {
		a.c.replanAt = a.now + a.retryAfter(r.proof.Work-a.counted)
		return
	}
	for _, t := range r.proof.Present(a.c.region) {
		if t == a.Train || r.proof.IsSet(t) && r.proof.IsSet(a.Train) { // One search is for all the sets.
			r.clients[t].replanAt = a.now + afterLongSearch
		}
	}
}

// effort returns which attempt a search for a move is to make. The plainest is
// cheap, so every other one is that.
func (a *attempt) effort() int {
	if a.attempts%2 == 1 {
		return 0
	}
	return 1 + a.attempts/2
}
