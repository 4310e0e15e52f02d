package railway

import (
	"math"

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
	halfPortal   = 5.4
	portalHeight = 7.9
	portalDepth  = 6.5 // the ground has closed over the bore by then

	daylightReach = 36
)

var lining = theme.Mix(theme.Masonry, theme.Paper, 0.15)

// dark returns the share of daylight that does not reach a place on the piece.
func (b *builder) dark(at track.Dist) float32 {
	if b.kind != relief.Tunnel {
		return 0
	}
	inside := min(b.depth[0]+(at-b.span.From).Metres(), b.depth[1]+(b.span.To-at).Metres())
	light := max(1-inside/daylightReach, 0)
	return float32(1 - 0.72*light*light)
}

// bore returns the line of the wall on one side, from the floor up to the crown,
// as if that were the left. Next to another track there is only a ceiling.
func (b *builder) bore(side int) []solid.Vec {
	if !b.open(side) {
		return []solid.Vec{across(b.width(side, HalfBore), BoreHeight), across(0, BoreHeight)}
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
	bores := [2][]solid.Vec{b.bore(left), b.bore(right)}
	for i := range n {
		from, to := b.level(b.at(i, n)), b.level(b.at(i+1, n))
		paint := solid.Paint{Colour: theme.Mix(lining, theme.Ink, 0.09*float64(i%2)), Dark: b.dark(b.at(2*i+1, 2*n))}
		b.floor.Extrude(paint, from, to, across(-b.width(right, HalfBore), -relief.Formation), across(b.width(left, HalfBore), -relief.Formation))
		for side, bore := range bores {
			extrude(&b.floor, paint, from, to, side, bore...)
		}
	}
	for end := range 2 {
		switch at := b.end(end); {
		case b.kindAt(at, 1) != relief.Tunnel:
			b.portal(end, bores)
		case b.Net.End(b.way(end)) == at && b.Net.IsBufferStop(b.way(end)):
			b.floor.BoxAt(solid.Paint{Colour: lining, Dark: 1}, b.outwards(end), solid.V(0, -HalfBore, -1), solid.V(0.1, HalfBore, BoreHeight))
		}
	}
	if side := bit(!b.open(left)); b.open(side) && b.dark(b.at(1, 2)) == 1 {
		b.tunnelLamp(b.level(b.at(3, 4)), sign(side))
	}
}

func (b *builder) tunnelLamp(at solid.Pose, out float64) {
	warm := theme.Colour{R: 0xff, G: 0xd9, B: 0x92, A: 0xff}
	middle := at.Place(across(out*(HalfBore-0.06), 2.3))
	b.floor.Blot(solid.Paint{Colour: theme.Fade(warm, 0.2), Glow: solid.Luminous, Within: 200}, middle, at.Forward.Scale(out*3.2), at.Up.Scale(1.5), 1)
	b.floor.Ball(solid.Paint{Colour: warm, Glow: solid.Luminous, Within: 400}, at.Place(across(out*(HalfBore-0.2), 2.7)), 0.09)
}

// portal adds a head wall round the mouth, with sides and a roof that run back
// into the hill.
func (b *builder) portal(end int, bores [2][]solid.Vec) {
	m, at := &b.structure, b.outwards(end)
	wall, trim := solid.Flat(theme.Mix(stone, theme.Masonry, 0.5)), solid.Flat(theme.Mix(stone, theme.Paper, 0.35))
	for side, bore := range bores {
		out, wide := sign(side^end^1), b.width(side, halfPortal)
		// face adds a polygon that is given for the left, as the portal sees it.
		face := func(p solid.Paint, corners ...solid.Vec) {
			placed := make([]solid.Vec, len(corners))
			for i, c := range corners {
				if out < 0 {
					i = len(corners) - 1 - i
				}
				placed[i] = at.Place(solid.V(c.X, out*c.Y, c.Z))
			}
			m.Polygon(p, placed...)
		}
		if !b.open(side) {
			wide = bore[0].Y
		}
		const low = -relief.Formation - 0.1
		if b.open(side) {
			face(wall, solid.V(-portalDepth, wide, low), solid.V(-portalDepth, wide, portalHeight), across(wide, portalHeight), across(wide, low))
			face(wall, across(HalfBore, low), across(wide, low), across(wide, portalHeight), across(HalfBore, portalHeight))
		}
		face(solid.Flat(theme.Mix(stone, theme.TreeDark, 0.6)), across(0, portalHeight), across(wide, portalHeight), solid.V(-portalDepth, wide, portalHeight), solid.V(-portalDepth, 0, portalHeight))
		for i := 1; i < len(bore); i++ {
			p, q := bore[i-1], bore[i]
			face(wall, p, across(p.Y, portalHeight), across(q.Y, portalHeight), q)
		}
		// A ring of paler stones.
		grown := func(p solid.Vec) solid.Vec {
			if !b.open(side) {
				return p.Add(across(0, 0.55))
			}
			return p.Add(across(p.Y, max(p.Z-springing, 0)).Unit().Scale(0.55))
		}
		for i := 1; i < len(bore); i++ {
			face(trim, bore[i-1], grown(bore[i-1]), grown(bore[i]), bore[i])
		}
		m.BoxAt(trim, at, solid.V(-0.7, 0, portalHeight), solid.V(0.2, out*(wide+0.2), portalHeight+0.45))
	}
}
