package interlock

import (
	"errors"
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/witness"
	"railsim/track"
)

// State is what a save holds of the interlocking, beside the trains' paths,
// the routes and the panel: how it means to go on. It can always be worked out
// afresh, but not always the same.
type State struct {
	Flows   []savedFlow    `json:"flows,omitempty"`
	Poses   []savedPose    `json:"poses,omitempty"`
	Witness []savedStep    `json:"witness,omitempty"`
	Queue   []savedRequest `json:"queue,omitempty"`
}

type savedFlow struct {
	section.Run
	Flow route.Flow `json:"flow"`
}

type savedPose struct {
	Train    Train            `json:"train"`
	Body     []section.Run    `json:"body"`
	Standing witness.Standing `json:"standing,omitempty"`
}

type savedStep struct {
	Train    Train         `json:"train"`
	Leg      int32         `json:"leg"`
	Path     []section.Run `json:"path"`
	Reverse  bool          `json:"reverse,omitempty"`
	Arrives  bool          `json:"arrives,omitempty"`
	Promised bool          `json:"promised,omitempty"`
}

type savedRequest struct {
	Train Train `json:"train"`
	Request
	Due bool `json:"due,omitempty"`
}

// State returns the interlocking's intentions.
func (x *Interlock) State() *State {
	s := &State{}
	for i, flow := range x.router.Flows() {
		span := x.g.Sections[i].Span
		switch last := len(s.Flows) - 1; {
		case flow == 0:
		case last >= 0 && s.Flows[last].Flow == flow && s.Flows[last].Track == span.Track && s.Flows[last].To == span.From:
			s.Flows[last].To = span.To
		default:
			s.Flows = append(s.Flows, savedFlow{section.Run(span), flow})
		}
	}
	for r, reg := range x.regions {
		for _, t := range x.planner.Trains(int32(r)) {
			s.Poses = append(s.Poses, savedPose{t, x.g.Runs(x.planner.Pose(t).Body), x.planner.Standing(t)})
		}
		steps, promised := x.planner.Witness(int32(r))
		for i, step := range steps {
			s.Witness = append(s.Witness, savedStep{step.Train, step.Leg, x.g.Runs(step.Ways), step.Reverse, step.Arrives, i < promised})
		}
		for _, t := range reg.queue {
			s.Queue = append(s.Queue, savedRequest{t, x.clients[t].request, reg.due})
		}
	}
	return s
}

var errState = errors.New("its signalling does not fit its map")

// Resume stands in for Open when a save is restored.
func (x *Interlock) Resume(s *State) error {
	placed := func(t Train) bool { return 0 <= t && int(t) < len(x.clients) && len(x.clients[t].Path) > 0 }
	for _, saved := range s.Poses {
		body, ok := x.g.Path(saved.Body)
		if !ok || !placed(saved.Train) || len(body) == 0 || body[len(body)-1] != x.clients[saved.Train].End() {
			return errState
		}
		c := &x.clients[saved.Train]
		pose := x.pose(c, c.Path)
		pose.Body = body
		x.planner.Place(saved.Train, pose, c.Parked)
		x.planner.SetStanding(saved.Train, saved.Standing)
	}
	for t := range Train(len(x.clients)) {
		if placed(t) && !x.clients[t].Rogue && x.planner.Pose(t).Body == nil {
			return errState
		}
	}
	flows := make([]route.Flow, len(x.g.Sections))
	for _, saved := range s.Flows {
		for id, end := x.g.Within(track.Span(saved.Run)); id < end; id++ {
			flows[id] = saved.Flow
		}
	}
	x.router.SetFlows(flows)
	for r := range x.regions {
		x.router.SetObstacles(int32(r), x.obstacles(int32(r)))
		x.regions[r].due = false
	}
	for _, saved := range s.Witness {
		ways, ok := x.g.Path(saved.Path)
		if !ok || len(ways) == 0 || !placed(saved.Train) || x.g.Region(ways[0]) != x.clients[saved.Train].region {
			return errState
		}
		x.planner.Resume(witness.Step{Train: saved.Train, Leg: saved.Leg, Reverse: saved.Reverse, Arrives: saved.Arrives, Ways: ways}, saved.Promised)
	}
	for _, saved := range s.Queue {
		if !placed(saved.Train) || !saved.Active || saved.Blocker < Nobody || int(saved.Blocker) >= len(x.clients) ||
			min(saved.Behind[0], saved.Behind[1]) < 0 || int(max(saved.Behind[0], saved.Behind[1])) >= len(x.g.Sections) {
			return errState
		}
		c := &x.clients[saved.Train]
		reg := &x.regions[c.region]
		if slices.Contains(reg.queue, saved.Train) || c.Rogue {
			return errState
		}
		if c.request, reg.queue = saved.Request, append(reg.queue, saved.Train); saved.Due {
			x.wake(c.region)
		}
	}
	return nil
}
