package routing

import (
	"slices"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

// Trip is a journey in one direction. It starts at its first call and ends at
// its last, unless it enters or leaves at the edge.
type Trip struct {
	Ways           []track.Way
	Calls          []Call
	Enters, Leaves bool
	Name           plan.Text
}

// Call is a stop on a trip.
type Call struct {
	*stopping.Platform
	Facing track.Facing
	Leg    int        // its index in the trip's ways
	Along  track.Dist // from the start of those to the platform's far end
}

// CallsOn lists a call at each station along some ways, at its longest platform there.
func (r *Router) CallsOn(ways []track.Way) (calls []Call) {
	start := track.Dist(0)
	for leg, w := range ways {
		for _, p := range laid.InOrder(w, r.ByTrack[r.Rails.TrackOf(w)]) {
			c := Call{p, w.Facing(), leg, start + r.Rails.SpanAlong(w, p.Span).To}
			switch last := len(calls) - 1; {
			case last < 0 || calls[last].Station != p.Station:
				calls = append(calls, c)
			case calls[last].Length() < p.Length():
				calls[last] = c
			}
		}
		start += r.Rails.WayLength(w)
	}
	return calls
}

// NewTrip makes a trip over some ways that calls where it is wanted. It leaves
// out the ways beyond its calls at an end that is not at the edge. It reports
// false if that leaves it nowhere to go.
func (r *Router) NewTrip(ways []track.Way, enters, leaves bool, wanted func(*stopping.Station) bool) (Trip, bool) {
	choose := func() []Call {
		return slices.DeleteFunc(r.CallsOn(ways), func(c Call) bool { return !wanted(c.Station) })
	}
	calls := choose()
	if len(calls) > 0 { // A line that ends just beyond a platform may as well end at it.
		first, last := calls[0], calls[len(calls)-1]
		enters = enters && first.Along-first.Length() > r.Rails.Scale(first.Track).Platform/2
		leaves = leaves && r.Rails.LengthOf(ways)-last.Along > r.Rails.Scale(last.Track).Platform/2
	}
	if len(ways) == 0 || len(calls) == 0 && !(enters && leaves) || len(calls) == 1 && !enters && !leaves {
		return Trip{}, false
	}
	if !leaves {
		ways = ways[:calls[len(calls)-1].Leg+1]
	}
	if !enters {
		ways = ways[calls[0].Leg:]
	}
	return Trip{Ways: ways, Calls: choose(), Enters: enters, Leaves: leaves}, true
}

// AnyStation is for a trip that calls everywhere.
func AnyStation(*stopping.Station) bool { return true }

func (t Trip) First() Call { return t.Calls[0] }
func (t Trip) Last() Call  { return t.Calls[len(t.Calls)-1] }

func (t Trip) CallsAt(st *stopping.Station) bool {
	return slices.ContainsFunc(t.Calls, func(c Call) bool { return c.Station == st })
}

// TurnsInto reports whether a train that has ended this trip can reverse and start another.
func (t Trip) TurnsInto(next Trip) bool {
	return !t.Leaves && !next.Enters && t.Last().Platform == next.First().Platform && t.Last().Facing != next.First().Facing
}

// Extent returns where a trip starts and ends, along its ways.
func (t Trip) Extent(r *laid.Railway) (from, to track.Dist) {
	to = r.LengthOf(t.Ways)
	if !t.Enters {
		from = t.First().Along
	}
	if !t.Leaves {
		to = t.Last().Along
	}
	return from, to
}

// Ends returns where a trip starts and ends, on the map.
func (t Trip) Ends(r *laid.Railway) (start, end track.Point) {
	start = r.Net.Pose(r.Net.Start(t.Ways[0])).Point
	end = r.Net.Pose(r.Net.End(t.Ways[len(t.Ways)-1])).Point
	if !t.Enters {
		start = r.Middle(t.First().Span)
	}
	if !t.Leaves {
		end = r.Middle(t.Last().Span)
	}
	return start, end
}
