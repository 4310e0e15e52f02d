package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

// A merger writes runs into a map in as few words as it can. It leaves alone an
// entry whose runs have not changed, and makes a pattern of runs that keep one.
// Where the compiler would then give other runs, it lists them one by one.
type merger struct {
	layout   *plan.Layout
	families []*family
	familyOf map[string]*family     // by run
	runs     map[string]*plan.Train // as they are to be
}

// A family is runs that may be one entry: "local", "local-2" and so on.
type family struct {
	ids    []string
	entry  *plan.Train // in the map, if none of its runs has changed
	listed bool        // each run is an entry of its own
}

func newMerger(l *plan.Layout) *merger {
	m := &merger{layout: l, familyOf: map[string]*family{}, runs: map[string]*plan.Train{}}
	for i := range l.Plan.Trains {
		m.families = append(m.families, &family{entry: &l.Plan.Trains[i]})
	}
	for i, run := range Runs(l) {
		m.join(m.families[l.Services[i].Entry], &run)
	}
	return m
}

func (m *merger) join(f *family, run *plan.Train) {
	f.ids, m.familyOf[run.ID], m.runs[run.ID] = append(f.ids, run.ID), f, run
}

func (m *merger) add(run *plan.Train) {
	f := m.familyOf[run.ID[:max(0, strings.LastIndexByte(run.ID, '-'))]]
	if f == nil || run.ID != fmt.Sprintf("%s-%d", f.ids[0], len(f.ids)+1) {
		f = new(family)
		m.families = append(m.families, f)
	}
	f.entry = nil
	m.join(f, run)
}

func (m *merger) change(run *plan.Train) { m.runs[run.ID], m.familyOf[run.ID].entry = run, nil }

// compile returns the map with all the runs, or else its problems.
func (m *merger) compile() (*plan.Layout, []plan.Problem) {
	for _, f := range m.families {
		f.listed = f.entry == nil && m.interval(f) == 0
	}
	for {
		var entries []plan.Train
		for _, f := range m.families {
			entries = append(entries, m.entriesOf(f)...)
		}
		merged, problems := m.layout.Recompile(booking.Add(m.layout, entries))
		if !m.list(m.wrongRuns(merged, problems)) {
			return merged, problems
		}
	}
}

// wrongRuns returns the ids of the runs that have not come out as they should.
func (m *merger) wrongRuns(merged *plan.Layout, problems []plan.Problem) (ids []string) {
	if merged == nil {
		for _, p := range problems {
			if !p.Warning && len(p.Path) > 1 && p.Path[0] == "trains" {
				ids = append(ids, p.Path[1])
			}
		}
		return ids
	}
	for _, run := range Runs(merged) {
		if f := m.familyOf[run.ID]; f != nil && !f.gives(&run, *m.runs[run.ID]) {
			ids = append(ids, run.ID)
		}
	}
	return ids
}

// gives reports whether a run of the family has come out as it was wanted. An
// entry that was left alone can only have lost its links.
func (f *family) gives(got *plan.Train, want plan.Train) bool {
	if f.entry != nil && !f.listed {
		return slices.EqualFunc(linksOf(got), linksOf(&want), func(a, b *string) bool { return *a == *b })
	}
	want.Stock = cmp.Or(want.Stock, got.Stock) // It comes from the train that forms it.
	return sameCells(got, &want)
}

// list has the families of some runs listed or, if they are already, the
// families that they name. It reports whether that changes anything.
func (m *merger) list(ids []string) (changed bool) {
	var families []*family
	for _, id := range ids {
		if f := m.familyOf[id]; f != nil && !f.listed {
			families = append(families, f)
		} else if f != nil {
			for _, link := range linksOf(m.runs[id]) {
				if named := m.familyOf[*link]; named != nil && len(named.ids) > 1 {
					families = append(families, named)
				}
			}
		}
	}
	for _, f := range families {
		changed, f.listed = changed || !f.listed, true
	}
	return changed
}

// linksOf returns the places in a train where it may name another.
func linksOf(t *plan.Train) (links []*string) {
	for i := range t.Forms {
		links = append(links, &t.Forms[i])
	}
	for i := range t.Stops {
		links = append(links, &t.Stops[i].After, &t.Stops[i].Connect)
	}
	return links
}

// entriesOf returns what must be added to the map, or put in place of what it has.
func (m *merger) entriesOf(f *family) (entries []plan.Train) {
	switch {
	case f.listed:
		for _, id := range f.ids {
			entries = append(entries, *m.runs[id])
		}
	case f.entry == nil:
		entries = append(entries, m.patternOf(f))
	case slices.ContainsFunc(f.entry.Forms, m.isBrokenUp):
		entry := *f.entry
		entry.Forms = m.formsOf(f)
		entries = append(entries, entry)
	}
	return entries
}

// isBrokenUp reports whether a run's family is several entries.
func (m *merger) isBrokenUp(id string) bool {
	f := m.familyOf[id]
	return f != nil && f.listed && len(f.ids) > 1
}

// entryID returns the id of the entry that gives a run.
func (m *merger) entryID(run string) string {
	if f := m.familyOf[run]; f != nil && !f.listed {
		return f.ids[0]
	}
	return run
}

// formsOf returns the entries that a family's runs form.
func (m *merger) formsOf(f *family) (forms plan.IDs) {
	for _, id := range f.ids {
		for _, next := range m.runs[id].Forms {
			if !slices.Contains(forms, m.entryID(next)) {
				forms = append(forms, m.entryID(next))
			}
		}
	}
	return forms
}

// interval returns the time between a family's runs, or 0 if they start unevenly.
func (m *merger) interval(f *family) plan.Clock {
	var every plan.Clock
	for i := 1; i < len(f.ids); i++ {
		gap := startOf(m.runs[f.ids[i]]) - startOf(m.runs[f.ids[i-1]])
		if gap <= 0 || i > 1 && gap != every {
			return 0
		}
		every = gap
	}
	return every
}

// startOf returns the time that a pattern's until is compared with, or 0 if it is the map's start.
func startOf(run *plan.Train) plan.Clock {
	if len(run.Stops) == 0 {
		return 0
	}
	return *cmp.Or(run.Stops[0].Depart, run.Enter, new(plan.Clock))
}

// leavingTime is what a pattern adds to the name of each run.
var leavingTime = regexp.MustCompile(` \d\d:\d\d$`)

// patternOf returns the pattern that a family's runs seem to keep.
func (m *merger) patternOf(f *family) plan.Train {
	p := *m.runs[f.ids[0]]
	p.Stops, p.Forms = slices.Clone(p.Stops), m.formsOf(f)
	p.Every, p.Until = plan.Seconds(m.interval(f)), new(startOf(m.runs[f.ids[len(f.ids)-1]]))
	p.Name = plan.Text{En: leavingTime.ReplaceAllString(p.Name.En, ""), Ja: leavingTime.ReplaceAllString(p.Name.Ja, "")}
	for _, id := range f.ids {
		run := m.runs[id]
		p.Then = cmp.Or(p.Then, run.Then)
		for i, stop := range run.Stops[:min(len(run.Stops), len(p.Stops))] {
			s := &p.Stops[i]
			s.After, s.Connect, s.MaxWait = m.entryID(cmp.Or(s.After, stop.After)), m.entryID(cmp.Or(s.Connect, stop.Connect)), cmp.Or(s.MaxWait, stop.MaxWait)
		}
	}
	if p.Then == "leave" {
		p.Then = "" // as a pattern does anyway
	}
	return p
}
