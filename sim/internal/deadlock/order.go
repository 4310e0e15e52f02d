package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A move is a step in the proof.
type move struct {
	Step
	from, to route.Pose
	cyclic   bool
	needed   bool          // only while needs is at work
	void     bool          // a rewrite is to replace it
	index    int           // in its train's plan, counting those that have been made
	bodies   []section.Way // backs from and to

	label      uint64 // rises along the order
	prev, next *move
}

// An order is the moves of one region. Their labels tell at once which of two
// comes first. Nothing else may depend on them, since a save does not hold them.
type order struct {
	start, end move
	unpromised move    // the moves before this are promised
	trains     []Train // that are present, in order
}

const (
	lastLabel = 1 << 62
	labelStep = 1 << 32
)

func newOrder() *order {
	o := &order{end: move{label: lastLabel}}
	o.start.next, o.end.prev = &o.end, &o.start
	o.insert(&o.end, &o.unpromised)
	return o
}

func (o *order) join(t Train) {
	if i, known := slices.BinarySearch(o.trains, t); !known {
		o.trains = slices.Insert(o.trains, i, t)
	}
}

func (o *order) leave(t Train) {
	if i, known := slices.BinarySearch(o.trains, t); known {
		o.trains = slices.Delete(o.trains, i, i+1)
	}
}

// first returns the first move, or the end.
func (o *order) first() *move {
	if m := o.start.next; m != &o.unpromised {
		return m
	}
	return o.unpromised.next
}

func (o *order) promised(m *move) bool { return m.label < o.unpromised.label }

// insert puts some moves just before another.
func (o *order) insert(before *move, moves ...*move) {
	first := before.prev
	for _, m := range moves {
		m.prev, m.next, before.prev.next, before.prev = before.prev, before, m, m
	}
	if n := uint64(len(moves)); before.label-first.label > n {
		label(first, before, n)
	} else {
		o.spread(first, before, n)
	}
}

// spread relabels the n moves between two, reaching out until there is room. Over
// many insertions that costs a logarithm each (Dietz and Sleator, 1987).
func (o *order) spread(first, last *move, n uint64) {
	for last.label-first.label < (n+1)*(n+1)<<8 && (first != &o.start || last != &o.end) {
		if first != &o.start {
			first, n = first.prev, n+1
		}
		if last != &o.end {
			last, n = last.next, n+1
		}
	}
	label(first, last, n)
}

// label spaces out the n moves between two.
func label(first, last *move, n uint64) {
	step := min((last.label-first.label)/(n+1), labelStep)
	for m := first.next; m != last; m = m.next {
		m.label = m.prev.label + step
	}
}

// put takes m from its place, and inserts it before another move.
func (o *order) put(m, before *move) {
	if m != before {
		m.unlink()
		o.insert(before, m)
	}
}

func (m *move) unlink() { m.prev.next, m.next.prev = m.next, m.prev }
