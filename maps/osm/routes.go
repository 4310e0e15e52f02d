package osm

import (
	"iter"
	"math"
	"slices"

	"railsim/track"
)

// router finds routes for services, and remembers those that were taken, so
// that later ones spread over the network and keep to one side of it.
type router struct {
	*stations
	load  []int  // by way: the services that use it
	wrong []bool // by way: it is on the wrong side of a double line
}

func newRouter(s *stations) *router {
	return &router{s, make([]int, 2*len(s.rails.Net.Edges)), s.rails.wrongSide()}
}

// expected reports whether trains are likely to run along a way.
func (r *router) expected(w track.Way) bool { return r.rails.open(w) && (!r.wrong[w] || r.load[w] > 0) }

// candidate is the cheapest route that a search has found to a way.
type candidate struct {
	path   *track.Path // as searched, so over reversed ways if that was Backward
	way    track.Way   // the last, as trains would run along it
	worth  float64
	called []*station
}

// cost is a way's length, made longer where trains had better not go.
func (r *router) cost(w track.Way) float64 {
	id := r.rails.trackOf(w)
	cost := r.rails.Net.Tracks[id].Length.Metres()
	switch r.rails.origins[id].way.service {
	case "":
	case "siding", "crossover":
		cost *= 1.5
	default:
		cost *= 5
	}
	if r.load[w.Reverse()] > 0 {
		cost *= 2.5
	}
	if r.wrong[w] {
		cost *= 3
	}
	return cost
}

// worth is how much a service gains, in metres, by running over a way. Lines
// and platforms that have no trains yet are worth most, and yards and wrong sides
// less than nothing.
func (r *router) worth(w track.Way) float64 {
	id := r.rails.trackOf(w)
	worth := r.rails.Net.Tracks[id].Length.Metres()
	switch {
	case r.wrong[w]:
		return -worth / 2
	case r.rails.origins[id].way.service != "":
		worth *= -0.2
	case r.used(w):
		worth *= 0.2
	}
	for _, p := range r.byTrack[id] {
		if p.real() {
			worth += 300
		}
		if p.real() && !p.served {
			worth += 700
		}
	}
	return worth
}

func (r *router) used(w track.Way) bool { return r.load[w]+r.load[w.Reverse()] > 0 }

// search yields the routes to the ways within a distance of a start, cheapest
// first. It uses no edge or real station twice, nor any that is in the route so
// far, which holds the start. Searching Backward, it follows the ways by which
// trains could come.
func (r *router) search(start track.Way, f track.Facing, within track.Dist, soFar []track.Way) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		taken := map[int]candidate{} // by edge
		var first candidate
		for _, w := range soFar {
			first.called = r.callAt(first.called, w)
			if w != start {
				taken[w.Edge()] = candidate{}
			}
		}
		cost := func(p *track.Path) float64 {
			if p.Before == nil {
				return 0
			}
			w, before := turned(p.Way, f), taken[p.Before.Way.Edge()]
			if before.path != p.Before || p.Before.Length > within || !r.rails.open(w) || r.returnsTo(before.called, w) {
				return math.Inf(1)
			}
			return r.cost(w)
		}
		for p := range r.rails.Net.Search([]track.Position{r.rails.Net.End(turned(start, f))}, cost) {
			if _, used := taken[p.Way.Edge()]; used {
				continue
			}
			c := candidate{path: p, way: turned(p.Way, f), called: first.called}
			if p.Before != nil {
				before := taken[p.Before.Way.Edge()]
				c.worth = before.worth + r.worth(c.way)
				c.called = r.callAt(before.called, c.way)
			}
			taken[p.Way.Edge()] = c
			if !yield(c) {
				return
			}
		}
	}
}

// callAt returns the real stations of a route, with those on one more way.
func (r *router) callAt(called []*station, w track.Way) []*station {
	called = slices.Clip(called) // other routes share it
	for _, p := range r.byTrack[r.rails.trackOf(w)] {
		if p.real() {
			called = append(called, p.station)
		}
	}
	return called
}

// returnsTo reports whether a way would take a route back to one of its real stations.
func (r *router) returnsTo(called []*station, w track.Way) bool {
	return slices.ContainsFunc(r.byTrack[r.rails.trackOf(w)], func(p *platform) bool { return slices.Contains(called, p.station) })
}

func turned(w track.Way, f track.Facing) track.Way {
	if f == track.Backward {
		return w.Reverse()
	}
	return w
}

// through returns the worthiest route over a way that has somewhere to stop.
// The route has such a place at each end.
func (r *router) through(seed track.Way) []track.Way {
	ahead := r.extend(seed, track.Forward, []track.Way{seed})
	behind := r.extend(seed, track.Backward, ahead)
	slices.Reverse(behind)
	return append(behind, ahead[1:]...)
}

// extend lists the ways from a seed to the worthiest place to stop in one direction.
func (r *router) extend(seed track.Way, f track.Facing, soFar []track.Way) []track.Way {
	var best candidate
	for c := range r.search(seed, f, r.rails.scale(r.rails.trackOf(seed)).service, soFar) {
		if r.used(c.way) {
			c.worth -= 400 // a terminus of its own is worth a shorter run
		}
		if len(r.byTrack[r.rails.trackOf(c.way)]) > 0 && (best.path == nil || c.worth > best.worth) {
			best = c
		}
	}
	ways := best.path.Ways()
	for i, w := range ways {
		ways[i] = turned(w, f)
	}
	return ways
}

// back returns a route by which a train that has reversed at the end of out
// can regain its start. It is nil if there is none, or if the train would have
// to run far on the wrong side.
func (r *router) back(out []track.Way) (route []track.Way) {
	if start := out[len(out)-1].Reverse(); r.rails.open(start) {
		for c := range r.search(start, track.Forward, r.length(out)*5/4, []track.Way{start}) {
			if c.way == out[0].Reverse() {
				route = c.path.Ways()
				break
			}
		}
	}
	scale := r.rails.scale(r.rails.trackOf(out[0]))
	if r.lengthWhere(route, func(w track.Way) bool { return r.wrong[w] }) > max(r.length(out)/4, scale.stops/2) {
		return nil
	}
	return route
}

func (r *router) length(route []track.Way) track.Dist {
	return r.lengthWhere(route, func(track.Way) bool { return true })
}

func (r *router) lengthWhere(route []track.Way, counts func(track.Way) bool) (sum track.Dist) {
	for _, w := range route {
		if counts(w) {
			sum += r.rails.Net.Edges[w.Edge()].Length()
		}
	}
	return sum
}

// take adds a service to the load on a route.
func (r *router) take(route []track.Way) {
	for _, w := range route {
		r.load[w]++
	}
}
