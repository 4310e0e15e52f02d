package deadlock

import "railsim/sim/internal/section"

// An area is the sections of a path and those that foul them.
type area struct {
	sections []section.ID
	place    []int32 // by section: its index in sections, if that leads back to it
}

func (a *area) set(g *section.Graph, path []section.Way) *area {
	if a.place == nil {
		a.place = make([]int32, len(g.Sections))
	}
	a.sections = a.sections[:0]
	for _, w := range path {
		a.add(w.Section())
		for _, s := range g.Fouls(w) {
			a.add(s)
		}
	}
	return a
}

func (a *area) add(s section.ID) {
	if _, known := a.index(s); !known {
		a.place[s], a.sections = int32(len(a.sections)), append(a.sections, s)
	}
}

func (a *area) index(s section.ID) (int, bool) {
	i := int(a.place[s])
	return i, i < len(a.sections) && a.sections[i] == s
}

// first returns how far along the area a path first touches it.
func (a *area) first(path []section.Way) (least int, touches bool) {
	for _, w := range path {
		if i, ok := a.index(w.Section()); ok && (!touches || i < least) {
			least, touches = i, true
		}
	}
	return least, touches
}

func (a *area) touches(path []section.Way) bool {
	_, touches := a.first(path)
	return touches
}
