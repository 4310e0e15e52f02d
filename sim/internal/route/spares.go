package route

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// addSpares gives a leg the platforms that it can reach and nobody runs into.
func (p *flowPlanner) addSpares(run leg) {
	g := run.goal()
	spare := func(w section.Way) bool { return p.flow[w.Section()]&bothWays == 0 }
	if !slices.ContainsFunc(g.marks, func(m Mark) bool { return spare(m.Way) }) {
		return
	}
	s := p.search.start()
	limit := unreachable
	for w, spent, ok := run.from, cost(0), true; ok && spent < limit; w, spent, ok = s.pop() {
		if _, arrives := g.arrival(w); arrives && spent > 0 {
			limit = min(limit, spent.plus(spareCost))
			if spare(w) {
				p.addSpare(run, s.path(w))
			}
			continue
		}
		for _, next := range p.g.Next(w) {
			step, id := p.time[next], next.Section()
			if !p.leads(g, next) || p.obstacle[id] {
				continue
			}
			if p.flow[id].opposes(next) {
				// A station's throat may be made two-way, but not the open line.
				if p.g.Waits(next.Reverse()) || p.g.Sections[id].Platform {
					continue
				}
				step = step.plus(throatCost(p.g.Length(next)))
			}
			s.offer(next, w, spent, step, 0)
		}
	}
}

// throatCost charges a second for each metre.
func throatCost(length track.Dist) cost {
	return cost(min(length/track.Metre, 10_000)) * second
}

// addSpare gives a leg's flow to the platform at the end of a path.
func (p *flowPlanner) addSpare(run leg, path []section.Way) {
	for _, w := range path {
		if p.flow[w.Section()].opposes(w) {
			p.flow[w.Section()] |= flowOf(w)
		}
	}
	mark := path[len(path)-1]
	flow, ways := flowOf(mark), p.berth(mark)
	if next, ok := p.after(run, mark); ok && next.turned {
		flow |= turning
	}
	// On to its starting signal.
	for w := mark; p.plain(w) && !p.g.Waits(w) && !slices.Contains(ways, p.g.Next(w)[0]); {
		w = p.g.Next(w)[0]
		if len(p.g.Fouls(w)) > 0 {
			break
		}
		ways = append(ways, w)
	}
	for _, w := range ways {
		if p.flow[w.Section()]&bothWays == 0 {
			p.flow[w.Section()] |= flow
		}
	}
}
