// Package route finds the ways by which trains reach their stops.
//
// A mark is the place at which a train stops in a platform. A waiting place is
// a mark of the train's next stop, or a signal that faces it. A move leads from
// one waiting place to the next, and is reserved whole.
//
// The flow of a section is the direction in which the services use it. Where
// the track allows, flows keep opposing trains apart, as a railway's up and down
// lines do. A haven is a waiting place on track that flows only the train's own
// way, so that a train standing there delays those behind it and nobody else.
package route

import (
	"math"
	"sort"

	"railsim/sim/internal/section"
	"railsim/track"
)

// cost is a running time in tenths of a second, under the worst hindrance met.
// Any route of a lesser hindrance is cheaper than any of a greater.
type cost uint32

const (
	second cost = 10
	minute      = 60 * second

	againstFlow cost = 1 << 30
	obstructed  cost = 2 << 30
	unreachable cost = math.MaxUint32

	timeBits = againstFlow - 1
)

func (c cost) time() cost      { return c & timeBits }
func (c cost) hindrance() cost { return c &^ timeBits }

func (c cost) plus(d cost) cost {
	return max(c.hindrance(), d.hindrance()) | min(c.time()+d.time(), timeBits)
}

// What a router counts, beside running time, when it compares routes.
const (
	divergeCost   = 15 * second // keeps trains off needless crossovers
	signalledCost = minute      // passing the back of a signal, on track signalled one way
	shortCost     = 10 * minute // a platform shorter than the train
)

// Router answers for one graph. Its answers depend only on its flows and
// obstacles, never on what it was asked before.
type Router struct {
	g        *section.Graph
	time     []cost // by way
	flow     []Flow // by section
	calm     []bool // by way: a train here is in no opposing or crossing train's way
	obstacle []bool // by section

	goals         map[string]*goal
	goalsIn       [][]*goal // by region
	itineraries   map[string]*Itinerary
	itinerariesIn [][]*Itinerary // by region
	search        search
}

// New returns a router with no flows and no obstacles.
func New(g *section.Graph) *Router {
	n := len(g.Sections)
	r := &Router{
		g: g, time: make([]cost, 2*n), flow: make([]Flow, n), calm: make([]bool, 2*n), obstacle: make([]bool, n),
		goals: map[string]*goal{}, goalsIn: make([][]*goal, len(g.Regions)), itineraries: map[string]*Itinerary{},
		itinerariesIn: make([][]*Itinerary, len(g.Regions)), search: search{visits: make([]visit, 2*n)},
	}
	signalled := make([]bool, 2*len(g.Net.Edges))
	for w := range section.Way(2 * n) {
		if _, ok := g.Signal(w); ok {
			signalled[g.Edge(w)] = true
		}
	}
	for w := range section.Way(2 * n) {
		r.time[w] += runningTime(g, w.Section())
		if _, ok := g.Signal(w.Reverse()); ok && !signalled[g.Edge(w)] {
			r.time[w] += signalledCost
		}
		for i, next := range g.Next(w) {
			if i > 0 {
				r.time[next] += divergeCost
				r.time[next.Reverse()] += divergeCost
			}
		}
	}
	return r
}

func runningTime(g *section.Graph, s section.ID) cost {
	span := g.Sections[s].Span
	limits := g.Net.Tracks[span.Track].Limits
	var tenths int64
	for _, l := range limits[sort.Search(len(limits), func(i int) bool { return limits[i].To > span.From }):] {
		if l.From >= span.To {
			break
		}
		length := min(l.To, span.To) - max(l.From, span.From)
		tenths += int64(length/track.Millimetre) * 36 / int64(max(1, l.Speed)*1000)
	}
	return cost(min(tenths+1, int64(timeBits/2)))
}

// enter returns the cost of running along w.
func (r *Router) enter(w section.Way) cost {
	switch {
	case r.obstacle[w.Section()]:
		return obstructed | r.time[w]
	case r.flow[w.Section()].opposes(w):
		return againstFlow | r.time[w]
	}
	return r.time[w]
}

// SetObstacles replaces a region's obstacles: track that is taken for good,
// which routes avoid if they can. It reports whether that changes any track
// that the services use.
func (r *Router) SetObstacles(region int32, blocked []section.ID) (inUse bool) {
	sections := r.g.Regions[region]
	now := make([]bool, len(sections))
	for _, s := range blocked {
		now[r.g.Local(s.Way(track.Forward))/2] = true
	}
	changed := false
	for i, s := range sections {
		if r.obstacle[s] != now[i] {
			r.obstacle[s], changed, inUse = now[i], true, inUse || r.flow[s] != 0 || !now[i]
		}
	}
	if changed {
		r.forget(region)
	}
	return inUse
}

// forget drops the routes that were worked out for a region.
func (r *Router) forget(region int32) {
	for _, goal := range r.goalsIn[region] {
		goal.toGo = nil
	}
	for _, it := range r.itinerariesIn[region] {
		clear(it.aims)
	}
}

// Between returns the quickest path from the end of from to the end of a way
// that is wanted, along ways that are open, or nil.
func (r *Router) Between(from section.Way, wanted, open func(section.Way) bool) []section.Way {
	s := r.search.start()
	for w, c, ok := from, cost(0), true; ok; w, c, ok = s.pop() {
		if c > 0 && wanted(w) {
			return s.path(w)
		}
		for _, next := range r.g.Next(w) {
			if r.g.Routable(next) && open(next) {
				s.offer(next, w, c, r.time[next], 0)
			}
		}
	}
	return nil
}
