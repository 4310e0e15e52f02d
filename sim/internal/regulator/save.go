package regulator

import (
	"errors"

	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/section"
	"railsim/track"
)

// Save returns how a regulator means to go on.
func Save(r *Regulator) *savefile.Intent {
	s := &savefile.Intent{}
	for i, flow := range r.router.Flows() {
		span := r.g.Sections[i].Span
		switch last := len(s.Flows) - 1; {
		case flow == 0:
		case last >= 0 && s.Flows[last].Flow == uint8(flow) && s.Flows[last].Track == span.Track && s.Flows[last].To == span.From:
			s.Flows[last].To = span.To
		default:
			s.Flows = append(s.Flows, savefile.Flow{Run: savefile.Run(span), Flow: uint8(flow)})
		}
	}
	for region, waiting := range r.queues.waiting {
		for _, t := range r.planner.Trains(int32(region)) {
			s.Poses = append(s.Poses, savefile.Pose{Train: int32(t), Body: savefile.Runs(r.g, r.planner.Pose(t).Body), Standing: uint8(r.planner.Standing(t))})
		}
		steps, promised := r.planner.Witness(int32(region))
		for i, step := range steps {
			s.Witness = append(s.Witness, savefile.Move{
				Train: int32(step.Train), Leg: step.Leg, Path: savefile.Runs(r.g, step.Ways), Reverse: step.Reverse, Arrives: step.Arrives, Promised: i < promised,
			})
		}
		for _, t := range waiting {
			q := &r.queues.requests[t]
			s.Queue = append(s.Queue, savefile.Request{
				Train: int32(t), Active: q.Active, Since: q.since, Retry: q.retry, Escalate: q.escalate, Cause: uint8(q.Cause), Blocker: int32(q.Blocker),
				Failures: q.failures, Replanned: q.replanned, Deadlocked: q.Deadlocked, Reported: q.reported,
				SkipUntil: q.skipUntil, Behind: [2]int32{int32(q.behind[0]), int32(q.behind[1])}, Due: r.queues.isDue[region],
			})
		}
	}
	return s
}

// Restore is the inverse of Save, and stands in for Open.
func Restore(r *Regulator, s *savefile.Intent) error {
	if !restorePoses(r, s.Poses) || !restoreWitness(r, s) || !restoreQueues(r, s.Queue) {
		return errors.New("its signalling does not fit its map")
	}
	return nil
}

func restorePoses(r *Regulator, poses []savefile.Pose) bool {
	for _, saved := range poses {
		t := Train(saved.Train)
		body, ok := savefile.Path(r.g, saved.Body)
		if !ok || !r.placed(t) || body[len(body)-1] != r.clients[t].End() {
			return false
		}
		c := &r.clients[t]
		pose := r.restingPose(c, c.Progress, c.Path)
		pose.Body = body
		r.planner.Place(t, pose, c.Parked)
		r.planner.SetStanding(t, deadlock.Standing(saved.Standing))
	}
	for t := range Train(len(r.clients)) {
		if r.placed(t) && !r.clients[t].Uncontrolled && r.planner.Pose(t).Body == nil {
			return false
		}
	}
	return true
}

func restoreWitness(r *Regulator, s *savefile.Intent) bool {
	flows := make([]route.Flow, len(r.g.Sections))
	for _, saved := range s.Flows {
		for id, end := r.g.Within(track.Span(saved.Run)); id < end; id++ {
			flows[id] = route.Flow(saved.Flow)
		}
	}
	r.router.SetFlows(flows)
	for region := range int32(len(r.members)) {
		r.router.SetObstacles(region, r.obstacles(region))
	}
	for _, saved := range s.Witness {
		t := Train(saved.Train)
		ways, ok := savefile.Path(r.g, saved.Path)
		if !ok || !r.placed(t) || r.g.Region(ways[0]) != r.clients[t].region {
			return false
		}
		r.planner.Resume(deadlock.Step{Train: t, Leg: saved.Leg, Reverse: saved.Reverse, Arrives: saved.Arrives, Ways: ways}, saved.Promised)
	}
	return true
}

func restoreQueues(r *Regulator, queue []savefile.Request) bool {
	for _, s := range queue {
		t := Train(s.Train)
		if !r.placed(t) || r.queues.requests[t].Active || r.clients[t].Uncontrolled || !s.Active || s.Cause > uint8(NoRoute) ||
			Train(s.Blocker) < Nobody || int(s.Blocker) >= len(r.clients) ||
			min(s.Behind[0], s.Behind[1]) < 0 || int(max(s.Behind[0], s.Behind[1])) >= len(r.g.Sections) {
			return false
		}
		r.queues.add(t, Request{
			Active: true, Cause: Cause(s.Cause), Blocker: Train(s.Blocker), Deadlocked: s.Deadlocked,
			since: s.Since, retry: s.Retry, escalate: s.Escalate, failures: s.Failures, replanned: s.Replanned, reported: s.Reported,
			skipUntil: s.SkipUntil, behind: [2]section.ID{section.ID(s.Behind[0]), section.ID(s.Behind[1])},
		})
		if s.Due {
			r.queues.wake(r.clients[t].region)
		}
	}
	return true
}
