package regulator

import (
	"slices"

	"railsim/sim/internal/fleet"
	"railsim/sim/internal/timetable"
)

// HandOver gives the track and the plan of a train that stands at its last stop
// to the train that it forms, which has not been added.
func (r *Regulator) HandOver(from Train, body *fleet.Train, working *timetable.Working) {
	was, to := &r.clients[from], body.ID
	last := int32(len(was.working.Service.Stops) - 1)
	r.queues.withdraw(from)
	r.signals.HandOver(from, to, was.body.At())

	c := &r.clients[to]
	*c = *was
	c.Authority, c.body, c.working, c.itinerary = body.Authority, body, working, was.itinerary.From(last)
	c.Leg -= last
	r.proof.HandOver(from, to, c.itinerary)

	r.queues.region[to], r.queues.priority[to] = c.region, working.Service.Priority
	members := slices.DeleteFunc(r.members[c.region], func(t Train) bool { return t == from })
	at, _ := slices.BinarySearch(members, to)
	r.members[c.region] = slices.Insert(members, at, to)
	was.replanAt = 0
	for _, t := range r.queues.waiting[c.region] {
		if req := &r.queues.requests[t]; req.Blocker == from {
			req.Blocker = to
		}
	}
}

// Bars reports whether a train, where it stands, leaves another no route by
// which to run its legs up to and including last.
func (r *Regulator) Bars(t, other Train, last int32) bool {
	return r.router.Bars(r.clients[t].Path, r.clients[other].itinerary, r.proof.Pose(other), last)
}
