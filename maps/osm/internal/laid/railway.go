// Package laid is the compiled tracks, each with the ways that it came from.
//
// A berth is a stretch of track on which a train can stand without fouling
// another. A system is the tracks that are joined to one another.
package laid

import (
	"iter"

	"railsim/internal/disjoint"
	"railsim/maps/osm/internal/laying"
	"railsim/maps/osm/internal/mapped"
	"railsim/sim/plan"
	"railsim/track"
)

// Railway is the compiled tracks, with what placing things on them needs.
// Nodes lie only at the ends of tracks, so each track is one edge.
type Railway struct {
	*plan.Layout
	Origins []laying.Origin
	Berths  [][]track.Span // by track, in order
}

// New finds the berths of a layout, given the origin of each of its tracks.
func New(l *plan.Layout, origins []laying.Origin) *Railway {
	r := &Railway{l, origins, make([][]track.Span, len(origins))}
	for i := range origins {
		id := track.ID(i)
		for span := range r.Clear(id) {
			if span.Length() >= r.Scale(id).Berth {
				r.Berths[id] = append(r.Berths[id], span)
			}
		}
	}
	return r
}

// Scale returns the distances for its kind of line.
func (r *Railway) Scale(id track.ID) mapped.Scale { return r.Origins[id].Way.Scale() }

// Clear yields the stretches of a track that foul no other, in whole metres.
func (r *Railway) Clear(id track.ID) iter.Seq[track.Span] {
	return func(yield func(track.Span) bool) {
		gap := func(from, to track.Dist) bool {
			from, to = WholeMetres(from)+track.Metre, WholeMetres(to-track.Millimetre)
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

// WholeMetres rounds towards zero.
func WholeMetres(d track.Dist) track.Dist { return d / track.Metre * track.Metre }

// Metres returns a distance as a map writes it.
func Metres(d track.Dist) plan.Metres { return plan.Metres(d.Metres()) }

// TrackOf returns the track that a way runs over.
func (r *Railway) TrackOf(w track.Way) track.ID { return r.Net.Edges[w.Edge()].Track }

// WayOn returns the way over a track in one direction.
func (r *Railway) WayOn(id track.ID, f track.Facing) track.Way {
	edge, _ := r.Net.EdgesOf(id)
	return track.WayOf(edge, f)
}

// Open reports whether trains may be routed along a way.
func (r *Railway) Open(w track.Way) bool { return r.Net.Tracks[r.TrackOf(w)].Only != -w.Facing() }

// DeadEnd reports whether a track has a buffer stop at either end.
func (r *Railway) DeadEnd(id track.ID) bool {
	return r.Net.IsBufferStop(r.WayOn(id, track.Forward)) || r.Net.IsBufferStop(r.WayOn(id, track.Backward))
}

// Middle returns where the middle of a span is.
func (r *Railway) Middle(s track.Span) track.Point {
	return r.Net.Tracks[s.Track].Pose((s.From + s.To) / 2).Point
}

// TaggedVertices yields each tagged vertex of the source that lies on a track,
// facing the way that its OpenStreetMap way runs.
func (r *Railway) TaggedVertices(s *mapped.Source) iter.Seq2[track.Position, mapped.Vertex] {
	return func(yield func(track.Position, mapped.Vertex) bool) {
		seen := map[int]bool{}
		for id, o := range r.Origins {
			visit := func(v int, at float64, f track.Facing) bool {
				if s.Vertices[v].Tags == nil || seen[v] {
					return true
				}
				seen[v] = true
				return yield(track.Position{Track: track.ID(id), At: WholeMetres(track.DistOf(at)), Facing: f}, s.Vertices[v])
			}
			for _, p := range o.Parts {
				if !visit(p.Start, p.From, p.Facing) || !visit(p.End, p.To, p.Facing) {
					return
				}
			}
		}
	}
}

// FacingWord is the map's word for a facing, left out if it is the default.
func FacingWord(f track.Facing) string {
	if f == track.Backward {
		return "backward"
	}
	return ""
}

// Systems groups the tracks that are joined to one another.
func (r *Railway) Systems() disjoint.Groups {
	systems := disjoint.New(len(r.Origins))
	for _, n := range r.Net.Nodes {
		for _, w := range n.Out {
			systems.Join(int(r.TrackOf(n.Out[0])), int(r.TrackOf(w)))
		}
	}
	return systems
}
