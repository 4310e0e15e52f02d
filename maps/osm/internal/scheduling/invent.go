package scheduling

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

const (
	mostServices = 80
	mostSeeds    = 1000 // that are tried, to bound the work on a huge network
	mostSharing  = 3    // services over one track
)

var liveries = []plan.Colour{"#d9382b", "#1f6fd0", "#1e9e5a", "#f08c1a", "#8a4bc2", "#0fa3b1", "#d6408b", "#c9a400"}

// inventor makes up services for the lines that have none.
type inventor struct {
	*routing.Router
	taken  []candidate                // by edge, in the search under way
	mapped map[*stopping.Station]bool // a mapped line calls there
}

// inventServices covers the rest of the network. Each service starts from a
// seed, a track that has no trains yet, and runs as far as it can both ways.
func inventServices(routes *routing.Router, booked int) (services []*Service) {
	r := routes.Rails
	in := inventor{routes, make([]candidate, len(r.Net.Edges)), map[*stopping.Station]bool{}}
	for p := range routes.Served {
		in.mapped[p.Station] = true
	}
	tried := 0
	for _, id := range in.seeds() {
		seed := r.WayOn(id, cmp.Or(r.Net.Tracks[id].Only, track.Forward))
		if in.Wrong[seed] {
			seed = seed.Reverse()
		}
		if in.Used(seed) {
			continue
		}
		tried++
		if tried > mostSeeds || booked+len(services) >= mostServices {
			break
		}
		if out, ok := in.through(seed); ok && in.worthwhile(out, booked+len(services) == 0) {
			s := withReturn(in.Router, out, in.CostFor(seed))
			s.colour = liveries[len(services)%len(liveries)]
			for i := range s.Trips {
				s.Trips[i].Name = in.nameTrip(s.Trips[i])
			}
			services = append(services, s)
		}
	}
	return services
}

// nameTrip names a trip after its first and last stations, or else after its line.
func (in inventor) nameTrip(t routing.Trip) plan.Text {
	if len(t.Calls) < 2 {
		return in.Rails.LineName(t.Ways)
	}
	from, to := t.First().Station.Name, t.Last().Station.Name
	name := plan.Text{En: from.En + " – " + to.En}
	if from.Ja != "" && to.Ja != "" {
		name.Ja = from.Ja + "～" + to.Ja
	}
	return name
}

// seeds lists the tracks of the largest stations first, and then the running
// lines, the longest first.
func (in inventor) seeds() (seeds []track.ID) {
	rank := make([]track.Dist, len(in.ByTrack))
	for i, platforms := range in.ByTrack {
		if len(platforms) == 0 && (in.Rails.Origins[i].Way.Service != "" || len(in.Rails.Berths[i]) == 0) {
			continue
		}
		seeds, rank[i] = append(seeds, track.ID(i)), in.Rails.Net.Tracks[i].Length
		for _, p := range platforms {
			rank[i] = max(rank[i], track.Dist(len(p.Station.Platforms))*mapped.MostTrack*track.Metre)
		}
	}
	slices.SortStableFunc(seeds, func(a, b track.ID) int { return cmp.Compare(rank[b], rank[a]) })
	return seeds
}

// worthwhile reports whether a trip brings trains to enough new line, or to a
// new platform, without crowding any track. A map's first need only have room to move.
func (in inventor) worthwhile(t routing.Trip, first bool) bool {
	r := in.Rails
	from, to := t.Extent(r)
	scale := r.WayOf(t.Ways[0]).Scale()
	if to-from < 4*scale.Shortest || len(t.Calls) == 0 && to-from < scale.Stops && !first || in.OnWrongSide(t.Ways) {
		return false
	}
	for _, w := range t.Ways {
		if max(in.Load[w], in.Load[w.Reverse()]) >= mostSharing {
			return false
		}
	}
	length := r.LengthOf(t.Ways)
	fresh := r.LengthWhere(t.Ways, func(w track.Way) bool { return !in.Used(w) })
	unmapped := slices.DeleteFunc(slices.Clone(t.Calls), func(c routing.Call) bool { return in.mapped[c.Station] })
	if len(unmapped) < len(t.Calls) && len(unmapped) < max(2, len(t.Calls)/2) {
		return false // it is a spare track of a mapped line, and not a line of its own
	}
	return fresh > length/2 || fresh > max(length/8, scale.Stops/2) ||
		fresh > length/20 && slices.ContainsFunc(t.Calls, func(c routing.Call) bool { return !in.Served[c.Platform] })
}

// through returns the worthiest trip over a way.
func (in inventor) through(seed track.Way) (routing.Trip, bool) {
	ahead := in.extend(seed, track.Forward, []track.Way{seed})
	behind := in.extend(seed, track.Backward, ahead)
	if ahead == nil || behind == nil {
		return routing.Trip{}, false
	}
	slices.Reverse(behind)
	ways := append(behind, ahead[1:]...)
	return in.NewTrip(ways, in.Endings[ways[0].Reverse()] == routing.Edge, in.Endings[ways[len(ways)-1]] == routing.Edge, routing.AnyStation)
}

// extend lists the ways from a seed to the worthiest platform or edge in one direction.
func (in inventor) extend(seed track.Way, f track.Facing, soFar []track.Way) []track.Way {
	var best candidate
	for c := range in.search(seed, f, soFar) {
		if in.Used(c.way) {
			c.worth -= 400 // a terminus of its own is worth a shorter run
		}
		atEdge := in.Endings[c.path.Way] == routing.Edge
		if atEdge {
			c.worth += 600 // trains should not vanish at a station where the line goes on
		}
		if (atEdge || len(in.ByTrack[in.Rails.TrackOf(c.way)]) > 0) && (best.path == nil || c.worth > best.worth) {
			best = c
		}
	}
	ways := best.path.Ways()
	for i, w := range ways {
		ways[i] = turned(w, f)
	}
	return ways
}

// candidate is the cheapest route that a search has found to a way.
type candidate struct {
	path   *track.Path // as searched, so over reversed ways if that was Backward
	way    track.Way   // the last, as trains would run along it
	worth  float64
	called []*stopping.Station
}

// worth is how much a service gains, in metres, by running over a way. Lines
// and platforms that have no trains yet are worth most, and yards and wrong sides
// less than nothing, as are freight lines to a passenger service and the reverse.
func (in inventor) worth(w, seed track.Way) float64 {
	worth := in.Rails.WayLength(w).Metres()
	switch {
	case in.Wrong[w]:
		return -worth / 2
	case in.Rails.WayOf(w).Service != "" || in.Rails.WayOf(w).Freight() != in.Rails.WayOf(seed).Freight():
		worth *= -0.2
	case in.Used(w):
		worth *= 0.2
	}
	for _, p := range in.ByTrack[in.Rails.TrackOf(w)] {
		worth += 300
		if !in.Served[p] {
			worth += 700
		}
	}
	return worth
}

// search yields the routes from a start for its kind of train, cheapest first.
// It uses no edge or station twice, nor any that is in the route so far, which
// holds the start. Searching Backward, it follows the ways by which trains could come.
func (in inventor) search(start track.Way, f track.Facing, soFar []track.Way) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		net, scale, price := in.Rails.Net, in.Rails.WayOf(start).Scale(), in.CostFor(start)
		origin := net.Pose(net.End(turned(start, f))).Point
		taken := in.taken
		clear(taken)
		var first candidate
		for _, w := range slices.Backward(soFar) {
			first.called = in.callAt(first.called, w)
			if w != start {
				taken[w.Edge()].path = new(track.Path)
			}
		}
		cost := func(p *track.Path) float64 {
			if p.Before == nil {
				return 0
			}
			w, before := turned(p.Way, f), taken[p.Before.Way.Edge()]
			if before.path != p.Before || p.Before.Length > scale.Service || !in.Rails.Open(w) || in.returnsTo(before.called, w) {
				return math.Inf(1)
			}
			// A railway goes somewhere: it does not wander round the network.
			if direct := net.Pose(net.End(p.Way)).Dist(origin); p.Length.Metres() > 1.6*direct+4*scale.Stops.Metres() {
				return math.Inf(1)
			}
			return price(w)
		}
		for p := range net.Search([]track.Position{net.End(turned(start, f))}, cost) {
			if taken[p.Way.Edge()].path != nil {
				continue
			}
			c := candidate{path: p, way: turned(p.Way, f), called: first.called}
			if p.Before != nil {
				before := taken[p.Before.Way.Edge()]
				c.worth = before.worth + in.worth(c.way, start)
				c.called = in.callAt(before.called, c.way)
			}
			taken[p.Way.Edge()] = c
			if !yield(c) {
				return
			}
		}
	}
}

// callAt returns the stations of a route, with those on one more way.
func (in inventor) callAt(called []*stopping.Station, w track.Way) []*stopping.Station {
	called = slices.Clip(called) // other routes share it
	for _, p := range in.ByTrack[in.Rails.TrackOf(w)] {
		called = append(called, p.Station)
	}
	return called
}

// returnsTo reports whether a way would take a route back to a station that it has left.
func (in inventor) returnsTo(called []*stopping.Station, w track.Way) bool {
	return slices.ContainsFunc(in.ByTrack[in.Rails.TrackOf(w)], func(p *stopping.Platform) bool {
		return slices.Contains(called, p.Station) && called[len(called)-1] != p.Station
	})
}

func turned(w track.Way, f track.Facing) track.Way {
	if f == track.Backward {
		return w.Reverse()
	}
	return w
}
