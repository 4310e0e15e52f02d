package deadlock

import (
	"errors"
	"fmt"
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/section"
)

// Save returns the position and the proof.
func Save(p *Proof) (poses []savefile.Pose, moves []savefile.Move) {
	planned := 0
	for t := range p.trains {
		if tr := &p.trains[t]; tr.order != nil {
			planned += len(tr.plan)
			poses = append(poses, savefile.Pose{Train: int32(t), Body: savefile.Runs(p.g, tr.pose.Body), Leg: tr.pose.Leg, Turn: tr.pose.Turn, Fixed: tr.fixed, OffMap: tr.pose.OffMap})
		}
	}
	moves = slices.Grow(moves, planned)
	for _, o := range p.orders {
		for m := range o.all {
			moves = append(moves, savefile.Move{
				Train: int32(m.Train), Path: savefile.Runs(p.g, m.Ways), Reverse: m.Reverse, Arrives: m.Arrives, Cyclic: m.cyclic, Promised: o.promised(m),
			})
		}
	}
	return poses, moves
}

// all yields the moves in order. A nil order has none.
func (o *order) all(yield func(*move) bool) {
	if o == nil {
		return
	}
	for m := o.start.next; m != &o.end && (m == &o.unpromised || yield(m)); m = m.next {
	}
}

// SavePaused returns what a paused search was asked, and how many turns it has
// had, or nil.
func SavePaused(p *Proof) *savefile.Search {
	if !p.Paused() {
		return nil
	}
	s, g := &p.search, &p.search.goal
	return &savefile.Search{
		Train: int32(g.train), Attempt: s.number, Turns: s.turns, Path: savefile.Runs(p.g, g.step.Ways), Reverse: g.step.Reverse, Arrives: g.step.Arrives,
		First: g.first, Within: g.within, Most: g.terms.Most, Senior: g.terms.First, Afresh: g.afresh,
	}
}

// RestorePaused is the inverse of SavePaused. It makes the search's turns again,
// so the router must have its flows and obstacles.
func RestorePaused(p *Proof, saved *savefile.Search) error {
	g := goal{train: Train(saved.Train), first: saved.First, within: saved.Within, terms: Terms{Most: saved.Most, First: saved.Senior}, afresh: saved.Afresh}
	if g.train < 0 || int(g.train) >= len(p.trains) || p.trains[g.train].order == nil || saved.Attempt < 0 {
		return errMisfit
	}
	tr := &p.trains[g.train]
	if tr.ended(&tr.pose) {
		return errMisfit
	}
	if len(saved.Path) > 0 {
		ways, ok := savefile.Path(p.g, saved.Path)
		g.step = Step{g.train, saved.Reverse, saved.Arrives, ways}
		if !ok || !joins(p.g, &tr.pose, g.step) {
			return errMisfit
		}
	}
	// Under the same rules it pauses as it did. If it ends sooner, the proof still holds.
	g.terms.Busy = func(Train) bool { return true }
	for p.mend(g, saved.Attempt); p.Paused() && p.search.turns < saved.Turns; {
		p.search.takeTurn()
	}
	return nil
}

// joins reports whether a step starts from a pose.
func joins(g *section.Graph, pose *route.Pose, step Step) bool {
	switch {
	case pose.OffMap:
		return slices.Equal(step.Ways, pose.Body)
	case step.Reverse:
		return slices.Contains(g.Next(pose.Body[0].Reverse()), step.Ways[0])
	}
	return slices.Contains(g.Next(pose.Head()), step.Ways[0])
}

var errMisfit = errors.New("it names a train or track that is not there")

// Restore is the inverse of Save, for trains that have been described. It refuses
// a proof that does not hold.
func Restore(p *Proof, poses []savefile.Pose, moves []savefile.Move) error {
	known := func(t int32) bool { return 0 <= t && int(t) < len(p.trains) && p.trains[t].itinerary != nil }
	for _, s := range poses {
		body, ok := savefile.Path(p.g, s.Body)
		if !ok || !known(s.Train) || s.Leg < 0 {
			return errMisfit
		}
		p.put(Train(s.Train), route.Pose{Body: body, Leg: s.Leg, Turn: s.Turn, OffMap: s.OffMap}, s.Fixed)
	}
	for _, s := range moves {
		ways, ok := savefile.Path(p.g, s.Path)
		if !ok || !known(s.Train) || p.trains[s.Train].order == nil || p.trains[s.Train].ended(p.trains[s.Train].end()) {
			return errMisfit
		}
		tr := &p.trains[s.Train]
		step := Step{Train(s.Train), s.Reverse, s.Arrives, ways}
		to, _ := tr.after(p.g, tr.end(), step, nil)
		tr.plan = append(tr.plan, p.add(p.newMove(step, *tr.end(), to, s.Cyclic), &tr.order.end))
		if s.Promised {
			tr.order.put(&tr.order.unpromised, &tr.order.end)
		}
	}
	for t := range p.trains {
		p.setPlan(Train(t), p.trains[t].plan)
	}
	return Check(p)
}

// Check makes the whole proof, and then the cycle again, move by move. It
// returns the first thing that is wrong. It shares no code with the search, so
// the guarantee rests on this alone.
func Check(p *Proof) error {
	poses := make([]route.Pose, len(p.trains))
	resting := make([][]Train, len(p.g.Sections))
	drop := func(t Train, pose route.Pose) {
		for _, w := range poses[t].Body {
			resting[w.Section()] = slices.DeleteFunc(resting[w.Section()], func(u Train) bool { return u == t })
		}
		poses[t] = pose
		for _, w := range p.trains[t].body(&pose) {
			resting[w.Section()] = append(resting[w.Section()], t)
		}
	}
	run := func(m *move) error {
		if !joins(p.g, &poses[m.Train], m.Step) || !samePose(&poses[m.Train], &m.from) {
			return fmt.Errorf("a move of train %d does not start where it stands", m.Train)
		}
		for _, w := range m.Ways {
			for _, s := range append([]section.ID{w.Section()}, p.g.Fouls(w)...) {
				if i := slices.IndexFunc(resting[s], func(u Train) bool { return u != m.Train }); i >= 0 {
					return fmt.Errorf("train %d runs into train %d", m.Train, resting[s][i])
				}
			}
		}
		drop(m.Train, m.to)
		return nil
	}
	for t := range p.trains {
		if tr := &p.trains[t]; tr.order != nil {
			drop(Train(t), tr.pose)
		}
	}
	for _, onlyCycle := range []bool{false, true} {
		for _, o := range p.orders {
			for m := range o.all {
				if onlyCycle && !m.cyclic {
					continue
				}
				if err := run(m); err != nil {
					return fmt.Errorf("%w (in the cycle: %t)", err, onlyCycle)
				}
			}
		}
	}
	for t := range p.trains {
		tr := &p.trains[t]
		laps := slices.ContainsFunc(tr.plan, func(m *move) bool { return m.cyclic && m.Arrives })
		if len(tr.plan) > 0 && (!samePose(&poses[t], tr.end()) || !laps && !tr.ended(tr.end())) {
			return fmt.Errorf("train %d neither ends nor comes round", t)
		}
	}
	return nil
}
