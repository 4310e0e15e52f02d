package regulator

import (
	"cmp"
	"slices"

	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/section"
)

// A refuge is a waiting place behind a deadlocked train, off the line of the
// train that waits for it, and the path back to there.
type refuge struct {
	train Train
	path  []section.Way
}

// findRefuge returns the shortest way back, for any train of a deadlock, after
// which a proof is found. The proof then starts after it. A deadlock in which a
// player has a hand is left to the player.
func findRefuge(r *Regulator, waits []deadlock.Wait) (refuge, bool) {
	const tried = 4 // for each train, and in all
	var refuges []refuge
	for _, w := range waits {
		c, req := &r.clients[w.For], &r.queues.requests[w.For]
		if c.body.Cab != nil || req.Cause == ManualSignal || req.reported {
			return refuge{}, false
		}
		body := r.proof.Pose(w.For).Body
		if !req.Active || !slices.Equal(c.Path, body) {
			continue
		}
		wanted, _ := r.Forecast(w.Train)
		taken := len(refuges)
		isRefuge := func(end section.Way) bool {
			known := slices.ContainsFunc(refuges[taken:], func(f refuge) bool { return f.path[len(f.path)-1] == end })
			return !known && (r.g.Waits(end) || endsPlatform(r.g, end)) && !r.g.Touches(end, wanted)
		}
		free := func(way section.Way) bool {
			_, held := r.signals.Obstruction(w.For, []section.Way{way})
			return !held && !r.signals.Shut(way)
		}
		for range tried {
			if path := r.router.Between(body[0].Reverse(), isRefuge, free); path != nil {
				refuges = append(refuges, refuge{w.For, path})
			}
		}
	}
	slices.SortStableFunc(refuges, func(a, b refuge) int { return cmp.Compare(r.g.Total(a.path), r.g.Total(b.path)) })
	for _, f := range refuges[:min(len(refuges), tried)] {
		if r.proof.TryEscape(deadlock.Step{Train: f.train, Reverse: true, Ways: f.path}) {
			return f, true
		}
	}
	return refuge{}, false
}

func endsPlatform(g *section.Graph, w section.Way) bool {
	beside := func(w section.Way) bool { return g.Sections[w.Section()].Platform }
	return beside(w) && !slices.ContainsFunc(g.Next(w), beside)
}
