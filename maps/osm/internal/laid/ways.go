package laid

import (
	"slices"

	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/sets"
	"railsim/sim/plan"
	"railsim/track"
)

// InOrder returns what lies along a track in the order that a way over it comes to them.
func InOrder[T any](w track.Way, list []T) []T {
	if w.Facing() == track.Backward {
		list = slices.Clone(list)
		slices.Reverse(list)
	}
	return list
}

// SpanAlong measures a span from the start of a way over its track.
func (r *Railway) SpanAlong(w track.Way, s track.Span) track.Span {
	if w.Facing() == track.Backward {
		s.From, s.To = r.WayLength(w)-s.To, r.WayLength(w)-s.From
	}
	return s
}

// WayLength returns the length of a way's track.
func (r *Railway) WayLength(w track.Way) track.Dist { return r.Net.Edges[w.Edge()].Length() }

// WayOf returns the OpenStreetMap way that most of a way's track came from.
func (r *Railway) WayOf(w track.Way) *mapped.Way { return r.Origins[r.TrackOf(w)].Way }

// AllWays lists both ways over every track.
func (r *Railway) AllWays() []track.Way {
	ways := make([]track.Way, 2*len(r.Net.Edges))
	for i := range ways {
		ways[i] = track.Way(i)
	}
	return ways
}

// LengthOf adds up the lengths of some ways.
func (r *Railway) LengthOf(ways []track.Way) track.Dist {
	return r.LengthWhere(ways, func(track.Way) bool { return true })
}

// LengthWhere adds up the lengths of those that count.
func (r *Railway) LengthWhere(ways []track.Way, counts func(track.Way) bool) (sum track.Dist) {
	for _, w := range ways {
		if counts(w) {
			sum += r.WayLength(w)
		}
	}
	return sum
}

// Mostly reports whether something holds for over half the length of some ways.
func (r *Railway) Mostly(ways []track.Way, holds func(*mapped.Way) bool) bool {
	return r.LengthWhere(ways, func(w track.Way) bool { return holds(r.WayOf(w)) }) > r.LengthOf(ways)/2
}

// LineName returns the name that most of some ways have, if any has one.
func (r *Railway) LineName(ways []track.Way) plan.Text {
	lengths, names := sets.Tally[string]{}, map[string]plan.Text{}
	for _, w := range ways {
		if name := mapped.NameOf(r.WayOf(w).Tags); name.En != "" {
			lengths[name.En] += r.WayLength(w).Metres()
			names[name.En] = name
		}
	}
	return names[lengths.Most()]
}
