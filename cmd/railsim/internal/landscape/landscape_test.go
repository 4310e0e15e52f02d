package landscape

import (
	"math"
	"slices"
	"testing"

	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

func circle(radius float64) []track.Point {
	pts := make([]track.Point, 200)
	for i := range pts {
		pts[i] = track.Point{}.Add(track.Dir(2 * math.Pi * float64(i) / 200).Scale(radius))
	}
	return pts
}

func TestNoTreeMovesAsTheCameraDrawsBack(t *testing.T) {
	for _, coarse := range []Plot{{1, 0, 0}, {3, -1, 2}, {7, -4, -9}} {
		want := map[track.Point]bool{}
		for _, s := range coarse.Spots() {
			want[s.Point] = true
		}
		for fine := range Plots(coarse.Level-1, coarse.Bounds().Grow(-1)) {
			for _, s := range fine.Spots() {
				if s.Lasting != want[s.Point] {
					t.Errorf("%v: the spot at %v has Lasting %v", fine, s.Point, s.Lasting)
				}
				delete(want, s.Point)
			}
		}
		if len(want) > 0 {
			t.Errorf("%v has %d spots that the level below lacks", coarse, len(want))
		}
	}
}

func TestEachContourLiesInsideOneOfTheLevelBelow(t *testing.T) {
	crescent := circle(900)
	for i, p := range crescent {
		crescent[i] = track.Point{X: 2 * p.X, Y: 0.6*p.Y + p.X*p.X/700}
	}
	for _, foot := range [][]track.Point{circle(40), circle(1500), crescent} {
		contours := HillContours(foot, func(p track.Point) float64 { return outline.Depth(p, foot) })
		if top := contours[len(contours)-1].Level; top < 2 || top >= MostContours {
			t.Errorf("the highest level is %d", top)
		}
		for _, c := range contours[1:] {
			holds := func(below Contour) bool {
				return below.Level == c.Level-1 && !slices.ContainsFunc(c.Outline, func(p track.Point) bool { return outline.Depth(p, below.Outline) < 0 })
			}
			if !slices.ContainsFunc(contours, holds) {
				t.Errorf("a contour of level %d crosses the level below", c.Level)
			}
		}
	}
}

func TestAHillWithNoAreaHasOnlyItsFoot(t *testing.T) {
	if got := HillContours([]track.Point{{}, {X: 50}, {X: 100}}, func(track.Point) float64 { return 9 }); len(got) != 1 {
		t.Errorf("%d contours", len(got))
	}
}

func TestHousesMakeWayAndStayInTheirDistrict(t *testing.T) {
	town := NewTown(track.Point{X: -700, Y: 300}, 500)
	const line = 320 // the y of a railway through the town
	houses := 0
	for d := range town.Districts(town.Bounds()) {
		q := town.Build(d, func(p track.Point, margin float64) bool { return math.Abs(p.Y-line) > margin })
		for _, h := range q.Houses {
			houses++
			reach := math.Abs(h.Dir.Y)*h.Length/2 + math.Abs(h.Dir.X)*h.Width/2
			outline := space.Around(space.Point(h.Centre)).Grow(reach)
			if math.Abs(h.Centre.Y-line) < reach || !town.DistrictBounds(d).Overlaps(outline) || !town.Bounds().Overlaps(outline) {
				t.Errorf("a house at %v is on the line or out of bounds", h.Centre)
			}
		}
	}
	// There are about 250 blocks, with at most 8 houses each.
	if houses < 500 || houses > 2000 {
		t.Errorf("%d houses", houses)
	}
}
