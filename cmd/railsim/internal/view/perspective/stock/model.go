package stock

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
)

// A point is a place on a car, in metres ahead of its middle, to its left and
// above the rails.
type point struct{ x, y, z float64 }

func (p point) vec() solid.Vec { return solid.V(p.x, p.y, p.z) }

// Levels of detail, as the distance in metres at which a face has faded away.
const (
	shell    = 0 // never
	markings = 650
	fittings = 170
)

// A model is one car. What is underneath is added before what covers it.
type model struct {
	body  solid.Mesh
	bogie solid.Mesh // empty if skirts hide them
	whole solid.Mesh // both, for a car too far off to be seen to sway
	doors []door
	lamp  point // on the left of its front, with a twin on the right

	scale      float64 // at which to draw it
	half, side float64 // from its middle to an end, and to a side
	alone      bool    // it is the whole train, with a cab at each end
	level      float32 // of the faces being added
}

// A door slides open in each side.
type door struct{ x, width, sill, head float64 }

func (m *model) paint(col theme.Colour) solid.Paint {
	p := solid.Paint{Colour: col, Within: m.level}
	switch col {
	case glass:
		p.Glow, p.Within = solid.Window, 3*p.Within // Lit windows carry far.
	case blind:
		p.Glow = solid.Luminous
	}
	return p
}

// add adds a face that is seen from the side on which its corners run counter-clockwise.
func (m *model) add(col theme.Colour, a, b, c, d point) {
	m.body.Polygon(m.paint(col), a.vec(), b.vec(), c.vec(), d.vec())
}

// pair adds a face on the left, and its mirror image on the right.
func (m *model) pair(col theme.Colour, a, b, c, d point) {
	m.add(col, a, b, c, d)
	m.add(col, d.mirror(), c.mirror(), b.mirror(), a.mirror())
}

func (p point) mirror() point { return point{p.x, -p.y, p.z} }

// across adds the face between an edge on the left and its mirror image. It
// looks forward if the edge rises, and up if the edge runs back.
func (m *model) across(col theme.Colour, from, to point) {
	m.add(col, from.mirror(), from, to, to.mirror())
}

// panel paints a rectangle on both sides, y from the middle.
func (m *model) panel(col theme.Colour, from, to, y, low, high float64) {
	m.pair(col, point{to, y, low}, point{from, y, low}, point{from, y, high}, point{to, y, high})
}

// box adds a box that reaches y to each side. It has no bottom.
func (m *model) box(col theme.Colour, from, to, y, low, high float64) {
	m.walls(col, from, to, y, low, high)
	m.across(col, point{to, y, high}, point{from, y, high})
}

// walls is box without its top.
func (m *model) walls(col theme.Colour, from, to, y, low, high float64) {
	m.panel(col, from, to, y, low, high)
	m.across(col, point{to, y, low}, point{to, y, high})
	m.across(col, point{from, y, high}, point{from, y, low})
}

// atCabs builds something at the front of a car and, if it is alone, at its back too.
func (m *model) atCabs(build func()) {
	rest := m.body
	m.body = solid.Mesh{}
	build()
	ahead := solid.Upright(solid.Vec{})
	rest.Append(&m.body, ahead)
	if m.alone {
		rest.Append(&m.body, ahead.Reverse())
	}
	m.body = rest
}

// A rib is one corner of a body's cross-section, on the left, from the lowest up.
type rib struct {
	y, z        float64      // y is a share of half the width
	setback     float64      // how far behind the nose a cab's front is at this height
	side, front theme.Colour // of the band from this rib to the next, or over the roof
}

// tube adds the sides and roof of a body between two places along it.
func (m *model) tube(ribs []rib, from, to float64) {
	m.skin(ribs, func(r rib) point { return point{from, r.y * m.side, r.z} }, func(r rib) point { return point{to, r.y * m.side, r.z} })
}

// skin covers the gap between two rings of ribs.
func (m *model) skin(ribs []rib, back, front func(rib) point) {
	for i, r := range ribs[:len(ribs)-1] {
		m.pair(r.side, front(r), back(r), back(ribs[i+1]), front(ribs[i+1]))
	}
	top := ribs[len(ribs)-1]
	m.add(top.side, front(top).mirror(), front(top), back(top), back(top).mirror())
}

// vessel adds a body that is closed at both ends.
func (m *model) vessel(ribs []rib, from, to float64) {
	m.tube(ribs, from, to)
	m.blankEnd(ribs, from, false, ribs[0].side)
	m.blankEnd(ribs, to, true, ribs[0].side)
}

// blankEnd closes a body at x.
func (m *model) blankEnd(ribs []rib, x float64, front bool, col theme.Colour) {
	for i, r := range ribs[:len(ribs)-1] {
		low, high := point{x, r.y * m.side, r.z}, point{x, ribs[i+1].y * m.side, ribs[i+1].z}
		if !front {
			low, high = high, low
		}
		m.across(col, low, high)
	}
}

// A cab is the shape of a car's front: its corners are cut off, and its face
// leans back as the ribs say.
type cab struct {
	ribs   []rib
	corner float64 // metres cut from each corner
	length float64 // of the body that it takes up
}

func (m *model) cab(c cab) {
	straight := func(r rib) point { return point{m.half - c.length, r.y * m.side, r.z} }
	shoulder := func(r rib) point { return point{m.half - r.setback - 1.2*c.corner, r.y * m.side, r.z} }
	brow := func(r rib) point { return point{m.half - r.setback, r.y * (m.side - c.corner), r.z} }
	m.skin(c.ribs, straight, shoulder)
	corners := slices.Clone(c.ribs)
	for i, r := range corners {
		if r.front != screen {
			corners[i].side = r.front
		}
	}
	m.skin(corners, shoulder, brow)
	for i, r := range c.ribs[:len(c.ribs)-1] {
		m.across(r.front, brow(r), brow(c.ribs[i+1]))
	}
}

// onFront returns the place on a cab's front that is y to the left and z up.
func (m *model) onFront(c cab, y, z float64) point {
	i := max(slices.IndexFunc(c.ribs, func(r rib) bool { return r.z >= z }), 1)
	below, above := c.ribs[i-1], c.ribs[i]
	return point{m.half - below.setback - (above.setback-below.setback)*(z-below.z)/(above.z-below.z), y, z}
}

// hull adds a whole body, with a cab at its front if it ends a train. It
// returns the stretch of its sides that is free for doors and windows.
func (m *model) hull(c cab, leads bool) (from, to float64) {
	from, to = -m.half, m.half
	if leads {
		to -= c.length
	} else {
		m.gangway(c.ribs, to)
	}
	if m.alone {
		from = -to
	} else {
		m.gangway(c.ribs, from)
	}
	m.level = shell
	m.tube(c.ribs, from, to)
	if leads {
		m.atCabs(func() { m.cab(c) })
	}
	return from, to
}

// gangway closes a body at x, and joins it to the next.
func (m *model) gangway(ribs []rib, x float64) {
	const reach = 0.32
	end := x + math.Copysign(reach, x)
	m.level = shell
	m.blankEnd(ribs, x, x > 0, theme.Mix(ribs[0].side, rubber, 0.45))
	m.level = markings
	m.box(rubber, min(x, end), max(x, end), 0.62*m.side, ribs[0].z+0.1, ribs[len(ribs)-1].z-0.35)
}
