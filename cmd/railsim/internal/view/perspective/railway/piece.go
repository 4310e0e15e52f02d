package railway

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/track"
	"railsim/track/relief"
)

// A piece is the meshes of a short stretch of track, about its middle.
type piece struct {
	origin       solid.Pose
	radius       float64
	kind         relief.Kind
	portal       bool
	fine, coarse shape
	fineWithin   float64    // beyond this, the two differ by under half a pixel
	floor        solid.Mesh // a bridge's deck or a tunnel's lining
	structure    solid.Mesh
	overhead     solid.Mesh
}

// A builder makes one piece.
type builder struct {
	*piece
	*Line
	span   track.Span
	edge   int
	track  *track.Track
	chords []Chord          // of all the track round about
	beside [2]float64       // how far to the next track on each side, or +Inf
	depth  [2]float64       // in a tunnel, how far it is to daylight from each end
	blades [2][2]track.Dist // see bladesOf
}

// sharedWithin is how near two tracks must be to share a tunnel.
const sharedWithin = 7.5

// deckWithin is the same for a bridge, where a gap would need two more railings.
const deckWithin = 13

func newBuilder(l *Line, s track.Span, chords []Chord) *builder {
	middle := track.Position{Track: s.Track, At: (s.From + s.To) / 2}
	b := &builder{
		piece: &piece{origin: solid.Upright(l.place(s.Track, middle.At)), kind: l.kindAt(middle, 0)},
		Line:  l, span: s, edge: l.Net.WayAt(middle).Edge(), track: l.Net.Tracks[s.Track], chords: chords,
	}
	within := sharedWithin
	if b.kind == relief.Bridge {
		within = deckWithin
	}
	for side := range b.beside {
		_, b.beside[side] = b.nearestBeside(b.level(middle.At), side, 0.03, within)
	}
	for end := range b.depth {
		for b.kind == relief.Tunnel && b.depth[end] < daylightReach && l.kindAt(b.end(end), b.depth[end]+1) == relief.Tunnel {
			b.depth[end] += 2
		}
	}
	b.blades = l.bladesOf(b.edge)
	return b
}

func (b *builder) build(wired bool) *piece {
	length, stray := b.span.Length().Metres(), sagitta(b.track, b.span)
	fine := max(math.Ceil(math.Sqrt(stray/0.006)), math.Ceil(length/12))
	coarse := math.Ceil(math.Sqrt(stray/0.14) + 1e-9)
	if min(b.depth[0], b.depth[1]) < daylightReach && b.kind == relief.Tunnel {
		fine = max(fine, math.Ceil(length/3))
		coarse = fine
	}
	b.lay(&b.fine, int(fine))
	b.lay(&b.coarse, int(coarse))
	b.fineWithin = 130 + 1200*stray/(coarse*coarse)
	switch b.kind {
	case relief.Bridge:
		b.bridge(int(coarse))
	case relief.Tunnel:
		b.tunnel()
	}
	if wired {
		b.wire()
	}
	for end := range 2 {
		if at := b.end(end); b.Net.End(b.way(end)) == at && b.Net.IsBufferStop(b.way(end)) {
			b.bufferStop(at)
		}
	}
	low, high := b.structure.Bounds()
	b.radius = max(length/2+widestBeam, low.Len(), high.Len())
	return b.piece
}

// end returns the piece's start (0) or end (1), facing out of it.
func (b *builder) end(which int) track.Position {
	if which == 0 {
		return track.Position{Track: b.span.Track, At: b.span.From, Facing: track.Backward}
	}
	return track.Position{Track: b.span.Track, At: b.span.To, Facing: track.Forward}
}

// way returns the way along the piece's edge towards one of its ends.
func (b *builder) way(end int) track.Way { return track.WayOf(b.edge, b.end(end).Facing) }

// at returns the place that is i nths of the way along the piece.
func (b *builder) at(i, n int) track.Dist {
	return b.span.From + b.span.Length()*track.Dist(i)/track.Dist(n)
}

// pose returns the pose midway between the rails' heads, leaning with the cant.
func (l *Line) pose(id track.ID, at track.Dist, origin solid.Vec) solid.Pose {
	t := l.Net.Tracks[id]
	p := t.Pose(at)
	z, permille := l.Relief().Rail(id, at)
	roll := math.Asin(min(max(t.Cant(at)/track.CantBase(t.Gauge), -1), 1))
	return solid.Facing(Raise(p.Point, z).Sub(origin), solid.V(p.Dir.X, p.Dir.Y, permille/1000), roll)
}

func (b *builder) canted(at track.Dist) solid.Pose { return b.pose(b.span.Track, at, b.origin.At) }

// level is canted with neither cant nor grade, for what stands upright.
func (b *builder) level(at track.Dist) solid.Pose {
	p := b.canted(at)
	return solid.Facing(p.At, solid.V(p.Forward.X, p.Forward.Y, 0), 0)
}

// outwards is level at one end of the piece, facing out of it.
func (b *builder) outwards(end int) solid.Pose {
	if end == 0 {
		return b.level(b.span.From).Reverse()
	}
	return b.level(b.span.To)
}

// ground returns the level of the ground, or of water, under a place in the piece.
func (b *builder) ground(p solid.Vec) float64 {
	at := Flat(p.Add(b.origin.At))
	z := b.Relief().Ground(at)
	if level, wet := b.Relief().Water(at); wet {
		z = max(z, level)
	}
	return z - b.origin.At.Z
}

// across returns a place in a cross-section.
func across(y, z float64) solid.Vec { return solid.V(0, y, z) }

// nearestBeside returns the first chord, at about the same level, that a line
// meets going sideways from a pose, and how far off it is. That is +Inf if there
// is none between the two distances.
func (b *builder) nearestBeside(at solid.Pose, side int, from, to float64) (*Chord, float64) {
	var found *Chord
	at = b.origin.Carry(at)
	gap, p, out := math.Inf(1), Flat(at.At), track.Vec(Flat(at.Left)).Scale(sign(side))
	for i := range b.chords {
		c := &b.chords[i]
		if c.Overlaps(b.span) { // in a curve, its own chords lie a little aside
			continue
		}
		d, v := Flat(c.B).Sub(Flat(c.A)), Flat(c.A).Sub(p)
		dist, along := v.Cross(d)/out.Cross(d), v.Cross(out)/out.Cross(d)
		if along >= -0.01 && along <= 1.01 && dist > from && dist < min(to, gap) && math.Abs(c.A.Lerp(c.B, along).Z-at.At.Z) < 2.5 {
			found, gap = c, dist
		}
	}
	return found, gap
}
