// Package feeds fits a GTFS day to an imported map: its stock to the platforms, its
// trips to the edge, and the made-up signals to its headways.
package feeds

import (
	"fmt"
	"slices"

	"railsim/internal/booking"
	"railsim/internal/gtfs"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/routing"
	"railsim/sim/plan"
)

// Add returns an imported map with a feed's trains in place of those that have
// no booked times, and a summary for people.
func Add(feed *gtfs.Feed, l *plan.Layout) (_ *plan.Layout, summary string, err error) {
	base := withoutSamples(l.Plan)
	removed := len(l.Plan.Trains) - len(base.Trains)
	l, err = laid.Compile(l, base)
	if err != nil {
		return nil, "", err
	}
	f, err := bookDay(feed, l)
	if err != nil {
		return nil, "", err
	}
	l, err = f.finish()
	if err != nil {
		return nil, "", err
	}
	summary = f.day.Summary.String()
	if added := len(l.Signals) - len(base.Signals); added > 0 {
		summary += fmt.Sprintf("Made up %v for its headways.\n", notes.Plural(added, "more signal(s)"))
	}
	if added := countPlatforms(l.Plan) - countPlatforms(base); added > 0 {
		summary += fmt.Sprintf("Made up %v where a line ends just short of its station.\n", notes.Plural(added, "platform(s)"))
	}
	if removed > 0 {
		summary += fmt.Sprintf("Took out %v with no booked times.\n", notes.Plural(removed, "train(s)"))
	}
	return l, summary, nil
}

// countPlatforms leaves out the places at the edge.
func countPlatforms(p *plan.Plan) (n int) {
	for _, s := range p.Stations {
		if !s.Edge {
			n += len(s.Platforms)
		}
	}
	return n
}

// withoutSamples returns a plan without the trains that have no booked times,
// or the stock and the places at the edge that only those use.
func withoutSamples(p *plan.Plan) *plan.Plan {
	out := *p
	out.Trains = slices.DeleteFunc(slices.Clone(p.Trains), func(t plan.Train) bool {
		_, timed := booking.FirstTime(&t)
		return !timed && len(t.Stops) > 0
	})
	out.Stock = slices.DeleteFunc(slices.Clone(p.Stock), func(s plan.Stock) bool {
		uses := func(t plan.Train) bool { return t.Stock == s.ID }
		return slices.ContainsFunc(p.Trains, uses) && !slices.ContainsFunc(out.Trains, uses)
	})
	out.Stations = routing.WithoutIdleEdges(p.Stations, out.Trains)
	return &out
}
