package regulator

import (
	"slices"

	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// Open chooses the flows and finds a proof, once the trains are placed.
func (r *Regulator) Open() {
	// Nobody is waiting for a step yet, so the search can be long.
	const attempts, work, workPerTrain = 200, 200_000, 200
	const plain = 8 // attempts, before any may take the wrong line
	var unproven []Train
	for t := range Train(len(r.clients)) {
		if c := &r.clients[t]; r.placed(t) && (!c.Uncontrolled || c.Parked) {
			r.proof.Place(t, r.restingPose(c, c.Progress, c.Path), c.Parked && !c.failed())
			unproven = append(unproven, t)
		}
	}
	for region := range int32(len(r.members)) {
		r.findObstacles(region)
		r.assignFlows(region)
	}
	limit := r.proof.Work + work + workPerTrain*len(unproven)
	for attempt := 0; attempt < attempts && (attempt < 2 || r.proof.Work < limit); attempt++ {
		number := attempt
		if attempt >= plain && attempt%2 == 1 {
			number += deadlock.DetoursFrom
		}
		unproven = slices.DeleteFunc(unproven, func(t Train) bool {
			return !r.proof.Unproven(t) || attempt > 0 && r.doomed(t, r.proof.Pose(t), false) || r.proof.ProveAtLength(t, number)
		})
	}
	r.StartCounting()
}

// assignFlows chooses a region's flows, from where its trains are or will appear.
func (r *Regulator) assignFlows(region int32) {
	var travellers []route.Traveller
	for _, t := range r.members[region] {
		c := &r.clients[t]
		switch pose := r.proof.Pose(t); {
		case c.Uncontrolled || r.proof.Obstacle(t):
		case c.expected != nil:
			travellers = append(travellers, route.Traveller{Itinerary: c.itinerary, Pose: *c.expected})
		case pose.Body != nil && !c.itinerary.Over(pose.Leg):
			travellers = append(travellers, route.Traveller{Itinerary: c.itinerary, Pose: pose, Present: true})
		}
	}
	r.router.Lay(region, travellers, 0)
}

// restingPose returns how a train will stand at the end of path.
func (r *Regulator) restingPose(c *client, p Progress, path []section.Way) route.Pose {
	pose := route.Pose{Body: route.Rest(r.g, path, c.body.Length(), p.Marked && p.Mark >= c.To), Leg: p.Leg, Turn: p.Turn}
	if p.Parked {
		pose.Body = path // it stays where it is, which may be well short of the end
	}
	if p.Marked {
		pose.Leg, pose.Turn = c.itinerary.After(p.Leg), c.itinerary.Stops[p.Leg].Reverse
	}
	return pose
}

// failed reports whether a breakdown is all that keeps a train from going on.
func (c *client) failed() bool {
	return c.body.Failed && !c.body.Stalled && !c.body.SettingBack() && !c.working.Ended() && !c.Uncontrolled
}

// replan follows a change to a path that the proof was not asked about.
func (r *Regulator) replan(t Train) {
	if c := &r.clients[t]; c.Uncontrolled && !c.Parked {
		r.proof.Remove(t)
	} else {
		r.place(t, r.restingPose(c, c.Progress, c.Path), c.Parked && !c.failed())
	}
}

func (r *Regulator) place(t Train, pose route.Pose, fixed bool) {
	r.proof.Place(t, pose, fixed)
	r.findObstacles(r.clients[t].region)
	if r.proof.Unproven(t) {
		r.proof.Prove(t, 1)
	}
}

// followGrant does what follows from the move that a train has just been given.
func (r *Regulator) followGrant(t Train) {
	if r.proof.Obstacle(t) { // It has been given its last platform, for good.
		r.findObstacles(r.clients[t].region)
	}
	if _, promised, _ := r.proof.Next(t); promised && r.busy(t, r.patience(r.clients[t].region)) {
		r.dropPromises(t)
	}
}

func (r *Regulator) isObstacle(t Train) bool {
	return r.proof.Obstacle(t) || r.clients[t].Parked && r.placed(t)
}

// findObstacles tells the router which sections of a region no train can now get past.
func (r *Regulator) findObstacles(region int32) {
	blocked := slices.DeleteFunc(slices.Clone(r.signals.Closed()), func(s section.ID) bool { return r.g.Sections[s].Region != region })
	for _, t := range r.proof.Present(region) {
		if r.isObstacle(t) {
			for _, w := range r.proof.Pose(t).Body {
				blocked = append(append(blocked, w.Section()), r.g.Fouls(w)...)
			}
		}
	}
	r.proof.Interrupt()
	r.router.SetObstacles(region, blocked)
	r.queues.wake(region)
}

// doomed reports whether a train could not make its stops even with the line to
// itself, because of trains that have stopped for good or, with planned, that
// are going to.
func (r *Regulator) doomed(t Train, from route.Pose, planned bool) bool {
	var taken []section.Way
	for _, u := range r.proof.Present(r.clients[t].region) {
		if u != t && (planned || r.proof.Obstacle(u)) {
			taken = append(taken, r.proof.End(u)...)
		}
	}
	if planned && len(taken) == 0 { // A map is refused if a train has no route from its start.
		return false
	}
	return !r.router.Completes(r.clients[t].itinerary, from, taken)
}

// rivals returns the trains that are planned to stay where a train would stay
// itself. Whichever comes first may have the platform.
func (r *Regulator) rivals(t Train) (rivals []Train) {
	it := r.clients[t].itinerary
	if it.Leaves || !it.Over(it.Again) {
		return nil
	}
	for _, u := range r.proof.Present(r.clients[t].region) {
		if !r.proof.Obstacle(u) && slices.ContainsFunc(r.proof.End(u), func(w section.Way) bool { return it.Calls(it.Again-1, w) }) {
			rivals = append(rivals, u)
		}
	}
	return rivals
}

// paths returns every path that a train could be given next. From a manual
// signal a player could send it anywhere.
func (r *Regulator) paths(t Train) (paths [][]section.Way) {
	c, pose := &r.clients[t], r.proof.Pose(t)
	moves, reverse := r.router.Moves(c.itinerary, pose)
	for _, m := range moves {
		paths = append(paths, m.Ways)
	}
	from := pose.Head()
	if reverse {
		from = pose.Body[0].Reverse()
	}
	if signal, ok := r.g.Signal(from); ok && r.manual[signal] {
		ends := func(w section.Way) bool { return r.g.Waits(w) || c.itinerary.Calls(c.Leg, w) }
		if path := r.router.Between(from, ends, func(w section.Way) bool { return r.proof.RestingOn(t, []section.Way{w}) == Nobody }); path != nil {
			paths = append(paths, path)
		}
	}
	return paths
}
