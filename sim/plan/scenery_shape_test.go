package plan_test

import (
	"math"
	"slices"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

var diamondArea = plan.Area{Outline: []plan.XY{{100, 0}, {0, 100}, {-100, 0}, {0, -100}}}

func TestFourPointsOnACircleRoundOffToNearlyThatCircle(t *testing.T) {
	shape := diamondArea.Shape()
	for _, p := range shape {
		// The diamond itself comes in to 70.7 m.
		if r := math.Hypot(p.X, p.Y); r < 95 || r > 100.001 {
			t.Errorf("%v is %.1f m from the centre", p, r)
		}
	}
	for _, corner := range diamondArea.Outline {
		if !slices.Contains(shape, track.Point{X: float64(corner[0]), Y: float64(corner[1])}) {
			t.Errorf("the edge misses %v", corner)
		}
	}
}

func TestTerrainKnowsEachKindOfLand(t *testing.T) {
	terrain := plan.Scenery{
		Hills:  []plan.Area{diamondArea},
		Rivers: []plan.River{{Course: []plan.XY{{200, -500}, {200, 0}, {200, 0}, {200, 500}}}},
		Woods:  []plan.Area{{}, {Outline: []plan.XY{{1, 1}, {1, 1}, {1, 1}}}},
	}.Terrain()
	for _, c := range []struct {
		x, y        float64
		hill, water bool
	}{
		{1, 1, true, false}, {60, 60, true, false}, {80, 80, false, false}, {-101, 0, false, false},
		{219, 0, false, true}, {221, 0, false, false}, {200, 500, false, true}, {200, 530, false, false},
	} {
		p := track.Point{X: c.x, Y: c.y}
		if hill, water := terrain.OnHill(p), terrain.OverWater(p); hill != c.hill || water != c.water || terrain.InWood(p) {
			t.Errorf("at %v: hill %v, water %v, wood %v", p, hill, water, terrain.InWood(p))
		}
	}
}
