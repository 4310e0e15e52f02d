package signalbox

import (
	"math"
	"slices"

	"railsim/track"
)

// A graph is one railway, planar, with every edge leading from left to right.
type graph struct {
	vertices []*vertex
	edges    []*edge
}

// An element is what vertices and edges have in common: a place in the order
// from top to bottom, and a row.
type element struct {
	order int // of two elements in one column, the upper has the lesser
	row   int // in quarters of the distance between lines, downwards
	size  size
	first *vertex // the columns that it spans
	last  *vertex
}

// A size says how much room an element needs above and below it.
type size uint8

const (
	unseen    size = iota
	slight         // a link, or a crossing of links: it may lie between two rows
	bare           // it has a row
	furnished      // it has a row, and signals, platforms or berths beside it
)

type vertex struct {
	element
	ins, outs []*edge // each from top to bottom
	junction  *junction
	crossing  *passage
	isTurn    bool
	rank      int // among the vertices, from left to right
	x         int
	column    variable
}

// An edge is part of a run, or else an unseen extension of a dead end. It leaves
// its first vertex on a diagonal, keeps to its row, and ends on another diagonal.
type edge struct {
	element
	run      *run
	from, to float64 // the places on the run of its left and right ends
	marks    []mark  // from left to right, with one at each end
	spacing  []spacing
	slope    int // for a link: 1 if it goes down, and -1 if up
}

func (g *graph) addVertex() *vertex {
	v := new(vertex)
	v.first, v.last = v, v
	g.vertices = append(g.vertices, v)
	return v
}

func (g *graph) addEdge(first, last *vertex) *edge {
	e := &edge{element: element{first: first, last: last}}
	g.edges = append(g.edges, e)
	return e
}

func (e *edge) isSeen() bool { return e.run != nil && !e.run.isTie() }

// forward reports whether the edge's run goes to the right.
func (e *edge) forward() bool { return e.from < e.to }

func (e *edge) length() float64 { return math.Abs(e.to - e.from) }

func seen(edges []*edge) []*edge {
	return slices.DeleteFunc(slices.Clone(edges), func(e *edge) bool { return !e.isSeen() })
}

func (v *vertex) isSwitch() bool {
	return v.junction != nil && len(v.junction.sides[0])+len(v.junction.sides[1]) > 2
}

// isEnd reports whether the track ends at v, or leaves the area.
func (v *vertex) isEnd() bool { return v.junction != nil && len(seen(v.ins))+len(seen(v.outs)) == 1 }

// isCrossing reports whether two tracks are seen to cross at v.
func (v *vertex) isCrossing() bool {
	return v.crossing != nil && !v.crossing.isTie() && !v.crossing.other.isTie()
}

// A graphMaker cuts runs into edges at their crossings and turns.
type graphMaker struct {
	graph
	junctions map[*junction]*vertex
	crossings map[*passage]*vertex
	ends      map[runEnd]stub
	passages  map[*passage][2]stub // before and after
}

// A stub is an edge as one of its vertices sees it.
type stub struct {
	*edge
	leaves bool // to the right
}

func newGraph(runs []*run) *graph {
	m := graphMaker{junctions: map[*junction]*vertex{}, crossings: map[*passage]*vertex{}, ends: map[runEnd]stub{}, passages: map[*passage][2]stub{}}
	for _, j := range junctionsOf(runs) {
		m.junctions[j] = m.addVertex()
		m.junctions[j].junction = j
	}
	bearings := findBearings(runs)
	for _, r := range runs {
		m.cut(r, bearings[r])
	}
	for _, v := range m.vertices {
		switch {
		case v.junction != nil:
			m.joinJunction(v)
		case v.crossing != nil:
			m.joinCrossing(v)
		}
	}
	return &m.graph
}

func (m *graphMaker) cut(r *run, bearings []*bearing) {
	v, at, rightward := m.junctions[r.junctions[0]], 0.0, bearings[0].halfTurns&1 == 0
	var starts, ends []stub // of each edge, in the run's order
	reach := func(next *vertex, to float64) {
		to = max(to, at+1e-9) // An edge's direction is told by its length.
		e := m.addEdge(v, next)
		e.run, e.from, e.to = r, at, to
		if !rightward {
			e.first, e.last, e.from, e.to = next, v, to, at
		}
		starts, ends, v, at = append(starts, stub{e, rightward}), append(ends, stub{e, !rightward}), next, to
	}
	before, turnsLeft := map[*passage]int{}, map[int]bool{} // by the index of the edge that comes to it
	for i, b := range bearings[1:] {
		for _, place := range r.turnPlaces(bearings[i], b) {
			turnsLeft[len(ends)] = b.halfTurns > bearings[i].halfTurns
			reach(m.addVertex(), place)
			v.isTurn, rightward = true, !rightward
		}
		if p := b.crossing; p != nil {
			if m.crossings[p] == nil {
				shared := m.addVertex()
				shared.crossing, m.crossings[p], m.crossings[p.other] = p, shared, shared
			}
			before[p] = len(ends)
			reach(m.crossings[p], p.at)
		}
	}
	reach(m.junctions[r.junctions[1]], r.length)

	m.ends[runEnd{r, 0}], m.ends[runEnd{r, 1}] = starts[0], ends[len(ends)-1]
	for p, i := range before {
		m.passages[p] = [2]stub{ends[i], starts[i+1]}
	}
	for i, left := range turnsLeft {
		if left {
			joinClockwise(ends[i], starts[i+1])
		} else {
			joinClockwise(starts[i+1], ends[i])
		}
	}
}

// joinClockwise gives a vertex the edges of one of its sides, from left to right as it sees them.
func joinClockwise(side ...stub) {
	for _, s := range side {
		if s.leaves {
			s.first.outs = append(s.first.outs, s.edge)
		} else {
			s.last.ins = slices.Insert(s.last.ins, 0, s.edge)
		}
	}
}

func (m *graphMaker) joinJunction(v *vertex) {
	for _, e := range slices.Concat(v.junction.sides[:]...) {
		joinClockwise(m.ends[e])
	}
}

func (m *graphMaker) joinCrossing(v *vertex) {
	// rightward returns a passage's edges from left to right, and its true direction that way.
	rightward := func(p *passage) ([2]stub, track.Vec) {
		stubs, dir := m.passages[p], track.Dir(p.heading(p.at))
		if stubs[0].leaves {
			return [2]stub{stubs[1], stubs[0]}, dir.Neg()
		}
		return stubs, dir
	}
	rising, up := rightward(v.crossing)
	falling, down := rightward(v.crossing.other)
	if down.Cross(up) < 0 {
		rising, falling = falling, rising
	}
	joinClockwise(rising[0], falling[0], rising[1], falling[1])
}

// classify finds the links, and how much room everything needs.
func (g *graph) classify() {
	for _, e := range seen(g.edges) {
		outs, ins := seen(e.first.outs), seen(e.last.ins)
		lowFirst, highFirst := len(outs) > 1 && e == outs[len(outs)-1], len(outs) > 1 && e == outs[0]
		lowLast, highLast := len(ins) > 1 && e == ins[len(ins)-1], len(ins) > 1 && e == ins[0]
		e.size = bare
		switch {
		case e.isFurnished():
			e.size = furnished
		case e.first.isTurn || e.last.isTurn || e.isMainAt(e.first) && e.isMainAt(e.last):
		case lowFirst && highLast:
			e.size, e.slope = slight, 1
		case highFirst && lowLast:
			e.size, e.slope = slight, -1
		}
	}
	for _, v := range g.vertices {
		if v.isCrossing() {
			keepLevel(v.ins[0], v.ins[1])
			keepLevel(v.outs[0], v.outs[1])
		}
	}
	for _, v := range g.vertices {
		for _, e := range slices.Concat(v.ins, v.outs) {
			v.size = max(v.size, min(e.size, bare))
		}
		switch {
		case v.isTurn && v.size != unseen:
			v.size = slight
		case v.isSwitch():
			v.size = bare
		}
	}
}

// keepLevel gives a row to the longer of two links that cross, unless it is only a crossover.
func keepLevel(a, b *edge) {
	const crossover = 400 // metres, at most
	if b.run.length > a.run.length {
		a, b = b, a
	}
	if a.slope != 0 && b.slope != 0 && a.run.length > crossover {
		a.size, a.slope = bare, 0
	}
}

// isMainAt reports whether the edge is part of the longest line through one of its vertices.
func (e *edge) isMainAt(v *vertex) bool {
	return !slices.ContainsFunc(slices.Concat(v.ins, v.outs), func(f *edge) bool { return f.isSeen() && f.run.through > e.run.through })
}
