package scenery

import (
	"math"
	"math/rand/v2"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// MakeUp returns woods, lakes and hills for a railway whose land is not known.
// They keep clear of the track and the towns, and are the same every time.
func MakeUp(net *track.Network, towns []plan.Town) (s plan.Scenery) {
	const (
		closest = 900 // metres between shapes
		most    = 500 // shapes, roughly
	)
	southWest, northEast := net.Bounds()
	side := float64(closest)
	squares := squaresAlong(net, side)
	for ; len(squares) > 2*most; squares = squaresAlong(net, side) {
		side *= 1.5
	}
	r := rand.New(rand.NewPCG(uint64(len(net.Tracks)), uint64(southWest.Dist(northEast))))
	for _, square := range squares {
		centre := track.Point{X: (float64(square[0]) + 0.3 + 0.4*r.Float64()) * side, Y: (float64(square[1]) + 0.3 + 0.4*r.Float64()) * side}
		_, room := net.Nearest(centre)
		for _, t := range towns {
			room = min(room, centre.Dist(t.At.Point())-1.2*t.Spread())
		}
		switch luck := r.Float64(); {
		case luck < 0.4 && room > 120:
			s.Woods = append(s.Woods, blob(r, centre, min(room-15, 0.6*side, 900)))
		case luck < 0.45 && room > 300:
			s.Water = append(s.Water, blob(r, centre, min(room-170, 260)))
		case luck < 0.65 && room > 700:
			s.Hills = append(s.Hills, blob(r, centre, min(room-150, 0.9*side)))
		}
	}
	return s
}

// squaresAlong returns, in order, the squares of a grid within two of the track.
func squaresAlong(net *track.Network, side float64) (squares [][2]int) {
	crossed := map[[2]int]bool{}
	for _, t := range net.Tracks {
		for at := track.Dist(0); at < t.Length; at += track.DistOf(side / 2) {
			p := t.Pose(at).Point
			crossed[[2]int{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))}] = true
		}
	}
	for square := range crossed {
		for i := range 25 {
			squares = append(squares, [2]int{square[0] + i%5 - 2, square[1] + i/5 - 2})
		}
	}
	slices.SortFunc(squares, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(squares)
}

// blob returns an uneven shape that keeps within a radius.
func blob(r *rand.Rand, centre track.Point, radius float64) (a plan.Area) {
	const corners = 8
	long, thinness := track.Dir(math.Pi*r.Float64()), 0.5+0.4*r.Float64()
	for i := range corners {
		d := track.Dir(2 * math.Pi * float64(i) / corners).Scale(radius * (0.6 + 0.35*r.Float64()))
		d.Y *= thinness
		a.Outline = append(a.Outline, wholeXY(centre.Add(d.Rotate(long))))
	}
	return a
}
