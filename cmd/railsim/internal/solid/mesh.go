package solid

import "image/color"

// Glow says when a surface shines by itself.
type Glow uint8

// The glows.
const (
	Matt     Glow = iota
	Luminous      // always, in its own colour
	Window        // in the dark, with lamplight from behind it
	Mirror        // with the colour of the sky, as water does
)

// Paint is how a face looks.
type Paint struct {
	Colour color.NRGBA // if it is not opaque, the face hides nothing
	Glow   Glow
	Dark   float32 // the share of daylight that never reaches it
	Within float32 // if not 0, it fades out towards this distance from the camera
}

// Flat returns a matt paint.
func Flat(c color.NRGBA) Paint { return Paint{Colour: c} }

// Mesh is a list of faces. The zero Mesh is empty.
type Mesh struct {
	faces    []face
	shadings [][4]shading // of smooth faces
	grids    []pattern
	texts    []string
	min, max Vec
}

type kind uint8

const (
	flat   kind = iota
	smooth      // shaded from corner to corner
	grid
	blot
	text
	rod  // from corners[0] to corners[1]
	ball // round corners[0], at the depth of corners[1]
	halo
)

type face struct {
	corners [4]point
	normal  point
	size    float32 // a rod's width or a ball's radius
	Paint
	extra int32 // its place in the mesh's list for its kind
	kind  kind
	n     uint8 // corners
}

// A shading is how a smooth face's corner looks, at a morph of 0 and of 1.
type shading struct {
	normal [2]point
	colour [2]color.NRGBA
	rise   float32
	beyond point
}

// A pattern is the (u, v) of each corner of a grid or a blot, and what its shader needs.
type pattern struct {
	u, v  [4]float32
	shape [2]float32
}

// Reset empties the mesh, and keeps its memory.
func (m *Mesh) Reset() {
	*m = Mesh{faces: m.faces[:0], shadings: m.shadings[:0], grids: m.grids[:0], texts: m.texts[:0]}
}

func (m *Mesh) add(f face, corners ...Vec) {
	if len(m.faces) == 0 {
		m.min, m.max = corners[0], corners[0]
	}
	r := float64(f.size)
	for i, c := range corners {
		f.corners[i] = c.point()
		m.min = Vec{min(m.min.X, c.X-r), min(m.min.Y, c.Y-r), min(m.min.Z, c.Z-r)}
		m.max = Vec{max(m.max.X, c.X+r), max(m.max.Y, c.Y+r), max(m.max.Z, c.Z+r)}
	}
	f.n = uint8(len(corners))
	m.faces = append(m.faces, f)
}

// normalOf returns the zero Vec for a polygon that has no area.
func normalOf(corners []Vec) Vec {
	var sum Vec
	for i := 2; i < len(corners); i++ {
		sum = sum.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
	}
	if sum.Len() < 1e-9 {
		return Vec{}
	}
	return sum.Unit()
}

// Polygon adds a flat, convex face. It shows only from the side on which its
// corners run counter-clockwise.
func (m *Mesh) Polygon(p Paint, corners ...Vec) {
	normal := normalOf(corners)
	for i := 1; i+1 < len(corners) && normal != (Vec{}); i += 2 {
		part := [4]Vec{corners[0]}
		n := 1 + copy(part[1:], corners[i:])
		m.add(face{Paint: p, normal: normal.point()}, part[:n]...)
	}
}

// Corner is a corner of a smooth face.
type Corner struct {
	Look
	Coarse Look // at a Style.Morph of 1; only the height of its place counts
	// Beyond is the normal of the face across the side that starts here. Such a
	// side is smoothed only while that face is turned away, which is far cheaper.
	Beyond Vec
}

// Look is a place on a surface, and how the surface looks there.
type Look struct {
	At, Normal Vec
	Colour     color.NRGBA
}

// Smooth adds a face like Polygon, whose colour and shading blend from corner
// to corner. Only the opacity of the paint's own colour counts.
func (m *Mesh) Smooth(p Paint, corners ...Corner) {
	for i := 1; i+1 < len(corners); i += 2 {
		part := [4]Corner{corners[0]}
		n := 1 + copy(part[1:], corners[i:])
		var at [4]Vec
		var shadings [4]shading
		for j, c := range part {
			at[j], shadings[j] = c.At, shading{
				[2]point{c.Normal.point(), c.Coarse.Normal.point()}, [2]color.NRGBA{c.Colour, c.Coarse.Colour}, float32(c.Coarse.At.Z - c.At.Z), c.Beyond.point(),
			}
		}
		if normal := normalOf(at[:n]); normal != (Vec{}) {
			m.add(face{Paint: p, kind: smooth, normal: normal.point(), extra: int32(len(m.shadings))}, at[:n]...)
			m.shadings = append(m.shadings, shadings)
		}
	}
}

// Grid is a pattern of rectangles, one in the middle of each unit square of
// (u, v). It grows evenly faint where it is too fine to see.
type Grid struct {
	U, V         [2]float32 // from a face's first corner to its second, and to its last
	FillU, FillV float32    // the share of each square that is painted
}

// Grid adds a pattern on a quadrilateral, and leaves the rest of it clear.
func (m *Mesh) Grid(p Paint, g Grid, a, b, c, d Vec) {
	m.addPattern(p, grid, pattern{[4]float32{g.U[0], g.U[1], g.U[1], g.U[0]}, [4]float32{g.V[0], g.V[0], g.V[1], g.V[1]}, [2]float32{g.FillU, g.FillV}}, a, b, c, d)
}

// Stripes adds bands to a convex polygon, one for each unit of a place's scalar
// product with across. Fill is the share that they cover.
func (m *Mesh) Stripes(p Paint, across Vec, phase float64, fill float32, corners ...Vec) {
	for i := 1; i+1 < len(corners); i += 2 {
		part := [4]Vec{corners[0]}
		n := 1 + copy(part[1:], corners[i:])
		g := pattern{shape: [2]float32{fill, 1}}
		for j, c := range part {
			g.u[j] = float32(c.Dot(across) + phase)
		}
		m.addPattern(p, grid, g, part[:n]...)
	}
}

// Blot adds a flat ellipse with half-axes a and b, which shows from the side
// that a×b points to. Its edge fades over the share blur of its radius.
func (m *Mesh) Blot(p Paint, middle, a, b Vec, blur float32) {
	low, high := middle.Sub(b), middle.Add(b)
	m.addPattern(p, blot, pattern{[4]float32{-1, 1, 1, -1}, [4]float32{-1, -1, 1, 1}, [2]float32{blur}}, low.Sub(a), low.Add(a), high.Add(a), high.Sub(a))
}

func (m *Mesh) addPattern(p Paint, k kind, g pattern, corners ...Vec) {
	m.add(face{Paint: p, kind: k, normal: normalOf(corners).point(), extra: int32(len(m.grids))}, corners...)
	m.grids = append(m.grids, g)
}

// Text adds one line of lettering, centred in a rectangle: right and up lead
// from its middle to its sides. The line is as high as the rectangle, with
// capitals of 0.6 times that, or smaller if it would be too long.
func (m *Mesh) Text(p Paint, s string, middle, right, up Vec) {
	low, high := middle.Sub(up), middle.Add(up)
	m.add(face{Paint: p, kind: text, normal: right.Cross(up).Unit().point(), extra: int32(len(m.texts))},
		low.Sub(right), low.Add(right), high.Add(right), high.Sub(right))
	m.texts = append(m.texts, s)
}

// Rod adds a wire or a pole, which looks equally wide from all sides.
func (m *Mesh) Rod(p Paint, from, to Vec, width float64) {
	m.add(face{Paint: p, kind: rod, size: float32(width)}, from, to)
}

// Ball adds a sphere, at the cost of one face.
func (m *Mesh) Ball(p Paint, centre Vec, radius float64) { m.Lobe(p, centre, radius, centre) }

// Lobe adds a ball as part of a cluster. Lobes that have the same middle cover
// one another in the order given, from whichever side they are seen.
func (m *Mesh) Lobe(p Paint, centre Vec, radius float64, middle Vec) {
	m.add(face{Paint: p, kind: ball, size: float32(radius)}, centre, middle)
}

// Halo adds a round blur of light.
func (m *Mesh) Halo(c color.NRGBA, centre Vec, radius float64) {
	m.add(face{Paint: Paint{Colour: c, Glow: Luminous}, kind: halo, size: float32(radius)}, centre, centre)
}

// Append adds a copy of another mesh, in a pose.
func (m *Mesh) Append(part *Mesh, at Pose) {
	for _, f := range part.faces {
		var corners [4]Vec
		for i, c := range f.corners {
			corners[i] = at.Place(c.vec())
		}
		f.normal = at.Turn(f.normal.vec()).point()
		switch f.kind {
		case smooth:
			shadings := part.shadings[f.extra]
			for i, s := range shadings {
				shadings[i].beyond = at.Turn(s.beyond.vec()).point()
				shadings[i].normal = [2]point{at.Turn(s.normal[0].vec()).point(), at.Turn(s.normal[1].vec()).point()}
			}
			f.extra, m.shadings = int32(len(m.shadings)), append(m.shadings, shadings)
		case grid, blot:
			f.extra, m.grids = int32(len(m.grids)), append(m.grids, part.grids[f.extra])
		case text:
			f.extra, m.texts = int32(len(m.texts)), append(m.texts, part.texts[f.extra])
		}
		m.add(f, corners[:f.n]...)
	}
}
