package solid

// A pixel is a place or a displacement on the screen.
type pixel struct{ x, y float32 }

func (a pixel) dot(b pixel) float32 { return a.x*b.x + a.y*b.y }

// quad draws a polygon of three or four corners. It is drawn a
// pixel larger, and each vertex carries its distance from every side, from
// which the shader fades the margin out.
func (p *projector) quad(ring []corner) {
	var at, inward [4]pixel
	var near [4]float32 // 1/z, which is linear on the screen
	n := len(ring)
	for i := range ring {
		near[i] = 1 / ring[i].z
		at[i] = pixel{p.focal * ring[i].x * near[i], p.focal * ring[i].y * near[i]}
	}
	// The diagonals give the area, and how depth changes across the screen.
	last := n - 1
	d, e := pixel{at[2].x - at[0].x, at[2].y - at[0].y}, pixel{at[last].x - at[1].x, at[last].y - at[1].y}
	area := d.y*e.x - d.x*e.y
	if area < 1e-4 {
		return
	}
	dn, en := near[2]-near[0], near[last]-near[1]
	slope := pixel{(en*d.y - dn*e.y) / area, (dn*e.x - en*d.x) / area}
	span := greater(dn, -dn) + greater(en, -en)
	var bias float32
	if p.style.Decal {
		bias = lesser(0.7*sqrt(slope.dot(slope)), 0.25*near[0])
	}

	var offset [4]float32
	for i := range ring {
		next := at[0]
		if i < last {
			next = at[i+1]
		}
		side := pixel{next.y - at[i].y, at[i].x - next.x}
		if length := sqrt(side.dot(side)); length > 1e-3 {
			k := 1 / length
			inward[i] = pixel{side.x * k, side.y * k}
			offset[i] = -inward[i].dot(at[i])
		}
	}

	b := p.batch
	first, before := uint32(len(b.vertices)), inward[last]
	for i := range ring {
		after, c := inward[i], &ring[i]
		var moves [2]pixel
		count := 1
		if cos := before.dot(after); cos > -0.6 {
			k := -1 / (1 + cos)
			moves[0] = pixel{(before.x + after.x) * k, (before.y + after.y) * k}
		} else { // a sharp corner is cut off square, or it would grow a spike
			moves, count = [2]pixel{{-before.x - before.y/2, -before.y + before.x/2}, {-after.x + after.y/2, -after.y - after.x/2}}, 2
		}
		for _, move := range moves[:count] {
			to := pixel{at[i].x + move.x, at[i].y + move.y}
			b.vertex().set(p.x+to.x, p.y+to.y, greater(near[i]+clamp(slope.dot(move), -span, span)+bias, 1e-6), c, p.alpha,
				[4]float32{inward[0].dot(to) + offset[0], inward[1].dot(to) + offset[1], inward[2].dot(to) + offset[2], inward[3].dot(to) + offset[3]})
		}
		before = after
	}
	b.fan(first, p.hides)
}

// rod draws a strip that faces the camera. Where it is under a pixel wide, it
// stays a pixel wide and grows faint.
func (p *projector) rod(f *face) {
	ends := [2]corner{{point: p.view(f.corners[0])}, {point: p.view(f.corners[1])}}
	width := f.size * float32(p.style.Scale)
	half := ends[1].sub(ends[0].point)
	if !p.sees(ends[0].lerp(ends[1].point, 0.5), sqrt(half.dot(half))/2+width) || ends[0].z < Near && ends[1].z < Near {
		return
	}
	t := p.tone(&f.Paint, RGBOf(f.Colour), p.Skylight.add(p.Sunlight.Scale(0.45)))
	var at [2]pixel
	for i := range ends {
		c, other := &ends[i], &ends[1-i]
		if c.z < Near {
			c.point = c.lerp(other.point, (Near-c.z)/(other.z-c.z))
		}
		p.paint(c, t)
		at[i] = pixel{p.x + p.focal*c.x/c.z, p.y + p.focal*c.y/c.z}
	}
	across := pixel{at[1].y - at[0].y, at[0].x - at[1].x}
	length := sqrt(across.dot(across))
	if length < 1e-3 {
		return
	}
	b := p.batch
	first := uint32(len(b.vertices))
	for i, side := range [...]float32{1, -1, -1, 1} {
		c := &ends[i/2]
		pixels := width * p.focal / c.z
		reach := greater(pixels, 1)/2 + 0.5
		k := side * reach / length
		b.vertex().set(at[i/2].x+across.x*k, at[i/2].y+across.y*k, p.nearness(greater(c.z-width/2, Near)), c, p.alpha*lesser(pixels, 1),
			[4]float32{reach*(1+side) - 1, reach*(1-side) - 1})
	}
	b.fan(first, p.hides && width*p.focal > 2*lesser(ends[0].z, ends[1].z))
}

// ball draws a square, in which the shader finds a disc and shades it.
func (p *projector) ball(f *face) {
	c, radius := corner{point: p.view(f.corners[0])}, f.size*float32(p.style.Scale)
	if c.z < Near || !p.sees(c.point, radius) {
		return
	}
	t := p.tone(&f.Paint, RGBOf(f.Colour), p.Skylight)
	p.paint(&c, t)
	var sunny float32
	if f.Glow == Matt {
		clear := 1 - p.haze(c.point)
		sunny = t.haze * clear * clear
	}
	pixels, as := radius*p.focal/c.z, float32(asBall)
	alpha := p.alpha * lesser(pixels*pixels*2, 1)
	if f.kind == halo {
		as = asHalo
	}
	pixels = greater(pixels, 0.7)
	at, reach := pixel{p.x + p.focal*c.x/c.z, p.y + p.focal*c.y/c.z}, pixels+0.5
	near := 1 / greater(p.view(f.corners[1]).z-0.3*float32(p.style.Scale)*lesser(f.size, 0.5), Near)
	b := p.batch
	first := uint32(len(b.vertices))
	for _, d := range [...]pixel{{-reach, -reach}, {-reach, reach}, {reach, reach}, {reach, -reach}} {
		b.vertex().set(at.x+d.x, at.y+d.y, near, &c, as+alpha,
			[4]float32{d.x / pixels, d.y / pixels, pixels, sunny})
	}
	b.discs = true
	b.fan(first, p.hides && f.kind == ball && pixels > 3)
}
