package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// The waits after which more is done for a train.
const (
	detourAfter = 20 * clock.Second // it takes the proof's way, however slow
	lockedAfter = 10 * clock.Second // if it is unproven, a deadlock is looked for
	skipFor     = 5 * clock.Second  // it is looked at again, though the same track is held
	weighEvery  = clock.Second      // or though nothing but other trains' needs holds it
)

// An attempt is one look at the moves of a train that waits.
type attempt struct {
	Decision
	*Request
	r *Regulator
	c *client

	now     clock.Tick
	from    section.Way
	reverse bool
	options []route.Move

	maySearch, searched bool
	unfinished          bool // a later step is to go on with it
	counted             int  // how much of the step's work is in that of the request
	refusal
}

// serve grants the train's next move if it can, and otherwise notes why not.
func (a *attempt) serve() (granted bool) {
	r, t := a.r, a.Train
	a.now, a.skipUntil = r.fleet.Now(), 0
	a.maySearch, a.searched, a.counted = a.now >= a.retry, a.stage != unsearched, r.proof.Work
	moves, ok := a.findMoves()
	if !ok {
		return false
	}
	if _, set := r.signals.RouteFrom(a.from); set {
		a.accept()
		r.takeRoute(t)
		r.replan(t)
		return true
	}
	if a.maySearch && a.stage < planSought {
		a.seekPlan()
		if a.breaksOff(planSought) {
			return false
		}
	}
	switch signal, atSignal := r.g.Signal(a.from); {
	case atSignal && r.manual[signal]:
		a.refuse(ManualSignal, Nobody)
		r.dropPromises(t)
	case len(moves) == 0:
		a.refuse(NoRoute, Nobody)
	default:
		if move, ok := a.choose(moves); ok {
			a.accept()
			r.extend(t, move.Ways, move.Arrives)
			r.followGrant(t)
			return true
		}
	}
	if a.maySearch && a.stage < promiseSought {
		if a.stage < moveSought && a.breaksOff(moveSought) {
			return false
		}
		if a.escalate() {
			return true
		}
		if a.breaksOff(promiseSought) {
			return false
		}
	}
	if a.searched {
		a.attempts++
		a.retry = a.now + a.retryAfter(a.work+r.proof.Work-a.counted)
		a.stage, a.work = unsearched, 0
	}
	return false
}

func (a *attempt) waited() clock.Tick { return a.now - a.since }

// findMoves returns the train's moves, or false if it must first come to a stand to reverse.
func (a *attempt) findMoves() ([]route.Move, bool) {
	r, c, pose := a.r, a.c, a.r.proof.Pose(a.Train)
	moves, reverse := r.router.Moves(c.itinerary, pose)
	a.from, a.reverse = pose.Head(), reverse
	switch {
	case !reverse:
	case c.body.Speed() > 0:
		return nil, false
	case !slices.Equal(c.Path, pose.Body): // it stands short of where it was sent
		a.Shortened = r.Shorten(a.Train)
		r.place(a.Train, route.Pose{Body: c.Path, Leg: c.Leg, Turn: c.Turn}, false)
		return a.findMoves()
	default:
		a.from = pose.Body[0].Reverse()
	}
	return moves, true
}

// accept ends a request that is about to be met.
func (a *attempt) accept() {
	a.r.queues.withdraw(a.Train)
	if a.reverse {
		a.r.reverse(a.Train)
	}
}

// choose returns the first move that is worth taking, free and safe. The proof
// then starts after it.
func (a *attempt) choose(moves []route.Move) (route.Move, bool) {
	r, t := a.r, a.Train
	planned, promised, proven := r.proof.Next(t)
	isPlanned := func(m route.Move) bool { return proven && planned.Same(a.step(m)) }
	insists := promised || a.waited() >= detourAfter
	a.options = append(a.options, moves...)
	if proven && insists && planned.Reverse == a.reverse && !slices.ContainsFunc(moves, isPlanned) {
		a.options = append(a.options, route.Move{Ways: planned.Ways, Arrives: planned.Arrives, Fit: route.Detour})
	}
	r.estimates.bodies = r.estimates.bodies[:0]
	policy := policy{r, t, a.waited()}
	if !promised {
		policy.reorder(a.options)
	}
	for _, move := range a.options {
		if wanted := insists && (isPlanned(move) || !proven); !wanted && (promised || !a.worth(move)) || !a.checkFree(move) {
			continue
		}
		if !promised {
			if other := policy.givesWayTo(move); other != Nobody {
				a.explain(Precedence, other)
				a.yields = true
				break
			}
			if other := policy.stranding(r.proof.Pose(t), move, 0); other != Nobody {
				a.explain(Unsafe, other)
				continue
			}
		}
		if a.propose(move, proven) {
			return move, true
		}
		if r.Searching() {
			return route.Move{}, false
		}
	}
	if a.Cause == Closed {
		r.dropPromises(t)
	}
	switch {
	case a.trackIsFree():
		a.skipUntil = a.now + weighEvery
	case !a.free && 0 < a.blocked && a.blocked <= len(a.behind):
		a.skipUntil = a.now + skipFor
	}
	return route.Move{}, false
}

func (a *attempt) step(m route.Move) deadlock.Step {
	return deadlock.Step{Train: a.Train, Reverse: a.reverse, Arrives: m.Arrives, Ways: m.Ways}
}

// worth reports whether a move is worth taking, given the better ones before it.
// A slower way is, to a platform or round a standing train.
func (a *attempt) worth(move route.Move) bool {
	return move.Fit == route.Best || move.Fit == route.Fair && (move.Arrives || a.stands || a.free || !a.explained)
}

// propose asks for the proof to start with a move, and reports whether it does.
func (a *attempt) propose(move route.Move, proven bool) bool {
	var answer deadlock.Answer
	search := a.maySearch && a.stage < moveSought && (!proven || !a.searched || !a.r.Spent())
	switch proof := a.r.proof; {
	case search && proven:
		answer = proof.Try(a.step(move), a.effort())
	case search:
		answer = proof.TryUnproven(a.step(move))
		if !answer.OK {
			rivals := a.r.rivals(a.Train)
			answer.OK = rivals != nil && proof.TryInstead(a.step(move), rivals)
		}
	case proven:
		answer = proof.Try(a.step(move), -1)
	}
	switch {
	case answer.OK:
	case answer.Promised:
		a.explain(Precedence, answer.Blocker)
	case !search:
		a.explained = true // the last search's answer stands
	default:
		a.searched = true
		if a.opposes(answer.Blocker, move) {
			a.explain(SingleLine, answer.Blocker)
		}
		a.explain(Unsafe, answer.Blocker)
	}
	return answer.OK
}

// escalate does what can be done for a train that has waited long. It reports
// whether it has sent a train back to a refuge, which is then the decision.
func (a *attempt) escalate() (granted bool) {
	r, t := a.r, a.Train
	_, promised, proven := r.proof.Next(t)
	a.Request.Deadlocked = false
	switch {
	case !proven && a.waited() >= lockedAfter:
		waits := deadlock.Locked(r.proof, t, r.paths)
		if slices.ContainsFunc(waits, func(w deadlock.Wait) bool { return r.clients[w.Train].body.Speed() > 0 }) {
			break
		}
		if f, ok := findRefuge(r, waits); ok {
			a.Train, a.reverse = f.train, true
			a.accept()
			r.extend(f.train, f.path, false)
			return true
		}
		a.declare(waits)
	case proven && a.Blocker != Nobody && !a.yields:
		a.seekPromise(promised)
	}
	return false
}

// declare records a deadlock.
func (a *attempt) declare(waits []deadlock.Wait) {
	for _, w := range waits {
		req := &a.r.queues.requests[w.Train]
		if !req.Active {
			continue
		}
		if !req.reported {
			a.Decision.Deadlocked = append(a.Decision.Deadlocked, w.Train)
		}
		req.Deadlocked, req.reported, req.Blocker, req.Cause = true, true, w.For, max(req.Cause, LineAhead)
	}
}
