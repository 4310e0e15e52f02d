// Package theme is the game's one look: a fine printed map come alive.
//
// The land is warm paper, sage and pale blue, and track is ink. Liveries and
// signals are the only loud colours. Light comes from the north-west. Panels
// are cards of deep ink-blue with paper-white type and one amber accent.
package theme

import (
	"image/color"
	"strconv"
)

// Colour is a colour whose alpha is not premultiplied.
type Colour = color.NRGBA

// The land.
var (
	Paper     = rgb(0xf2ecdd)
	Ink       = rgb(0x2b3240)
	InkSoft   = rgb(0x7b7a76)
	Water     = rgb(0xb5d8e3)
	Shallows  = rgb(0xcde6ea)
	Shore     = rgb(0x8cb9ca)
	Wood      = Colour{R: 0xaa, G: 0xc8, B: 0x8e, A: 0x5c} // lets contours show
	Tree      = rgb(0xb5cb9f)
	TreeDark  = rgb(0x98b68c)
	Wheat     = rgb(0xf0e7cd)
	Pasture   = rgb(0xe8e9d2)
	Hill      = rgb(0xd9c9a0)
	Contour   = rgb(0xbfa877)
	TownLand  = rgb(0xe9dfcc)
	Industry  = rgb(0xe6dfd6)
	Cropland  = rgb(0xf1e6c4)
	Park      = rgb(0xd5e3bb)
	Grass     = rgb(0xe1e9c8)
	Scrub     = rgb(0xd6dfbc)
	Forest    = rgb(0xcddcb4)
	Paving    = rgb(0xf5f1e8)
	MainRoad  = rgb(0xd2a96e)
	Kerb      = rgb(0xd0c3a8)
	Building  = rgb(0xcfc3b6)
	Street    = rgb(0xfbf8ef)
	Roof      = rgb(0xd6ab93)
	RoofSlate = rgb(0xb4b3b2)
	Shadow    = Colour{R: 0x2b, G: 0x2c, B: 0x48, A: 0x40}
)

// The railway.
var (
	Ballast  = rgb(0xccc3b0)
	Sleeper  = rgb(0x9a8a78)
	Platform = rgb(0xfffdf7)
	Masonry  = rgb(0xa59c8d)
	Stop     = rgb(0xf0443c)
	Caution  = rgb(0xffc233)
	Clear    = rgb(0x35cf85)
	Route    = rgb(0x3fbf8a) // track reserved for a train
	Geometry = rgb(0xc23a86) // handles and the curvature comb
)

// Panels.
var (
	Panel     = rgb(0x1d2738)
	PanelHigh = rgb(0x2d3a51) // a button or a row on a panel
	PanelLine = rgb(0x44536d)
	Text      = rgb(0xf7f3e8)
	TextSoft  = rgb(0xa3aec2)
	Accent    = rgb(0xf5b03e)
	Good      = rgb(0x5fd39a)
	Bad       = rgb(0xff6f61)
	Info      = rgb(0x6db8f2)
	Ghost     = rgb(0xd9b8ff) // a run to race against
	White     = rgb(0xffffff)
)

// Spacing, in points: the pixels of a screen of ordinary density.
const (
	Gap    = 8.0  // between neighbours
	Pad    = 16.0 // inside a panel, and round the window
	Radius = 10.0 // of a panel's corners
)

// Liveries are colours for trains, each easy to tell from the one before.
var Liveries = [...]Colour{
	rgb(0xe2453c), rgb(0x1f74d0), rgb(0xf29a1f), rgb(0x13a077),
	rgb(0x8a4fc9), rgb(0x12a5c4), rgb(0xe0559b), rgb(0x86a91c),
}

// Hex reads a colour written "#rrggbb".
func Hex(s string) (c Colour, ok bool) {
	if len(s) != len("#rrggbb") || s[0] != '#' {
		return Colour{}, false
	}
	n, err := strconv.ParseUint(s[1:], 16, 24)
	return rgb(uint32(n)), err == nil
}

// Fade returns c with its opacity multiplied by a, from 0 to 1.
func Fade(c Colour, a float64) Colour {
	c.A = uint8(float64(c.A)*min(max(a, 0), 1) + 0.5)
	return c
}

// Mix returns the colour that is the share t of the way from a to b.
func Mix(a, b Colour, t float64) Colour {
	t = min(max(t, 0), 1)
	mix := func(x, y uint8) uint8 { return uint8(float64(x)*(1-t) + float64(y)*t + 0.5) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

func rgb(n uint32) Colour {
	return Colour{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 0xff}
}
