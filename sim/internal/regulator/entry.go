package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/section"
)

// Enter puts a train on the map with its head at the end of body, and 0 on its
// odometer, if that is safe. If not, it says why and names a train to wait for.
func (r *Regulator) Enter(t Train, body []section.Way, p Progress, waited clock.Tick) (refused Cause, blocker Train) {
	c := &r.clients[t]
	if _, promised, _ := r.proof.Next(t); !promised || r.signals.Shut(r.proof.Pose(t).Body...) {
		r.Unreserve(t)
	}
	if by, held := r.signals.Obstruction(t, body); held || r.signals.Shut(body...) || r.g.Region(body[0]) != c.region {
		return LineAhead, by.Train
	}
	if !p.Uncontrolled {
		pose, attempt := r.restingPose(c, p, body), entryAttempt(waited)
		if r.proof.Reserved(t) {
			if !slices.Equal(pose.Body, r.proof.Pose(t).Body) {
				return Precedence, Nobody
			}
			attempt = -1
		}
		answer := r.proof.Admit(t, pose, attempt)
		// A train that could never finish may still go as far as it can.
		if !answer.OK && !answer.Promised && attempt >= 0 && r.doomed(t, pose, true) {
			answer = r.proof.AdmitUnproven(t, pose)
		}
		if answer.Promised {
			return Precedence, answer.Blocker
		} else if !answer.OK {
			return Unsafe, answer.Blocker
		}
	}
	r.Place(t, body, -r.g.Total(body), 0, p)
	if p.Parked {
		r.replan(t)
	}
	r.followGrant(t)
	return 0, Nobody
}

// entryAttempt returns which attempt a search is to make for a train that has
// waited to enter. Each second searches differently, and only a long wait is
// worth the wrong line.
func entryAttempt(waited clock.Tick) int {
	attempt := int(waited / clock.Second)
	if waited < 5*clock.Minute {
		return 1 + attempt%(deadlock.DetoursFrom-1)
	}
	return attempt
}

// Reserved reports whether room is being made for a train.
func (r *Regulator) Reserved(t Train) bool { return r.proof.Reserved(t) }

// Reserve has the running trains make room for one that has long been kept out,
// and reports whether they will.
func (r *Regulator) Reserve(t Train, body []section.Way, p Progress, waited clock.Tick) bool {
	const reserveAfter = 15 * clock.Minute
	c := &r.clients[t]
	if waited < reserveAfter || p.Uncontrolled || r.signals.Shut(body...) || r.g.Region(body[0]) != c.region {
		return false
	}
	r.queues.wake(c.region)
	return r.proof.Reserve(t, r.restingPose(c, p, body), entryAttempt(waited), r.terms(c.region, waited))
}

// Unreserve gives up the room that is being made for a train.
func (r *Regulator) Unreserve(t Train) {
	if r.proof.Pose(t).OffMap {
		r.proof.Remove(t)
		r.queues.wake(r.clients[t].region)
	}
}
