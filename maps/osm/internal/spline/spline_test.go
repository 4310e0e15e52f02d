package spline

import (
	"math"
	"slices"
	"testing"

	"railsim/track"
)

func lineThrough(pins []int, points ...track.Point) Line {
	return Line{Measure(points), slices.Repeat([]Leg{{Speed: 60, Spacing: 3.5}}, len(points)-1), pins}
}

func TestJointIsExactAndLinesStayNearEvenFarFromTheOrigin(t *testing.T) {
	at := func(x, y float64) track.Point { return track.Point{X: 9e5 + x, Y: -7e5 + y} }
	main := lineThrough([]int{0, 1, 2}, at(0, 0), at(300, 0), at(600, 0))
	branch := lineThrough([]int{0, 1}, at(570, 30), at(300, 0)) // at 1 in 9, drawn toward the switch
	r := Fit([]Line{main, branch}, []Joint{{{Line: 0, Index: 1}, {Line: 1, Index: 1, Opposed: true}}}, func(float64) {})

	leg := r.Sections[1][0]
	ahead, aside := r.Sections[0][1][0].Pose(0), leg[len(leg)-1].Pose(1).Reverse()
	if ahead.Dist(aside.Point) > 1e-6 || math.Abs(ahead.Dir.AngleTo(aside.Dir)) > 1e-8 {
		t.Errorf("the legs leave from %v and %v", ahead, aside)
	}
	for _, b := range slices.Concat(r.Sections[0]...) {
		if off := math.Abs(b.Point(0.5).Y - at(0, 0).Y); off > 0.15 || r.Strayed > 0 {
			t.Errorf("the main line is %.2f m off, and %v m have strayed", off, r.Strayed)
		}
	}
}
