package topdown

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// alongFoot finds room at the foot of the map, as far right as it can, and
// climbs over panels that leave none.
func (l *labels) alongFoot(width, height float64) (Rect, bool) {
	const margin = 4
	for y := l.within.Bottom() - height - margin; y > l.within.Y; y -= height {
		for x := l.within.Right() - width - margin; x >= l.within.X; x -= 24 {
			if r := (canvas.XYWH(x, y, width, height)); l.claim(r) {
				return r, true
			}
		}
	}
	return Rect{}, false
}

// credit says where the map's data comes from.
func (l *labels) credit(v *view, credit string) {
	if credit == "" {
		return
	}
	font := noteFont
	font.Size *= min(0.9*l.within.W/font.Width(credit), 1)
	if r, ok := l.alongFoot(font.Width(credit)+12, 16); ok {
		v.Rect(r, 4, theme.Fade(theme.Paper, 0.85))
		l.write(credit, r.Centre(), font, theme.Ink)
	}
}

// scaleBar shows a round distance.
func (l *labels) scaleBar(v *view) {
	const longest, words = 110, 52
	r, ok := l.alongFoot(longest+words, 16)
	if !ok {
		return
	}
	metres := roundDown(longest / v.Zoom)
	text := fmt.Sprintf("%g m", metres)
	if metres >= 1000 {
		text = fmt.Sprintf("%g km", metres/1000)
	}
	right, y := r.Right()-words, r.Centre().Y+2
	left := right - metres*v.Zoom
	v.Rect(canvas.XYWH(left-6, r.Y, r.Right()-left+6, r.H), 4, theme.Fade(theme.Paper, 0.7))
	v.Polyline([]Pt{canvas.XY(left, y-5), canvas.XY(left, y), canvas.XY(right, y), canvas.XY(right, y-5)}, 1.2, theme.InkSoft)
	l.write(text, canvas.XY(right+words/2, r.Centre().Y), noteFont, theme.InkSoft)
}

// roundDown returns the greatest of 1, 2, 5, 10, 20, 50… that is at most x.
func roundDown(x float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range [...]float64{5, 2} {
		if digit*decade <= x {
			return digit * decade
		}
	}
	return decade
}
