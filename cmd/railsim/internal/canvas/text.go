package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"railsim/cmd/railsim/internal/theme"
)

// Align says which part of a line of text stands at its given place.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Text draws one line. at.Y is the middle of the line's height.
func (c *Canvas) Text(s string, at Pt, align Align, font theme.Font, col theme.Colour) {
	if s == "" || col.A == 0 {
		return
	}
	c.Flush()
	face := font.Face(c.density)
	x := at.X * c.density
	if align != Left {
		x -= text.AdvanceAt(s, len(s), face) * float64(align) / 2
	}
	const halfCapital = 0.37 // of the font's size
	baseline := math.Round(at.Y*c.density + halfCapital*face.Size)

	var op text.DrawOptions
	op.GeoM.Translate(math.Round(x), baseline-face.Metrics().HAscent)
	op.ColorScale.ScaleWithColor(col)
	text.Draw(c.dst, s, face, &op)
	if !font.Bold {
		return
	}
	// The font has one weight. Bold is struck again, a little to the right.
	spread := face.Size / 28
	for range int(math.Ceil(spread)) {
		op.GeoM.Translate(spread/math.Ceil(spread), 0)
		text.Draw(c.dst, s, face, &op)
	}
}
