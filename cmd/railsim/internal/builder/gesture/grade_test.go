package gesture

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// The lands to build on.
const (
	plainLand = `ground: {spacing: 1000, rows: ["10 10", "10 10"]}`

	// It rises 20‰ to the east, from 0 at the origin.
	slopingLand = `ground: {at: [-2000, 0], spacing: 2000, rows: ["-40 0 40 80 120", "-40 0 40 80 120"]}`

	// Going east from the origin: a river at 700 m, and a high hill from 1,500 to 2,500.
	hillyLand = plainLand + `
  rivers: [{course: [[700, -3000], [700, 3000]], width: 60}]
  hills: [{height: 90, outline: [[1500, 0], [2000, 500], [2500, 0], [2000, -500]]}]`
)

func playerOn(t testing.TB, land string) *player {
	doc := maps.Parse("land.yaml", []byte("tracks: {}\nscenery:\n  "+land))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return &player{t, Site{doc.Layout}}
}

// section returns the section of a track that is nearest to a place.
func (p *player) section(id track.ID, x, y float64) Section {
	along, _ := p.Net.Tracks[id].Chain.Nearest(track.Point{X: x, Y: y})
	profile := p.Profile(p.whole(id))
	return profile[min(int(along/5), len(profile)-1)]
}

func (p *player) whole(id track.ID) track.Span {
	return track.Span{Track: id, To: p.Net.Tracks[id].Length}
}

// wantClosed checks that tracks that foul one another are at one level, as drawn and as priced.
func (p *player) wantClosed() {
	p.Helper()
	levels := p.levelled().levels
	for _, f := range p.Net.Fouls {
		a := middleOf(f.A)
		along, _ := p.Net.Tracks[f.B.Track].Chain.Nearest(p.Net.Pose(a).Point)
		if apart := levels.Rail(a.Track, a.At) - levels.Rail(f.B.Track, track.DistOf(along)); math.Abs(apart) > 0.5 {
			p.Fatalf("%v and %v foul, %.2f m apart in\n%s", f.A, f.B, apart, p.yaml())
		}
	}
	for id := range p.Net.Tracks {
		for _, s := range p.Profile(p.whole(track.ID(id))) {
			const roundedOff = 3 // by a vertical curve
			if drawn, _ := p.Relief().Rail(s.On.Track, s.On.At); math.Abs(drawn-s.Rail) > roundedOff {
				p.Fatalf("%v is drawn at %.1f m and priced at %.1f in\n%s", s.On, drawn, s.Rail, p.yaml())
			}
		}
	}
}

func TestALineBridgesARiverAndTunnelsAHillAndSavesThem(t *testing.T) {
	p := playerOn(t, hillyLand)
	p.line(Style{Ruling: 15}, 0, 0, 1200, 0, 3500, 0)
	for x, want := range map[float64]relief.Kind{100: relief.AtGrade, 700: relief.Bridge, 2000: relief.Tunnel, 3400: relief.AtGrade} {
		if got := p.section(0, x, 0).Kind; got != want {
			t.Errorf("at %g m it has %v, not %v", x, got, want)
		}
	}
	if steepest := Steepest(p.Site, p.whole(0)); steepest > 15 || len(p.Plan.Tracks) != 1 || len(p.Plan.Tracks[0].Grades) > 12 {
		t.Errorf("want one track with a few grades within 15‰:\n%s", p.yaml())
	}
	p.wantYAML("height: 1", "layer: 1}", "layer: -1}", "permille:")
	p.wantClosed()
}

func TestABranchKeepsTheGradeOfItsLineThroughTheSwitch(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{}, 0, 0, 3000, 0)
	p.line(Style{Ruling: 5}, 1000, 0, 1800, 900)
	if at := p.section(1, 1030, 1); at.Permille != 20 || math.Abs(at.Rail-p.section(0, 1030, 0).Rail) > 0.15 {
		t.Errorf("the switch's leg is %+v", at)
	}
	if clear := Steepest(p.Site, track.Span{Track: 1, From: 200 * track.Metre, To: p.whole(1).To}); clear > 5 {
		t.Errorf("clear of the switch, it has %g‰", clear)
	}
	p.wantClosed()
}

func TestTwoLinesAreJoinedOnlyIfTheRulingGradeAllows(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{}, 0, 0, 500, 0)
	p.line(Style{}, 2000, 0, 2500, 0)
	_, err := Lay(p.Site, p.at(500, 0), p.at(2000, 0), Style{Ruling: 10})
	if steep, ok := errors.AsType[*grading.SteepError](err); !ok || math.Abs(steep.Needed()-20) > 1.5 {
		t.Fatalf("at 10‰: %v", err)
	}
	p.build(Lay(p.Site, p.at(500, 0), p.at(2000, 0), Style{}))
	p.wantClosed()
}

func TestALineCrossesAnotherByAFlyoverUnlessDiamondsAreChosen(t *testing.T) {
	for _, diamonds := range []bool{false, true} {
		p := playerOn(t, plainLand)
		p.line(Style{}, -1000, 0, 1000, 0)
		p.line(Style{Diamonds: diamonds}, 0, -1000, 0, 1000)
		apart := math.Abs(p.section(0, 0, 0).Rail - p.section(1, 0, 0).Rail)
		if fouls := len(p.Net.Fouls) > 0; fouls != diamonds || !diamonds && apart < 7 {
			t.Errorf("diamonds %v: %.1f m apart, with fouls %v", diamonds, apart, p.Net.Fouls)
		}
		p.wantClosed()
	}
}

func TestLoopsAndCrossoversGoWithTheirLineWhenItIsRegraded(t *testing.T) {
	p := playerOn(t, hillyLand)
	p.line(Style{Ruling: 5}, 0, 380, 4000, 380)
	p.build(Double(p.Site, p.on(300, 380), p.on(3700, 383)))
	p.build(Crossover(p.Site, p.on(2300, 381), false))
	before := p.section(0, 2000, 380)
	p.build(Regrade(p.Site, p.on(0, 380), p.on(4000, 380), Style{Ruling: 50}))
	after := p.section(0, 2000, 380)
	if after.Rail < before.Rail+5 {
		t.Errorf("the line should now climb the hill, but went from %.1f m to %.1f", before.Rail, after.Rail)
	}
	for x := 450.0; x < 3500; x += 100 {
		if line, second := p.section(0, x, 380), p.section(1, x, 384.5); math.Abs(line.Rail-second.Rail) > 0.3 {
			t.Errorf("at %g m the tracks are at %.1f and %.1f", x, line.Rail, second.Rail)
		}
	}
	if p.Net.Tracks[1].LayerAt(400*track.Metre) != 1 {
		t.Error("the second track is not on the bridge")
	}
	p.wantClosed()
	if _, err := Regrade(p.Site, p.on(0, 380), p.on(4000, 380), Style{Ruling: 50}); err != Unchanged {
		t.Errorf("regrading again: %v", err)
	}
}

func TestATrackLaidBesideALineGoesWithItToo(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{Ruling: 10}, 0, 0, 3000, 0)
	p.line(Style{}, 500, 4.5, 1500, 4.5, 2500, 4.5)
	p.build(Regrade(p.Site, p.on(0, 0), p.on(3000, 0), Style{}))
	for id, x := range map[track.ID]float64{1: 600, 2: 2400} {
		if beside := p.section(id, x, 4.5); beside.Kind != relief.AtGrade || math.Abs(beside.Rail-p.section(0, x, 0).Rail) > 0.15 {
			t.Errorf("at %g m it is %+v in\n%s", x, beside, p.yaml())
		}
	}
}

func TestRegradingMovesNothingBeyondItsEndsNorAnyBranch(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{Ruling: 10}, 0, 0, 4000, 0)
	p.line(Style{}, 2000, 0, 2600, 900)
	places := []struct {
		track.ID
		x, y float64
	}{{0, 2020, 0}, {0, 3500, 0}, {1, 2600, 900}}
	var before []float64
	for _, at := range places {
		before = append(before, p.section(at.ID, at.x, at.y).Rail)
	}
	p.build(Regrade(p.Site, p.on(3000, 0), p.on(0, 0), Style{}))
	for i, at := range places {
		if now := p.section(at.ID, at.x, at.y).Rail; math.Abs(now-before[i]) > 0.03 {
			t.Errorf("%v went from %.2f m to %.2f", at, before[i], now)
		}
	}
	if start := p.section(0, 0, 0); start.Kind != relief.AtGrade {
		t.Errorf("the buffer stop should have come down to the ground: %+v", start)
	}
	p.wantClosed()
}

func TestAStationLevelsItsTrackIfThereIsRoom(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{}, 0, 0, 4000, 0)
	p.build(AddPlatform(p.Site, p.on(2000, 0), 120))
	if got := Steepest(p.Site, p.Stations[0].Platforms[0].Span); got > grading.StationGrade || Steepest(p.Site, p.whole(0)) > 25 {
		t.Errorf("the platform is on %g‰ in\n%s", got, p.yaml())
	}
}

func TestRemovingTrackLeavesTheRestAtItsLevel(t *testing.T) {
	p := playerOn(t, hillyLand)
	p.line(Style{}, 0, 0, 3500, 0)
	p.build(Loop(p.Site, p.on(300, 0), p.on(1200, 3)))
	p.line(Style{}, 2900, 0, 3400, 900)
	loop, branch := p.section(1, 700, 4.5).Rail, p.section(2, 3400, 900).Rail
	for _, x := range []float64{100, 1800} { // the stub at the start, and then all
		p.build(RemoveTrack(p.Site, p.on(x, 0).On), nil)
		last := track.ID(len(p.Net.Tracks) - 1)
		if l, b := p.section(last-1, 700, 4.5).Rail, p.section(last, 3400, 900).Rail; math.Abs(l-loop) > 0.01 || math.Abs(b-branch) > 0.01 {
			t.Errorf("the loop went from %.2f m to %.2f, and the branch from %.2f to %.2f:\n%s", loop, l, branch, b, p.yaml())
		}
	}
}

func TestSwitchesAtAPortalAreDrawnAtTheLevelOfTheirLine(t *testing.T) {
	doubled := playerOn(t, hillyLand)
	doubled.line(Style{}, 0, 0, 3500, 0)
	doubled.build(Double(doubled.Site, doubled.on(900, 0), doubled.on(3300, 3)))
	portal := doubled.Net.Tracks[0].Layers[3].From.Metres()
	for x := portal - 90; x < portal+40; x += 10 {
		for name, gesture := range map[string]func(*player) (plan.Patch, error){
			"crossover": func(p *player) (plan.Patch, error) { return Crossover(p.Site, p.on(x, 1), false) },
			"branch":    func(p *player) (plan.Patch, error) { return Lay(p.Site, p.on(x, 0), p.at(x+900, 700), Style{}) },
		} {
			t.Run(name, func(t *testing.T) {
				p := &player{t, doubled.Site}
				patch, err := gesture(p)
				if err != nil {
					t.Fatal(err)
				}
				p.Layout = p.Preview(patch).After
				p.wantClosed()
			})
		}
	}
}

func TestALoopTrimmedToItsLeadKeepsItsGrade(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(Loop(p.Site, p.on(2400, 0), p.on(3000, 3)))
	p.build(RemoveTrack(p.Site, p.on(2800, 4.5).On), nil)
	if got := p.section(1, 2500, 4).Permille; math.Abs(got-20) > 0.1 {
		t.Errorf("it has %g‰ in\n%s", got, p.yaml())
	}
}

func TestATunnelUnderARiverReachesBeyondItsBanks(t *testing.T) {
	p := playerOn(t, hillyLand)
	p.line(Style{Layer: -1}, 0, 0, 1200, 0)
	p.build(Regrade(p.Site, p.on(500, 0), p.on(900, 0), Style{Ruling: 5}))
	for x := 650.0; x <= 750; x += 5 {
		if got := p.section(0, x, 0).Kind; got != relief.Tunnel {
			t.Fatalf("at %g m it has %v in\n%s", x, got, p.yaml())
		}
	}
}

func TestACurveFromTheNodeThatStatesAHeightLeavesTheLineAtIt(t *testing.T) {
	p := playerOn(t, slopingLand)
	p.line(Style{Layer: 2}, 0, 0, 2000, 0)
	before := p.section(0, 1000, 0).Rail
	p.build(LayFreehand(p.Site, NewFreehand(p.at(0, 0), p.at(-800, 300)), Style{}))
	if after := p.section(0, 1000, 0).Rail; math.Abs(after-before) > 0.01 {
		t.Errorf("it went from %.2f m to %.2f", before, after)
	}
}

func TestAMapWithNoGroundGetsNoHeights(t *testing.T) {
	p := playerOn(t, `hills: [{outline: [[1500, 0], [2000, 500], [2500, 0], [2000, -500]]}]`)
	p.line(Style{}, 0, 0, 3500, 0)
	p.build(Loop(p.Site, p.on(300, 0), p.on(1200, 3)))
	for _, key := range []string{"height", "grades", "layer"} {
		if strings.Contains(p.yaml(), key) {
			t.Errorf("it has %s:\n%s", key, p.yaml())
		}
	}
}

func TestNoGestureLeavesHeightsThatDisagree(t *testing.T) {
	built := 0
	for seed := range uint64(10) {
		p, random := playerOn(t, strings.Replace(hillyLand, plainLand, "ground: {level: 10}", 1)), rand.New(rand.NewPCG(seed, 1))
		p.line(Style{}, 0, 300, 3000, 300)
		anywhere := func() Anchor { return p.at(random.Float64()*3000, random.Float64()*2000-1000) }
		onTrack := func() Anchor {
			t := p.Net.Tracks[random.IntN(len(p.Net.Tracks))]
			at := t.Pose(min(max(track.Dist(random.Int64N(int64(t.Length)*3/2))-t.Length/4, 0), t.Length))
			return p.at(at.X, at.Y+random.Float64()-0.5)
		}
		for range 14 {
			st := Style{Ruling: []plan.Permille{10, 25, 35}[random.IntN(3)], Layer: []int{0, 0, 0, 1, -1}[random.IntN(5)], Diamonds: random.IntN(2) == 0}
			patch, err := []func() (plan.Patch, error){
				func() (plan.Patch, error) { return Lay(p.Site, onTrack(), anywhere(), st) },
				func() (plan.Patch, error) { return Lay(p.Site, onTrack(), onTrack(), st) },
				func() (plan.Patch, error) { return LayFreehand(p.Site, NewFreehand(anywhere(), onTrack()), st) },
				func() (plan.Patch, error) { return Loop(p.Site, onTrack(), onTrack()) },
				func() (plan.Patch, error) { return Regrade(p.Site, onTrack(), onTrack(), st) },
				func() (plan.Patch, error) { return AddPlatform(p.Site, onTrack(), 120) },
				func() (plan.Patch, error) { return Crossover(p.Site, onTrack(), false) },
				func() (plan.Patch, error) { return RemoveTrack(p.Site, onTrack().On), nil },
			}[random.IntN(8)]()
			if preview := p.Preview(patch); err == nil && preview.After != nil && len(preview.After.Net.Tracks) > 0 {
				p.Layout, built = preview.After, built+1
				for _, problem := range preview.Problems {
					if strings.Contains(problem.Message, "heights") {
						t.Fatalf("%v in\n%s", problem, p.yaml())
					}
				}
				p.wantClosed()
			}
		}
	}
	if built < 50 {
		t.Errorf("only %d gestures could be made", built)
	}
}
