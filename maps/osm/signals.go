package osm

import (
	"cmp"
	"fmt"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

const (
	// A mapped signal is moved this far at most, to be clear of a fouling zone.
	furthestMove = 40 * track.Metre

	// A system of tracks with fewer signals than one in this length is given more.
	sparseSignals = 2 * track.Kilometre
)

// placeSignals keeps the mapped signals, and where they are too few, adds
// more on the ways along which trains are expected.
func placeSignals(r *railway, s *source, expected func(track.Way) bool, report *Report) (signals []plan.Signal) {
	placed := make([][]track.Position, len(r.origins))
	for at, v := range r.taggedVertices(s) {
		switch facings := signalFacings(v.tags); {
		case v.tags["railway"] != "signal":
		case !isMainSignal(v.tags):
			report.count(dropped, "distant, shunting or other minor signal(s)")
		case facings == nil:
			report.count(dropped, "main signal(s) with no direction")
		default:
			for _, f := range facings {
				p, ok := r.clearPlace(at)
				p.Facing *= f
				if ok && !slices.Contains(placed[p.Track], p) {
					placed[p.Track] = append(placed[p.Track], p)
					report.count(kept, "main signal(s)")
				} else {
					report.count(dropped, "main signal(s) among switches, where no train could wait")
				}
			}
		}
	}

	sparse := r.sparselySignalled(placed)
	for i, list := range placed {
		if id := track.ID(i); sparse[id] {
			for _, p := range r.blockSignals(id) {
				if expected(r.wayOn(id, p.Facing)) && !slices.ContainsFunc(placed[id], func(q track.Position) bool {
					return q.Facing == p.Facing && max(q.At-p.At, p.At-q.At) < r.scale(id).block/3
				}) {
					list = append(list, p)
					report.count(invented, "signal(s), on lines where the data has few or none")
				}
			}
		}
		slices.SortStableFunc(list, func(p, q track.Position) int { return cmp.Compare(p.At, q.At) })
		for _, p := range list {
			signals = append(signals, plan.Signal{
				ID: fmt.Sprint("s", len(signals)+1), Track: r.Net.Tracks[i].Name, At: metres(p.At), Facing: facingWord(p.Facing),
			})
		}
	}
	return signals
}

// clearPlace returns the nearest place to p on its track that fouls nothing.
func (r *railway) clearPlace(p track.Position) (best track.Position, ok bool) {
	least := furthestMove
	for span := range r.clear(p.Track) {
		at := min(max(p.At, span.From), span.To)
		if move := max(at-p.At, p.At-at); move < least {
			best, least, ok = track.Position{Track: p.Track, At: at, Facing: p.Facing}, move, true
		}
	}
	return best, ok
}

// sparselySignalled reports, by track, whether the system that it is part of
// has too few signals to keep several trains moving.
func (r *railway) sparselySignalled(signals [][]track.Position) []bool {
	systems := newGroups(len(signals))
	for _, n := range r.Net.Nodes {
		for _, w := range n.Out {
			systems.join(int(r.trackOf(n.Out[0])), int(r.trackOf(w)))
		}
	}
	lack := make([]track.Dist, len(signals))
	for id, t := range r.Net.Tracks {
		lack[systems.of(id)] += t.Length - track.Dist(len(signals[id]))*sparseSignals
	}
	sparse := make([]bool, len(signals))
	for id := range sparse {
		sparse[id] = lack[systems.of(id)] > 0
	}
	return sparse
}

// blockSignals puts a signal at the end of each berth that is not in a dead-end
// yard track, and divides long berths into blocks.
func (r *railway) blockSignals(id track.ID) (signals []track.Position) {
	if !r.origins[id].way.passenger() && r.deadEnd(id) {
		return nil
	}
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		for _, berth := range r.berths[id] {
			end := berth.To
			if f == track.Backward {
				end = berth.From
			}
			blocks := max(1, berth.Length()/r.scale(id).block)
			for k := range blocks {
				p := track.Position{Track: id, At: end - track.Dist(f)*wholeMetres(berth.Length()/blocks*k), Facing: f}
				if !r.atBuffer(p) {
					signals = append(signals, p)
				}
			}
		}
	}
	return signals
}

// atBuffer reports whether the line ends just ahead of p.
func (r *railway) atBuffer(p track.Position) bool {
	_, left := r.Net.Advance(p, 5*track.Metre)
	return left > 0
}
