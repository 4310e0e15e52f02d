package railway

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/timetable"
	"railsim/train"
)

// coastMargin is how early a coasting train aims to be.
const coastMargin = 2 * clock.Second

// planCoasting tells the driver of a train that coasts where to shut off power,
// so as to keep the times up to its next stop if the signals are clear.
func planCoasting(t *Train) {
	if t.Service.Coasts {
		t.SetCoasting(coastingOf(t))
	}
}

func coastingOf(t *Train) train.Coasting {
	next, _ := t.NextStop()
	if t.Phase != timetable.Running || t.Cab != nil || next.Distance <= 0 {
		return train.Coasting{}
	}
	times := t.Times(t.Leg)
	due := times.Arrive
	if !due.Set {
		due = timetable.Time{At: times.Depart.At - t.Dwell(t.Leg), Set: times.Depart.Set}
	}
	if !due.Set {
		return train.Coasting{}
	}
	ahead := t.Ahead(next.Distance)
	margin := coastMargin
	if t.Coasting() { // It does not take power again for a second's error.
		margin = 0
	}
	left := func(until timetable.Time) int64 { return int64(until.At - margin - t.rw.Now()) }
	var deadlines []train.Deadline
	for _, p := range t.PassesAhead(t.Leg) {
		if at := findStation(t.rw, p.Station, ahead.Path, ahead.From, 0); at < next.Distance {
			deadlines = append(deadlines, train.Deadline{At: at, Steps: left(t.PassTime(p))})
		}
	}
	deadlines = append(deadlines, train.Deadline{At: next.Distance, Steps: left(due)})
	c := t.Physics().PlanCoasting(train.Motion{Speed: t.Speed()}, ahead.Line, deadlines)
	if c != (train.Coasting{}) {
		c.From += t.At()
	}
	return c
}
