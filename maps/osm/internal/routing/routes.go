// Package routing finds the ways for trips, and spreads them over the network.
//
// A trip is a journey in one direction. The edge is where a line runs out of the data.
package routing

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/stopping"
	"railsim/track"
)

// Router finds the ways for trips, and remembers those that were taken, so that
// later ones spread over the network and keep to one side of it.
type Router struct {
	*stopping.Stations
	Endings []Ending // by way
	Load    []int    // by way: the trips that use it
	Wrong   []bool   // by way: it is on the wrong side of a double line
	Served  map[*stopping.Platform]bool
}

// NewRouter returns a router that has taken no trip.
func NewRouter(s *stopping.Stations, endings []Ending) *Router {
	return &Router{s, endings, make([]int, len(endings)), s.Rails.WrongSide(), map[*stopping.Platform]bool{}}
}

// Expected reports whether trains are likely to run along a way.
func (r *Router) Expected(w track.Way) bool { return r.Rails.Open(w) && (!r.Wrong[w] || r.Load[w] > 0) }

// Used reports whether a trip runs over a way's track, in either direction.
func (r *Router) Used(w track.Way) bool { return r.Load[w]+r.Load[w.Reverse()] > 0 }

// Take notes that a trip is to be made.
func (r *Router) Take(t Trip) {
	for _, w := range t.Ways {
		r.Load[w]++
	}
	for _, c := range t.Calls {
		r.Served[c.Platform] = true
	}
}

// Cost is a way's length, made longer where trains had better not go.
func (r *Router) Cost(w track.Way) float64 {
	cost := r.Rails.WayLength(w).Metres()
	switch r.Rails.WayOf(w).Service {
	case "":
	case "siding", "crossover":
		cost *= 1.5
	default:
		cost *= 5
	}
	if r.Load[w.Reverse()] > 0 {
		cost *= 2.5
	}
	if r.Wrong[w] {
		cost *= 3
	}
	return cost
}

// CostFor returns cost, with the tracks barred that are for another kind of train than a way's.
func (r *Router) CostFor(like track.Way) func(track.Way) float64 {
	return func(w track.Way) float64 {
		if r.Rails.WayOf(w).Scale() != r.Rails.WayOf(like).Scale() {
			return math.Inf(1)
		}
		return r.Cost(w)
	}
}

// Back returns the trip by which trains return over a trip's line, on the other
// track where there is one.
func (r *Router) Back(out Trip, cost func(track.Way) float64) (Trip, bool) {
	start, end := out.Ends(r.Rails)
	first := out.Ways[0]
	starts := r.terminals(out, out.Leaves, len(out.Calls)-1, end, track.Way.Reverse)
	ends := r.terminals(out, out.Enters, 0, start, func(w track.Way) track.Way { return w })
	beside := r.Rails.TracksBeside(out.Ways)
	alongLine := func(w track.Way) float64 {
		switch id := r.Rails.TrackOf(w); {
		case slices.ContainsFunc(r.ByTrack[id], func(p *stopping.Platform) bool { return out.CallsAt(p.Station) }):
			return cost(w) / 3
		case beside[id]:
			return cost(w)
		}
		return 4 * cost(w)
	}
	limit := 8 * (r.Rails.LengthOf(out.Ways) + r.Rails.WayOf(first).Scale().Stops).Metres()
	ways, _ := r.Rails.Cheapest(starts, ends, alongLine, limit)
	if r.OnWrongSide(ways) {
		return Trip{}, false
	}
	home, ok := r.NewTrip(ways, out.Leaves, out.Enters, out.CallsAt)
	if ok {
		from, to := home.Ends(r.Rails)
		ok = from.Dist(end)+to.Dist(start) <= from.Dist(start)+to.Dist(end)
	}
	return home, ok
}

// terminals lists the ways that could stand in for one end of a trip: those to
// the edge near it, turned as need be, or those over the platforms of its call.
func (r *Router) terminals(out Trip, atEdge bool, call int, at track.Point, turn func(track.Way) track.Way) (list []laid.Terminal) {
	if !atEdge {
		for _, p := range out.Calls[call].Station.Platforms {
			list = append(list, r.WaysOver(p)...)
		}
		return list
	}
	reach := 2 * r.Rails.WayOf(out.Ways[0]).Scale().Stops.Metres()
	for w, ending := range r.Endings {
		if w := track.Way(w); ending != onward {
			if away := r.Rails.Net.Pose(r.Rails.Net.End(w)).Dist(at); away < reach {
				list = append(list, laid.Terminal{Way: turn(w), Price: 4 * away})
			}
		}
	}
	return list
}

// WaysOver lists both ways over a platform's track.
func (r *Router) WaysOver(p *stopping.Platform) []laid.Terminal {
	return []laid.Terminal{{Way: r.Rails.WayOn(p.Track, track.Forward)}, {Way: r.Rails.WayOn(p.Track, track.Backward)}}
}

// EdgeWays lists the ways to and from the endings that are at least so sure to be the edge.
func (r *Router) EdgeWays(sure Ending) (exits, entries []laid.Terminal) {
	for w, ending := range r.Endings {
		if ending >= sure {
			exits, entries = append(exits, laid.Terminal{Way: track.Way(w)}), append(entries, laid.Terminal{Way: track.Way(w).Reverse()})
		}
	}
	return exits, entries
}

// Lengthen carries some ways on to one of some ends, and reports whether one is within about a distance.
func (r *Router) Lengthen(ways []track.Way, ends []laid.Terminal, within track.Dist) (_ []track.Way, ok bool) {
	last := ways[len(ways)-1]
	more, _ := r.Rails.Cheapest([]laid.Terminal{{Way: last}}, ends, r.CostFor(last), r.Cost(last)+2*within.Metres())
	if more == nil {
		return ways, false
	}
	return slices.Concat(ways, more[1:]), true
}

// LeadInto likewise has some ways begin further back, at one of some starts.
func (r *Router) LeadInto(ways []track.Way, starts []laid.Terminal, within track.Dist) (_ []track.Way, ok bool) {
	first := ways[0]
	more, _ := r.Rails.Cheapest(starts, []laid.Terminal{{Way: first}}, r.CostFor(first), r.Cost(first)+2*within.Metres())
	if more == nil {
		return ways, false
	}
	return slices.Concat(more, ways[1:]), true
}

// OnWrongSide reports whether some ways run far against the traffic of a double line.
func (r *Router) OnWrongSide(ways []track.Way) bool {
	against := r.Rails.LengthWhere(ways, func(w track.Way) bool { return r.Wrong[w] })
	return len(ways) > 0 && against > max(r.Rails.LengthOf(ways)/4, r.Rails.WayOf(ways[0]).Scale().Stops/2)
}

// Turn returns a trip that starts from the platform where another ends, by a
// crossover if need be, so that one train can work both. If no train could, it
// returns the trip as it was.
func (r *Router) Turn(in, out Trip) Trip {
	if in.Leaves || out.Enters || in.Last().Station != out.First().Station || in.TurnsInto(out) {
		return out
	}
	// It must have joined the trip's own ways by its second call.
	joins := out.Ways
	if len(out.Calls) > 1 {
		joins = joins[:out.Calls[1].Leg+1]
	}
	var ends []laid.Terminal
	for _, w := range joins {
		ends = append(ends, laid.Terminal{Way: w})
	}
	start := in.Ways[len(in.Ways)-1].Reverse()
	lead, _ := r.Rails.Cheapest([]laid.Terminal{{Way: start}}, ends, r.CostFor(start), 8*r.Rails.WayOf(start).Scale().Stops.Metres())
	if lead == nil {
		return out
	}
	ways := slices.Concat(lead, out.Ways[slices.Index(out.Ways, lead[len(lead)-1])+1:])
	turned, ok := r.NewTrip(ways, false, out.Leaves, out.CallsAt)
	if !ok || !in.TurnsInto(turned) || len(turned.Calls) < len(out.Calls) {
		return out
	}
	turned.Name = out.Name
	return turned
}
