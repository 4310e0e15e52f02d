package laid

import (
	"iter"
	"math"

	"railsim/track"
)

// A Terminal is a way on which a route may start or end, at a price.
type Terminal struct {
	Way   track.Way
	Price float64
}

// RoutesFrom yields the cheapest path to each way from any of some starts, with
// its price, cheapest first. The start's own way is charged for if so asked.
func (r *Railway) RoutesFrom(starts []Terminal, cost func(track.Way) float64, chargeStart bool) iter.Seq2[*track.Path, float64] {
	return func(yield func(*track.Path, float64) bool) {
		var from []track.Position
		entry, totals := map[track.Way]float64{}, map[*track.Path]float64{}
		for _, t := range starts {
			from, entry[t.Way] = append(from, r.Net.Start(t.Way)), t.Price
		}
		step := func(p *track.Path) (price float64) {
			if !r.Open(p.Way) {
				return math.Inf(1)
			}
			if p.Before == nil {
				price = entry[p.Way]
			}
			if p.Before != nil || chargeStart {
				price += cost(p.Way)
			}
			totals[p] = totals[p.Before] + price
			return price
		}
		for p := range r.Net.Search(from, step) {
			if !yield(p, totals[p]) {
				return
			}
		}
	}
}

// Cheapest returns the ways from one of some starts to one of some ends, both
// included, that cost least, and their price. If none costs under a limit, it
// returns nil and the limit.
func (r *Railway) Cheapest(starts, ends []Terminal, cost func(track.Way) float64, limit float64) ([]track.Way, float64) {
	exit := map[track.Way]float64{}
	for _, t := range ends {
		exit[t.Way] = t.Price
	}
	var best *track.Path
	for p, total := range r.RoutesFrom(starts, cost, true) {
		if total >= limit {
			break
		}
		if price, ok := exit[p.Way]; ok && total+price < limit {
			best, limit = p, total+price
		}
	}
	return best.Ways(), limit
}

// TracksBeside returns the tracks that come near some ways.
func (r *Railway) TracksBeside(ways []track.Way) map[track.ID]bool {
	beside := map[track.ID]bool{}
	for _, w := range ways {
		t := r.Net.Tracks[r.TrackOf(w)]
		for at := track.Dist(0); at < t.Length; at += 100 * track.Metre {
			for _, near := range r.Net.Near(t.Pose(at).Point, 50) {
				beside[near.Track] = true
			}
		}
	}
	return beside
}
