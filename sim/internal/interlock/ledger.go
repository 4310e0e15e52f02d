package interlock

import (
	"iter"
	"slices"

	"railsim/sim/internal/section"
)

// A holder is a train, or from -2 down the route that starts at a way.
type holder int32

const nobody = holder(Nobody)

func routeHolder(from section.Way) holder { return holder(-2 - from) }

func (h holder) train() Train { return Train(max(h, nobody)) }

// A ledger records who holds each section. Only a train that ignores its
// signals can make that more than one.
type ledger struct {
	graph  *section.Graph
	holder []holder // by section
	shared []share  // further holdings, also a holder's second of one section

	// Pairs of trains whose paths have come to touch, since last asked.
	contacts [][2]Train
}

type share struct {
	section section.ID
	holder  holder
}

func newLedger(g *section.Graph) ledger {
	return ledger{graph: g, holder: slices.Repeat([]holder{nobody}, len(g.Sections))}
}

// holders yields everyone who holds s.
func (l *ledger) holders(s section.ID) iter.Seq[holder] {
	return func(yield func(holder) bool) {
		if l.holder[s] == nobody || !yield(l.holder[s]) {
			return
		}
		for _, share := range l.shared {
			if share.section == s && !yield(share.holder) {
				return
			}
		}
	}
}

// other returns the lowest holder of s but h, which does not depend on who came first.
func (l *ledger) other(h holder, s section.ID) (by holder, held bool) {
	by = nobody
	for other := range l.holders(s) {
		if other != h && (!held || other < by) {
			by, held = other, true
		}
	}
	return by, held
}

// obstruction returns the first section that keeps h from taking a path.
func (l *ledger) obstruction(h holder, path []section.Way) (at section.ID, by holder, held bool) {
	for _, w := range path {
		if by, held := l.other(h, w.Section()); held {
			return w.Section(), by, true
		}
		for _, s := range l.graph.Fouls(w) {
			if by, held := l.other(h, s); held {
				return s, by, true
			}
		}
	}
	return 0, nobody, false
}

func (l *ledger) take(h holder, w section.Way) {
	s := w.Section()
	l.touch(h, s)
	for _, fouled := range l.graph.Fouls(w) {
		l.touch(h, fouled)
	}
	if l.holder[s] == nobody {
		l.holder[s] = h
	} else {
		l.shared = append(l.shared, share{s, h})
	}
}

func (l *ledger) touch(h holder, s section.ID) {
	for other := range l.holders(s) {
		if other != h && min(h, other) > nobody {
			l.contacts = append(l.contacts, [2]Train{min(h, other).train(), max(h, other).train()})
		}
	}
}

func (l *ledger) release(h holder, w section.Way) {
	s := w.Section()
	first := l.holder[s] == h
	i := slices.IndexFunc(l.shared, func(o share) bool { return o.section == s && (first || o.holder == h) })
	if first {
		l.holder[s] = nobody
	}
	if first && i >= 0 {
		l.holder[s] = l.shared[i].holder
	}
	if i >= 0 {
		l.shared = slices.Delete(l.shared, i, i+1)
	}
}
