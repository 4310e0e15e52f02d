package gesture

import (
	"math"
	"slices"
	"testing"

	"railsim/track"
)

func TestClicksMakeOneSmoothTrackInRoundNumbers(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0.3, -0.2, 503, 2, 801, -1, 2000, 700, 2600, 300)
	if len(p.Plan.Tracks) != 1 {
		t.Fatal(p.yaml())
	}
	p.wantYAML("line-1-start: {at: [0, 0], heading: 0}", "straight: 800\n")
	p.wantSmooth(0)
	for _, piece := range p.Plan.Tracks[0].Path {
		if c := piece.Curve; math.Mod(float64(piece.Straight), 10) != 0 || c != nil && math.Mod(float64(c.Radius), 10)+math.Mod(float64(c.Angle), 1) != 0 {
			t.Errorf("not round: %s", p.yaml())
		}
	}
	if end, _ := p.FarEnd("line-1"); end.Pose.Dist(track.Point{X: 2600, Y: 300}) > 20 {
		t.Errorf("the line ends at %v", end.Pose)
	}
}

func TestATighterCurveIsASlowerOne(t *testing.T) {
	last := Preview{Radius: math.Inf(1), Speed: 101}
	for _, size := range []float64{1500, 300, 150, 60} {
		now := newPlayer(t).line(Style{}, -500, 0, 0, 0, size, size)
		if now.Radius >= last.Radius || now.Speed >= last.Speed || size == 1500 && now.Speed != 100 {
			t.Errorf("a corner of %g m has radius %.0f m and allows %v km/h, after %.0f and %v", size, now.Radius, now.Speed, last.Radius, last.Speed)
		}
		last = now
	}
}

func TestACurveOf300MetresHasNoTightSpot(t *testing.T) {
	p := newPlayer(t)
	preview := p.line(Style{Radius: 300}, -500, 0, 0, 0, 400, 900)
	if middle := 1 / p.Net.Tracks[0].Pose(750*track.Metre).Curvature; math.Abs(preview.Radius-300) > 3 || math.Abs(middle-300) > 3 {
		t.Errorf("the radius is %g at least, and %g in the middle", preview.Radius, middle)
	}
	end, _ := p.FarEnd("line-1")
	if _, err := Lay(p.Site, end, Anchor{Pose: offset(end.Pose, 200)}, Style{Radius: 300}); err != TooTight {
		t.Errorf("a place inside the circle gives %v", err)
	}
}

func TestStartingMidTrackMakesASwitchEitherWay(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 2000, 0)
	p.line(Style{}, 1203, 1, 1900, 400)
	p.line(Style{}, 800, 0, 100, -400)
	p.wantYAML("branch-1-points: {track: line-1, at: 1200}", "reverse: true")
	if switches := slices.DeleteFunc([]track.NodeID{0, 1, 2, 3, 4, 5}, func(n track.NodeID) bool { return !p.Net.IsSwitch(n) }); len(switches) != 2 {
		t.Errorf("switches are %v", switches)
	}
}

func TestTrackSnapsToAnEndAndCanCloseARing(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 1000, 0, 1000, 900, -300, 900, 0, 0)
	p.wantSmooth(1)
	if _, left := p.Net.Advance(track.Position{Facing: track.Forward}, 3*p.Length()); left != 0 {
		t.Errorf("the ring is open:\n%s", p.yaml())
	}
}

func TestTrackSnapsParallelRoundACurve(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 1000, 0, 2500, 1200)
	far := offset(p.Net.Tracks[0].Pose(2700*track.Metre), 5)
	p.line(Style{}, 200, 5, far.X, far.Y)
	p.wantParallel(1, 0, p.Net.Tracks[1].Length)
}

func (p *player) wantParallel(id track.ID, from, to track.Dist) {
	p.Helper()
	for at := from; at < to; at += 10 * track.Metre {
		if _, apart := p.Net.Tracks[0].Chain.Nearest(p.Net.Tracks[id].Pose(at).Point); math.Abs(apart-Spacing) > 0.01 {
			p.Fatalf("at %.0f m the tracks are %.2f m apart:\n%s", at.Metres(), apart, p.yaml())
		}
	}
}

func TestBridgesAndGradesCoverOnlyTheNewTrack(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 500, 0)
	p.line(Style{Layer: 1, Grade: 10}, 500, 0, 700, 0)
	p.line(Style{}, 700, 0, 1000, 0)
	p.wantYAML("{from: 500, to: 700, layer: 1}", "{at: 500, permille: 10}", "{at: 700, permille: 0}", "straight: 1000")
}

func TestAHandleAtATrackStaysInLineWithIt(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, -500, 0, 0, 0)
	curve := NewFreehand(p.at(0, 0), p.at(300, 300))
	curve.Drag(0, track.Point{X: 165.2, Y: -40})
	curve.Drag(1, track.Point{X: 300.1, Y: 134.8})
	if preview := p.build(LayFreehand(p.Site, curve, Style{})); math.Abs(preview.Length-471.007691) > 1e-5 {
		t.Errorf("it is %f m long:\n%s", preview.Length, p.yaml())
	}
}
