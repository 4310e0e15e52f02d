// Package booking does what every importer of timetables needs: it finds a
// map's stations by name, and adds trains to its plan.
package booking

import (
	"slices"

	"railsim/sim/plan"
)

// MaxCalls is the most calls that can be added to a map at once. Written out,
// many more would not fit in a map's file.
const MaxCalls = 250_000

// Add returns a copy of a layout's plan with more trains. Each takes the place
// of any that has its id. The map starts earlier if a train is booked before it.
func Add(l *plan.Layout, trains []plan.Train) *plan.Plan {
	p := *l.Plan
	p.Trains = slices.Clone(p.Trains)
	places := make(map[string]int, len(p.Trains))
	for i, t := range p.Trains {
		places[t.ID] = i
	}
	start := l.Start
	for _, t := range trains {
		if i, ok := places[t.ID]; ok {
			p.Trains[i] = t
		} else {
			p.Trains = append(p.Trains, t)
		}
		if first, ok := FirstTime(&t); ok && first < l.Start {
			start = min(start, max(0, first-first%60-60))
		}
	}
	if start != l.Start {
		p.StartTime = &start
	}
	return &p
}

// FirstTime returns the first time at which a train is booked anywhere.
func FirstTime(t *plan.Train) (plan.Clock, bool) {
	for _, s := range t.Stops {
		for _, c := range []*plan.Clock{s.Arrive, s.Pass, s.Depart} {
			if c != nil {
				return *c, true
			}
		}
	}
	return 0, false
}
