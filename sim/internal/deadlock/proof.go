package deadlock

import (
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/track"
)

// Train names a train by its index.
type Train = interlock.Train

// Nobody is no train.
const Nobody = interlock.Nobody

// Step is one move by one train.
type Step struct {
	Train   Train
	Reverse bool
	Arrives bool
	Ways    []section.Way
}

// Same reports whether two steps of a train are the same.
func (s Step) Same(t Step) bool {
	return s.Reverse == t.Reverse && s.Arrives == t.Arrives && slices.Equal(s.Ways, t.Ways)
}

type train struct {
	itinerary *route.Itinerary
	length    track.Dist
	ranks     []int64 // by stop, if it is a set with a day's work
	order     *order  // nil unless it is present
	pose      route.Pose
	store     []section.Way // backs pose
	fixed     bool          // it will never move again
	outdated  bool          // its plan was made before a platform closed or reopened
	plan      []*move
	draft     []*move // its next plan, while that is being written
}

func (t *train) repeats() bool { return !t.itinerary.Over(t.itinerary.Again) }

// ended reports whether the train can make no move from a pose.
func (t *train) ended(pose *route.Pose) bool { return t.fixed || t.itinerary.Over(pose.Leg) }

// body returns the track that the train takes up in a pose. One that has been
// given its last stop, and leaves the map there, is as good as gone.
func (t *train) body(pose *route.Pose) []section.Way {
	if pose.OffMap || !t.fixed && t.itinerary.Leaves && t.ended(pose) {
		return nil
	}
	return pose.Body
}

// end returns where the proof leaves the train.
func (t *train) end() *route.Pose {
	if len(t.plan) == 0 {
		return &t.pose
	}
	return &t.plan[len(t.plan)-1].to
}

// after returns the pose in which a step leaves the train, with its body in buffer.
func (t *train) after(g *section.Graph, from *route.Pose, step Step, buffer []section.Way) (route.Pose, []section.Way) {
	at := len(buffer)
	if from.OffMap {
		buffer = append(buffer, from.Body...)
		return route.Pose{Body: slices.Clip(buffer[at:]), Leg: from.Leg, Turn: from.Turn}, buffer
	}
	if step.Reverse {
		buffer = section.Reversed(buffer, from.Body)
	} else {
		buffer = append(buffer, from.Body...)
	}
	buffer = append(buffer, step.Ways...)
	return t.poseOn(slices.Clip(route.Rest(g, buffer[at:], t.length, step.Arrives)), from.Leg, step.Arrives), buffer
}

// poseOn returns the pose of the train on some track, after a move on a leg.
func (t *train) poseOn(body []section.Way, leg int32, arrives bool) route.Pose {
	if arrives {
		return route.Pose{Body: body, Leg: t.itinerary.After(leg), Turn: t.itinerary.Stops[leg].Reverse}
	}
	return route.Pose{Body: body, Leg: leg}
}

func samePose(a, b *route.Pose) bool {
	return a.Leg == b.Leg && a.Turn == b.Turn && a.OffMap == b.OffMap && slices.Equal(a.Body, b.Body)
}

// Proof is the position on one graph, and the proof that it is safe.
type Proof struct {
	// Work counts the moves that searches have tried, and other work in that measure.
	Work int
	// Closed is track that no new plan uses.
	Closed []section.ID

	g       *section.Graph
	router  *route.Router
	trains  []train
	orders  []*order // by region, once it has had a train
	uses    uses
	resting [][]Train // by section: the trains whose poses are on it
	homes   []Train   // by section: the last train whose plan ended with its head there
	area    area
	search  search
	spare   []*move // so that a steady railway allocates nothing
	moves   []*move // scratch

	asked    []uint64 // by train: the last question that looked at it
	question uint64
}

// New returns the proof for n trains, none of which is present.
func New(g *section.Graph, router *route.Router, n int) *Proof {
	p := &Proof{g: g, router: router, trains: make([]train, n), orders: make([]*order, len(g.Regions)), uses: make(uses, len(g.Sections))}
	p.resting, p.homes = make([][]Train, len(g.Sections)), slices.Repeat([]Train{Nobody}, len(g.Sections))
	p.search = search{patience: 1, board: board{Proof: p, trials: make([]trial, n)}}
	p.asked = make([]uint64, n)
	return p
}

// Describe gives a train its stops and length.
func (p *Proof) Describe(t Train, it *route.Itinerary, length track.Dist) {
	p.Interrupt()
	p.trains[t].itinerary, p.trains[t].length = it, length
}

// Pose returns where a train will come to rest. Its body is nil if it is neither
// present nor reserved a place, and valid until it next moves.
func (p *Proof) Pose(t Train) route.Pose { return p.trains[t].pose }

// Present returns the trains that are in a region or have a place reserved there,
// in order. The list is valid until one comes or goes.
func (p *Proof) Present(region int32) []Train {
	if p.orders[region] == nil {
		return nil
	}
	return p.orders[region].trains
}

// Obstacle reports whether a train is present, and will stay where it is.
func (p *Proof) Obstacle(t Train) bool {
	tr := &p.trains[t]
	return tr.order != nil && tr.ended(&tr.pose) && tr.body(&tr.pose) != nil
}

// Fixed reports whether a train was placed never to move again.
func (p *Proof) Fixed(t Train) bool { return p.trains[t].fixed }

// After returns the pose in which a move would leave a train. It appends the
// pose's body to a buffer, and returns that too.
func (p *Proof) After(t Train, from route.Pose, m route.Move, buffer []section.Way) (route.Pose, []section.Way) {
	reverse := !slices.Contains(p.g.Next(from.Head()), m.Ways[0])
	return p.trains[t].after(p.g, &from, Step{t, reverse, m.Arrives, m.Ways}, buffer)
}

// Unproven reports whether a train has further to go, and no plan.
func (p *Proof) Unproven(t Train) bool {
	tr := &p.trains[t]
	return tr.order != nil && len(tr.plan) == 0 && !tr.ended(&tr.pose) && !tr.pose.OffMap
}

// Next returns a train's next move in the proof, and whether it is promised.
func (p *Proof) Next(t Train) (step Step, promised, ok bool) {
	tr := &p.trains[t]
	if len(tr.plan) == 0 {
		return Step{}, false, false
	}
	return tr.plan[0].Step, tr.order.promised(tr.plan[0]), true
}

// Users appends to dst, in order, the wanted trains that are to run over a path
// within a number of their own moves.
func (p *Proof) Users(dst []Train, path []section.Way, within int, wanted func(Train) bool) []Train {
	p.question++
	for _, w := range path {
		for _, m := range p.uses[w.Section()] {
			if p.asked[m.Train] == p.question {
				continue
			}
			u := &p.trains[m.Train]
			if u.pose.OffMap || !wanted(m.Train) {
				p.asked[m.Train] = p.question
			} else if m.index-u.plan[0].index < within {
				p.asked[m.Train], dst = p.question, append(dst, m.Train)
			}
		}
	}
	slices.Sort(dst)
	return dst
}

// End returns the track on which the proof leaves a train that stays at its last stop.
func (p *Proof) End(t Train) []section.Way {
	if tr := &p.trains[t]; tr.order != nil && tr.ended(tr.end()) {
		return tr.body(tr.end())
	}
	return nil
}

// RestingOn returns the first train but t that rests on or fouls a path.
func (p *Proof) RestingOn(t Train, path []section.Way) Train {
	a := p.area.set(p.g, path)
	found, nearest := Nobody, 0
	for _, s := range a.sections {
		for _, u := range p.resting[s] {
			other := &p.trains[u]
			if i, ok := a.first(other.body(&other.pose)); ok && u != t && (found == Nobody || i < nearest || i == nearest && u < found) {
				found, nearest = u, i
			}
		}
	}
	return found
}

// earliest returns the first move of another train than t that touches a path
// and comes before a label, or nil.
func (p *Proof) earliest(t Train, path []section.Way, before uint64) (first *move) {
	look := func(s section.ID) {
		for _, m := range p.uses[s] {
			if m.label >= before {
				break
			}
			if m.Train != t {
				first, before = m.move, m.label
			}
		}
	}
	for _, w := range path {
		look(w.Section())
		for _, s := range p.g.Fouls(w) {
			look(s)
		}
	}
	return first
}

func (p *Proof) setPose(t Train, pose route.Pose) {
	tr := &p.trains[t]
	for _, w := range tr.pose.Body {
		list := &p.resting[w.Section()]
		*list = slices.DeleteFunc(*list, func(u Train) bool { return u == t })
	}
	tr.store = append(tr.store[:0], pose.Body...)
	tr.pose = pose
	if pose.Body != nil {
		tr.pose.Body = tr.store
	}
	for _, w := range tr.pose.Body {
		p.resting[w.Section()] = append(p.resting[w.Section()], t)
	}
}

// setPlan gives a train a plan, whose moves are in the order and in uses already.
func (p *Proof) setPlan(t Train, plan []*move) {
	tr := &p.trains[t]
	tr.plan, tr.outdated = plan, tr.outdated && len(plan) > 0
	for i, m := range plan {
		m.index = i
	}
	p.noteHome(t)
}

func (p *Proof) noteHome(t Train) {
	if tr := &p.trains[t]; len(tr.plan) > 0 && !tr.itinerary.Leaves {
		p.homes[tr.end().Head().Section()] = t
	}
}

func (p *Proof) newMove(step Step, from, to route.Pose, cyclic bool) *move {
	if len(p.spare) == 0 {
		p.spare = append(p.spare, &move{bodies: make([]section.Way, 0, len(from.Body)+len(to.Body))})
	}
	m := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	*m = move{Step: step, from: from, to: to, cyclic: cyclic, bodies: append(append(m.bodies[:0], from.Body...), to.Body...)}
	m.from.Body, m.to.Body = m.bodies[:len(from.Body)], m.bodies[len(from.Body):]
	return m
}

func (p *Proof) add(m, before *move) *move {
	p.trains[m.Train].order.insert(before, m)
	p.uses.add(m)
	return m
}

// reorder takes a move from its place in the order, and puts it before another.
func (p *Proof) reorder(m, before *move) {
	p.uses.remove(m)
	p.trains[m.Train].order.put(m, before)
	p.uses.add(m)
}

func (p *Proof) discard(moves ...*move) {
	for _, m := range moves {
		p.uses.remove(m)
	}
	p.release(moves...)
}

// release takes moves that are no longer in uses out of the order.
func (p *Proof) release(moves ...*move) {
	for _, m := range moves {
		m.unlink()
	}
	p.spare = append(p.spare, moves...)
}
