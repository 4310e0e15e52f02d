package deadlock

import "railsim/sim/internal/route"

// Admit puts a train on track that is free, if the proof can be mended to take it
// in. One that has a place reserved must be put there.
func (p *Proof) Admit(t Train, pose route.Pose, attempt int) Answer {
	if p.Reserved(t) {
		return p.Try(p.trains[t].plan[0].Step, attempt)
	}
	pose.OffMap = true
	return p.admit(goal{train: t, step: appearing(t, &pose)}, pose, attempt)
}

// AdmitUnproven puts a train on track that is free, if the proof can be mended
// so that it could stand there for ever.
func (p *Proof) AdmitUnproven(t Train, pose route.Pose) Answer {
	a := p.admit(goal{train: t, stands: true, atOnce: true}, pose, 0)
	if !a.OK {
		p.Remove(t)
	}
	return a
}

func (p *Proof) admit(g goal, pose route.Pose, attempt int) Answer {
	first := p.earliest(g.train, pose.Body, lastLabel)
	if first != nil && p.trains[first.Train].order.promised(first) {
		return Answer{Blocker: first.Train, Promised: true}
	}
	p.put(g.train, pose, false)
	return p.answer(g, attempt, trainOf(first))
}

// Reserve gives a train that is off the map a plan whose first move is to appear
// in a pose, and has that promised. The others can then make room for it, which
// their own plans might never happen to do.
func (p *Proof) Reserve(t Train, pose route.Pose, attempt int, terms Terms) bool {
	pose.OffMap = true
	p.put(t, pose, false)
	return p.mend(goal{train: t, first: true, within: terms.Most, terms: terms}, attempt).OK
}

// Reserved reports whether a train that is off the map has a plan.
func (p *Proof) Reserved(t Train) bool { return p.trains[t].pose.OffMap && len(p.trains[t].plan) > 0 }
