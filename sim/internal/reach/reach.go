// Package reach says at once whether one node of a directed graph leads to
// another, however far apart they are.
//
// A component is a set of nodes that all lead to one another. Components are
// numbered as a depth-first search finishes them, so those that lie beyond one
// make a few ranges of numbers: one on a plain line, and about one more for each
// junction at which the search had come first by another line.
package reach

import (
	"cmp"
	"slices"
)

// Index answers for one graph, whose nodes are numbered from 0. It never changes.
type Index[N ~int32] struct {
	of         []int32 // by node: its component
	components []component
}

// A component leads to those from first up to itself, and to the earlier ones.
type component struct {
	first   int32
	earlier []interval // in order, apart, and below first
}

// An interval is the components from lo up to, but not including, hi.
type interval struct{ lo, hi int32 }

// Leads reports whether there is a path between two nodes. A node leads to itself.
func (x *Index[N]) Leads(from, to N) bool {
	a, b := x.of[from], x.of[to]
	c := &x.components[a]
	if b >= c.first {
		return b <= a
	}
	i, _ := slices.BinarySearchFunc(c.earlier, b, func(in interval, b int32) int { return cmp.Compare(in.hi-1, b) })
	return i < len(c.earlier) && c.earlier[i].lo <= b
}

// New indexes a graph of n nodes, in which next gives the nodes that follow each.
func New[N ~int32](n int, next func(N) []N) *Index[N] {
	x := &Index[N]{of: slices.Repeat([]int32{unfinished}, n), components: make([]component, 0, n)}
	b := builder[N]{Index: x, next: next, depth: make([]int32, n)}
	entered := make([]bool, n)
	for v := range N(n) {
		for _, w := range next(v) {
			entered[w] = true
		}
	}
	// Starting where lines start gives each line one range.
	for v := range N(n) {
		if !entered[v] {
			b.search(v)
		}
	}
	for v := range N(n) {
		if b.depth[v] == 0 {
			b.search(v)
		}
	}
	return x
}

const unfinished = -1

// A builder finds the components by Tarjan's method. It keeps its own stack of
// calls, since a search goes as deep as a line is long.
type builder[N ~int32] struct {
	*Index[N]
	next    func(N) []N
	depth   []int32 // by node: its place in open, counting from 1, or 0 until it is seen
	open    []N     // seen, and in no component yet
	calls   []call[N]
	scratch []interval
}

type call[N ~int32] struct {
	node  N
	tried int32 // how many of the nodes that follow it
	low   int32 // the least depth to which it leads
	first int32 // how many components were finished before it was seen
}

func (b *builder[N]) search(root N) {
	b.enter(root)
	for len(b.calls) > 0 {
		c := &b.calls[len(b.calls)-1]
		if next := b.next(c.node); int(c.tried) < len(next) {
			w := next[c.tried]
			c.tried++
			if b.depth[w] == 0 {
				b.enter(w)
			} else if b.of[w] == unfinished {
				c.low = min(c.low, b.depth[w])
			}
			continue
		}
		b.calls = b.calls[:len(b.calls)-1]
		if c.low == b.depth[c.node] {
			b.finish(b.open[c.low-1:], c.first)
			b.open = b.open[:c.low-1]
		} else {
			caller := &b.calls[len(b.calls)-1]
			caller.low = min(caller.low, c.low)
		}
	}
}

func (b *builder[N]) enter(v N) {
	b.open = append(b.open, v)
	b.depth[v] = int32(len(b.open))
	b.calls = append(b.calls, call[N]{node: v, low: b.depth[v], first: int32(len(b.components))})
}

// finish makes a component of some nodes. All that they lead to is finished.
func (b *builder[N]) finish(nodes []N, first int32) {
	id := int32(len(b.components))
	for _, v := range nodes {
		b.of[v] = id
	}
	b.scratch = b.scratch[:0]
	for _, v := range nodes {
		for _, w := range b.next(v) {
			if other := b.of[w]; other != id {
				b.scratch = append(b.scratch, b.components[other].earlier...)
				b.scratch = append(b.scratch, interval{b.components[other].first, other + 1})
			}
		}
	}
	c, earlier := component{first: first}, unionBelow(b.scratch, first)
	// All the components between two junctions share one list.
	if id > 0 && slices.Equal(earlier, b.components[id-1].earlier) {
		c.earlier = b.components[id-1].earlier
	} else {
		c.earlier = slices.Clone(earlier)
	}
	b.components = append(b.components, c)
}

// unionBelow merges intervals in place, and keeps what lies below a limit.
func unionBelow(all []interval, limit int32) []interval {
	slices.SortFunc(all, func(a, b interval) int { return cmp.Compare(a.lo, b.lo) })
	union := all[:0]
	for _, in := range all {
		if in.lo >= limit {
			break
		}
		in.hi = min(in.hi, limit)
		if last := len(union) - 1; last >= 0 && in.lo <= union[last].hi {
			union[last].hi = max(union[last].hi, in.hi)
		} else {
			union = append(union, in)
		}
	}
	return union
}
