package stock

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
)

// windows spreads windows of about some width evenly between two places.
func (m *model) windows(from, to, width, low, high float64) {
	const pillar = 0.28
	n := math.Round((to - from) / (width + pillar))
	for i := range int(n) {
		pitch := (to - from) / n
		start := from + float64(i)*pitch
		m.panel(glass, start+pillar/2, start+pitch-pillar/2, m.side, low, high)
	}
}

// door adds a door, shut, with a window in each leaf.
func (m *model) door(d door, col theme.Colour) {
	m.doors = append(m.doors, d)
	m.level = markings
	m.panel(col, d.x-d.width/2, d.x+d.width/2, m.side, d.sill, d.head)
	m.level = fittings
	low, high := d.sill+0.48*(d.head-d.sill), d.head-0.18
	if d.width < 1.1 {
		m.panel(glass, d.x-d.width/4, d.x+d.width/4, m.side, low, high)
		return
	}
	m.panel(glass, d.x-d.width/2+0.12, d.x-0.09, m.side, low, high)
	m.panel(glass, d.x+0.09, d.x+d.width/2-0.12, m.side, low, high)
}

// saloon fills a stretch of the sides with some doors, and windows between them.
func (m *model) saloon(from, to float64, doors int, d door, col theme.Colour, window, low, high float64) {
	pitch, free := (to-from)/float64(doors), from+0.15
	for i := range doors + 1 {
		d.x = from + (float64(i)+0.5)*pitch
		m.level = markings
		m.windows(free, min(d.x-d.width/2-0.1, to-0.15), window, low, high)
		if i < doors {
			m.door(d, col)
		}
		free = d.x + d.width/2 + 0.1
	}
}

// underframe hangs equipment between the bogies.
func (m *model) underframe(floor float64) {
	m.level = markings
	m.walls(underside, -0.95*m.half, 0.95*m.half, 0.4*m.side, 0.5, floor)
	m.walls(theme.Mix(underside, theme.RoofEquipment, 0.25), -0.42*m.half, 0.42*m.half, 0.88*m.side, 0.28, floor)
	m.level = fittings
	for _, x := range [...]float64{-0.36, -0.1, 0.2} {
		m.panel(theme.Mix(underside, theme.RoofEquipment, 0.55), x*m.half, (x+0.17)*m.half, 0.88*m.side, 0.36, floor-0.14)
	}
}

// pantograph adds a single arm that reaches from the roof to the wire.
func (m *model) pantograph(x, roof float64) {
	const wire = railway.WireHeight
	m.level = fittings
	m.box(theme.RoofEquipment, x-0.9, x+0.7, 0.45, roof, roof+0.16)
	knee := solid.V(x-1, 0, (roof+wire)/2+0.05)
	m.body.Rod(m.paint(steel), solid.V(x+0.4, 0, roof+0.16), knee, 0.09)
	for _, side := range [...]float64{-1, 1} {
		m.body.Rod(m.paint(steel), knee, solid.V(x+0.3, 0.25*side, wire-0.05), 0.045)
		m.body.Rod(m.paint(steel), solid.V(x+0.3, 0.55*side, wire-0.04), solid.V(x+0.3, 0.85*side, wire-0.2), 0.05)
	}
	m.body.Rod(m.paint(steel), solid.V(x+0.3, -0.55, wire-0.04), solid.V(x+0.3, 0.55, wire-0.04), 0.08)
}

// cooler adds a box of air conditioning to the roof.
func (m *model) cooler(x, length, roof float64) {
	m.level = markings
	m.box(theme.Mix(theme.RoofEquipment, theme.Aluminium, 0.45), x-length/2, x+length/2, 0.52*m.side, roof, roof+0.26)
	m.level = fittings
	for _, fan := range [...]float64{x - length/4, x + length/4} {
		m.across(theme.Mix(theme.RoofEquipment, rubber, 0.6), point{fan + 0.35, 0.35, roof + 0.26}, point{fan - 0.35, 0.35, roof + 0.26})
	}
}

// plough adds the skirt under a cab, and a coupler.
func (m *model) plough(floor float64, col theme.Colour) {
	m.level = markings
	x, y := m.half-0.12, 0.9*m.side
	m.pair(col, point{x - 0.1, 0.45 * y, 0.2}, point{x - 0.9, y, 0.2}, point{x - 0.7, y, floor}, point{x - 0.1, 0.6 * y, floor})
	m.across(col, point{x - 0.1, 0.45 * y, 0.2}, point{x - 0.1, 0.6 * y, floor})
	m.level = fittings
	m.box(rubber, x-0.1, m.half, 0.2, floor-0.35, floor-0.05)
}

// bogieOf returns a bogie for a car of some length.
func bogieOf(carLength, gauge float64) solid.Mesh {
	const radius, spokes = 0.43, 10
	axle, y := min(1.05, 0.07*carLength), gauge/2+0.1
	m := model{level: markings}
	m.walls(rubber, -axle, axle, y-0.15, 0.25, 0.9)
	for _, x := range [...]float64{-axle, axle} {
		for _, side := range [...]float64{-1, 1} {
			var rim [spokes]solid.Vec
			for i := range rim {
				sin, cos := math.Sincos(2 * math.Pi * float64(i) / spokes)
				rim[i] = solid.V(x+side*radius*sin, side*y, radius*(1+cos))
			}
			m.body.Polygon(m.paint(steel), rim[:]...)
		}
	}
	m.walls(underside, -axle-0.25, axle+0.25, y+0.14, 0.42, 0.66)
	m.across(underside, point{axle + 0.25, y + 0.14, 0.66}, point{-axle - 0.25, y + 0.14, 0.66})
	m.level = fittings
	m.walls(rubber, -0.3, 0.3, y+0.2, 0.66, 0.98)
	for _, x := range [...]float64{-axle, axle} {
		m.panel(theme.RoofEquipment, x-0.11, x+0.11, y+0.14, 0.33, 0.55)
	}
	return m.body
}
