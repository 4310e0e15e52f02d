package osm

import (
	"cmp"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// reversal is what it costs a trip to reverse at a stop, in metres.
const reversal = 5000

// A tripFinder finds the platforms and the ways for a list of stops.
type tripFinder struct {
	*router
	byID map[string]*station
}

// arrival is the cheapest way found to make a call, and the calls before it.
type arrival struct {
	call
	price  float64
	ways   []track.Way // since the call before
	before *arrival
}

// find returns the cheapest trip that makes some stops, and that can come from
// and go on towards the points of its stops beyond the map, if it has any. Where
// it reverses, its ways do not join up. Its calls' distances are not set.
func (f tripFinder) find(stops []plan.Stop, before, after *track.Point) (t trip, ok bool) {
	var arrivals []*arrival
	for _, c := range f.choices(stops[0]) {
		if w := f.rails.wayOn(c.Track, c.facing); f.rails.open(w) {
			_, lead := f.beyond(c, before, true)
			price := f.cost(w) - f.rails.wayLength(w).Metres() + f.shortfall(c) + lead
			arrivals = append(arrivals, &arrival{call: c, price: price, ways: []track.Way{w}})
		}
	}
	for _, stop := range stops[1:] {
		arrivals = f.next(arrivals, f.choices(stop))
	}
	if len(arrivals) == 0 {
		return trip{}, false
	}
	for _, a := range arrivals {
		_, rest := f.beyond(a.call, after, false)
		a.price += rest
	}
	for a := slices.MinFunc(arrivals, byPrice); a != nil; a = a.before {
		t.ways, t.calls = slices.Concat(a.ways, t.ways), slices.Concat([]call{a.call}, t.calls)
	}
	return t, true
}

// shortfall is the price of calling at a platform that is shorter than is usual.
func (f tripFinder) shortfall(c call) float64 {
	return 20 * max(0, f.rails.scale(c.Track).platform/2-c.Length()).Metres()
}

func byPrice(a, b *arrival) int { return cmp.Compare(a.price, b.price) }

// choices lists the calls that would make a stop.
func (f tripFinder) choices(stop plan.Stop) (calls []call) {
	for _, p := range f.byID[stop.Station].platforms {
		if stop.Platform == "" || stop.Platform == p.id {
			calls = append(calls, call{platform: p, facing: track.Forward}, call{platform: p, facing: track.Backward})
		}
	}
	return calls
}

// next returns the cheapest arrival for each of some calls that follows from
// any of some others. It leaves out those that cost far more than the best.
func (f tripFinder) next(from []*arrival, calls []call) (arrivals []*arrival) {
	r := f.rails
	var starts []terminal
	origins := map[track.Way]*arrival{}
	leave := func(a *arrival, w track.Way, extra float64) {
		if origins[w] == nil {
			origins[w], starts = a, append(starts, terminal{w, a.price + extra - from[0].price})
		}
	}
	slices.SortStableFunc(from, byPrice)
	for _, a := range from {
		leave(a, r.wayOn(a.Track, a.facing), 0)
	}
	for _, a := range from {
		leave(a, r.wayOn(a.Track, -a.facing), reversal)
	}

	enough := math.Inf(1)
	for path, price := range r.routesFrom(starts, f.cost, false) {
		if price > enough || len(calls) == 0 {
			break
		}
		calls = slices.DeleteFunc(calls, func(c call) bool {
			if r.wayOn(c.Track, c.facing) != path.Way {
				return false
			}
			ways := path.Ways()
			before := origins[ways[0]]
			if len(ways) == 1 && r.spanAlong(path.Way, c.Span).To <= r.spanAlong(path.Way, before.Span).To {
				return false // it lies behind
			}
			if ways[0].Facing() == before.facing {
				ways = ways[1:]
			}
			arrivals, enough = append(arrivals, &arrival{c, price + f.shortfall(c), ways, before}), min(enough, 2*price+2*reversal)
			return true
		})
	}
	return arrivals
}

// unrun is the price of each metre by which a trip ends short of its stop beyond the map.
const unrun = 6

// beyond returns the ways by which a train goes on from a call towards a point
// off the map, or enters from there, and the price of that. They are nil if the
// line goes no nearer to the point, or if there is no point.
func (f tripFinder) beyond(c call, point *track.Point, enters bool) (ways []track.Way, price float64) {
	if point == nil {
		return nil, 0
	}
	r, w := f.rails, f.rails.wayOn(c.Track, c.facing)
	whole := unrun * r.middle(c.Span).Dist(*point)
	left := func(end track.Way) float64 { return unrun * r.Net.Pose(r.Net.End(end)).Dist(*point) }
	var exits, entries []terminal
	for _, end := range r.allWays() {
		if r.Net.IsBufferStop(end) && left(end) < whole {
			exits, entries = append(exits, terminal{end, left(end)}), append(entries, terminal{end.Reverse(), left(end)})
		}
	}
	here, limit := []terminal{{way: w}}, whole+f.cost(w)
	if enters {
		ways, price = r.cheapest(entries, here, f.costFor(w), limit)
	} else {
		ways, price = r.cheapest(here, exits, f.costFor(w), limit)
	}
	return ways, price - f.cost(w)
}

// edgeTrip returns a trip between a call and the edge, for a train of some
// length that enters from a point beyond that or leaves for it.
func (f tripFinder) edgeTrip(c call, point *track.Point, enters bool, length track.Dist) (trip, bool) {
	ways, _ := f.beyond(c, point, enters)
	if ways == nil {
		return trip{}, false
	}
	if enters {
		c.leg = len(ways) - 1
	}
	c.along = f.rails.length(ways[:c.leg]) + f.rails.spanAlong(ways[c.leg], c.Span).To
	return f.withEdgeCalls(trip{ways: ways, calls: []call{c}, enters: enters, leaves: !enters}, length)
}
