package sheet

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

// Summary tells what a sheet did to a map.
type Summary struct {
	Added, Changed, Same int         // runs
	Ignored              []string    // headings that mean nothing here
	Start                *plan.Clock // the map's new start, if it had to be earlier
}

// String returns the summary as lines of text.
func (s *Summary) String() string {
	text := fmt.Sprintf("Trains: %d added, %d changed, %d as they were.\n", s.Added, s.Changed, s.Same)
	if len(s.Ignored) > 0 {
		text += "Ignored " + booking.SomeOf(s.Ignored) + ", which a timetable has no use for.\n"
	}
	return text + booking.StartNote(s.Start)
}

// Import adds the trains of a sheet to a map, and compiles it. A train that the
// map has already is changed to match, and keeps whatever the sheet has no field for.
func Import(l *plan.Layout, sheet io.Reader) (*plan.Layout, *Summary, error) {
	text, err := readText(sheet)
	if err != nil {
		return nil, nil, err
	}
	r := newReader(l)
	if err := r.read(text); err != nil {
		return nil, nil, err
	}
	m, summary := newMerger(l), &Summary{Ignored: r.ignored}
	for _, d := range r.drafts {
		old := m.runs[d.ID]
		d.complete(old)
		switch {
		case old == nil:
			summary.Added++
			m.add(&d.Train)
		case sameCells(old, &d.Train):
			summary.Same++
		default:
			summary.Changed++
			m.change(&d.Train)
		}
	}
	merged, problems := m.compile()
	if merged == nil {
		return nil, nil, r.locate(problems)
	}
	if merged.Start != l.Start {
		summary.Start = &merged.Start
	}
	return merged, summary, nil
}

// complete fills in the fields that the sheet lacks from the run as it was, if it was.
func (d *draft) complete(old *plan.Train) {
	if old != nil {
		d.inherit(old)
	}
	switch {
	case d.Forms != nil && (!d.given[thenField] || d.Then != "repeat"):
		d.Then = ""
	case d.Then == "":
		d.Then = "leave" // A day of trains that stayed would soon fill the termini.
	}
}

func (d *draft) inherit(old *plan.Train) {
	keep := func(stop, was *plan.Stop) {
		for _, f := range fields {
			if f.ofStop == (stop != nil) && !d.given[f] && !f.isTime() && f != stationField && f != trainField {
				f.cell(&d.Train, stop).Set(f.cell(old, was).String()) // What was written can be read.
			}
		}
	}
	keep(nil, nil)
	rest := old.Stops
	for i := range d.Stops {
		stop := &d.Stops[i]
		if j := slices.IndexFunc(rest, func(was plan.Stop) bool { return was.Station == stop.Station }); j >= 0 && stop.Pass == nil {
			keep(stop, &rest[j])
			rest = rest[j+1:]
		}
	}
}

// locate gives each of the compiler's errors the row that it comes from.
func (r *reader) locate(problems []plan.Problem) error {
	var errs rowErrors
	for _, p := range problems {
		if p.Warning {
			continue
		}
		message := strings.TrimPrefix(p.String(), "error: ")
		if len(p.Path) < 2 || p.Path[0] != "trains" || r.byID[p.Path[1]] == nil {
			if len(errs) > 0 {
				continue
			}
			return fmt.Errorf("with its trains the map would have an error at %s: %s", strings.Join(p.Path, "."), message)
		}
		d, stop := r.byID[p.Path[1]], 0
		if len(p.Path) > 3 && p.Path[2] == "stops" {
			stop, _ = strconv.Atoi(p.Path[3])
		}
		if !strings.Contains(p.Message, strconv.Quote(d.ID)) {
			message = fmt.Sprintf("in train %q, %s", d.ID, message)
		}
		errs.addf(d.rows[stop], "%s", message)
	}
	return errs
}
