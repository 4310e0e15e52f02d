package spline

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"railsim/track"
)

func TestSystemRecoversTheUnknownsThatMeetEveryWish(t *testing.T) {
	const n = 60
	r := rand.New(rand.NewPCG(1, 1))
	want, neighbours := make([]track.Vec, n), make([][]int32, n)
	for i := range want {
		want[i] = track.Vec{X: r.Float64(), Y: r.Float64()}
	}
	var wishes [][]term
	for k := range int32(3 * n) {
		a, b := k%n, (k+1+r.Int32N(n-1))%n
		wishes = append(wishes, []term{{a, 1 + r.Float64()}, {b, r.NormFloat64()}})
		neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
	}
	s, got := newSystem(neighbours), make([]track.Vec, n)
	for _, terms := range wishes {
		s.addTarget(terms, sum(terms, want), 1+r.Float64())
	}
	s.solve(got)
	for i := range got {
		if !(got[i].Sub(want[i]).Len() < 1e-9) {
			t.Errorf("unknown %d is %v, want %v", i, got[i], want[i])
		}
	}
}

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
		if off := math.Abs(b.Point(0.5).Y - at(0, 0).Y); off > 0.3 || r.Strayed > 0 {
			t.Errorf("the main line is %.2f m off, and %v m have strayed", off, r.Strayed)
		}
	}
}
