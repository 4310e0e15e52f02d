package land

import (
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
)

// The map's colours, deepened: here they are seen through haze, under a pale sky.
var (
	meadow     = rgb(0xb0c888)
	dryMeadow  = rgb(0xc9d196)
	upland     = rgb(0xc2c184)
	roughGrass = rgb(0x9db573)
	woodFloor  = rgb(0x6c9766)
	townLand   = rgb(0xc3cc9c)
	cityLand   = rgb(0xcbc7b9)
	rock       = rgb(0xb3a58e)
	soil       = rgb(0x8c7a52)
	sand       = rgb(0xe6dab4)
	paving     = rgb(0xe6e1d4)
	water      = rgb(0x62a9c4)
	shallows   = rgb(0xa5d8d8)

	crops    = [...]theme.Colour{rgb(0xe6d391), rgb(0xdcc683), rgb(0xd6d493), rgb(0xcdb68c), rgb(0xb9cf80), rgb(0xa3c47f), rgb(0x9dc084), rgb(0xbdd398)}
	leaves   = [...]theme.Colour{rgb(0x8fb86f), rgb(0x7dab6b), rgb(0x6c9f6a), rgb(0xa3bf6e)}
	needles  = [...]theme.Colour{rgb(0x548a68), rgb(0x63976c)}
	plasters = [...]theme.Colour{rgb(0xf6efe0), rgb(0xefe2c8), rgb(0xf2e9e2), rgb(0xe3e3da), rgb(0xecd5bc), rgb(0xdde2e0)}
	slate    = rgb(0x7f8896)
	tiles    = rgb(0xc47d5e)
	oldTiles = rgb(0xc9a078)
	glass    = rgb(0x66788c)
	copper   = rgb(0x7fb0a0)
	concrete = rgb(0xcfcabd)
	asphalt  = rgb(0x9c9c9e)

	// The walls of a city's buildings, and of its towers.
	facades   = [...]theme.Colour{rgb(0xf1e6cc), rgb(0xe9d3a6), rgb(0xdfc0a4), rgb(0xcf9f86), rgb(0xdedcd2), rgb(0xc9c3b8), rgb(0xefe9df), rgb(0xe2cdb8)}
	claddings = [...]theme.Colour{rgb(0xdfe2e4), rgb(0xc3ccd4), rgb(0xe6dfd2), rgb(0xb9b4b0)}

	covers = map[plan.CoverKind]theme.Colour{
		plan.CoverHousing: townLand, plan.CoverIndustry: rgb(0xc8c4b6), plan.CoverPark: rgb(0x9cc27e), plan.CoverGrass: rgb(0xa6c880),
		plan.CoverScrub: roughGrass, plan.CoverWood: woodFloor, plan.CoverPaving: rgb(0xcdc8bf),
	}
)

func rgb(n uint32) theme.Colour {
	return theme.Colour{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 0xff}
}

func (s *site) groundColour(p track.Point) theme.Colour {
	c := theme.Mix(meadow, dryMeadow, 1.3*landscape.Noise(p, 260)+0.5*landscape.Noise(p, 61)-0.5)
	switch _, remoteness := s.country.TownAt(p); {
	case s.country.InWood(p) && s.country.CoverAt(p) == "":
		return theme.Mix(woodFloor, c, 0.15)
	case s.country.OnHill(p):
		return theme.Mix(c, upland, 0.5)
	case s.country.BuiltUp(p):
		return cityLand
	default:
		return theme.Mix(c, townLand, ramp(remoteness, 1.1, 0.7))
	}
}

// bare turns a colour to rough grass and then to rock, as the ground steepens.
func bare(c theme.Colour, normal solid.Vec) theme.Colour {
	return theme.Mix(theme.Mix(c, roughGrass, ramp(normal.Z, 0.99, 0.8)/2), rock, ramp(normal.Z, 0.76, 0.45))
}

func coverColour(c *landscape.Cover) theme.Colour {
	if c.Kind == plan.CoverField {
		return crops[int(c.Shade*5)] // the greenest would pass for grass
	}
	return covers[c.Kind]
}

func stripColour(s *landscape.Strip) theme.Colour {
	if s.Stream {
		return water
	}
	return asphalt
}

func pitchedRoofColour(shade float64) theme.Colour {
	if shade < 0.22 {
		return theme.Mix(slate, theme.RoofSlate, 2*shade)
	}
	return theme.Mix(tiles, oldTiles, (shade-0.3)/0.7)
}
