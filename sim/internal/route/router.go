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
//
// A berth is the track at a platform that only the train calling there can use.
//
// An itinerary is a train's stops, and a leg is the run to one of them. A goal is
// the marks at which a leg may end. A hindrance is an obstacle on a route, or
// track that flows against it. An area is the ways nearest to a goal. Routes are
// measured over the smallest area that is sure to hold the best, so the work
// follows the length of a leg, and not the size of the network.
package route

import (
	"slices"

	"railsim/sim/internal/section"
)

// Router answers for one graph. Its answers depend only on its flows and
// obstacles, never on what it was asked before.
type Router struct {
	*costedGraph
	sheltered []bool         // by way: a train here is in no opposing or crossing train's way
	obstacles [][]section.ID // by region, in order

	goals         goalSet
	itineraries   map[string]*Itinerary
	key           []byte         // room to make one of those keys
	itinerariesIn [][]*Itinerary // by region

	areas  areaFinder
	moves  moveFinder
	search *search // shared, since only one search runs at a time
}

// New returns a router with no flows and no obstacles.
func New(g *section.Graph) *Router {
	ways := 2 * len(g.Sections)
	c, s := newCostedGraph(g), &search{visits: make([]visit, ways)}
	r := &Router{
		costedGraph: c, sheltered: make([]bool, ways), obstacles: make([][]section.ID, len(g.Regions)),
		goals: goalSet{}, itineraries: map[string]*Itinerary{}, itinerariesIn: make([][]*Itinerary, len(g.Regions)),
		areas: newAreaFinder(c, s), search: s,
	}
	r.moves = moveFinder{costedGraph: c, areas: &r.areas, search: s, known: make([][]knownMoves, ways)}
	return r
}

// SetObstacles replaces a region's obstacles: track that is taken for good,
// which routes avoid if they can. It reports whether that frees any track, or
// blocks any that the services use.
func (r *Router) SetObstacles(region int32, blocked []section.ID) (inUse bool) {
	blocked = slices.Compact(slices.Sorted(slices.Values(blocked)))
	for _, s := range r.obstacles[region] {
		if _, still := slices.BinarySearch(blocked, s); !still {
			r.obstacle[s], inUse = false, true
			r.forget(s)
		}
	}
	for _, s := range blocked {
		if !r.obstacle[s] {
			r.obstacle[s], inUse = true, inUse || r.flow[s] != 0
			r.forget(s)
		}
	}
	r.obstacles[region] = blocked
	return inUse
}

// forget drops all that was worked out from the cost of a section.
func (r *Router) forget(s section.ID) { r.areas.forget(s, r.moves.forget) }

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
