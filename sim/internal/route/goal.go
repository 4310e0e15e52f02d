package route

import (
	"encoding/binary"
	"slices"

	"railsim/sim/internal/section"
)

// A goal is a set of marks, and what is known of the routes that lead to them.
type goal struct {
	marks []Mark
	areas []*area       // each twice the size of the last, as far as they have been needed
	asked []section.Way // those from which the router knows its moves
	// dependents are the current goals of the legs before it, whose exits lead here.
	dependents []**goal
}

// goal returns the one goal that has these marks.
func (r *Router) goal(marks []Mark) *goal {
	key := string(appendMarks(nil, marks))
	if r.goals[key] == nil {
		r.goals[key] = &goal{marks: marks}
	}
	return r.goals[key]
}

// appendMarks adds marks to a map's key.
func appendMarks(key []byte, marks []Mark) []byte {
	key = binary.AppendUvarint(key, uint64(len(marks)))
	for _, m := range marks {
		key = binary.AppendUvarint(key, uint64(m.Way)<<32|uint64(m.cost()))
	}
	return key
}

// forgetMoves drops what was worked out from a goal's areas.
func (r *Router) forgetMoves(g *goal) {
	for _, w := range g.asked {
		r.known[w] = slices.DeleteFunc(r.known[w], func(k knownMoves) bool { return k.goal == g })
	}
	g.asked = g.asked[:0]
	for _, current := range g.dependents {
		*current = nil
	}
}

// arrival returns the cost of stopping at w, if it is one of the marks.
func (g *goal) arrival(w section.Way) (cost, bool) {
	for _, m := range g.marks {
		if m.Way == w {
			return m.cost(), true
		}
	}
	return 0, false
}

// ends reports whether w is one of the marks.
func (g *goal) ends(w section.Way) bool {
	_, arrives := g.arrival(w)
	return arrives
}

// leads reports whether a train can run along w, and come to g there or beyond.
func (r *Router) leads(g *goal, w section.Way) bool {
	for _, m := range g.marks {
		if r.reach.Leads(w, m.Way) {
			return true
		}
	}
	return false
}

// reaches reports whether a train at the end of from can go on to g.
func (r *Router) reaches(g *goal, from section.Way) bool {
	for _, w := range r.g.Next(from) {
		if r.leads(g, w) {
			return true
		}
	}
	return false
}

// departure returns the place from which a train sets off.
func (r *Router) departure(g *goal, p Pose) (from section.Way, reverse bool) {
	if back := p.Body[0].Reverse(); (p.Turn || !r.reaches(g, p.Head())) && r.reaches(g, back) {
		return back, true
	}
	return p.Head(), false
}
