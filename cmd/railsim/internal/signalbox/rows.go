package signalbox

import (
	"cmp"
	"math"
	"slices"
)

// Rows are counted in quarters, so that links and their crossings fit between lines.
const (
	wholeRow    = 4
	quarterRise = RowPitch / wholeRow
	quarterRun  = Target / wholeRow // how far to the right a diagonal goes meanwhile
)

// clearance returns the rows that must lie between two elements in one column.
func clearance(a, b *element) int {
	switch {
	case min(a.size, b.size) >= bare:
		return wholeRow
	case max(a.size, b.size) == furnished:
		return wholeRow / 2
	}
	return 1
}

// rank orders the vertices from left to right, by the columns that they now have.
func (g *graph) rank() {
	slices.SortFunc(g.vertices, func(a, b *vertex) int { return cmp.Or(a.x-b.x, a.order-b.order) })
	for i, v := range g.vertices {
		v.rank = i
	}
}

// A rowSolver gives rows to what is seen of a ranked graph.
type rowSolver struct {
	system
	elements []*element // by variable
	rows     map[*element]variable
	apart    map[[2]*element]bool
	wishes   []func() // rules that have a price, which are quicker to add last
}

// findRows keeps each column's elements in order and apart, and bends the lines as little as it can.
func (g *graph) findRows() {
	s := rowSolver{rows: map[*element]variable{}, apart: map[[2]*element]bool{}}
	byElement := map[*element]*edge{}
	var passing []*element
	for _, v := range g.vertices {
		if v.size == unseen {
			continue
		}
		passing = slices.DeleteFunc(passing, func(e *element) bool { return e.last == v })
		s.keepApart(append(slices.Clone(passing), &v.element), byElement)
		for _, e := range seen(v.outs) {
			passing, byElement[&e.element] = append(passing, &e.element), e
		}
		s.keepApart(passing, byElement)
		s.fan(v, seen(v.ins))
		s.fan(v, seen(v.outs))
		if v.isCrossing() {
			s.crossStraight(v)
		}
	}
	for _, e := range seen(g.edges) {
		s.shape(e)
	}
	for _, wish := range s.wishes {
		wish()
	}
	s.alignToWholeRows()
	for i, e := range s.elements {
		e.row = s.values[i]
	}
}

func (s *rowSolver) row(e *element) variable {
	if _, ok := s.rows[e]; !ok {
		s.rows[e], s.elements = s.variable(), append(s.elements, e)
	}
	return s.rows[e]
}

func (s *rowSolver) keepApart(column []*element, edges map[*element]*edge) {
	slices.SortFunc(column, func(a, b *element) int { return a.order - b.order })
	for i, upper := range column {
		for _, lower := range column[i+1:] {
			if pair := [2]*element{upper, lower}; !s.apart[pair] {
				s.apart[pair] = true
				gap, price := clearance(upper, lower), 1
				switch a, b := edges[upper], edges[lower]; {
				case a == nil || b == nil || gap < wholeRow:
				case a.isFarFrom(b) || b.isFarFrom(a):
					gap *= 2
				case a.sharesStation(b):
					price = 70
				}
				s.require(s.row(upper), s.row(lower), gap)
				s.wishes = append(s.wishes, func() { s.preferAtMost(s.row(upper), s.row(lower), gap, price) })
			}
			if lower.size >= bare {
				break
			}
		}
	}
}

func (e *edge) sharesStation(f *edge) bool {
	return slices.ContainsFunc(e.platforms(), func(p *markedPlatform) bool {
		return slices.ContainsFunc(f.platforms(), func(q *markedPlatform) bool { return p.station == q.station })
	})
}

// isFarFrom reports whether e has a platform that is nowhere near f. Such lines
// are kept two rows apart, which leaves room for the station's name.
func (e *edge) isFarFrom(f *edge) bool {
	const far = 120 // metres
	return slices.ContainsFunc(e.platforms(), func(p *markedPlatform) bool {
		middle := e.run.point(p.middle())
		nearest := slices.MinFunc(f.run.points, func(a, b sample) int { return cmp.Compare(a.Dist(middle), b.Dist(middle)) })
		abreast := nearest.at > 0 && nearest.at < f.run.length
		return nearest.Dist(middle) > far && abreast
	})
}

// fan keeps a vertex between its outermost legs, so that no two leave it on one diagonal.
func (s *rowSolver) fan(v *vertex, legs []*edge) {
	if len(legs) < 2 {
		return
	}
	gap := 0
	if v.isTurn {
		gap = wholeRow / 2
	}
	s.require(s.row(&legs[0].element), s.row(&v.element), gap)
	s.require(s.row(&v.element), s.row(&legs[len(legs)-1].element), gap)
}

// crossStraight has a line that comes to a crossing on a diagonal leave it on the
// same one. Otherwise the two lines would seem to touch, and not to cross.
func (s *rowSolver) crossStraight(v *vertex) {
	ins, outs := seen(v.ins), seen(v.outs)
	for i, in := range ins {
		out := outs[1-i]
		if in.slope == 0 && out.slope == 0 && in.isMainAt(v) {
			continue
		}
		upper, lower := in, out
		if i == 1 {
			upper, lower = out, in
		}
		const price = 120
		s.wishes = append(s.wishes, func() {
			if upper.slope == 0 {
				s.preferAtMost(s.row(&v.element), s.row(&upper.element), -wholeRow, price)
			}
			if lower.slope == 0 {
				s.preferAtMost(s.row(&lower.element), s.row(&v.element), -wholeRow, price)
			}
		})
	}
}

// shape makes a link go one way, and puts a price on every diagonal: a high one
// where it bends a long line.
func (s *rowSolver) shape(e *edge) {
	first, own, last := s.row(&e.first.element), s.row(&e.element), s.row(&e.last.element)
	if e.slope != 0 {
		upper, lower := first, last
		if e.slope < 0 {
			upper, lower = last, first
		}
		drop := wholeRow / 2
		if e.first.size == bare && e.last.size == bare {
			drop = wholeRow
		}
		s.require(upper, own, 0)
		s.require(own, lower, 0)
		s.require(upper, lower, drop)
	}
	for _, v := range []*vertex{e.first, e.last} {
		price := 20
		switch {
		case v.isTurn:
			price = 5
		case v.isEnd():
			price = 10000
		case e.slope == 0 && (e.isMainAt(v) || e.isToeOf(v)):
			price = 25 + int(20*math.Log2(1+e.run.through/500))
		}
		if e.isToeOf(v) {
			price += 15
		}
		if v.isCrossing() && e.slope == 0 && e.isMainAt(v) {
			price += 40
		}
		s.wishes = append(s.wishes, func() { s.prefer(own, s.row(&v.element), 0, price) })
	}
}

// isToeOf reports whether the edge is alone on its side of a switch.
func (e *edge) isToeOf(v *vertex) bool {
	side := v.outs
	if v == e.last {
		side = v.ins
	}
	return v.isSwitch() && len(seen(side)) == 1
}

// alignToWholeRows moves down any line that links have left between two rows.
func (s *rowSolver) alignToWholeRows() {
	var lines [wholeRow]int // how many lie on each quarter
	for i, e := range s.elements {
		if e.size >= bare {
			lines[s.values[i]&(wholeRow-1)]++
		}
	}
	usual := slices.Index(lines[:], slices.Max(lines[:]))
	for i := range s.values {
		s.values[i] -= usual
	}
	for again := true; again; {
		again = false
		for i, e := range s.elements {
			if e.size >= bare {
				s.values[i] += -s.values[i] & (wholeRow - 1)
			}
		}
		for i := range s.rules {
			if r := &s.rules[i]; r.price == required && s.slack(r) < 0 {
				s.values[r.high], again = s.values[r.low]+r.gap, true
			}
		}
	}
}
