package gtfs

import (
	"math"
	"time"

	"railsim/internal/earth"
	"railsim/sim/plan"
)

// stopsOf writes a part's calls for the map, so much later than the trip has them.
func (b *booker) stopsOf(t *trip, part []call, shift seconds) []plan.Stop {
	clock := func(s seconds) *plan.Clock { return new(plan.Clock(max(0, s+shift))) }
	stops := make([]plan.Stop, len(part))
	for i, c := range part {
		s, at, first, last := &stops[i], t.times[c.index], i == 0, i == len(part)-1
		s.Station = b.layout.Stations[c.station].ID
		if hasCode(c.platform, &b.stops[at.stop]) {
			s.Platform = c.ID
		}
		if at.arrive == untimed && (first || last) {
			at.arrive = b.interpolate(t.times, c.index)
			at.depart = at.arrive
		}
		stands := at.depart - at.arrive
		switch {
		case at.arrive == untimed:
		case last:
			s.Arrive = clock(at.arrive)
		case stands > 0:
			s.Arrive, s.Depart, s.Dwell = clock(at.arrive), clock(at.depart), dwellWithin(stands)
		case at.closed && !first:
			s.Pass = clock(at.depart)
		default: // A feed that has one time for a call gives it twice.
			s.Depart = clock(at.depart)
		}
		if at.closed && s.Pass == nil {
			s.Passengers = new(false)
		}
	}
	return stops
}

// dwellWithin returns the dwell for a train that has so long to stand, or nil if the default serves.
func dwellWithin(stand seconds) *plan.Seconds {
	if float64(stand) >= plan.DefaultDwell.Seconds() {
		return nil
	}
	return new(plan.Seconds(stand))
}

// shortenDwells cuts the stand at each call that has only one time, where the
// train could not keep that time otherwise. It reports whether it cut any.
func (b *booker) shortenDwells(booked *plan.Layout) (changed bool) {
	const shortest, step = 15 * time.Second, 5 * time.Second
	services := make([]*plan.Service, len(b.entries))
	for i, e := range b.entries {
		services[i] = &booked.Runs(e.ID)[0]
	}
	for i, legs := range booked.RunningTimes(services...) {
		for _, leg := range legs {
			stop := &b.entries[i].Stops[services[i].Stops[leg.To].Index]
			if stop.Arrive == nil && leg.Booked != nil && *leg.Booked < leg.Least {
				dwell := max(shortest, (plan.DefaultDwell + *leg.Booked - leg.Least).Truncate(step))
				stop.Dwell, changed = new(plan.Seconds(dwell.Seconds())), true
			}
		}
	}
	return changed
}

// interpolate times an untimed call by how far it is between the timed ones on each side.
func (b *booker) interpolate(times []stopTime, i int) seconds {
	before, after := i, i
	var behind, ahead float64
	for ; times[before].depart == untimed; before-- {
		behind += b.spacing(times[before-1], times[before])
	}
	for ; times[after].arrive == untimed; after++ {
		ahead += b.spacing(times[after], times[after+1])
	}
	span := float64(times[after].arrive - times[before].depart)
	return times[before].depart + seconds(math.Round(span*behind/(behind+ahead)))
}

// spacing returns the metres between two calls, and is never zero.
func (b *booker) spacing(from, to stopTime) float64 {
	const unknown = 1000
	p, q := b.stops[from.stop], b.stops[to.stop]
	if !p.located || !q.located {
		return unknown
	}
	at := earth.About(p.lat, p.lon).Point(q.lat, q.lon)
	return max(1, math.Hypot(at.X, at.Y))
}
