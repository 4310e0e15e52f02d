package stock

import (
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
)

// cabFrame returns what a driver sees of the cab, about the eye. It is slight,
// and is there for the horizon to lean against.
func cabFrame(livery theme.Colour) (frame solid.Mesh) {
	const ahead, wall, behind = 0.9, 0.78, -1.2
	const sill, head, ledge = -0.355, 0.305, -0.42
	const low, high, round = 0.635, 0.59, 0.05 // half the windscreen's width, and its corners
	m := model{}
	trim, lining := theme.Mix(cream, theme.White, 0.35), theme.Mix(cream, theme.White, 0.7)

	m.across(lining, point{behind, wall, head + 0.2}, point{ahead, wall, head})
	m.pair(lining, point{behind, wall, -1}, point{ahead, wall, -1}, point{ahead, wall, ledge}, point{behind, wall, ledge})
	m.pair(lining, point{behind, wall, head - 0.02}, point{ahead, wall, head - 0.02}, point{ahead, wall, head + 0.2}, point{behind, wall, head + 0.2})
	m.pair(trim, point{behind, wall, ledge}, point{-0.35, wall, ledge}, point{-0.35, wall, head}, point{behind, wall, head})

	m.pair(trim, point{ahead - 0.07, wall, ledge}, point{ahead, low, ledge}, point{ahead, high, head}, point{ahead - 0.12, wall, head})
	for _, c := range [...]struct{ y, z, up float64 }{{low - 0.004, sill, 1}, {high, head, -1}} {
		corner, along, beside := point{ahead, c.y, c.z}, point{ahead, c.y - round, c.z}, point{ahead, c.y - 0.004*c.up, c.z + c.up*round}
		bend := point{ahead, c.y - 0.3*round, c.z + 0.3*c.up*round}
		for _, three := range [...][2]point{{along, bend}, {bend, beside}} {
			m.pair(trim, corner, three[0], three[1], three[1])
			m.pair(trim, corner, three[1], three[0], three[0])
		}
	}
	m.across(theme.Mix(equipment, steel, 0.6), point{ahead, wall, sill}, point{0.3, wall, sill - 0.12})
	m.across(theme.Mix(livery, trim, 0.25), point{ahead - 0.045, wall, sill - 0.009}, point{ahead - 0.055, wall, sill - 0.011})
	m.body.Rod(solid.Flat(steel), solid.V(ahead+0.02, -0.16, sill-0.01), solid.V(ahead+0.02, -0.37, sill+0.012), 0.004)
	m.body.Rod(solid.Flat(rubber), solid.V(ahead+0.02, -0.24, sill+0.008), solid.V(ahead+0.02, -0.52, sill+0.02), 0.006)
	return m.body
}
