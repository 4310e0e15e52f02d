package osm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
)

const (
	// A mapped signal is moved this far at most, to be clear of a fouling zone.
	furthestMove = 40 * track.Metre

	// A system of tracks with fewer signals than one in this length is given more.
	sparseSignals = 2 * track.Kilometre
)

// The ids of signals start with these, so that a map shows which are real.
const mappedPrefix, inventedPrefix = "s", "a"

// signalling is the signals of a railway.
type signalling struct {
	rails   *railway
	byTrack [][]signal
}

type signal struct {
	track.Position
	invented bool
}

// placeSignals keeps the mapped signals, and where they are too few, adds
// more on the ways along which trains are expected.
func placeSignals(r *railway, s *source, expected func(track.Way) bool, report *Report) *signalling {
	all := &signalling{r, make([][]signal, len(r.origins))}
	disused := make([][]track.Position, len(r.origins))
	for at, v := range r.taggedVertices(s) {
		switch kinds := stopSignalsOf(v.tags); {
		case v.tags["railway"] != "signal":
		case kinds == nil:
			report.count(dropped, "distant, shunting or other minor signal(s)")
		case !slices.ContainsFunc(kinds, func(key string) bool { return v.tags[key+":deactivated"] != "yes" }):
			disused[at.Track] = append(disused[at.Track], at)
			report.count(dropped, "signal(s) that the railway has taken out of use")
		default:
			all.addMapped(at, v.tags, report)
		}
	}

	for i, sparse := range all.sparse() {
		if !sparse {
			continue
		}
		id := track.ID(i)
		gap := r.scale(id).block / 3
		for _, p := range r.blockSignals(id) {
			// None is put back where the railway has taken one out of use.
			removed := slices.ContainsFunc(disused[id], func(q track.Position) bool { return apart(p.At, q.At) < gap/2 })
			if expected(r.wayOn(id, p.Facing)) && !removed && all.invent(p, gap) {
				report.count(invented, "signal(s), on lines where the data has few or none")
			}
		}
	}
	return all
}

// stopSignalsOf lists the keys by which a node is tagged as a signal at which
// trains stop: a main one, or the marker at the end of a block under cab signalling.
func stopSignalsOf(tags extract.Tags) (keys []string) {
	for _, key := range []string{"railway:signal:main", "railway:signal:combined"} {
		if cmp.Or(tags[key], "no") != "no" {
			keys = append(keys, key)
		}
	}
	const cab = "railway:signal:train_protection"
	sign := strings.ToLower(tags[cab])
	if tags[cab+":type"] == "block_marker" ||
		slices.ContainsFunc([]string{":ne14", ":blockkennzeichen", "stop_marker"}, func(name string) bool { return strings.Contains(sign, name) }) {
		keys = append(keys, cab)
	}
	return keys
}

// addMapped adds a signal for each direction that its tags give, along its way.
func (s *signalling) addMapped(at track.Position, tags extract.Tags, report *Report) {
	facings := map[string][]track.Facing{
		"forward": {track.Forward}, "backward": {track.Backward}, "both": {track.Forward, track.Backward},
	}[tags["railway:signal:direction"]]
	if facings == nil {
		report.count(dropped, "main signal(s) with no direction")
	}
	for _, f := range facings {
		p, ok := s.rails.clearPlace(at)
		p.Facing *= f
		if ok && !slices.Contains(s.byTrack[p.Track], signal{Position: p}) {
			s.byTrack[p.Track] = append(s.byTrack[p.Track], signal{Position: p})
			report.count(kept, "main signal(s)")
		} else {
			report.count(dropped, "main signal(s) among switches, where no train could wait")
		}
	}
}

// invent adds a signal unless one within some distance faces the same way, and reports whether it did.
func (s *signalling) invent(p track.Position, gap track.Dist) bool {
	if slices.ContainsFunc(s.byTrack[p.Track], func(q signal) bool { return q.Facing == p.Facing && apart(p.At, q.At) < gap }) {
		return false
	}
	s.byTrack[p.Track] = append(s.byTrack[p.Track], signal{p, true})
	return true
}

func apart(a, b track.Dist) track.Dist { return max(a-b, b-a) }

// facing returns the signals that govern a way.
func (s *signalling) facing(w track.Way) []signal {
	return slices.DeleteFunc(slices.Clone(s.byTrack[s.rails.trackOf(w)]), func(q signal) bool { return q.Facing != w.Facing() })
}

func (s *signalling) plan() (signals []plan.Signal) {
	counts := map[string]int{}
	for _, list := range s.byTrack {
		slices.SortStableFunc(list, func(p, q signal) int { return cmp.Compare(p.At, q.At) })
		for _, p := range list {
			prefix := mappedPrefix
			if p.invented {
				prefix = inventedPrefix
			}
			counts[prefix]++
			signals = append(signals, s.rails.planSignal(fmt.Sprint(prefix, counts[prefix]), p.Position))
		}
	}
	return signals
}

func (r *railway) planSignal(id string, p track.Position) plan.Signal {
	return plan.Signal{ID: id, Track: r.Net.Tracks[p.Track].Name, At: metres(p.At), Facing: facingWord(p.Facing)}
}

// clearPlace returns the nearest place to p on its track that fouls nothing.
func (r *railway) clearPlace(p track.Position) (best track.Position, ok bool) {
	least := furthestMove
	for span := range r.clear(p.Track) {
		at := min(max(p.At, span.From), span.To)
		if move := apart(at, p.At); move < least {
			best, least, ok = track.Position{Track: p.Track, At: at, Facing: p.Facing}, move, true
		}
	}
	return best, ok
}

// sparse reports, by track, whether the system that it is part of has too few
// signals to keep several trains moving.
func (s *signalling) sparse() []bool {
	systems := s.rails.systems()
	lack := make([]track.Dist, len(s.byTrack))
	for id, t := range s.rails.Net.Tracks {
		lack[systems.of(id)] += t.Length - track.Dist(len(s.byTrack[id]))*sparseSignals
	}
	sparse := make([]bool, len(s.byTrack))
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
