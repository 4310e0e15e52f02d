package landscape

import (
	"slices"

	"railsim/internal/outline"
	"railsim/track"
)

// MostContours is how many levels the highest hill has, its foot included.
const MostContours = 7

// A Contour is a closed line round all the ground above a level.
type Contour struct {
	Level   int // 0 is the foot of the hill
	Outline []track.Point
}

// HillContours returns the contours of a hill, lowest first, given its foot and
// its height above the plain. A higher hill has more of them.
func HillContours(foot []track.Point, height func(track.Point) float64) []Contour {
	const interval = 20 // metres, while there are levels to spare
	bounds := outline.Bounds(foot)
	size := track.Point(bounds.Max).Sub(track.Point(bounds.Min))
	ground := &heightGrid{step: size.Scale(1.0 / (samples - 3))}
	ground.origin = track.Point(bounds.Min).Add(ground.step.Neg())
	edge := outline.Simplify(foot, size.Len()/500)
	for i := range ground.heights {
		if p := ground.place(i); size.X > 0 && size.Y > 0 && outline.Depth(p, edge) > 0 {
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

const samples = 36 // along each side of a heightGrid

// A heightGrid is a grid of heights whose rim lies outside the hill.
type heightGrid struct {
	origin  track.Point
	step    track.Vec
	heights [samples * samples]float64
}

func (r *heightGrid) place(i int) track.Point {
	return r.origin.Add(track.Vec{X: float64(i%samples) * r.step.X, Y: float64(i/samples) * r.step.Y})
}

// loops traces the lines at one height by marching squares, and leaves out
// hollows and specks.
func (r *heightGrid) loops(height float64) (loops [][]track.Point) {
	// A crossing is a side of a square, from a corner above the height to one below.
	type crossing struct{ above, below int }
	above := func(i int) bool { return r.heights[i] > height }
	next := map[crossing]crossing{}
	var starts []crossing
	for i := range len(r.heights) - samples - 1 {
		corners := [4]int{i, i + 1, i + 1 + samples, i + samples}
		for side := range corners {
			if !above(corners[side]) || above(corners[(side+1)%4]) {
				continue
			}
			out := side + 1
			for !above(corners[(out+1)%4]) {
				out++
			}
			in := crossing{corners[side], corners[(side+1)%4]}
			next[in] = crossing{corners[(out+1)%4], corners[out%4]}
			starts = append(starts, in)
		}
	}
	for _, c := range starts {
		var loop []track.Point
		for to, ok := next[c]; ok; to, ok = next[c] {
			high, low := r.heights[c.above], r.heights[c.below]
			loop = append(loop, r.place(c.above).Lerp(r.place(c.below), (high-height)/(high-low)))
			delete(next, c)
			c = to
		}
		if outline.Area(loop) > 2*r.step.X*r.step.Y {
			loops = append(loops, loop)
		}
	}
	return loops
}

// soften cuts each corner off a loop, by Chaikin's method.
func soften(loop []track.Point) []track.Point {
	soft := make([]track.Point, 0, 2*len(loop))
	for i, a := range loop {
		b := loop[(i+1)%len(loop)]
		soft = append(soft, a.Lerp(b, 0.25), a.Lerp(b, 0.75))
	}
	return soft
}
