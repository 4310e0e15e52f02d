package relief

import (
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// Grid is heights at evenly spaced points. The land passes smoothly through
// them, and beyond the grid keeps the height of its edge.
type Grid struct {
	SouthWest track.Point
	Spacing   float64
	Columns   int
	Heights   []float64 // whole rows, from the south, each from the west
}

// newGrid returns a grid of zeros that covers a rectangle.
func newGrid(r space.Rect, spacing float64) *Grid {
	columns, rows := int((r.Max.X-r.Min.X)/spacing)+2, int((r.Max.Y-r.Min.Y)/spacing)+2
	return &Grid{track.Point(r.Min), spacing, columns, make([]float64, columns*rows)}
}

func flatGrid(z float64) *Grid { return &Grid{Spacing: 1, Columns: 1, Heights: []float64{z}} }

func (g *Grid) rows() int { return len(g.Heights) / g.Columns }

// point returns where the i-th height stands.
func (g *Grid) point(i int) track.Point {
	return g.SouthWest.Add(track.Vec{X: float64(i % g.Columns), Y: float64(i / g.Columns)}.Scale(g.Spacing))
}

// fill sets every height.
func (g *Grid) fill(height func(track.Point) float64) *Grid {
	for i := range g.Heights {
		g.Heights[i] = height(g.point(i))
	}
	return g
}

// blur takes the steps out of an outline on a grid whose edges are level.
func (g *Grid) blur() {
	for _, stride := range [2]int{1, g.Columns} {
		old := slices.Clone(g.Heights)
		for i := stride; i < len(old)-stride; i++ {
			g.Heights[i] = mul(old[i-stride]+old[i]+old[i]+old[i+stride], 0.25)
		}
	}
}

// around returns the four columns or rows, out of count, that lie round a
// distance from the first, and how far that is from the second to the third.
func (g *Grid) around(distance float64, count int) (indices [4]int, share float64) {
	x := clamp(distance/g.Spacing, 0, float64(count-1))
	whole := math.Floor(x)
	i := int(whole)
	return [4]int{max(i-1, 0), i, min(i+1, count-1), min(i+2, count-1)}, x - whole
}

func (g *Grid) at(p track.Point) float64 {
	if len(g.Heights) == 1 {
		return g.Heights[0]
	}
	columns, u := g.around(p.X-g.SouthWest.X, g.Columns)
	rows, v := g.around(p.Y-g.SouthWest.Y, g.rows())
	var z [4]float64
	for i, row := range rows {
		h := g.Heights[row*g.Columns:]
		z[i] = catmullRom(h[columns[0]], h[columns[1]], h[columns[2]], h[columns[3]], u)
	}
	return catmullRom(z[0], z[1], z[2], z[3], v)
}

// catmullRom runs from b to c as t goes from 0 to 1, in line with a and d.
func catmullRom(a, b, c, d, t float64) float64 {
	cubic := mul(3, b-c) + d - a
	square := a - b + c - b - cubic
	return b + mul(t/2, c-a+mul(t, square+mul(t, cubic)))
}
