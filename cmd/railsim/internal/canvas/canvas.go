// Package canvas draws shapes and text, for the panels and the views alike.
//
// Sizes are in points. A screen's density is how many pixels it has to the point.
package canvas

import (
	_ "embed"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/theme"
)

// Canvas draws smooth-edged shapes and text, in points, in the order given.
//
// Every shape is made of rounded boxes, two triangles each, whose edges one
// small shader smooths. So any run of shapes is a single draw call, at a
// fraction of the cost of a vector path. Keep a Canvas from frame to frame.
type Canvas struct {
	dst      *ebiten.Image
	density  float64
	vertices []ebiten.Vertex
	indices  []uint32
	outline  []Pt // scratch space, kept so that a frame allocates little
}

var (
	//go:embed shape.kage
	shapeSource []byte
	//go:embed flat.kage
	flatSource []byte

	shapeShader, flatShader = compile(shapeSource), compile(flatSource)
)

func compile(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(err) // the source is compiled in
		}
		return shader
	})
}

// Begin starts a frame on dst, which has density pixels to the point.
// End the frame with Flush.
func (c *Canvas) Begin(dst *ebiten.Image, density float64) {
	c.dst, c.density = dst, density
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

// Flush sends the shapes drawn so far to the image.
func (c *Canvas) Flush() { c.send(shapeShader(), ebiten.BlendSourceOver) }

// FlushFills is Flush for a run of Fill alone, which it draws faster.
func (c *Canvas) FlushFills(opaque bool) {
	if opaque {
		c.send(flatShader(), ebiten.BlendCopy)
	} else {
		c.send(flatShader(), ebiten.BlendSourceOver)
	}
}

// Pending returns how many vertices the next Flush will send.
func (c *Canvas) Pending() int { return len(c.vertices) }

func (c *Canvas) send(shader *ebiten.Shader, blend ebiten.Blend) {
	if len(c.indices) > 0 {
		c.dst.DrawTrianglesShader32(c.vertices, c.indices, shader, &ebiten.DrawTrianglesShaderOptions{Blend: blend})
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

// Bounds returns the area that can be drawn on.
func (c *Canvas) Bounds() Rect {
	b, d := c.dst.Bounds(), c.density
	return Rect{float64(b.Min.X) / d, float64(b.Min.Y) / d, float64(b.Dx()) / d, float64(b.Dy()) / d}
}

// Density returns the pixels to the point.
func (c *Canvas) Density() float64 { return c.density }

// Pixels returns the whole pixels that are nearest to r.
func (c *Canvas) Pixels(r Rect) image.Rectangle {
	px := func(v float64) int { return int(math.Round(v * c.density)) }
	return image.Rect(px(r.X), px(r.Y), px(r.Right()), px(r.Bottom()))
}

// Image draws a picture pixel for pixel, with its top left corner at r's.
func (c *Canvas) Image(picture *ebiten.Image, r Rect) {
	c.Flush()
	var op ebiten.DrawImageOptions
	corner := c.Pixels(r).Min
	op.GeoM.Translate(float64(corner.X), float64(corner.Y))
	c.dst.DrawImage(picture, &op)
}

// Clear covers everything with one colour.
func (c *Canvas) Clear(col theme.Colour) {
	c.Flush()
	c.dst.Fill(col)
}

// Clip calls draw, and keeps what it draws inside r.
func (c *Canvas) Clip(r Rect, draw func()) {
	whole := c.dst
	part := c.Pixels(r).Intersect(whole.Bounds())
	if part.Empty() {
		return
	}
	c.Flush()
	c.dst = whole.SubImage(part).(*ebiten.Image)
	draw()
	c.Flush()
	c.dst = whole
}

// Box fills a rounded box whose length lies along the unit vector dir.
func (c *Canvas) Box(centre, dir Pt, length, width, radius float64, col theme.Colour) {
	c.SoftBox(centre, dir, length, width, radius, 0, col)
}

// SoftBox is Box with an edge that fades over blur points.
func (c *Canvas) SoftBox(centre, dir Pt, length, width, radius, blur float64, col theme.Colour) {
	if col.A == 0 || length <= 0 || width <= 0 {
		return
	}
	d := c.density
	hl, hw, edge := length*d/2, width*d/2, max(blur*d, 1)
	// What is thinner than a pixel is drawn a pixel wide, and fainter.
	strength := min(2*hl, 1) * min(2*hw, 1)
	hl, hw = max(hl, 0.5), max(hw, 0.5)
	r := min(radius*d, hl, hw)
	v := inked(col, strength, hl-r, hw-r, r, 1/edge)

	hl, hw = hl+edge/2, hw+edge/2
	centre = centre.Scale(d)
	along, across := dir.Scale(hl), dir.Left().Scale(hw)
	front, back := centre.Add(along), centre.Sub(along)
	q := c.grow(4)
	place(&q[0], &v, back.Sub(across), -hl, -hw)
	place(&q[1], &v, back.Add(across), -hl, hw)
	place(&q[2], &v, front.Sub(across), hl, -hw)
	place(&q[3], &v, front.Add(across), hl, hw)
	c.stitch()
}

// inked returns a vertex that carries a colour and the shader's shape.
func inked(col theme.Colour, strength, halfX, halfY, radius, sharpness float64) ebiten.Vertex {
	a := float32(col.A) * float32(strength) / 255
	k := a / 255
	return ebiten.Vertex{
		ColorR: float32(col.R) * k, ColorG: float32(col.G) * k, ColorB: float32(col.B) * k, ColorA: a,
		Custom0: float32(halfX), Custom1: float32(halfY), Custom2: float32(radius), Custom3: float32(sharpness),
	}
}

// place sets v to ink at a pixel, and at (x, y) within the ink's shape.
func place(v, ink *ebiten.Vertex, pixel Pt, x, y float64) {
	*v = *ink
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(pixel.X), float32(pixel.Y), float32(x), float32(y)
}

// grow adds n vertices, for the caller to set.
func (c *Canvas) grow(n int) []ebiten.Vertex {
	had := len(c.vertices)
	c.vertices = slices.Grow(c.vertices, n)[:had+n]
	return c.vertices[had:]
}

// stitch joins the last two pairs of vertices with two triangles.
func (c *Canvas) stitch() {
	n := uint32(len(c.vertices))
	c.indices = append(c.indices, n-4, n-3, n-2, n-3, n-1, n-2)
}
