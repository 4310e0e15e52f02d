package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
)

// Request returns a train's request.
func (r *Regulator) Request(t Train) Request { return r.queues.requests[t] }

// Ask queues a train for its next move, unless it has one to its stop already.
func (r *Regulator) Ask(t Train) {
	c := &r.clients[t]
	if r.queues.requests[t].Active || c.Marked || c.Parked || c.itinerary.Over(c.Leg) {
		return
	}
	r.queues.add(t, Request{Active: true, since: r.fleet.Now(), unserved: c.unservedSince(r.fleet.Now()), Blocker: Nobody})
	r.queues.wake(c.region)
}

// Withdraw takes a train out of the queue, because it will not move for a while,
// and withdraws the promises that rest on it or are being sought for it.
func (r *Regulator) Withdraw(t Train) {
	r.proof.Interrupt()
	r.queues.withdraw(t)
	r.dropPromises(t)
}

// Obstacle returns the train that is not going to move and for which t waits,
// directly or through others, or Nobody.
func (r *Regulator) Obstacle(t Train) Train {
	for u := range r.queues.blockers(t) {
		if r.clients[u].body.Speed() == 0 && r.isObstacle(u) {
			return u
		}
	}
	return Nobody
}

// Decision is the answer to one train's request.
type Decision struct {
	Train      Train
	Shortened  bool    // its path has been cut back to its head
	Granted    bool    // its path has grown, and may have been turned round
	DrawUp     []Train // these stand in its way, short of the ends of their authorities
	Deadlocked []Train // these have been found to be so for the first time
}

// A Round goes once through the queues that may move. The caller acts on each
// decision before it asks for the next.
type Round struct {
	r       *Regulator
	regions int  // how many of those that are due it covers
	region  int  // the one in hand
	opened  bool // its queue
	place   int  // in that queue
	attempt attempt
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
	round.r, round.regions, round.region = r, len(q.due), 0
}

// Next answers the next request, if there is one. The answer is valid until the next.
func (round *Round) Next() (*Decision, bool) {
	if round.regions == 0 {
		return nil, false
	}
	t, ok := round.nextInLine()
	if !ok {
		return nil, false
	}
	r, a := round.r, &round.attempt
	*a = attempt{r: r, c: &r.clients[t], Request: &r.queues.requests[t], Decision: Decision{Train: t, DrawUp: a.DrawUp[:0]}, options: a.options[:0]}
	a.Granted = a.serve()
	if a.Granted {
		r.proof.Work += workPerGrant
	} else if !a.unfinished {
		round.place++
	}
	return &a.Decision, true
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

// stillBlocked reports whether what refused a train a moment ago is likely to again.
func (r *Regulator) stillBlocked(t Train) bool {
	req := &r.queues.requests[t]
	if r.fleet.Now() >= req.skipUntil || len(r.signals.Routes()) > 0 {
		return false
	}
	return req.trackIsFree() || r.signals.Held(req.behind[0]) && r.signals.Held(req.behind[1])
}
