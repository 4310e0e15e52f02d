package deadlock

import (
	"slices"

	"railsim/sim/internal/section"
)

// A rewrite is what it takes to make the board the proof. For a whole day's plans
// that is long, so most of it is drafted on the side, in turns, and can be dropped.
type rewrite struct {
	started bool
	granted int // the entry of a step that is really made, or -1
	made    []*move
	void    []*move // those of the old plans that the board has replaced
	voided  int     // how many of them are marked

	touched area         // the sections whose uses change
	changes []usesChange // by place in that
	merged  int          // how many of them have all their uses
}

// A usesChange is to the uses of one section.
type usesChange struct{ added, all sectionUses }

// What takes about as long as to try one move.
const (
	movesPerWork = 3  // drafted
	usesPerWork  = 24 // merged
	madePerWork  = 8  // committed
)

func (b *board) startRewrite() {
	r := &b.rewrite
	r.started, r.granted = true, -1
	r.touched.set(b.g, nil)
	for _, t := range b.disturbed {
		b.trials[t].carried = 0
	}
	keep := func(t Train, from, to int) {
		x := &b.trials[t]
		r.void, x.carried = append(r.void, b.trains[t].plan[x.carried:from]...), to
	}
	for _, e := range b.log {
		keep(e.train, e.kept[0], e.kept[1])
	}
	for _, t := range b.disturbed {
		keep(t, b.trials[t].next, len(b.trains[t].plan))
	}
}

// draft goes on with the rewrite until the work passes a limit, and reports
// whether it is ready to commit.
func (b *board) draft(limit int) bool {
	r := &b.rewrite
	for n := 1; b.work <= limit; n++ {
		switch {
		case len(r.made) < len(b.log):
			b.draftMove(len(r.made))
		case r.voided < len(r.void):
			m := r.void[r.voided]
			m.void, r.voided = true, r.voided+1
			for s := range m.sections {
				r.touch(s)
			}
		case r.merged < len(r.changes):
			old, c := b.uses[r.touched.sections[r.merged]], &r.changes[r.merged]
			c.all, r.merged = old.merge(c.all[:0], c.added), r.merged+1
			b.work += len(old) / usesPerWork
			continue
		default:
			return true
		}
		if n%movesPerWork == 0 {
			b.work++
		}
	}
	return false
}

// draftMove makes the move of an entry in the log, if it has one. Until it is in
// the order, it has the label of the move that it is to come before.
func (b *board) draftMove(i int) {
	r, e := &b.rewrite, b.log[i]
	if e.step.Ways == nil || i == r.granted {
		r.made = append(r.made, nil)
		return
	}
	m := b.newMove(e.step, e.from, e.to, e.cyclic)
	m.label, r.made = e.before.label, append(r.made, m)
	for s := range m.sections {
		c := r.touch(s)
		c.added = append(c.added, use{m, m.Train})
	}
}

// touch notes that a section's uses change.
func (r *rewrite) touch(s section.ID) *usesChange {
	i, known := r.touched.index(s)
	if !known {
		i = len(r.changes)
		r.touched.add(s)
		r.changes = slices.Grow(r.changes, 1)[:i+1]
		r.changes[i].added = r.changes[i].added[:0]
	}
	return &r.changes[i]
}

// dropRewrite leaves the proof as it was.
func (b *board) dropRewrite() {
	r := &b.rewrite
	for _, m := range r.void[:r.voided] {
		m.void = false
	}
	b.spare = append(b.spare, slices.DeleteFunc(r.made, func(m *move) bool { return m == nil })...)
	r.clear()
}

func (r *rewrite) clear() {
	*r = rewrite{made: r.made[:0], void: r.void[:0], touched: r.touched, changes: r.changes[:0]}
}

// commit makes the board the proof, once it has been drafted.
func (b *board) commit() {
	r := &b.rewrite
	for i, s := range r.touched.sections {
		b.uses[s] = append(b.uses[s][:0], r.changes[i].all...)
	}
	for _, t := range b.disturbed {
		b.trains[t].draft = b.trains[t].draft[:0]
	}
	carry := func(t Train, from, to int) {
		tr := &b.trains[t]
		if b.trials[t].afresh {
			for _, m := range tr.plan[from:to] {
				m.cyclic = false
			}
		}
		tr.draft = append(tr.draft, tr.plan[from:to]...)
	}
	together := b.moves[:0] // before one move
	for i, m := range r.made {
		e := b.log[i]
		carry(e.train, e.kept[0], e.kept[1])
		if tr := &b.trains[e.train]; m != nil {
			tr.draft, together = append(tr.draft, m), append(together, m)
		}
		if len(together) > 0 && (i+1 == len(b.log) || b.log[i+1].before != e.before) {
			b.order.insert(e.before, together...)
			together = together[:0]
		}
	}
	b.moves = together
	for _, t := range b.disturbed {
		tr := &b.trains[t]
		carry(t, b.trials[t].next, len(tr.plan))
		if r.granted >= 0 && b.log[r.granted].train == t {
			e := b.log[r.granted]
			if e.cyclic {
				tr.draft = append(tr.draft, b.add(b.newMove(e.step, e.from, e.to, true), &b.order.end))
			}
			b.setPose(t, e.to)
		}
		tr.outdated = tr.outdated && !b.trials[t].afresh
		plan := tr.draft
		tr.draft = tr.plan
		b.setPlan(t, plan)
	}
	b.release(r.void...)
	b.work += len(r.made) / madePerWork
	r.clear()
}
