package interlock

import (
	"slices"

	"railsim/sim/internal/witness"
)

const (
	suspicion = 10 * second // the wait after which a circle of waiting trains is looked into
	overdue   = 10 * 60 * second
	despair   = 30 * 60 * second
	recheck   = 60 * second // how often a deadlock is tested again
)

// appeal does what can be done for a train that has waited long: it has track
// promised to it, or finds it deadlocked and adds it to the list. One appeal
// makes one search, so that no step is slow.
func (x *Interlock) appeal(t Train, now Tick, deadlocked []Train) []Train {
	req := &x.clients[t].request
	waited := now - req.Since
	circular := waited >= suspicion && x.waitsInCircle(t)
	if !circular {
		req.Deadlocked, req.Denied = false, 0
	}
	if req.Blocker == Nobody || x.Spent() {
		return deadlocked
	}
	// A wait in a circle, or behind a train that cannot move, will not end by itself.
	first := req.Appeal == req.Since+patience
	hopeless := circular && req.Denied == 0 && (first || now%suspicion < second) || first && waited >= suspicion && x.planner.Obstacle(req.Blocker)
	if now < req.Appeal && !hopeless {
		return deadlocked
	}
	req.Appeal = now + max(appealGap, waited/8)
	_, promised, expected := x.planner.Expected(t)
	if promised || x.yields(t) && !circular {
		req.Denied = 0
		return deadlocked
	}
	if x.planner.Promise(t, req.urgency(waited, circular)) {
		req.Retry, req.Doze, req.Denied = now, 0, 0
		return deadlocked
	}
	switch {
	case !circular:
		x.despair(t, now)
	case expected || x.planner.MetBreakdown(): // it will move, at least after a repair
		req.Denied = 1
	case req.Denied == 0:
		req.Denied, req.Appeal = 1, now+second
	default:
		req.Denied = stuck
		deadlocked = x.declare(t, now, deadlocked)
	}
	return deadlocked
}

// stuck is the Denied of a train for which even a desperate search has failed.
const stuck = 2

func (r *Request) urgency(waited Tick, circular bool) witness.Urgency {
	switch {
	case r.Denied > 0:
		return witness.Desperate
	case circular || waited > despair:
		return witness.Urgent
	case waited > overdue:
		return witness.Overdue
	}
	return witness.Routine
}

// despair lays new flows for a train that nothing else has helped, since those
// laid for trains that have gone may be what leaves it no room. In a large
// region that would stall the step.
func (x *Interlock) despair(t Train, now Tick) {
	const smallRegion = 1000 // sections
	c := &x.clients[t]
	if waited := now - c.request.Since; waited > despair && len(x.g.Regions[c.region]) <= smallRegion && x.Obstacle(t) == Nobody {
		x.rethink(c.region)
		c.request.Appeal = now + waited
	}
}

// declare finds t deadlocked, with all that it waits for, if they are all stuck.
func (x *Interlock) declare(t Train, now Tick, deadlocked []Train) []Train {
	var circle []*Request
	var trains []Train
	for u := t; !slices.Contains(trains, u); u = x.clients[u].request.Blocker {
		if x.clients[u].request.Denied != stuck {
			return deadlocked
		}
		circle, trains = append(circle, &x.clients[u].request), append(trains, u)
	}
	// The flows may be at fault. Laid from where the trains now stand, they may
	// offer a way out, so each train is heard again.
	if !slices.ContainsFunc(circle, func(r *Request) bool { return r.Relaid }) {
		x.rethink(x.clients[t].region)
		for _, r := range circle {
			r.Relaid, r.Denied, r.Retry, r.Appeal = true, 1, now, now+suspicion
		}
		return deadlocked
	}
	for i, r := range circle {
		if !r.Reported {
			deadlocked = append(deadlocked, trains[i])
		}
		r.Deadlocked, r.Reported, r.Appeal = true, true, now+max(recheck, (now-r.Since)/8)
	}
	return deadlocked
}

// waitsInCircle reports whether following who waits for whom, from t, finds
// only standing trains and never ends.
func (x *Interlock) waitsInCircle(t Train) bool {
	slow := t
	for hops := 0; ; hops++ {
		req := &x.clients[t].request
		if !req.Active || req.Blocker == Nobody {
			return false
		}
		if _, standing := x.fleet.Head(t); !standing {
			return false
		}
		if t = req.Blocker; t == slow {
			return true
		}
		if hops%2 == 1 {
			slow = x.clients[slow].request.Blocker
		}
	}
}

// Obstacle returns the train that will never move and for which t waits, directly
// or through others, or Nobody.
func (x *Interlock) Obstacle(t Train) Train {
	for range x.regions[x.clients[t].region].queue {
		req := &x.clients[t].request
		if !req.Active || req.Blocker == Nobody {
			break
		}
		t = req.Blocker
		if _, standing := x.fleet.Head(t); standing && x.planner.Obstacle(t) {
			return t
		}
	}
	return Nobody
}
