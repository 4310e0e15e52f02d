package plot

import (
	"image"
	"iter"
	"math"
)

// An occupancy remembers which parts of a panel are taken, so that labels neither
// collide nor lie across lines.
type occupancy struct {
	area  rect
	taken map[image.Point]bool
}

const cellSize = 3.0 // points

func newOccupancy(area rect) *occupancy { return &occupancy{area, map[image.Point]bool{}} }

func cell(x, y float64) image.Point { return image.Pt(int(x/cellSize), int(y/cellSize)) }

// cover takes the cells under a line.
func (o *occupancy) cover(points []pt) {
	for i := 1; i < len(points); i++ {
		steps := 1 + min(int(points[i-1].Dist(points[i])/cellSize), far)
		for k := range steps + 1 {
			if p := points[i-1].Lerp(points[i], float64(k)/float64(steps)); o.area.holds(p) {
				o.taken[cell(p.X, p.Y)] = true
			}
		}
	}
}

// take takes the cells round a place.
func (o *occupancy) take(at pt, radius float64) {
	for p := range cells(rect{at.X - radius, at.Y - radius, at.X + radius, at.Y + radius}) {
		o.taken[p] = true
	}
}

// claim takes a rectangle, if all of it is free.
func (o *occupancy) claim(r rect) bool {
	r.left, r.right = r.left-2, r.right+2
	if !o.area.holds(xy(r.left, r.top)) || !o.area.holds(xy(r.right, r.bottom)) {
		return false
	}
	for p := range cells(r) {
		if o.taken[p] {
			return false
		}
	}
	for p := range cells(r) {
		o.taken[p] = true
	}
	return true
}

// claimAlong takes a strip of some width that runs from one place to another, if
// all of it is free.
func (o *occupancy) claimAlong(from, to pt, width float64) bool {
	if !o.freeAlong(from, to, width) {
		return false
	}
	for p := range placesOver(from, to, width) {
		o.taken[cell(p.X, p.Y)] = true
	}
	return true
}

func (o *occupancy) freeAlong(from, to pt, width float64) bool {
	for p := range placesOver(from, to, width) {
		if !o.area.holds(p) || o.taken[cell(p.X, p.Y)] {
			return false
		}
	}
	return true
}

// placesOver yields places all over a strip, close enough to touch each cell under it.
func placesOver(from, to pt, width float64) iter.Seq[pt] {
	const spacing = 0.7 * cellSize
	return func(yield func(pt) bool) {
		along, across := math.Ceil(from.Dist(to)/spacing), math.Ceil(width/spacing)
		side := to.Sub(from).Unit().Left().Scale(width)
		for i := 0.0; i <= along; i++ {
			for k := 0.0; k <= across; k++ {
				if !yield(from.Lerp(to, i/along).Add(side.Scale(k/across - 0.5))) {
					return
				}
			}
		}
	}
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
