package feeds

import (
	"cmp"
	"math"
	"slices"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

// reversal is what it costs a trip to reverse at a stop, in metres.
const reversal = 5000

// A tripFinder finds the platforms and the ways for a list of stops.
type tripFinder struct {
	*routing.Router
	byID map[string]*stopping.Station
}

// arrival is the cheapest way found to make a call, and the calls before it.
type arrival struct {
	routing.Call
	price  float64
	ways   []track.Way // since the call before
	before *arrival
}

// find returns the cheapest trip that makes some stops, and that can come from
// and go on towards the points of its stops beyond the map, if it has any. Where
// it reverses, its ways do not join up. Its calls' distances are not set.
func (f tripFinder) find(stops []plan.Stop, before, after *track.Point) (t routing.Trip, ok bool) {
	var arrivals []*arrival
	for _, c := range f.choices(stops[0]) {
		if w := f.Rails.WayOn(c.Track, c.Facing); f.Rails.Open(w) {
			_, lead := f.beyond(c, before, true)
			price := f.Cost(w) - f.Rails.WayLength(w).Metres() + f.shortfall(c) + lead
			arrivals = append(arrivals, &arrival{Call: c, price: price, ways: []track.Way{w}})
		}
	}
	for _, stop := range stops[1:] {
		arrivals = f.next(arrivals, f.choices(stop))
	}
	if len(arrivals) == 0 {
		return routing.Trip{}, false
	}
	for _, a := range arrivals {
		_, rest := f.beyond(a.Call, after, false)
		a.price += rest
	}
	for a := slices.MinFunc(arrivals, byPrice); a != nil; a = a.before {
		t.Ways, t.Calls = slices.Concat(a.ways, t.Ways), slices.Concat([]routing.Call{a.Call}, t.Calls)
	}
	return t, true
}

// shortfall is the price of calling at a platform that is shorter than is usual.
func (f tripFinder) shortfall(c routing.Call) float64 {
	return 20 * max(0, f.Rails.Scale(c.Track).Platform/2-c.Length()).Metres()
}

func byPrice(a, b *arrival) int { return cmp.Compare(a.price, b.price) }

// choices lists the calls that would make a stop.
func (f tripFinder) choices(stop plan.Stop) (calls []routing.Call) {
	for _, p := range f.byID[stop.Station].Platforms {
		if stop.Platform == "" || stop.Platform == p.ID {
			calls = append(calls, routing.Call{Platform: p, Facing: track.Forward}, routing.Call{Platform: p, Facing: track.Backward})
		}
	}
	return calls
}

// next returns the cheapest arrival for each of some calls that follows from
// any of some others. It leaves out those that cost far more than the best.
func (f tripFinder) next(from []*arrival, calls []routing.Call) (arrivals []*arrival) {
	r := f.Rails
	var starts []laid.Terminal
	origins := map[track.Way]*arrival{}
	leave := func(a *arrival, w track.Way, extra float64) {
		if origins[w] == nil {
			origins[w], starts = a, append(starts, laid.Terminal{Way: w, Price: a.price + extra - from[0].price})
		}
	}
	slices.SortStableFunc(from, byPrice)
	for _, a := range from {
		leave(a, r.WayOn(a.Track, a.Facing), 0)
	}
	for _, a := range from {
		leave(a, r.WayOn(a.Track, -a.Facing), reversal)
	}

	enough := math.Inf(1)
	for path, price := range r.RoutesFrom(starts, f.Cost, false) {
		if price > enough || len(calls) == 0 {
			break
		}
		calls = slices.DeleteFunc(calls, func(c routing.Call) bool {
			if r.WayOn(c.Track, c.Facing) != path.Way {
				return false
			}
			ways := path.Ways()
			before := origins[ways[0]]
			if len(ways) == 1 && r.SpanAlong(path.Way, c.Span).To <= r.SpanAlong(path.Way, before.Span).To {
				return false // it lies behind
			}
			if ways[0].Facing() == before.Facing {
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
func (f tripFinder) beyond(c routing.Call, point *track.Point, enters bool) (ways []track.Way, price float64) {
	if point == nil {
		return nil, 0
	}
	r, w := f.Rails, f.Rails.WayOn(c.Track, c.Facing)
	whole := unrun * r.Middle(c.Span).Dist(*point)
	left := func(end track.Way) float64 { return unrun * r.Net.Pose(r.Net.End(end)).Dist(*point) }
	var exits, entries []laid.Terminal
	for _, end := range r.AllWays() {
		if r.Net.IsBufferStop(end) && left(end) < whole {
			exits, entries = append(exits, laid.Terminal{Way: end, Price: left(end)}), append(entries, laid.Terminal{Way: end.Reverse(), Price: left(end)})
		}
	}
	here, limit := []laid.Terminal{{Way: w}}, whole+f.Cost(w)
	if enters {
		ways, price = r.Cheapest(entries, here, f.CostFor(w), limit)
	} else {
		ways, price = r.Cheapest(here, exits, f.CostFor(w), limit)
	}
	return ways, price - f.Cost(w)
}

// edgeTrip returns a trip between a call and the edge, for a train of some
// length that enters from a point beyond that or leaves for it.
func (f tripFinder) edgeTrip(c routing.Call, point *track.Point, enters bool, length track.Dist) (routing.Trip, bool) {
	ways, _ := f.beyond(c, point, enters)
	if ways == nil {
		return routing.Trip{}, false
	}
	if enters {
		c.Leg = len(ways) - 1
	}
	c.Along = f.Rails.LengthOf(ways[:c.Leg]) + f.Rails.SpanAlong(ways[c.Leg], c.Span).To
	return f.WithEdgeCalls(routing.Trip{Ways: ways, Calls: []routing.Call{c}, Enters: enters, Leaves: !enters}, length)
}
