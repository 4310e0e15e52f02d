package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A move is a step in the proof. The one that marks where a train with no plan
// rests has no ways, and is in no order.
type move struct {
	Step
	from, to route.Pose
	cyclic   bool
	needed   bool          // only while needs is at work
	index    int           // in its train's plan, counting those that have been made
	bodies   []section.Way // backs from and to

	label      uint64 // rises along the order
	prev, next *move
}

// An order is the moves of one region. Their labels tell at once which of two
// comes first. Nothing else may depend on them, since a save does not hold them.
type order struct {
	start, end move
	unpromised move // the moves before this are promised
}

const (
	lastLabel = 1 << 62
	labelStep = 1 << 32
)

func newOrder() *order {
	o := &order{end: move{label: lastLabel}}
	o.start.next, o.end.prev = &o.end, &o.start
	o.insert(&o.unpromised, &o.end)
	return o
}

func (o *order) promised(m *move) bool { return m.label < o.unpromised.label }

// insert puts m just before another move.
func (o *order) insert(m, before *move) {
	after := before.prev
	m.prev, m.next, after.next, before.prev = after, before, m, m
	if gap := before.label - after.label; gap > 1 {
		m.label = after.label + min(gap/2, labelStep)
	} else {
		o.spread(after, before)
	}
}

// spread relabels the moves between two, reaching out until there is room. Over
// many insertions that costs a logarithm each (Dietz and Sleator, 1987).
func (o *order) spread(first, last *move) {
	n := uint64(1)
	for last.label-first.label < (n+1)*(n+1)<<8 && (first != &o.start || last != &o.end) {
		if first != &o.start {
			first, n = first.prev, n+1
		}
		if last != &o.end {
			last, n = last.next, n+1
		}
	}
	step := min((last.label-first.label)/(n+1), labelStep)
	for m := first.next; m != last; m = m.next {
		m.label = m.prev.label + step
	}
}

// put takes m from its place, and inserts it before another move.
func (o *order) put(m, before *move) {
	if m != before {
		m.unlink()
		o.insert(m, before)
	}
}

func (m *move) unlink() { m.prev.next, m.next.prev = m.next, m.prev }

// uses lists, for each section, the moves that start on it or run over it. The
// lists are in no order that anything may depend on.
type uses [][]use

// A use repeats its move's train, which is all that most readers want of it.
type use struct {
	*move
	Train Train
}

func (u uses) add(m *move) {
	for _, ways := range [2][]section.Way{m.from.Body, m.Ways} {
		for _, w := range ways {
			u[w.Section()] = append(u[w.Section()], use{m, m.Train})
		}
	}
}

func (u uses) remove(m *move) {
	for _, ways := range [2][]section.Way{m.from.Body, m.Ways} {
		for _, w := range ways {
			list := u[w.Section()]
			i, last := slices.Index(list, use{m, m.Train}), len(list)-1
			list[i], list[last] = list[last], use{}
			u[w.Section()] = list[:last]
		}
	}
}

// rename gives a move to another train.
func (u uses) rename(m *move, t Train) {
	u.remove(m)
	m.Train = t
	u.add(m)
}

// An area is the sections of a path and those that foul them.
type area struct {
	sections []section.ID
	place    []int32 // by section: its index in sections, if that leads back to it
}

func (a *area) set(g *section.Graph, path []section.Way) *area {
	if a.place == nil {
		a.place = make([]int32, len(g.Sections))
	}
	a.sections = a.sections[:0]
	for _, w := range path {
		a.add(w.Section())
		for _, s := range g.Fouls(w) {
			a.add(s)
		}
	}
	return a
}

func (a *area) add(s section.ID) {
	if _, known := a.index(s); !known {
		a.place[s], a.sections = int32(len(a.sections)), append(a.sections, s)
	}
}

func (a *area) index(s section.ID) (int, bool) {
	i := int(a.place[s])
	return i, i < len(a.sections) && a.sections[i] == s
}

// first returns how far along the area a path first touches it.
func (a *area) first(path []section.Way) (least int, touches bool) {
	for _, w := range path {
		if i, ok := a.index(w.Section()); ok && (!touches || i < least) {
			least, touches = i, true
		}
	}
	return least, touches
}

func (a *area) touches(path []section.Way) bool {
	_, touches := a.first(path)
	return touches
}
