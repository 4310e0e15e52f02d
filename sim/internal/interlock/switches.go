package interlock

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Switches is how every switch lies. A switch is named by its toe: the way of
// the network that leads up to the choice.
type Switches struct {
	g   *section.Graph
	lie []uint8 // by toe: the index of the leg that is set
}

func newSwitches(g *section.Graph) Switches { return Switches{g, make([]uint8, 2*len(g.Net.Edges))} }

// Leg returns the way for which a switch is set.
func (s Switches) Leg(toe track.Way) track.Way { return s.g.Net.Next(toe)[s.lie[toe]] }

// Throw sets a switch, which must not be locked, for its next leg.
func (s Switches) Throw(toe track.Way) {
	s.lie[toe] = uint8((int(s.lie[toe]) + 1) % len(s.g.Net.Next(toe)))
}

// Next returns the way that follows w as the switches lie. There must be one.
func (s Switches) Next(w section.Way) section.Way {
	next := s.g.Next(w)
	if len(next) == 1 {
		return next[0]
	}
	return next[s.lie[s.g.Edge(w)]]
}

// set lays the switches along a path, facing and trailing.
func (s Switches) set(path []section.Way) {
	set := func(from, to section.Way) {
		if next := s.g.Next(from); len(next) > 1 {
			s.lie[s.g.Edge(from)] = uint8(slices.Index(next, to))
		}
	}
	for i := 1; i < len(path); i++ {
		set(path[i-1], path[i])
		set(path[i].Reverse(), path[i-1].Reverse())
	}
}

// Save returns how the switches lie.
func (s Switches) Save() []uint8 { return slices.Clone(s.lie) }

// Restore is the inverse of Save. It ignores a list that is for another network.
func (s Switches) Restore(lie []uint8) {
	if len(lie) != len(s.lie) {
		return
	}
	for toe, leg := range lie {
		s.lie[toe] = leg % uint8(min(max(1, len(s.g.Net.Next(track.Way(toe)))), 255))
	}
}
