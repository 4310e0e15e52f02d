package signalbox

import (
	"slices"

	"railsim/track"
)

// A columnSolver gives columns to a graph's vertices and marks.
type columnSolver struct {
	system
	*graph
}

// findColumns makes each edge as short as its marks and diagonals allow, and
// lines up what truly lies side by side.
func (g *graph) findColumns(runs []*run) *columnSolver {
	s := &columnSolver{graph: g}
	for _, v := range g.vertices {
		v.column = s.variable()
	}
	for _, e := range g.edges {
		s.lengthen(e)
	}
	for _, e := range seen(g.edges) {
		price := 2
		if e.slope != 0 {
			price = 40
		}
		s.preferAtMost(e.first.column, e.last.column, 0, price)
		for _, p := range e.platforms() {
			s.preferAtMost(e.marks[p.open].column, e.marks[p.close].column, 0, 1)
		}
	}
	s.alignPlatforms(runs)
	s.alignEnds()
	s.read()
	return s
}

// diagonal returns how far to the right an edge goes between a vertex and its own row.
func (e *edge) diagonal(v *vertex) int {
	if v.isTurn {
		return 0
	}
	return quarterRun * abs(e.row-v.row)
}

// isOneDiagonal reports whether the edge could go from end to end with no level part.
// Two that join the same vertices could not, for they would be drawn as one.
func (e *edge) isOneDiagonal() bool {
	if slices.ContainsFunc(seen(e.first.outs), func(f *edge) bool { return f != e && f.last == e.last }) {
		return false
	}
	steady := (e.row-e.first.row)*(e.last.row-e.row) >= 0
	return steady && e.first.row != e.last.row && !e.first.isTurn && !e.last.isTurn && !e.first.isEnd() && !e.last.isEnd()
}

func abs(n int) int { return max(n, -n) }

func (s *columnSolver) lengthen(e *edge) {
	if !e.isSeen() {
		least := 1
		if e.run == nil {
			least = Target / 2
		}
		s.require(e.first.column, e.last.column, least)
		return
	}
	for i := range e.marks {
		e.marks[i].column = s.variable()
	}
	first, last := e.marks[0].column, e.marks[len(e.marks)-1].column
	// A diagonal serves as a vertex's margin.
	inset := func(v *vertex) int { return max(e.diagonal(v)-v.margin(), 0) }
	if e.size < furnished {
		least := e.diagonal(e.first) + e.diagonal(e.last)
		if !e.isOneDiagonal() {
			least += e.first.margin() + e.last.margin()
		}
		s.require(e.first.column, e.last.column, least)
		return
	}
	s.require(e.first.column, first, inset(e.first))
	s.require(last, e.last.column, inset(e.last))
	s.preferAtMost(e.first.column, first, 0, 1)
	s.preferAtMost(last, e.last.column, 0, 1)
	for _, gap := range e.spacing {
		s.require(e.marks[gap.left].column, e.marks[gap.right].column, gap.least)
	}
}

func (s *columnSolver) alignPlatforms(runs []*run) {
	ends := map[platformOn][2]variable{}
	for _, e := range s.edges {
		for _, p := range e.platforms() {
			ends[p.platformOn] = [2]variable{e.marks[p.open].column, e.marks[p.close].column}
		}
	}
	aligned := map[platformOn]int{}
	for _, pair := range platformsAbreast(runs) {
		a, shownA := ends[pair[0]]
		b, shownB := ends[pair[1]]
		if shownA && shownB && min(aligned[pair[0]], aligned[pair[1]]) < 3 {
			aligned[pair[0]]++
			aligned[pair[1]]++
			s.prefer(a[0], b[0], 0, 12)
			s.prefer(a[1], b[1], 0, 12)
		}
	}
}

// alignEnds lines up the dead ends, and the turns, that are near each other.
func (s *columnSolver) alignEnds() {
	const near = 60 // metres
	var ends []*vertex
	place := func(v *vertex) (track.Point, bool) {
		if ins := seen(v.ins); len(ins) > 0 {
			return ins[0].run.point(ins[0].to), true
		}
		out := seen(v.outs)[0]
		return out.run.point(out.from), false
	}
	for _, v := range s.vertices {
		if !v.isEnd() {
			continue
		}
		at, isSink := place(v)
		for _, other := range ends {
			if otherAt, otherIsSink := place(other); isSink == otherIsSink && at.Dist(otherAt) < near {
				s.prefer(v.column, other.column, 0, 3)
			}
		}
		ends = append(ends, v)
	}
}

func (s *columnSolver) read() {
	for _, v := range s.vertices {
		v.x = s.values[v.column]
	}
	for _, e := range seen(s.edges) {
		for i := range e.marks {
			e.marks[i].x = s.values[e.marks[i].column]
		}
		if e.size < furnished {
			e.marks[0].x, e.marks[1].x = e.first.x, e.last.x
		}
	}
}

// separate parts any two elements that the columns have brought together in the
// wrong rows. They are put back in the order of their ranks, for which the rows were found.
func (s *columnSolver) separate() {
	var elements []*element
	for _, v := range s.vertices {
		if v.size != unseen {
			elements = append(elements, &v.element)
		}
	}
	edges := seen(s.edges)
	for _, e := range edges {
		elements = append(elements, &e.element)
	}
	for rules := 0; rules < len(s.rules); s.read() {
		rules = len(s.rules)
		for _, a := range elements {
			for _, b := range elements {
				if a.last.rank < b.first.rank {
					s.part(a, b)
				}
			}
		}
		for _, e := range edges {
			s.clearDiagonal(e, e.first, 1)
			s.clearDiagonal(e, e.last, -1)
		}
	}
}

func (s *columnSolver) x(v *vertex) int { return s.values[v.column] }

// part keeps a to the left of b, if their rows ask for that.
func (s *columnSolver) part(a, b *element) {
	gap, below := s.x(b.first)-s.x(a.last), b.row-a.row
	if gap >= Target || slices.ContainsFunc(a.last.outs, func(e *edge) bool { return e.isSeen() && e.last == b.first }) {
		return // They are far apart, or the edge between them has its own length.
	}
	least := Target / 2
	if min(a.size, b.size) >= bare {
		least = Target
	}
	switch {
	case gap < least && abs(below) < clearance(a, b):
		s.require(a.last.column, b.first.column, least)
	case gap <= 0 && (below > 0) != (b.order > a.order):
		s.require(a.last.column, b.first.column, 1)
	}
}

// depthOf returns how many rows along the diagonal at one of an edge's ends a vertex
// lies, or 0 if it is not beside it. A turn reaches to the rows of its legs.
func (e *edge) depthOf(v, end *vertex) (depth int) {
	rows := []int{v.row}
	if v.isTurn {
		for _, leg := range seen(slices.Concat(v.ins, v.outs)) {
			rows = append(rows, leg.row)
		}
	}
	for _, row := range rows {
		if (row-end.row)*(e.row-row) >= 0 {
			depth = max(depth, abs(row-end.row))
		}
	}
	return depth
}

// clearDiagonal keeps other vertices out of the way of the diagonal at one end of
// an edge. Inward is 1 at its left end, and -1 at its right.
func (s *columnSolver) clearDiagonal(e *edge, end *vertex, inward int) {
	if e.diagonal(end) == 0 {
		return
	}
	for _, v := range s.vertices {
		depth := e.depthOf(v, end)
		if v.size == unseen || v == e.first || v == e.last || depth == 0 {
			continue
		}
		least := quarterRun * (depth + 2)
		if v.isEnd() || v.isTurn {
			least += Target / 2
		}
		if in := inward * (s.x(v) - s.x(end)); in <= 0 || in >= least {
			continue
		}
		left, right := end, v
		if v.rank < end.rank {
			left, right = v, end
		}
		if inward*(v.rank-end.rank) < 0 {
			least = 0
		}
		s.require(left.column, right.column, least)
	}
}
