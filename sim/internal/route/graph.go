package route

import (
	"slices"

	"railsim/sim/internal/reach"
	"railsim/sim/internal/section"
)

// A costedGraph says where each way leads, and what it costs under the present
// flows and obstacles. Only the Router changes them.
type costedGraph struct {
	g        *section.Graph
	time     []cost                    // by way
	reach    *reach.Index[section.Way] // along routable ways
	flow     []Flow                    // by section
	obstacle []bool                    // by section
}

func newCostedGraph(g *section.Graph) *costedGraph {
	n := len(g.Sections)
	onward := func(w section.Way) []section.Way {
		if !g.Routable(w) {
			return nil
		}
		return g.Next(w)
	}
	return &costedGraph{g: g, time: wayTimes(g), reach: reach.New(2*n, onward), flow: make([]Flow, n), obstacle: make([]bool, n)}
}

// costOf returns the cost of running along w.
func (c *costedGraph) costOf(w section.Way) cost {
	switch {
	case c.obstacle[w.Section()]:
		return obstructed | c.time[w]
	case c.flow[w.Section()].opposes(w):
		return againstFlow | c.time[w]
	}
	return c.time[w]
}

func (c *costedGraph) opposed(path []section.Way) bool {
	return slices.ContainsFunc(path, func(w section.Way) bool { return c.flow[w.Section()].opposes(w) })
}

// leads reports whether a train can run along w, and come to g there or beyond.
func (c *costedGraph) leads(g *goal, w section.Way) bool {
	for _, m := range g.marks {
		if c.reach.Leads(w, m.Way) {
			return true
		}
	}
	return false
}

// reaches reports whether a train at the end of from can go on to g.
func (c *costedGraph) reaches(g *goal, from section.Way) bool {
	for _, w := range c.g.Next(from) {
		if c.leads(g, w) {
			return true
		}
	}
	return false
}

// departure returns the place from which a train sets off.
func (c *costedGraph) departure(g *goal, p Pose) (from section.Way, reverse bool) {
	if back := p.Body[0].Reverse(); (p.Turn || !c.reaches(g, p.Head())) && c.reaches(g, back) {
		return back, true
	}
	return p.Head(), false
}
