package space

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Index finds, among a fixed list of rectangles, those near a place. It names
// each by its position in that list. The zero Index is empty.
//
// It is a packed R-tree: the rectangles are sorted along a Z-order curve, which
// keeps neighbours together, and each level bounds runs of the level below.
type Index struct {
	levels [][]Rect // levels[0] holds the rectangles; the last level holds one
	items  []int32  // which rectangle each of levels[0] is
}

const fanOut = 8

// NewIndex indexes rects.
func NewIndex(rects []Rect) *Index {
	x := new(Index)
	if len(rects) == 0 {
		return x
	}
	x.items = zOrder(rects)
	level := make([]Rect, len(rects))
	for i, item := range x.items {
		level[i] = rects[item]
	}
	x.levels = append(x.levels, level)
	for len(level) > 1 {
		var above []Rect
		for run := range slices.Chunk(level, fanOut) {
			above = append(above, union(run))
		}
		level = above
		x.levels = append(x.levels, level)
	}
	return x
}

// Bounds returns the smallest Rect that holds all the rectangles.
func (x *Index) Bounds() Rect {
	if len(x.levels) == 0 {
		return Rect{}
	}
	return x.levels[len(x.levels)-1][0]
}

// Overlapping yields each rectangle that overlaps r.
func (x *Index) Overlapping(r Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		if len(x.levels) > 0 {
			x.overlapping(len(x.levels)-1, 0, r, yield)
		}
	}
}

func (x *Index) overlapping(level, first int, r Rect, yield func(int) bool) bool {
	for i, rect := range x.run(level, first) {
		switch {
		case !rect.Overlaps(r):
		case level == 0:
			if !yield(int(x.items[first+i])) {
				return false
			}
		case !x.overlapping(level-1, (first+i)*fanOut, r, yield):
			return false
		}
	}
	return true
}

// Nearest returns the item nearest to p, given each item's true distance from
// p, which is never less than its rectangle's. An empty index gives -1.
func (x *Index) Nearest(p Point, distance func(item int) float64) (item int, dist float64) {
	item, dist = -1, math.Inf(1)
	var search func(level, first int)
	search = func(level, first int) {
		run := x.run(level, first)
		order := []int{0, 1, 2, 3, 4, 5, 6, 7}[:len(run)]
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(run[a].distance(p), run[b].distance(p)) })
		for _, i := range order {
			if run[i].distance(p) >= dist {
				return
			}
			if level > 0 {
				search(level-1, (first+i)*fanOut)
			} else if d := distance(int(x.items[first+i])); d < dist {
				item, dist = int(x.items[first+i]), d
			}
		}
	}
	if len(x.levels) > 0 {
		search(len(x.levels)-1, 0)
	}
	return item, dist
}

// run returns the rectangles of one level that share a parent.
func (x *Index) run(level, first int) []Rect {
	return x.levels[level][first:min(first+fanOut, len(x.levels[level]))]
}

func union(rects []Rect) Rect {
	all := rects[0]
	for _, r := range rects[1:] {
		all = all.Union(r)
	}
	return all
}

// zOrder returns the rectangles' indices, sorted by their corners' cells in a
// square grid of 65,536 cells a side.
func zOrder(rects []Rect) []int32 {
	all := union(rects)
	scale := math.MaxUint16 / max(all.Max.X-all.Min.X, all.Max.Y-all.Min.Y, 1)
	keys := make([]uint64, len(rects))
	for i, r := range rects {
		cell := spread((r.Min.X-all.Min.X)*scale) | spread((r.Min.Y-all.Min.Y)*scale)<<1
		keys[i] = cell<<32 | uint64(i)
	}
	slices.Sort(keys)
	order := make([]int32, len(rects))
	for i, key := range keys {
		order[i] = int32(uint32(key))
	}
	return order
}

// spread puts a zero bit before each of the 16 bits of v's whole part.
func spread(v float64) uint64 {
	bits := uint64(uint16(v))
	bits = (bits | bits<<8) & 0x00ff00ff
	bits = (bits | bits<<4) & 0x0f0f0f0f
	bits = (bits | bits<<2) & 0x33333333
	return (bits | bits<<1) & 0x55555555
}
