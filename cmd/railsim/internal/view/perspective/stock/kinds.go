package stock

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/train"
)

var (
	glass     = theme.Colour{R: 0x2a, G: 0x3d, B: 0x55, A: 0xff} // lit from inside at night
	screen    = theme.Colour{R: 0x1f, G: 0x30, B: 0x46, A: 0xff} // a cab's, which is kept dark
	blind     = theme.Colour{R: 0xf5, G: 0xb0, B: 0x3e, A: 0xff} // always lit
	rubber    = theme.Colour{R: 0x2f, G: 0x33, B: 0x3d, A: 0xff}
	underside = theme.Colour{R: 0x3a, G: 0x3e, B: 0x48, A: 0xff}
	steel     = theme.Colour{R: 0x58, G: 0x5f, B: 0x6b, A: 0xff}
)

// A design is all that decides how a car looks. The rear half of a train is its
// front half turned round, so nothing changes when it reverses.
type design struct {
	kind          train.Kind
	livery        theme.Colour
	length, width float64
	gauge         float64 // metres
	rank          int     // how many cars are between it and the nearer end
	alone         bool
}

// build returns the design's model. A car too small for its fittings is a
// larger one in miniature.
func (d design) build() *model {
	const shortest, narrowest = 6, 2
	scale := min(d.length/shortest, d.width/narrowest, 1)
	d.length, d.width, d.gauge = d.length/scale, d.width/scale, d.gauge/scale
	m := &model{scale: scale, half: d.length / 2, side: d.width / 2, alone: d.alone, bogie: bogieOf(d.length, d.gauge)}
	shadow := point{m.half, m.side + 0.25, -0.05}
	m.across(theme.Shadow, shadow, point{-shadow.x, shadow.y, shadow.z})
	switch d.kind {
	case train.Railcar:
		d.railcar(m)
	case train.Express:
		d.express(m)
	case train.HighSpeed:
		d.highSpeed(m)
	case train.Freight:
		d.freight(m)
	case train.Tram:
		d.tram(m)
	default:
		d.commuter(m)
	}
	for _, x := range [...]float64{-0.35 * d.length, 0.35 * d.length} {
		m.whole.Append(&m.bogie, solid.Upright(solid.V(x, 0, 0)))
	}
	m.whole.Append(&m.body, solid.Upright(solid.Vec{}))
	return m
}

func (d design) shade(darker float64) theme.Colour { return theme.Mix(d.livery, theme.Ink, darker) }

// commuter is square-ended and full of doors, with a pale roof.
func (d design) commuter(m *model) {
	const floor, roof = 1, 3.62
	pale, top := theme.Aluminium, theme.Mix(theme.Aluminium, theme.RoofEquipment, 0.45)
	c := cab{corner: 0.24, length: min(1.9, m.half/2), ribs: []rib{
		{1, floor, 0.1, d.livery, d.livery}, {1, 1.72, 0, pale, pale}, {1, 1.92, 0.02, d.livery, screen},
		{1, 3.12, 0.3, pale, d.livery}, {0.94, 3.36, 0.4, top, d.livery}, {0.6, roof, 0.7, top, top},
	}}
	d.chassis(m, floor)
	from, to := m.hull(c, d.rank == 0)
	m.saloon(from, to, int(math.Round((to-from)/6.3)), door{width: 1.4, sill: 1.1, head: 3}, pale, 1.25, 2.05, 2.92)
	m.cooler(-0.02*d.length, 0.18*d.length, roof)
	if d.rank%2 == 1 || d.alone {
		m.pantograph(-0.3*d.length, roof)
	}
	d.cabFittings(m, c, 1.42)
}

// chassis adds what hangs under the floor, with a skirt under each cab.
func (d design) chassis(m *model, floor float64) {
	m.underframe(floor)
	if d.rank == 0 {
		m.atCabs(func() { m.plough(floor, steel) })
	}
}

// cabFittings adds what an end car has: side windows, lamps at some
// height, and a destination blind.
func (d design) cabFittings(m *model, c cab, lamps float64) {
	if d.rank > 0 {
		return
	}
	m.lamp = m.onFront(c, 0.55*m.side, lamps)
	m.atCabs(func() {
		for i, r := range c.ribs {
			if r.front != screen {
				continue
			}
			head := c.ribs[i+1]
			m.level = markings
			m.panel(screen, m.half-c.length+0.25, m.half-head.setback-1.2*c.corner-0.1, m.side, r.z+0.12, head.z-0.2)
			m.level = fittings
			m.across(blind, m.onFront(c, 0.42, head.z-0.24), m.onFront(c, 0.42, head.z-0.07))
		}
	})
}

// railcar is in two colours, with a round roof, vents and an exhaust.
func (d design) railcar(m *model) {
	const floor, roof = 1, 3.66
	top := theme.Mix(theme.RoofEquipment, theme.Cream, 0.35)
	c := cab{corner: 0.36, length: min(1.8, m.half/2), ribs: []rib{
		{1, floor, 0.04, d.livery, d.livery}, {1, 1.8, 0, theme.Cream, theme.Cream}, {1, 2.08, 0, theme.Cream, screen},
		{1, 2.95, 0.12, theme.Cream, theme.Cream}, {1, 3.1, 0.14, d.livery, d.livery}, {0.88, 3.42, 0.3, top, top}, {0.45, roof, 0.8, top, top},
	}}
	d.chassis(m, floor)
	from, to := m.hull(c, d.rank == 0)
	d.compartments(m, from, to, theme.Cream, 0.95)
	m.level = fittings
	for x := -0.1; x < 0.35; x += 0.1 {
		m.box(top, x*d.length-0.3, x*d.length+0.3, 0.3, roof, roof+0.17)
	}
	m.level = markings
	m.box(d.shade(0.55), -0.31*d.length, -0.16*d.length, 0.43*m.side, roof, roof+0.2)
	m.box(rubber, -0.37*d.length, -0.37*d.length+0.3, 0.15, roof, roof+0.42)
	d.cabFittings(m, c, 1.45)
	if d.rank == 0 { // the door through which two of them are joined
		m.level = markings
		m.atCabs(func() {
			m.pair(theme.Cream, m.onFront(c, 0.3, 2.08), m.onFront(c, 0.46, 2.08), m.onFront(c, 0.46, 2.95), m.onFront(c, 0.3, 2.95))
		})
	}
}

// compartments puts a narrow door at each end of a stretch, and windows between.
func (d design) compartments(m *model, from, to float64, doors theme.Colour, window float64) {
	const width = 0.95
	m.level = markings
	m.windows(from+width+0.6, to-width-0.6, window, 2.1, 2.85)
	for _, x := range [...]float64{from + 0.35 + width/2, to - 0.35 - width/2} {
		m.door(door{x, width, 1.1, 2.98}, theme.Mix(doors, theme.Ink, 0.16))
	}
}

// express is a dark electric locomotive at each end of long coaches.
func (d design) express(m *model) {
	const floor, roof = 1, 3.85
	d.chassis(m, floor)
	if d.rank > 0 {
		top := theme.Mix(d.livery, theme.Cream, 0.7)
		from, to := m.hull(cab{ribs: []rib{
			{y: 1, z: floor, side: d.livery}, {y: 1, z: 1.92, side: theme.Cream}, {y: 1, z: 3.02, side: d.livery},
			{y: 0.97, z: 3.3, side: top}, {y: 0.75, z: 3.68, side: top}, {y: 0.35, z: roof, side: top},
		}}, false)
		d.compartments(m, from, to, d.livery, 1.5)
		return
	}
	dark, top := d.shade(0.1), d.shade(0.6)
	c := cab{corner: 0.4, length: min(3, m.half/2), ribs: []rib{
		{1, floor, 0.25, dark, dark}, {1, 1.85, 0, theme.Cream, theme.Cream}, {1, 2.1, 0.05, dark, dark}, {1, 2.45, 0.25, dark, screen},
		{1, 3.35, 0.95, dark, dark}, {0.92, 3.55, 1.2, top, top}, {0.6, roof, 1.9, top, top},
	}}
	from, to := m.hull(c, true)
	m.level = markings
	for x := from + 1; x < to-2.6; x += 2.6 {
		m.panel(top, x, x+2.1, m.side, 2.45, 3.2)
	}
	m.box(theme.RoofEquipment, -0.12*d.length, 0.05*d.length, 0.44*m.side, roof, roof+0.25)
	m.pantograph(0.19*d.length, roof)
	m.pantograph(-0.27*d.length, roof)
	d.cabFittings(m, c, 1.5)
}

// highSpeed has a long nose, skirts, and a white stripe along its roof.
func (d design) highSpeed(m *model) {
	const skirt, roof = 0.6, 3.6
	white := theme.Mix(theme.White, theme.Aluminium, 0.5)
	ribs := []rib{
		{y: 0.93, z: skirt, side: theme.Mix(theme.Aluminium, theme.RoofEquipment, 0.4)}, {y: 1, z: 1.1, side: white}, {y: 1, z: 1.85, side: d.livery},
		{y: 1, z: 2.95, side: d.livery}, {y: 0.86, z: 3.38, side: d.livery}, {y: 0.5, z: roof, side: white},
	}
	from, to := -m.half, m.half
	m.underframe(1)
	if d.rank > 0 {
		m.hull(cab{ribs: ribs}, false)
	} else {
		nose := 0.4 * d.length
		to -= nose
		if d.alone {
			from = -to
		} else {
			m.gangway(ribs, from)
		}
		m.level = shell
		m.tube(ribs, from, to)
		m.atCabs(func() { m.bullet(ribs, nose) })
	}
	m.level = markings
	m.windows(from+2, to-0.3, 0.7, 2.15, 2.7)
	m.door(door{from + 1.1, 0.9, 1.15, 2.93}, d.shade(0.25))
	if d.rank%3 == 1 {
		m.level = markings
		m.box(theme.Aluminium, -0.33*d.length, -0.13*d.length, 0.44*m.side, roof, roof+0.15)
		m.pantograph(-0.23*d.length, roof+0.15)
	}
}

// bullet draws a body out into a nose of some length.
func (m *model) bullet(ribs []rib, length float64) {
	const windscreen, lamps = 1, 4 // the rings at which they start
	// Each ring is a share of the nose's length, and of the body's width and height.
	rings := [...][3]float64{{0, 1, 1}, {0.2, 0.99, 0.96}, {0.45, 0.94, 0.7}, {0.68, 0.82, 0.48}, {0.86, 0.62, 0.32}, {0.96, 0.38, 0.2}, {1, 0.12, 0.08}}
	base := ribs[0].z
	ring := func(i int) func(rib) point {
		k := rings[i]
		return func(r rib) point {
			return point{m.half - (1-k[0])*length, k[1] * r.y * m.side, base + k[2]*(r.z-base)}
		}
	}
	coat := append([]rib(nil), ribs...)
	top := len(ribs) - 1
	for i := range len(rings) - 1 {
		coat[top].side, coat[top-1].side = ribs[top].side, ribs[top-1].side
		if i == windscreen {
			coat[top].side, coat[top-1].side = screen, screen
		}
		m.skin(coat, ring(i), ring(i+1))
	}
	tip := ring(len(rings) - 1)
	m.across(ribs[1].side, tip(ribs[0]), tip(ribs[top]))
	m.lamp = ring(lamps)(rib{y: 0.7, z: ribs[top-1].z})
}

// tram is low and round, with deep windows and its gear on the roof.
func (d design) tram(m *model) {
	const floor, roof = 0.22, 3.15
	c := cab{corner: 0.42, length: min(2, m.half/2), ribs: []rib{
		{1, floor, 0.15, steel, steel}, {1, 0.45, 0.04, d.livery, d.livery}, {1, 1.3, 0, rubber, screen},
		{1, 2.7, 0.42, d.livery, d.livery}, {0.93, 2.98, 0.6, theme.Cream, theme.Cream}, {0.66, roof, 1, theme.Cream, theme.Cream},
	}}
	from, to := m.hull(c, d.rank == 0)
	m.saloon(from, to, max(int((to-from)/4.5), 1), door{width: 1.3, sill: 0.4, head: 2.6}, theme.Cream, 1.3, 1.42, 2.56)
	if d.rank > 0 || d.alone {
		m.pantograph(0, roof)
	} else {
		m.cooler(-0.1*d.length, 0.3*d.length, roof)
	}
	m.bogie = solid.Mesh{}
	if d.rank == 0 {
		m.lamp = m.onFront(c, 0.42*m.side, 0.9)
		m.level = markings
		m.atCabs(func() {
			m.panel(screen, m.half-c.length+0.1, m.half-1, m.side, 1.42, 2.56)
			m.across(blind, m.onFront(c, 0.5, 2.42), m.onFront(c, 0.5, 2.62))
		})
	}
}
