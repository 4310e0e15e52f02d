package railway

import (
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
)

// itinerary returns a set's stops as the router needs them. They go on through
// every service that it forms, since it stays on the track until the last.
func itinerary(rw *Railway, w *timetable.Working) route.Itinerary {
	var it route.Itinerary
	for ; w != nil; w = w.Next {
		s, first := w.Service, max(len(it.Stops)-1, 0)
		it.Stops = it.Stops[:first] // One train's last stop is the next one's first.
		for i, booked := range s.Stops {
			it.Stops = append(it.Stops, routeStop(rw, booked, s.Stock.Length()))
			it.Stops[first+i].Reverse = timetable.Reverses(s, int32(i))
			it.Stops[first+i].Aside = booked.After != ""
		}
		it.Again, it.Leaves = int32(first)+timetable.After(s, int32(len(s.Stops)-1)), s.Then == plan.Leave
	}
	return it
}

// callsAs reports whether two trains are runs of one pattern that form nothing,
// and so have one itinerary.
func (t *Train) callsAs(other *Train) bool {
	return t.Service.Entry == other.Service.Entry && t.Next == nil && other.Next == nil && t.Service.Then == other.Service.Then
}

// setsByStops yields the trains that sets work now or will first, those with one
// itinerary together.
func (rw *Railway) setsByStops(yield func([]interlock.Train) bool) {
	var alike []interlock.Train
	for i := range rw.Trains {
		t := &rw.Trains[i]
		if t.Former != nil || t.Phase == timetable.Gone {
			continue
		}
		if len(alike) > 0 && !t.callsAs(&rw.Trains[alike[0]]) {
			if !yield(alike) {
				return
			}
			alike = alike[:0]
		}
		alike = append(alike, t.ID)
	}
	if len(alike) > 0 {
		yield(alike)
	}
}

// routeStop returns the marks at which a train of some length may make a stop.
func routeStop(rw *Railway, booked plan.BookedStop, length track.Dist) (stop route.Stop) {
	station := &rw.Layout.Stations[booked.Station]
	anywhere := booked.Platform == plan.AnyPlatform ||
		slices.Contains(rw.Closed, timetable.Platform{Station: station.ID, Platform: station.Platforms[booked.Platform].ID})
	for n, p := range station.Platforms {
		for _, f := range []track.Facing{track.Forward, track.Backward} {
			for _, w := range rw.Graph.Arriving(p.Mark(f)) {
				if anywhere || n == booked.Platform {
					stop.Marks = append(stop.Marks, route.Mark{Way: w, Short: p.Length() < length})
				} else {
					stop.Others = append(stop.Others, w)
				}
			}
		}
	}
	return stop
}

// bookedAt reports whether a set has a stop booked at a platform.
func bookedAt(l *plan.Layout, w *timetable.Working, ref timetable.Platform) bool {
	there := func(stop plan.BookedStop) bool {
		station := &l.Stations[stop.Station]
		return stop.Platform != plan.AnyPlatform && station.ID == ref.Station && station.Platforms[stop.Platform].ID == ref.Platform
	}
	return w != nil && (slices.ContainsFunc(w.Service.Stops, there) || bookedAt(l, w.Next, ref))
}
