package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/route"
)

const workPerStep = 1500 // moves tried; further requests wait for the next step

// Request returns a train's request.
func (r *Regulator) Request(t Train) Request { return r.queues.requests[t] }

// Ask queues a train for its next move, unless it has one to its stop already.
func (r *Regulator) Ask(t Train) {
	c, now := &r.clients[t], r.fleet.Now()
	if r.queues.requests[t].Active || c.Marked || c.Parked || c.itinerary.Over(c.Leg) {
		return
	}
	r.queues.add(t, Request{Active: true, since: now, escalate: now + promiseAfter, Blocker: Nobody})
	r.queues.wake(c.region)
}

// Withdraw takes a train out of the queue, because it will not move for a while,
// and withdraws the promises that rest on it.
func (r *Regulator) Withdraw(t Train) {
	r.queues.withdraw(t)
	if r.placed(t) {
		r.review(r.clients[t].region)
	}
}

// Obstacle returns the train that will never move and for which t waits, directly
// or through others, or Nobody.
func (r *Regulator) Obstacle(t Train) Train {
	for u := range r.queues.blockers(t) {
		if r.clients[u].body.Speed() == 0 && r.planner.Obstacle(u) {
			return u
		}
	}
	return Nobody
}

// StartCounting starts to count the work of searching.
func (r *Regulator) StartCounting() { r.planner.Work = 0 }

// Spent reports whether the work since StartCounting is enough for one step.
func (r *Regulator) Spent() bool { return r.planner.Work > workPerStep }

// Decision is the answer to one train's request.
type Decision struct {
	Train     Train
	Shortened bool    // its path has been cut back to its head
	Granted   bool    // its path has grown, and may have been turned round
	DrawUp    []Train // these stand in its way, short of the ends of their authorities
}

// A Round goes once through the queues that may move, longest wait first. The
// caller acts on each decision before it asks for the next.
type Round struct {
	// Deadlocked is the trains that it has found to be so for the first time.
	Deadlocked []Train

	r       *Regulator
	regions int  // how many of those that are due it covers
	region  int  // the one in hand
	opened  bool // its queue
	place   int  // in that queue
	drawUp  []Train
}

// Start begins a step's round, in the memory of the last.
func (round *Round) Start(r *Regulator) {
	q := &r.queues
	// Waits also end with time, so each region is looked at once a second.
	for region := int(r.fleet.Now() % clock.Second); region < len(q.waiting); region += int(clock.Second) {
		q.wake(int32(region))
	}
	if len(q.due) > 1 {
		slices.Sort(q.due)
		q.due = slices.Compact(q.due)
	}
	round.r, round.regions, round.region, round.Deadlocked = r, len(q.due), 0, nil
}

// Next answers the next request, if there is one.
func (round *Round) Next() (Decision, bool) {
	if round.regions == 0 {
		return Decision{}, false
	}
	t, ok := round.nextInLine()
	if !ok {
		return Decision{}, false
	}
	d := Decision{Train: t, DrawUp: round.drawUp[:0]}
	d.Granted = round.r.serve(&d)
	if !d.Granted {
		round.Deadlocked = escalation{round.r, t, round.r.fleet.Now()}.run(round.Deadlocked)
		round.place++
	}
	round.drawUp = d.DrawUp
	return d, true
}

func (round *Round) nextInLine() (Train, bool) {
	r, q := round.r, &round.r.queues
	for ; round.region < round.regions; round.region, round.opened = round.region+1, false {
		region := q.due[round.region]
		if !round.opened {
			if !q.isDue[region] {
				continue
			}
			round.opened, round.place = true, 0
			r.StartCounting()
		}
		for ; round.place < len(q.waiting[region]) && !r.Spent(); round.place++ {
			if t := q.waiting[region][round.place]; !r.stillBlocked(t) {
				return t, true
			}
		}
		if round.place >= len(q.waiting[region]) {
			q.isDue[region] = false
		}
	}
	q.due = slices.DeleteFunc(q.due, func(region int32) bool { return !q.isDue[region] })
	return Nobody, false
}

// stillBlocked reports whether what refused a train a moment ago is sure to again.
func (r *Regulator) stillBlocked(t Train) bool {
	req := &r.queues.requests[t]
	return r.fleet.Now() < req.skipUntil && r.signals.Held(req.behind[0]) && r.signals.Held(req.behind[1]) && len(r.signals.Routes()) == 0
}

// serve grants a train's next move if it can, and otherwise notes why not.
func (r *Regulator) serve(d *Decision) (granted bool) {
	t := d.Train
	c, req, pose := &r.clients[t], &r.queues.requests[t], r.planner.Pose(t)
	req.skipUntil = 0
	moves, reverse := r.router.Moves(c.itinerary, pose)
	from := pose.Head()
	if reverse {
		if c.body.Speed() > 0 {
			return false
		}
		if !slices.Equal(c.Path, pose.Body) { // it stands short of where it was sent
			d.Shortened = r.Shorten(t)
			r.planner.Place(t, route.Pose{Body: c.Path, Leg: c.Leg, Turn: c.Turn}, false)
			r.review(c.region)
			return r.serve(d)
		}
		from = pose.Body[0].Reverse()
	}
	if _, set := r.signals.RouteFrom(from); set {
		r.accept(t, reverse)
		r.takeRoute(t)
		r.replan(t)
		return true
	}
	if s, ok := r.g.Signal(from); ok && r.manual[s] {
		req.refuse(ManualSignal, Nobody)
		return false
	}
	if len(moves) == 0 {
		req.refuse(NoRoute, Nobody)
		return false
	}
	a := attempt{r: r, Decision: d, Request: req, from: from, reverse: reverse}
	move, ok := a.choose(moves)
	if !ok {
		return false
	}
	r.accept(t, reverse)
	r.extend(t, move.Ways, move.Arrives)
	return true
}

// accept ends a request that is about to be met.
func (r *Regulator) accept(t Train, reverse bool) {
	r.queues.withdraw(t)
	if reverse {
		r.reverse(t)
	}
}

// Settle follows a grant, once the train has acted on it. A train that has been
// given its last platform for good is an obstacle from then on.
func (r *Regulator) Settle(t Train) {
	if r.planner.Obstacle(t) {
		r.review(r.clients[t].region)
	}
}
