package ui

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// An Icon draws itself in the square from (-1, -1) at the top left to (1, 1).
type Icon func(p Pen)

// Pen draws an icon at its place and size.
type Pen struct {
	canvas *canvas.Canvas
	centre Pt
	half   float64
	colour theme.Colour
}

// Icon draws an icon of the given width.
func (pt *painter) Icon(icon Icon, centre Pt, size float64, col theme.Colour) {
	pt.Paint(func(c *canvas.Canvas) { icon(Pen{c, centre, size / 2, col}) })
}

func (p Pen) points(xy []float64) []Pt {
	pts := make([]Pt, len(xy)/2)
	for i := range pts {
		pts[i] = p.centre.Add(canvas.XY(xy[2*i], xy[2*i+1]).Scale(p.half))
	}
	return pts
}

// Stroke draws a line through points given as x, y, x, y…
func (p Pen) Stroke(xy ...float64) {
	pts := p.points(xy)
	for i := 1; i < len(pts); i++ {
		p.canvas.Line(pts[i-1], pts[i], p.half/4.5, p.colour)
	}
}

// Fill fills the outline through points given as x, y, x, y…
func (p Pen) Fill(xy ...float64) { p.canvas.Polygon(p.points(xy), p.colour) }

// Disc fills a circle.
func (p Pen) Disc(x, y, radius float64) {
	p.canvas.Disc(p.points([]float64{x, y})[0], radius*p.half, p.colour)
}

// Ring draws a circle.
func (p Pen) Ring(x, y, radius float64) {
	p.canvas.Ring(p.points([]float64{x, y})[0], radius*p.half, p.half/4.5, p.colour)
}

// IconPlay is a triangle that points on.
func IconPlay(p Pen) { p.Fill(-0.5, -0.7, 0.7, 0, -0.5, 0.7) }

// IconPause is two bars.
func IconPause(p Pen) {
	p.Fill(-0.55, -0.65, -0.15, -0.65, -0.15, 0.65, -0.55, 0.65)
	p.Fill(0.15, -0.65, 0.55, -0.65, 0.55, 0.65, 0.15, 0.65)
}

// IconFaster is two triangles that point on.
func IconFaster(p Pen) {
	p.Fill(-0.8, -0.6, 0.05, 0, -0.8, 0.6)
	p.Fill(0.05, -0.6, 0.9, 0, 0.05, 0.6)
}

// IconSlower is two triangles that point back.
func IconSlower(p Pen) {
	p.half = -p.half
	IconFaster(p)
}

// IconBack is a chevron that points left.
func IconBack(p Pen) { p.Stroke(0.3, -0.65, -0.35, 0, 0.3, 0.65) }

// IconForth is a chevron that points right.
func IconForth(p Pen) { p.Stroke(-0.3, -0.65, 0.35, 0, -0.3, 0.65) }

// IconMenu is three lines.
func IconMenu(p Pen) {
	for _, y := range []float64{-0.55, 0, 0.55} {
		p.Stroke(-0.7, y, 0.7, y)
	}
}

// IconTick marks what is done.
func IconTick(p Pen) { p.Stroke(-0.65, 0.05, -0.2, 0.5, 0.7, -0.5) }

// IconCross marks what has failed, or closes a card.
func IconCross(p Pen) {
	p.Stroke(-0.5, -0.5, 0.5, 0.5)
	p.Stroke(-0.5, 0.5, 0.5, -0.5)
}

// IconRing marks what is still to do.
func IconRing(p Pen) { p.Ring(0, 0, 0.6) }

// IconSight is the sight that follows a train.
func IconSight(p Pen) {
	p.Ring(0, 0, 0.6)
	p.Disc(0, 0, 0.2)
	for _, s := range []float64{-1, 1} {
		p.Stroke(0.65*s, 0, 0.95*s, 0)
		p.Stroke(0, 0.65*s, 0, 0.95*s)
	}
}

// IconStar is a star of five points.
func IconStar(p Pen) {
	var xy []float64
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := 1 - 0.53*float64(i%2)
		xy = append(xy, reach*sin, 0.08-reach*cos)
	}
	p.Fill(xy...)
}

// Stars draws three stars across r, of which n are lit.
func (pt *painter) Stars(r Rect, n int) {
	for i, place := range Columns(r, 3, 0) {
		col := theme.PanelLine
		if i < n {
			col = theme.Accent
		}
		pt.Icon(IconStar, place.Centre(), min(place.W, place.H)*0.92, col)
	}
}
