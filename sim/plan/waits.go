package plan

import (
	"cmp"
	"time"
)

// Visit is a train's being at a station, to stop or to pass.
type Visit struct {
	Service *Service
	Lap     int
	Leg     int // the index of the stop, or of the one that follows the pass
	Pass    int // its place among that leg's passes, from 1; 0 for a stop
	// At is the booked time, Shift included, or else the last one booked before it.
	At time.Duration
}

// After returns the visit that a stop's After means on a lap: of all that the
// named train makes to the station, the last that is booked to leave no later
// than this one. Each run of a pattern waits only for what has come since the
// run before, so there may be none.
func (l *Layout) After(s *Service, stop, lap int) (Visit, bool) {
	runs := l.Runs(s.Stops[stop].After)
	return l.awaited(s, stop, lap, runs, visitsTo(runs, s.Stops[stop].Station, true))
}

// Connection is like After, for a stop's Connect and the named train's arrivals.
func (l *Layout) Connection(s *Service, stop, lap int) (Visit, bool) {
	runs := l.Runs(s.Stops[stop].Connect)
	return l.awaited(s, stop, lap, runs, visitsTo(runs, s.Stops[stop].Station, false))
}

func (l *Layout) awaited(s *Service, stop, lap int, runs []Service, visits []Visit) (last Visit, found bool) {
	leaves, every := s.timeAt(stop, true)+s.Shift+time.Duration(lap)*s.Every, l.Plan.Trains[s.Entry].Every.duration()
	for i := range runs {
		for _, v := range visits {
			v.Service, v.At = &runs[i], v.At+runs[i].Shift
			if every := v.Service.Every; every > 0 && v.At < leaves {
				v.Lap = min(int((leaves-v.At)/every), v.Service.Laps-1)
				v.At += time.Duration(v.Lap) * every
			}
			if v.At <= leaves && (every == 0 || v.At > leaves-every) && (!found || v.At > last.At) {
				last, found = v, true
			}
		}
	}
	// A single train means its wait, whatever the times say.
	if !found && every == 0 && len(visits) > 0 {
		last, found = visits[0], true
		last.Service, last.At = &runs[0], last.At+runs[0].Shift
	}
	return last, found
}

// visitsTo returns the arrivals at a station, or the departures and passes, that
// some runs share on their first lap. They have no Service, and no Shift.
func visitsTo(runs []Service, station int, leaving bool) (visits []Visit) {
	if len(runs) == 0 {
		return nil
	}
	s, passes := &runs[0], runs[0].Passes
	for leg, stop := range s.Stops {
		for n := 1; len(passes) > 0 && passes[0].Leg == leg; n, passes = n+1, passes[1:] {
			if leaving && passes[0].Station == station {
				visits = append(visits, Visit{Leg: leg, Pass: n, At: passes[0].At})
			}
		}
		if stop.Station == station {
			visits = append(visits, Visit{Leg: leg, At: s.timeAt(leg, leaving)})
		}
	}
	return visits
}

// timeAt returns when a service is booked to arrive at a stop, or to leave it.
// Where it has no such time, the last one before serves.
func (s *Service) timeAt(stop int, leaving bool) time.Duration {
	at := cmp.Or(s.Stops[stop].Arrive, s.Stops[stop].Depart)
	if leaving {
		at = cmp.Or(s.Stops[stop].Depart, at)
	}
	switch {
	case at != nil:
		return *at
	case stop == 0:
		return s.Enter - s.Shift
	}
	return s.timeAt(stop-1, true)
}

// checkWaits reports an after or a connect whose train never comes to that
// station, and warns of one that would make the train late every day.
func (b *serviceCompiler) checkWaits() {
	if b.failed() {
		return
	}
	for _, t := range b.plan.Trains {
		s := &b.layout.Runs(t.ID)[0]
		for i, stop := range s.Stops {
			if stop.After != "" {
				b.checkWait(b.pathOf(s).key("stops").index(stop.Index).key("after"), s, i, stop.After, true)
			}
			if stop.Connect != "" {
				b.checkWait(b.pathOf(s).key("stops").index(stop.Index).key("connect"), s, i, stop.Connect, false)
			}
		}
	}
}

func (b *serviceCompiler) checkWait(path keyPath, s *Service, i int, id string, leaving bool) {
	runs, stop := b.layout.Runs(id), s.Stops[i]
	visits, station := visitsTo(runs, stop.Station, leaving), b.plan.Trains[s.Entry].Stops[stop.Index].Station
	switch v, found := b.layout.awaited(s, i, 0, runs, visits); {
	case len(runs) == 0:
		b.unknown(path, "there is no train %q", id, idsOf(b.plan.Trains))
	case runs[0].Entry == s.Entry:
		b.errorf(path, "train %q cannot wait for itself", s.ID).hintf("name another train")
	case len(visits) == 0 && !leaving:
		b.errorf(path, "train %q does not stop at %q, so there is no connection with it", id, station).hintf("to let it go by, write after")
	case len(visits) == 0:
		b.errorf(path, "train %q has no stop or pass at %q", id, station).hintf("give it a pass there")
	case found && stop.Depart != nil && v.At > *stop.Depart && (leaving || v.Service.Stops[v.Leg].Arrive != nil):
		b.warnf(path, "train %q is booked to leave %q at %v, but waits for %q at %v", s.ID, station, b.clock(*stop.Depart), id, b.clock(v.At)).
			hintf("give it a later depart")
	}
}
