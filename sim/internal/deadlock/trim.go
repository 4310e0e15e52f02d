package deadlock

import "slices"

// trim takes from a train's plan the laps that make way for nobody. A search
// leaves such laps, and a promise would have others wait for them. The train's
// next move stays, since that may have been promised to it.
func (p *Proof) trim(t Train) {
	tr := &p.trains[t]
	if !tr.repeats() || tr.laps() < 2 {
		return
	}
	plan := tr.plan
	for i := 0; i < len(plan); i++ {
		if end := p.idleUntil(plan, i); end > i {
			p.discard(plan[i+1 : end+1]...)
			plan = slices.Delete(plan, i+1, end+1)
		}
	}
	if len(plan) < len(tr.plan) {
		p.setPlan(t, plan)
	}
}

// idleUntil returns the last move of a plan up to which its train might as well
// stay where an earlier move has left it.
func (p *Proof) idleUntil(plan []*move, from int) int {
	rest, end := plan[from], from
	if !rest.Arrives {
		return end
	}
	for i := from + 1; i < len(plan) && plan[i].cyclic == plan[from+1].cyclic; i++ {
		m := plan[i]
		if !samePose(&m.to, &rest.to) {
			continue
		}
		wholeCycle := m.cyclic && !rest.cyclic && i == len(plan)-1
		if wholeCycle || p.touchedBetween(rest, m) {
			break
		}
		end = i
	}
	return end
}

// touchedBetween reports whether, between two moves of a train, another runs
// over or fouls the track on which the first leaves it.
func (p *Proof) touchedBetween(first, last *move) bool {
	for _, s := range p.area.set(p.g, first.to.Body).sections {
		list := p.uses[s]
		if slices.ContainsFunc(list[list.index(first.label):list.index(last.label)], func(m use) bool { return m.Train != first.Train }) {
			return true
		}
	}
	return false
}
