package railway

import (
	"slices"

	"railsim/sim/internal/savefile"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
)

// rebook keeps a train's place in its timetable when its stops are edited: it
// makes for the same station if that is still among them, or else the first.
func rebook(s *savefile.Train, t *Train, service *plan.Service, next *plan.Layout) {
	ids := func(s *plan.Service, l *plan.Layout) (ids []string) {
		for _, stop := range s.Stops {
			ids = append(ids, l.Stations[stop.Station].ID)
		}
		return ids
	}
	was, now := ids(t.Service, t.rw.Layout), ids(service, next)
	if !t.OnMap() || slices.Equal(was, now) && t.Service.Then == service.Then {
		return
	}
	leg := -1
	if int(s.Leg) < len(was) {
		leg = slices.Index(now, was[s.Leg])
	} else if len(was) > 0 && len(now) > 0 { // it had finished, and goes on from there
		if at := slices.Index(now, was[len(was)-1]); at >= 0 && (at+1 < len(now) || service.Then != plan.Repeat) {
			leg = at + 1
		}
	}
	if leg < 0 {
		leg, s.Marked, s.Mark = 0, false, 0
	}
	if s.Leg = int32(leg); int(s.Stop) < len(was) {
		s.Stop = int32(max(0, slices.Index(now, was[s.Stop])))
	}
	phase := t.Phase
	switch {
	case phase == timetable.Abandoned:
	case leg == len(now) && service.Then == plan.Leave && phase != timetable.Running && s.CallCount > 0:
		phase = timetable.Dwelling
	case leg == len(now):
		phase, s.Marked, s.Mark = timetable.Finished, false, 0
		if len(now) == 0 {
			s.Calls, s.CallCount = nil, 0
		}
	case phase == timetable.Finished && s.CallCount > 0:
		phase = timetable.Leaving
	case phase == timetable.Finished:
		phase = timetable.Running
	}
	s.Phase = uint8(phase)
}
