package stopping

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/track"
)

// face is a stretch of track that a mapped platform stands beside.
type face struct {
	track.Span
	side string       // left or right, looking forward
	tags extract.Tags // of the platform

	whole track.Dist // the length of the platform, which may stray from the track

	foot track.Point // a point of the outline, part way along the face
	gap  track.Vec   // from there to the track
}

// outline is a platform as drawn: its edge, or a line along it.
type outline struct {
	points []track.Point
	tags   extract.Tags
}

// Distances in metres.
const (
	edgeReach = 3.5 // from a platform's edge to the middle of its track, at most
	lineReach = 7   // likewise, from a line along the platform's middle
	faceStep  = 2   // between the places on a track that are tried
	faceGap   = 20  // pieces of platform that are nearer than this are one
)

func isPlatform(tags extract.Tags) bool {
	return tags["railway"] == "platform" || tags["railway"] == "platform_edge" ||
		tags["railway"] == "" && tags["public_transport"] == "platform" && mapped.ModesOf(tags) != nil
}

// outlinesOf returns the platforms that are drawn as ways or as multipolygons.
func outlinesOf(s *mapped.Source, m *mapped.Markers) (list []outline, err error) {
	for _, w := range s.Data.Ways {
		if isPlatform(w.Tags) {
			list = append(list, outline{s.PointsOf(w.Nodes), w.Tags})
		}
	}
	// Multipolygons take another reading of the file, so look only if a route or a stop area lists one.
	if !slices.ContainsFunc(s.Data.Relations, func(r extract.Relation) bool {
		return slices.ContainsFunc(r.Members, func(m extract.Member) bool { return m.Relation != 0 && strings.HasPrefix(m.Role, "platform") })
	}) {
		return list, nil
	}
	features, err := s.Data.Features(func(tags extract.Tags) bool { return tags["type"] == "multipolygon" && isPlatform(tags) }, nearAStop(m, s.Projection))
	for _, f := range features {
		for _, ring := range f.Outer {
			o := outline{tags: f.Tags}
			for _, p := range ring {
				o.points = append(o.points, s.Projection.Point(p))
			}
			list = append(list, o)
		}
	}
	return list, err
}

// nearAStop returns a test that passes every place within 300 m of a stop or a
// station, and none that is a kilometre from them all.
func nearAStop(m *mapped.Markers, pr mapped.Projection) func(extract.Place) bool {
	cellOf := func(p track.Point) [2]int { return [2]int{int(math.Floor(p.X / 300)), int(math.Floor(p.Y / 300))} }
	cells := map[[2]int]bool{}
	for _, v := range slices.Concat(m.Stops, m.Stations) {
		for i := range 9 {
			c := cellOf(v.At)
			cells[[2]int{c[0] + i%3 - 1, c[1] + i/3 - 1}] = true
		}
	}
	return func(p extract.Place) bool { return cells[cellOf(pr.Point(p))] }
}

// findFaces returns the faces of some platforms, by track and in order.
func findFaces(r *laid.Railway, outlines []outline) [][]face {
	byTrack := make([][]face, len(r.Origins))
	for _, o := range outlines {
		for _, f := range o.faces(r) {
			byTrack[f.Track] = append(byTrack[f.Track], f)
		}
	}
	for id, faces := range byTrack {
		byTrack[id] = joinFaces(faces)
	}
	return byTrack
}

// joinFaces makes one of those on a track that overlap or nearly touch. It has
// the side and the tags of the longest.
func joinFaces(faces []face) (joined []face) {
	slices.SortStableFunc(faces, func(f, g face) int { return cmp.Compare(f.From, g.From) })
	longest := track.Dist(0)
	for _, f := range faces {
		if len(joined) == 0 || f.From > joined[len(joined)-1].To+faceGap*track.Metre {
			joined, longest = append(joined, f), f.Length()
			continue
		}
		last := &joined[len(joined)-1]
		last.To, last.whole = max(last.To, f.To), max(last.whole, f.whole)
		if f.Length() > longest {
			last.side, last.tags, longest = f.side, f.tags, f.Length()
		}
	}
	return joined
}

// faces finds the tracks that run beside a platform, with none between, and on its level.
func (o outline) faces(r *laid.Railway) []face {
	if len(o.points) < 2 {
		return nil
	}
	middle, radius := mapped.MiddleOf(o.points), 0.0
	for _, p := range o.points {
		radius = max(radius, p.Dist(middle))
	}
	var all []face
	for _, near := range r.Net.Near(middle, radius+lineReach) {
		if modes := mapped.ModesOf(o.tags); modes == nil || slices.ContainsFunc(modes, r.Origins[near.Track].Way.Carries) {
			all = append(all, o.facesOn(r.Net.Tracks[near.Track], near)...)
		}
	}
	for i := range all {
		all[i].whole = laid.WholeMetres(track.DistOf(2 * radius))
	}

	sunken := mapped.Number(o.tags["layer"], -9, 9) < 0 || mapped.Number(o.tags["level"], -9, 9) < 0 ||
		o.tags["tunnel"] == "yes" || o.tags["location"] == "underground"
	onLevel := func(f face) bool { return r.Net.Tracks[f.Track].LayerAt((f.From+f.To)/2) < 0 == sunken }
	if slices.ContainsFunc(all, onLevel) {
		all = slices.DeleteFunc(all, func(f face) bool { return !onLevel(f) })
	}
	return slices.DeleteFunc(slices.Clone(all), func(f face) bool {
		return slices.ContainsFunc(all, func(g face) bool {
			_, away := r.Net.Tracks[g.Track].Chain.Nearest(f.foot.Add(f.gap.Scale(0.5)))
			return g.Track != f.Track && g.gap.Dot(f.gap) > 0 && g.gap.Len() < f.gap.Len()-2 && away < f.gap.Len()/2
		})
	})
}

// facesOn returns the parts of a span that run beside the outline.
func (o outline) facesOn(t *track.Track, span track.Span) (faces []face) {
	reach := edgeReach
	if o.points[0] != o.points[len(o.points)-1] && o.tags["railway"] != "platform_edge" {
		reach = lineReach
	}
	const step = faceStep * track.Metre
	for at := span.From; at <= span.To; at += step {
		pose := t.Pose(at)
		aside, ok := o.abreast(pose, reach)
		if !ok {
			continue
		}
		side := "right"
		if aside > 0 {
			side = "left"
		}
		if last := len(faces) - 1; last >= 0 && faces[last].side == side && faces[last].To >= at-step {
			faces[last].To = min(at+step/2, t.Length)
			continue
		}
		gap := pose.Dir.Left().Scale(-aside)
		from, to := max(at-step/2, 0), min(at+step/2, t.Length)
		faces = append(faces, face{Span: track.Span{Track: span.Track, From: from, To: to}, side: side, tags: o.tags, foot: pose.Add(gap.Neg()), gap: gap})
	}
	return faces
}

// abreast returns how far to the left of a pose the outline passes, if it does
// so within reach and nearly in line.
func (o outline) abreast(pose track.Pose, reach float64) (aside float64, ok bool) {
	for i, b := range o.points[1:] {
		p, q := o.points[i].Sub(pose.Point), b.Sub(pose.Point)
		ahead, behind := p.Dot(pose.Dir), q.Dot(pose.Dir)
		if ahead*behind > 0 || math.Abs(ahead-behind) <= 0.94*q.Sub(p).Len() { // 20°
			continue
		}
		left := pose.Dir.Cross(p.Add(q.Sub(p).Scale(ahead / (ahead - behind))))
		if math.Abs(left) < reach {
			aside, reach, ok = left, math.Abs(left), true
		}
	}
	return aside, ok
}
