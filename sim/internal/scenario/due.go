package scenario

import (
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railway"
	"railsim/sim/plan"
)

// Due returns the time that the scenario sets for a train's next arrival, if any.
func (j *Judge) Due(f Facts, t *railway.Train) (clock.Tick, bool) {
	if j.rules == nil || len(j.rules.Due) == 0 || f.Railway.Now() < f.Since.Tick {
		return 0, false
	}
	station := t.Station(t.Leg).ID
	return f.due(j.rules, t.Service.ID, station, f.arrivals(t, station)+1)
}

func (f Facts) due(s *plan.Scenario, train, station string, visit int) (clock.Tick, bool) {
	for _, a := range s.Due {
		if a.Train == train && a.Station == station && max(a.Visit, 1) == visit {
			return tickAt(f.Railway.Layout, a.At), true
		}
	}
	return 0, false
}

// retimed returns a report with its lateness against any time that the scenario sets.
func (j *Judge) retimed(f Facts, r journal.Report) journal.Report {
	if j.rules == nil || len(j.rules.Due) == 0 || r.Kind != journal.Arrived {
		return r
	}
	if at, ok := f.due(j.rules, r.Train, r.Where, f.arrivals(f.Railway.Train(r.Train), r.Where)); ok {
		r.Booked, r.Late = true, r.Tick-at
	}
	return r
}

// overdue sums how late the scenario's arrivals were, beyond its tolerance. One
// that has not been made counts as made now, so nothing is gained by holding a train.
func (f Facts) overdue(s *plan.Scenario) (sum clock.Tick) {
	grace, now := clock.Ticks(time.Duration(tolerance(s).Delay)*time.Millisecond), f.Railway.Now()
	for _, a := range s.Due {
		due := tickAt(f.Railway.Layout, a.At) + grace
		if now <= due {
			continue
		}
		t, made := f.Railway.Train(a.Train), now
		visit := f.arrivals(t, a.Station)
		for at := range f.arrivalTimes(t, a.Station) {
			if visit == max(a.Visit, 1) {
				made = at
			}
			visit--
		}
		sum += max(made-due, 0)
	}
	return sum
}

// legsToRun returns over how many legs a driver who boards a train is marked: to
// the last arrival that a scenario's goals ask for, or else to the train's last stop.
func legsToRun(s *plan.Scenario, t *railway.Train) (legs int) {
	ahead := t.Service.Stops[min(int(t.Leg), len(t.Service.Stops)):]
	if s.Plays() != plan.RoleDrive || len(s.Goals) == 0 {
		return len(ahead)
	}
	for _, g := range s.Goals {
		visits, leg := 0, 0
		for ; leg < len(ahead) && visits < max(g.When.Visit, 1); leg++ {
			if t.Station(t.Leg+int32(leg)).ID == g.When.Arrived {
				visits++
			}
		}
		legs = max(legs, leg)
	}
	return legs
}
