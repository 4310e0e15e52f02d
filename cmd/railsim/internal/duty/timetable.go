package duty

import (
	"cmp"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/signalbox"
	"railsim/sim/plan"
)

// A Call is one of the stops that a train is to make.
type Call struct {
	Service *plan.Service
	Index   int // how many it makes before this, on all its laps
}

// lap returns the stops that a train makes before it starts over. A last stop
// that is also its first is made once.
func lap(s *plan.Service) []plan.BookedStop {
	if n := len(s.Stops); s.Then == plan.Repeat && n > 1 && s.Stops[n-1].Station == s.Stops[0].Station {
		return s.Stops[:n-1]
	}
	return s.Stops
}

// callsOf lists a train's calls: for one that repeats with no timetable, its first lap's.
func callsOf(s *plan.Service) []Call {
	calls := make([]Call, len(lap(s))*max(s.Laps, 1))
	for i := range calls {
		calls[i] = Call{s, i}
	}
	return calls
}

func (c Call) stop() plan.BookedStop { return lap(c.Service)[c.Index%len(lap(c.Service))] }

// Station returns where the call is made, as an index in the layout's Stations.
func (c Call) Station() int { return c.stop().Station }

// Leaves returns how long after the map's start the train is booked to leave, or
// else to arrive, if it is either.
func (c Call) Leaves() (time.Duration, bool) {
	return c.booked(cmp.Or(c.stop().Depart, c.stop().Arrive))
}

// Arrives is like Leaves, but prefers the arrival.
func (c Call) Arrives() (time.Duration, bool) {
	if s := c.Service; c.Index > 0 && c.Index%len(lap(s)) == 0 && len(lap(s)) < len(s.Stops) {
		return Call{s, c.Index - 1}.booked(s.Stops[len(s.Stops)-1].Arrive)
	}
	return c.booked(cmp.Or(c.stop().Arrive, c.stop().Depart))
}

func (c Call) booked(at *time.Duration) (time.Duration, bool) {
	s, laps := c.Service, c.Index/len(lap(c.Service))
	if at == nil || laps > 0 && s.Every == 0 {
		return 0, false
	}
	return *at + s.Shift + time.Duration(laps)*s.Every, true
}

// About returns when the call is booked, or else a guess from the last time before it.
func (c Call) About() time.Duration {
	const leg = 3 * time.Minute
	for earlier := c; earlier.Index >= 0; earlier.Index-- {
		if at, ok := earlier.Leaves(); ok {
			return at + time.Duration(c.Index-earlier.Index)*leg
		}
	}
	return c.Service.Enter + time.Duration(c.Index)*leg
}

// Onward returns the calls at stations to which the train can be driven from
// this one. One that repeats goes at most once round.
func (r *Railway) Onward(from Call) (calls []Call) {
	s, n := from.Service, len(lap(from.Service))
	end := n
	if s.Then == plan.Repeat {
		end = from.Index + n + 1
	}
	if s.Then == plan.Repeat && s.Laps > 0 {
		end = min(end, n*(s.Laps-1)+len(s.Stops))
	}
	for i := from.Index + 1; i < end; i++ {
		if c := (Call{s, i}); c.Station() < len(signalbox.Stations(r.Layout)) {
			calls = append(calls, c)
		}
	}
	return calls
}

// Departures returns, for each station in the plan, the calls from which a train
// can be driven, in order of time.
func (r *Railway) Departures() [][]Call {
	all := make([][]Call, len(signalbox.Stations(r.Layout)))
	for i := range r.Layout.Services {
		s := &r.Layout.Services[i]
		for _, c := range callsOf(s) {
			if c.Station() < len(all) && s.Constant == nil && len(r.Onward(c)) > 0 {
				all[c.Station()] = append(all[c.Station()], c)
			}
		}
	}
	for _, calls := range all {
		slices.SortStableFunc(calls, func(a, b Call) int { return cmp.Compare(a.About(), b.About()) })
	}
	return all
}
