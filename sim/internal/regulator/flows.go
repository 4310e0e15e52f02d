package regulator

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// review brings a region's routes and witness up to date.
func (r *Regulator) review(region int32) {
	if r.router.SetObstacles(region, r.obstacles(region)) {
		r.assignFlows(region)
	} else {
		r.planner.Review(region)
	}
	r.queues.wake(region)
}

// assignFlows chooses a region's flows afresh, from where its trains now are.
func (r *Regulator) assignFlows(region int32) {
	var travellers []route.Traveller
	for _, t := range r.members[region] {
		c := &r.clients[t]
		switch pose := r.planner.Pose(t); {
		case c.Uncontrolled || c.Parked:
		case c.expected != nil:
			travellers = append(travellers, route.Traveller{Itinerary: c.itinerary, Pose: *c.expected})
		case len(c.Path) > 0 && !c.itinerary.Over(pose.Leg):
			travellers = append(travellers, route.Traveller{Itinerary: c.itinerary, Pose: pose, Present: true})
		}
	}
	try := func(attempt int) (lost int) {
		r.router.Lay(region, travellers, attempt)
		r.planner.Review(region)
		return r.planner.Lost(region)
	}
	// If the flows leave trains without a witness, others may not. A large
	// region can afford fewer attempts.
	attempts := min(max(20_000/len(r.g.Regions[region]), 1), 3*len(travellers), 12)
	best, least := 0, try(0)
	for attempt := 1; attempt < attempts && least > 0; attempt++ {
		if lost := try(attempt); lost < least {
			best, least = attempt, lost
		}
	}
	if least > 0 && best < attempts-1 {
		try(best)
	}
}

// replanFlows tries new flows for a region, and keeps them unless they leave
// more trains without a witness.
func (r *Regulator) replanFlows(region int32) {
	flows, lost := slices.Clone(r.router.Flows()), r.planner.Lost(region)
	old := r.planner.Snapshot(region)
	r.assignFlows(region)
	if r.planner.Lost(region) > lost {
		r.router.SetFlows(flows)
		r.planner.Revert(old)
	}
}

// obstacles lists the sections of a region that no train can now get past.
func (r *Regulator) obstacles(region int32) []section.ID {
	blocked := slices.DeleteFunc(slices.Clone(r.signals.Closed()), func(s section.ID) bool { return r.g.Sections[s].Region != region })
	for _, t := range r.planner.Trains(region) {
		if r.planner.Obstacle(t) {
			for _, w := range r.planner.Pose(t).Body {
				blocked = append(append(blocked, w.Section()), r.g.Fouls(w)...)
			}
		}
	}
	return blocked
}
