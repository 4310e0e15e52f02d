package ui

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// Paint records any drawing. It runs later, so it must not rely on a variable
// that changes meanwhile; the shapes below take care of that.
func (pt *painter) Paint(stroke func(c *canvas.Canvas)) {
	pt.picture.strokes = append(pt.picture.strokes, stroke)
}

// Rect fills r, with corners of the given radius.
func (pt *painter) Rect(r Rect, radius float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Rect(r, radius, col) })
}

// Outline draws a line just inside the edge of r.
func (pt *painter) Outline(r Rect, radius, width float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Frame(r, radius, width, col) })
}

// Line draws a straight line with round ends.
func (pt *painter) Line(a, b Pt, width float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Line(a, b, width, col) })
}

// Polyline draws a line through pts.
func (pt *painter) Polyline(pts []Pt, width float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Polyline(pts, width, col) })
}

// Disc fills a circle.
func (pt *painter) Disc(centre Pt, radius float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Disc(centre, radius, col) })
}

// Ring draws a circle.
func (pt *painter) Ring(centre Pt, radius, width float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Ring(centre, radius, width, col) })
}

// Arc draws part of a circle. Angles are in radians, clockwise from east.
func (pt *painter) Arc(centre Pt, radius, from, to, width float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { c.Arc(centre, radius, from, to, width, col) })
}

// Clip keeps what body draws inside r.
func (pt *painter) Clip(r Rect, body func()) {
	outer := pt.picture.strokes
	pt.picture.strokes = nil
	body()
	inner := pt.picture.strokes
	pt.picture.strokes = outer
	pt.Paint(func(c *canvas.Canvas) {
		c.Clip(r, func() {
			for _, stroke := range inner {
				stroke(c)
			}
		})
	})
}

// Bar shows a share, from 0 to 1.
func (pt *painter) Bar(r Rect, share float64, col theme.Colour) {
	pt.Rect(r, r.H/2, theme.PanelLine)
	r.W *= min(max(share, 0), 1)
	pt.Rect(r, r.H/2, col)
}

// Rule cuts a dividing line, with room round it, from the top of a column.
func (pt *painter) Rule(column *Rect) {
	r := CutTop(column, 2*theme.Gap+1)
	pt.Rect(Place(r, Middle, r.W, 1), 0, theme.PanelLine)
}
