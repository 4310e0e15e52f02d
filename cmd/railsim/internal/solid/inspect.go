package solid

import "iter"

// Len returns the number of faces.
func (m *Mesh) Len() int { return len(m.faces) }

// Bounds returns opposite corners of a box that holds the mesh.
func (m *Mesh) Bounds() (least, most Vec) { return m.min, m.max }

// Polygons yields the corners of each polygon, in a slice that it uses again.
func (m *Mesh) Polygons(yield func(Paint, []Vec) bool) {
	var corners [4]Vec
	for _, f := range m.faces {
		for i, c := range f.corners {
			corners[i] = c.vec()
		}
		if f.kind < rod && !yield(f.Paint, corners[:f.n]) {
			return
		}
	}
}

// Morphed yields the corners of each smooth face, as they are at a Style.Morph.
func (m *Mesh) Morphed(morph float64) iter.Seq[[]Vec] {
	return func(yield func([]Vec) bool) {
		var corners [4]Vec
		for i := range m.faces {
			f := &m.faces[i]
			if f.kind != smooth {
				continue
			}
			for j, c := range f.corners {
				corners[j] = c.vec().Add(Vec{Z: morph * float64(m.shadings[f.extra][j].rise)})
			}
			if !yield(corners[:f.n]) {
				return
			}
		}
	}
}

// Rods yields the ends of each rod.
func (m *Mesh) Rods(yield func(from, to Vec) bool) {
	for _, f := range m.faces {
		if f.kind == rod && !yield(f.corners[0].vec(), f.corners[1].vec()) {
			return
		}
	}
}
