package route

import "railsim/sim/internal/section"

// Completes reports whether a train could make each of its remaining stops once,
// on an empty railway, with another train standing on taken.
func (r *Router) Completes(it *Itinerary, p Pose, taken []section.Way) bool {
	poses := []Pose{p}
	for n, leg := 0, p.Leg; n < len(it.Stops) && !it.Over(leg) && len(poses) > 0; n, leg = n+1, it.After(leg) {
		poses = r.arrivals(it, leg, poses, taken)
	}
	return len(poses) > 0
}

// arrivals returns poses in which a train can end a leg that it starts in any of
// some others, without touching taken.
func (r *Router) arrivals(it *Itinerary, leg int32, starts []Pose, taken []section.Way) (ends []Pose) {
	g := r.currentGoal(it, leg)
	var widest *area
	var departures []section.Way
	for _, pose := range starts {
		if from, _ := r.departure(g, pose); r.reaches(g, from) {
			departures = append(departures, from)
			if a := r.areas.areaFor(g, from); widest == nil || len(a.ways) > len(widest.ways) {
				widest = a
			}
		}
	}
	s := r.search.start()
	offer := func(from section.Way) {
		for _, w := range r.g.Next(from) {
			if r.leads(g, w) && !r.g.Touches(w, taken) {
				rest, _ := r.areas.remaining(widest, w)
				s.offer(w, none, 0, 1, rest)
			}
		}
	}
	for _, from := range departures {
		offer(from)
	}
	// Heading for the nearest mark first, the search is short if it succeeds.
	for w, _, ok := s.pop(); ok; w, _, ok = s.pop() {
		switch rest, arrives := r.areas.remaining(widest, w); {
		case arrives:
			ends = append(ends, it.leaving(leg, w))
			if len(ends) == len(g.marks) || it.Over(it.After(leg)) {
				return ends
			}
		case len(ends) > 0 && rest.time() > fairSlack:
			return ends
		default:
			offer(w)
		}
	}
	return ends
}
