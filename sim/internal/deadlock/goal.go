package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
)

// A goal is the change for which the proof is to be mended. With none of the
// fields set but train, that train is to get a plan.
type goal struct {
	train   Train
	step    Step    // it makes this step now
	shorten bool    // and drops a lap, if it can
	first   bool    // its next move is to come first,
	within  int     // or after fewer moves than this,
	terms   Terms   // and is then to be promised
	stands  bool    // it is to stand where it is for ever
	strayed bool    // it has been put off its plan, and is to find that again
	afresh  bool    // it is to get a new plan
	rivals  []Train // these give up their plans, and stand where they are
	atOnce  bool    // the search may not be paused
}

// plansWhole reports whether the goal is to give its train a whole plan.
func (s *search) plansWhole() bool {
	return s.goal.afresh || len(s.trains[s.goal.train].plan) == 0
}

// awaitsFirst reports whether the move that is to come first has yet to be made.
func (s *search) awaitsFirst() bool { return s.goal.first && s.trials[s.goal.train].lastMove == 0 }

// begin makes the change that is the goal. It returns a train that rules it out, if any.
func (s *search) begin() Train {
	g := &s.goal
	for _, t := range g.rivals {
		if u := s.stand(t); u != Nobody {
			return u
		}
	}
	switch {
	case g.stands:
		return s.stand(g.train)
	case g.strayed:
		x, _ := s.change(g.train)
		x.stops = stopsToRejoin
		x.offPlan = !s.rejoin(g.train, Step{})
	case s.plansWhole():
		s.startAfresh(g.train)
	}
	if g.step.Ways == nil {
		return Nobody
	}
	return s.try(g.step)
}

// stand leaves a train where it is for ever. It returns a train whose part of the
// cycle rules that out, if any.
func (s *search) stand(t Train) Train {
	tr := &s.trains[t]
	x, _ := s.change(t)
	*x = trial{disturbed: true, stands: true, afresh: true, pose: x.pose, next: len(tr.plan)}
	return s.cycleTouches(t, tr.body(&x.pose))
}

// appearing returns the step by which a train that is off the map appears.
func appearing(t Train, pose *route.Pose) Step { return Step{Train: t, Ways: slices.Clone(pose.Body)} }
