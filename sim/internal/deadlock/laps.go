package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
)

// stopsPerLap is for a train that repeats.
func (t *train) stopsPerLap() int { return len(t.itinerary.Stops) - int(t.itinerary.Again) }

// stopsLeft returns how many stops the train has yet to make, or to make once.
func (t *train) stopsLeft() int {
	return len(t.itinerary.Stops) - int(min(t.pose.Leg, t.itinerary.Again))
}

// laps returns how many whole laps a repeating train's plan has.
func (t *train) laps() int {
	stops := 0
	for _, m := range t.plan {
		if m.Arrives {
			stops++
		}
	}
	return stops / t.stopsPerLap()
}

// inCycle reports whether a train's next move is part of the cycle.
func (s *search) inCycle(t Train) bool {
	tr, x := &s.trains[t], &s.trials[t]
	if _, next := s.at(t); !x.offPlan && next < len(tr.plan) {
		return tr.plan[next].cyclic
	}
	return x.cyclic
}

// startAfresh makes void what is left of a train's plan.
func (s *search) startAfresh(t Train) {
	tr := &s.trains[t]
	if pose, _ := s.at(t); tr.ended(pose) || s.trials[t].afresh {
		return
	}
	x, _ := s.change(t)
	x.afresh, x.offPlan, x.next, x.home = true, true, len(tr.plan), route.Pose{}
	if s.anew {
		return
	}
	if tr.repeats() {
		x.homeless, x.stops = true, len(tr.itinerary.Stops)+tr.stopsPerLap()
		if !s.couldComeBack(t) {
			x.leadIn = 1
		}
		if s.shuffle && s.random.IntN(2) == 0 {
			x.leadIn = 1 + s.random.IntN(1<<s.random.IntN(4))
		}
		s.takeHome(t)
	}
}

// couldComeBack reports whether some move could leave a train as it stands.
func (s *search) couldComeBack(t Train) bool {
	tr, pose := &s.trains[t], &s.trials[t].pose
	last := pose.Leg - 1
	if pose.Leg == tr.itinerary.Again {
		last = int32(len(tr.itinerary.Stops)) - 1
	}
	if !s.g.Waits(pose.Head()) && !tr.itinerary.Calls(last, pose.Head()) {
		return false
	}
	// Nothing comes out of a dead end that did not go in.
	back := pose.Body[0].Reverse()
	for range 16 {
		if len(s.g.Next(back)) != 1 {
			break
		}
		back = s.g.Next(back)[0]
	}
	return len(s.g.Next(back)) > 0
}

// takeHome makes where a train stands its home, if it has none and that will do.
// It holds out for a haven for one lap.
func (s *search) takeHome(t Train) {
	tr, x := &s.trains[t], &s.trials[t]
	if !x.homeless || x.leadIn > 0 || x.pose.OffMap || x.pose.Leg < tr.itinerary.Again {
		return
	}
	if (x.stops <= tr.stopsPerLap() || s.wide && s.random.IntN(2) == 0 || s.router.Haven(tr.itinerary, x.pose)) && s.cycleTouches(t, x.pose.Body) == Nobody {
		x.home, x.homeless, x.cyclic, x.moved, x.stops = x.pose, false, true, false, s.lapAllowance(tr)
		x.due = nil
	}
}

func (s *search) lapAllowance(tr *train) int {
	if s.shuffle && s.random.IntN(8) == 0 {
		return 2 * tr.stopsPerLap()
	}
	return tr.stopsPerLap()
}

// prepare makes a train ready to move, and reports whether it may.
func (s *search) prepare(t Train) bool {
	tr, x := &s.trains[t], &s.trials[t]
	pose, next := s.at(t)
	switch {
	case x.stands || tr.ended(pose):
		return false
	case x.afresh && x.cyclic && !x.moved && slices.ContainsFunc(s.disturbed, func(u Train) bool { return s.trials[u].homeless }):
		// Its home could be just what another train needs on the way to its own.
		x, _ = s.change(t)
		x.homeless, x.cyclic, x.home, x.stops = true, false, route.Pose{}, tr.stopsPerLap()+1
		x.due = nil
	case x.offPlan || next < len(tr.plan):
	case len(tr.plan) == 0 && !x.afresh:
		s.startAfresh(t)
	default: // It is home, and must go round again.
		laps := x.laps + 1
		if !x.afresh && !(s.goal.shorten && t == s.goal.train) {
			laps = x.laps + tr.laps()
		}
		if laps >= mostLaps {
			return false
		}
		x, _ = s.change(t)
		x.offPlan, x.cyclic, x.moved, x.laps, x.stops = true, true, true, x.laps+1, s.lapAllowance(tr)
		x.due = nil
	}
	return true
}

// move makes a step whose track is free. If that is a dead end, it returns the
// train that makes it one, which may be the step's own.
func (s *search) move(step Step) Train {
	t := step.Train
	tr, cyclic := &s.trains[t], s.inCycle(t)
	x, e := s.change(t)
	e.step, e.from, e.cyclic = step, x.pose, cyclic
	x.pose, s.bodies = tr.after(s.g, &x.pose, step, s.bodies)
	e.to, x.cyclic, x.moved = x.pose, cyclic, cyclic
	if !e.from.OffMap {
		x.leadIn = max(x.leadIn-1, 0)
	}
	if !x.offPlan {
		x.stops = stopsToRejoin
	}
	x.lastMove = len(s.log)
	if step.Arrives {
		x.stops, x.made = x.stops-1, x.made+1
	}
	if s.anew {
		return Nobody
	}
	x.offPlan = !s.rejoin(t, step)
	switch {
	case tr.ended(&x.pose):
		x.offPlan, x.next = false, len(tr.plan)
		return s.cycleTouches(t, tr.body(&x.pose))
	case !x.offPlan:
	case tr.repeats() && x.stops < 0:
		return t
	case x.next == len(tr.plan):
		s.takeHome(t)
	}
	return Nobody
}

// rejoin reports whether a step has brought a train on to its plan, or home.
func (s *search) rejoin(t Train, step Step) bool {
	const reach = 32 // moves
	tr, x := &s.trains[t], &s.trials[t]
	if s.goal.shorten && t == s.goal.train && len(s.log) == 1 {
		for i := len(tr.plan) - 1; i > 0; i-- {
			if samePose(&tr.plan[i].to, &x.pose) {
				x.next = i + 1
				return true
			}
		}
	}
	for i := x.next; i < min(len(tr.plan), x.next+reach) && tr.plan[i].cyclic == x.cyclic; i++ {
		if samePose(&tr.plan[i].to, &x.pose) {
			x.next = i + 1
			return true
		}
	}
	if x.cyclic && x.next == len(tr.plan) {
		return samePose(&x.home, &x.pose)
	}
	// A step by another way takes the place of the one that was planned.
	if rest := tr.plan[x.next:]; step.Ways != nil && len(rest) > 1 && rest[0].Arrives == step.Arrives && rest[0].to.Leg == x.pose.Leg && rest[1].cyclic == x.cyclic {
		x.next++
	}
	return false
}
