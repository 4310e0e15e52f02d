package landscape

import (
	"slices"

	"railsim/track"
)

// HillContours returns the contours of a hill, lowest first, given its foot and
// its height above the plain. A higher hill has more of them.
func HillContours(foot []track.Point, height func(track.Point) float64) []Contour {
	const interval = 20 // metres, while there are levels to spare
	bounds := Bounds(foot)
	size := track.Point(bounds.Max).Sub(track.Point(bounds.Min))
	ground := &relief{step: size.Scale(1.0 / (samples - 3))}
	ground.origin = track.Point(bounds.Min).Add(ground.step.Neg())
	edge := Simplify(foot, size.Len()/500)
	for i := range ground.heights {
		if p := ground.place(i); size.X > 0 && size.Y > 0 && Depth(p, edge) > 0 {
			ground.heights[i] = height(p)
		}
	}
	summit := slices.Max(ground.heights[:])
	levels := min(max(int(summit/interval)+1, 3), MostContours)
	contours := []Contour{{0, foot}}
	for level := 1; level < levels && summit > 0; level++ {
		for _, loop := range ground.loops(summit * (float64(level) - 0.4) / (float64(levels) - 0.6)) {
			contours = append(contours, Contour{level, soften(soften(soften(loop)))})
		}
	}
	return contours
}
