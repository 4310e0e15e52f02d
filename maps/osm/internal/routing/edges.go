package routing

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

// An Ending says what lies at the end of a way.
type Ending uint8

const (
	onward    Ending = iota // more track, or a buffer stop
	MaybeEdge               // nothing, but that may be a terminus or a siding
	Edge                    // the edge of the data
)

// FindEdges returns the ending of each way. Files do not say where they were
// cut, so a running line that stops with no buffer stop, and no station to
// explain it, is taken to go on.
func FindEdges(s *stopping.Stations, src *mapped.Source) []Ending {
	r := s.Rails
	systems := r.Systems()
	served := map[int]map[*stopping.Station]bool{} // by system
	for _, st := range s.List {
		for _, p := range st.Platforms {
			system := systems.Of(int(p.Track))
			if served[system] == nil {
				served[system] = map[*stopping.Station]bool{}
			}
			served[system][st] = true
		}
	}

	endings, hasEdge := make([]Ending, 2*len(r.Net.Edges)), map[int]bool{}
	for _, w := range r.AllWays() {
		id := r.TrackOf(w)
		if !r.Net.IsBufferStop(w) || !r.Origins[id].Way.Passenger() {
			continue
		}
		parts := r.Origins[id].Parts
		end := src.Vertices[parts[len(parts)-1].End]
		if w.Facing() == track.Backward {
			end = src.Vertices[parts[0].Start]
		}
		system := systems.Of(int(id))
		// With under two stations, trains have nowhere to go but the ends of the line.
		buffer := end.Tags["railway"] == "buffer_stop" && len(served[system]) > 1
		switch {
		case end.Cut || !buffer && r.Origins[id].Way.Service == "" && !s.PlatformNear(id, end.At):
			endings[w], hasEdge[system] = Edge, true
		case !buffer:
			endings[w] = MaybeEdge
		}
	}
	// On a ring with no stations, trains come and go anywhere.
	for _, w := range r.AllWays() {
		if system := systems.Of(int(r.TrackOf(w))); !hasEdge[system] && len(served[system]) == 0 {
			endings[w] = Edge
		}
	}
	return endings
}

// WithEdgeCalls returns a trip with a call added at each end that is at the
// edge, where a train of some length appears or vanishes. Where there is no
// room for that beyond its calls, it starts or ends at one of those. It reports
// false if that leaves under two.
func (r *Router) WithEdgeCalls(t Trip, length track.Dist) (Trip, bool) {
	total := r.Rails.LengthOf(t.Ways)
	before, after := total/2, total/2
	if len(t.Calls) > 0 {
		before, after = t.First().Along-t.First().Length(), t.Last().Along
	}
	places := standingPlaces(r.Rails, t.Ways)
	if i := slices.IndexFunc(places, func(c Call) bool { return c.Along > length+edgeMargin }); t.Enters && i >= 0 {
		// It stands as near the edge as its tail allows.
		c := places[i]
		c = c.part(c.Along-c.Length(), max(c.Along-c.Length()+shortestEdge, min(c.Along, length+edgeMargin)))
		if c.Along < before {
			t.Calls = slices.Concat([]Call{r.atEdge(c)}, t.Calls)
		}
	}
	if t.Leaves && len(places) > 0 {
		c := places[len(places)-1]
		c = c.part(c.Along-shortestEdge, c.Along)
		if c.Along-shortestEdge > after {
			t.Calls = slices.Concat(t.Calls, []Call{r.atEdge(c)})
		}
	}
	return t, len(t.Calls) > 1
}

const (
	shortestEdge = 10 * track.Metre // of the places to stand at the edge
	edgeMargin   = 2 * track.Metre  // is left at each end of one
)

// standingPlaces lists a call on each stretch of some ways that is clear of other tracks.
func standingPlaces(r *laid.Railway, ways []track.Way) (calls []Call) {
	start := track.Dist(0)
	for leg, w := range ways {
		for _, span := range laid.InOrder(w, slices.Collect(r.Clear(r.TrackOf(w)))) {
			span.From, span.To = span.From+edgeMargin, span.To-edgeMargin
			if span.Length() >= shortestEdge {
				calls = append(calls, Call{&stopping.Platform{Span: span}, w.Facing(), leg, start + r.SpanAlong(w, span).To})
			}
		}
		start += r.WayLength(w)
	}
	return calls
}

// part returns a call on a part of its platform, given as distances along its trip.
func (c Call) part(from, to track.Dist) Call {
	near, far := laid.WholeMetres(from-(c.Along-c.Length())), laid.WholeMetres(c.Along-to)
	if c.Facing == track.Backward {
		near, far = far, near
	}
	c.Along, c.Platform = c.Along-laid.WholeMetres(c.Along-to), &stopping.Platform{Span: track.Span{Track: c.Track, From: c.From + near, To: c.To - far}}
	return c
}

// atEdge makes a call's platform one of a station at the edge. Those that lie
// together make one station, which is named for its side of the map.
func (r *Router) atEdge(c Call) Call {
	span := c.Span
	at := r.Rails.Middle(span)
	i := slices.IndexFunc(r.List, func(st *stopping.Station) bool {
		return st.Edge && r.Rails.Scale(st.Platforms[0].Track) == r.Rails.Scale(span.Track) && st.At.Dist(at) < 2*r.Rails.Scale(span.Track).Platform.Metres()
	})
	if i < 0 {
		name := edgeName(r.Rails, at)
		i, r.List = len(r.List), append(r.List, &stopping.Station{ID: r.IDs.Claim(name.En, " "), Name: name, At: at, Edge: true})
	}
	st := r.List[i]
	if i := slices.IndexFunc(st.Platforms, func(p *stopping.Platform) bool { return p.Span == span }); i >= 0 {
		c.Platform = st.Platforms[i]
		return c
	}
	c.Station, st.Platforms = st, append(st.Platforms, c.Platform)
	st.Number()
	return c
}

// WithoutIdleEdges returns some stations, less the places at the edge that no train uses.
func WithoutIdleEdges(stations []plan.Station, trains []plan.Train) (kept []plan.Station) {
	type place struct{ station, platform string }
	used := map[place]bool{}
	for _, t := range trains {
		for _, stop := range t.Stops {
			used[place{stop.Station, stop.Platform}] = true
		}
	}
	for _, s := range stations {
		if s.Edge && !used[place{station: s.ID}] {
			s.Platforms = slices.DeleteFunc(slices.Clone(s.Platforms), func(p plan.Platform) bool { return !used[place{s.ID, p.ID}] })
		}
		if len(s.Platforms) > 0 {
			kept = append(kept, s)
		}
	}
	return kept
}

// edgeName says on which side of the map a point lies.
func edgeName(r *laid.Railway, at track.Point) plan.Text {
	southWest, northEast := r.Net.Bounds()
	out := at.Sub(southWest.Lerp(northEast, 0.5))
	switch eastOrWest := math.Abs(out.X) > math.Abs(out.Y); {
	case eastOrWest && out.X > 0:
		return plan.Text{En: "East" + " edge", Ja: "地図の東端"}
	case eastOrWest:
		return plan.Text{En: "West" + " edge", Ja: "地図の西端"}
	case out.Y > 0:
		return plan.Text{En: "North" + " edge", Ja: "地図の北端"}
	}
	return plan.Text{En: "South" + " edge", Ja: "地図の南端"}
}
