package solid

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A batch is triangles for one draw call.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	hiding   []uint32 // those of the indices that go into the depth pass
	patterns
	dim   bool // it has something for a headlight to light
	smear float32
}

func (b *batch) reset(smear float32) {
	*b = batch{vertices: b.vertices[:0], indices: b.indices[:0], hiding: b.hiding[:0], smear: smear}
}

// A vertex is what the shaders get.
type vertex ebiten.Vertex

func (b *batch) vertex() *vertex {
	n := len(b.vertices)
	if n == cap(b.vertices) {
		b.vertices = slices.Grow(b.vertices, n+64)
	}
	b.vertices = b.vertices[:n+1]
	return (*vertex)(&b.vertices[n])
}

func (v *vertex) set(x, y, near float32, c *corner, alpha float32, shape [4]float32) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, near, c.gain
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, alpha
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = shape[0], shape[1], shape[2], shape[3]
}

// fan joins the vertices from first onwards into a polygon.
func (b *batch) fan(first uint32, hides bool) {
	had := len(b.indices)
	for i := first + 2; i < uint32(len(b.vertices)); i++ {
		b.indices = append(b.indices, first, i-1, i)
	}
	if hides {
		b.hiding = append(b.hiding, b.indices[had:]...)
	}
}
