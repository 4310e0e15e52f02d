package stock

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
)

// freight is a hooded diesel at each end of containers, tanks and hoppers.
func (d design) freight(m *model) {
	const deck = 1.15
	m.level = shell
	if d.rank == 0 {
		d.diesel(m)
		return
	}
	m.box(theme.Mix(d.livery, underside, 0.8), -m.half, m.half, 0.9*m.side, 0.85, deck)
	m.level = markings
	m.box(rubber, -m.half-0.3, m.half+0.3, 0.15, 0.7, 0.85)
	m.level = shell
	dice := landscape.DiceAt(d.rank/3, int(d.livery.R))
	load := dice.Roll()
	dice = landscape.DiceAt(d.rank, int(d.livery.G))
	switch {
	case load < 0.55:
		for _, x := range [...]float64{-0.47 * d.length, 0.01 * d.length} {
			col := theme.Cargoes[int(dice.Roll()*float64(len(theme.Cargoes)))]
			m.level = shell
			m.box(col, x, x+0.46*d.length, 0.86*m.side, deck, deck+2.5)
			m.level = fittings
			for rib := x + 0.5; rib < x+0.46*d.length-0.5; rib += 0.9 {
				m.panel(theme.Mix(col, theme.Ink, 0.14), rib, rib+0.3, 0.86*m.side, deck+0.15, deck+2.35)
			}
		}
	case load < 0.78:
		var ribs []rib
		for i := range 6 {
			sin, cos := math.Sincos(math.Pi / 6 * (float64(i) - 2.5))
			ribs = append(ribs, rib{y: 0.9 * cos, z: deck + 1.2 + 1.25*sin, side: theme.Mix(theme.RoofEquipment, theme.Aluminium, 0.6)})
		}
		m.vessel(ribs, -0.92*m.half, 0.92*m.half)
		m.box(d.shade(0.2), -0.5, 0.5, 0.45, deck+2.3, deck+2.7)
	default:
		col := theme.Cargoes[0]
		m.vessel([]rib{{y: 0.6, z: deck, side: col}, {y: 0.96, z: 2, side: col}, {y: 0.96, z: 3.1, side: rubber}, {y: 0.3, z: 3.45, side: rubber}}, -0.94*m.half, 0.94*m.half)
		m.level = fittings
		for x := -0.8; x < 0.9; x += 0.32 {
			m.panel(theme.Mix(col, theme.Ink, 0.25), x*m.half-0.07, x*m.half+0.07, 0.96*m.side, 2, 3.1)
		}
	}
}

func (d design) diesel(m *model) {
	const deck, hood, roof = 1.4, 3.35, 3.95
	back, front, narrow := 0.17*d.length, 0.36*d.length, 0.64*m.side
	m.underframe(1.05)
	m.atCabs(func() { m.plough(1.05, theme.Caution) })
	m.level = shell
	m.box(theme.Mix(theme.Cream, d.livery, 0.15), -m.half, m.half, m.side, 1.05, deck)
	m.box(d.livery, -0.46*d.length, back, narrow, deck, hood)
	m.box(d.livery, back, front, m.side, deck, 3.6)
	m.level = markings
	m.panel(screen, back+0.4, front-0.4, m.side, 2.7, 3.4)
	m.pair(screen, point{front, 0.08, 2.75}, point{front, 0.86 * m.side, 2.75}, point{front, 0.86 * m.side, 3.45}, point{front, 0.08, 3.45})
	for x := -0.42; x < 0.1; x += 0.14 {
		m.panel(d.shade(0.5), x*d.length, (x+0.1)*d.length, narrow, 2.4, 3.1)
	}
	m.box(rubber, -0.05*d.length, -0.05*d.length+0.6, 0.2, hood, hood+0.45)
	m.box(steel, -0.4*d.length, -0.17*d.length, 0.7*narrow, hood, hood+0.15)
	m.level = shell
	m.vessel([]rib{{y: 1, z: 3.6, side: theme.Cream}, {y: 0.6, z: roof, side: theme.Cream}}, back, front)
	m.box(d.livery, front, m.half-0.5, narrow, deck, 2.55)
	m.level = markings
	m.across(theme.Cream, point{m.half - 0.5, narrow, 1.6}, point{m.half - 0.5, narrow, 1.85})
	m.lamp = point{m.half - 0.5, 0.55 * narrow, 2.2}
}
