package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// Answer says whether a change was made.
type Answer struct {
	OK       bool
	Blocker  Train // otherwise, a train to wait for, if there is one
	Promised bool  // the track is promised to it
}

// Try makes a step whose track is free, if the proof can be mended to start with
// it. A negative attempt allows only a step for which no search is needed.
func (p *Proof) Try(step Step, attempt int) Answer {
	t := step.Train
	tr := &p.trains[t]
	var first *move // of those that the step would go ahead of
	if len(tr.plan) > 0 && tr.plan[0].Same(step) {
		first = p.earliest(t, step.Ways, tr.plan[0].label)
		if first == nil && (attempt < 0 || !p.worthShortening(t)) {
			p.advance(t)
			return Answer{OK: true}
		}
		if first == nil {
			if !p.mend(goal{train: t, step: step, shorten: true, atOnce: true}, 0).OK {
				p.advance(t)
			}
			return Answer{OK: true}
		}
	} else {
		first = p.earliest(t, step.Ways, lastLabel)
	}
	if _, promised, _ := p.Next(t); promised || first != nil && tr.order.promised(first) {
		return Answer{Blocker: trainOf(first), Promised: true}
	}
	if attempt < 0 {
		return Answer{Blocker: trainOf(first)}
	}
	return p.answer(goal{train: t, step: step}, attempt, trainOf(first))
}

func trainOf(m *move) Train {
	if m == nil {
		return Nobody
	}
	return m.Train
}

func (p *Proof) answer(g goal, attempt int, blocker Train) Answer {
	a := p.mend(g, attempt)
	if !a.OK && blocker != Nobody {
		a.Blocker = blocker
	}
	return a
}

// advance makes a train's next move, which no earlier move touches.
func (p *Proof) advance(t Train) {
	p.Interrupt()
	tr := &p.trains[t]
	m := tr.plan[0]
	p.setPose(t, m.to)
	if m.cyclic {
		m.index += len(tr.plan)
		copy(tr.plan, tr.plan[1:])
		tr.plan[len(tr.plan)-1] = m
		p.reorder(m, &tr.order.end)
		p.noteHome(t)
		return
	}
	p.discard(m)
	tr.plan = slices.Delete(tr.plan, 0, 1)
	tr.outdated = tr.outdated && len(tr.plan) > 0
}

// worthShortening reports whether a train is coming to a stop with more than one
// lap in the cycle, of which it may no longer need all.
func (p *Proof) worthShortening(t Train) bool {
	tr := &p.trains[t]
	next := tr.plan[0]
	return next.cyclic && next.Arrives && !tr.order.promised(next) &&
		slices.ContainsFunc(tr.plan[1:], func(m *move) bool { return m.Arrives && m.to.Leg == next.to.Leg })
}

// Prove looks for a plan for an unproven train.
func (p *Proof) Prove(t Train, attempt int) bool { return p.mend(goal{train: t}, attempt).OK }

// ProveAtLength is Prove with no step waiting for it, so it may search for longer.
func (p *Proof) ProveAtLength(t Train, attempt int) bool {
	p.search.patience = 20
	defer func() { p.search.patience = 1 }()
	return p.mend(goal{train: t, atOnce: true}, attempt).OK
}

// TryUnproven makes a step of an unproven train whose track is free, if the proof
// can be mended so that it could stand there for ever.
func (p *Proof) TryUnproven(step Step) Answer {
	return p.tryWithoutPlan(step, goal{train: step.Train, stands: true, atOnce: true}, 0)
}

// TryInstead makes a step of an unproven train whose track is free, if it can be
// given a plan once its rivals for a last platform have given up theirs.
func (p *Proof) TryInstead(step Step, rivals []Train) bool {
	p.Withdraw(step.Train)
	return p.mend(goal{train: step.Train, step: step, rivals: rivals, atOnce: true}, 1).OK
}

// TryEscape makes a step of an unproven train whose track is free, if the train
// can then be given a plan.
func (p *Proof) TryEscape(step Step) bool {
	return p.tryWithoutPlan(step, goal{train: step.Train, atOnce: true}, 1).OK
}

func (p *Proof) tryWithoutPlan(step Step, g goal, attempt int) Answer {
	t := step.Train
	tr, first := &p.trains[t], p.earliest(t, step.Ways, lastLabel)
	if first != nil && tr.order.promised(first) {
		return Answer{Blocker: first.Train, Promised: true}
	}
	was := tr.pose
	was.Body = slices.Clone(was.Body)
	pose, _ := tr.after(p.g, &was, step, nil)
	p.put(t, pose, false)
	a := p.answer(g, attempt, trainOf(first))
	if !a.OK {
		p.put(t, was, false)
	}
	return a
}

// put sets a train down with no plan, which may leave the proof to be mended.
func (p *Proof) put(t Train, pose route.Pose, fixed bool) {
	p.Interrupt()
	tr, region := &p.trains[t], p.g.Region(pose.Head())
	if p.orders[region] == nil {
		p.orders[region] = newOrder()
	}
	p.discard(tr.plan...)
	tr.order, tr.fixed = p.orders[region], fixed
	tr.order.join(t)
	p.setPose(t, pose)
	p.setPlan(t, nil)
}

// Remove takes a train away. What is left of the proof still holds.
func (p *Proof) Remove(t Train) {
	p.Interrupt()
	tr := &p.trains[t]
	p.discard(tr.plan...)
	if tr.order != nil {
		tr.order.leave(t)
	}
	tr.order, tr.fixed = nil, false
	p.setPose(t, route.Pose{})
	p.setPlan(t, nil)
}

// Place puts a train somewhere without asking. If it is fixed it will never move
// again. Trains for which the proof cannot be mended are left unproven.
func (p *Proof) Place(t Train, pose route.Pose, fixed bool) {
	if !fixed && p.stray(t, pose) {
		return
	}
	p.put(t, pose, fixed)
	tr := &p.trains[t]
	if p.earliest(t, tr.body(&tr.pose), lastLabel) == nil {
		return
	}
	p.Withdraw(t)
	if p.mend(goal{train: t, stands: tr.ended(&tr.pose), atOnce: true}, 1).OK {
		return
	}
	for lost := []Train{t}; len(lost) > 0; lost = lost[1:] {
		u := &p.trains[lost[0]]
		for {
			m := p.earliest(lost[0], u.body(&u.pose), lastLabel)
			if m == nil {
				break
			}
			p.put(m.Train, p.trains[m.Train].pose, false)
			lost = append(lost, m.Train)
		}
	}
}

// stray puts a set somewhere, and reports whether it has found a way from there
// back on to its plan, which is too long to be made again lightly. If it has not,
// the plan must be given up.
func (p *Proof) stray(t Train, pose route.Pose) bool {
	tr := &p.trains[t]
	if !p.IsSet(t) || len(tr.plan) == 0 || tr.plan[0].cyclic || tr.ended(&pose) {
		return false
	}
	p.Interrupt()
	p.Withdraw(t)
	p.setPose(t, pose)
	return p.mend(goal{train: t, strayed: true, atOnce: true}, 1).OK
}

// Rewind takes a train back to a pose on the track that it held, since it has
// given up the rest. Its plan then starts by taking that track again, which
// nobody else could have counted on. It reports false, and does nothing, if that
// would not lead to where the train was to rest.
func (p *Proof) Rewind(t Train, pose route.Pose, givenUp []section.Way, arrives bool) bool {
	tr := &p.trains[t]
	if tr.order == nil || tr.fixed || p.Unproven(t) || len(givenUp) == 0 || tr.itinerary.Over(pose.Leg) {
		return false
	}
	var moves []*move
	for from := pose; len(givenUp) > 0; from = moves[len(moves)-1].to {
		n := len(givenUp)
		if i := slices.IndexFunc(givenUp, p.g.Waits); i >= 0 {
			n = i + 1
		}
		step := Step{Train: t, Arrives: arrives && n == len(givenUp), Ways: slices.Clone(givenUp[:n])}
		to, _ := tr.after(p.g, &from, step, nil)
		moves, givenUp = append(moves, p.newMove(step, from, to, false)), givenUp[n:]
	}
	if !samePose(&moves[len(moves)-1].to, &tr.pose) {
		return false
	}
	p.Interrupt()
	p.Withdraw(t)
	before := tr.order.unpromised.next
	for _, m := range moves {
		p.add(m, before)
	}
	p.setPose(t, pose)
	p.setPlan(t, append(moves, tr.plan...))
	return true
}

// Outdate notes that a train's plan was made before a platform closed or reopened.
func (p *Proof) Outdate(t Train) { p.trains[t].outdated = len(p.trains[t].plan) > 0 }

// Outdated reports whether a train still has the plan that it had at Outdate.
func (p *Proof) Outdated(t Train) bool { return p.trains[t].outdated }

// Replan looks for a new plan for a train, and keeps the old one if none is found.
func (p *Proof) Replan(t Train, attempt int) {
	p.Withdraw(t)
	p.mend(goal{train: t, afresh: true}, attempt)
}

// Uses reports whether a train's plan runs over any of some sections.
func (p *Proof) Uses(t Train, sections []section.ID) bool {
	return slices.ContainsFunc(sections, func(s section.ID) bool {
		return slices.ContainsFunc(p.uses[s], func(m use) bool { return m.Train == t })
	})
}
