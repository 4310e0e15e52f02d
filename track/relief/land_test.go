package relief_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"railsim/maps"
	"railsim/track"
	"railsim/track/relief"
)

func xy(x, y float64) track.Point { return track.Point{X: x, Y: y} }

// wantBedded checks the ground across every track: under the ballast in the
// open, over tunnels, and well below bridges and rails over water.
func (s site) wantBedded() {
	const overWater = 2.5 - 0.01 // the lowest line is 1 m above a fixed plain, which is 1.5 m above water
	s.Helper()
	r := s.Relief()
	for id, t := range s.Net.Tracks {
		reached := track.Dist(0)
		for _, w := range r.Works(track.ID(id)) {
			if w.From != reached || w.To <= w.From {
				s.Fatalf("%s: %+v does not follow on from %v", t.Name, w, reached)
			}
			reached = w.To
			for at := w.From + track.Metre; at < w.To; at += 13 * track.Metre {
				z, _ := r.Rail(track.ID(id), at)
				inside := min(at-w.From, w.To-at) > 25*track.Metre
				for _, aside := range []float64{-2.5, 0, 2.5} {
					p := t.Pose(at).Add(t.Pose(at).Dir.Left().Scale(aside))
					ground := r.Ground(p) - z
					ok := ground < 0.1-relief.Formation && (ground > -0.3-relief.Formation || s.nearOtherTrack(p, t))
					switch w.Kind {
					case relief.Tunnel:
						ok = ground > 6.5 || !inside
					case relief.Bridge:
						ok = ground < -3.5 || !inside && ground < 0.1-relief.Formation
					}
					if water, wet := r.Water(p); !ok || wet && w.Kind != relief.Tunnel && z-water < overWater {
						s.Fatalf("%s, %v at %v: the ground is %.2f m from the rails, and any water %.2f m", t.Name, w.Kind, at, ground, water-z)
					}
				}
			}
		}
		if reached != t.Length {
			s.Fatalf("%s: works end at %v", t.Name, reached)
		}
	}
}

// nearOtherTrack reports whether p is on a second formation, which may be lower.
func (s site) nearOtherTrack(p track.Point, own *track.Track) bool {
	return slices.ContainsFunc(s.Net.Tracks, func(t *track.Track) bool {
		_, distance := t.Chain.Nearest(p)
		return t != own && distance < 4
	})
}

func TestTheGroundMeetsTheTrackOnEveryBundledMap(t *testing.T) {
	for _, name := range maps.Railways() {
		t.Run(name, func(t *testing.T) {
			l, err := maps.Load(name)
			if err != nil {
				t.Fatal(err)
			}
			site{t, l}.wantBedded()
			site{t, l}.wantSmooth()
		})
	}
}

func TestLandRisesWithALongGrade(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0]}}
tracks: {m: {from: w, path: [{straight: 8000}], grades: [{at: 0, permille: 25}]}}`)
	for x := 0.0; x <= 8000; x += 100 {
		if under, aside := s.Relief().Land(xy(x, 0)), s.Relief().Land(xy(x, 300)); math.Abs(under-x/40) > 6 || math.Abs(aside-x/40) > 15 {
			t.Fatalf("the rails are at %v m, the land under them at %.1f, and beside them at %.1f", x/40, under, aside)
		}
	}
	s.wantBedded()
}

func TestATunnelOnAPlainIsCoveredAndABridgeStandsClear(t *testing.T) {
	s := compile(t, `
nodes: {w: {at: [0, 0]}}
tracks: {m: {from: w, path: [{straight: 3000}], layer: [{from: 500, to: 900, layer: -1}, {from: 2000, to: 2200, layer: 1}]}}`)
	s.wantZ("m", 700, 0, 0)
	s.wantZ("m", 2100, 0, 0)
	s.wantBedded()
}

const valley = `
nodes: {w: {at: [0, 0]}}
tracks: {m: {from: w, path: [{straight: 4000}], grades: [{at: 0, permille: 15}]}}
scenery:
  water: [{outline: [[-200, -300], [300, -250], [300, -900], [-200, -900]]}]
  rivers:
    - {course: [[200, -500], [1200, -300], [2000, 0], [3000, 400], [4000, 300]], width: 30}
    - {course: [[3500, -900], [2400, -700], [1200, -300]], width: 10}
  hills: [{outline: [[600, 100], [1200, 100], [1200, 700], [600, 700]], height: 90}]`

func TestLakesAreLevelAndRiversFallToThemBetweenHigherBanks(t *testing.T) {
	s := compile(t, valley)
	r := s.Relief()
	lake, _ := r.Water(xy(0, -600))
	if other, wet := r.Water(xy(200, -400)); !wet || other != lake {
		t.Errorf("the lake is at %v m and at %v m", lake, other)
	}
	line := s.Plan.Scenery.Rivers[0].Line() // written from its mouth
	below := lake
	for i, p := range line[:len(line)-1] {
		level, wet := r.Water(p)
		if !wet || level < below-0.01 || r.Land(p) >= level {
			t.Fatalf("at %v the river is at %.2f m over a bed at %.2f, and downstream at %.2f", p, level, r.Land(p), below)
		}
		bank := p.Add(line[i+1].Sub(p).Unit().Left().Scale(40))
		if _, wet := r.Water(bank); !wet && r.Land(bank) < level {
			t.Fatalf("at %v the river is above its bank", p)
		}
		below = level
	}
	if below < 40 {
		t.Errorf("beside rails at 60 m the river has risen only to %.1f", below)
	}
	if !slices.Contains(s.kinds("m"), relief.Bridge) {
		t.Error("the line has no bridge")
	}
	s.wantBedded()
}

func TestWaterAndHillsLieWhereTheMapDrawsThem(t *testing.T) {
	s := compile(t, valley+"\n  ground: {level: 0}")
	terrain, top := s.Plan.Scenery.Terrain(), 0.0
	for x := -400.0; x < 2500; x += 17 {
		for y := -1000.0; y < 900; y += 19 {
			p, z := xy(x, y), s.Land().Height(xy(x, y))
			if _, wet := s.Land().Water(p); wet != terrain.OverWater(p) || z > 6 && !terrain.OnHill(p) {
				t.Fatalf("at %v the land is at %.1f m, and wet is %v", p, z, wet)
			}
			top = max(top, z)
		}
	}
	if math.Abs(top-90) > 5 {
		t.Errorf("a hill of 90 m on a plain that rolls by 5 m reaches %.1f", top)
	}
}

func TestTheGroundNeverJumps(t *testing.T) {
	const step, steepest = 0.05, 5.5 // a retaining wall rises 5 in 1
	r := compile(t, valley).Relief()
	for _, x := range []float64{100, 255, 900, 1210, 1990, 2040, 3300} {
		last := r.Ground(xy(x, -700))
		for y := -700 + step; y < 500; y += step {
			z := r.Ground(xy(x, y))
			if !(math.Abs(z-last) <= step*steepest) {
				t.Fatalf("at %v it goes from %.2f to %.2f m", xy(x, y), last, z)
			}
			last = z
		}
	}
}

const ridge = `
scenery:
  ground:
    at: [0, 500]
    spacing: 500
    rows: [100 100 140 100 70 100 100, 100 100 140 100 70 100 100, 101 102 103 104 105 106 107]
`

func TestAStatedGroundPassesThroughItsGridWhateverTrackIsLaid(t *testing.T) {
	s := compile(t, ridge+"nodes: {w: {at: [0, 0], height: 300}}\ntracks: {m: {from: w, path: [{straight: 3000}]}}")
	for p, want := range map[track.Point]float64{xy(1000, 500): 140, xy(2000, 0): 70, xy(500, -500): 102, xy(9000, -9000): 107} {
		if z := s.Relief().Land(p); math.Abs(z-want) > 1e-9 {
			t.Errorf("the land at %v is at %v m, want %v", p, z, want)
		}
	}
}

func TestWorksFollowFromTheDepthOfTheLand(t *testing.T) {
	s := compile(t, ridge+"nodes: {w: {at: [0, 250], height: 100.6}}\ntracks: {m: {from: w, path: [{straight: 2500}]}}")
	got := slices.DeleteFunc(s.kinds("m"), func(k relief.Kind) bool { return k == relief.AtGrade })
	want := []relief.Kind{relief.Cutting, relief.Tunnel, relief.Cutting, relief.Embankment, relief.Bridge, relief.Embankment}
	if len(got) < len(want) || !slices.Equal(got[len(got)-len(want):], want) {
		t.Errorf("through a ridge of 40 m and over a valley of 30 m it has %v", got)
	}
	s.wantBedded()

	planned := relief.Works(s.Land().Profile(s.Net.Tracks[0].Chain), func(track.Dist) float64 { return 100.6 })
	if laid := s.Relief().Works(0); !slices.Equal(planned, laid) {
		t.Errorf("planned %v, but laid %v", planned, laid)
	}
}

func TestGoroutinesSeeOneGround(t *testing.T) {
	alone, shared := compile(t, valley), compile(t, valley)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for x := 0.0; x < 40_000; x += 97 {
				if p := xy(x, 3); shared.Relief().Ground(p) != alone.Relief().Ground(p) {
					t.Errorf("the ground differs at %v", p)
				}
			}
		})
	}
	group.Wait()
}

func BenchmarkGround(b *testing.B) {
	l, err := maps.Load("junction")
	if err != nil {
		b.Fatal(err)
	}
	for name, y := range map[string]float64{"near track": 3, "far from track": 2500} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				l.Relief().Ground(xy(float64(i%2000), y))
			}
		})
	}
}
