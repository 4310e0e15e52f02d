package space

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func scatter(rng *rand.Rand, n int) []Rect {
	rects := make([]Rect, n)
	for i := range rects {
		rects[i] = Around(Point{rng.Float64() * 1000, rng.Float64() * 1000}).Grow(rng.Float64() * 30)
	}
	return rects
}

func TestIndexFindsWhatASearchOfEverythingFinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{0, 1, 8, 9, 65, 1000} {
		rects := scatter(rng, n)
		index := NewIndex(rects)
		for _, query := range scatter(rng, 50) {
			var want []int
			nearest := math.Inf(1)
			for i, r := range rects {
				nearest = min(nearest, r.distance(query.Min))
				if r.Overlaps(query) {
					want = append(want, i)
				}
			}
			if got := slices.Sorted(index.Overlapping(query)); !slices.Equal(got, want) {
				t.Fatalf("of %d, %v overlap %v; want %v", n, got, query, want)
			}
			if _, got := index.Nearest(query.Min, func(i int) float64 { return rects[i].distance(query.Min) }); got != nearest {
				t.Fatalf("of %d, the nearest is %g away; want %g", n, got, nearest)
			}
		}
	}
}

func TestBoxesOverlapOnlyIfNoSideSeparatesThem(t *testing.T) {
	east, diagonal := Point{1, 0}, Point{math.Sqrt2 / 2, math.Sqrt2 / 2}
	car := Box{Point{}, east, 10, 1.5}
	for _, c := range []struct {
		name  string
		other Box
		want  bool
	}{
		{"alongside", Box{Point{0, 3.01}, east, 10, 1.5}, false},
		{"side-swipe", Box{Point{5, 2.99}, east, 10, 1.5}, true},
		{"end to end", Box{Point{20, 0}, east, 10, 1.5}, false},
		{"across, with no corner inside", Box{Point{}, Point{0, 1}, 10, 1.5}, true},
		// The corner (10, −1.5) is 1.5·√2 = 2.12 m west of where a diagonal's axis must pass.
		{"past a corner", Box{Point{12.2, -1.5}, diagonal, 10, 1.5}, false},
		{"clipping a corner", Box{Point{12.1, -1.5}, diagonal, 10, 1.5}, true},
	} {
		if car.Overlaps(c.other) != c.want || c.other.Overlaps(car) != c.want {
			t.Errorf("%s: overlap should be %v", c.name, c.want)
		}
	}
}
