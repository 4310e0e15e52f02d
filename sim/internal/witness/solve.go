package witness

import (
	"slices"

	"railsim/sim/internal/route"
)

// An errand is one search: to bring a train to a haven, pushing on those in
// its way to havens of their own.
type errand struct {
	train   Train
	moving  bool // it must move, even if it is in a haven now
	wide    bool // trains may take detours, and pause outside havens
	patient bool // busy trains may be pushed
	probe   bool // it is enough that someone in the way can move

	from int // the length of the log at the start
}

// Searches are bounded by moves tried, never by time, so that runs repeat.
const errandBudget = 1500

// prove looks for a witness for the board as it stands, on which t has just
// moved or appeared. On success the log holds it.
func (p *Planner) prove(reg *region, t Train) bool {
	from := len(p.log)
	p.replay(reg.witness[:reg.promised])
	if p.complete(reg, t) {
		return true
	}
	p.undo(from)
	return false
}

// complete extends the log until every train is in a haven, starting with
// first, if any. It tries to mend the old witness before it starts afresh.
func (p *Planner) complete(reg *region, first Train) bool {
	from := len(p.log)
	if old := reg.witness[reg.promised:]; len(old) > 0 && len(old) < 16*len(reg.trains) {
		if p.replay(old); p.settleAll(reg, first) {
			return true
		}
		p.undo(from)
		p.culprit = Nobody
	}
	if p.settleAll(reg, first) {
		return true
	}
	p.undo(from)
	return false
}

func (p *Planner) settleAll(reg *region, first Train) bool {
	if first != Nobody && !p.settled(first) && !p.solve(errand{train: first}) {
		return false
	}
	for _, t := range reg.trains {
		if !p.settled(t) && !p.settle(t) {
			// It is this train that the first would trap.
			if t != first {
				p.culprit = t
			}
			return false
		}
	}
	// A new knot must include a train that is somewhere new.
	if first == Nobody {
		return !slices.ContainsFunc(reg.trains, p.knotted)
	}
	if p.knotted(first) {
		return false
	}
	for i := len(p.log) - 1; i >= 0; i-- {
		if t := p.log[i].step.Train; t != first && (i+1 == len(p.log) || t != p.log[i+1].step.Train) && p.knotted(t) {
			p.culprit = t
			return false
		}
	}
	return true
}

// salvage covers as many trains as it can, and marks the rest as lost.
func (p *Planner) salvage(reg *region) {
	for progress := true; progress; {
		progress = false
		for _, t := range reg.trains {
			piece := &p.pieces[t]
			if piece.standing = Covered; p.settled(t) {
				continue
			}
			switch {
			case p.settle(t):
				progress = true
			case p.budget <= 0 || p.culprit == Nobody: // nobody is in the way: its round has no haven
				piece.standing = Chancing
			default:
				piece.standing = Lost
			}
		}
	}
	var knot []Train
	for _, t := range reg.trains {
		if p.knotted(t) {
			knot = append(knot, t)
		}
	}
	for _, t := range knot {
		p.pieces[t].standing = Lost
	}
}

// settled reports whether the witness need not move a train any further.
func (p *Planner) settled(t Train) bool { return p.pieces[t].standing != Covered || p.sheltered(t) }

func (p *Planner) sheltered(t Train) bool {
	piece := &p.pieces[t]
	return piece.fixed() || p.router.Haven(piece.itinerary, piece.pose)
}

func (p *Planner) settle(t Train) bool {
	return p.solve(errand{train: t, patient: true}) || p.solve(errand{train: t, patient: true, wide: true})
}

// knotted reports whether t waits, through others, only for itself or for
// trains that do.
func (p *Planner) knotted(t Train) bool {
	if piece := &p.pieces[t]; piece.fixed() || piece.standing != Covered {
		return false
	}
	from := len(p.log)
	defer p.undo(from)
	return !p.solve(errand{train: t, moving: true, patient: true, probe: true}) && p.culprit != Nobody
}

// solve runs an errand. On success the log holds its moves.
func (p *Planner) solve(e errand) bool {
	e.from, p.budget, p.culprit = len(p.log), errandBudget, Nobody
	p.seen.reset()
	p.seen.add(p.hash)
	return p.push(&e, e.train)
}

// push tries each move that could help t: its own, then those of the trains in
// its way, then of those in theirs.
func (p *Planner) push(e *errand, t Train) bool {
	first := len(p.queue)
	p.queue = append(p.queue, t)
	done := false
	for i := first; i < len(p.queue) && !done; i++ {
		done = p.journey(e, p.queue[i], first)
	}
	p.queue = p.queue[:first]
	return done
}

// journey tries each way of taking t on to a haven and finishing the errand from
// there. It adds those in the way to the queue that starts at index queue.
func (p *Planner) journey(e *errand, t Train, queue int) bool {
	piece := &p.pieces[t]
	moves, reverse := p.router.Moves(piece.itinerary, piece.pose)
	if len(moves) == 0 {
		return e.probe // it has no route, so it waits for nobody
	}
	for _, move := range moves {
		if move.Fit == route.Detour && !e.wide || p.budget <= 0 {
			continue
		}
		if other := p.blocker(t, move.Ways); other != Nobody {
			if p.meet(e, other, queue) {
				return true
			}
			continue
		}
		from := len(p.log)
		p.budget--
		p.apply(Step{t, piece.pose.Leg, reverse, move.Arrives, move.Ways})
		sheltered := p.sheltered(t)
		if !sheltered && p.seen.add(mix(p.hash^uint64(t))) && p.journey(e, t, queue) {
			return true
		}
		if (sheltered || e.wide) && p.seen.add(p.hash) && p.carryOn(e) {
			return true
		}
		p.undo(from)
	}
	return false
}

// meet notes a train in the way. It reports whether that ends a probe: waiting
// for a train that will never move is being blocked, not knotted.
func (p *Planner) meet(e *errand, other Train, queue int) bool {
	if p.culprit == Nobody {
		p.culprit = other
	}
	piece := &p.pieces[other]
	if e.probe && (piece.fixed() || piece.standing != Covered) {
		return true
	}
	if !piece.fixed() && !slices.Contains(p.queue[queue:], other) && (e.patient || !p.busy(other)) {
		p.queue = append(p.queue, other)
	}
	return false
}

// carryOn finishes an errand, or finds that it is done.
func (p *Planner) carryOn(e *errand) bool {
	if e.probe {
		return true
	}
	moved := false
	for _, entry := range p.log[e.from:] {
		moved = moved || entry.step.Train == e.train
	}
	if !p.sheltered(e.train) || e.moving && !moved {
		return p.push(e, e.train)
	}
	for _, entry := range slices.Backward(p.log[e.from:]) {
		if t := entry.step.Train; !p.settled(t) {
			return p.push(e, t)
		}
	}
	return true
}
