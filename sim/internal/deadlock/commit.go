package deadlock

// commit makes the board the proof. If granted is not nil, it is the entry of a
// step that is really made.
func (b *board) commit(granted *entry) {
	// The void moves stay in the order for now, since new ones are placed by them.
	void := b.voidMoves()
	b.uses.removeAll(void, b.area.set(b.g, nil))

	for _, t := range b.disturbed {
		b.trains[t].draft = b.trains[t].draft[:0]
	}
	carry := func(t Train, from, to int) {
		tr := &b.trains[t]
		for _, m := range tr.plan[from:to] {
			m.cyclic = m.cyclic && !b.trials[t].afresh
		}
		tr.draft = append(tr.draft, tr.plan[from:to]...)
	}
	for i := range b.log {
		e := &b.log[i]
		carry(e.train, e.kept[0], e.kept[1])
		if tr := &b.trains[e.train]; e.step.Ways != nil && e != granted {
			tr.draft = append(tr.draft, b.add(b.newMove(e.step, e.from, e.to, e.cyclic), e.before))
		}
	}
	for _, t := range b.disturbed {
		tr := &b.trains[t]
		carry(t, b.trials[t].next, len(tr.plan))
		if e := granted; e != nil && e.train == t {
			if e.cyclic {
				tr.draft = append(tr.draft, b.add(b.newMove(e.step, e.from, e.to, true), &b.order.end))
			}
			b.setPose(t, e.to)
		}
		plan := tr.draft
		tr.draft = tr.plan
		b.setPlan(t, plan)
	}
	b.release(void...)
}

// voidMoves returns the moves of the old plans that the board has replaced. The
// list is valid until the proof is next used.
func (b *board) voidMoves() []*move {
	void := b.moves[:0]
	for _, t := range b.disturbed {
		b.trials[t].carried = 0
	}
	keep := func(t Train, from, to int) {
		x := &b.trials[t]
		void, x.carried = append(void, b.trains[t].plan[x.carried:from]...), to
	}
	for i := range b.log {
		e := &b.log[i]
		keep(e.train, e.kept[0], e.kept[1])
	}
	for _, t := range b.disturbed {
		keep(t, b.trials[t].next, len(b.trains[t].plan))
	}
	b.moves = void
	return void
}
