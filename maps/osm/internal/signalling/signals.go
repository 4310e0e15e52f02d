// Package signalling keeps the data's signals, and makes up more where they are too few.
package signalling

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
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

// Signals is the signals of a railway.
type Signals struct {
	rails   *laid.Railway
	byTrack [][]Signal
}

// Signal is one of the data's, or a made-up one.
type Signal struct {
	track.Position
	invented bool
}

// Place keeps the mapped signals, and where they are too few, adds
// more on the ways along which trains are expected.
func Place(r *laid.Railway, s *mapped.Source, expected func(track.Way) bool, report *notes.List) *Signals {
	all := &Signals{r, make([][]Signal, len(r.Origins))}
	disused := make([][]track.Position, len(r.Origins))
	for at, v := range r.TaggedVertices(s) {
		switch kinds := stopSignalsOf(v.Tags); {
		case v.Tags["railway"] != "signal":
		case kinds == nil:
			report.Count(notes.Dropped, "distant, shunting or other minor signal(s)")
		case !slices.ContainsFunc(kinds, func(key string) bool { return v.Tags[key+":deactivated"] != "yes" }):
			disused[at.Track] = append(disused[at.Track], at)
			report.Count(notes.Dropped, "signal(s) that the railway has taken out of use")
		default:
			all.addMapped(at, v.Tags, report)
		}
	}

	for i, sparse := range all.sparse() {
		if !sparse {
			continue
		}
		id := track.ID(i)
		gap := r.Scale(id).Block / 3
		for _, p := range blockSignals(r, id) {
			// None is put back where the railway has taken one out of use.
			removed := slices.ContainsFunc(disused[id], func(q track.Position) bool { return apart(p.At, q.At) < gap/2 })
			if expected(r.WayOn(id, p.Facing)) && !removed && all.invent(p, gap) {
				report.Count(notes.Invented, "signal(s), on lines where the data has few or none")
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
func (s *Signals) addMapped(at track.Position, tags extract.Tags, report *notes.List) {
	facings := map[string][]track.Facing{
		"forward": {track.Forward}, "backward": {track.Backward}, "both": {track.Forward, track.Backward},
	}[tags["railway:signal:direction"]]
	if facings == nil {
		report.Count(notes.Dropped, "main signal(s) with no direction")
	}
	for _, f := range facings {
		p, ok := clearPlace(s.rails, at)
		p.Facing *= f
		if ok && !slices.Contains(s.byTrack[p.Track], Signal{Position: p}) {
			s.byTrack[p.Track] = append(s.byTrack[p.Track], Signal{Position: p})
			report.Count(notes.Kept, "main signal(s)")
		} else {
			report.Count(notes.Dropped, "main signal(s) among switches, where no train could wait")
		}
	}
}

// invent adds a signal unless one within some distance faces the same way, and reports whether it did.
func (s *Signals) invent(p track.Position, gap track.Dist) bool {
	if slices.ContainsFunc(s.byTrack[p.Track], func(q Signal) bool { return q.Facing == p.Facing && apart(p.At, q.At) < gap }) {
		return false
	}
	s.byTrack[p.Track] = append(s.byTrack[p.Track], Signal{p, true})
	return true
}

func apart(a, b track.Dist) track.Dist { return max(a-b, b-a) }

// Facing returns the signals that govern a way.
func (s *Signals) Facing(w track.Way) []Signal {
	return slices.DeleteFunc(slices.Clone(s.byTrack[s.rails.TrackOf(w)]), func(q Signal) bool { return q.Facing != w.Facing() })
}

// Plan returns them as a map has them.
func (s *Signals) Plan() (signals []plan.Signal) {
	counts := map[string]int{}
	for _, list := range s.byTrack {
		slices.SortStableFunc(list, func(p, q Signal) int { return cmp.Compare(p.At, q.At) })
		for _, p := range list {
			prefix := mappedPrefix
			if p.invented {
				prefix = inventedPrefix
			}
			counts[prefix]++
			signals = append(signals, planSignal(s.rails, fmt.Sprint(prefix, counts[prefix]), p.Position))
		}
	}
	return signals
}

func planSignal(r *laid.Railway, id string, p track.Position) plan.Signal {
	return plan.Signal{ID: id, Track: r.Net.Tracks[p.Track].Name, At: laid.Metres(p.At), Facing: laid.FacingWord(p.Facing)}
}

// clearPlace returns the nearest place to p on its track that fouls nothing.
func clearPlace(r *laid.Railway, p track.Position) (best track.Position, ok bool) {
	least := furthestMove
	for span := range r.Clear(p.Track) {
		at := min(max(p.At, span.From), span.To)
		if move := apart(at, p.At); move < least {
			best, least, ok = track.Position{Track: p.Track, At: at, Facing: p.Facing}, move, true
		}
	}
	return best, ok
}

// sparse reports, by track, whether the system that it is part of has too few
// signals to keep several trains moving.
func (s *Signals) sparse() []bool {
	systems := s.rails.Systems()
	lack := make([]track.Dist, len(s.byTrack))
	for id, t := range s.rails.Net.Tracks {
		lack[systems.Of(id)] += t.Length - track.Dist(len(s.byTrack[id]))*sparseSignals
	}
	sparse := make([]bool, len(s.byTrack))
	for id := range sparse {
		sparse[id] = lack[systems.Of(id)] > 0
	}
	return sparse
}

// blockSignals puts a signal at the end of each berth that is not in a dead-end
// yard track, and divides long berths into blocks.
func blockSignals(r *laid.Railway, id track.ID) (signals []track.Position) {
	if !r.Origins[id].Way.Passenger() && r.DeadEnd(id) {
		return nil
	}
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		for _, berth := range r.Berths[id] {
			end := berth.To
			if f == track.Backward {
				end = berth.From
			}
			blocks := max(1, berth.Length()/r.Scale(id).Block)
			for k := range blocks {
				p := track.Position{Track: id, At: end - track.Dist(f)*laid.WholeMetres(berth.Length()/blocks*k), Facing: f}
				if !atBuffer(r, p) {
					signals = append(signals, p)
				}
			}
		}
	}
	return signals
}

// atBuffer reports whether the line ends just ahead of p.
func atBuffer(r *laid.Railway, p track.Position) bool {
	_, left := r.Net.Advance(p, 5*track.Metre)
	return left > 0
}
