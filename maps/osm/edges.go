package osm

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// An ending says what lies at the end of a way.
type ending uint8

const (
	onward    ending = iota // more track, or a buffer stop
	maybeEdge               // nothing, but that may be a terminus or a siding
	edge                    // the edge of the data
)

// findEdges returns the ending of each way. Files do not say where they were
// cut, so a running line that stops with no buffer stop, and no station to
// explain it, is taken to go on.
func findEdges(s *stations, src *source) []ending {
	r := s.rails
	systems := r.systems()
	served := map[int]map[*station]bool{} // by system
	for _, st := range s.list {
		for _, p := range st.platforms {
			system := systems.of(int(p.Track))
			if served[system] == nil {
				served[system] = map[*station]bool{}
			}
			served[system][st] = true
		}
	}

	endings, hasEdge := make([]ending, 2*len(r.Net.Edges)), map[int]bool{}
	for _, w := range r.allWays() {
		id := r.trackOf(w)
		if !r.Net.IsBufferStop(w) || !r.origins[id].way.passenger() {
			continue
		}
		parts := r.origins[id].parts
		end := src.vertices[parts[len(parts)-1].end]
		if w.Facing() == track.Backward {
			end = src.vertices[parts[0].start]
		}
		system := systems.of(int(id))
		// With under two stations, trains have nowhere to go but the ends of the line.
		buffer := end.tags["railway"] == "buffer_stop" && len(served[system]) > 1
		switch {
		case end.cut || !buffer && r.origins[id].way.service == "" && !s.platformNear(id, end.at):
			endings[w], hasEdge[system] = edge, true
		case !buffer:
			endings[w] = maybeEdge
		}
	}
	// On a ring with no stations, trains come and go anywhere.
	for _, w := range r.allWays() {
		if system := systems.of(int(r.trackOf(w))); !hasEdge[system] && len(served[system]) == 0 {
			endings[w] = edge
		}
	}
	return endings
}

// platformNear reports whether a platform for a track's kind of train is close to a point.
func (s *stations) platformNear(on track.ID, at track.Point) bool {
	r := s.rails
	reach := 1.5 * r.scale(on).platform.Metres()
	return slices.ContainsFunc(r.Net.Near(at, reach), func(near track.Span) bool {
		t := r.Net.Tracks[near.Track]
		return r.scale(near.Track) == r.scale(on) && slices.ContainsFunc(s.byTrack[near.Track], func(p *platform) bool {
			return min(t.Pose(p.From).Dist(at), t.Pose(p.To).Dist(at)) < reach
		})
	})
}

// systems groups the tracks that are joined to one another.
func (r *railway) systems() groups {
	systems := newGroups(len(r.origins))
	for _, n := range r.Net.Nodes {
		for _, w := range n.Out {
			systems.join(int(r.trackOf(n.Out[0])), int(r.trackOf(w)))
		}
	}
	return systems
}

// withEdgeCalls returns a trip with a call added at each end that is at the
// edge, where a train of some length appears or vanishes. Where there is no
// room for that beyond its calls, it starts or ends at one of those. It reports
// false if that leaves under two.
func (s *stations) withEdgeCalls(t trip, length track.Dist) (trip, bool) {
	total := s.rails.length(t.ways)
	before, after := total/2, total/2
	if len(t.calls) > 0 {
		before, after = t.first().along-t.first().Length(), t.last().along
	}
	places := s.rails.standingPlaces(t.ways)
	if i := slices.IndexFunc(places, func(c call) bool { return c.along > length+edgeMargin }); t.enters && i >= 0 {
		// It stands as near the edge as its tail allows.
		c := places[i]
		c = c.part(c.along-c.Length(), max(c.along-c.Length()+shortestEdge, min(c.along, length+edgeMargin)))
		if c.along < before {
			t.calls = slices.Concat([]call{s.atEdge(c)}, t.calls)
		}
	}
	if t.leaves && len(places) > 0 {
		c := places[len(places)-1]
		if c = c.part(c.along-shortestEdge, c.along); c.along-shortestEdge > after {
			t.calls = slices.Concat(t.calls, []call{s.atEdge(c)})
		}
	}
	return t, len(t.calls) > 1
}

const (
	shortestEdge = 10 * track.Metre // of the places to stand at the edge
	edgeMargin   = 2 * track.Metre  // is left at each end of one
)

// standingPlaces lists a call on each stretch of some ways that is clear of other tracks.
func (r *railway) standingPlaces(ways []track.Way) (calls []call) {
	start := track.Dist(0)
	for leg, w := range ways {
		for _, span := range inOrder(w, slices.Collect(r.clear(r.trackOf(w)))) {
			span.From, span.To = span.From+edgeMargin, span.To-edgeMargin
			if span.Length() >= shortestEdge {
				calls = append(calls, call{&platform{Span: span}, w.Facing(), leg, start + r.spanAlong(w, span).To})
			}
		}
		start += r.wayLength(w)
	}
	return calls
}

// part returns a call on a part of its platform, given as distances along its trip.
func (c call) part(from, to track.Dist) call {
	near, far := wholeMetres(from-(c.along-c.Length())), wholeMetres(c.along-to)
	if c.facing == track.Backward {
		near, far = far, near
	}
	c.along, c.platform = c.along-wholeMetres(c.along-to), &platform{Span: track.Span{Track: c.Track, From: c.From + near, To: c.To - far}}
	return c
}

// atEdge makes a call's platform one of a station at the edge. Those that lie
// together make one station, which is named for its side of the map.
func (s *stations) atEdge(c call) call {
	span := c.Span
	at := s.rails.middle(span)
	i := slices.IndexFunc(s.list, func(st *station) bool {
		return st.edge && s.rails.scale(st.platforms[0].Track) == s.rails.scale(span.Track) && st.at.Dist(at) < 2*s.rails.scale(span.Track).platform.Metres()
	})
	if i < 0 {
		name := edgeName(s.rails, at)
		i, s.list = len(s.list), append(s.list, &station{id: s.ids.claim(name.En, " "), name: name, at: at, edge: true})
	}
	st := s.list[i]
	if i := slices.IndexFunc(st.platforms, func(p *platform) bool { return p.Span == span }); i >= 0 {
		c.platform = st.platforms[i]
		return c
	}
	c.station, st.platforms = st, append(st.platforms, c.platform)
	st.number()
	return c
}

// withoutIdleEdges returns some stations, less the places at the edge that no train uses.
func withoutIdleEdges(stations []plan.Station, trains []plan.Train) (kept []plan.Station) {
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
func edgeName(r *railway, at track.Point) plan.Text {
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
