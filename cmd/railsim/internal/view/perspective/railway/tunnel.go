package railway

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
	"railsim/track/relief"
)

// A tunnel's cross-section, in metres.
const (
	// HalfBore and BoreHeight bound the inside of a tunnel, above the rails.
	HalfBore   = 2.9
	BoreHeight = 6.3

	springing    = 3.4 // the height at which the walls start to curve in
	archParts    = 5   // on each side
	halfHall     = 6.8
	halfPortal   = 5.4
	portalHeight = 7.9
	portalDepth  = 6.5 // the ground has closed over the bore by then

	daylightReach = 36
)

// hallDark is how dark an underground station is.
const hallDark = 0.45

var (
	lining   = theme.Mix(theme.Masonry, theme.Paper, 0.15)
	hallWall = theme.Mix(theme.Masonry, theme.Paper, 0.45)
	hallBand = theme.Colour{R: 0x3d, G: 0x8f, B: 0x86, A: 0xff}
)

// dark returns the share of daylight that does not reach a place on the piece.
func (b *builder) dark(at track.Dist) float32 {
	if b.kind != relief.Tunnel {
		return 0
	}
	inside := min(b.depth[0]+(at-b.span.From).Metres(), b.depth[1]+(b.span.To-at).Metres())
	light := max(1-inside/daylightReach, 0)
	dark := float32(1 - 0.72*light*light)
	if b.platformsBeside(b.span) != [2]bool{} {
		return min(dark, hallDark)
	}
	return dark
}

// bore returns the line of the wall on one side, from the floor up to the crown,
// as if that were the left. Next to another track there is only a ceiling, and
// next to a platform there is a hall.
func (b *builder) bore(side int) []solid.Vec {
	switch {
	case !b.open(side):
		return []solid.Vec{across(b.beside[side], BoreHeight), across(0, BoreHeight)}
	case b.platformsBeside(b.span)[side]:
		return []solid.Vec{across(halfHall, -relief.Formation), across(halfHall, BoreHeight-1), across(halfHall-1, BoreHeight), across(0, BoreHeight)}
	}
	line := []solid.Vec{across(HalfBore, -relief.Formation)}
	for i := range archParts + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / archParts)
		line = append(line, across(HalfBore*cos, springing+(BoreHeight-springing)*sin))
	}
	return line
}

// tunnel lines the piece in rings, which are short where daylight fades.
func (b *builder) tunnel() {
	n, length := 2, b.span.Length().Metres()
	if min(b.depth[0], b.depth[1]) < daylightReach {
		n = int(math.Ceil(length / 3))
	}
	n = max(n, int(math.Ceil(math.Sqrt(sagitta(b.track, b.span)/0.1))))
	bores := [2][]solid.Vec{b.bore(left), b.bore(right)}
	hall := b.platformsBeside(b.span) != [2]bool{}
	for i := range n {
		from, to := b.level(b.at(i, n)), b.level(b.at(i+1, n))
		paint := solid.Paint{Colour: theme.Mix(lining, theme.Ink, 0.09*float64(i%2)), Dark: b.dark(b.at(2*i+1, 2*n))}
		b.floor.Extrude(paint, from, to, across(-bores[right][0].Y, -relief.Formation), across(bores[left][0].Y, -relief.Formation))
		for side, bore := range bores {
			if hall {
				b.lineHall(from, to, side, bore)
			} else {
				extrude(&b.floor, paint, from, to, side, bore...)
			}
		}
	}
	for end := range 2 {
		switch at := b.end(end); {
		case b.kindAt(at, 1) != relief.Tunnel:
			b.portal = true
			b.headWall(end, bores)
		case b.Net.End(b.way(end)) == at && b.Net.IsBufferStop(b.way(end)):
			l, r := bores[left^end^1][0].Y, bores[right^end^1][0].Y
			b.floor.BoxAt(solid.Paint{Colour: lining, Dark: b.dark(at.At)}, b.outwards(end), solid.V(0, -r, -1), solid.V(0.1, l, BoreHeight))
		default:
			b.collar(end, bores)
		}
	}
	if side := bit(!b.open(left)); b.open(side) && b.dark(b.at(1, 2)) == 1 {
		b.tunnelLamp(b.level(b.at(3, 4)), sign(side))
	}
}

// lineHall lines one side of an underground station, which its own lamps light:
// tiled walls with a coloured band, under a darker ceiling with a strip of light.
func (b *builder) lineHall(from, to solid.Pose, side int, bore []solid.Vec) {
	const bandFoot, bandTop = 2.7, 3.2
	add := func(c theme.Colour, line ...solid.Vec) {
		extrude(&b.floor, solid.Paint{Colour: c, Glow: solid.Luminous}, from, to, side, line...)
	}
	if wall := bore[0]; b.open(side) {
		foot, top := across(wall.Y, bandFoot), across(wall.Y, bandTop)
		add(hallWall, wall, foot)
		add(hallBand, foot, top)
		add(hallWall, top, bore[1])
		bore = bore[1:]
	}
	for i := 1; i < len(bore); i++ {
		flatness := math.Abs(bore[i].Sub(bore[i-1]).Unit().Y)
		add(theme.Mix(hallWall, theme.Ink, 0.12+0.36*flatness), bore[i-1], bore[i])
	}
	if b.platformsBeside(b.span)[side] {
		add(theme.Paper, across(2.5, BoreHeight-0.35), across(2.1, BoreHeight-0.35))
	}
}

// collar walls off the rock round the bore, where the next piece may be wider.
func (b *builder) collar(end int, bores [2][]solid.Vec) {
	near := b.span
	near.From, near.To = near.From-longestSpan*track.Metre, near.To+longestSpan*track.Metre
	for side, bore := range bores {
		_, gap := b.nearestBeside(b.level(b.end(end).At), side, 0.03, 2*sharedWithin)
		wide := max(gap-HalfBore, HalfBore)
		switch {
		case !b.open(side):
		case b.platformsBeside(near)[side]:
			surround(&b.floor, solid.Paint{Colour: lining, Dark: hallDark}, b.outwards(end), side^end^1, bore, halfHall, BoreHeight)
		case !math.IsInf(gap, 1):
			surround(&b.floor, solid.Paint{Colour: lining, Dark: b.dark(b.end(end).At)}, b.outwards(end), side^end^1, bore, wide, BoreHeight)
		}
	}
}

// mirrored adds a polygon that is given for the left of a pose, on either side.
func mirrored(m *solid.Mesh, p solid.Paint, at solid.Pose, side int, corners ...solid.Vec) {
	for i, c := range corners {
		corners[i] = at.Place(solid.V(c.X, sign(side)*c.Y, c.Z))
	}
	if side == right {
		slices.Reverse(corners)
	}
	m.Polygon(p, corners...)
}

// surround fills one half of a rectangle round a bore, facing along a pose.
func surround(m *solid.Mesh, p solid.Paint, at solid.Pose, side int, bore []solid.Vec, wide, high float64) {
	if foot := bore[0]; wide > foot.Y {
		mirrored(m, p, at, side, foot, across(wide, foot.Z), across(wide, high), across(foot.Y, high))
	}
	for i := 1; i < len(bore); i++ {
		mirrored(m, p, at, side, bore[i-1], across(bore[i-1].Y, high), across(bore[i].Y, high), bore[i])
	}
}

func (b *builder) tunnelLamp(at solid.Pose, out float64) {
	warm := theme.Colour{R: 0xff, G: 0xd9, B: 0x92, A: 0xff}
	middle := at.Place(across(out*(HalfBore-0.06), 2.3))
	b.floor.Blot(solid.Paint{Colour: theme.Fade(warm, 0.2), Glow: solid.Luminous, Within: 200}, middle, at.Forward.Scale(out*3.2), at.Up.Scale(1.5), 1)
	b.floor.Ball(solid.Paint{Colour: warm, Glow: solid.Luminous, Within: 400}, at.Place(across(out*(HalfBore-0.2), 2.7)), 0.09)
}

// headWall adds a wall round the portal, with sides and a roof that run back
// into the hill.
func (b *builder) headWall(end int, bores [2][]solid.Vec) {
	const ring = 0.55 // the width of the paler stones round the mouth
	m, at := &b.structure, b.outwards(end)
	wall, trim := solid.Flat(theme.Mix(stone, theme.Masonry, 0.5)), solid.Flat(theme.Mix(stone, theme.Paper, 0.35))
	for own, bore := range bores {
		side, wide := own^end^1, bore[0].Y
		grown := func(p solid.Vec) solid.Vec { return p.Add(across(0, ring)) }
		if b.open(own) {
			wide += halfPortal - HalfBore
			grown = func(p solid.Vec) solid.Vec { return p.Add(across(p.Y, max(p.Z-springing, 0)).Unit().Scale(ring)) }
			mirrored(m, wall, at, side, solid.V(-portalDepth, wide, bore[0].Z), solid.V(-portalDepth, wide, portalHeight), across(wide, portalHeight), across(wide, bore[0].Z))
		}
		mirrored(m, solid.Flat(theme.Mix(stone, theme.TreeDark, 0.6)), at, side,
			across(0, portalHeight), across(wide, portalHeight), solid.V(-portalDepth, wide, portalHeight), solid.V(-portalDepth, 0, portalHeight))
		surround(m, wall, at, side, bore, wide, portalHeight)
		for i := 1; i < len(bore); i++ {
			mirrored(m, trim, at, side, bore[i-1], grown(bore[i-1]), grown(bore[i]), bore[i])
		}
		m.BoxAt(trim, at, solid.V(-0.7, 0, portalHeight), solid.V(0.2, sign(side)*(wide+0.2), portalHeight+0.45))
	}
}
