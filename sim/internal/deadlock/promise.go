package deadlock

import (
	"cmp"
	"slices"
)

// Terms limit a promise.
type Terms struct {
	Most int              // moves that it may take
	Busy func(Train) bool // it may not count on these trains
	// First lets it take the place of other promises, if that shortens it.
	First bool
}

// Promise has a train's next move promised, with all that must come before it.
// It first tries to mend the proof so that those are fewer. It reports whether
// what is promised may have changed.
func (p *Proof) Promise(t Train, attempt int, terms Terms) bool {
	tr := &p.trains[t]
	if len(tr.plan) == 0 {
		return false
	}
	const mostCounted = 300
	before := 0
	for _, m := range p.needs(tr.plan[0], max(terms.Most, mostCounted))[1:] {
		if terms.First || !tr.order.promised(m) {
			before++
		}
	}
	if before > 0 && (p.mend(goal{train: t, first: true, within: before, terms: terms}, attempt).OK || p.Paused()) {
		return terms.First || tr.order.promised(tr.plan[0])
	}
	return !tr.order.promised(tr.plan[0]) && p.promise(t, terms)
}

// promise puts what a train's next move needs at the end of what is promised, if
// the terms allow.
func (p *Proof) promise(t Train, terms Terms) bool {
	needed := p.needs(p.trains[t].plan[0], terms.Most)
	if len(needed) > terms.Most || slices.ContainsFunc(needed, func(m *move) bool { return m.Train != t && terms.Busy(m.Train) }) {
		return false
	}
	p.promiseAll(needed)
	return true
}

func (p *Proof) promiseAll(moves []*move) {
	p.Interrupt()
	slices.SortFunc(moves, func(a, b *move) int { return cmp.Compare(a.label, b.label) })
	for _, m := range moves {
		if o := p.trains[m.Train].order; !o.promised(m) {
			p.reorder(m, &o.unpromised)
		}
	}
}

// needs returns a move, and then all that must be made before it, or some of
// them if they are more than so many. The list is valid until the proof is next used.
func (p *Proof) needs(last *move, most int) []*move {
	needed := p.moves[:0]
	need := func(m *move) {
		if !m.needed {
			m.needed, needed = true, append(needed, m)
		}
	}
	need(last)
	for i := 0; i < len(needed) && len(needed) <= most; i++ {
		m := needed[i]
		plan := p.trains[m.Train].plan
		if at := m.index - plan[0].index; at > 0 {
			need(plan[at-1])
		}
		for _, s := range p.area.set(p.g, m.Ways).sections {
			for _, other := range slices.Backward(p.uses[s][:p.uses[s].index(m.label)]) {
				need(other.move)
				if other.runsOver(s) { // That needs the earlier ones in its turn.
					break
				}
			}
		}
	}
	p.Work += len(needed) / 2
	for _, m := range needed {
		m.needed = false
	}
	p.moves = needed
	return needed
}

// Withdraw takes back every promise in a train's region.
func (p *Proof) Withdraw(t Train) {
	if o := p.trains[t].order; o != nil && o.start.next != &o.unpromised {
		p.Interrupt()
		o.put(&o.unpromised, o.start.next)
	}
}
