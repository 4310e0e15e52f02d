package stock

import (
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
)

// cabFrame returns what a driver sees of the cab, about the eye. It is slight,
// and is there for the horizon to lean against.
func cabFrame(livery theme.Colour) solid.Mesh {
	const ahead, wall, behind = 0.9, 0.74, -1.2
	const sill, ceiling, floor = -0.355, 0.305, -1.5
	const low, high, round = 0.635, 0.59, 0.05 // half the windscreen's width, and its corners
	var m model
	trim := theme.Mix(theme.Cream, theme.White, 0.35)

	m.across(trim, point{behind, wall, ceiling}, point{ahead, wall, ceiling})
	m.pair(trim, point{behind, wall, floor}, point{ahead, wall, floor}, point{ahead, wall, sill}, point{behind, wall, sill})
	m.pair(trim, point{behind, wall, sill}, point{-0.35, wall, sill}, point{-0.35, wall, ceiling}, point{behind, wall, ceiling})
	m.across(theme.Mix(theme.RoofEquipment, steel, 0.6), point{ahead, wall, sill}, point{0.2, wall, sill})
	m.across(theme.Mix(livery, trim, 0.25), point{ahead - 0.06, wall, sill}, point{ahead - 0.075, wall, sill})

	m.pair(trim, point{ahead - 0.04, wall, sill}, point{ahead, low, sill}, point{ahead, high, ceiling}, point{ahead - 0.08, wall, ceiling})
	for _, c := range [...]struct{ y, z, up float64 }{{low, sill, 1}, {high, ceiling, -1}} {
		corner := point{ahead, c.y, c.z}
		rim := [...]point{
			{ahead, c.y - round, c.z},
			{ahead, c.y - 0.3*round, c.z + 0.3*c.up*round},
			{ahead, c.y - c.up*round*(low-high)/(ceiling-sill), c.z + c.up*round},
		}
		if c.up < 0 {
			rim[0], rim[2] = rim[2], rim[0]
		}
		m.pair(trim, corner, rim[0], rim[1], corner)
		m.pair(trim, corner, rim[1], rim[2], corner)
	}

	const wiper = ahead + 0.02
	m.body.Rod(solid.Flat(steel), solid.V(wiper, -0.16, sill-0.01), solid.V(wiper, -0.37, sill+0.012), 0.004)
	m.body.Rod(solid.Flat(rubber), solid.V(wiper, -0.24, sill+0.008), solid.V(wiper, -0.52, sill+0.02), 0.006)
	return m.body
}
