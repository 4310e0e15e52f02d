package menu

import (
	"cmp"
	"reflect"
	"slices"

	"railsim/cmd/railsim/internal/store"
	"railsim/sim/plan"
)

// Explore is the role of a map that has no scenario.
const Explore plan.Role = "explore"

const mostStars = 3

// Entry is a bundled map, as the title menu offers it.
type Entry struct {
	Name           string // the bundled map's
	Role           plan.Role
	Title, Summary plan.Text
	Scored         bool // it can be won
	Layout         *plan.Layout
	order          int
}

// EntryFor describes a map.
func EntryFor(name string, l *plan.Layout) Entry {
	p := l.Plan
	e := Entry{Name: name, Layout: l, Role: Explore, Title: cmp.Or(p.Name, plan.Text{En: name})}
	if s := p.Scenario; s != nil {
		e.Role, e.Title, e.Summary = s.Plays(), cmp.Or(s.Title, e.Title), s.Summary
		e.Scored, e.order = len(s.Goals) > 0, s.Order
	}
	return e
}

// chapter returns its chapter of the campaign, which is the hundreds of its order, or 0 for none.
func (e Entry) chapter() int { return e.order / 100 }

// Catalogue is the bundled maps, easiest first, and then largest.
type Catalogue []Entry

// NewCatalogue puts entries in order.
func NewCatalogue(entries []Entry) Catalogue {
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(b.Layout.Length(), a.Layout.Length()))
	})
	return entries
}

// Next returns the first scenario that has not been won, looking on from the
// named one, and then from the start. Once all are won, it is the first that
// lacks a star.
func (c Catalogue) Next(after string, won store.Results) (Entry, bool) {
	start := slices.IndexFunc(c, func(e Entry) bool { return e.Name == after }) + 1
	for _, enough := range []int{1, mostStars} {
		for _, e := range slices.Concat(c[start:], c[:start]) {
			if e.Scored && won[e.Name].Stars < enough && e.Name != after {
				return e, true
			}
		}
	}
	return Entry{}, false
}

// Find returns the bundled map that a plan is, by its name and how its scenario
// is listed. A map with no scenario must have the same tracks too.
func (c Catalogue) Find(p *plan.Plan) (Entry, bool) {
	for _, e := range c {
		own := e.Layout.Plan
		if own.Name != p.Name || own.Scenario.Plays() != p.Scenario.Plays() {
			continue
		}
		if s := p.Scenario; s == nil && slices.EqualFunc(own.Tracks, p.Tracks, sameCourse) ||
			s != nil && s.Title == own.Scenario.Title && s.Summary == own.Scenario.Summary {
			return e, true
		}
	}
	return Entry{}, false
}

// sameCourse ignores grades and limits, which a later release may mend.
func sameCourse(a, b plan.Track) bool { return a.ID == b.ID && reflect.DeepEqual(a.Path, b.Path) }

func (c Catalogue) inRole(role plan.Role) Catalogue {
	return slices.DeleteFunc(slices.Clone(c), func(e Entry) bool { return e.Role != role })
}

func (c Catalogue) inChapter(n int) Catalogue {
	return slices.DeleteFunc(slices.Clone(c), func(e Entry) bool { return e.chapter() != n })
}

// chapters returns how many there are. They count from 1.
func (c Catalogue) chapters() int { return c[len(c)-1].chapter() }

// stars returns how many have been won, and how many could be.
func (c Catalogue) stars(results store.Results) (won, all int) {
	for _, e := range c {
		if e.Scored {
			won, all = won+results[e.Name].Stars, all+mostStars
		}
	}
	return won, all
}
