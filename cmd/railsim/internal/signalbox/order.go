package signalbox

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// errTangled is for track that lies along other track so exactly that neither is to the left.
var errTangled = errors.New("some of the tracks lie on top of one another, so they have no order")

// A corner is where the boundary of a face turns back. It is sharp between two
// edges on one side of a vertex, and otherwise goes round a dead end or a turn.
type corner struct {
	*vertex
	sharp  bool
	onLeft bool // the edges are the vertex's ins
	gap    int  // for a sharp one: the index of the lower edge
}

// A walker goes round a face, keeping it on one hand.
type walker struct {
	*edge
	rightward bool
	above     bool // the face is above the edge
}

// walkFrom starts round the face in which a source or a sink lies.
func walkFrom(v *vertex, above bool) walker {
	side := v.ins
	if len(side) == 0 {
		side = v.outs
	}
	return walker{outermost(side, above), len(v.ins) == 0, above}
}

func outermost(side []*edge, top bool) *edge {
	if top {
		return side[0]
	}
	return side[len(side)-1]
}

// next walks on to the next corner. The graph must have no directed cycle.
func (w *walker) next() corner {
	for {
		v, near, far := w.last, w.last.ins, w.last.outs
		if !w.rightward {
			v, near, far = w.first, w.first.outs, w.first.ins
		}
		c, i := corner{vertex: v, onLeft: w.rightward}, slices.Index(near, w.edge)
		switch {
		case w.edge != outermost(near, w.above) && w.above:
			c.sharp, c.gap, w.edge = true, i, near[i-1]
		case w.edge != outermost(near, w.above):
			c.sharp, c.gap, w.edge = true, i+1, near[i+1]
		case len(far) == 0:
			w.edge = outermost(near, !w.above)
		default:
			w.edge = outermost(far, w.above)
			continue
		}
		w.rightward, w.above = !w.rightward, !w.above
		return c
	}
}

// close extends every source and sink through its face, until only a new one
// of each is left. Where there is a choice, it takes the shortest extension that
// suits the columns that the vertices already have.
func (g *graph) close() (source *vertex, err error) {
	loose := slices.DeleteFunc(slices.Clone(g.vertices), func(v *vertex) bool { return len(v.ins) > 0 && len(v.outs) > 0 })
	slices.SortStableFunc(loose, func(a, b *vertex) int { return cmp.Compare(a.x, b.x) })
	first := slices.IndexFunc(loose, func(v *vertex) bool { return len(v.ins) == 0 && isOutside(v) })
	if first < 0 {
		return nil, errTangled
	}
	source, sink := g.addVertex(), g.addVertex()
	source.x, sink.x = math.MinInt32/4, math.MaxInt32/4
	top, bottom := g.addEdge(source, sink), g.addEdge(source, sink)
	source.outs, sink.ins = []*edge{top, bottom}, []*edge{top, bottom}
	g.extend(loose[first], corner{vertex: source, gap: 1})

	for loose = slices.Delete(loose, first, first+1); len(loose) > 0; {
		best, target, least := -1, corner{}, math.MaxInt
		for i, v := range loose {
			for _, above := range []bool{true, false} {
				w := walkFrom(v, above)
				if !w.next().sharp {
					continue
				}
				if c := w.next(); c.sharp && extensionCost(v, c) < least {
					best, target, least = i, c, extensionCost(v, c)
				}
			}
		}
		if best < 0 {
			return nil, errTangled
		}
		g.extend(loose[best], target)
		loose = slices.Delete(loose, best, best+1)
	}
	return source, nil
}

func extensionCost(v *vertex, to corner) int {
	length := to.x - v.x
	if !to.onLeft {
		length = -length
	}
	if length < 0 {
		return math.MaxInt32/2 - length
	}
	return length
}

// isOutside reports whether a source or sink lies in the outer face, which
// alone has more blunt corners than sharp ones.
func isOutside(v *vertex) bool {
	start, blunt := walkFrom(v, true), 0
	for w := start; ; {
		if w.next().sharp {
			blunt--
		} else {
			blunt++
		}
		if w == start {
			return blunt > 0
		}
	}
}

func (g *graph) extend(v *vertex, to corner) {
	if to.onLeft {
		v.outs = []*edge{g.addEdge(v, to.vertex)}
		to.ins = slices.Insert(to.ins, to.gap, v.outs[0])
	} else {
		v.ins = []*edge{g.addEdge(to.vertex, v)}
		to.outs = slices.Insert(to.outs, to.gap, v.ins[0])
	}
}

// number orders the elements of a closed graph from top to bottom, by taking the
// upper edges first. That is also an order from left to right along any path.
func (g *graph) number(source *vertex) error {
	count := 0
	var visit func(v *vertex)
	visit = func(v *vertex) {
		count++
		v.order = count
		for _, e := range v.outs {
			count++
			e.order = count
			if e == outermost(e.last.ins, false) {
				visit(e.last)
			}
		}
	}
	visit(source)
	if count != len(g.vertices)+len(g.edges) || slices.ContainsFunc(g.edges, func(e *edge) bool { return e.order > e.last.order }) {
		return errTangled
	}
	return nil
}

// hasCycle reports whether some path to the right comes back to its start.
func (g *graph) hasCycle() bool {
	waiting, reached := map[*vertex]int{}, []*vertex(nil)
	for _, v := range g.vertices {
		if len(v.ins) == 0 {
			reached = append(reached, v)
		}
	}
	for i := 0; i < len(reached); i++ {
		for _, e := range reached[i].outs {
			waiting[e.last]++
			if waiting[e.last] == len(e.last.ins) {
				reached = append(reached, e.last)
			}
		}
	}
	return len(reached) < len(g.vertices)
}
