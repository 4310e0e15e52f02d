package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
)

// The waits after which more is done for a train.
const (
	circleAfter  = 10 * clock.Second // a circle of waiting trains is looked into
	promiseAfter = 2 * clock.Minute  // track is promised to it
	overdueAfter = 10 * clock.Minute // its promise may queue behind another
	replanAfter  = 30 * clock.Minute // new flows are tried

	escalateEvery = 15 * clock.Second
	recheckEvery  = clock.Minute // for a deadlock
)

// stuck is the failures of a request for which even the widest search has failed.
const stuck = 2

// An escalation does what can be done for a train that has waited long. Each
// makes one search, so that no step is slow.
type escalation struct {
	r   *Regulator
	t   Train
	now clock.Tick
}

// run has track promised to the train, or finds it deadlocked and adds it to the list.
func (e escalation) run(deadlocked []Train) []Train {
	r, req := e.r, &e.r.queues.requests[e.t]
	waited := e.now - req.since
	circular := waited >= circleAfter && e.waitsInCircle()
	if !circular {
		req.Deadlocked, req.failures = false, 0
	}
	if req.Blocker == Nobody || r.Spent() {
		return deadlocked
	}
	// A wait in a circle, or behind a train that cannot move, will not end by itself.
	first := req.escalate == req.since+promiseAfter
	endless := circular && req.failures == 0 && (first || e.now%circleAfter < clock.Second) ||
		first && waited >= circleAfter && r.planner.Obstacle(req.Blocker)
	if e.now < req.escalate && !endless {
		return deadlocked
	}
	req.escalate = e.now + max(escalateEvery, waited/8)
	_, promised, expected := r.planner.Expected(e.t)
	if lettingBy := req.Cause == Precedence && (finisher{r, e.t}).finishing(); promised || lettingBy && !circular {
		req.failures = 0
		return deadlocked
	}
	if r.planner.Promise(e.t, req.urgency(waited, circular)) {
		req.retry, req.skipUntil, req.failures = e.now, 0, 0
		return deadlocked
	}
	switch {
	case !circular:
		e.tryNewFlows()
	case expected || r.planner.MetBreakdown(): // it will move, at least after a repair
		req.failures = 1
	case req.failures == 0:
		req.failures, req.escalate = 1, e.now+clock.Second
	default:
		req.failures = stuck
		deadlocked = e.declare(deadlocked)
	}
	return deadlocked
}

func (r *Request) urgency(waited clock.Tick, circular bool) deadlock.Urgency {
	switch {
	case r.failures > 0:
		return deadlock.Desperate
	case circular || waited > replanAfter:
		return deadlock.Urgent
	case waited > overdueAfter:
		return deadlock.Overdue
	}
	return deadlock.Routine
}

// tryNewFlows helps a train that nothing else has, since flows chosen for trains
// that have gone may be what leaves it no room. In a large region that would
// stall the step.
func (e escalation) tryNewFlows() {
	const smallRegion = 1000 // sections
	req, region := &e.r.queues.requests[e.t], e.r.clients[e.t].region
	if waited := e.now - req.since; waited > replanAfter && len(e.r.g.Regions[region]) <= smallRegion && e.r.Obstacle(e.t) == Nobody {
		e.r.replanFlows(region)
		req.escalate = e.now + waited
	}
}

// declare finds the train deadlocked, with all that it waits for, if they are all stuck.
func (e escalation) declare(deadlocked []Train) []Train {
	requests := e.r.queues.requests
	var circle []Train
	for t := e.t; !slices.Contains(circle, t); t = requests[t].Blocker {
		if requests[t].failures != stuck {
			return deadlocked
		}
		circle = append(circle, t)
	}
	// The flows may be at fault. Chosen from where the trains now stand, they may
	// offer a way out, so each train is tried again.
	if !slices.ContainsFunc(circle, func(t Train) bool { return requests[t].replanned }) {
		e.r.replanFlows(e.r.clients[e.t].region)
		for _, t := range circle {
			req := &requests[t]
			req.replanned, req.failures, req.retry, req.escalate = true, 1, e.now, e.now+circleAfter
		}
		return deadlocked
	}
	for _, t := range circle {
		req := &requests[t]
		if !req.reported {
			deadlocked = append(deadlocked, t)
		}
		req.Deadlocked, req.reported, req.escalate = true, true, e.now+max(recheckEvery, (e.now-req.since)/8)
	}
	return deadlocked
}

// waitsInCircle reports whether following who waits for whom finds only
// standing trains, and never ends.
func (e escalation) waitsInCircle() bool {
	requests := e.r.queues.requests
	fast, slow := e.t, e.t
	for hops := 0; ; hops++ {
		req := &requests[fast]
		if !req.Active || req.Blocker == Nobody || e.r.clients[fast].body.Speed() > 0 {
			return false
		}
		fast = req.Blocker
		if fast == slow {
			return true
		}
		if hops%2 == 1 {
			slow = requests[slow].Blocker
		}
	}
}
