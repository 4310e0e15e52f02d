package theme

import (
	"bytes"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Font is a size and weight of M+ 1p, which covers English and Japanese.
// Its digits are all one width, so a running number does not shake.
type Font struct {
	Size float64 // in points
	Bold bool
}

// The type scale.
var (
	Small   = Font{Size: 12}
	Body    = Font{Size: 15}
	Strong  = Font{Size: 15, Bold: true}
	Heading = Font{Size: 20, Bold: true}
	Title   = Font{Size: 32, Bold: true}
	Display = Font{Size: 56, Bold: true}
)

// Face returns the font for a screen with this many pixels to the point.
// Its size is whole pixels: the shaper spaces letters as for the next whole
// size up, which would make a line wider than Width says.
func (f Font) Face(density float64) *text.GoTextFace {
	return &text.GoTextFace{Source: typeface(), Size: max(math.Floor(f.Size*density+1e-9), 1)}
}

// Width returns the width of one line of text, in points.
func (f Font) Width(s string) float64 { return text.AdvanceAt(s, len(s), f.Face(1)) }

// Height returns the distance from one line to the next, in points.
func (f Font) Height() float64 { return f.Size * 1.4 }

var typeface = sync.OnceValue(func() *text.GoTextFaceSource {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(fonts.MPlus1pRegular_ttf))
	if err != nil {
		panic(err) // the font is compiled in
	}
	return source
})
