package route

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Traveller is a train whose journeys help to set the flows.
type Traveller struct {
	Itinerary *Itinerary
	Pose      Pose
	Present   bool // it is on the map now
}

// What counts, beside running time, when a service chooses its line.
const (
	spoilCost = 3 * minute  // each waiting place that would stop being a haven
	spareCost = 10 * minute // the most by which a spare platform may be slower
)

// Each attempt at the flows puts another price on running against a train that
// stands on the line now.
var standingCosts = [...]cost{15 * minute, 600 * minute, 0}

// Lay chooses the flows of a region. Each service in turn takes the quickest
// round that least opposes itself and those before it. Spare platforms then
// join the flow that can use them. Each attempt may give other flows.
func (r *Router) Lay(region int32, travellers []Traveller, attempt int) {
	sections := r.g.Regions[region]
	l := layer{
		Router: r, uses: make([]use, 2*len(sections)), passed: map[waypoint]bool{},
		standingCost: standingCosts[attempt%len(standingCosts)],
	}
	// A train that meets nobody is best left to take the quickest line.
	if len(travellers) > 1 {
		for _, t := range travellers {
			if head := t.Pose.Head(); t.Present && !l.deadEnd(head) && !l.deadEnd(head.Reverse()) {
				l.use(head).standing++
			}
		}
		for i := range travellers {
			l.follow(travellers[(i+attempt/len(standingCosts))%len(travellers)])
		}
	}
	before := make([]Flow, len(sections))
	for i, s := range sections {
		before[i] = r.flow[s]
		r.flow[s] = l.use(section.Way(2*s)).flow(forward) | l.use(section.Way(2*s+1)).flow(backward)
	}
	for _, run := range l.laid {
		l.addSpares(run)
	}
	r.applyFlows(region, func(s section.ID) bool { return r.flow[s] != before[r.g.Local(section.Way(2*s))/2] })
}

// A layer lays the flows of one region.
type layer struct {
	*Router
	uses         []use // by local way
	standingCost cost
	passed       map[waypoint]bool
	laid         []leg
}

// use counts what is on a way: legs that run along it, legs that leave a berth
// by it, and trains that stand there.
type use struct{ runs, turns, standing int32 }

func (l *layer) use(w section.Way) *use { return &l.uses[l.g.Local(w)] }

func (u *use) flow(direction Flow) (f Flow) {
	if u.runs > 0 {
		f |= direction
	}
	if u.turns > 0 {
		f |= turning
	}
	return f
}

// A waypoint is where a leg of an itinerary starts.
type waypoint struct {
	itinerary *Itinerary
	leg       int32
	from      section.Way
}

// A leg is one run from a waypoint to a stop.
type leg struct {
	waypoint
	turned bool // it leaves its berth the way that trains come in
	path   []section.Way
}

func (run leg) goal() *goal { return run.itinerary.goals[run.leg] }

// start returns the leg on which a train sets off from a pose, with no path yet.
func (l *layer) start(it *Itinerary, pose Pose) (leg, bool) {
	if it.Over(pose.Leg) {
		return leg{}, false
	}
	from, turned := l.departure(it.goals[pose.Leg], pose)
	return leg{waypoint: waypoint{it, pose.Leg, from}, turned: turned}, true
}

// after returns the leg that follows run, if that ends at mark.
func (l *layer) after(run leg, mark section.Way) (leg, bool) {
	return l.start(run.itinerary, run.itinerary.leaving(run.leg, mark))
}

// follow lays a train's legs until it finishes or joins a line already laid. A
// repeating train goes round several times, each leg laid again in view of the
// others, since how it joins its round is no part of the pattern.
func (l *layer) follow(t Traveller) {
	const mostRounds = 4
	it := t.Itinerary
	round := len(it.Stops) - int(it.Again) // 0 unless it repeats
	run, ok := l.start(it, t.Pose)
	run.turned = run.turned || ok && l.deadEnd(run.from.Reverse())
	var own []leg
	for unchanged := 0; ok && !l.passed[run.waypoint]; run, ok = l.after(run, run.path[len(run.path)-1]) {
		var was leg
		if round > 0 && len(own) >= round {
			was = own[len(own)-round]
			l.mark(was, -1)
		}
		if run.path = l.choose(run); run.path == nil {
			l.mark(was, 1)
			break
		}
		l.mark(run, 1)
		if own, unchanged = append(own, run), unchanged+1; !slices.Equal(was.path, run.path) {
			unchanged = 0
		}
		if round > 0 && (unchanged == round || len(own) == mostRounds*round) {
			ok = false
			break
		}
	}
	if round > 0 {
		own = own[max(0, len(own)-round):]
	}
	for _, leg := range own {
		if round > 0 && l.passed[run.waypoint] && ok {
			l.mark(leg, -1)
		} else {
			l.passed[leg.waypoint], l.laid = true, append(l.laid, leg)
		}
	}
}

// choose returns the path for a leg. Where there is a choice of platforms, the
// way out counts as well as the way in.
func (l *layer) choose(run leg) (best []section.Way) {
	lines := l.lines(run)
	if len(lines) == 1 {
		return lines[0].Ways
	}
	least := unreachable
	for _, line := range lines {
		if line.cost >= least {
			continue
		}
		run.path = line.Ways
		total := line.cost
		if next, ok := l.after(run, line.Ways[len(line.Ways)-1]); ok {
			l.mark(run, 1)
			if onward := l.lines(next); len(onward) > 0 {
				total = total.plus(slices.MinFunc(onward, byCost).cost)
			}
			l.mark(run, -1)
		}
		if total < least {
			best, least = line.Ways, total
		}
	}
	return best
}

// lines returns the cheapest path to each mark that is worth a thought.
func (l *layer) lines(run leg) (lines []Move) {
	g, berth := run.goal(), l.berthLeft(run)
	s := l.search.start()
	limit := unreachable
	for w, spent, ok := run.from, cost(0), true; ok && spent < limit && len(lines) < len(g.marks); w, spent, ok = s.pop() {
		if stop, arrives := g.arrival(w); arrives && spent > 0 {
			lines = append(lines, Move{Ways: s.path(w), cost: spent.plus(stop)})
			limit = min(limit, spent.plus(stop).plus(spareCost))
			continue
		}
		for _, next := range l.g.Next(w) {
			if l.leads(g, next) {
				s.offer(next, w, spent, l.price(w, next, slices.Contains(berth, next.Reverse())), 0)
			}
		}
	}
	return lines
}

func (l *layer) price(from, w section.Way, inBerth bool) cost {
	c, s, against := l.time[w], w.Section(), l.use(w.Reverse())
	if against.runs > 0 && !inBerth {
		// Track that is two-way already has no haven left to spoil.
		c = c.plus(l.time[w])
		if l.use(w).runs == 0 && (l.g.Waits(w.Reverse()) || l.g.Sections[s].Platform && !l.g.Sections[from.Section()].Platform) {
			c = c.plus(spoilCost)
		}
	}
	if against.standing > 0 {
		c = c.plus(l.standingCost)
	}
	if l.obstacle[s] {
		c |= obstructed
	}
	return c
}

// mark adds a leg to the counts, or takes it off.
func (l *layer) mark(run leg, n int32) {
	path, berth := run.path, l.berthLeft(run)
	for _, w := range berth {
		l.use(w).turns += n
	}
	for len(path) > 0 && slices.Contains(berth, path[0].Reverse()) {
		path = path[1:]
	}
	for _, w := range path {
		l.use(w).runs += n
	}
}

func (l *layer) berthLeft(run leg) []section.Way {
	if !run.turned {
		return nil
	}
	return l.berth(run.from.Reverse())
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

// addSpares gives a leg the platforms that it can reach and nobody runs into.
func (l *layer) addSpares(run leg) {
	g := run.goal()
	spare := func(w section.Way) bool { return l.flow[w.Section()]&bothWays == 0 }
	if !slices.ContainsFunc(g.marks, func(m Mark) bool { return spare(m.Way) }) {
		return
	}
	s := l.search.start()
	limit := unreachable
	for w, spent, ok := run.from, cost(0), true; ok && spent < limit; w, spent, ok = s.pop() {
		if _, arrives := g.arrival(w); arrives && spent > 0 {
			if limit = min(limit, spent.plus(spareCost)); spare(w) {
				l.addSpare(run, s.path(w))
			}
			continue
		}
		for _, next := range l.g.Next(w) {
			step, id := l.time[next], next.Section()
			if opposed := l.flow[id].opposes(next); !l.leads(g, next) || l.obstacle[id] ||
				opposed && (l.g.Waits(next.Reverse()) || l.g.Sections[id].Platform) {
				continue
			} else if opposed { // a station's throat may be made two-way, but not the open line
				step = step.plus(throatCost(l.g.Length(next)))
			}
			s.offer(next, w, spent, step, 0)
		}
	}
}

// throatCost charges a second for each metre.
func throatCost(length track.Dist) cost {
	return cost(min(length/track.Metre, 10_000)) * second
}

func (l *layer) addSpare(run leg, path []section.Way) {
	for _, w := range path {
		if l.flow[w.Section()].opposes(w) {
			l.flow[w.Section()] |= flowOf(w)
		}
	}
	mark := path[len(path)-1]
	flow, ways := flowOf(mark), l.berth(mark)
	if next, ok := l.after(run, mark); ok && next.turned {
		flow |= turning
	}
	// On to its starting signal.
	for w := mark; l.plain(w) && !l.g.Waits(w) && !slices.Contains(ways, l.g.Next(w)[0]); {
		if w = l.g.Next(w)[0]; len(l.g.Fouls(w)) > 0 {
			break
		}
		ways = append(ways, w)
	}
	for _, w := range ways {
		if l.flow[w.Section()]&bothWays == 0 {
			l.flow[w.Section()] |= flow
		}
	}
}
