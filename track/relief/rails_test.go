package relief_test

import (
	"fmt"
	"math"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// A site is a compiled map, asked about by its ids and in metres.
type site struct {
	*testing.T
	*plan.Layout
}

func compile(t *testing.T, text string) site {
	t.Helper()
	d := maps.Parse("test.yaml", []byte(text))
	if err := d.Err(); err != nil {
		t.Fatal(err)
	}
	return site{t, d.Layout}
}

func (s site) id(name string) track.ID {
	id, ok := s.TrackID(name)
	if !ok {
		s.Fatalf("no track %q", name)
	}
	return id
}

func (s site) rail(name string, at float64) (z, permille float64) {
	return s.Relief().Rail(s.id(name), track.DistOf(at))
}

func (s site) z(name string, at float64) float64 {
	z, _ := s.rail(name, at)
	return z
}

func (s site) wantZ(name string, at, want, within float64) {
	s.Helper()
	if z := s.z(name, at); !(math.Abs(z-want) <= within) {
		s.Errorf("%s is at %.4f m after %v m, want %.4f", name, z, at, want)
	}
}

func (s site) kinds(name string) (kinds []relief.Kind) {
	for _, w := range s.Relief().Works(s.id(name)) {
		kinds = append(kinds, w.Kind)
	}
	return kinds
}

// wantSmooth checks that the grade is the slope of the level and never jumps,
// and that every node has one level.
func (s site) wantSmooth() {
	s.Helper()
	for _, t := range s.Net.Tracks {
		for at := 0.0; at+1 < t.Length.Metres(); at++ {
			z0, g0 := s.rail(t.Name, at)
			z1, g1 := s.rail(t.Name, at+1)
			if math.Abs((z1-z0)*1000-(g0+g1)/2) > 0.5 || math.Abs(g1-g0) > 3 {
				s.Fatalf("%s goes from %.3f m at %.2f‰ to %.3f m at %.2f‰ in the metre after %v", t.Name, z0, g0, z1, g1, at)
			}
		}
	}
	for _, node := range s.Net.Nodes {
		first := s.Net.Start(node.Out[0])
		want, _ := s.Relief().Rail(first.Track, first.At)
		for _, w := range node.Out {
			p := s.Net.Start(w)
			s.wantZ(s.Net.Tracks[p.Track].Name, p.At.Metres(), want, 1e-6)
		}
	}
}

func TestHeightsAreExactOutsideVerticalCurvesOfAtMost300Metres(t *testing.T) {
	for _, speed := range []int{15, 100, 320} {
		s := compile(t, fmt.Sprintf(`
nodes: {w: {at: [0, 0], height: 120}}
tracks:
  m: {from: w, speed: %d, path: [{straight: 3000}], grades: [{at: 0, permille: 30}, {at: 1000, permille: -20}, {at: 2000, permille: 0}]}`, speed))
		for at, want := range map[float64]float64{0: 120, 850: 145.5, 1150: 147, 1850: 133, 2150: 130, 3000: 130} {
			s.wantZ("m", at, want, 1e-9)
		}
		if _, permille := s.rail("m", 1000); math.Abs(permille-5) > 1e-9 {
			t.Errorf("at %d km/h the grade at the summit is %v‰, want halfway between 30 and −20", speed, permille)
		}
		s.wantSmooth()
	}
}

func TestAVerticalCurveIsTheSameAcrossAJointWhicheverWayTheTracksRun(t *testing.T) {
	whole := compile(t, `
nodes: {w: {at: [0, 0]}}
tracks: {m: {from: w, path: [{straight: 2000}], grades: [{at: 980, permille: 25}]}}`)
	cut := compile(t, `
nodes: {w: {at: [0, 0]}, e: {at: [2000, 0], heading: 180}}
tracks:
  a: {from: w, to: j, path: [{straight: 1000}], grades: [{at: 980, permille: 25}]}
  b: {from: e, to: j, path: [{straight: 1000}], grades: [{at: 0, permille: -25}]}`)
	for at := 800.0; at <= 1000; at += 10 {
		cut.wantZ("a", at, whole.z("m", at), 1e-9)
		cut.wantZ("b", at, whole.z("m", 2000-at), 1e-9)
	}
	// A parabola of radius 0.4 V² passes R·Δ²/8 above the corner.
	whole.wantZ("m", 980, 4000*0.025*0.025/8, 1e-9)
}

func TestHeightsSpreadBothWaysFromTheNodeThatStatesOne(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0]}, e: {height: 50}}
tracks:
  a: {from: w, to: e, path: [{straight: 1000}], grades: [{at: 0, permille: 10}]}
  b: {from: e, path: [{straight: 1000}], grades: [{at: 0, permille: 10}]}`)
	s.wantZ("a", 0, 40, 1e-9)
	s.wantZ("b", 1000, 60, 1e-9)
}

const loopOnAGrade = `
nodes: {w: {at: [0, 0]}, a: {track: main, at: 500}, b: {track: main, at: 1100}}
tracks:
  main: {from: w, speed: 40, path: [{straight: 1600}], grades: [{at: 0, permille: 33}, {at: 800, permille: 10}]}
  loop: {from: a, to: b, speed: 40, path: [{shift: {left: 5, over: 120}}, {straight: 360}, connect]%s}`

func TestALoopWithNoGradesIsDrawnBesideItsMainLineButPullsAsLevel(t *testing.T) {
	s := compile(t, fmt.Sprintf(loopOnAGrade, ""))
	s.wantZ("main", 500, 16.5, 1e-9)
	s.wantZ("main", 1600, 34.4, 1e-9)
	for at := 0.0; at < 600; at += 25 {
		s.wantZ("loop", at, s.z("main", 500+at), 0.02)
	}
	if g := s.Net.Tracks[s.id("loop")].GradeAt(100 * track.Metre); g.Permille != 0 {
		t.Errorf("the loop pulls at %v‰", g.Permille)
	}
	s.wantSmooth()
}

func TestAutoGradesFollowTheLineBesideAndPull(t *testing.T) {
	s := compile(t, fmt.Sprintf(loopOnAGrade, ", grades: auto"))
	for at, want := range map[track.Dist]float64{10: 33, 295: 33, 305: 10, 590: 10} {
		if g := s.Net.Tracks[s.id("loop")].GradeAt(at * track.Metre); math.Abs(g.Permille-want) > 0.05 {
			t.Errorf("after %d m the loop pulls at %v‰, want %v", at, g.Permille, want)
		}
	}
	if len(s.Warnings) > 0 {
		t.Errorf("warnings: %v", s.Warnings)
	}
}

func TestAutoGradesWithNoLineBesideAreOneEvenSlope(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0], height: 100}, e: {at: [2000, 0], heading: 180, height: 130}}
tracks:
  a: {from: w, to: j, grades: auto, path: [{straight: 500}]}
  b: {from: e, to: j, grades: auto, path: [{straight: 1500}]}`)
	for name, want := range map[string]float64{"a": 15, "b": -15} {
		if g := s.Net.Tracks[s.id(name)].Grades; len(g) != 1 || g[0].Permille != want {
			t.Errorf("%s has grades %v, want %v‰ throughout", name, g, want)
		}
	}
}

func TestAMisclosureIsSpreadInProportionToLength(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0], height: 0}, e: {height: 44}}
tracks:
  a: {from: w, to: j, path: [{straight: 1000}], grades: [{at: 0, permille: 10}]}
  b: {from: j, to: e, path: [{straight: 3000}], grades: [{at: 0, permille: 10}]}`)
	s.wantZ("a", 1000, 11, 1e-6)
	s.wantZ("b", 3000, 44, 1e-6)
}

func TestABranchLeavesItsSwitchWithoutBendingTheMainLine(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0]}, j: {track: main, at: 500}}
tracks:
  main: {from: w, path: [{straight: 1000}]}
  up: {from: j, path: [{curve: {turn: left, radius: 400, angle: 60}}], grades: [{at: 0, permille: 25}]}`)
	for at := 400.0; at < 600; at += 10 {
		s.wantZ("main", at, 0, 1e-9)
	}
	s.wantZ("up", 200, 5, 1e-9)
	s.wantSmooth()
}

func TestUnjoinedTracksSideBySideShareALevel(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0]}, e: {at: [3000, 4], heading: 180}}
tracks:
  down: {from: w, path: [{straight: 3000}], grades: [{at: 0, permille: 20}]}
  up: {from: e, path: [{straight: 3000}], grades: [{at: 0, permille: -20}]}`)
	s.wantZ("down", 0, 0, 1e-9)
	s.wantZ("up", 0, 60, 1e-3)
}

const crossing = `
nodes: {w: {at: [-1500, 0], height: 0}, w2: {at: [-1500, 4]}, s: {at: [0, -1000], heading: 90, height: 0}}
tracks:
  moves: {from: w, path: [{straight: 3000}], layer: [{from: 1460, to: 1540, layer: %[1]d}]%[2]s}
  twin: {from: w2, path: [{straight: 3000}], layer: [{from: 1462, to: 1542, layer: %[1]d}]%[2]s}
  stays: {from: s, path: [{straight: 2000}]}`

func TestRampsPartTracksThatCrossOnDifferentLayers(t *testing.T) {
	for _, layer := range []int{1, -1} {
		s := compile(t, fmt.Sprintf(crossing, layer, ""))
		s.wantZ("moves", 1500, 7.5*float64(layer), 0.3)
		s.wantZ("stays", 1000, 0, 0.01)
		for at := 0.0; at <= 3000; at += 20 {
			s.wantZ("twin", at, s.z("moves", at), 0.1)
			if z, permille := s.rail("moves", at); math.Abs(permille) > 35 || math.Abs(at-1500) > 650 && z != 0 {
				t.Fatalf("layer %d: after %v m the ramp is at %v m and %v‰", layer, at, z, permille)
			}
		}
		s.wantSmooth()
	}
}

func TestTracksThatTheGradesPartGetNoRamp(t *testing.T) {
	s := compile(t, fmt.Sprintf(crossing, 1, ", grades: [{at: 0, permille: 4}]"))
	s.wantZ("moves", 1500, 6, 1e-9)
	s.wantZ("stays", 1000, 0, 1e-9)
}

func TestAFlyoverClearsTheLineThatItLeft(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0]}, j: {track: main, at: 300}}
tracks:
  main: {from: w, path: [{straight: 2000}]}
  over:
    from: j
    layer: [{from: 330, to: 750, layer: 1}]
    path: [{shift: {right: 20, over: 250}}, {straight: 100}, {curve: {turn: left, radius: 300, angle: 40, transition: 0}}, {straight: 400}]`)
	over := s.Net.Tracks[s.id("over")]
	at := 350.0
	for over.Chain.Point(at).Y < 0 {
		at++
	}
	if gap := s.z("over", at) - s.z("main", over.Chain.Point(at).X); gap < 7 {
		t.Errorf("it clears by %.1f m", gap)
	}
	s.wantSmooth()
}
