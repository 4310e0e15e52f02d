package route

import (
	"slices"

	"railsim/sim/internal/section"
)

// Completes reports whether a train could make each of its remaining stops once,
// on an empty railway, with another train standing on taken.
func (r *Router) Completes(it *Itinerary, p Pose, taken []section.Way) bool {
	poses := []Pose{p}
	for n, leg := 0, p.Leg; n < len(it.Stops) && !it.Over(leg) && len(poses) > 0; n, leg = n+1, it.After(leg) {
		g := r.aim(it, leg)
		s := r.search.start()
		offer := func(from section.Way) {
			for _, w := range r.g.Next(from) {
				_, arrives := g.arrival(w)
				if (arrives || r.reaches(g, w)) && r.g.Routable(w) && !r.obstacle[w.Section()] && !r.g.Touches(w, taken) {
					s.offer(w, none, 0, 1, r.estimate(g, w))
				}
			}
		}
		for _, pose := range poses {
			from, _ := r.departure(g, pose)
			offer(from)
		}
		// Heading for the nearest mark first, the search is short if it succeeds.
		poses = poses[:0]
		for w, _, ok := s.pop(); ok; w, _, ok = s.pop() {
			if _, arrives := g.arrival(w); arrives {
				poses = append(poses, Pose{Body: []section.Way{w}, Turn: it.Stops[leg].Reverse})
				if len(poses) == len(g.marks) || it.Over(it.After(leg)) {
					break
				}
			} else if len(poses) > 0 && r.estimate(g, w).time() > fairSlack {
				break
			} else {
				offer(w)
			}
		}
	}
	return len(poses) > 0
}

// estimate returns the cost of reaching g from the end of w.
func (r *Router) estimate(g *goal, w section.Way) cost {
	if c, arrives := g.arrival(w); arrives {
		return c
	}
	return g.toGo[r.g.Local(w)]
}

// EndsOn reports whether every mark of the last stop is on or fouled by taken,
// or is blocked already.
func (r *Router) EndsOn(it *Itinerary, taken []section.Way) bool {
	return !slices.ContainsFunc(it.goals[len(it.goals)-1].marks, func(m Mark) bool {
		return !r.obstacle[m.Way.Section()] && !r.g.Touches(m.Way, taken)
	})
}
