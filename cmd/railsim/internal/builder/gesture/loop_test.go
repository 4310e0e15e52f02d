package gesture

import (
	"errors"
	"math"
	"strings"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

func TestALoopComesWithFourSignalsAndATwinPlatform(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(AddPlatform(p.Site, p.on(1500, 0), 120))
	p.build(Loop(p.Site, p.on(1800, 0), p.on(1200, -9)))
	p.wantYAML("shift: {left: 4.5, over: 120}", "parallel: {track: line-1, left: 4.5, from: 1680, to: 1320}", "connect: {reverse: true}")
	if _, y := p.Net.Tracks[1].Chain.Nearest(track.Point{X: 1500, Y: -Spacing}); y > 0.01 {
		t.Error("the loop is on the wrong side")
	}
	east := 0
	for _, g := range p.Signals {
		if pose := p.Net.Pose(g.Position); pose.Dir.X > 0 != (pose.X > 1500) {
			t.Errorf("signal %s at %v does not face out of the loop", g.ID, pose)
		} else if pose.X > 1500 {
			east++
		}
	}
	if platforms := p.Stations[0].Platforms; len(p.Signals) != 4 || east != 2 || len(platforms) != 2 || p.Middle(platforms[0].Span).Dist(p.Middle(platforms[1].Span)) > 5 {
		t.Error(p.yaml())
	}
}

func TestOneClickGivesAStationASecondPlatform(t *testing.T) {
	for x, wantStops := range map[float64]int{0: 3, 1500: 2, 3000: 3} {
		p := newPlayer(t)
		p.line(Style{}, 0, 0, 3000, 0)
		p.build(AddPlatform(p.Site, p.on(x, 0), 120))
		middle := p.Middle(p.Stations[0].Platforms[0].Span)
		p.build(LoopAround(p.Site, p.on(middle.X, 3)))
		stops := 0
		for w := range track.Way(2 * len(p.Net.Edges)) {
			if p.Net.IsBufferStop(w) {
				stops++
			}
		}
		if platforms := p.Stations[0].Platforms; stops != wantStops || len(platforms) != 2 || math.Abs(p.Middle(platforms[1].Span).Y-Spacing) > 0.01 {
			t.Errorf("at %g m:\n%s", x, p.yaml())
		}
	}
}

func TestDoubleTrackFollowsCurvesWithCurvesAndKeepsLeft(t *testing.T) {
	for _, side := range []float64{5, -5} {
		p := newPlayer(t)
		p.line(Style{}, 0, 0, 1000, 0, 2500, 1200, 4000, 1000, 4400, 990)
		far := offset(p.Net.Tracks[0].Pose(p.Length()), side)
		p.build(Double(p.Site, p.on(0, 0), p.on(far.X, far.Y)))
		second := p.Net.Tracks[1]
		p.wantParallel(1, lead+track.Metre, second.Length-lead-2*track.Metre)
		p.wantSmooth(1)
		if _, wrong := second.Chain.Nearest(track.Point{X: 500, Y: side}); wrong > 1 || second.Only != track.Forward || strings.Contains(p.yaml(), "bezier") {
			t.Fatal(p.yaml())
		}
		for _, g := range p.Signals {
			if _, apart := neighbour(p.Site, p.Net.Pose(g.Position), -1); apart == 0 {
				t.Errorf("signal %s has no track on its right", g.ID)
			}
		}
		if len(p.Signals) < 8 {
			t.Errorf("only %d signals on %.0f m", len(p.Signals), second.Length.Metres())
		}
		if _, err := Double(p.Site, p.on(200, 0), p.on(900, side/5)); !errors.Is(err, NoRoom) {
			t.Errorf("doubling it again gives %v", err)
		}
	}
}

func TestALoopOnOneLongCurveStillKeepsItsDistance(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{Radius: 2000}, -100, 0, 0, 0, 2000, 3000)
	from, to := p.Net.Tracks[0].Pose(1200*track.Metre), offset(p.Net.Tracks[0].Pose(1900*track.Metre), 5)
	p.build(Loop(p.Site, p.on(from.X, from.Y), p.on(to.X, to.Y)))
	p.wantParallel(1, lead+track.Metre, p.Net.Tracks[1].Length-lead-2*track.Metre)
}

func TestACrossoverLeadsFromOneTrackToTheOther(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 1000, 0)
	if _, err := Crossover(p.Site, p.on(500, 1), false); err != NoNeighbour {
		t.Errorf("beside nothing: %v", err)
	}
	p.line(Style{}, 900, 5, 100, 5)
	p.build(Crossover(p.Site, p.on(300, 1), false))
	p.build(Crossover(p.Site, p.on(700, 1), true))
	for id, want := range map[track.ID][2]track.Point{2: {{X: 260}, {X: 340, Y: Spacing}}, 3: {{X: 740}, {X: 660, Y: Spacing}}} {
		if t := p.Net.Tracks[id]; t.Pose(0).Dist(want[0])+t.Pose(t.Length).Dist(want[1]) > 0.01 {
			p.Errorf("%s runs from %v to %v, want %v", t.Name, t.Pose(0), t.Pose(t.Length), want)
		}
	}
}

func TestRemovingASecondTrackTakesTheSignalsThatItBroughtAndNoOthers(t *testing.T) {
	for name, lay := range map[string]func(Site, Anchor, Anchor) (plan.Patch, error){"loop": Loop, "double": Double} {
		p := newPlayer(t)
		p.line(Style{}, 0, 0, 5000, 0)
		var own plan.Patch
		own.Signals.Put(plan.Signal{ID: "own", Track: p.Plan.Tracks[0].ID, At: 400})
		p.build(own, nil)
		before := p.yaml()
		p.build(lay(p.Site, p.on(1000, 0), p.on(4000, 9)))
		p.build(RemoveTrack(p.Site, p.on(2500, Spacing).On), nil)
		if p.yaml() != before {
			t.Errorf("the %s has left:\n%s", name, p.yaml())
		}
	}
}

func TestALineKeepsItsSignalsWhileItHasALoopLeft(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 5000, 0)
	p.build(Loop(p.Site, p.on(1000, 0), p.on(2000, 9)))
	p.build(Loop(p.Site, p.on(700, 0), p.on(2300, -9)))
	p.build(RemoveTrack(p.Site, p.on(1500, Spacing).On), nil)
	if len(p.Signals) != 6 {
		t.Errorf("want the two signals on the outer loop and the four on the line:\n%s", p.yaml())
	}
}
