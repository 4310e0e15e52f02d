package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/track"
)

// A search tries to bring a train to a haven, pushing on those in
// its way to havens of their own.
type search struct {
	train   Train
	moving  bool // it must move, even if it is in a haven now
	wide    bool // trains may take detours, and pause outside havens
	patient bool // busy trains may be pushed

	// A probe must go on so many block runs and stops, or meet a train that will
	// never move.
	blockRuns, stops int
	strict           bool // a lost train is no excuse

	from         int   // the length of the log at the start
	budget       int   // the moves that it may still try
	firstBlocker Train // the first train that stood in the way
}

// A block run leads from one haven to another that leaves room for a train. The
// step from a platform up to its signal makes none, so it shows nothing.
const (
	shortestBlockRun = 250 * track.Metre
	nearBlockRuns    = 2
	farBlockRuns     = 12
)

// Searches are bounded by moves tried, never by time, so that runs repeat.
const (
	searchBudget = 1500
	answerBudget = 4000 // for all the searches behind one answer,
	trainBudget  = 10   // with this much more for each train in the region
)

// prove looks for a witness for the board as it stands, on which t has just
// moved or appeared. On success the log holds it.
func (p *Planner) prove(reg *region, t Train) bool {
	from := len(p.log)
	p.replay(reg.witness[:reg.promised])
	if p.complete(reg, t, len(p.log)) {
		return true
	}
	p.undo(from)
	return false
}

// complete extends the log until every train is in a haven and in no knot,
// starting with first, if any. It tries to mend the old witness before it starts
// afresh. The log's moves from index fresh on are new.
func (p *Planner) complete(reg *region, first Train, fresh int) bool {
	from := len(p.log)
	if old := reg.witness[reg.promised:]; len(old) > 0 && len(old) < 16*len(reg.trains) {
		p.replay(old)
		if p.settleAll(reg, first, fresh, from) {
			return true
		}
		p.undo(from)
	}
	if p.settleAll(reg, first, fresh, from) {
		return true
	}
	p.undo(from)
	return false
}

// settleAll is one attempt of complete. The log from index old to its end is
// of the old witness.
func (p *Planner) settleAll(reg *region, first Train, fresh, old int) bool {
	known := len(p.log)
	if first != Nobody && !p.excused(first) && !p.solve(search{train: first}) {
		return false
	}
	blame := func(t Train) bool {
		if t != first { // it is t that first would trap
			p.firstBlocker = t
		}
		return false
	}
	for _, t := range reg.trains {
		if !p.excused(t) && !p.settle(t) {
			return blame(t)
		}
	}
	if first == Nobody {
		return !slices.ContainsFunc(reg.trains, p.knotted)
	}
	// A new knot must include a train that ends up somewhere new.
	if p.knotted(first) {
		return false
	}
	p.probed.reset(len(p.pieces))
	p.probed.add(int(first))
	for i := fresh; i < len(p.log); i++ {
		if t := p.log[i].step.Train; (i < old || i >= known) && !p.probed.has(int(t)) {
			if p.probed.add(int(t)); p.knotted(t) {
				return blame(t)
			}
		}
	}
	return true
}

// coverMost covers as many trains as it can, and marks the rest as lost.
func (p *Planner) coverMost(reg *region) {
	// While a train is broken down, waiting for the repair beats taking a chance.
	repair := slices.ContainsFunc(reg.trains, func(t Train) bool { return p.pieces[t].parked && p.busy(t) })
	for progress := true; progress; {
		progress = false
		for _, t := range reg.trains {
			piece := &p.pieces[t]
			if piece.standing = Covered; p.excused(t) {
				continue
			}
			switch {
			case p.settle(t):
				progress = true
			case p.gaveUp && !repair || p.firstBlocker == Nobody: // nobody is in the way: its round has no haven
				piece.standing = Unproven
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

// excused reports whether the witness need not move a train: it is sheltered,
// or lost. A lost train that the witness does move must still end up sheltered.
func (p *Planner) excused(t Train) bool { return p.pieces[t].standing != Covered || p.sheltered(t) }

// sheltered reports whether a train is in a haven, or cannot be moved at all.
func (p *Planner) sheltered(t Train) bool {
	piece := &p.pieces[t]
	return piece.fixed() || p.router.Haven(piece.itinerary, piece.pose)
}

func (p *Planner) settle(t Train) bool {
	return p.solve(search{train: t, patient: true}) || p.solve(search{train: t, patient: true, wide: true})
}

// knotted reports whether t is caught among trains that are each in another's
// way, or soon must be. It looks further ahead where room is short and
// there are junctions, since only there can a knot be certain before it is tied.
// That far off, only a knot that is proved counts.
func (p *Planner) knotted(t Train) bool {
	if p.caught(search{train: t, blockRuns: nearBlockRuns}) {
		return true
	}
	tight := p.firstBlocker != Nobody && p.regions[p.pieces[t].region].junctions
	return tight && !p.lenient && p.caught(search{train: t, blockRuns: farBlockRuns}) && !p.gaveUp
}

// crowdedOut returns a train that could make all its stops but for newcomer,
// or Nobody. Trains that repeat for ever can fill a round for good.
func (p *Planner) crowdedOut(reg *region, newcomer Train) Train {
	stuck := func(t Train) bool {
		return p.caught(search{train: t, blockRuns: 1, stops: len(p.pieces[t].itinerary.Stops), strict: t == newcomer}) && !p.gaveUp
	}
	if stuck(newcomer) {
		return p.firstBlocker
	}
	it := p.pieces[newcomer].itinerary
	for _, t := range reg.trains {
		if t == newcomer || it.Over(it.Again) || !it.Meets(p.pieces[t].itinerary) || !stuck(t) {
			continue
		}
		// A probe gets past a train that is not covered.
		p.pieces[newcomer].standing = Lost
		already := stuck(t)
		if p.pieces[newcomer].standing = Covered; !already {
			return t
		}
	}
	return Nobody
}

// caught runs a probe, and takes its moves back.
func (p *Planner) caught(e search) bool {
	if piece := &p.pieces[e.train]; piece.fixed() || piece.standing != Covered {
		p.firstBlocker = Nobody
		return false
	}
	defer p.undo(len(p.log))
	e.patient = true
	return !p.solve(e) && (p.firstBlocker != Nobody || p.gaveUp)
}

// solve runs a search. On success the log holds its moves.
func (p *Planner) solve(e search) bool {
	e.from, e.budget, e.firstBlocker = len(p.log), min(searchBudget, p.allowed-p.Work), Nobody
	p.seen.reset()
	p.unseen(&e, Nobody)
	done := p.push(&e, e.train)
	p.firstBlocker, p.gaveUp = e.firstBlocker, e.budget <= 0
	return done
}

// push tries each move that could help t: its own, then those of the trains in
// its way, then of those in theirs.
func (p *Planner) push(e *search, t Train) bool {
	first := len(p.queue)
	p.queue = append(p.queue, t)
	done := false
	for i := first; i < len(p.queue) && !done; i++ {
		done = p.journey(e, p.queue[i], first)
	}
	p.queue = p.queue[:first]
	return done
}

// journey tries each way of taking t on to a haven and finishing the search from
// there. It adds those in the way to the queue that starts at index queue.
func (p *Planner) journey(e *search, t Train, queue int) bool {
	piece := &p.pieces[t]
	moves, reverse := p.router.Moves(piece.itinerary, piece.pose)
	if len(moves) == 0 {
		return e.blockRuns > 0 // it has no route, so it waits for nobody
	}
	for _, move := range moves {
		if move.Fit == route.Detour && !e.wide || e.budget <= 0 {
			continue
		}
		e.budget--
		p.Work++
		if other := p.blocker(t, move.Ways); other != Nobody {
			if p.meet(e, other, queue) {
				return true
			}
			continue
		}
		from := len(p.log)
		sheltered := p.try(e, Step{t, piece.pose.Leg, reverse, move.Arrives, move.Ways})
		if !sheltered && p.unseen(e, t) && p.journey(e, t, queue) {
			return true
		}
		if (sheltered || e.wide) && p.carryOn(e) {
			return true
		}
		p.undo(from)
	}
	return false
}

// meet notes a train in the way. It reports whether that ends a probe: waiting
// for a train that will never move is being blocked, not knotted.
func (p *Planner) meet(e *search, other Train, queue int) bool {
	if e.firstBlocker == Nobody {
		e.firstBlocker = other
	}
	piece := &p.pieces[other]
	p.metBreakdown = p.metBreakdown || piece.parked && p.busy(other)
	if e.blockRuns > 0 && (piece.fixed() || piece.standing != Covered && !e.strict) {
		return true
	}
	if !piece.fixed() && !slices.Contains(p.queue[queue:], other) && (e.patient || !p.busy(other)) {
		p.queue = append(p.queue, other)
	}
	return false
}

// carryOn finishes a search after a train has moved, or finds that it is done.
func (p *Planner) carryOn(e *search) bool {
	if !p.unseen(e, Nobody) {
		return false
	}
	done := p.progress(e)
	further := done.blockRuns < e.blockRuns || done.stops < e.stops || e.moving && done.moves == 0
	if !p.sheltered(e.train) || further && !p.pieces[e.train].fixed() {
		return p.push(e, e.train)
	}
	if e.wide {
		for _, entry := range slices.Backward(p.log[e.from:]) {
			if t := entry.step.Train; !p.sheltered(t) {
				return p.push(e, t)
			}
		}
	}
	return true
}

// unseen reports whether the search is at this point for the first time, with a
// train part way through its journey, or Nobody. On a small railway a probe
// comes round to the same board, so its own progress counts too.
func (p *Planner) unseen(e *search, underWay Train) bool {
	moves := p.progress(e).moves
	if e.blockRuns == 0 {
		moves = min(moves, 1)
	}
	return p.seen.add(p.hash + mix(uint64(moves)<<32^uint64(uint32(underWay))))
}

// progress is what a search's train has done.
type progress struct {
	moves, blockRuns, stops int
	run                     track.Dist // since its last block run
}

func (p *Planner) progress(e *search) progress {
	if len(p.log) == e.from {
		return progress{}
	}
	return p.log[len(p.log)-1].progress
}

// try makes a move as part of a search, and reports whether it ends in a haven.
func (p *Planner) try(e *search, step Step) (sheltered bool) {
	done := p.progress(e)
	p.apply(step)
	sheltered = p.sheltered(step.Train)
	if step.Train == e.train {
		done.moves++
		done.run += p.g.Total(step.Ways)
		if step.Arrives {
			done.stops++
		}
		if sheltered && done.run >= max(shortestBlockRun, p.pieces[e.train].length) {
			done.run, done.blockRuns = 0, done.blockRuns+1
		}
	}
	p.log[len(p.log)-1].progress = done
	return sheltered
}
