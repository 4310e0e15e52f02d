// Package trial finds out how many trains of a service a railway can work, and
// what would make room for more, by running them in a world of its own. So it
// holds no rule about loops or platforms. On a line that is all but full, the
// game may differ by one train, depending on the moment at which that is bought.
//
// A train works if it enters and reaches its next stop. A service's room is how
// many of its trains work, beside those of the other services. A remedy is one
// piece of building that gives it more room. An inspection is one railcar's run
// over new track, in a world of its own too.
package trial

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/sim/plan"
)

// MostTrains is the most that a service is tried with.
const MostTrains = 99

// Trial is the trial of one service. It goes on a little at each Advance, so
// that it can be spread over frames.
type Trial struct {
	Room    int     // so far; it only grows
	Counted bool    // Room is final
	Remedy  *Remedy // nil if none has been found

	site    gesture.Site
	service plan.Train
	run     *run     // nil between runs
	untried []Remedy // the first is the one being run
}

// New starts the trial of a service that is to be added to a layout, or to
// replace the one with its id. The service's count does not matter.
func New(l *plan.Layout, service plan.Train) *Trial {
	t := &Trial{site: gesture.Site{Layout: l}, service: withoutTimes(service)}
	t.run = newRun(l, t.service, MostTrains)
	return t
}

// Answers reports whether all is known about running so many trains: that there
// is room for them, or else how much there is and what would help.
func (t *Trial) Answers(trains int) bool { return trains <= t.Room || t.Counted && len(t.untried) == 0 }

// Advance does the next small piece of work: it counts the room, and then tries
// remedies until one helps.
func (t *Trial) Advance() {
	switch {
	case !t.Counted:
		t.count()
	case len(t.untried) > 0:
		t.tryRemedy()
	}
}

func (t *Trial) count() {
	t.run.advance()
	t.Room, t.Counted = t.run.working, t.run.over
	if t.Counted {
		t.run = nil
		if t.Room < MostTrains {
			t.untried = remedies(t.site, t.service)
		}
	}
}

func (t *Trial) tryRemedy() {
	remedy := &t.untried[0]
	if t.run == nil {
		if after := remedy.build(t.site); after != nil {
			t.run = newRun(after, t.service, t.Room+1)
		} else {
			t.untried = t.untried[1:]
		}
		return
	}
	t.run.advance()
	switch {
	case t.run.working > t.Room:
		t.Remedy, t.run, t.untried = remedy, nil, nil
	case t.run.over:
		t.run, t.untried = nil, t.untried[1:]
	}
}

// withoutTimes returns a service whose trains wait for nothing but the line.
func withoutTimes(service plan.Train) plan.Train {
	var stops []plan.Stop
	for _, stop := range service.Stops {
		if stop.Pass == nil && stop.PassOffset == nil {
			stops = append(stops, plan.Stop{Station: stop.Station, Platform: stop.Platform, Dwell: stop.Dwell, Reverse: stop.Reverse})
		}
	}
	service.Enter, service.Stops = nil, stops
	return service
}
