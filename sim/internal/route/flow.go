package route

import (
	"slices"

	"railsim/sim/internal/section"
)

// Flow is how the services use a section. The zero Flow is not at all.
type Flow uint8

const (
	forward Flow = 1 << iota
	backward
	turning // trains that arrive one way reverse here, and leave the other

	bothWays = forward | backward
)

func flowOf(w section.Way) Flow { return 1 << (w & 1) }

// opposes reports whether a train on w would run against the flow.
func (f Flow) opposes(w section.Way) bool { return f == flowOf(w.Reverse()) }

// admits reports whether a train standing on w meets nobody head on.
func (f Flow) admits(w section.Way) bool {
	return f == flowOf(w) || f&turning != 0 && f&bothWays != bothWays
}

// SingleLine reports whether trains run both ways over a section.
func (r *Router) SingleLine(s section.ID) bool { return r.flow[s]&bothWays == bothWays }

// Flows returns the flow of each section, for a save.
func (r *Router) Flows() []Flow { return r.flow }

// SetFlows restores what Flows returned.
func (r *Router) SetFlows(flows []Flow) {
	copy(r.flow, flows)
	for region := range r.g.Regions {
		r.settle(int32(region))
	}
}

// Traveller is a train whose journeys help to set the flows.
type Traveller struct {
	Itinerary *Itinerary
	Pose      Pose
	Present   bool // it is on the map now
}

// What counts, beside running time, when a service chooses its line.
const (
	spoilCost = 3 * minute // each waiting place that would stop being a haven
	seedCost  = 2 * minute // each leg of a switch on which no train already stands facing this way
	spareCost = 10 * minute
)

// Lay chooses the flows of a region. Each service in turn takes the quickest
// line that least opposes those before it, agreeing where it can with the way
// that trains now face. Spare platforms then join the flow that can use them.
func (r *Router) Lay(region int32, travellers []Traveller) {
	for _, s := range r.g.Regions[region] {
		r.flow[s] = 0
	}
	// A train that meets nobody is best left to take the quickest line.
	if len(travellers) > 1 {
		l := layer{Router: r, seeds: map[section.Way]bool{}, passed: map[waypoint]bool{}, laid: map[leg]bool{}}
		for _, t := range travellers {
			if t.Present {
				l.seed(t.Pose.Head())
			}
		}
		for _, t := range travellers {
			l.follow(t)
		}
		for _, leg := range l.order {
			l.addSpares(leg)
		}
	}
	r.settle(region)
}

// settle works out what follows from a region's flows.
func (r *Router) settle(region int32) {
	for _, s := range r.g.Regions[region] {
		crossed := slices.ContainsFunc(r.g.Sections[s].Fouls, func(f section.ID) bool { return r.flow[f] != 0 })
		for w := section.Way(2 * s); w.Section() == s; w++ {
			r.calm[w] = !crossed && r.flow[s].admits(w)
		}
	}
	r.forget(region)
}

// A layer lays the flows of one region.
type layer struct {
	*Router
	seeds  map[section.Way]bool // plain track on which a train stands, facing that way
	passed map[waypoint]bool
	laid   map[leg]bool
	order  []leg
}

// A waypoint is a place from which a service has been followed.
type waypoint struct {
	itinerary *Itinerary
	leg       int32
	from      section.Way
	first     bool
}

// A leg is one run from a place to a stop, and what happens there.
type leg struct {
	from      section.Way
	turned    bool // it leaves its berth the way that trains come in
	to, next  *goal
	turnAfter bool
}

func (l *layer) seed(head section.Way) {
	for _, start := range []section.Way{head, head.Reverse()} {
		for w := start; ; w = l.g.Next(w)[0] {
			along := w ^ start ^ head
			if l.seeds[along] && w != start {
				break
			}
			l.seeds[along] = true
			if !l.plain(w) {
				break
			}
		}
	}
}

// plain reports whether w leads on to just one way, and nothing else does.
func (l *layer) plain(w section.Way) bool {
	next := l.g.Next(w)
	return len(next) == 1 && len(l.g.Next(next[0].Reverse())) == 1
}

// deadEnd reports whether w leads only to a buffer stop.
func (l *layer) deadEnd(w section.Way) bool {
	for start := w; l.plain(w); {
		if w = l.g.Next(w)[0]; w == start {
			break
		}
	}
	return len(l.g.Next(w)) == 0
}

// follow lays a train's legs until it finishes or joins a line already laid.
func (l *layer) follow(t Traveller) {
	it, pose := t.Itinerary, t.Pose
	for first := true; !it.Over(pose.Leg); first = false {
		from, turned := l.departure(it.goals[pose.Leg], pose)
		at := waypoint{it, pose.Leg, from, first}
		if l.passed[at] {
			return
		}
		l.passed[at] = true
		run := leg{from: from, turned: turned || first && l.deadEnd(from.Reverse()), to: it.goals[pose.Leg], turnAfter: it.Stops[pose.Leg].Reverse}
		if after := it.After(pose.Leg); !it.Over(after) {
			run.next = it.goals[after]
		}
		path := l.line(run)
		if path == nil {
			return
		}
		// How a repeating train joins its round is no part of the pattern.
		if !l.laid[run] && (!first || it.Over(it.Again)) {
			l.laid[run], l.order = true, append(l.order, run)
			l.mark(run, path)
		}
		pose = Pose{Body: path[len(path)-1:], Leg: it.After(pose.Leg), Turn: run.turnAfter}
	}
}

// line returns the path that a leg should take, given the flows so far.
func (l *layer) line(run leg) []section.Way {
	s := l.search.start()
	best, least := none, unreachable
	for w, spent, ok := run.from, cost(0), true; ok && spent < least; w, spent, ok = s.pop() {
		if stop, arrives := run.to.arrival(w); arrives && spent > 0 {
			if spent.plus(stop) < least {
				best, least = w, spent.plus(stop)
			}
			continue
		}
		for _, next := range l.g.Next(w) {
			if l.leads(run.to, next) {
				s.offer(next, w, spent, l.price(w, next), 0)
			}
		}
	}
	return s.path(best)
}

func (l *layer) leads(g *goal, w section.Way) bool {
	_, arrives := g.arrival(w)
	return l.g.Routable(w) && (arrives || l.reaches(g, w))
}

func (l *layer) price(from, w section.Way) cost {
	c, s := l.time[w], w.Section()
	if f := l.flow[s]; f&bothWays == flowOf(w.Reverse()) {
		c = c.plus(l.time[w])
		if l.g.Waits(w.Reverse()) || l.g.Sections[s].Platform && !l.g.Sections[from.Section()].Platform {
			c = c.plus(spoilCost)
		}
	}
	if len(l.g.Next(from)) > 1 && !l.seeds[w] {
		if c = c.plus(seedCost); l.seeds[w.Reverse()] {
			c = c.plus(seedCost)
		}
	}
	if l.obstacle[s] {
		c |= obstructed
	}
	return c
}

func (l *layer) mark(run leg, path []section.Way) {
	if run.turned {
		berth := l.berth(run.from.Reverse())
		for _, w := range berth {
			l.flow[w.Section()] |= turning
		}
		for len(path) > 0 && slices.Contains(berth, path[0].Reverse()) {
			path = path[1:]
		}
	}
	for _, w := range path {
		l.flow[w.Section()] |= flowOf(w)
	}
}

// berth returns the ways that lead to a mark and can hold only the train that
// stops there: back to a fouling point, a signal or another platform.
func (l *layer) berth(mark section.Way) []section.Way {
	berth := []section.Way{mark}
	for w, beside := mark, true; l.plain(w.Reverse()); {
		w = l.g.Next(w.Reverse())[0].Reverse()
		s := &l.g.Sections[w.Section()]
		if w == mark || len(s.Fouls) > 0 || l.g.Waits(w) || s.Platform && !beside {
			break
		}
		berth, beside = append(berth, w), s.Platform
	}
	return berth
}

// addSpares gives a leg the platforms that it can reach and nobody uses.
func (l *layer) addSpares(run leg) {
	unused := func(w section.Way) bool { return l.flow[w.Section()] == 0 }
	if !slices.ContainsFunc(run.to.marks, func(m Mark) bool { return unused(m.Way) }) {
		return
	}
	s := l.search.start()
	limit := unreachable
	for w, spent, ok := run.from, cost(0), true; ok && spent < limit; w, spent, ok = s.pop() {
		if _, arrives := run.to.arrival(w); arrives && spent > 0 {
			if limit = min(limit, spent.plus(spareCost)); unused(w) {
				l.addSpare(run, w)
			}
			continue
		}
		for _, next := range l.g.Next(w) {
			if l.leads(run.to, next) && l.enter(next).hindrance() == 0 {
				s.offer(next, w, spent, l.time[next], 0)
			}
		}
	}
}

func (l *layer) addSpare(run leg, mark section.Way) {
	flow, ways := flowOf(mark), l.berth(mark)
	if run.next != nil {
		if _, turns := l.departure(run.next, Pose{Body: ways[:1], Turn: run.turnAfter}); turns {
			flow |= turning
		}
	}
	for w := mark; l.plain(w) && !l.g.Waits(w) && !slices.Contains(ways, l.g.Next(w)[0]); { // on to its starting signal
		if w = l.g.Next(w)[0]; len(l.g.Fouls(w)) > 0 {
			break
		}
		ways = append(ways, w)
	}
	for _, w := range ways {
		if l.flow[w.Section()] == 0 {
			l.flow[w.Section()] = flow
		}
	}
}
