package plot

import (
	"image"
	"iter"
)

// A crowd remembers which parts of a panel are taken, so that labels neither
// collide nor lie across lines.
type crowd struct {
	area  rect
	taken map[image.Point]bool
}

const cellSize = 3.0 // points

func newCrowd(area rect) *crowd { return &crowd{area, map[image.Point]bool{}} }

func cell(x, y float64) image.Point { return image.Pt(int(x/cellSize), int(y/cellSize)) }

// cover takes the cells under a line.
func (c *crowd) cover(points []pt) {
	for i := 1; i < len(points); i++ {
		steps := 1 + min(int(points[i-1].Dist(points[i])/cellSize), 2*pageWidth)
		for k := range steps + 1 {
			if p := points[i-1].Lerp(points[i], float64(k)/float64(steps)); c.area.holds(p) {
				c.taken[cell(p.X, p.Y)] = true
			}
		}
	}
}

// take takes the cells round a place.
func (c *crowd) take(at pt, radius float64) {
	for p := range cells(rect{at.X - radius, at.Y - radius, at.X + radius, at.Y + radius}) {
		c.taken[p] = true
	}
}

// claim takes a rectangle, if all of it is free.
func (c *crowd) claim(r rect) bool {
	r.left, r.right = r.left-2, r.right+2
	if !c.area.holds(xy(r.left, r.top)) || !c.area.holds(xy(r.right, r.bottom)) {
		return false
	}
	for p := range cells(r) {
		if c.taken[p] {
			return false
		}
	}
	for p := range cells(r) {
		c.taken[p] = true
	}
	return true
}

func cells(r rect) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first, last := cell(r.left, r.top), cell(r.right, r.bottom)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
