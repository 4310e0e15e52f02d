package scheduling

import (
	"cmp"
	"slices"
	"time"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/signalling"
	"railsim/maps/osm/internal/stopping"
	"railsim/track"
)

// mostUse is the share of the time for which services may be planned to hold a
// track. The rest is for crossing moves, and for trains that come together.
const mostUse = 0.7

// mostShuttles is the most trains of one repeating service.
const mostShuttles = 20

// clockFace lists the intervals at which a service may run, in minutes.
var clockFace = []time.Duration{3, 4, 5, 6, 10, 12, 15, 20, 30, 40, 60, 120}

// demand is what a service asks of the track.
type demand struct {
	*Service
	holds     map[int]time.Duration // by resource: for how long a round of its trips holds that
	intervals []time.Duration       // at which it may yet run, the shortest first
}

// A resource is what only one train can hold at a time: a block of a track, or
// two stretches that foul each other. A claim is a stretch that needs one.
type claim struct {
	track.Span
	resource int
}

// claimsOf lists the claims on each track, and counts the resources.
func claimsOf(net *track.Network) (byTrack [][]claim, resources int) {
	for id, t := range net.Tracks {
		byTrack = append(byTrack, []claim{{track.Span{Track: track.ID(id), To: t.Length}, id}})
	}
	for i, foul := range net.Fouls {
		for _, span := range []track.Span{foul.A, foul.B} {
			byTrack[span.Track] = append(byTrack[span.Track], claim{span, len(net.Tracks) + i})
		}
	}
	return byTrack, len(net.Tracks) + len(net.Fouls)
}

// shareTrack gives each service the shortest interval that it wants and that
// its tracks have room for. It returns those for which there is any room.
func shareTrack(routes *routing.Router, signals *signalling.Signals, services []*Service, report *notes.List) []*Service {
	var demands []*demand
	claims, resources := claimsOf(routes.Rails.Net)
	users := make([][]*demand, resources)
	for _, s := range services {
		d := &demand{Service: s, holds: map[int]time.Duration{}}
		for i := range s.Trips {
			d.addTrip(routes, signals, claims, i)
		}
		d.intervals = s.intervals(routes)
		for resource := range d.holds {
			users[resource] = append(users[resource], d)
		}
		demands = append(demands, d)
	}

	for resource := range users {
		for use(resource, users[resource]) > mostUse {
			// The most frequent gives way, and of equals the last to be found.
			var victim *demand
			for _, d := range users[resource] {
				if len(d.intervals) > 0 && (victim == nil || d.givesWayTo(victim)) {
					victim = d
				}
			}
			victim.intervals = victim.intervals[1:]
		}
	}

	var running []*Service
	for _, d := range demands {
		if len(d.intervals) > 0 {
			d.interval, running = d.intervals[0], append(running, d.Service)
		} else if d.mapped {
			report.Count(notes.Dropped, noRoom)
		}
	}
	return running
}

// givesWayTo reports whether a service should be thinned before another. One
// that would be dropped comes after any that would not.
func (d *demand) givesWayTo(other *demand) bool {
	return cmp.Or(cmp.Compare(min(len(other.intervals), 2), min(len(d.intervals), 2)), cmp.Compare(d.intervals[0], other.intervals[0])) <= 0
}

// use returns the share of the time for which some services hold a resource. A
// shuttle that has it to itself cannot overfill it, since its trains just wait
// for one another.
func use(resource int, users []*demand) (share float64) {
	running := slices.DeleteFunc(slices.Clone(users), func(d *demand) bool { return len(d.intervals) == 0 })
	if len(running) == 1 && running[0].repeats() {
		return 0
	}
	for _, d := range running {
		share += d.holds[resource].Seconds() / d.intervals[0].Seconds()
	}
	return share
}

// addTrip adds the time for which one of the service's trips holds each resource.
// A train holds a block at a time: from one place where it can wait, and be
// passed if need be, to the next.
func (d *demand) addTrip(r *routing.Router, signals *signalling.Signals, claims [][]claim, i int) {
	t := d.Trips[i]
	limits, start := []track.Dist{t.First().Along - d.Stock.Length(), t.First().Along, t.Last().Along}, track.Dist(0)
	for _, w := range t.Ways {
		if r.Load[w.Reverse()] == 0 {
			for _, s := range signals.Facing(w) {
				limits = append(limits, start+r.Rails.SpanAlong(w, track.Span{From: s.At, To: s.At}).To)
			}
		}
		start += r.Rails.WayLength(w)
	}
	for _, c := range t.Calls {
		if r.Load[t.Ways[c.Leg].Reverse()] == 0 || hasLoop(r, c, d.Stock.Length()) {
			limits = append(limits, c.Along)
		}
	}
	slices.Sort(limits)

	clock := d.ClockOf(r.Rails, i)
	var holds []time.Duration // of each block
	for k, to := range limits[1:] {
		holds = append(holds, clock.leaves(to)-clock.leaves(limits[k])+d.margin())
	}
	longest := map[int]time.Duration{}
	start = 0
	for _, w := range t.Ways {
		for _, c := range claims[r.Rails.TrackOf(w)] {
			span := r.Rails.SpanAlong(w, c.Span)
			first, _ := slices.BinarySearch(limits[1:], start+span.From)
			for k := first; k < len(holds) && limits[k] < start+span.To; k++ {
				longest[c.resource] = max(longest[c.resource], holds[k])
			}
		}
		start += r.Rails.WayLength(w)
	}
	for resource, held := range longest {
		d.holds[resource] += held
	}
}

// hasLoop reports whether a train of some length could make a call at another
// platform, on a through track, while one passes the other way.
func hasLoop(r *routing.Router, c routing.Call, length track.Dist) bool {
	scale := r.Rails.Scale(c.Track)
	return !c.Station.Edge && !r.Rails.DeadEnd(c.Track) && slices.ContainsFunc(c.Station.Platforms, func(p *stopping.Platform) bool {
		return p.Track != c.Track && p.Length() >= length && r.Rails.Scale(p.Track) == scale && !r.Rails.DeadEnd(p.Track) &&
			r.Rails.Origins[p.Track].Way.Kind == r.Rails.Origins[c.Track].Way.Kind
	})
}

// intervals lists those at which a service could run, from the one that it wants.
func (s *Service) intervals(r *routing.Router) (list []time.Duration) {
	wanted := s.wantedInterval()
	if !s.repeats() {
		list = append(list, wanted)
		for _, minutes := range clockFace {
			if minutes*time.Minute > wanted {
				list = append(list, minutes*time.Minute)
			}
		}
		return list
	}
	// A shuttle has a whole number of trains, and one more than it has places to cross.
	crossings := 0
	for _, c := range s.Trips[1].Calls[1 : len(s.Trips[1].Calls)-1] {
		if !slices.ContainsFunc(s.Trips[0].Calls, func(out routing.Call) bool { return out.Platform == c.Platform }) || hasLoop(r, c, s.Stock.Length()) {
			crossings++
		}
	}
	round := s.roundTime(r.Rails)
	for trains := min(1+crossings, int((round+wanted/2)/wanted), mostShuttles); trains > 1; trains-- {
		list = append(list, round/time.Duration(trains))
	}
	return append(list, round)
}

// A TripClock estimates when a train is where on a trip.
type TripClock struct {
	places []track.Dist    // where its speed changes, along the trip's ways
	times  []time.Duration // to reach each, without stopping
	calls  []routing.Call
	stands []time.Duration // what each call costs
}

// ClockOf times the service's trip i.
func (s *Service) ClockOf(r *laid.Railway, i int) TripClock {
	t, stock := s.Trips[i], s.Stock.builtin()
	c := TripClock{places: []track.Dist{0}, times: []time.Duration{0}, calls: t.Calls}
	start := track.Dist(0)
	for _, w := range t.Ways {
		for _, limit := range laid.InOrder(w, r.Net.Tracks[r.TrackOf(w)].LimitsFacing(w.Facing())) {
			span := r.SpanAlong(w, track.Span{From: limit.From, To: limit.To})
			// Trains cannot follow every change of the limit.
			taken := seconds(1.1 * span.Length().Metres() * 3.6 / float64(min(limit.Speed, stock.MaxSpeed)))
			c.places, c.times = append(c.places, start+span.To), append(c.times, c.times[len(c.times)-1]+taken)
		}
		start += r.WayLength(w)
	}
	for k, call := range t.Calls {
		speed := min(r.Net.Tracks[call.Track].LimitFacing((call.From+call.To)/2, call.Facing).Speed, stock.MaxSpeed)
		slowing := seconds(float64(speed) / 3.6 / stock.Brake)
		c.stands = append(c.stands, slowing+s.dwell(i, k))
	}
	return c
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// reaches returns when the train's head comes to a place.
func (c TripClock) reaches(at track.Dist) time.Duration {
	i, _ := slices.BinarySearch(c.places, at)
	i = min(max(i, 1), len(c.places)-1)
	share := (at - c.places[i-1]).Metres() / max(c.places[i]-c.places[i-1], 1).Metres()
	sum := c.times[i-1] + seconds(share*(c.times[i]-c.times[i-1]).Seconds())
	for k, call := range c.calls {
		if call.Along < at {
			sum += c.stands[k]
		}
	}
	return sum
}

// leaves returns when it has gone on from there.
func (c TripClock) leaves(at track.Dist) time.Duration { return c.reaches(at + track.Millimetre) }

// Total returns how long the whole trip takes.
func (c TripClock) Total() time.Duration {
	return c.leaves(c.calls[len(c.calls)-1].Along) - c.reaches(c.calls[0].Along)
}
