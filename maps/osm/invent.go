package osm

import (
	"cmp"
	"iter"
	"math"
	"slices"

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
	*router
	taken  []candidate       // by edge, in the search under way
	mapped map[*station]bool // a mapped line calls there
}

// inventServices covers the rest of the network. Each service starts from a
// seed, a track that has no trains yet, and runs as far as it can both ways.
func inventServices(routes *router, booked int) (services []*service) {
	r := routes.rails
	in := inventor{routes, make([]candidate, len(r.Net.Edges)), map[*station]bool{}}
	for p := range routes.served {
		in.mapped[p.station] = true
	}
	tried := 0
	for _, id := range in.seeds() {
		seed := r.wayOn(id, cmp.Or(r.Net.Tracks[id].Only, track.Forward))
		if in.wrong[seed] {
			seed = seed.Reverse()
		}
		if in.used(seed) {
			continue
		}
		tried++
		if tried > mostSeeds || booked+len(services) >= mostServices {
			break
		}
		if out, ok := in.through(seed); ok && in.worthwhile(out, booked+len(services) == 0) {
			s := in.withReturn(out, in.costFor(seed))
			s.colour = liveries[len(services)%len(liveries)]
			for i := range s.trips {
				s.trips[i].name = in.nameTrip(s.trips[i])
			}
			services = append(services, s)
		}
	}
	return services
}

// nameTrip names a trip after its first and last stations, or else after its line.
func (in inventor) nameTrip(t trip) plan.Text {
	if len(t.calls) < 2 {
		return in.rails.lineName(t.ways)
	}
	from, to := t.first().station.name, t.last().station.name
	name := plan.Text{En: from.En + " – " + to.En}
	if from.Ja != "" && to.Ja != "" {
		name.Ja = from.Ja + "～" + to.Ja
	}
	return name
}

// seeds lists the tracks of the largest stations first, and then the running
// lines, the longest first.
func (in inventor) seeds() (seeds []track.ID) {
	rank := make([]track.Dist, len(in.byTrack))
	for i, platforms := range in.byTrack {
		if len(platforms) == 0 && (in.rails.origins[i].way.service != "" || len(in.rails.berths[i]) == 0) {
			continue
		}
		seeds, rank[i] = append(seeds, track.ID(i)), in.rails.Net.Tracks[i].Length
		for _, p := range platforms {
			rank[i] = max(rank[i], track.Dist(len(p.station.platforms))*mostTrack*track.Metre)
		}
	}
	slices.SortStableFunc(seeds, func(a, b track.ID) int { return cmp.Compare(rank[b], rank[a]) })
	return seeds
}

// worthwhile reports whether a trip brings trains to enough new line, or to a
// new platform, without crowding any track. A map's first need only have room to move.
func (in inventor) worthwhile(t trip, first bool) bool {
	r := in.rails
	from, to := r.extent(t)
	scale := r.wayOf(t.ways[0]).scale()
	if to-from < 4*scale.shortest || len(t.calls) == 0 && to-from < scale.stops && !first || in.onWrongSide(t.ways) {
		return false
	}
	for _, w := range t.ways {
		if max(in.load[w], in.load[w.Reverse()]) >= mostSharing {
			return false
		}
	}
	length := r.length(t.ways)
	fresh := r.lengthWhere(t.ways, func(w track.Way) bool { return !in.used(w) })
	unmapped := slices.DeleteFunc(slices.Clone(t.calls), func(c call) bool { return in.mapped[c.station] })
	if len(unmapped) < len(t.calls) && len(unmapped) < max(2, len(t.calls)/2) {
		return false // it is a spare track of a mapped line, and not a line of its own
	}
	return fresh > length/2 || fresh > max(length/8, scale.stops/2) ||
		fresh > length/20 && slices.ContainsFunc(t.calls, func(c call) bool { return !in.served[c.platform] })
}

// through returns the worthiest trip over a way.
func (in inventor) through(seed track.Way) (trip, bool) {
	ahead := in.extend(seed, track.Forward, []track.Way{seed})
	behind := in.extend(seed, track.Backward, ahead)
	if ahead == nil || behind == nil {
		return trip{}, false
	}
	slices.Reverse(behind)
	ways := append(behind, ahead[1:]...)
	return in.newTrip(ways, in.endings[ways[0].Reverse()] == edge, in.endings[ways[len(ways)-1]] == edge, anyStation)
}

// extend lists the ways from a seed to the worthiest platform or edge in one direction.
func (in inventor) extend(seed track.Way, f track.Facing, soFar []track.Way) []track.Way {
	var best candidate
	for c := range in.search(seed, f, soFar) {
		if in.used(c.way) {
			c.worth -= 400 // a terminus of its own is worth a shorter run
		}
		atEdge := in.endings[c.path.Way] == edge
		if atEdge {
			c.worth += 600 // trains should not vanish at a station where the line goes on
		}
		if (atEdge || len(in.byTrack[in.rails.trackOf(c.way)]) > 0) && (best.path == nil || c.worth > best.worth) {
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
	called []*station
}

// worth is how much a service gains, in metres, by running over a way. Lines
// and platforms that have no trains yet are worth most, and yards and wrong sides
// less than nothing, as are freight lines to a passenger service and the reverse.
func (in inventor) worth(w, seed track.Way) float64 {
	worth := in.rails.wayLength(w).Metres()
	switch {
	case in.wrong[w]:
		return -worth / 2
	case in.rails.wayOf(w).service != "" || in.rails.wayOf(w).freight() != in.rails.wayOf(seed).freight():
		worth *= -0.2
	case in.used(w):
		worth *= 0.2
	}
	for _, p := range in.byTrack[in.rails.trackOf(w)] {
		worth += 300
		if !in.served[p] {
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
		net, scale, price := in.rails.Net, in.rails.wayOf(start).scale(), in.costFor(start)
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
			if before.path != p.Before || p.Before.Length > scale.service || !in.rails.open(w) || in.returnsTo(before.called, w) {
				return math.Inf(1)
			}
			// A railway goes somewhere: it does not wander round the network.
			if direct := net.Pose(net.End(p.Way)).Dist(origin); p.Length.Metres() > 1.6*direct+4*scale.stops.Metres() {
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
func (in inventor) callAt(called []*station, w track.Way) []*station {
	called = slices.Clip(called) // other routes share it
	for _, p := range in.byTrack[in.rails.trackOf(w)] {
		called = append(called, p.station)
	}
	return called
}

// returnsTo reports whether a way would take a route back to a station that it has left.
func (in inventor) returnsTo(called []*station, w track.Way) bool {
	return slices.ContainsFunc(in.byTrack[in.rails.trackOf(w)], func(p *platform) bool {
		return slices.Contains(called, p.station) && called[len(called)-1] != p.station
	})
}

func turned(w track.Way, f track.Facing) track.Way {
	if f == track.Backward {
		return w.Reverse()
	}
	return w
}
