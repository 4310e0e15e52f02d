package track

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func trackOf(t *testing.T, pieces ...Piece) *Track {
	t.Helper()
	c, p := laid(t, pieces...)
	return NewTrack(Spec{Name: "main", Chain: c, Profile: p})
}

func TestParallelKeepsItsOffsetAndTheTracksCant(t *testing.T) {
	r := rand.New(rand.NewPCG(12, 12))
	for i := range 60 {
		main := trackOf(t,
			Freeform{Bezier{{}, {60, 0}, {120, 10 * r.Float64()}, {180, 30}}, Auto},
			Turn{Radius: 30 * math.Pow(100, r.Float64()), Angle: -0.1 - r.Float64(), Transition: Auto, Cant: Auto, Shape: shapes[i%3]},
			Straight(40), Turn{Radius: 200, Angle: 0.5, Cant: 30}, Shift{Left: 4.5, Over: 80})
		length := main.Chain.Length()
		p := Parallel{Of: main, From: length * r.Float64() / 3, To: length * (1 - r.Float64()/9), Left: 24 * (r.Float64() - 0.5)}
		if i%2 == 1 {
			p.From, p.To = p.To, p.From
		}
		line := NewAlignment(p.Start(), DefaultCant(1435), 100)
		if err := line.Lay(p); err != nil {
			t.Fatal(err)
		}
		chain, profile, _ := line.Finish()
		beside := line.Besides()[0]
		for f := 0.003; f < 1; f += 0.01 {
			s := lerp(p.From, p.To, f)
			on, own := main.Chain.At(s), beside.Own(s)
			wantNear(t, "place", chain.Point(own).Dist(on.Add(on.Dir.Left().Scale(p.Left*p.sense()))), 0, 1e-3)
			wantNear(t, "cant", profile.Cant(own), p.sense()*main.Cant(DistOf(s)), 1)
			wantNear(t, "back", beside.Other(own), s, 1e-3)
		}
	}
}

func TestParallelOfAnArcIsConcentric(t *testing.T) {
	main := trackOf(t, Straight(100), Turn{Radius: 300, Angle: 1.5, Transition: 100, Cant: 80}, Straight(100))
	for _, left := range []float64{20, -20} {
		c, p := laid(t, Parallel{Of: main, To: main.Chain.Length(), Left: left})
		wantNear(t, "length", c.Length(), main.Chain.Length()-1.5*left, 1e-3)
		wantNear(t, "radius", 1/c.At(c.Length()/2).Curvature, 300-left, 1)
		wantNear(t, "limit", float64(curveSpeed(p).Speed), math.Floor(math.Sqrt((80+130)*(300-left)/11.8)), 0)
		wantNear(t, "curves", float64(len(p.Limits())), 1, 0)
	}
}

func TestParallelPassesAHandleOfNoLength(t *testing.T) {
	main := trackOf(t, Freeform{Bezier: Bezier{{}, {}, {100, 0}, {200, 40}}})
	for _, left := range []float64{4, -4} {
		c, _ := laid(t, Parallel{Of: main, To: main.Chain.Length(), Left: left})
		for s := 0.0; s < c.Length(); s += 0.25 {
			_, off := main.Chain.Nearest(c.Point(s))
			wantNear(t, "offset", off, 4, 0.01)
		}
	}
}

func TestParallelCannotPassTheCentreOfACurve(t *testing.T) {
	main := trackOf(t, Straight(50), Turn{Radius: 20, Angle: 1})
	_, _, err := tryLaying(eastward, 1435, Parallel{Of: main, To: 70, Left: 25})
	if err == nil || !strings.Contains(err.Error(), "at 50 m along") {
		t.Errorf("got %v", err)
	}
}
