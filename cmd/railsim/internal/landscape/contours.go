package landscape

import (
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// A Stroke is a short straight piece of a contour.
type Stroke struct {
	From, To track.Point
	Level    int // its height, in intervals
}

// GroundContours traces the contours within a square by marching squares, on a
// grid of so many cells each way.
func GroundContours(square space.Rect, cells int, interval float64, height func(track.Point) float64) (strokes []Stroke) {
	step, columns := (square.Max.X-square.Min.X)/float64(cells), cells+1
	place := func(i int) track.Point {
		return track.Point(square.Min).Add(track.Vec{X: float64(i % columns), Y: float64(i / columns)}.Scale(step))
	}
	levels := make([]float64, columns*columns)
	for i := range levels {
		levels[i] = height(place(i)) / interval
	}
	for cell := range cells * cells {
		first := cell/cells*columns + cell%cells
		corners := [5]int{first, first + 1, first + 1 + columns, first + columns, first}
		z := []float64{levels[corners[0]], levels[corners[1]], levels[corners[2]], levels[corners[3]]}
		for level := math.Ceil(slices.Min(z)); level < slices.Max(z); level++ {
			crossings := make([]track.Point, 0, 4)
			for side, a := range corners[:4] {
				if b := corners[side+1]; levels[a] > level != (levels[b] > level) {
					crossings = append(crossings, place(a).Lerp(place(b), (level-levels[a])/(levels[b]-levels[a])))
				}
			}
			for i := 0; i < len(crossings); i += 2 {
				if crossings[i] != crossings[i+1] {
					strokes = append(strokes, Stroke{crossings[i], crossings[i+1], int(level)})
				}
			}
		}
	}
	return strokes
}
