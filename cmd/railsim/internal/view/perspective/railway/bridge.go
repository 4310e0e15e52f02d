package railway

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/relief"
)

// A bridge's cross-section, in metres.
const (
	halfDeck    = 2.9
	deckTop     = -relief.Formation
	deckBottom  = -1.7
	halfPier    = 1.0 // along the track
	trussHeight = 7.2
)

var (
	concrete = theme.Mix(theme.Ballast, theme.Paper, 0.45)
	stone    = theme.Mix(theme.Mix(theme.Masonry, theme.Roof, 0.5), theme.Paper, 0.45)
	girder   = theme.Colour{R: 0xb8, G: 0x55, B: 0x44, A: 0xff}
	truss    = theme.Colour{R: 0x5f, G: 0x93, B: 0x8c, A: 0xff}
)

// A design is one way to build a bridge.
type design int

const (
	girders design = iota
	arches         // for a high one
	trusses        // for a long, low one over water
)

// design is the same for all the pieces of one bridge.
func (b *builder) design() design {
	const soundings = 12
	w, wet, highest := b.works(b.span)[0], 0.0, 0.0
	for i := range track.Dist(soundings) {
		p := b.place(b.span.Track, w.From+(w.To-w.From)*(2*i+1)/(2*soundings))
		highest = max(highest, p.Z-b.Relief().Land(Flat(p)))
		if _, ok := b.Relief().Water(Flat(p)); ok {
			wet++
		}
	}
	switch {
	case highest > 15:
		return arches
	case wet*2 > soundings && w.To-w.From > 50*track.Metre && !b.Plan.Tracks[b.span.Track].Paved:
		return trusses
	}
	return girders
}

func (b *builder) trussed() bool { return b.kind == relief.Bridge && b.design() == trusses }

// open reports whether a side of the piece has no other track next to it.
func (b *builder) open(side int) bool { return math.IsInf(b.beside[side], 1) }

// width returns how far a deck or a bore spreads to one side: so far, or to
// meet that of the next track.
func (b *builder) width(side int, alone float64) float64 {
	if b.open(side) {
		return alone
	}
	return max(b.beside[side]/2+0.4, min(alone, b.beside[side]+1.5))
}

// extrude is Mesh.Extrude for a line that is given for the left side.
func extrude(m *solid.Mesh, p solid.Paint, from, to solid.Pose, side int, section ...solid.Vec) {
	if side == right {
		section = slices.Clone(section)
		slices.Reverse(section)
		for i := range section {
			section[i].Y = -section[i].Y
		}
	}
	m.Extrude(p, from, to, section...)
}

// bridge adds one span, with its deck in n straight parts.
func (b *builder) bridge(n int) {
	d, wall, parapet := b.design(), solid.Flat(concrete), -0.3
	if d == arches {
		wall, parapet = solid.Flat(stone), 0.35
	}
	l, r := b.width(left, halfDeck), -b.width(right, halfDeck)
	for end := range 2 {
		if end == 0 || b.kindAt(b.end(end), 1) != relief.Bridge {
			b.pier(wall, d, end, l, r)
		}
	}
	if d == arches {
		b.arch(wall, l, r)
	}
	side := [...]solid.Paint{girders: solid.Flat(girder), arches: wall, trusses: solid.Flat(truss)}[d]
	for i := range n {
		from, to := b.level(b.at(i, n)), b.level(b.at(i+1, n))
		b.floor.Extrude(solid.Flat(theme.Mix(concrete, ballast, 0.6)), from, to, across(r, deckTop), across(l, deckTop))
		b.structure.Extrude(solid.Paint{Colour: side.Colour, Dark: 0.3}, from, to, across(l, deckBottom), across(r, deckBottom))
		// From afar the two sides are within a step of depth, so their outsides come last.
		for s := range 2 {
			if b.open(s) {
				extrude(&b.structure, wall, from, to, s, across(halfDeck-0.3, deckTop), across(halfDeck-0.3, parapet), across(halfDeck, parapet))
			}
			if b.open(s) && d == girders && !b.platformsBeside(b.span)[s] {
				b.railing(from, to, sign(s)*(halfDeck-0.15))
			}
		}
		for s := range 2 {
			if b.open(s) {
				extrude(&b.structure, side, from, to, s, across(halfDeck, deckTop), across(halfDeck, deckBottom))
				extrude(&b.structure, solid.Flat(concrete), from, to, s, across(halfDeck, parapet), across(halfDeck, deckTop))
			}
		}
	}
	if d == trusses {
		b.truss()
	}
}

func (b *builder) railing(from, to solid.Pose, y float64) {
	paint := solid.Paint{Colour: theme.Platform, Within: 320}
	for _, z := range [...]float64{0.25, 0.8} {
		b.structure.Rod(paint, from.Place(across(y, z)), to.Place(across(y, z)), 0.05)
	}
	paint.Within = 140
	posts := math.Ceil(from.At.Dist(to.At) / 3.5)
	for i := range int(posts) {
		foot := from.Place(across(y, -0.3)).Lerp(to.Place(across(y, -0.3)), float64(i)/posts)
		b.structure.Rod(paint, foot, foot.Add(solid.V(0, 0, 1.1)), 0.06)
	}
}

// pier stands under one end of the span, unless a track below is in the way.
// At the end of a bridge it is an abutment.
func (b *builder) pier(paint solid.Paint, d design, end int, l, r float64) {
	at, top, half, splay := b.level(b.end(end).At), deckBottom, halfPier, 0.0
	m := &b.structure
	switch {
	case b.kindAt(b.end(end), 1) != relief.Bridge:
		m, top, half, l, r = &b.floor, deckTop-0.05, 1.6, l+0.3, r-0.3
	case b.crossed(at.At, 5.5, -60, -2.5):
		return
	case d != arches:
		half, splay, l, r = 0.7, 0.025, l-0.7*float64(bit(b.open(left))), r+0.7*float64(bit(b.open(right)))
	}
	var head, foot [4]solid.Vec
	for i, c := range [...]solid.Vec{{X: -half, Y: r}, {X: half, Y: r}, {X: half, Y: l}, {X: -half, Y: l}} {
		head[i] = at.Place(solid.V(c.X, c.Y, top))
		height := max(head[i].Z-b.ground(head[i]), 0) + 0.2
		foot[i] = at.Place(solid.V(c.X+math.Copysign(splay*height, c.X), c.Y+math.Copysign(splay*height, c.Y), top-height))
	}
	m.Loft(paint, foot[:], head[:])
	if top > deckBottom {
		m.Polygon(paint, head[:]...)
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// crossed reports whether some track lies within a radius of a place, and
// between two heights above it.
func (b *builder) crossed(p solid.Vec, radius, low, high float64) bool {
	p = p.Add(b.origin.At)
	return slices.ContainsFunc(b.chords, func(c Chord) bool {
		return c.A.Z > p.Z+low && c.A.Z < p.Z+high && c.Kind != relief.Tunnel && outline.DistToSegment(Flat(p), Flat(c.A), Flat(c.B)) < radius
	})
}

// arch fills the corners between two piers and the deck.
func (b *builder) arch(paint solid.Paint, l, r float64) {
	const parts = 10
	from, to := b.level(b.span.From), b.level(b.span.To)
	length := from.At.Dist(to.At)
	headroom := -max(b.ground(from.At), b.ground(to.At)) + deckBottom
	rise := min(length/2-halfPier, headroom)
	if rise < 1.5 || b.crossed(solid.Vec{}, length, -rise-9, -2.5) {
		return
	}
	point := func(i int, y float64) (under, over solid.Vec) {
		sin, cos := math.Sincos(math.Pi * float64(i) / parts)
		over = from.Place(across(y, deckBottom)).Lerp(to.Place(across(y, deckBottom)), 0.5-cos*(0.5-halfPier/length))
		return over.Add(solid.V(0, 0, -0.05-rise*(1-sin))), over
	}
	for i := range parts {
		l0, lTop0 := point(i, l)
		l1, lTop1 := point(i+1, l)
		r0, rTop0 := point(i, r)
		r1, rTop1 := point(i+1, r)
		b.structure.Polygon(paint, l0, l1, r1, r0)
		if b.open(left) {
			b.structure.Polygon(paint, l1, l0, lTop0, lTop1)
		}
		if b.open(right) {
			b.structure.Polygon(paint, r0, r1, rTop1, rTop0)
		}
	}
}

// truss adds a Warren truss on each open side, and braces the two overhead.
func (b *builder) truss() {
	const bays = 3
	m, steel := &b.structure, solid.Flat(truss)
	joint := func(half, side int, z float64) solid.Vec {
		return b.level(b.at(half, 2*bays)).Place(across(sign(side)*b.width(side, halfDeck-0.15), z))
	}
	// The top chord stops short at the ends of the bridge.
	first, last := bit(b.kindAt(b.end(0), 1) != relief.Bridge), 2*bays-bit(b.kindAt(b.end(1), 1) != relief.Bridge)
	for side := range 2 {
		for bay := 0; bay < bays && b.open(side); bay++ {
			top := joint(2*bay+1, side, trussHeight)
			m.Rod(steel, joint(2*bay, side, -0.3), top, 0.26)
			m.Rod(steel, top, joint(2*bay+2, side, -0.3), 0.26)
		}
		m.Rod(steel, joint(first, side, trussHeight), joint(last, side, trussHeight), 0.36)
	}
	steel.Within = 600
	for bay := range bays {
		m.Rod(steel, joint(2*bay+1, left, trussHeight), joint(2*bay+1, right, trussHeight), 0.2)
	}
}
