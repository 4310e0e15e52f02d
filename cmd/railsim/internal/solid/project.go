package solid

import (
	"image/color"
)

// A projector turns meshes into triangles on the screen.
type projector struct {
	lens
	shade
	axes    [3]point // of the mesh in hand, in view space
	origin  point
	eye     point // in the mesh's own space
	style   *Style
	alpha   float32 // of the face in hand
	hides   bool    // whether it goes into the depth pass
	ring    [2][12]corner
	batch   *batch
	letters []lettering
}

// A corner is a polygon's corner in view space, on its way to the screen.
type corner struct {
	point
	RGB
	gain float32
	u, v float32
}

// What the shader is to draw is added to a vertex's opacity.
const (
	asBall = 2
	asHalo = 4
	asGrid = 6
	asBlot = 8
)

func (p *projector) project(f *Frame, it *item) {
	cam, pose, scale := &f.Camera, &it.pose, it.style.Scale
	for i, axis := range [...]Vec{pose.Forward, pose.Left, pose.Up} {
		p.axes[i] = cam.view(axis).Scale(scale).point()
	}
	p.origin = cam.view(pose.At.Sub(cam.At)).point()
	p.eye = pose.Local(cam.At).Scale(1 / scale).point()
	p.style = &it.style
	p.shade = shade{&f.Light, pose.unturn(f.Light.Sun).point(), pose.unturn(Vec{Z: 1}).point(), RGB{1, 1, 1}, float32(it.style.Dark), float32(1 / f.Far)}
	if it.style.Tint != (color.NRGBA{}) {
		p.tint = RGBOf(it.style.Tint)
	}
	opacity := float32(1-it.style.Fade) / 255
	perReach, perGlance := float32(scale/it.style.Reach), float32(0.5/it.style.Glance)
	for i := range it.mesh.faces {
		face := &it.mesh.faces[i]
		toEye := p.eye.sub(face.corners[0])
		// A morph may turn a face round, so then the screen decides.
		facing := face.normal.dot(toEye)
		if face.kind < rod && facing <= 0 && it.style.Morph == 0 {
			continue
		}
		p.alpha = opacity * float32(face.Colour.A)
		if face.kind == smooth && it.style.Decal { // seen edge on, it is too thin to matter
			p.alpha *= lesser(facing/sqrt(toEye.dot(toEye))*perGlance-0.5, 1)
		}
		if face.Within > 0 {
			p.alpha *= clamp((1-sqrt(toEye.dot(toEye))*perReach/face.Within)*(1/0.3), 0, 1)
		}
		if p.alpha <= 0 {
			continue
		}
		p.hides = p.alpha > 0.99 && !it.style.Decal
		switch face.kind {
		case rod:
			p.rod(face)
		case ball, halo:
			p.ball(face)
		default:
			p.polygon(it.mesh, face)
		}
	}
}

func (p *projector) view(c point) point {
	a := &p.axes
	return point{
		p.origin.x + c.x*a[0].x + c.y*a[1].x + c.z*a[2].x,
		p.origin.y + c.x*a[0].y + c.y*a[1].y + c.z*a[2].y,
		p.origin.z + c.x*a[0].z + c.y*a[1].z + c.z*a[2].z,
	}
}

// paint gives a corner its colour, as seen through the haze.
func (p *projector) paint(c *corner, t tone) {
	haze := p.haze(c.point) * t.haze
	if t.gain > 0 {
		p.batch.dim = true
	}
	c.RGB, c.gain = t.Mix(p.Haze, haze), t.gain*(1-haze)
}

func (p *projector) polygon(m *Mesh, f *face) {
	ring, morph := p.ring[0][:f.n], float32(p.style.Morph)
	all, some := uint8(0xff), uint8(0)
	for i := range ring {
		c := f.corners[i]
		if f.kind == smooth {
			c.z += m.shadings[f.extra][i].rise * morph
		}
		ring[i].point = p.view(c)
		sides := p.outside(ring[i].point)
		all, some = all&sides, some|sides
	}
	if all != 0 {
		return
	}
	soft := f.Colour.A == 0xff
	if f.kind == smooth {
		soft = false
		for i := range ring {
			s := &m.shadings[f.extra][i]
			soft = soft || s.beyond.dot(p.eye.sub(f.corners[i])) <= 0
			own, normal := RGBOf(s.colour[0]), s.normal[0]
			if morph > 0 {
				own, normal = own.Mix(RGBOf(s.colour[1]), morph), normal.lerp(s.normal[1], morph)
			}
			p.paint(&ring[i], p.tone(&f.Paint, own, p.on(normal)))
		}
	} else {
		t := p.tone(&f.Paint, RGBOf(f.Colour), p.on(f.normal))
		for i := range ring {
			p.paint(&ring[i], t)
		}
	}
	g := &wholeLabel
	if f.kind == grid || f.kind == blot {
		g = &m.grids[f.extra]
	}
	if f.kind >= grid {
		for i := range ring {
			ring[i].u, ring[i].v = g.u[i], g.v[i]
		}
	}
	if some != 0 {
		ring = p.clip(ring, some)
	}
	switch {
	case len(ring) < 3:
	case f.kind == grid:
		p.pattern(p.batch, ring, asGrid, g.shape)
	case f.kind == blot:
		p.pattern(p.batch, ring, asBlot, g.shape)
	case f.kind == text:
		p.letter(m.texts[f.extra], f, ring)
	case soft:
		p.fan(ring)
	default:
		p.hard(ring)
	}
}

// clip cuts off what lies beyond the given sides of the view, or rather a
// little further out, where the cut cannot show.
func (p *projector) clip(ring []corner, sides uint8) []corner {
	w, h := 1.5*p.wide, 1.5*p.high
	planes := [...]point{{-1, 0, w}, {1, 0, w}, {0, -1, h}, {0, 1, h}, {0, 0, 1}}
	spare := 1
	for i, plane := range planes {
		if sides>>i&1 == 0 || len(ring) == 0 {
			continue
		}
		var least float32
		if i == 4 {
			least = Near
		}
		kept, a := p.ring[spare][:0], &ring[len(ring)-1]
		da := plane.dot(a.point) - least
		for j := range ring {
			b := &ring[j]
			db := plane.dot(b.point) - least
			if (da < 0) != (db < 0) {
				t := da / (da - db)
				kept = append(kept, corner{a.lerp(b.point, t), a.Mix(b.RGB, t), a.gain + (b.gain-a.gain)*t, a.u + (b.u-a.u)*t, a.v + (b.v-a.v)*t})
			}
			if db >= 0 {
				kept = append(kept, *b)
			}
			a, da = b, db
		}
		ring, spare = kept, 1-spare
	}
	return ring
}

// fan draws a convex polygon as quadrilaterals.
func (p *projector) fan(ring []corner) {
	for len(ring) > 4 {
		p.quad(ring[:4])
		ring[2] = ring[0]
		ring = ring[2:]
	}
	p.quad(ring)
}

// hard draws a polygon with no margin.
func (p *projector) hard(ring []corner) {
	b, bias := p.batch, float32(1)
	if p.style.Decal {
		bias = p.nearness(ring[0].z) * ring[0].z
	}
	first := len(b.vertices)
	for i := range ring {
		c := &ring[i]
		near := 1 / c.z
		b.vertex().set(p.x+p.focal*c.x*near, p.y+p.focal*c.y*near, near*bias, c, p.alpha, [4]float32{})
	}
	v := b.vertices[first:]
	if last := &v[len(v)-1]; (v[2].DstY-v[0].DstY)*(last.DstX-v[1].DstX) < (v[2].DstX-v[0].DstX)*(last.DstY-v[1].DstY) {
		b.vertices = b.vertices[:first]
		return
	}
	b.fan(uint32(first), p.hides)
}

// pattern draws a polygon whose shader needs its (u, v).
func (p *projector) pattern(b *batch, ring []corner, as float32, shape [2]float32) {
	b.grids, b.blots = b.grids || as == asGrid, b.blots || as == asBlot
	first := uint32(len(b.vertices))
	for i := range ring {
		c := &ring[i]
		near, biased := 1/c.z, p.nearness(c.z)
		b.vertex().set(p.x+p.focal*c.x*near, p.y+p.focal*c.y*near, biased, c, as+p.alpha,
			[4]float32{c.u * biased, c.v * biased, shape[0], shape[1]})
	}
	b.fan(first, false)
}

// nearness returns 1/z for a rod or a pattern. A decal is drawn nearer than it
// is, and more so far off, where one pixel of the ground spans a great depth.
func (p *projector) nearness(z float32) float32 {
	if p.style.Decal {
		return (1.004 + lesser(z*0.0004, 0.12)) / z
	}
	return 1.002 / z
}
