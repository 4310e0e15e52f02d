package stage

import (
	"fmt"

	"railsim/sim/plan"
	"railsim/track"
)

// Place tells where a position is by the stations near it: "at Chuo", "near
// Chuo", "between Chuo and Sakuradai" or "2.5 km from Chuo".
func (w Words) Place(p track.Position) string {
	const near = 300 * track.Metre
	l := w.World.Layout()
	name := func(s stationAhead) string { return w.Text(l.Stations[s.station].Name) }
	first, second := nextStation(l, p), nextStation(l, p.Reverse())
	if !first.found || second.found && second.distance < first.distance {
		first, second = second, first
	}
	switch {
	case !first.found:
		return w.T("place.line")
	case first.distance == 0:
		return w.T("place.at", "Station", name(first))
	case first.distance < near:
		return w.T("place.near", "Station", name(first))
	case !second.found || second.station == first.station:
		return w.T("place.from", "Station", name(first), "Distance", fmt.Sprintf("%.1f km", first.distance.Metres()/1000))
	case second.station < first.station: // A stretch of line has one name, from either end.
		first, second = second, first
	}
	return w.T("place.between", "First", name(first), "Second", name(second))
}

// A stationAhead is a station, and the distance along the track to its nearest platform.
type stationAhead struct {
	found    bool
	station  int // its index in the layout
	distance track.Dist
}

// nextStation returns the first station to which the track leads from a position.
func nextStation(l *plan.Layout, from track.Position) (next stationAhead) {
	type platform struct {
		track.Span
		station int
	}
	byTrack := map[track.ID][]platform{}
	for i, s := range l.Stations {
		for _, p := range s.Platforms {
			byTrack[p.Track] = append(byTrack[p.Track], platform{p.Span, i})
		}
	}
	for path := range l.Net.Search([]track.Position{from}, nil) {
		end := l.Net.End(path.Way)
		along := func(at track.Dist) track.Dist { return path.Length - (end.At-at)*track.Dist(end.Facing) }
		for _, p := range byTrack[end.Track] {
			begins, ends := min(along(p.From), along(p.To)), max(along(p.From), along(p.To))
			if p.Overlaps(l.Net.Edges[path.Way.Edge()].Span) && ends >= 0 && (!next.found || begins < next.distance) {
				next = stationAhead{true, p.station, max(begins, 0)}
			}
		}
		if next.found {
			break
		}
	}
	return next
}
