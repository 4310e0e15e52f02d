// Package deadlock keeps trains out of deadlock.
//
// It sees each train at rest at the end of its authority, since reserved track
// is exclusive and the train is sure to get there. It allows a move only with a
// witness: an order of further moves that brings every train to a haven, with
// no knot of trains each standing where the next must go.
//
// The witness is kept, so that when no new one can be found its first move is
// always allowed. Its first moves may be promised: they clear the way for a
// train that has waited long, and nothing may delay them.
//
// A train for which there is no witness is lost. Only a map's starting places,
// a breakdown or a player can lose one. The others are still kept safe.
package deadlock

import (
	"math"
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/track"
)

// Train and Nobody are the interlocking's.
type Train = interlock.Train

const Nobody = interlock.Nobody

// Step is one move by one train.
type Step struct {
	Train   Train
	Leg     int32
	Reverse bool
	Arrives bool
	Ways    []section.Way
}

func (s Step) same(t Step) bool { return s.Reverse == t.Reverse && slices.Equal(s.Ways, t.Ways) }

// Standing says whether a train is covered by the witness.
type Standing uint8

// A lost train moves only when that would cover it again, unless the search
// ended without proving that it cannot be covered. Then it takes its chance.
const (
	Covered Standing = iota
	Lost
	Unproven
)

// piece is a train on the planner's board.
type piece struct {
	itinerary *route.Itinerary
	length    track.Dist
	pose      route.Pose    // in a search, where the search has put it
	store     []section.Way // backs pose.Body between searches
	region    int32
	present   bool
	parked    bool // it cannot move, for now or for good
	standing  Standing
	expected  bool // the witness may have a move for it
}

// fixed reports whether no search can move the train.
func (p *piece) fixed() bool { return p.parked || p.itinerary.Over(p.pose.Leg) }

// vanished reports whether the train is as good as gone: it has been given its
// last stop, and leaves the map there.
func (p *piece) vanished() bool { return !p.parked && p.itinerary.Leaves && p.fixed() }

type region struct {
	trains    []Train // those present, in order
	witness   []Step
	promised  int  // how many of the witness's first steps
	junctions bool // it has switches or crossings
	overlap   bool // trains share a section, as after passing a red
}

// Planner holds the witnesses for one graph.
type Planner struct {
	g       *section.Graph
	router  *route.Router
	busy    func(Train) bool
	pieces  []piece
	regions []region
	resting []Train // by section
	scratch
}

// New returns a planner for n trains, none yet present. It never counts on a
// busy train, one that will not move soon, to make way for a new move.
func New(g *section.Graph, router *route.Router, n int, busy func(Train) bool) *Planner {
	p := &Planner{
		g: g, router: router, busy: busy, pieces: make([]piece, n),
		regions: make([]region, len(g.Regions)), resting: slices.Repeat([]Train{Nobody}, len(g.Sections)),
	}
	for _, s := range g.Sections {
		if len(s.Fouls) > 0 {
			p.regions[s.Region].junctions = true
		}
	}
	return p
}

// Describe gives a train its stops and length.
func (p *Planner) Describe(t Train, it *route.Itinerary, length track.Dist) {
	p.pieces[t].itinerary, p.pieces[t].length = it, length
}

// Pose returns where a train will come to rest. It is valid until the next move.
func (p *Planner) Pose(t Train) route.Pose { return p.pieces[t].pose }

// Trains returns the trains present in a region.
func (p *Planner) Trains(region int32) []Train { return p.regions[region].trains }

// Obstacle reports whether a train is present, and will stay where it is.
func (p *Planner) Obstacle(t Train) bool {
	piece := &p.pieces[t]
	return piece.present && piece.fixed() && !piece.vanished()
}

// Place puts a train somewhere without asking. Review must follow.
func (p *Planner) Place(t Train, pose route.Pose, parked bool) {
	piece := &p.pieces[t]
	piece.region, piece.parked = p.g.Region(pose.Head()), parked
	if reg := &p.regions[piece.region]; !piece.present {
		at, _ := slices.BinarySearch(reg.trains, t)
		reg.trains, piece.present = slices.Insert(reg.trains, at, t), true
	}
	p.lift(t)
	piece.store = append(piece.store[:0], pose.Body...)
	piece.pose, piece.pose.Body = pose, piece.store
	p.drop(t)
}

// Remove takes a train off the board. The witness must have no move for it,
// or else Review must follow.
func (p *Planner) Remove(t Train) {
	piece := &p.pieces[t]
	if !piece.present {
		return
	}
	reg := &p.regions[piece.region]
	p.lift(t)
	piece.present, piece.standing, piece.pose = false, Covered, route.Pose{}
	reg.trains = slices.DeleteFunc(reg.trains, func(u Train) bool { return u == t })
	p.recount(reg)
}

// lift and drop keep resting true as a train really moves.
func (p *Planner) lift(t Train) {
	for _, w := range p.pieces[t].pose.Body {
		if p.resting[w.Section()] == t {
			p.resting[w.Section()] = Nobody
		}
	}
}

func (p *Planner) drop(t Train) {
	reg := &p.regions[p.pieces[t].region]
	p.claim(reg, t)
	p.recount(reg)
}

func (p *Planner) claim(reg *region, t Train) {
	if piece := &p.pieces[t]; !piece.vanished() {
		for _, w := range piece.pose.Body {
			other := p.resting[w.Section()]
			reg.overlap = reg.overlap || other != Nobody && other != t
			p.resting[w.Section()] = t
		}
	}
}

// recount settles shared sections by the trains' order, not by who came last,
// so that a restored world sees the same board.
func (p *Planner) recount(reg *region) {
	if !reg.overlap {
		return
	}
	for _, t := range reg.trains {
		p.lift(t)
	}
	reg.overlap = false
	for _, t := range reg.trains {
		p.claim(reg, t)
	}
}

// Try makes a move if that is safe. If not, it names a train to wait for, and
// says whether that is only because the track is promised to it.
func (p *Planner) Try(step Step) (ok bool, blocker Train, promised bool) {
	t := step.Train
	piece := &p.pieces[t]
	reg := &p.regions[piece.region]
	if p.alone(reg) {
		reg.witness, reg.promised, piece.standing = reg.witness[:0], 0, Covered
		p.commit(step)
		return true, Nobody, false
	}
	i := p.next(reg, t)
	if i >= 0 && reg.witness[i].same(step) && p.crossing(step, reg.witness[:i]) == Nobody {
		if reg.witness = slices.Delete(reg.witness, i, i+1); i < reg.promised {
			reg.promised--
		}
		p.commit(step)
		return true, Nobody, false
	}
	if 0 <= i && i < reg.promised {
		return false, p.crossing(reg.witness[i], reg.witness[:i]), true
	}
	if other := p.crossing(step, reg.witness[:reg.promised]); other != Nobody {
		return false, other, true
	}

	p.begin(reg)
	was := piece.standing
	piece.standing = Covered
	p.apply(step)
	if ok = p.prove(reg, t); !ok {
		blocker, piece.standing = p.firstBlocker, was
		p.allowed += answerBudget
		ok = was == Unproven && p.prove(reg, t)
	}
	if ok {
		p.adopt(reg, 1)
	}
	if p.undo(0); ok {
		p.commit(step)
	}
	return ok, blocker, false
}

// Admit puts a train on the board if that is safe. If not, it names a train to
// wait for.
func (p *Planner) Admit(t Train, pose route.Pose) (ok bool, blocker Train) {
	reg := &p.regions[p.g.Region(pose.Head())]
	if other := p.crossing(Step{Train: t, Ways: pose.Body}, reg.witness[:reg.promised]); other != Nobody {
		return false, other
	}
	p.Place(t, pose, false)
	p.begin(reg)
	if ok, blocker = true, Nobody; !p.alone(reg) {
		ok = p.prove(reg, t)
		if blocker = p.firstBlocker; ok {
			blocker = p.crowdedOut(reg, t)
			ok = blocker == Nobody
		}
	}
	if ok {
		p.adopt(reg, 0)
	}
	if p.undo(0); !ok {
		p.Remove(t)
	}
	return ok, blocker
}

// Expected returns a train's next move in the witness, and whether it is promised.
func (p *Planner) Expected(t Train) (step Step, promised, ok bool) {
	reg := &p.regions[p.pieces[t].region]
	if i := p.next(reg, t); i >= 0 {
		return reg.witness[i], i < reg.promised, true
	}
	return Step{}, false, false
}

// Review finds a new witness after a change that was not asked for, and notes
// which trains it cannot cover. It withdraws all promises.
func (p *Planner) Review(region int32) {
	reg := &p.regions[region]
	reg.promised = 0
	for _, t := range reg.trains {
		p.pieces[t].standing = Covered
	}
	p.begin(reg)
	p.allowed = math.MaxInt32 / 2
	if p.lenient = true; !p.alone(reg) && !p.complete(reg, Nobody, 0) {
		p.coverMost(reg)
	}
	p.lenient = false
	p.adopt(reg, 0)
	p.undo(0)
}

// Lost returns how many of a region's trains the witness leaves out.
func (p *Planner) Lost(region int32) (lost int) {
	for _, t := range p.regions[region].trains {
		if p.pieces[t].standing != Covered {
			lost++
		}
	}
	return lost
}

// alone reports whether there is at most one train that could still move.
func (p *Planner) alone(reg *region) bool {
	live := 0
	for _, t := range reg.trains {
		if !p.pieces[t].fixed() {
			if live++; live > 1 {
				return false
			}
		}
	}
	return true
}

// next returns the index of a train's first step in the witness, or -1.
func (p *Planner) next(reg *region, t Train) int {
	piece := &p.pieces[t]
	for i := 0; piece.expected && i < len(reg.witness); i++ {
		if reg.witness[i].Train == t {
			return i
		}
	}
	piece.expected = false
	return -1
}

// crossing returns the train of the first of the steps that needs track which
// step would take or foul. If none does, their order does not matter.
func (p *Planner) crossing(step Step, steps []Step) Train {
	if len(steps) == 0 {
		return Nobody
	}
	p.taken.reset(len(p.g.Sections))
	p.take(step.Ways)
	for _, other := range steps {
		if slices.ContainsFunc(other.Ways, func(w section.Way) bool { return p.taken.has(int(w.Section())) }) {
			return other.Train
		}
	}
	return Nobody
}

// take adds a path, and all that it fouls, to the set taken.
func (p *Planner) take(path []section.Way) {
	for _, w := range path {
		p.taken.add(int(w.Section()))
		for _, s := range p.g.Fouls(w) {
			p.taken.add(int(s))
		}
	}
}

func (p *Planner) commit(step Step) {
	p.bodies = p.bodies[:0]
	p.Place(step.Train, p.after(step), false)
}

// adopt makes the moves of the search, from the given one on, the witness.
func (p *Planner) adopt(reg *region, from int) {
	reg.witness = reg.witness[:0]
	for _, e := range p.log[from:] {
		reg.witness, p.pieces[e.step.Train].expected = append(reg.witness, e.step), true
	}
}
