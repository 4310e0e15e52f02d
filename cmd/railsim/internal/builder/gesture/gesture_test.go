package gesture

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

// A player builds on empty land, with a cursor that catches things within 3 m.
type player struct {
	*testing.T
	Site
}

func newPlayer(t *testing.T) *player {
	l, _ := plan.Compile(&plan.Plan{Towns: []plan.Town{{ID: "ash", Name: plan.Text{En: "Ash", Ja: "灰原"}, Population: 5000}}})
	return &player{t, Site{l}}
}

func (p *player) at(x, y float64) Anchor { return p.Snap(track.Point{X: x, Y: y}, 3) }

func (p *player) on(x, y float64) Anchor {
	a, _ := p.SnapToTrack(track.Point{X: x, Y: y}, 50)
	return a
}

// build makes an edit that must be free even of warnings.
func (p *player) build(patch plan.Patch, err error) Preview {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	preview := p.Preview(patch)
	if len(preview.Problems) > 0 {
		edited, _ := p.Plan.Apply(patch)
		text, _ := maps.Marshal(edited)
		p.Fatalf("%v in\n%s", preview.Problems, text)
	}
	p.Layout = preview.After
	return preview
}

// line clicks from place to place, given as x, y, x, y…
func (p *player) line(st Style, xy ...float64) (last Preview) {
	p.Helper()
	from := p.at(xy[0], xy[1])
	for xy = xy[2:]; len(xy) > 0; xy = xy[2:] {
		patch, err := p.Lay(from, p.at(xy[0], xy[1]), st)
		last = p.build(patch, err)
		from, _ = p.FarEnd(patch.Tracks[0].Put.ID)
	}
	return last
}

func (p *player) yaml() string {
	p.Helper()
	text, err := maps.Marshal(p.Plan)
	if err != nil {
		p.Fatal(err)
	}
	return string(text)
}

func (p *player) wantYAML(parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(p.yaml(), part) {
			p.Errorf("want %q in\n%s", part, p.yaml())
		}
	}
}

func (p *player) wantSmooth(id track.ID) {
	p.Helper()
	chain := p.Net.Tracks[id].Chain
	for _, joint := range chain.Joints() {
		if a, b := chain.At(joint-1e-4).Curvature, chain.At(joint+1e-4).Curvature; math.Abs(a-b) > 1e-5+math.Abs(a)/50 {
			p.Errorf("curvature jumps from %g to %g at %.1f m", a, b, joint)
		}
	}
}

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
	if _, err := p.Lay(end, Anchor{Pose: offset(end.Pose, 200)}, Style{Radius: 300}); err != TooTight {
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
		if _, apart := p.Net.Tracks[0].Chain.Nearest(p.Net.Tracks[id].Pose(at).Point); math.Abs(apart-Spacing) > stray {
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

func TestALoopComesWithFourSignalsAndATwinPlatform(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(p.Platform(p.on(1500, 0), 120))
	p.build(p.Loop(p.on(1800, 0), p.on(1200, -9)))
	p.wantYAML("shift: {left: 4.5, over: 120}", "straight: 360", "connect: {reverse: true}")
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
		p.build(p.Platform(p.on(x, 0), 120))
		middle := p.Middle(p.Stations[0].Platforms[0].Span)
		p.build(p.LoopAround(p.on(middle.X, 3)))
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
		p.build(p.Double(p.on(0, 0), p.on(far.X, far.Y)))
		second := p.Net.Tracks[1]
		p.wantParallel(1, lead+track.Metre, second.Length-lead-2*track.Metre)
		p.wantSmooth(1)
		if _, wrong := second.Chain.Nearest(track.Point{X: 500, Y: side}); wrong > 1 || second.Only != track.Forward || strings.Contains(p.yaml(), "bezier") {
			t.Fatal(p.yaml())
		}
		for _, g := range p.Signals {
			if _, apart := p.neighbour(p.Net.Pose(g.Position), -1); apart == 0 {
				t.Errorf("signal %s has no track on its right", g.ID)
			}
		}
		if len(p.Signals) < 8 {
			t.Errorf("only %d signals on %.0f m", len(p.Signals), second.Length.Metres())
		}
		if _, err := p.Double(p.on(200, 0), p.on(900, side/5)); !errors.Is(err, NoRoom) {
			t.Errorf("doubling it again gives %v", err)
		}
	}
}

func TestALoopOnOneLongCurveStillKeepsItsDistance(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{Radius: 2000}, -100, 0, 0, 0, 2000, 3000)
	from, to := p.Net.Tracks[0].Pose(1200*track.Metre), offset(p.Net.Tracks[0].Pose(1900*track.Metre), 5)
	p.build(p.Loop(p.on(from.X, from.Y), p.on(to.X, to.Y)))
	p.wantParallel(1, lead+track.Metre, p.Net.Tracks[1].Length-lead-2*track.Metre)
}

func TestACrossoverLeadsFromOneTrackToTheOther(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 1000, 0)
	if _, err := p.Crossover(p.on(500, 1), false); err != NoNeighbour {
		t.Errorf("beside nothing: %v", err)
	}
	p.line(Style{}, 900, 5, 100, 5)
	p.build(p.Crossover(p.on(300, 1), false))
	p.build(p.Crossover(p.on(700, 1), true))
	for id, want := range map[track.ID][2]track.Point{2: {{X: 260}, {X: 340, Y: Spacing}}, 3: {{X: 740}, {X: 660, Y: Spacing}}} {
		if t := p.Net.Tracks[id]; t.Pose(0).Dist(want[0])+t.Pose(t.Length).Dist(want[1]) > 0.01 {
			p.Errorf("%s runs from %v to %v, want %v", t.Name, t.Pose(0), t.Pose(t.Length), want)
		}
	}
}

func TestAHandleAtATrackStaysInLineWithIt(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, -500, 0, 0, 0)
	curve := NewFreehand(p.at(0, 0), p.at(300, 300))
	curve.Drag(0, track.Point{X: 165.2, Y: -40})
	curve.Drag(1, track.Point{X: 300.1, Y: 134.8})
	if preview := p.build(p.Freehand(curve, Style{})); math.Abs(preview.Length-471.007691) > 1e-5 {
		t.Errorf("it is %f m long:\n%s", preview.Length, p.yaml())
	}
}

func TestSignalsAndPlatformsKeepOutOfFoulingZones(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 2000, 0)
	p.line(Style{}, 1000, 0, 1900, 400)
	p.build(p.Signal(p.on(1050, -1), false))
	p.build(p.Platform(p.on(1090, -1), 120))
	if g := p.Signals[0]; g.Facing != track.Backward {
		t.Errorf("a signal to the south is for westbound trains, but is %+v", g)
	}
}

func TestStationsAreNamedForTheirTownsAndJoinedOrMoved(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, -1000, 0, 6000, 0)
	p.line(Style{}, -500, 5, 500, 5)
	for _, click := range [][2]float64{{0, 0}, {0, 5}, {700, 0}, {5000, 0}, {5050, 0}} {
		p.build(p.Platform(p.on(click[0], click[1]), 100))
	}
	p.wantYAML("ash:", "灰原", "ash-east:", "東灰原", "halt-1:", "from: 6000, to: 6100")
	if len(p.Stations) != 3 || len(p.Stations[0].Platforms) != 2 || len(p.Stations[2].Platforms) != 1 {
		t.Error(p.yaml())
	}
}

func TestAServiceRunsOutAndBackAndShrinksWithItsStations(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 9000, 0)
	for _, x := range []float64{3000, 5000, 8000} {
		p.build(p.Platform(p.on(x, 0), 100))
	}
	calls := func() (ids string) {
		for _, stop := range p.Plan.Trains[0].Stops {
			ids += strings.TrimPrefix(stop.Station, "halt-")
		}
		return ids
	}
	if p.build(p.Service([]string{"halt-1", "halt-2", "halt-3"}, "railcar", 2)); calls() != "1232" || len(p.Services) != 2 {
		t.Fatal(p.yaml())
	}
	if p.build(p.RemovePlatform(2, 0), nil); calls() != "12" {
		t.Fatal(p.yaml())
	}
	if p.build(p.RemovePlatform(0, 0), nil); len(p.Plan.Trains) > 0 {
		t.Fatal(p.yaml())
	}
}

func TestRemovingTrackLeavesTheRestWhereItWas(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 1000, 300, 2500, 1500)
	p.build(p.RemoveTrack(p.on(2500, 1500).On), nil)
	if len(p.Plan.Tracks[0].Path) != 2 {
		t.Fatalf("only the last piece should go:\n%s", p.yaml())
	}
	points := p.Net.Tracks[0].Pose(500 * track.Metre)
	p.line(Style{}, points.X, points.Y, 1500, -500)
	p.build(p.Signal(p.on(100, 30), false))
	before, _ := p.FarEnd("branch-1")
	p.build(p.RemoveTrack(p.on(100, 30).On), nil)
	if after, _ := p.FarEnd("branch-1"); after.Pose.Dist(before.Pose.Point) > 0.005 || len(p.Plan.Nodes) != 1 || len(p.Signals) > 0 {
		t.Errorf("the branch moved from %v to %v:\n%s", before.Pose, after.Pose, p.yaml())
	}
}

// gesture makes a gesture at random, mostly on or near the track.
func (p *player) gesture(rng *rand.Rand) (plan.Patch, error) {
	somewhere := func() track.Point { return track.Point{X: rng.Float64() * 3000, Y: rng.Float64() * 3000} }
	near := func() track.Point {
		if len(p.Net.Tracks) == 0 {
			return somewhere()
		}
		t := p.Net.Tracks[rng.IntN(len(p.Net.Tracks))]
		return offset(t.Pose(track.Dist(float64(t.Length)*(rng.Float64()*1.8-0.2))), rng.NormFloat64()*3).Point
	}
	a, err := p.SnapToTrack(near(), 20)
	b, _ := p.SnapToTrack(near(), 20)
	st := Style{Speed: []plan.KMH{0, 0, 60, 160}[rng.IntN(4)], Layer: rng.IntN(4) / 3, Grade: plan.Permille(rng.IntN(4) / 3 * 10)}
	switch choice := rng.IntN(14); {
	case err != nil || choice < 4:
		return p.Lay(p.Snap(near(), 3), p.Snap(somewhere(), 3), st)
	case choice < 6:
		return p.Lay(p.Snap(near(), 3), p.Snap(near(), 3), st)
	case choice == 6:
		return p.Loop(a, b)
	case choice == 7:
		return p.Double(a, b)
	case choice == 8:
		return p.Crossover(a, rng.IntN(2) == 0)
	case choice == 9:
		return p.Signal(a, false)
	case choice == 10:
		return p.Platform(a, 120)
	case choice == 11:
		return p.LoopAround(a)
	case choice == 12:
		return p.Freehand(NewFreehand(p.Snap(near(), 3), p.Snap(near(), 3)), st)
	}
	// A connect that eased out of a curve lies a little differently once that has
	// gone, so a Bézier that ends on it can stop a removal. The preview says so.
	if patch := p.RemoveTrack(a.On); p.Preview(patch).After != nil || !strings.Contains(p.yaml(), "bezier") {
		return patch, nil
	}
	return plan.Patch{}, NoFit
}

func TestAnyGesturesGiveASoundMapThatUndoesAndRedoes(t *testing.T) {
	for seed := range uint64(12) {
		rng, p := rand.New(rand.NewPCG(seed, 9)), newPlayer(t)
		var history History
		plans := []*plan.Plan{p.Plan}
		edit := func(patch plan.Patch) bool {
			preview := p.Preview(patch)
			if preview.After == nil {
				text, _ := json.Marshal(patch)
				t.Fatalf("seed %d: %s gives %v on\n%s", seed, text, preview.Problems, p.yaml())
			}
			p.Layout = preview.After
			return true
		}
		for range 30 {
			if patch, err := p.gesture(rng); err == nil && history.Do(p.Plan, patch, edit) {
				plans = append(plans, p.Plan)
			}
		}
		if len(p.Plan.Tracks) > 0 {
			if saved := maps.Parse("built.yaml", []byte(p.yaml())); saved.Err() != nil || saved.Layout.Length() != p.Length() {
				t.Fatalf("seed %d does not read back: %v", seed, saved.Err())
			}
		}
		for _, want := range slices.Backward(plans[:len(plans)-1]) {
			if !history.Undo(p.Plan, edit) || !reflect.DeepEqual(p.Plan, want) {
				t.Fatalf("seed %d: undo gives another plan", seed)
			}
		}
		for history.Redo(p.Plan, edit) {
		}
		if !reflect.DeepEqual(p.Plan, plans[len(plans)-1]) {
			t.Fatalf("seed %d: redo gives another plan", seed)
		}
	}
}

func TestARefusedUndoCanBeTriedAgain(t *testing.T) {
	var history History
	var patch plan.Patch
	patch.Signals.Put(plan.Signal{ID: "s1"})
	history.Do(new(plan.Plan), patch, func(plan.Patch) bool { return true })
	if history.Undo(new(plan.Plan), func(plan.Patch) bool { return false }) || !history.CanUndo() || history.CanRedo() {
		t.Error("the history moved")
	}
}

func TestAServiceCanBeReadBackAsItsClicksUnlessItHasATimetable(t *testing.T) {
	for _, clicks := range []string{"a b", "a b c d", "a b c a", "a b c d a"} {
		patch, _ := Reroute(plan.Train{}, strings.Fields(clicks), "emu", 1)
		service := *patch.Trains[0].Put
		if got := strings.Join(Clicks(service), " "); got != clicks {
			t.Errorf("%q reads back as %q", clicks, got)
		}
		if service.Stops[0].Depart = new(plan.Clock(0)); Clicks(service) != nil {
			t.Errorf("editing %q would lose its timetable", clicks)
		}
	}
}
