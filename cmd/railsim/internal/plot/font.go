package plot

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typeface is the game's M+ 1p, which covers Japanese.
var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(fonts.MPlus1pRegular_ttf)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return f
})

// em is the size at which glyphs are measured, before they are scaled.
const em = fixed.Int26_6(256 << 6)

// baselineDrop is how far under the middle of a line its letters stand, in ems.
const baselineDrop = 0.36

// glyph returns a letter's glyph and its width in ems. A letter that the font
// lacks gets glyph 0, the font's own mark for that.
func glyph(r rune) (sfnt.GlyphIndex, float64) {
	index, _ := typeface().GlyphIndex(nil, r)
	advance, _ := typeface().GlyphAdvance(nil, index, em, font.HintingNone)
	return index, float64(advance) / float64(em)
}

func (s style) width(words string) (width float64) {
	for _, r := range words {
		_, advance := glyph(r)
		width += advance * s.size
	}
	return width
}

// shorten cuts words to fit a width.
func (s style) shorten(words string, width float64) string {
	if s.width(words) <= width {
		return words
	}
	width -= s.width("…")
	for i, r := range words {
		width -= s.width(string(r))
		if width < 0 {
			return words[:i] + "…"
		}
	}
	return words
}

// box returns the space that words take when drawn at a place.
func (s style) box(words string, at pt) rect {
	width := s.width(words)
	left := at.X - width*float64(s.align)
	return rect{left, at.Y - s.size/2, left + width, at.Y + s.size/2}
}
