package osm

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// trip is a journey in one direction. It starts at its first call and ends at
// its last, unless it enters or leaves at the edge.
type trip struct {
	ways           []track.Way
	calls          []call
	enters, leaves bool
	name           plan.Text
}

// call is a stop on a trip.
type call struct {
	*platform
	facing track.Facing
	leg    int        // its index in the trip's ways
	along  track.Dist // from the start of those to the platform's far end
}

// callsOn lists a call at each station along some ways, at its longest platform there.
func (s *stations) callsOn(ways []track.Way) (calls []call) {
	start := track.Dist(0)
	for leg, w := range ways {
		for _, p := range inOrder(w, s.byTrack[s.rails.trackOf(w)]) {
			c := call{p, w.Facing(), leg, start + s.rails.spanAlong(w, p.Span).To}
			switch last := len(calls) - 1; {
			case last < 0 || calls[last].station != p.station:
				calls = append(calls, c)
			case calls[last].Length() < p.Length():
				calls[last] = c
			}
		}
		start += s.rails.wayLength(w)
	}
	return calls
}

// newTrip makes a trip over some ways that calls where it is wanted. It leaves
// out the ways beyond its calls at an end that is not at the edge. It reports
// false if that leaves it nowhere to go.
func (s *stations) newTrip(ways []track.Way, enters, leaves bool, wanted func(*station) bool) (trip, bool) {
	choose := func() []call {
		return slices.DeleteFunc(s.callsOn(ways), func(c call) bool { return !wanted(c.station) })
	}
	calls := choose()
	if len(calls) > 0 { // A line that ends just beyond a platform may as well end at it.
		first, last := calls[0], calls[len(calls)-1]
		enters = enters && first.along-first.Length() > s.rails.scale(first.Track).platform/2
		leaves = leaves && s.rails.length(ways)-last.along > s.rails.scale(last.Track).platform/2
	}
	if len(ways) == 0 || len(calls) == 0 && !(enters && leaves) || len(calls) == 1 && !enters && !leaves {
		return trip{}, false
	}
	if !leaves {
		ways = ways[:calls[len(calls)-1].leg+1]
	}
	if !enters {
		ways = ways[calls[0].leg:]
	}
	return trip{ways: ways, calls: choose(), enters: enters, leaves: leaves}, true
}

func anyStation(*station) bool { return true }

func (t trip) first() call { return t.calls[0] }
func (t trip) last() call  { return t.calls[len(t.calls)-1] }

func (t trip) callsAt(st *station) bool {
	return slices.ContainsFunc(t.calls, func(c call) bool { return c.station == st })
}

// turnsInto reports whether a train that has ended this trip can reverse and start another.
func (t trip) turnsInto(next trip) bool {
	return !t.leaves && !next.enters && t.last().platform == next.first().platform && t.last().facing != next.first().facing
}

// extent returns where a trip starts and ends, along its ways.
func (r *railway) extent(t trip) (from, to track.Dist) {
	to = r.length(t.ways)
	if !t.enters {
		from = t.first().along
	}
	if !t.leaves {
		to = t.last().along
	}
	return from, to
}

// ends returns where a trip starts and ends, on the map.
func (r *railway) ends(t trip) (start, end track.Point) {
	start = r.Net.Pose(r.Net.Start(t.ways[0])).Point
	end = r.Net.Pose(r.Net.End(t.ways[len(t.ways)-1])).Point
	if !t.enters {
		start = r.middle(t.first().Span)
	}
	if !t.leaves {
		end = r.middle(t.last().Span)
	}
	return start, end
}

// inOrder returns what lies along a track in the order that a way over it comes to them.
func inOrder[T any](w track.Way, list []T) []T {
	if w.Facing() == track.Backward {
		list = slices.Clone(list)
		slices.Reverse(list)
	}
	return list
}

// spanAlong measures a span from the start of a way over its track.
func (r *railway) spanAlong(w track.Way, s track.Span) track.Span {
	if w.Facing() == track.Backward {
		s.From, s.To = r.wayLength(w)-s.To, r.wayLength(w)-s.From
	}
	return s
}

func (r *railway) wayLength(w track.Way) track.Dist { return r.Net.Edges[w.Edge()].Length() }

// wayOf returns the OpenStreetMap way that most of a way's track came from.
func (r *railway) wayOf(w track.Way) *way { return r.origins[r.trackOf(w)].way }

func (r *railway) allWays() []track.Way {
	ways := make([]track.Way, 2*len(r.Net.Edges))
	for i := range ways {
		ways[i] = track.Way(i)
	}
	return ways
}

func (r *railway) length(ways []track.Way) track.Dist {
	return r.lengthWhere(ways, func(track.Way) bool { return true })
}

func (r *railway) lengthWhere(ways []track.Way, counts func(track.Way) bool) (sum track.Dist) {
	for _, w := range ways {
		if counts(w) {
			sum += r.wayLength(w)
		}
	}
	return sum
}

// mostly reports whether something holds for over half the length of some ways.
func (r *railway) mostly(ways []track.Way, holds func(*way) bool) bool {
	return r.lengthWhere(ways, func(w track.Way) bool { return holds(r.wayOf(w)) }) > r.length(ways)/2
}

// lineName returns the name that most of some ways have, if any has one.
func (r *railway) lineName(ways []track.Way) plan.Text {
	lengths, names := tally[string]{}, map[string]plan.Text{}
	for _, w := range ways {
		if name := nameOf(r.wayOf(w).tags); name.En != "" {
			lengths[name.En] += r.wayLength(w).Metres()
			names[name.En] = name
		}
	}
	return names[lengths.most()]
}
