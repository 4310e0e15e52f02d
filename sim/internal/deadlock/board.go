package deadlock

import (
	"slices"
	"sort"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A board is the proof as a search has changed it so far.
//
// The search works through the order. The moves before now have been made. A
// train that it has not disturbed is wherever those leave it. One that it has
// moved is ahead of its plan, or off it.
type board struct {
	*Proof
	order     *order
	now       *move
	work      int     // moves tried since the attempt began
	trials    []trial // by train
	disturbed []Train
	log       []*entry      // each made once, since a whole day's would be slow to copy as the log grew
	bodies    []section.Way // backs the poses in trials and log
	rewrite   rewrite
}

// A trial is one train on the board. Its zero value is undisturbed.
type trial struct {
	disturbed bool
	stands    bool       // it may not move
	afresh    bool       // its old plan and home are void
	pose      route.Pose // after its last move in the search
	next      int        // the moves of its plan before this are made or replaced
	offPlan   bool

	home     route.Pose // where it must end, if it repeats
	homeless bool
	cyclic   bool // it has been home, so its moves are in the cycle
	moved    bool // since then
	leadIn   int  // how many moves it must make before it may take a home
	stops    int  // how many more it may make off its plan
	laps     int  // how many it has been given in this search

	carried  int // how much of its old plan a commit has dealt with
	made     int // how many stops it has made in this search
	lastMove int // the length of the log after its last move

	due      *move // while it is off its plan, it moves on before this; nil until it is needed
	foreseen int   // for how many more moves that holds
	passing  bool  // it has yet to pass the home of another train that is off its plan
}

// An entry is a change to one trial, and what undoes it.
type entry struct {
	train  Train
	was    trial
	bodies int
	before *move

	step     Step // if it moved
	from, to route.Pose
	cyclic   bool
	kept     [2]int // the range of its plan that it had made since it last moved
}

// at returns where a train is now, and which move of its plan is next.
func (b *board) at(t Train) (pose *route.Pose, next int) {
	tr, x := &b.trains[t], &b.trials[t]
	next = x.next
	if rest := tr.plan[next:]; !x.offPlan && len(rest) > 0 && rest[0].label < b.now.label {
		next += sort.Search(len(rest), func(i int) bool { return rest[i].label >= b.now.label })
		return &tr.plan[next-1].to, next
	}
	if x.disturbed {
		return &x.pose, next
	}
	return &tr.pose, next
}

// live reports whether a move of the old proof, from now on, is to be made as it stands.
func (b *board) live(m *move) bool {
	x := &b.trials[m.Train]
	return !x.offPlan && m.index-b.trains[m.Train].plan[0].index >= x.next
}

// awaitedHome returns the track to which a train has yet to come before its part
// of the cycle starts, or on which it will stay. The cycle must keep off it.
func (b *board) awaitedHome(t Train, next int) []section.Way {
	tr, x := &b.trains[t], &b.trials[t]
	if x.afresh || next == len(tr.plan) || tr.plan[next].cyclic {
		return nil
	}
	return tr.body(tr.end())
}

// each calls visit once for each train but t that could now be resting on an
// area, or with homes, that could end there.
//
// The proof holds for the trains that are undisturbed. So one that rests on a
// section was there from the start, or is the last to have used it.
func (b *board) each(t Train, a *area, homes bool, visit func(Train)) {
	b.question++
	b.asked[t] = b.question
	ask := func(u Train) {
		if b.asked[u] != b.question {
			b.asked[u] = b.question
			visit(u)
		}
	}
	for _, s := range a.sections {
		list := b.uses[s]
		for _, u := range b.resting[s] {
			ask(u)
		}
		if i := list.index(b.now.label); i > 0 {
			ask(list[i-1].Train)
		}
		if homes && len(list) > 0 {
			ask(list[len(list)-1].Train)
		}
	}
	for _, u := range b.disturbed {
		ask(u)
	}
}

// inTheWay returns the first train that keeps t off a path.
func (b *board) inTheWay(t Train, path []section.Way, cyclic bool) Train {
	a := b.area.set(b.g, path)
	found, nearest := Nobody, 0
	b.each(t, a, cyclic, func(u Train) {
		pose, next := b.at(u)
		i, touches := a.first(b.trains[u].body(pose))
		if !touches && cyclic {
			i, touches = a.first(b.awaitedHome(u, next))
		}
		if touches && (found == Nobody || i < nearest || i == nearest && u < found) {
			found, nearest = u, i
		}
	})
	return found
}

// threat returns the first live move that would run into a disturbed train
// before a label, or nil.
func (b *board) threat(t Train, before uint64) (first *move) {
	look := func(s section.ID) {
		for _, m := range b.uses[s][b.uses[s].index(b.now.label):] {
			if m.label >= before {
				break
			}
			if m.Train != t && b.live(m.move) {
				first, before = m.move, m.label
			}
		}
	}
	for _, w := range b.trains[t].body(&b.trials[t].pose) {
		look(w.Section())
		for _, s := range b.g.Fouls(w) {
			look(s)
		}
	}
	return first
}

// leaves returns the move before which a disturbed train leaves where it is, if
// nothing makes it go sooner.
func (b *board) leaves(t Train) *move {
	tr, x := &b.trains[t], &b.trials[t]
	switch {
	case x.next < len(tr.plan):
		return tr.plan[x.next]
	case !x.offPlan:
		return &b.order.end
	case x.due == nil:
		b.lookAhead(t)
	}
	if x.due.label > b.now.label {
		return x.due
	}
	return b.now
}

// cycleTouches returns a train whose home, or whose part of the cycle so far,
// touches some track, which so cannot be t's home.
func (b *board) cycleTouches(t Train, body []section.Way) Train {
	a := b.area.set(b.g, body)
	found := Nobody
	note := func(u Train) {
		if found == Nobody || u < found {
			found = u
		}
	}
	for _, s := range a.sections {
		for _, m := range b.uses[s][:b.uses[s].index(b.now.label)] {
			if m.Train != t && m.cyclic && !b.trials[m.Train].afresh {
				note(m.Train)
			}
		}
	}
	b.each(t, a, true, func(u Train) {
		if _, next := b.at(u); a.touches(b.awaitedHome(u, next)) {
			note(u)
		}
	})
	for _, e := range b.log {
		if e.cyclic && e.train != t && (a.touches(e.from.Body) || a.touches(e.step.Ways)) {
			note(e.train)
		}
	}
	return found
}

// lookAhead works out how long a train that has no plan left may wait. It must
// get ahead of each train whose home is on its way, before that train is back.
func (b *board) lookAhead(t Train) {
	const mostMoves = 1000
	tr, x := &b.trains[t], &b.trials[t]
	x.due, x.passing, x.foreseen = &b.order.end, false, mostMoves/2
	if x.homeless {
		x.due, x.foreseen = b.now, 0
		return
	}
	way, n := b.area.set(b.g, nil), 0
	for pose, stops := x.pose, x.stops; n < mostMoves && stops >= 0; n++ {
		moves, _ := b.router.Moves(tr.itinerary, pose)
		if len(moves) == 0 || n > 0 && tr.repeats() && pose.Leg == x.home.Leg && pose.Head() == x.home.Head() {
			break
		}
		ways := moves[0].Ways
		for _, w := range ways {
			way.add(w.Section())
			if m := b.homeward(t, w.Section(), way); m != nil && m.label < x.due.label {
				x.due, x.foreseen = m, n
			}
		}
		pose = tr.poseOn(ways[len(ways)-1:], pose.Leg, moves[0].Arrives)
		if moves[0].Arrives && tr.repeats() {
			stops--
		}
	}
	b.work += n / 4
	for _, u := range b.disturbed {
		if y := &b.trials[u]; u != t && y.offPlan && y.cyclic && way.touches(y.home.Body) {
			x.passing, x.foreseen = true, min(x.foreseen, n/8)
		}
	}
}

// homeward returns the move by which a train but t, whose home is at the end of
// some track, joins that track for the last time. It is nil if there is none.
func (b *board) homeward(t Train, end section.ID, track *area) *move {
	u := b.homes[end]
	if u == Nobody || u == t || b.trials[u].offPlan {
		return nil
	}
	plan := b.trains[u].plan
	_, next := b.at(u)
	i := len(plan) - 1
	if next > i || plan[i].to.Head().Section() != end {
		return nil
	}
	for i > next && track.touches(plan[i-1].Ways) {
		i--
	}
	return plan[i]
}

// change logs a train's trial, so that it can be changed.
func (b *board) change(t Train) (*trial, *entry) {
	tr, x := &b.trains[t], &b.trials[t]
	pose, next := b.at(t)
	n := len(b.log)
	b.log = slices.Grow(b.log, 1)[:n+1]
	if b.log[n] == nil {
		b.log[n] = new(entry)
	}
	*b.log[n] = entry{train: t, before: b.now, was: *x, bodies: len(b.bodies), kept: [2]int{x.next, next}}
	if !x.disturbed {
		x.disturbed, x.home, b.disturbed = true, *tr.end(), append(b.disturbed, t)
	}
	x.pose, x.next, x.foreseen = *pose, next, x.foreseen-1
	if x.foreseen < 0 {
		x.due = nil
	}
	return x, b.log[n]
}

// undo takes back all but the first n changes.
func (b *board) undo(n int) {
	for len(b.log) > n {
		e := b.log[len(b.log)-1]
		if !e.was.disturbed {
			b.disturbed = b.disturbed[:len(b.disturbed)-1]
		}
		b.trials[e.train], b.bodies, b.log = e.was, b.bodies[:e.bodies], b.log[:len(b.log)-1]
	}
}

// clear takes back every change.
func (b *board) clear() {
	for _, t := range b.disturbed {
		b.trials[t] = trial{}
	}
	b.disturbed, b.log, b.bodies = b.disturbed[:0], b.log[:0], b.bodies[:0]
}
