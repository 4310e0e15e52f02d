package route

import (
	"encoding/binary"

	"railsim/sim/internal/section"
)

// A goal is a set of marks, and what is known of the routes that lead to them.
type goal struct {
	marks []Mark
	areas []*area       // each twice the size of the last, as far as they have been needed
	asked []section.Way // those from which its moves are known
	// dependents are the current goals of the legs before it, whose exits lead here.
	dependents []**goal
}

// A goalSet holds each goal once, by its marks.
type goalSet map[string]*goal

// of returns the one goal that has these marks.
func (s goalSet) of(marks []Mark) *goal {
	key := string(appendMarks(nil, marks))
	if s[key] == nil {
		s[key] = &goal{marks: marks}
	}
	return s[key]
}

// appendMarks adds marks to a map's key.
func appendMarks(key []byte, marks []Mark) []byte {
	key = binary.AppendUvarint(key, uint64(len(marks)))
	for _, m := range marks {
		key = binary.AppendUvarint(key, uint64(m.Way)<<32|uint64(m.cost()))
	}
	return key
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
