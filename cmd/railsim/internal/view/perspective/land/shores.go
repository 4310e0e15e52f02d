package land

import (
	"railsim/cmd/railsim/internal/landscape"
	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// shores finds the edges of lakes and rivers, as roughly as each size of tile needs.
type shores struct {
	scenery plan.Scenery
	cover   []landscape.Cover
	bySide  memo[float64, *shoreLines]
}

type shoreLines struct {
	lines [][2]track.Point
	index *space.Index
}

func (s *shores) forTiles(side float64) *shoreLines { return s.bySide.get(side, s.simplify) }

func (s *shores) simplify(side float64) *shoreLines {
	all, tolerance := new(shoreLines), side/700
	var bounds []space.Rect
	add := func(line []track.Point) {
		for i := 1; i < len(line); i++ {
			all.lines, bounds = append(all.lines, [2]track.Point{line[i-1], line[i]}), append(bounds, outline.Bounds(line[i-1:i+1]))
		}
	}
	for _, lake := range s.scenery.Water {
		if shape := lake.Shape(); len(shape) >= 3 {
			add(outline.Simplify(append(shape, shape[0]), tolerance))
		}
	}
	for _, c := range s.cover {
		for i := 0; c.Kind.Wet() && i < len(c.Rings); i++ {
			add(outline.Simplify(outline.Closed(c.Rings[i]), tolerance))
		}
	}
	for _, river := range s.scenery.Rivers {
		if course := river.Line(); len(course) >= 2 {
			add(banks(outline.Simplify(course, min(tolerance, river.Breadth()/8)), river.Breadth()/2))
		}
	}
	all.index = space.NewIndex(bounds)
	return all
}

// banks returns the closed line round a river: down one side, and back up the other.
func banks(course []track.Point, half float64) (line []track.Point) {
	last := len(course) - 1
	for _, way := range [...]int{1, -1} {
		var at track.Point
		var side track.Vec
		for n := range course {
			i := last*(1-way)/2 + way*n
			at = course[i]
			dir := at.Sub(course[max(i-1, 0)]).Unit().Add(course[min(i+1, last)].Sub(at).Unit()).Unit()
			side = dir.Left().Scale(-half * float64(way))
			line = append(line, at.Add(side))
		}
		for turn := 1.0; turn < 4; turn++ {
			line = append(line, at.Add(side.Rotate(track.Dir(track.Radians(45*turn)))))
		}
	}
	return append(line, line[0])
}

// inside returns the part of a line that lies in a square at the origin.
func inside(a, b track.Point, side float64) (from, to track.Point, ok bool) {
	low, high, d := 0.0, 1.0, b.Sub(a)
	for _, axis := range [...][2]float64{{a.X, d.X}, {a.Y, d.Y}} {
		if axis[1] == 0 {
			if axis[0] < 0 || axis[0] > side {
				return from, to, false
			}
			continue
		}
		s, t := -axis[0]/axis[1], (side-axis[0])/axis[1]
		low, high = max(low, min(s, t)), min(high, max(s, t))
	}
	return snap(a.Lerp(b, low)), snap(a.Lerp(b, high)), low < high
}
