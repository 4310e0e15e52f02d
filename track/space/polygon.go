package space

// Polygon is the area inside an odd number of closed outlines. It files its sides by bands from south to north,
// so that a place is tested against few of them.
type Polygon struct {
	rect  Rect
	bands [][][2]Point
}

// NewPolygon joins each ring's corners in order, and its last to its first. The
// first ring must have a corner.
func NewPolygon[P ~struct{ X, Y float64 }](rings ...[]P) *Polygon {
	const sidesInBand = 4 // on average, if none spans two
	g, sides := &Polygon{rect: Around(Point(rings[0][0]))}, 0
	for _, ring := range rings {
		sides += len(ring)
		for _, p := range ring {
			g.rect = g.rect.Union(Around(Point(p)))
		}
	}
	g.bands = make([][][2]Point, min(sides/sidesInBand+1, 256))
	for _, ring := range rings {
		for i := range ring {
			a, b := Point(ring[i]), Point(ring[(i+1)%len(ring)])
			for band := g.band(min(a.Y, b.Y)); band <= g.band(max(a.Y, b.Y)); band++ {
				g.bands[band] = append(g.bands[band], [2]Point{a, b})
			}
		}
	}
	return g
}

func (g *Polygon) band(y float64) int {
	share := (y - g.rect.Min.Y) / (g.rect.Max.Y - g.rect.Min.Y + 1)
	return min(max(int(share*float64(len(g.bands))), 0), len(g.bands)-1)
}

// Bounds returns the smallest Rect that holds the polygon.
func (g *Polygon) Bounds() Rect { return g.rect }

// Holds reports whether p is inside: whether a ray from it crosses an odd
// number of sides.
func (g *Polygon) Holds(p Point) (inside bool) {
	for _, side := range g.bands[g.band(p.Y)] {
		a, b := side[0], side[1]
		if (a.Y > p.Y) != (b.Y > p.Y) && (float64((b.X-a.X)*(p.Y-a.Y)) > float64((b.Y-a.Y)*(p.X-a.X))) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}
