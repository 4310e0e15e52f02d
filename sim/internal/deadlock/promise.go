package deadlock

import (
	"cmp"
	"slices"
)

// Promise has a train's next move promised, with all that must come before it.
// It first tries to mend the proof so that those are few. It promises nothing if
// they are more than most, or count on a train for which busy is true, and reports
// whether it has promised anything.
func (p *Proof) Promise(t Train, attempt, most int, busy func(Train) bool) bool {
	tr := &p.trains[t]
	if len(tr.plan) == 0 {
		return false
	}
	p.search.runAll(goal{train: t, first: true}, attempt)
	needed := append(p.moves[:0], tr.plan[0])
	defer func() { p.moves = needed }()
	need := func(m *move) {
		if !slices.Contains(needed, m) {
			needed = append(needed, m)
		}
	}
	for i := 0; i < len(needed); i++ {
		m := needed[i]
		if len(needed) > most || m.Train != t && busy(m.Train) {
			return false
		}
		plan := p.trains[m.Train].plan
		if at := m.index - plan[0].index; at > 0 {
			need(plan[at-1])
		}
		for _, s := range p.area.set(p.g, m.Ways).sections {
			for _, other := range p.uses[s] {
				if other.label < m.label && other.Ways != nil {
					need(other)
				}
			}
		}
	}
	slices.SortFunc(needed, func(a, b *move) int { return cmp.Compare(a.label, b.label) })
	for _, m := range needed {
		if !tr.order.promised(m) {
			tr.order.put(m, &tr.order.unpromised)
		}
	}
	return true
}

// Withdraw takes back every promise in a train's region.
func (p *Proof) Withdraw(t Train) {
	if o := p.trains[t].order; o != nil {
		o.put(&o.unpromised, o.start.next)
	}
}
