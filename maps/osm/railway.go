package osm

import (
	"iter"

	"railsim/sim/plan"
	"railsim/track"
)

// railway is the compiled tracks, with what placing things on them needs.
// Nodes lie only at the ends of tracks, so each track is one edge.
type railway struct {
	*plan.Layout
	origins []origin
	berths  [][]track.Span // by track, in order
}

// scale holds the distances that differ between a tramway, a metro and a railway.
type scale struct {
	shortest track.Dist // the shortest train
	berth    track.Dist // the least that holds it
	platform track.Dist // the length of one that has no outline
	block    track.Dist // between made-up signals
	stops    track.Dist // between stations, typically
	service  track.Dist // the longest run to either side of where a service is sought
}

var (
	lightScale = scale{
		shortest: 30 * track.Metre, berth: 34 * track.Metre, platform: 50 * track.Metre,
		block: 300 * track.Metre, stops: 500 * track.Metre, service: 20 * track.Kilometre,
	}
	metroScale = scale{
		shortest: 40 * track.Metre, berth: 48 * track.Metre, platform: 140 * track.Metre,
		block: 600 * track.Metre, stops: track.Kilometre, service: 40 * track.Kilometre,
	}
	heavyScale = scale{
		shortest: 40 * track.Metre, berth: 48 * track.Metre, platform: 240 * track.Metre,
		block: 1500 * track.Metre, stops: 2 * track.Kilometre, service: 80 * track.Kilometre,
	}
)

func (w *way) scale() scale {
	switch {
	case w.light():
		return lightScale
	case w.kind == "subway":
		return metroScale
	}
	return heavyScale
}

func newRailway(l *plan.Layout, origins []origin) *railway {
	r := &railway{l, origins, make([][]track.Span, len(origins))}
	for i := range origins {
		id := track.ID(i)
		for span := range r.clear(id) {
			if span.Length() >= r.scale(id).berth {
				r.berths[id] = append(r.berths[id], span)
			}
		}
	}
	return r
}

func (r *railway) scale(id track.ID) scale { return r.origins[id].way.scale() }

// clear yields the stretches of a track that foul no other, in whole metres.
func (r *railway) clear(id track.ID) iter.Seq[track.Span] {
	return func(yield func(track.Span) bool) {
		gap := func(from, to track.Dist) bool {
			from, to = wholeMetres(from)+track.Metre, wholeMetres(to-track.Millimetre)
			return from >= to || yield(track.Span{Track: id, From: from, To: to})
		}
		at := track.Dist(0)
		for _, zone := range r.FoulingZones(id) {
			if !gap(at, zone.From) {
				return
			}
			at = zone.To
		}
		gap(at, r.Net.Tracks[id].Length)
	}
}

func wholeMetres(d track.Dist) track.Dist { return d / track.Metre * track.Metre }

func metres(d track.Dist) plan.Metres { return plan.Metres(d.Metres()) }

func (r *railway) trackOf(w track.Way) track.ID { return r.Net.Edges[w.Edge()].Track }

func (r *railway) wayOn(id track.ID, f track.Facing) track.Way {
	edge, _ := r.Net.EdgesOf(id)
	return track.WayOf(edge, f)
}

// open reports whether trains may be routed along a way.
func (r *railway) open(w track.Way) bool { return r.Net.Tracks[r.trackOf(w)].Only != -w.Facing() }

func (r *railway) deadEnd(id track.ID) bool {
	return r.Net.IsBufferStop(r.wayOn(id, track.Forward)) || r.Net.IsBufferStop(r.wayOn(id, track.Backward))
}

func (r *railway) middle(s track.Span) track.Point {
	return r.Net.Tracks[s.Track].Pose((s.From + s.To) / 2).Point
}

// taggedVertices yields each tagged vertex of the source that lies on a track,
// facing the way that its OpenStreetMap way runs.
func (r *railway) taggedVertices(s *source) iter.Seq2[track.Position, vertex] {
	return func(yield func(track.Position, vertex) bool) {
		seen := map[int]bool{}
		for id, o := range r.origins {
			visit := func(v int, at float64, f track.Facing) bool {
				if s.vertices[v].tags == nil || seen[v] {
					return true
				}
				seen[v] = true
				return yield(track.Position{Track: track.ID(id), At: wholeMetres(track.DistOf(at)), Facing: f}, s.vertices[v])
			}
			for _, p := range o.parts {
				if !visit(p.start, p.from, p.facing) || !visit(p.end, p.to, p.facing) {
					return
				}
			}
		}
	}
}

// facingWord is the map's word for a facing, left out if it is the default.
func facingWord(f track.Facing) string {
	if f == track.Backward {
		return "backward"
	}
	return ""
}
