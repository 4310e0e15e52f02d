package outline

import (
	"math"
	"math/rand/v2"
	"testing"

	"railsim/track"
)

// star returns a ring whose corners lie between two distances from the origin.
func star(r *rand.Rand, corners int, least, most float64) (ring []track.Point) {
	for i := range corners {
		dir := track.Dir(2 * math.Pi * float64(i) / float64(corners))
		ring = append(ring, track.Point(dir.Scale(least+(most-least)*r.Float64())))
	}
	return ring
}

func TestASimplifiedRingStaysWithinItsTolerance(t *testing.T) {
	full := star(rand.New(rand.NewPCG(1, 1)), 720, 1000, 1000)
	simple := SimplifyRing(full, 5)
	// A chord strays 5 m from this circle when it is 200 m long: 32 go round.
	if n := len(simple); n < 32 || n > 64 {
		t.Errorf("%d points, want 32 to 64", n)
	}
	for _, p := range full {
		if d := math.Abs(Depth(p, simple)); d > 5 {
			t.Errorf("%v is %.1f m from the simplified ring", p, d)
		}
	}
}

func TestConvexPartsCoverAnAreaOnceAndLeaveItsHolesOpen(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 50 {
		outer, hole := star(r, 8+r.IntN(40), 50, 100), star(r, 3+r.IntN(9), 10, 30)
		parts := ConvexParts(outer, hole)
		if corners := len(outer) + len(hole); len(parts) > 2*corners {
			t.Errorf("%d parts for %d corners", len(parts), corners)
		}
		for range 200 {
			p := track.Point{X: 200*r.Float64() - 100, Y: 200*r.Float64() - 100}
			got, want := 0, 0
			if Depth(p, outer) > 0 && Depth(p, hole) < 0 {
				want = 1
			}
			for _, part := range parts {
				if Area(part) > 0 && Depth(p, part) > 0 {
					got++
				}
			}
			if got != want {
				t.Fatalf("%v is in %d parts, want %d", p, got, want)
			}
		}
	}
}
