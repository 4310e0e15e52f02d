package plot

import (
	"image"
	"image/draw"
	"image/png"
	"io"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"

	"railsim/cmd/railsim/internal/theme"
)

// Density is the pixels to the point in a PNG.
const Density = 1.6

const haloWidth = 3.5

// WritePNG draws the figure with the game's own font.
func (f *Figure) WritePNG(w io.Writer) error {
	page := image.NewRGBA(image.Rect(0, 0, pixels(f.width), pixels(f.height)))
	draw.Draw(page, page.Rect, image.NewUniform(theme.Paper), image.Point{}, draw.Src)
	for _, l := range f.layers {
		area := page.Rect
		if r := l.clip; r != (rect{}) {
			area = image.Rect(pixels(r.left), pixels(r.top), pixels(r.right), pixels(r.bottom))
		}
		// A view of the page's pixels clips far faster than a mask would.
		view := page.SubImage(area).(*image.RGBA)
		view.Rect = view.Rect.Sub(area.Min)
		c := gg.NewContextForRGBA(view)
		c.Translate(-float64(area.Min.X), -float64(area.Min.Y))
		c.Scale(Density, Density)
		for _, s := range l.shapes {
			s.draw(c)
		}
		for _, t := range l.texts {
			t.draw(c)
		}
	}
	return png.Encode(w, page)
}

func pixels(points float64) int { return int(points*Density + 0.5) }

func (s shape) draw(c *gg.Context) {
	for _, p := range s.points {
		c.LineTo(p.X, p.Y)
	}
	if s.fill.A > 0 {
		c.ClosePath()
		c.SetColor(s.fill)
		c.FillPreserve()
	}
	s.stroke(c)
	c.ClearPath()
}

func (p pen) stroke(c *gg.Context) {
	if p.width == 0 {
		return
	}
	c.SetDash()
	if p.dash > 0 {
		c.SetDash(p.dash*Density, p.dash*Density)
	}
	c.SetColor(p.colour)
	c.SetLineWidth(p.width * Density)
	c.StrokePreserve()
}

func (t text) draw(c *gg.Context) {
	c.Push()
	c.RotateAbout(t.angle, t.at.X, t.at.Y)
	x, y := t.box(t.words, t.at).left, t.at.Y+baselineDrop*t.size
	for _, r := range t.words {
		index, advance := glyph(r)
		outline, _ := typeface().LoadGlyph(nil, index, em, nil) // a glyph that fails is left blank
		trace(c, outline, xy(x, y), t.size/float64(em))
		x += advance * t.size
	}
	c.Pop()
	if t.halo {
		pen{colour: sheet, width: haloWidth}.stroke(c)
	}
	if t.bold {
		pen{colour: t.colour, width: t.size / 38}.stroke(c)
	}
	c.SetColor(t.colour)
	c.Fill()
}

func trace(c *gg.Context, outline sfnt.Segments, origin pt, scale float64) {
	for _, segment := range outline {
		var p [3]pt
		for i, arg := range segment.Args {
			p[i] = xy(origin.X+float64(arg.X)*scale, origin.Y+float64(arg.Y)*scale)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.MoveTo(p[0].X, p[0].Y)
		case sfnt.SegmentOpLineTo:
			c.LineTo(p[0].X, p[0].Y)
		case sfnt.SegmentOpQuadTo:
			c.QuadraticTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case sfnt.SegmentOpCubeTo:
			c.CubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
}
