package route

import (
	"slices"

	"railsim/sim/internal/section"
)

// Traveller is a train whose journeys help to set the flows.
type Traveller struct {
	Itinerary *Itinerary
	Pose      Pose
	Present   bool // it is on the map now
}

// What counts, beside running time, when a service chooses its line.
const (
	lostHavenCost = 3 * minute  // each waiting place that would stop being a haven
	spareCost     = 10 * minute // the most by which a spare platform may be slower
)

// Each attempt at the flows puts another price on running against a train that
// stands on the line now.
var standingCosts = [...]cost{15 * minute, 600 * minute, 0}

// A flowPlanner chooses the flows of one region.
type flowPlanner struct {
	*costedGraph
	search       *search
	uses         []use // by local way
	standingCost cost
	laidFrom     map[legStart]bool
	laid         []leg
}

func newFlowPlanner(c *costedGraph, s *search, sections, attempt int) *flowPlanner {
	return &flowPlanner{
		costedGraph: c, search: s, uses: make([]use, 2*sections), laidFrom: map[legStart]bool{},
		standingCost: standingCosts[attempt%len(standingCosts)],
	}
}

// layJourneys lays each traveller's in turn. The attempt says whose is first.
func (p *flowPlanner) layJourneys(travellers []Traveller, attempt int) {
	if len(travellers) < 2 {
		return // A train that meets nobody is best left to take the quickest line.
	}
	for _, t := range travellers {
		if head := t.Pose.Head(); t.Present && !p.deadEnd(head) && !p.deadEnd(head.Reverse()) {
			p.use(head).standing++
		}
	}
	for i := range travellers {
		p.layJourney(travellers[(i+attempt/len(standingCosts))%len(travellers)])
	}
}

// use counts what is on a way: legs that run along it, legs that leave a berth
// by it, and trains that stand there.
type use struct{ runs, turns, standing int32 }

func (p *flowPlanner) use(w section.Way) *use { return &p.uses[p.g.Local(w)] }

func (u *use) flow(direction Flow) (f Flow) {
	if u.runs > 0 {
		f |= direction
	}
	if u.turns > 0 {
		f |= turning
	}
	return f
}

// A legStart is a leg of an itinerary, and where a train sets off on it.
type legStart struct {
	itinerary *Itinerary
	leg       int32
	from      section.Way
}

// A leg is one run to a stop.
type leg struct {
	legStart
	turned bool // it leaves its berth the way that trains come in
	path   []section.Way
}

func (run leg) goal() *goal { return run.itinerary.goals[run.leg] }

// start returns the leg on which a train sets off from a pose, with no path yet.
func (p *flowPlanner) start(it *Itinerary, pose Pose) (leg, bool) {
	if it.Over(pose.Leg) {
		return leg{}, false
	}
	from, turned := p.departure(it.goals[pose.Leg], pose)
	return leg{legStart: legStart{it, pose.Leg, from}, turned: turned}, true
}

// after returns the leg that follows run, if that ends at mark.
func (p *flowPlanner) after(run leg, mark section.Way) (leg, bool) {
	return p.start(run.itinerary, run.itinerary.leaving(run.leg, mark))
}

// layJourney lays a train's legs until it finishes or joins a line already laid. A
// repeating train goes round several times, each leg laid again in view of the
// others, since how it joins its round is no part of the pattern.
func (p *flowPlanner) layJourney(t Traveller) {
	const mostRounds = 4
	it := t.Itinerary
	round := len(it.Stops) - int(it.Again) // 0 unless it repeats
	run, ok := p.start(it, t.Pose)
	run.turned = run.turned || ok && p.deadEnd(run.from.Reverse())
	var own []leg
	settled := false
	for unchanged := 0; ok && !p.laidFrom[run.legStart]; run, ok = p.after(run, run.path[len(run.path)-1]) {
		var was leg
		if round > 0 && len(own) >= round {
			was = own[len(own)-round]
			p.count(was, -1)
		}
		run.path = p.choose(run)
		if run.path == nil {
			p.count(was, 1)
			break
		}
		p.count(run, 1)
		own, unchanged = append(own, run), unchanged+1
		if !slices.Equal(was.path, run.path) {
			unchanged = 0
		}
		if round > 0 && (unchanged == round || len(own) == mostRounds*round) {
			settled = true
			break
		}
	}
	if round > 0 {
		own = own[max(0, len(own)-round):]
	}
	// A repeating train that has joined another's round keeps to that.
	for _, leg := range own {
		if round > 0 && ok && !settled && p.laidFrom[run.legStart] {
			p.count(leg, -1)
		} else {
			p.laidFrom[leg.legStart], p.laid = true, append(p.laid, leg)
		}
	}
}

// choose returns the path for a leg. Where there is a choice of platforms, the
// way out counts as well as the way in.
func (p *flowPlanner) choose(run leg) (best []section.Way) {
	lines := p.lines(run)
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
		if next, ok := p.after(run, line.Ways[len(line.Ways)-1]); ok {
			p.count(run, 1)
			if onward := p.lines(next); len(onward) > 0 {
				total = total.plus(slices.MinFunc(onward, byCost).cost)
			}
			p.count(run, -1)
		}
		if total < least {
			best, least = line.Ways, total
		}
	}
	return best
}

// lines returns the cheapest path to each mark that is within spareCost of the best.
func (p *flowPlanner) lines(run leg) (lines []Move) {
	g, berth := run.goal(), p.berthLeft(run)
	s := p.search.start()
	limit := unreachable
	for w, spent, ok := run.from, cost(0), true; ok && spent < limit && len(lines) < len(g.marks); w, spent, ok = s.pop() {
		if stop, arrives := g.arrival(w); arrives && spent > 0 {
			lines = append(lines, Move{Ways: s.path(w), cost: spent.plus(stop)})
			limit = min(limit, spent.plus(stop).plus(spareCost))
			continue
		}
		for _, next := range p.g.Next(w) {
			if p.leads(g, next) {
				s.offer(next, w, spent, p.price(w, next, slices.Contains(berth, next.Reverse())), 0)
			}
		}
	}
	return lines
}

// price returns the cost of running from one way on to the next, given the legs
// that are laid already.
func (p *flowPlanner) price(from, w section.Way, inBerth bool) cost {
	c, s, against := p.time[w], w.Section(), p.use(w.Reverse())
	if against.runs > 0 && !inBerth {
		// Track that is two-way already has no haven left to lose.
		c = c.plus(p.time[w])
		if p.use(w).runs == 0 && (p.g.Waits(w.Reverse()) || p.g.Sections[s].Platform && !p.g.Sections[from.Section()].Platform) {
			c = c.plus(lostHavenCost)
		}
	}
	if against.standing > 0 {
		c = c.plus(p.standingCost)
	}
	if p.obstacle[s] {
		c |= obstructed
	}
	return c
}

// count adds a leg to the uses of its ways, or takes it off.
func (p *flowPlanner) count(run leg, n int32) {
	path, berth := run.path, p.berthLeft(run)
	for _, w := range berth {
		p.use(w).turns += n
	}
	for len(path) > 0 && slices.Contains(berth, path[0].Reverse()) {
		path = path[1:]
	}
	for _, w := range path {
		p.use(w).runs += n
	}
}

// berthLeft returns the berth in which a train reverses to start a leg, if it does.
func (p *flowPlanner) berthLeft(run leg) []section.Way {
	if !run.turned {
		return nil
	}
	return p.berth(run.from.Reverse())
}

// berth returns the ways that lead to a mark and can hold only the train that
// stops there: back to a fouling point, a signal or another platform.
func (p *flowPlanner) berth(mark section.Way) []section.Way {
	berth := []section.Way{mark}
	for w, beside := mark, true; p.plain(w.Reverse()); {
		w = p.g.Next(w.Reverse())[0].Reverse()
		s := &p.g.Sections[w.Section()]
		if w == mark || len(s.Fouls) > 0 || p.g.Waits(w) || s.Platform && !beside {
			break
		}
		berth, beside = append(berth, w), s.Platform
	}
	return berth
}

// plain reports whether w leads on to just one way, and nothing else does.
func (p *flowPlanner) plain(w section.Way) bool {
	next := p.g.Next(w)
	return len(next) == 1 && len(p.g.Next(next[0].Reverse())) == 1
}

// deadEnd reports whether w leads only to a buffer stop.
func (p *flowPlanner) deadEnd(w section.Way) bool {
	for start := w; p.plain(w); {
		w = p.g.Next(w)[0]
		if w == start {
			break
		}
	}
	return len(p.g.Next(w)) == 0
}
