package gesture

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

func routeAlong(id track.ID, from, to track.Dist) route {
	return route{{track.Position{Track: id, At: from, Facing: track.Forward}, to - from}}
}

// copyAsBeziers returns part of a track, with its cant, as Béziers whose handles
// would suit arcs.
func copyAsBeziers(s Site, id track.ID, from, to track.Dist) (pieces []plan.Piece) {
	t, joints := s.Net.Tracks[id], s.joints(routeAlong(id, from, to))
	for i, joint := range joints[1:] {
		start, end := from+joints[i], from+joint
		a, b := t.Pose(start), t.Pose(end)
		quarter := math.Cos(a.Dir.AngleTo(b.Dir) / 4)
		handle := a.Dist(b.Point) / (3 * quarter * quarter)
		piece := freeform(track.Bezier{a.Point, a.Add(a.Dir.Scale(handle)), b.Add(b.Dir.Scale(-handle)), b.Point})
		most := max(math.Abs(t.Cant(start+track.Millimetre)), math.Abs(t.Cant(end-track.Millimetre)))
		if cant := roundTo(plan.Millimetres(most), 0.1); cant > 0 {
			piece.Cant = &plan.Auto[plan.Millimetres]{Value: cant}
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// withAutoCant leaves the amount of any cant to the compiler. A copy of cant that
// was only just enough may lose a km/h to rounding.
func withAutoCant(beziers []plan.Piece) []plan.Piece {
	for i, b := range beziers {
		if b.Cant != nil {
			beziers[i].Cant = &plan.Auto[plan.Millimetres]{Auto: true}
		}
	}
	return beziers
}

// freeform writes a Bézier to the millimetre, or finer if it is so short that
// its heading or its curvature would suffer.
func freeform(b track.Bezier) plan.Piece {
	step := 0.001
	if min(b[0].Dist(b[1]), b[2].Dist(b[3])) < 10 {
		step = 0.00001
	}
	return plan.Piece{Bezier: &[4]plan.XY{xy(b[0], step), xy(b[1], step), xy(b[2], step), xy(b[3], step)}}
}
