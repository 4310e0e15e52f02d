package track

import (
	"math"
	"sort"
)

// A bend is a step of a track's curvature, taken without its sign. It runs
// from the end of the bend before.
type bend struct {
	to         float64
	mean, peak float64 // in 1/m
}

// bends is a track's curvature as a staircase.
type bends []bend

// bendsOf measures a chain. A step ends where its curvature has changed by a
// fifth, but none is cut below 2 m: a car does not notice a shorter spike, such
// as a Bézier with no handle has at its end.
func bendsOf(c *Chain) bends {
	const shortest, slack = 2.0, 1.0 / 4000
	var steps bends
	var measure func(from, to float64, a, b Pose)
	measure = func(from, to float64, a, b Pose) {
		mid := (from + to) / 2
		m := c.At(mid)
		mean := (turn(a.Dir, m.Dir) + turn(m.Dir, b.Dir)) / (to - from)
		low := min(mean, math.Abs(a.Curvature), math.Abs(m.Curvature), math.Abs(b.Curvature))
		peak := max(mean, math.Abs(a.Curvature), math.Abs(m.Curvature), math.Abs(b.Curvature))
		switch {
		case peak-low <= peak/5+slack:
			steps = append(steps, bend{to, mean, peak})
		case to-from > shortest:
			measure(from, mid, a, m)
			measure(mid, to, m, b)
		default:
			steps = append(steps, bend{to, mean, mean})
		}
	}
	// Curvature may jump at a joint, so each Bézier is read from just inside.
	const inside = 1e-5
	from := 0.0
	for _, to := range c.Joints() {
		if to-from > 2*inside {
			measure(from, to, c.At(from+inside), c.At(to-inside))
			from = to
		}
	}
	if len(steps) == 0 {
		return bends{{to: c.Length()}}
	}
	steps[len(steps)-1].to = c.Length()
	return steps
}

// turn returns the angle between two unit vectors, in radians.
func turn(a, b Vec) float64 { return math.Abs(a.AngleTo(b)) }

// over returns the sharpest curvature between two distances, and how far the
// track turns there in radians, left and right added together.
func (b bends) over(from, to float64) (sharpest, turning float64) {
	first := sort.Search(len(b), func(i int) bool { return b[i].to > from })
	for _, step := range b[first:] {
		sharpest = max(sharpest, step.peak)
		turning += float64(step.peak * (min(step.to, to) - from))
		from = step.to
		if from >= to {
			break
		}
	}
	return sharpest, turning
}
