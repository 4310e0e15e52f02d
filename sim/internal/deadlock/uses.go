package deadlock

import (
	"slices"
	"sort"

	"railsim/sim/internal/section"
)

// uses lists, for each section, the moves that start on it or run over it, in
// the proof's order.
type uses []sectionUses

type sectionUses []use

// A use repeats its move's train, which is all that many readers want of it.
type use struct {
	*move
	Train Train
}

// sections yields those that a move starts on or runs over.
func (m *move) sections(yield func(section.ID) bool) {
	for _, ways := range [2][]section.Way{m.from.Body, m.Ways} {
		for _, w := range ways {
			if !yield(w.Section()) {
				return
			}
		}
	}
}

func (m *move) runsOver(s section.ID) bool {
	return slices.ContainsFunc(m.Ways, func(w section.Way) bool { return w.Section() == s })
}

// index returns how many of the uses come before a label.
func (list sectionUses) index(label uint64) int {
	switch {
	case len(list) == 0 || list[0].label >= label:
		return 0
	case list[len(list)-1].label < label:
		return len(list)
	}
	return sort.Search(len(list), func(i int) bool { return list[i].label >= label })
}

func (u uses) add(m *move) {
	for s := range m.sections {
		u[s] = slices.Insert(u[s], u[s].index(m.label), use{m, m.Train})
	}
}

func (u uses) remove(m *move) {
	for s := range m.sections {
		i := slices.Index(u[s], use{m, m.Train})
		u[s] = slices.Delete(u[s], i, i+1)
	}
}

// merge appends to dst the uses that are not void, and among them some others,
// each of which comes before those of its own label.
func (list sectionUses) merge(dst, others sectionUses) sectionUses {
	for _, m := range list {
		if m.void {
			continue
		}
		for len(others) > 0 && others[0].label <= m.label {
			dst, others = append(dst, others[0]), others[1:]
		}
		dst = append(dst, m)
	}
	return append(dst, others...)
}

// rename gives a move to another train.
func (u uses) rename(m *move, t Train) {
	for s := range m.sections {
		list := u[s][u[s].index(m.label):]
		list[slices.Index(list, use{m, m.Train})].Train = t
	}
	m.Train = t
}
