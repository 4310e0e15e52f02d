package canvas

import "slices"

// signedArea is positive if the outline runs clockwise on the screen.
func signedArea(pts []Pt) float64 {
	sum := 0.0
	for i := 2; i < len(pts); i++ {
		sum += pts[i-1].Sub(pts[0]).cross(pts[i].Sub(pts[0]))
	}
	return sum / 2
}

// Triangulate cuts an outline into triangles by clipping ears, and returns
// their corners as indices. An outline that crosses itself runs out of ears;
// the rest of it is then left unfilled.
func Triangulate(pts []Pt) []uint32 {
	ring := make([]uint32, len(pts))
	for i := range ring {
		ring[i] = uint32(i)
	}
	if signedArea(pts) < 0 {
		slices.Reverse(ring)
	}
	triangles := make([]uint32, 0, 3*len(pts))
	for i, misses := 0, 0; len(ring) >= 3 && misses < len(ring); i++ {
		n := len(ring)
		i %= n
		a, b, c := ring[(i+n-1)%n], ring[i], ring[(i+1)%n]
		if !isEar(pts, ring, pts[a], pts[b], pts[c]) {
			misses++
			continue
		}
		triangles = append(triangles, a, b, c)
		ring, misses = slices.Delete(ring, i, i+1), 0
	}
	return triangles
}

// isEar reports whether the corner abc bulges outwards and holds no other.
func isEar(pts []Pt, ring []uint32, a, b, c Pt) bool {
	ab, bc, ca := b.Sub(a), c.Sub(b), a.Sub(c)
	if turn := ab.cross(bc); turn <= 0 {
		return turn == 0
	}
	for _, i := range ring {
		p := pts[i]
		if ca.cross(p.Sub(c)) >= 0 && ab.cross(p.Sub(a)) >= 0 && bc.cross(p.Sub(b)) >= 0 && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
