package gesture

import (
	"math"
	"testing"

	"railsim/track"
)

func TestTheRouteBetweenTwoPlacesIsTheShortestThatNeedsNoReversal(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(Loop(p.Site, p.on(1000, 0), p.on(1600, 3)))
	onLine := func(m float64) track.Position { return track.Position{At: track.DistOf(m), Facing: track.Forward} }
	for _, c := range [][2]float64{{200, 500}, {500, 200}, {200, 2500}, {2500, 200}, {1000, 1300}, {1000, 200}, {1300, 1600}} {
		from, to := onLine(c[0]), onLine(c[1])
		r, err := p.between(from, to)
		if err != nil || len(r) != 1 || r.length().Metres() != math.Abs(c[1]-c[0]) || r.at(0).At != from.At || r.at(r.length()).At != to.At {
			t.Errorf("from %g m to %g m: got %v, %v", c[0], c[1], r, err)
		}
	}
	if _, err := p.between(p.on(1300, 0).On, p.on(1300, Spacing).On); err != NoRoute {
		t.Errorf("from one track of a loop to the other: got %v", err)
	}
}
