package lineside

import (
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track/relief"
)

// A bayBuilder builds one bay.
type bayBuilder struct {
	*solid.Mesh
	lighting *solid.Mesh
	from, to section
	floor    float64
}

// at returns the place a share of the way along the bay and across it, and up from its floor.
func (b bayBuilder) at(along, across, up float64) solid.Vec {
	on := func(s section) solid.Vec { return s.Place(solid.V(0, s.edge+across*(s.back-s.edge), b.floor+up)) }
	return on(b.from).Lerp(on(b.to), along)
}

// strip adds a face along the bay, between two points of the cross-section. It
// looks up if it leads away from the track, and at the track if it rises.
func (b bayBuilder) strip(m *solid.Mesh, p solid.Paint, across, up, nextAcross, nextUp float64) {
	m.Polygon(p, b.at(0, across, up), b.at(1, across, up), b.at(1, nextAcross, nextUp), b.at(0, nextAcross, nextUp))
}

// end adds a face across one end of the bay, given as for strip with the first
// point low and near the track.
func (b bayBuilder) end(p solid.Paint, along, across, up, farAcross, farUp float64) {
	if along == 1 {
		across, farAcross = farAcross, across
	}
	b.Polygon(p, b.at(along, farAcross, up), b.at(along, across, up), b.at(along, across, farUp), b.at(along, farAcross, farUp))
}

func (b bayBuilder) deck(first, last bool) {
	metre := 1 / (b.from.back - b.from.edge)
	foot := min(b.from.foot, b.to.foot) - b.floor
	b.strip(b.Mesh, masonry, 0.25*metre, -relief.Formation-b.floor, 0.25*metre, -0.16)
	b.backWall()
	if first {
		b.end(masonry, 0, 0.25*metre, foot, 1, 0)
	}
	if last {
		b.end(masonry, 1, 0.25*metre, foot, 1, 0)
	}
	b.strip(b.Mesh, coping, 0, -0.16, 0, 0)
	b.strip(b.Mesh, paving, 0, 0, 1, 0)
	b.strip(b.Mesh, coping, 0, 0, 0.45*metre, 0)
	b.strip(b.Mesh, solid.Paint{Colour: theme.Caution, Within: 260}, 0.55*metre, 0, 0.8*metre, 0)
	b.strip(b.lighting, lit(theme.Fade(lamp, 0.5)), 0, 0, 1, 0)
}

func (b bayBuilder) backWall() {
	if !b.from.shared || !b.to.shared {
		b.strip(b.Mesh, masonry, 1, 0, 1, min(b.from.foot, b.to.foot)-b.floor)
	}
}

func (b bayBuilder) plainDeck() {
	b.strip(b.Mesh, masonry, 0, -relief.Formation-b.floor, 0, 0)
	b.backWall()
	b.strip(b.Mesh, paving, 0, 0, 1, 0)
}

func (b bayBuilder) fence() {
	const posts = 5
	for _, up := range [...]float64{0.55, 1.1} {
		b.Rod(railing, b.at(0, 0.98, up), b.at(1, 0.98, up), 0.06)
	}
	for i := 0.0; i < posts; i++ {
		b.Rod(railing, b.at((i+0.5)/posts, 0.98, 0), b.at((i+0.5)/posts, 0.98, 1.1), 0.06)
	}
}

// A canopy's heights above the floor, and the share of the width that it leaves open.
const canopyFront, canopyBack, canopyDepth, canopyEaves = 3.5, 3.15, 0.22, 0.06

func (b bayBuilder) plainCanopy() {
	b.Rod(column, b.at(0.5, 0.72, 0), b.at(0.5, 0.72, canopyBack+0.1), 0.3)
	b.strip(b.Mesh, soffit, 1, canopyBack, canopyEaves, canopyFront)
	b.strip(b.Mesh, roofing, canopyEaves, canopyFront+canopyDepth, 1, canopyBack+canopyDepth)
}

// canopy slopes down from over the platform's edge, and has a sign at each open end.
func (b bayBuilder) canopy(first, last bool, sign string) {
	b.Rod(column, b.at(0.5, 0.72, 0), b.at(0.5, 0.72, canopyBack+0.1), 0.2)
	b.Rod(column, b.at(0.5, 0.72, canopyBack-0.6), b.at(0.5, 0.25, canopyFront-0.1), 0.11)
	b.strip(b.Mesh, soffit, 1, canopyBack, canopyEaves, canopyFront)
	b.strip(b.Mesh, roofing, canopyEaves, canopyFront+canopyDepth, 1, canopyBack+canopyDepth)
	b.strip(b.Mesh, coping, canopyEaves, canopyFront, canopyEaves, canopyFront+canopyDepth)
	b.strip(b.Mesh, coping, 1, canopyBack+canopyDepth, 1, canopyBack)
	for along, open := range [...]bool{first, last} {
		if !open {
			continue
		}
		x := float64(along)
		gable := []solid.Vec{b.at(x, 1, canopyBack), b.at(x, canopyEaves, canopyFront), b.at(x, canopyEaves, canopyFront+canopyDepth), b.at(x, 1, canopyBack+canopyDepth)}
		right := b.from.Left.Scale(-1)
		if along == 1 {
			slices.Reverse(gable)
			right = b.to.Left
		}
		b.Polygon(coping, gable...)
		for _, across := range [...]float64{0.25, 0.8} {
			b.Rod(column, b.at(x, across, canopyBack), b.at(x, across, canopyFront-(canopyFront-canopyBack)*across+canopyDepth/2), 0.04)
		}
		b.board(sign, b.at(x, 0.53, canopyBack-0.2), right, min(0.4*(b.from.back-b.from.edge), 1.5), 0.28)
	}
	b.strip(b.lighting, lit(theme.Fade(lamp, 0.45)), 1, canopyBack, canopyEaves, canopyFront)
	b.light(b.at(0.5, 0.45, canopyBack))
}

func (b bayBuilder) light(at solid.Vec) {
	b.lighting.Halo(theme.Fade(lamp, 0.55), at, 1.3)
	b.lighting.Ball(lit(lamp), at, 0.13)
}

func (b bayBuilder) lampPost() {
	const height = 4
	b.Rod(column, b.at(0.5, 0.9, 0), b.at(0.5, 0.9, height), 0.11)
	b.Rod(column, b.at(0.5, 0.9, height), b.at(0.5, 0.68, height+0.1), 0.13)
	b.light(b.at(0.5, 0.7, height-0.08))
}

func (b bayBuilder) bench() {
	seat := b.from.Pose
	seat.At = b.at(0.25, 0.8, 0)
	b.BoxAt(timber, seat, solid.V(-0.9, -0.22, 0.36), solid.V(0.9, 0.22, 0.46))
	b.BoxAt(timber, seat, solid.V(-0.9, 0.22, 0), solid.V(0.9, 0.29, 0.9))
}

// nameBoard stands along the platform, for those in the train to read.
func (b bayBuilder) nameBoard(name string) {
	const half, up = 1.5, 1.9
	foot := b.at(0.2, 0.86, 0)
	for _, x := range [...]float64{-half, half} {
		leg := foot.Add(b.from.Forward.Scale(x))
		b.Rod(column, leg, leg.Add(solid.V(0, 0, up+0.4)), 0.08)
	}
	b.board(name, foot.Add(solid.V(0, 0, up)), b.from.Forward, half, 0.4)
}

// board adds a sign that reads the same from both sides.
func (b bayBuilder) board(text string, middle, right solid.Vec, halfWidth, halfHeight float64) {
	up := solid.V(0, 0, halfHeight)
	for _, way := range [...]float64{1, -1} {
		r := right.Scale(way * halfWidth)
		band := func(col theme.Colour, from, to float64) {
			low, high := middle.Add(up.Scale(from)), middle.Add(up.Scale(to))
			b.Polygon(solid.Paint{Colour: col, Glow: solid.Luminous, Within: 500}, low.Sub(r), low.Add(r), high.Add(r), high.Sub(r))
		}
		band(signWhite, -1, 1)
		band(theme.Route, -1, -0.68)
		b.Text(solid.Paint{Colour: theme.Ink, Glow: solid.Luminous, Within: 160}, text, middle.Add(up.Scale(0.16)), r.Scale(0.92), up.Scale(0.8))
	}
}
