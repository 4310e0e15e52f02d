package deadlock

import (
	"slices"

	"railsim/sim/internal/section"
)

// Wait is a deadlocked train, and the train that it waits for.
type Wait struct{ Train, For Train }

// Locked reports whether a train is deadlocked: every path that it could take is
// blocked for good, and some by a train that waits in a circle. If so it returns
// the train's wait, then that of the train that it waits for, and so on round the
// circle. paths gives the paths that a train could take from where it rests.
func Locked(p *Proof, t Train, paths func(Train) [][]section.Way) []Wait {
	// A train that has a plan can move, so only unproven ones are followed.
	blockers := map[Train][]Train{}
	trains := []Train{t}
	for i := 0; i < len(trains); i++ {
		u := trains[i]
		if !p.Unproven(u) {
			continue
		}
		blockers[u] = []Train{}
		for _, path := range paths(u) {
			other := p.RestingOn(u, path)
			blockers[u] = append(blockers[u], other)
			if other != Nobody && !slices.Contains(trains, other) {
				trains = append(trains, other)
			}
		}
	}
	stuck := func(u Train) bool { _, ok := blockers[u]; return ok }
	prune := func(escapes func(blockers []Train) bool) {
		for changed := true; changed; {
			changed = false
			for _, u := range trains {
				if stuck(u) && escapes(blockers[u]) {
					delete(blockers, u)
					changed = true
				}
			}
		}
	}
	// First go those with a path that is free, or will be. Then go those that wait
	// only for trains that will never move, which is being blocked.
	prune(func(by []Train) bool {
		return slices.ContainsFunc(by, func(u Train) bool { return u == Nobody || !stuck(u) && !p.Obstacle(u) })
	})
	prune(func(by []Train) bool { return !slices.ContainsFunc(by, stuck) })

	var waits []Wait
	for stuck(t) && !slices.ContainsFunc(waits, func(w Wait) bool { return w.Train == t }) {
		next := blockers[t][slices.IndexFunc(blockers[t], stuck)]
		waits, t = append(waits, Wait{t, next}), next
	}
	return waits
}
