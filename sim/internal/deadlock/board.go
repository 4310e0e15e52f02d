package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// scratch is the working memory of the planner. Moves are tried on the real
// board and then undone, so a search allocates nothing once this has grown.
type scratch struct {
	log     []entry
	changes []change
	bodies  []section.Way // backs the poses in log
	hash    uint64        // of the board, relative to the start
	queue   []Train
	seen    seenSet
	probed  stampSet
	taken   stampSet

	allowed      int   // the Work at which the present answer must be given
	metBreakdown bool  // a search for the present answer has met a train that is parked for now
	lenient      bool  // only a knot that is near counts
	gaveUp       bool  // the last search used up its budget
	Work         int   // counts the moves tried
	firstBlocker Train // the first train that stood in the way
}

// entry is a move that was tried, and what undoes it.
type entry struct {
	step            Step
	was             route.Pose
	changes, bodies int
	hash            uint64
	needed          bool     // a promise depends on it
	progress        progress // of the search that made it
}

type change struct {
	section section.ID
	was     Train
}

// begin starts on one answer.
func (p *Planner) begin(reg *region) {
	p.metBreakdown = false
	p.bodies, p.firstBlocker, p.allowed = p.bodies[:0], Nobody, p.Work+answerBudget+trainBudget*len(reg.trains)
}

// after returns the pose in which a step leaves its train.
func (p *Planner) after(step Step) route.Pose {
	piece, at := &p.pieces[step.Train], len(p.bodies)
	if step.Reverse {
		p.bodies = section.Reversed(p.bodies, piece.pose.Body)
	} else {
		p.bodies = append(p.bodies, piece.pose.Body...)
	}
	p.bodies = append(p.bodies, step.Ways...)
	pose := route.Pose{Body: route.Rest(p.g, p.bodies[at:], piece.length, step.Arrives), Leg: step.Leg}
	if step.Arrives {
		pose.Leg, pose.Turn = piece.itinerary.After(step.Leg), piece.itinerary.Stops[step.Leg].Reverse
	}
	return pose
}

func (p *Planner) apply(step Step) {
	t := step.Train
	piece := &p.pieces[t]
	p.log = append(p.log, entry{step: step, was: piece.pose, changes: len(p.changes), bodies: len(p.bodies), hash: p.hash})
	for _, w := range piece.pose.Body {
		if p.resting[w.Section()] == t {
			p.set(w.Section(), Nobody)
		}
	}
	p.hash ^= poseHash(t, piece.pose)
	piece.pose = p.after(step)
	p.hash ^= poseHash(t, piece.pose)
	if !piece.vanished() {
		for _, w := range piece.pose.Body {
			p.set(w.Section(), t)
		}
	}
}

func (p *Planner) set(s section.ID, t Train) {
	p.changes = append(p.changes, change{s, p.resting[s]})
	p.resting[s] = t
}

// undo takes back all but the first n moves.
func (p *Planner) undo(n int) {
	if n == len(p.log) {
		return
	}
	for _, e := range slices.Backward(p.log[n:]) {
		p.pieces[e.step.Train].pose = e.was
	}
	first := p.log[n]
	for _, c := range slices.Backward(p.changes[first.changes:]) {
		p.resting[c.section] = c.was
	}
	p.log, p.changes, p.bodies, p.hash = p.log[:n], p.changes[:first.changes], p.bodies[:first.bodies], first.hash
}

// blocker returns the first other train that rests on or fouls a path.
func (p *Planner) blocker(t Train, path []section.Way) Train {
	for _, w := range path {
		if other := p.resting[w.Section()]; other != Nobody && other != t {
			return other
		}
		for _, s := range p.g.Fouls(w) {
			if other := p.resting[s]; other != Nobody && other != t {
				return other
			}
		}
	}
	return Nobody
}

// replay makes those of the steps that can still be made.
func (p *Planner) replay(steps []Step) {
	// This is work for the step, but no part of a search.
	p.Work, p.allowed = p.Work+len(steps), p.allowed+len(steps)
	for _, step := range steps {
		piece := &p.pieces[step.Train]
		if !piece.present || piece.fixed() || piece.pose.Leg != step.Leg {
			continue
		}
		from := piece.pose.Head()
		if step.Reverse {
			from = piece.pose.Body[0].Reverse()
		}
		if slices.Contains(p.g.Next(from), step.Ways[0]) && p.blocker(step.Train, step.Ways) == Nobody {
			p.apply(step)
		}
	}
}

func poseHash(t Train, pose route.Pose) uint64 {
	return mix(mix(uint64(t)<<32|uint64(pose.Leg)) ^ uint64(pose.Head())<<32 ^ uint64(pose.Body[0]))
}

// mix scatters the bits of x, by multiplying with the golden ratio.
func mix(x uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	x = (x ^ x>>32 + 1) * golden
	x = (x ^ x>>29) * golden
	return x ^ x>>32
}

// stampSet is a set of small numbers that empties in constant time.
type stampSet struct {
	stamps []uint64
	now    uint64
}

func (s *stampSet) reset(size int) {
	if s.now++; s.stamps == nil {
		s.stamps = make([]uint64, size)
	}
}

func (s *stampSet) add(i int)      { s.stamps[i] = s.now }
func (s *stampSet) has(i int) bool { return s.stamps[i] == s.now }

// seenSet holds the hashes of the boards that one search has reached.
type seenSet struct {
	used   stampSet
	hashes []uint64
}

// seenSlots is well over twice the largest budget, as each move adds two at most.
const seenSlots = 1 << 14

func (s *seenSet) reset() {
	if s.used.reset(seenSlots); s.hashes == nil {
		s.hashes = make([]uint64, seenSlots)
	}
}

// add reports whether hash is new.
func (s *seenSet) add(hash uint64) bool {
	i := int(hash % seenSlots)
	for ; s.used.has(i); i = (i + 1) % seenSlots {
		if s.hashes[i] == hash {
			return false
		}
	}
	s.used.add(i)
	s.hashes[i] = hash
	return true
}
