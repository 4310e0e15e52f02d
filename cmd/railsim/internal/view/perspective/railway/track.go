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

// A shape is the track itself, finely or coarsely.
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
	sleeperReach     = 420
	headReach        = 260
	slopeReach       = 900
	railReach        = 1100
	mastReach        = 750
)

var (
	ballast    = theme.Mix(theme.Ballast, theme.InkSoft, 0.2)
	bedSide    = theme.Mix(theme.Ballast, theme.InkSoft, 0.27)
	setts      = theme.Colour{R: 0xa9, G: 0xa7, B: 0xa5, A: 0xff}
	timber     = theme.Mix(theme.Sleeper, theme.Ink, 0.12)
	timberSide = theme.Mix(theme.Sleeper, theme.Ink, 0.5)
	rust       = theme.Colour{R: 0x58, G: 0x48, B: 0x44, A: 0xff}
	railSteel  = theme.Colour{R: 0xe4, G: 0xe6, B: 0xe8, A: 0xff}
)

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
	level, bed, bank, spread := -railHeight-0.04, ballast, bedSide, foot-top
	paved := b.Plan.Tracks[b.span.Track].Paved
	if paved {
		level, bed, bank, spread = -0.06, setts, setts, 2
	}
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
		s.bed.Polygon(solid.Paint{Colour: bed, Dark: dark}, p.Place(near[right]), q.Place(far[right]), q.Place(far[left]), p.Place(near[left]))
		for side := range 2 {
			down := across(sign(side)*spread, -bedFoot-level)
			slope := [...]solid.Vec{p.Place(near[side]), q.Place(far[side]), b.level(to).Place(far[side].Add(down)), b.level(from).Place(near[side].Add(down))}
			if side == right {
				slices.Reverse(slope[:])
			}
			if min(math.Abs(near[side].Y), math.Abs(far[side].Y)) == top {
				s.slopes.Polygon(solid.Paint{Colour: bank, Dark: dark}, slope[:]...)
			}
		}

		phase := math.Mod((from-whole.From).Metres()/pitch, 1)
		g := solid.Grid{U: [2]float32{float32(phase), float32(phase + (to-from).Metres()/pitch)}, V: [2]float32{0, 1}, FillU: 0.36, FillV: float32(half / top)}
		// Their tops, over a darker copy that shows as their sides.
		for i, paint := range [...]solid.Paint{{Colour: timberSide, Dark: dark, Within: sleeperSideReach}, {Colour: timber, Dark: dark}} {
			if paved {
				break
			}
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

func (r rails) draw(v *stream.View, origin solid.Pose, kind relief.Kind) {
	dist := origin.At.Dist(v.Camera.At)
	v.AddStyled(r.webs, origin, solid.Style{Layer: layer(kind, webLayer), Decal: true, Fade: stream.Fade(dist, railReach*max(v.Detail, 0.5))})
	if dist < headReach*v.Detail+longestPiece {
		v.AddStyled(r.heads, origin, solid.Style{Layer: layer(kind, headLayer), Decal: true, Reach: v.Detail})
	}
}
