package route

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Area i of a goal has smallestArea<<i ways. A way round a hindrance is looked
// for as far as diversionArea, or over the length of the leg if that is more.
const (
	smallestArea  = 128
	diversionArea = 4
)

// An area is the ways that lie nearest before a goal, by running time. Which
// they are never changes. Their costs depend on no section outside the area.
type area struct {
	goal   *goal
	ways   []section.Way // in order
	radius cost          // from any other way the goal is at least so far, or unreachable

	// These are costs from the start of each way, and hold only while measured.
	measured bool
	inside   []cost // of the best route that keeps within the area
	outside  []cost // the least that a route which leaves the area could cost
	beyond   cost   // the same, from any way that is not in the area
}

func (a *area) holds(w section.Way) bool {
	_, ok := slices.BinarySearch(a.ways, w)
	return ok
}

// An areaFinder makes and measures the areas of goals.
type areaFinder struct {
	*costedGraph
	search *search
	onEdge [][]*area // by edge of the network
	slots  []int32   // by way: its index in the area being measured, counting from 1
}

func newAreaFinder(c *costedGraph, s *search) areaFinder {
	return areaFinder{costedGraph: c, search: s, onEdge: make([][]*area, len(c.g.Net.Edges)), slots: make([]int32, len(c.time))}
}

// forget marks the areas that hold a section as no longer measured, and calls
// stale with the goal of each.
func (f *areaFinder) forget(s section.ID, stale func(*goal)) {
	forward := s.Way(track.Forward)
	for _, a := range f.onEdge[f.g.Edge(forward).Edge()] {
		if a.measured && (a.holds(forward) || a.holds(forward.Reverse())) {
			a.measured = false
			stale(a.goal)
		}
	}
}

// area returns one of g's areas, which may not be measured.
func (f *areaFinder) area(g *goal, i int) *area {
	for len(g.areas) <= i {
		g.areas = append(g.areas, f.newArea(g, smallestArea<<len(g.areas)))
	}
	return g.areas[i]
}

// enters reports whether a train at the end of from can run on into an area.
func (f *areaFinder) enters(a *area, from section.Way) bool {
	return slices.ContainsFunc(f.g.Next(from), a.holds)
}

// firstArea returns the index of the smallest of g's areas that can be entered
// from one of some ways. One of them must reach g.
func (f *areaFinder) firstArea(g *goal, from ...section.Way) (i int) {
	for !slices.ContainsFunc(from, func(w section.Way) bool { return f.enters(f.area(g, i), w) }) {
		i++
	}
	return i
}

// areaFor returns the smallest of g's areas that holds the best route from the
// end of a way, and every Fair one, and measures it. The way must reach g.
func (f *areaFinder) areaFor(g *goal, from section.Way) *area {
	for i := f.firstArea(g, from); ; i++ {
		a := f.area(g, i)
		if !a.measured {
			f.measure(a)
		}
		// The second test holds all along a route once it holds at its start, so a
		// train is never sent to and fro between the routes of two areas.
		fair := f.toGo(a, from).plus(fairSlack)
		if fair < f.leastOutside(a, from) || i >= diversionArea && fair.time() < a.radius {
			return a
		}
	}
}

// toGo returns the cost of the best route within a measured area, from the end of w.
func (f *areaFinder) toGo(a *area, w section.Way) cost {
	least := unreachable
	for _, next := range f.g.Next(w) {
		if i, ok := slices.BinarySearch(a.ways, next); ok {
			least = min(least, a.inside[i])
		}
	}
	return least
}

// remaining is toGo for a train that has run along w, and stops if that is a mark.
func (f *areaFinder) remaining(a *area, w section.Way) (_ cost, arrives bool) {
	if c, arrives := a.goal.arrival(w); arrives {
		return c, true
	}
	return f.toGo(a, w), false
}

// leastOutside returns the least that a route from the end of w could cost, if
// it leaves a measured area.
func (f *areaFinder) leastOutside(a *area, w section.Way) cost {
	least := unreachable
	for _, next := range f.g.Next(w) {
		if i, ok := slices.BinarySearch(a.ways, next); ok {
			least = min(least, a.outside[i])
		} else if f.leads(a.goal, next) {
			least = min(least, a.beyond)
		}
	}
	return least
}

// newArea returns an area of g's marks, and about size ways.
func (f *areaFinder) newArea(g *goal, size int) *area {
	a := &area{goal: g, radius: unreachable, ways: make([]section.Way, 0, size+len(g.marks))}
	s := f.search.start()
	for _, m := range g.marks {
		a.ways = append(a.ways, m.Way)
		s.offer(m.Way, none, 0, f.time[m.Way], 0)
	}
	for w, c, ok := s.pop(); ok; w, c, ok = s.pop() {
		if len(a.ways) == cap(a.ways) {
			a.radius = c
			break
		}
		a.ways = append(a.ways, w)
		for _, back := range f.g.Next(w.Reverse()) {
			if before := back.Reverse(); f.g.Routable(before) {
				s.offer(before, w, c, f.time[before], 0)
			}
		}
	}
	slices.Sort(a.ways)
	a.ways = slices.Compact(a.ways)
	for _, w := range a.ways {
		on := &f.onEdge[f.g.Edge(w).Edge()]
		if len(*on) == 0 || (*on)[len(*on)-1] != a {
			*on = append(*on, a)
		}
	}
	return a
}

// measure works out an area's costs under the present flows and obstacles.
func (f *areaFinder) measure(a *area) {
	for i, w := range a.ways {
		f.slots[w] = int32(i + 1)
	}
	s := f.search.start()
	for _, m := range a.goal.marks {
		stop, _ := a.goal.arrival(m.Way)
		s.offer(m.Way, none, stop, f.costOf(m.Way), 0)
	}
	var entry cost
	a.inside, entry = f.spread(a, a.inside)

	// A route that leaves must come in again, and is hindered as it is from there.
	a.beyond = entry.hindrance() | a.radius
	s.start()
	leaves := func(w section.Way) bool { return f.slots[w] == 0 && f.leads(a.goal, w) }
	for _, w := range a.ways {
		if slices.ContainsFunc(f.g.Next(w), leaves) && !a.goal.ends(w) {
			s.offer(w, none, a.beyond, f.costOf(w), 0)
		}
	}
	a.outside, _ = f.spread(a, a.outside)

	for _, w := range a.ways {
		f.slots[w] = 0
	}
	a.measured = true
}

// spread carries the search that has been started backwards over an area, but not
// through its marks. It returns each way's cost, in the memory of old, and the
// least of them at which a train can come into the area.
func (f *areaFinder) spread(a *area, old []cost) (costs []cost, entry cost) {
	costs, entry = slices.Grow(old[:0], len(a.ways)), unreachable
	for range a.ways {
		costs = append(costs, unreachable)
	}
	s := f.search
	var final []visited
	for w, c, ok := s.pop(); ok; w, c, ok = s.pop() {
		for final = append(final, visited{w, c}); len(final) > 0; {
			v := final[len(final)-1]
			final = final[:len(final)-1]
			costs[f.slots[v.way]-1] = v.cost
			for _, back := range f.g.Next(v.way.Reverse()) {
				before := back.Reverse()
				switch slot := f.slots[before]; {
				case slot == 0 && f.g.Routable(before):
					entry = min(entry, v.cost)
				case slot == 0 || a.goal.ends(before):
				case len(f.g.Next(before)) == 1: // most ways have no choice, and need not queue
					final = append(final, visited{before, v.cost.plus(f.costOf(before))})
				default:
					s.offer(before, v.way, v.cost, f.costOf(before), 0)
				}
			}
		}
	}
	return costs, entry
}

// visited is a way whose cost is known.
type visited struct {
	way  section.Way
	cost cost
}
