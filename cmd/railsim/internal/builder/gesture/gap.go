package gesture

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// Gap is why trains cannot run from one station to another.
type Gap struct {
	From, To string       // ids
	Switch   *track.Point // the first at which they would have to reverse; nil if no track joins the two
	Beyond   string       // the id of a station past that switch, where they could turn back, if there is one
}

// FindGap finds why no train can run between two stations, given by id. It reports
// false if one can.
func FindGap(s Site, from, to string) (Gap, bool) {
	var starts []track.Position
	for _, p := range s.Stations[s.StationIndex(from)].Platforms {
		starts = append(starts, middleOf(p.Span), middleOf(p.Span).Reverse())
	}
	gap, reached := Gap{From: from, To: to}, map[track.Way]bool{}
	firstReversal := map[track.Way]track.Way{} // by the way of a start: the way that led to that switch
	// Each round finds what one more reversal would reach.
	for len(starts) > 0 {
		paths := slices.Collect(s.Net.Search(starts, func(p *track.Path) float64 { return openLength(s, p) }))
		for _, path := range paths {
			reached[path.Way] = true
		}
		starts = nil
		for _, path := range paths {
			arrival, reversed := firstReversal[firstWay(path)]
			if servesStation(s, path.Way, to) {
				if reversed {
					gap.Switch, gap.Beyond = new(s.Net.Pose(s.Net.End(arrival)).Point), stationAhead(s, s.Net.End(arrival))
				}
				return gap, reversed
			}
			if !reversed {
				arrival = path.Way
			}
			for _, leg := range otherLegs(s, path.Way) {
				if !reached[leg] {
					reached[leg], firstReversal[leg] = true, arrival
					starts = append(starts, s.Net.End(leg))
				}
			}
		}
	}
	return gap, true
}

// openLength prices a path's last way by its length, and bars it if it is one-way the other way.
func openLength(s Site, p *track.Path) float64 {
	edge := s.Net.Edges[p.Way.Edge()]
	if s.Net.Tracks[edge.Track].Only == -p.Way.Facing() {
		return math.Inf(1)
	}
	return edge.Length().Metres()
}

func firstWay(p *track.Path) track.Way {
	for p.Before != nil {
		p = p.Before
	}
	return p.Way
}

// otherLegs returns the ways that a train could take by passing the switch at
// the end of w, and reversing.
func otherLegs(s Site, w track.Way) (legs []track.Way) {
	for _, toe := range s.Net.Next(w) {
		for _, leg := range s.Net.Next(toe.Reverse()) {
			if leg != w.Reverse() {
				legs = append(legs, leg)
			}
		}
	}
	return legs
}

func servesStation(s Site, w track.Way, id string) bool {
	return slices.ContainsFunc(s.Stations[s.StationIndex(id)].Platforms, func(p plan.PlacedPlatform) bool {
		return p.Overlaps(s.Net.Edges[w.Edge()].Span)
	})
}

// stationAhead returns the id of the first station that a train would come to
// from a position, or "" if there is none.
func stationAhead(s Site, from track.Position) (id string) {
	for path := range s.Net.Search([]track.Position{from}, nil) {
		var least track.Dist
		for _, station := range s.Stations {
			for _, p := range station.Platforms {
				if length, ok := s.lengthTo(path, middleOf(p.Span)); ok && (id == "" || length < least) {
					id, least = station.ID, length
				}
			}
		}
		if id != "" {
			break
		}
	}
	return id
}

// StationBehind returns the id of the nearest station from which trains can run
// into the start of a track, or "" if there is none.
func StationBehind(s Site, id track.ID) string {
	return stationAhead(s, track.Position{Track: id, Facing: track.Backward})
}
