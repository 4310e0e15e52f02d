package diagram

import (
	"image"
	"math"
)

// longestLeg returns the longest stretch of any part of a route that does not
// come back to where it has been, as round a ring or a balloon loop.
func longestLeg(parts [][]sample) (best []sample) {
	for _, samples := range parts {
		visits := map[image.Point][]int{} // indices of samples, by square of the ground
		start := 0
		for n, s := range samples {
			if s.reverses { // The way out of a switchback starts along the way in.
				clear(visits)
			}
			square := image.Pt(int(math.Floor(s.X/abreast)), int(math.Floor(s.Y/abreast)))
			for around := range 9 {
				for _, i := range visits[square.Add(image.Pt(around%3-1, around/3-1))] {
					if s.along-samples[i].along > 4*abreast && s.Dist(samples[i].Point) < abreast/2 {
						start = max(start, i+1)
					}
				}
			}
			visits[square] = append(visits[square], n)
			// Of equal legs the first wins, whatever the rounding.
			if leg := samples[start : n+1]; best == nil || lengthOf(leg) > lengthOf(best)+1e-3 {
				best = leg
			}
		}
	}
	return best
}

func lengthOf(leg []sample) float64 { return math.Abs(leg[len(leg)-1].along - leg[0].along) }
