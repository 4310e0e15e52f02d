package track_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"railsim/track"
)

const metre = track.Metre

func poseAt(x, y, degrees float64) track.Pose {
	return track.Pose{Point: track.Point{X: x, Y: y}, Dir: track.Dir(track.Radians(degrees))}
}

// plainArc is a curve with no transitions and no cant.
func plainArc(radius, degrees float64) track.Piece {
	return track.Turn{Radius: radius, Angle: track.Radians(degrees)}
}

func laid(spec track.Spec, start track.Pose, pieces ...track.Piece) *track.Track {
	a := track.NewAlignment(start, track.DefaultCant(track.StandardGauge), track.DefaultSpeed)
	for _, p := range pieces {
		must(0, a.Lay(p))
	}
	spec.Chain, _, _ = a.Finish()
	return track.NewTrack(spec)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// turnout is 1,000 m of straight, from which a 300 m curve leaves at 400 m.
func turnout(branch track.Spec) *track.Network {
	branch.Name = "branch"
	return must(track.NewNetwork([]*track.Track{
		laid(track.Spec{Name: "main"}, poseAt(0, 0, 0), track.Straight(1000)),
		laid(branch, poseAt(400, 0, 0), plainArc(300, 60)),
	}, []track.Junction{{Name: "points", Places: []track.Position{{Track: 0, At: 400 * metre}, {Track: 1}}}}))
}

func ExampleNetwork_Advance() {
	net := turnout(track.Spec{})
	p, left := net.Advance(track.Position{Track: 1, At: 100 * track.Metre, Facing: track.Backward}, 600*track.Metre)
	fmt.Println(net.Tracks[p.Track].Name, p.At.Metres(), p.Facing, left.Metres())
	// Output: main 0 backward 100
}

func TestASwitchOffersTheStraighterLegFirst(t *testing.T) {
	net := turnout(track.Spec{})
	toe := net.WayAt(track.Position{At: 400 * metre, Facing: track.Forward})
	var legs []track.Position
	for _, w := range net.Next(toe) {
		legs = append(legs, net.Start(w))
	}
	if want := []track.Position{{0, 400 * metre, track.Forward}, {1, 0, track.Forward}}; !slices.Equal(legs, want) {
		t.Errorf("legs are %v, want %v", legs, want)
	}
	for _, leg := range net.Next(toe) {
		if back := net.Next(leg.Reverse()); !slices.Equal(back, []track.Way{toe.Reverse()}) || !net.IsBufferStop(leg) {
			t.Errorf("leg %v leads back to %v; want only the toe, and a buffer stop ahead", leg, back)
		}
	}
	if !net.IsSwitch(net.EndNode(toe)) || net.IsSwitch(net.EndNode(toe.Reverse())) {
		t.Error("only the node at the end of the toe is a switch")
	}
}

func TestTrainsPassOnlyBetweenTracksInLineAndOfOneGauge(t *testing.T) {
	for _, c := range []struct {
		kink, gauge float64
		passes      bool
	}{{0, 1435, true}, {0.099, 1435, true}, {-0.101, 1435, false}, {180, 1435, false}, {0, 1067, false}} {
		net := must(track.NewNetwork([]*track.Track{
			laid(track.Spec{}, poseAt(0, 0, 0), track.Straight(100)),
			laid(track.Spec{Gauge: c.gauge}, poseAt(100, 0, c.kink), track.Straight(100)),
		}, []track.Junction{{Places: []track.Position{{At: 100 * metre}, {Track: 1}}}}))
		if net.IsBufferStop(0) == c.passes {
			t.Errorf("%+v: got the opposite", c)
		}
	}
}

func TestAdvanceGoesRoundARingAndBack(t *testing.T) {
	ring := laid(track.Spec{}, poseAt(0, 0, 0), plainArc(100, 360))
	net := must(track.NewNetwork([]*track.Track{ring}, []track.Junction{{Places: []track.Position{{}, {At: ring.Length}}}}))
	start := track.Position{At: 5 * metre, Facing: track.Backward}
	for _, laps := range []track.Dist{3, -2} {
		if p, left := net.Advance(start, laps*ring.Length+metre); p.At != 4*metre || p.Facing != track.Backward || left != 0 {
			t.Errorf("%d laps and a metre end at %v with %d left", laps, p, left)
		}
	}
	if len(net.Fouls) > 0 {
		t.Errorf("a plain ring fouls itself: %v", net.Fouls)
	}
}

func TestNearestFindsTheFootOfThePerpendicular(t *testing.T) {
	p, dist := turnout(track.Spec{}).Nearest(track.Point{X: 700, Y: -25})
	if p.Track != 0 || math.Abs(p.At.Metres()-700) > 1e-5 || math.Abs(dist-25) > 1e-6 {
		t.Errorf("got %v, %g m away", p, dist)
	}
	if _, dist := must(track.NewNetwork(nil, nil)).Nearest(track.Point{}); !math.IsInf(dist, 1) {
		t.Errorf("with no track, the nearest is %g m away", dist)
	}
}

func TestTheLowestLimitHolds(t *testing.T) {
	line := laid(track.Spec{Speed: 90, Limits: []track.Limit{
		{300 * metre, 2000 * metre, 60, track.Curve},
		{100 * metre, 400 * metre, 40, track.Restriction},
		{0, 50 * metre, 120, track.Restriction},
	}}, poseAt(0, 0, 0), track.Straight(1000))
	want := []track.Limit{
		{0, 100 * metre, 90, track.LineSpeed},
		{100 * metre, 400 * metre, 40, track.Restriction},
		{400 * metre, 1000 * metre, 60, track.Curve},
	}
	if !slices.Equal(line.Limits, want) || line.LimitAt(400*metre) != want[2] {
		t.Errorf("limits are %v, want %v", line.Limits, want)
	}
}

func TestCurveResistanceIs650OverTheRadius(t *testing.T) {
	line := laid(track.Spec{Grades: []track.Grade{{From: 50 * metre, To: 200 * metre, Permille: 12}}},
		poseAt(0, 0, 0), track.Straight(100), plainArc(325, 90))
	for at, want := range map[track.Dist][2]float64{10: {0, 0}, 60: {12, 0}, 150: {12, 2}, 400: {0, 2}} {
		if g := line.GradeAt(at * metre); [2]float64{g.Permille, g.CurvePermille} != want {
			t.Errorf("at %d m: %+v, want %v", at, g, want)
		}
	}
}

func TestAHeapOfTrackIsRefused(t *testing.T) {
	heap := slices.Repeat([]*track.Track{laid(track.Spec{}, poseAt(0, 0, 0), track.Straight(1000))}, 3000)
	_, err := track.NewNetwork(heap, nil)
	if _, ok := errors.AsType[*track.CrowdedError](err); !ok {
		t.Errorf("got %v", err)
	}
}
