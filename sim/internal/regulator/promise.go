package regulator

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/timetable"
)

const (
	promiseAfter = 5 * clock.Minute // of waiting, a train's next move is promised to it
	longDwell    = 2 * clock.Minute // is not worth waiting for, as a rule

	// A train may be senior once it has gone this long without a stop, and has
	// waited at its signal for more than a moment.
	seniorAfter = 30 * clock.Minute
	moment      = 30 * clock.Second
)

// seekPromise has the next move promised to a train that has waited long. The
// senior's is sought again and again, each time for a shorter one.
func (a *attempt) seekPromise(promised bool) {
	if a.waited() < moment {
		return
	}
	r, region, since, senior := a.r, a.c.region, a.since, a.isSenior()
	if senior {
		since = a.unserved
	} else if promised || a.waited() < promiseAfter {
		return
	}
	terms := r.terms(region, a.now-since)
	terms.First, a.searched = senior, true
	if r.proof.Promise(a.Train, a.effort(), terms) {
		r.queues.wake(region)
	}
}

func (a *attempt) isSenior() bool {
	if a.now-a.unserved <= seniorAfter {
		return false
	}
	senior, _ := a.r.senior(a.c.region)
	return senior == a.Train
}

// senior returns the waiting train that has gone longest without a stop, if that
// is very long, and since when. Its promise comes before all others.
func (r *Regulator) senior(region int32) (senior Train, since clock.Tick) {
	now := r.fleet.Now()
	senior, since = Nobody, now-seniorAfter
	for _, t := range r.queues.waiting[region] {
		req := &r.queues.requests[t]
		if req.unserved < since && now-req.since >= moment && req.Blocker != Nobody && !r.proof.Unproven(t) && r.Obstacle(t) == Nobody {
			senior, since = t, req.unserved
		}
	}
	return senior, since
}

// unservedSince returns when a train that asked for track at a tick had last been at a stop.
func (c *client) unservedSince(asked clock.Tick) clock.Tick {
	if last, ok := c.working.Calls.Last(); ok && last.Departed.Set {
		return min(asked, last.Departed.At)
	}
	return asked
}

// patience returns how long a promise may wait for a train that is at a stop.
func (r *Regulator) patience(region int32) clock.Tick {
	if t, since := r.senior(region); t != Nobody {
		return (r.fleet.Now() - since) / 4
	}
	return longDwell
}

// terms returns what may be promised after a wait. A promise holds up others, so
// at first only a short one is made.
func (r *Regulator) terms(region int32, waited clock.Tick) deadlock.Terms {
	minutes, patience := int(waited/clock.Minute), r.patience(region)
	return deadlock.Terms{Most: minutes * minutes / 8, Busy: func(t Train) bool { return r.busy(t, patience) }}
}

// dropPromises withdraws the promises that rest on a train.
func (r *Regulator) dropPromises(t Train) {
	if _, promised, _ := r.proof.Next(t); promised {
		r.proof.Withdraw(t)
		r.queues.wake(r.clients[t].region)
	}
}

// busy reports whether a train will want no more track for over a time, so that
// it is not counted on to make way.
func (r *Regulator) busy(t Train, patience clock.Tick) bool {
	c, req, now := &r.clients[t], &r.queues.requests[t], r.fleet.Now()
	ready := c.working.NotBefore()
	if c.Marked {
		ready = max(ready, c.working.Booking(c.Leg).Depart.At, now+c.working.Dwell(c.Leg))
	} else if c.working.Phase == timetable.Dwelling {
		ready = c.working.Ready()
	}
	return c.working.Held || c.body.Failed || ready > now+patience || req.Cause == ManualSignal || req.Cause == Closed
}

// delayed reports whether a train is busy, or waits for one that is.
func (r *Regulator) delayed(t Train) bool {
	for u := range r.queues.blockers(t) {
		if r.busy(u, longDwell) {
			return true
		}
	}
	return r.busy(t, longDwell)
}
