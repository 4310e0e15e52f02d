package solid

import "slices"

// Box adds the box between two opposite corners.
func (m *Mesh) Box(p Paint, a, b Vec) { m.BoxAt(p, Upright(Vec{}), a, b) }

// BoxAt adds a box whose corners are given within a pose.
func (m *Mesh) BoxAt(p Paint, at Pose, a, b Vec) {
	x0, x1, y0, y1 := min(a.X, b.X), max(a.X, b.X), min(a.Y, b.Y), max(a.Y, b.Y)
	ring := func(z float64) [4]Vec {
		return [4]Vec{at.Place(Vec{x0, y0, z}), at.Place(Vec{x1, y0, z}), at.Place(Vec{x1, y1, z}), at.Place(Vec{x0, y1, z})}
	}
	low, high := ring(min(a.Z, b.Z)), ring(max(a.Z, b.Z))
	m.Polygon(p, low[3], low[2], low[1], low[0])
	m.Loft(p, low[:], high[:])
	m.Polygon(p, high[:]...)
}

// Prism adds the solid that a convex outline sweeps out along a displacement.
// The outline may run either way round.
func (m *Mesh) Prism(p Paint, outline []Vec, along Vec) {
	from, to := slices.Clone(outline), make([]Vec, len(outline))
	if normalOf(from).Dot(along) < 0 {
		slices.Reverse(from)
	}
	for i, c := range from {
		to[i] = c.Add(along)
	}
	m.Loft(p, from, to)
	m.Polygon(p, to...)
	slices.Reverse(from)
	m.Polygon(p, from...)
}

// Loft joins two closed rings of as many corners with a wall. The wall faces
// outwards if the rings run counter-clockwise as seen from beyond the second.
func (m *Mesh) Loft(p Paint, from, to []Vec) {
	m.Strip(p, from, to)
	last := len(from) - 1
	m.Polygon(p, from[last], from[0], to[0], to[last])
}

// Strip is Loft for lines that are not closed.
func (m *Mesh) Strip(p Paint, from, to []Vec) {
	for i := 1; i < len(from); i++ {
		m.Polygon(p, from[i-1], from[i], to[i], to[i-1])
	}
}

// Extrude carries a line of a cross-section from one pose to another. A face
// that runs from right to left, as the poses see it, faces up.
func (m *Mesh) Extrude(p Paint, from, to Pose, section ...Vec) {
	for i := 1; i < len(section); i++ {
		a, b := section[i-1], section[i]
		m.Polygon(p, from.Place(a), to.Place(a), to.Place(b), from.Place(b))
	}
}
