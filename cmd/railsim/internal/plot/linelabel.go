package plot

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

var trainName = style{size: 10.5, align: centre, halo: true}

// A lineLabel is a name to write along one of some lines, which run to the right.
type lineLabel struct {
	words string
	lines [][]pt
	style
}

// A labelPlace is a place for a label, from its first letter to its last.
type labelPlace struct {
	from, to pt
	cost     float64
}

// nameLines writes each label beside its line: clear of all lines if it can be,
// and otherwise across some, but never on another label.
func (p *panel) nameLines(labels []lineLabel) {
	written := newOccupancy(p.rect)
	write := func(l lineLabel, places []labelPlace, clearOf *occupancy) bool {
		for _, at := range places {
			if clearOf.freeAlong(at.from, at.to, 0.7*l.size) && written.claimAlong(at.from, at.to, 0.9*l.size) {
				p.turnedText(l.words, at.from.Lerp(at.to, 0.5), at.to.Sub(at.from), l.style)
				return true
			}
		}
		return false
	}
	crowded := slices.DeleteFunc(labels, func(l lineLabel) bool { return write(l, l.places(), p.occupancy) })
	for _, l := range crowded {
		write(l, l.places(), written)
	}
}

// places returns where a label could go, best first: beside a straight and sloping
// part of a line, and early on it.
func (l lineLabel) places() (places []labelPlace) {
	const step, mostPerLine = 6, 400
	width := l.width(l.words) + 4
	for _, line := range l.lines {
		points := spaced(line, step, mostPerLine)
		for i, from := range points {
			end := i
			for end < len(points)-1 && from.Dist(points[end]) < width {
				end++
			}
			if i > 0 && from.Dist(points[end]) < width {
				break
			}
			dir := track.Vec{X: 1}
			if end > i {
				dir = points[end].Sub(from).Unit()
			}
			for _, side := range []track.Vec{dir.Left().Neg(), dir.Left()} {
				var bulge, bend float64
				for _, p := range points[i:end] {
					off := p.Sub(from).Dot(side)
					bulge, bend = max(bulge, off), max(bend, math.Abs(off))
				}
				start := from.Add(side.Scale(bulge + 0.8*l.size))
				cost := float64(i) + 10*bend
				if math.Abs(dir.Y) < 0.1 {
					cost += 1000
				}
				places = append(places, labelPlace{start, start.Add(dir.Scale(width)), cost})
			}
		}
	}
	slices.SortStableFunc(places, func(a, b labelPlace) int { return cmp.Compare(a.cost, b.cost) })
	return places
}

// spaced returns up to so many points along a line, each a step from the last.
func spaced(line []pt, step float64, most int) []pt {
	points := []pt{line[0]}
	for _, next := range line[1:] {
		for last := points[len(points)-1]; last.Dist(next) >= step && len(points) < most; last = points[len(points)-1] {
			points = append(points, last.Lerp(next, step/last.Dist(next)))
		}
	}
	return points
}
