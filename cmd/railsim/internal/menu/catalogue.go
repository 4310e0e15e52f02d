package menu

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/store"
	"railsim/sim/plan"
)

// Explore is the role of a map that has no scenario.
const Explore = "explore"

// Entry is a bundled map, as the title menu offers it.
type Entry struct {
	Name           string // the bundled map's
	Role           string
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
		e.Role, e.Title, e.Summary = s.Role, cmp.Or(s.Title, e.Title), s.Summary
		e.Scored, e.order = len(s.Goals) > 0, s.Order
	}
	return e
}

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
// named one, and then from the start.
func (c Catalogue) Next(after string, won store.Results) (Entry, bool) {
	start := slices.IndexFunc(c, func(e Entry) bool { return e.Name == after }) + 1
	for _, e := range slices.Concat(c[start:], c[:start]) {
		if _, done := won[e.Name]; e.Scored && !done && e.Name != after {
			return e, true
		}
	}
	return Entry{}, false
}

// Find returns the bundled scenario of which a saved map is a game.
func (c Catalogue) Find(l *plan.Layout) (Entry, bool) {
	want := EntryFor("", l)
	for _, e := range c {
		if want.Name, want.Layout = e.Name, e.Layout; e == want && e.Role != Explore {
			return e, true
		}
	}
	return Entry{}, false
}

func (c Catalogue) inRole(role string) Catalogue {
	return slices.DeleteFunc(slices.Clone(c), func(e Entry) bool { return e.Role != role })
}
