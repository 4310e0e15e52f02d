package osm

import (
	"container/heap"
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

// step is the cheapest known route to the end of a way.
type step struct {
	way    track.Way
	before *step
	cost   float64
	worth  float64
	length track.Dist
	called []*station
}

// route lists the ways from the search's start to s.
func (s *step) route() (ways []track.Way) {
	for ; s != nil; s = s.before {
		ways = append(ways, s.way)
	}
	slices.Reverse(ways)
	return ways
}

// cost is a way's length, as a timetable planner would feel it.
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

// search visits the ways within a distance of a start, cheapest first, until
// visit says to stop. It uses no edge or real station twice, nor any that is
// in the route so far, which holds the start. Searching
// Backward, it follows the ways by which trains could come.
func (r *router) search(start track.Way, f track.Facing, within track.Dist, soFar []track.Way, visit func(*step) (more bool)) {
	seen := map[int]bool{}
	first := &step{way: start}
	for _, w := range soFar {
		seen[w.Edge()] = w != start
		first.called, _ = r.callAt(first.called, w)
	}
	for queue := (&steps{first}); queue.Len() > 0; {
		s := heap.Pop(queue).(*step)
		if seen[s.way.Edge()] {
			continue
		}
		if seen[s.way.Edge()] = true; !visit(s) {
			return
		}
		if s.length > within {
			continue
		}
		for _, w := range r.rails.Net.Next(turned(s.way, f)) {
			w = turned(w, f)
			if called, again := r.callAt(s.called, w); r.rails.open(w) && !again {
				heap.Push(queue, &step{w, s, s.cost + r.cost(w), s.worth + r.worth(w), s.length + r.rails.Net.Edges[w.Edge()].Length(), called})
			}
		}
	}
}

// callAt adds the real stations on a way to those of a route, and reports
// whether that would take the route back to one.
func (r *router) callAt(called []*station, w track.Way) (_ []*station, again bool) {
	var added []*station
	for _, p := range r.byTrack[r.rails.trackOf(w)] {
		if p.real() {
			added = append(added, p.station)
			again = again || slices.Contains(called, p.station)
		}
	}
	if added == nil {
		return called, false
	}
	return slices.Concat(called, added), again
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
	extend := func(f track.Facing, soFar []track.Way) []track.Way {
		var best *step
		var most float64
		r.search(seed, f, r.rails.scale(r.rails.trackOf(seed)).service, soFar, func(s *step) bool {
			if sites := r.byTrack[r.rails.trackOf(s.way)]; len(sites) > 0 {
				worth := s.worth
				if r.used(s.way) {
					worth -= 400 // a terminus of its own is worth a shorter run
				}
				if best == nil || worth > most {
					best, most = s, worth
				}
			}
			return true
		})
		return best.route()
	}
	ahead := extend(track.Forward, []track.Way{seed})
	behind := extend(track.Backward, ahead)
	slices.Reverse(behind)
	return append(behind, ahead[1:]...)
}

// back returns a route by which a train that has reversed at the end of out
// can regain its start. It is nil if there is none, or if the train would have
// to run far on the wrong side.
func (r *router) back(out []track.Way) (route []track.Way) {
	if start := out[len(out)-1].Reverse(); r.rails.open(start) {
		r.search(start, track.Forward, r.length(out)*5/4, []track.Way{start}, func(s *step) bool {
			if s.way == out[0].Reverse() {
				route = s.route()
			}
			return route == nil
		})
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

// steps is a heap, cheapest first.
type steps []*step

func (h steps) Len() int           { return len(h) }
func (h steps) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h steps) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *steps) Push(s any)        { *h = append(*h, s.(*step)) }
func (h *steps) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
