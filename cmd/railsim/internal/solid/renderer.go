package solid

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Renderer draws frames. Its zero value is ready; keep it from frame to frame.
type Renderer struct {
	projector projector
	order     []uint64
	batches   []batch
	depths    [2]*ebiten.Image
	labels    labels
	uniforms  uniforms
	options   ebiten.DrawTrianglesShaderOptions
}

// Draw covers dst with a frame that was begun for its bounds. It returns how
// many triangles that took.
func (r *Renderer) Draw(dst *ebiten.Image, f *Frame) (triangles int) {
	triangles = r.Project(f)
	r.uniforms.set(f)
	r.options = ebiten.DrawTrianglesShaderOptions{Uniforms: r.uniforms.byName}
	r.drawSky(dst, f)
	r.drawDepth(dst.Bounds(), 0)
	if f.Exact {
		r.drawDepth(dst.Bounds(), 1)
	}
	for i := range r.batches {
		b := &r.batches[i]
		r.uniforms.smear[0] = b.smear
		r.send(dst, b.vertices, b.indices, surfaceShader(variant{b.patterns, b.dim && f.Headlight.Strength > 0, f.Exact}), ebiten.BlendSourceOver)
	}
	if r.labels == nil {
		r.labels = labels{}
	}
	for i := range r.projector.letters {
		l := &r.projector.letters[i]
		picture := r.labels.image(l.label)
		l.fit(picture)
		r.options.Images[2] = picture
		r.send(dst, l.vertices, l.indices, textShader(variant{exact: f.Exact}), ebiten.BlendSourceOver)
	}
	return triangles
}

// Project does the processor's share of Draw, which needs no display, and
// returns how many triangles it made.
func (r *Renderer) Project(f *Frame) (triangles int) {
	r.order = r.order[:0]
	for i := range f.items {
		// A positive float's bits sort as it does.
		layer, nearness := uint64(int(f.items[i].style.Layer)+128), uint64(^math.Float32bits(f.items[i].dist))
		r.order = append(r.order, layer<<56|nearness<<24|uint64(i))
	}
	slices.Sort(r.order)

	p := &r.projector
	p.lens, p.letters, r.batches = f.lens, p.letters[:0], r.batches[:0]
	var last *Style
	for _, key := range r.order {
		it := &f.items[key&(1<<24-1)]
		// Layers go apart, so that each gets the cheapest shader that will do.
		if last == nil || it.style.Layer != last.Layer || it.style.Smear != last.Smear {
			r.batches = slices.Grow(r.batches, 1)[:len(r.batches)+1]
			p.batch, last = &r.batches[len(r.batches)-1], &it.style
			p.batch.reset(float32(it.style.Smear))
		}
		p.project(f, it)
	}
	for i := range r.batches {
		triangles += len(r.batches[i].indices) / 3
	}
	return triangles
}

// fan is the triangles of a polygon of up to five corners.
var fan = [...]uint32{0, 1, 2, 0, 2, 3, 0, 3, 4}

var keepLeast = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorSourceAlpha: ebiten.BlendFactorOne,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMin, BlendOperationAlpha: ebiten.BlendOperationMin,
}

// drawDepth finds the nearest step of depth at each pixel, or in a second pass
// the nearest place within that step.
func (r *Renderer) drawDepth(picture image.Rectangle, pass int) {
	if old := r.depths[pass]; old == nil || old.Bounds() != picture {
		if old != nil {
			old.Deallocate()
		}
		r.depths[pass] = ebiten.NewImageWithOptions(picture, &ebiten.NewImageOptions{Unmanaged: true})
	}
	// Fill reads a texture, which makes it several times dearer under software GL.
	x0, y0, x1, y1 := float32(picture.Min.X), float32(picture.Min.Y), float32(picture.Max.X), float32(picture.Max.Y)
	whole := [...]ebiten.Vertex{{DstX: x0, DstY: y0}, {DstX: x1, DstY: y0}, {DstX: x1, DstY: y1}, {DstX: x0, DstY: y1}}
	r.send(r.depths[pass], whole[:], fan[:6], whiteShader(variant{}), ebiten.BlendCopy)
	for i := range r.batches {
		b := &r.batches[i]
		r.send(r.depths[pass], b.vertices, b.hiding, depthShader(variant{patterns: patterns{discs: b.discs}, exact: pass == 1}), keepLeast)
	}
	r.options.Images[pass] = r.depths[pass]
}

// drawSky shades what is above the horizon, and fills the rest with haze.
func (r *Renderer) drawSky(dst *ebiten.Image, f *Frame) {
	var sky, below [5]ebiten.Vertex
	above, under := sky[:0], below[:0]
	l := &f.lens
	corners := [...]pixel{{-l.wide, -l.high}, {l.wide, -l.high}, {l.wide, l.high}, {-l.wide, l.high}}
	vertex := func(at pixel) ebiten.Vertex {
		ray := f.Camera.Turn(Vec{1, float64(-at.x), float64(-at.y)}).point()
		return ebiten.Vertex{DstX: l.x + l.focal*at.x, DstY: l.y + l.focal*at.y, Custom0: ray.x, Custom1: ray.y, Custom2: ray.z}
	}
	for i, at := range corners {
		next := corners[(i+1)%4]
		a, b := vertex(at), vertex(next)
		if a.Custom2 > 0 {
			above = append(above, a)
		} else {
			under = append(under, a)
		}
		if (a.Custom2 > 0) != (b.Custom2 > 0) {
			t := a.Custom2 / (a.Custom2 - b.Custom2)
			horizon := vertex(pixel{at.x + (next.x-at.x)*t, at.y + (next.y-at.y)*t})
			above, under = append(above, horizon), append(under, horizon)
		}
	}
	r.send(dst, under, fan[:3*max(len(under)-2, 0)], hazeShader(variant{}), ebiten.BlendCopy)
	r.send(dst, above, fan[:3*max(len(above)-2, 0)], skyShader(variant{dark: f.Light.Night > starsFrom}), ebiten.BlendCopy)
}

func (r *Renderer) send(dst *ebiten.Image, vertices []ebiten.Vertex, indices []uint32, s *ebiten.Shader, blend ebiten.Blend) {
	r.options.Blend = blend
	dst.DrawTrianglesShader32(vertices, indices, s, &r.options)
}
