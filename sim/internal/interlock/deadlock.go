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
// promised to it, or finds it deadlocked and adds it to the list.
func (x *Interlock) appeal(t Train, now Tick, deadlocked []Train) []Train {
	c := &x.clients[t]
	req := &c.request
	circular := now-req.Since >= suspicion && x.waitsInCircle(t)
	if req.Deadlocked = req.Deadlocked && circular; req.Blocker == Nobody {
		return deadlocked
	}
	// A wait behind a train that cannot move is not going to end by itself.
	hopeless := now-req.Since >= suspicion && req.Appeal == req.Since+patience && (circular || x.planner.Obstacle(req.Blocker))
	if now < req.Appeal && !hopeless {
		return deadlocked
	}
	req.Appeal = now + max(appealGap, (now-req.Since)/8)
	if _, promised, _ := x.planner.Expected(t); promised || x.yields(t) && !circular {
		return deadlocked
	}
	urgency := witness.Routine
	if circular {
		urgency = witness.Urgent
	} else if now-req.Since > overdue {
		urgency = witness.Overdue
	}
	if x.planner.Promise(t, urgency) {
		req.Retry, req.Doze = now, 0
		return deadlocked
	}
	if !circular {
		// Flows laid for trains that have since gone may be what leaves it no room.
		if now-req.Since > despair && x.Obstacle(t) == Nobody && !x.planner.Promise(t, witness.Urgent) {
			x.rethink(c.region)
			req.Appeal = now + max(despair, now-req.Since)
		}
		return deadlocked
	}
	if !req.Deadlocked {
		if x.wayOut(t, witness.Urgent) || x.wayOut(t, witness.Desperate) {
			return deadlocked
		}
		// The flows may be at fault. Laid from where the trains now stand,
		// they may offer a way out, which takes a moment to show.
		if !req.Relaid && !x.clients[req.Blocker].request.Reported {
			x.rethink(c.region)
			for u := t; !x.clients[u].request.Relaid; u = x.clients[u].request.Blocker {
				other := &x.clients[u].request
				other.Relaid, other.Retry, other.Appeal = true, now, now+suspicion
			}
			req.Appeal = now + suspicion
			return deadlocked
		}
		for u := t; !x.clients[u].request.Deadlocked; u = x.clients[u].request.Blocker {
			other := &x.clients[u].request
			if !other.Reported {
				deadlocked = append(deadlocked, u)
			}
			other.Deadlocked, other.Reported = true, true
		}
	}
	req.Appeal = now + max(recheck, (now-req.Since)/8)
	return deadlocked
}

// wayOut reports whether any train that t waits for can be promised a move, or
// may be once a breakdown has been repaired.
func (x *Interlock) wayOut(t Train, urgency witness.Urgency) bool {
	var tried []Train
	for ; !slices.Contains(tried, t) && !x.clients[t].request.Deadlocked; t = x.clients[t].request.Blocker {
		if _, _, expected := x.planner.Expected(t); expected || x.planner.Promise(t, urgency) || x.planner.MetBreakdown() {
			return true
		}
		tried = append(tried, t)
	}
	return false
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
