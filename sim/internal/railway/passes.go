package railway

import (
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
)

// findStation returns where a path that starts at from first passes a station
// beyond a place, or fleet.Never.
func findStation(rw *Railway, station int, path []section.Way, from, beyond track.Dist) track.Dist {
	points, known := rw.timing[station]
	if !known {
		points = rw.Layout.TimingPoints(station)
		rw.timing[station] = points
	}
	for _, w := range path {
		end, length := rw.Graph.End(w), rw.Graph.Length(w)
		from += length
		for _, p := range points {
			if before := (end.At - p.At) * track.Dist(end.Facing); p.Track == end.Track && 0 <= before && before <= length && from-before > beyond {
				return from - before
			}
		}
	}
	return fleet.Never
}

// nextPass returns where a running train next passes a station that times it,
// beyond a place on its authority, and which of the passes ahead that is.
func nextPass(t *Train, beyond track.Dist) (at track.Dist, index int) {
	at = fleet.Never
	if t.Phase != timetable.Running || len(t.Service.Passes) == 0 {
		return at, 0
	}
	for i, p := range t.PassesAhead(t.Leg) {
		if found := findStation(t.rw, p.Station, t.Authority.Path, t.Authority.From, beyond); found < at {
			at, index = found, i
		}
	}
	return at, index
}

// recordPasses notes the stations that a train has gone by in this step.
func recordPasses(t *Train) {
	for {
		at, i := nextPass(t, t.At()-track.Dist(t.Speed()))
		if at > t.At() {
			return
		}
		booked := t.PassesAhead(t.Leg)[i]
		pass := timetable.Pass{Station: t.rw.Layout.Stations[booked.Station].ID, At: t.rw.Now(), Booked: t.PassTime(booked)}
		t.GoBy(pass, i)
		t.record(journal.Passed, pass.Station)
	}
}
