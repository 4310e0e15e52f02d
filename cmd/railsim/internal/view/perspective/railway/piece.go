package railway

import (
	"math"
"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/track"
	"railsim/track/relief"
)

// A piece is the meshes of a short stretch of track, about its middle.
type piece struct {
	origin       solid.Pose
	radius       float64
	kind         relief.Kind
	portal bool
	fine, coarse shape
	fineWithin   float64    // beyond this, the two differ by under half a pixel
	floor        solid.Mesh // a bridge's deck or a tunnel's lining
	structure    solid.Mesh
	overhead     solid.Mesh
}

type shape struct {
	slopes, bed, sleeperSides, sleepers solid.Mesh
	rails
}

// rails are in two meshes, so that all heads can be painted after all webs.
type rails struct{ webs, heads *solid.Mesh }

// The track's cross-section, in metres.
const (
	railWidth    = 0.065
	railHeight   = 0.15
	sleeperPitch = 0.62
	sleeperEnd   = 0.5  // beyond the rail
	shoulder     = 0.35 // of ballast, beyond the sleeper
	bedFoot      = relief.Formation - 0.04

	// HalfBed is the most that the bed of standard-gauge track spreads to one side.
	HalfBed = 2.5
)

// How far off each part shows, in metres.
const (
	sleeperSideReach = 70
	sleeperReach = 420
	headReach = 260
	slopeReach = 900
	railReach    = 1100
	mastReach    = 750
)

var (
	ballast   = theme.Mix(theme.Ballast, theme.InkSoft, 0.2)
	bedSide   = theme.Mix(theme.Ballast, theme.InkSoft, 0.27)
	timber    = theme.Mix(theme.Sleeper, theme.Ink, 0.12)
timberSide = theme.Mix(theme.Sleeper, theme.Ink, 0.5)
	rust      = theme.Colour{R: 0x58, G: 0x48, B: 0x44, A: 0xff}
	railSteel = theme.Colour{R: 0xe4, G: 0xe6, B: 0xe8, A: 0xff}
)

// A builder makes one piece.
type builder struct {
	*piece
	*Line
	span   track.Span
	edge   int
	track  *track.Track
	chords []Chord    // of all the track round about
	beside [2]float64 // how far to the next track on each side, or +Inf
	depth  [2]float64 // in a tunnel, how far it is to daylight from each end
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
		_, b.beside[side] = b.nearestBeside( b.level(middle.At), side, 0.03, within)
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

func (r rails) draw(v *stream.View, origin solid.Pose, kind relief.Kind) {
	dist := origin.At.Dist(v.Camera.At)
	v.AddStyled(r.webs, origin, solid.Style{Layer: layer(kind, webLayer), Decal: true, Fade: stream.Fade(dist, railReach*max(v.Detail, 0.5))})
	if dist < headReach*v.Detail+longestPiece {
		v.AddStyled(r.heads, origin, solid.Style{Layer: layer(kind, headLayer), Decal: true, Reach: v.Detail})
	}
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

// railOffset returns how far a rail's middle is from the track's.
func railOffset(t *track.Track) float64 { return t.Gauge/2000 + railWidth/2 }

// lay adds the bed, sleepers and rails in n straight parts.
func (b *builder) lay(s *shape, n int) {
	s.rails = rails{new(solid.Mesh), new(solid.Mesh)}
	half := railOffset(b.track) + sleeperEnd
	top, foot := half+shoulder, half+shoulder+0.7
	// An edge has a whole number of sleepers, so those of a switch's legs line up.
	whole := b.Net.Edges[b.edge]
	pitch := whole.Length().Metres() / math.Ceil(whole.Length().Metres()/sleeperPitch)
	const level = -railHeight - 0.04
	// The hollow between two tracks that run close together is filled in.
	edge := func(at track.Dist, side int) solid.Vec {
		_, gap := b.nearestBeside(b.level(at), side, 0.03, 2*foot+0.6)
		if math.IsInf(gap, 1) {
			gap = 0
		}
		return across(sign(side)*max(top, gap/2+0.25), level)
	}
	far := [2]solid.Vec{edge(b.span.From, left), edge(b.span.From, right)}
	for i := range n {
		from, to := b.at(i, n), b.at(i+1, n)
		p, q, dark, near := b.canted(from), b.canted(to), b.dark((from+to)/2), far
		far = [2]solid.Vec{edge(to, left), edge(to, right)}
		s.bed.Polygon(solid.Paint{Colour: ballast, Dark: dark}, p.Place(near[right]), q.Place(far[right]), q.Place(far[left]), p.Place(near[left]))
		for side := range 2 {
			down := across(sign(side)*(foot-top), -bedFoot-level)
			slope := [...]solid.Vec{p.Place(near[side]), q.Place(far[side]), b.level(to).Place(far[side].Add(down)), b.level(from).Place(near[side].Add(down))}
			if side == right {
				slices.Reverse(slope[:])
			}
			if min(math.Abs(near[side].Y), math.Abs(far[side].Y)) == top {
				s.slopes.Polygon(solid.Paint{Colour: bedSide, Dark: dark}, slope[:]...)
			}
		}

		phase := math.Mod((from-whole.From).Metres()/pitch, 1)
		g := solid.Grid{U: [2]float32{float32(phase), float32(phase + (to-from).Metres()/pitch)}, V: [2]float32{0, 1}, FillU: 0.36, FillV: float32(half / top)}
		// Their tops, over a darker copy that shows as their sides.
		for i, paint := range [...]solid.Paint{{Colour: timberSide, Dark: dark, Within: sleeperSideReach}, {Colour: timber, Dark: dark}} {
			z := -railHeight - 0.035*float64(1-i)
			[...]*solid.Mesh{&s.sleeperSides, &s.sleepers}[i].Grid(paint, g, p.Place(across(-top, z)), q.Place(across(-top, z)), q.Place(across(top, z)), p.Place(across(top, z)))
		}

		for side := range 2 {
			// Blades are drawn with their switch.
			from, to := max(from, whole.From+b.blades[0][side]), min(to, whole.To-b.blades[1][side])
			if offset := across(sign(side)*railOffset(b.track), 0); from < to {
				s.add(b.canted(from).Place(offset), b.canted(to).Place(offset), dark)
			}
		}
	}
}

// add adds a rail, given the ends of the middle of its head.
func (r rails) add(from, to solid.Vec, dark float32) {
	web, head := solid.V(0, 0, -railHeight/2), solid.V(0, 0, -0.02)
	r.webs.Rod(solid.Paint{Colour: rust, Dark: dark}, from.Add(web), to.Add(web), 0.9*railHeight)
	r.heads.Rod(solid.Paint{Colour: railSteel, Dark: 0.9 * dark, Within: headReach}, from.Add(head), to.Add(head), 0.8*railWidth)
}

// bufferStop adds a red and white beam on two struts, just beyond the end of the line.
func (b *builder) bufferStop(end track.Position) {
	at, m, y := b.level(end.At), &b.structure, railOffset(b.track)
	if end.Facing == track.Backward {
		at = at.Reverse()
	}
	paint := func(c theme.Colour) solid.Paint { return solid.Paint{Colour: c, Dark: b.dark(end.At), Within: 900} }
	m.BoxAt(paint(concrete), at, solid.V(0, -y-0.7, -relief.Formation), solid.V(2.6, y+0.7, -0.1))
	for _, y := range [...]float64{-y, y} {
		m.Prism(paint(rust), []solid.Vec{
			at.Place(solid.V(0.3, y-0.08, -0.1)), at.Place(solid.V(2.3, y-0.08, -0.1)), at.Place(solid.V(0.55, y-0.08, 1.15)), at.Place(solid.V(0.3, y-0.08, 1.15)),
		}, at.Left.Scale(0.16))
	}
	m.BoxAt(paint(theme.Stop), at, solid.V(0.05, -y-0.5, 0.78), solid.V(0.3, y+0.5, 1.22))
	for _, y := range [...]float64{-0.55 * y, 0.55 * y} {
		m.Polygon(paint(theme.Platform), at.Place(solid.V(0.04, y+0.2, 0.78)), at.Place(solid.V(0.04, y-0.2, 0.78)), at.Place(solid.V(0.04, y-0.2, 1.22)), at.Place(solid.V(0.04, y+0.2, 1.22)))
	}
	m.Rod(paint(theme.Ink), at.Place(solid.V(0.2, 0, 1.22)), at.Place(solid.V(0.2, 0, 1.55)), 0.06)
	m.Ball(solid.Paint{Colour: theme.Stop, Glow: solid.Luminous}, at.Place(solid.V(0.2, 0, 1.62)), 0.13)
}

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
