package regulator

import (
	"errors"
	"fmt"
	"slices"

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
	s.Poses, s.Proof = deadlock.Save(r.proof)
	s.Search = deadlock.SavePaused(r.proof)
	for t := range r.clients {
		if r.proof.Outdated(Train(t)) {
			s.Outdated = append(s.Outdated, int32(t))
		}
		if at := r.clients[t].replanAt; at > r.fleet.Now() {
			s.Replans = append(s.Replans, savefile.Replan{Train: int32(t), At: at})
		}
	}
	for region, waiting := range r.queues.waiting {
		for _, t := range waiting {
			q := &r.queues.requests[t]
			s.Queue = append(s.Queue, savefile.Request{
				Train: int32(t), Since: q.since, Retry: q.retry, Attempts: q.attempts, Stage: uint8(q.stage), Work: q.work, Cause: uint8(q.Cause), Blocker: int32(q.Blocker),
				Deadlocked: q.Deadlocked, Reported: q.reported,
				SkipUntil: q.skipUntil, Behind: [2]int32{int32(q.behind[0]), int32(q.behind[1])}, Due: r.queues.isDue[region],
			})
		}
	}
	return s
}

// Restore is the inverse of Save, and stands in for Open.
func Restore(r *Regulator, s *savefile.Intent) error {
	if err := deadlock.Restore(r.proof, s.Poses, s.Proof); err != nil {
		return fmt.Errorf("its signalling is not safe: %w", err)
	}
	flows := make([]route.Flow, len(r.g.Sections))
	for _, saved := range s.Flows {
		for id, end := r.g.Within(track.Span(saved.Run)); id < end; id++ {
			flows[id] = route.Flow(saved.Flow)
		}
	}
	r.router.SetFlows(flows)
	for region := range int32(len(r.members)) {
		r.findObstacles(region)
	}
	fits := restoreQueues(r, s.Queue)
	for t := range Train(len(r.clients)) {
		c, pose := &r.clients[t], r.proof.Pose(t)
		if slices.Contains(s.Outdated, int32(t)) {
			r.proof.Outdate(t)
		}
		if pose.OffMap {
			fits = fits && !r.placed(t)
		} else if pose.Body == nil {
			fits = fits && (!r.placed(t) || c.Uncontrolled)
		} else {
			fits = fits && r.placed(t) && pose.Head() == c.End()
		}
	}
	for _, replan := range s.Replans {
		fits = fits && 0 <= replan.Train && int(replan.Train) < len(r.clients)
		if fits {
			r.clients[replan.Train].replanAt = replan.At
		}
	}
	if !fits || s.Search != nil && deadlock.RestorePaused(r.proof, s.Search) != nil {
		return errors.New("its signalling does not fit its map")
	}
	return nil
}

func restoreQueues(r *Regulator, queue []savefile.Request) bool {
	for _, s := range queue {
		t := Train(s.Train)
		if !r.placed(t) || r.queues.requests[t].Active || r.clients[t].Uncontrolled || s.Attempts < 0 || s.Cause > uint8(NoRoute) ||
			Train(s.Blocker) < Nobody || int(s.Blocker) >= len(r.clients) ||
			min(s.Behind[0], s.Behind[1]) < 0 || int(max(s.Behind[0], s.Behind[1])) >= len(r.g.Sections) {
			return false
		}
		r.queues.add(t, Request{
			Active: true, Cause: Cause(s.Cause), Blocker: Train(s.Blocker), Deadlocked: s.Deadlocked,
			since: s.Since, unserved: r.clients[t].unservedSince(s.Since), retry: s.Retry, attempts: s.Attempts, stage: stage(s.Stage), work: s.Work, reported: s.Reported,
			skipUntil: s.SkipUntil, behind: [2]section.ID{section.ID(s.Behind[0]), section.ID(s.Behind[1])},
		})
		if s.Due {
			r.queues.wake(r.clients[t].region)
		}
	}
	return true
}
