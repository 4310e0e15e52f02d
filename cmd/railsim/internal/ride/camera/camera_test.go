package camera

import (
	"math"
	"testing"

	"railsim/cmd/railsim/internal/ride"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

// load returns a bundled map without its scenario, so that its trains drive themselves.
func load(t *testing.T, name string) *sim.World {
	t.Helper()
	l, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	p := *l.Plan
	p.Scenario = nil
	l, _ = l.Recompile(&p)
	return sim.New(l)
}

// watch follows a train with the automatic driver, at ten frames a second.
func watch(w *sim.World, t sim.Train, kind Kind, seconds int, in Input, see func(*Camera, Shot)) {
	var c Camera
	c.Use(kind)
	in.Dt, in.Pace = 0.1, 1
	for range 10 * seconds {
		for range 5 {
			w.Step()
		}
		if shot, ok := c.Follow(w, t, 0, in); ok {
			see(&c, shot)
		}
	}
}

// hillside goes through a hill in a tunnel, round a curve, and over a bridge.
const hillside = `
nodes: {a: {at: [0, 0]}}
tracks:
  line:
    from: a
    layer: [{from: 600, to: 1000, layer: -1}, {from: 1500, to: 1600, layer: 1}]
    path: [{straight: 700}, {curve: {turn: left, radius: 400, angle: 60}}, {straight: 1200}]
trains: {t: {track: line, at: 100, constant_speed: 72}}
scenery:
  hills: [{outline: [[400, -400], [1200, -400], [1200, 500], [400, 400]]}]
`

func worldOf(t *testing.T, text string) (*sim.World, sim.Train) {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	w := sim.New(doc.Layout)
	return w, w.Trains()[0]
}

// inBore reports whether a place is close enough to a track to be in its tunnel.
func inBore(l *plan.Layout, p ride.Place) bool {
	at, aside := l.Net.Nearest(p.Point)
	up := p.Z - ride.OnRails(l, at).Z
	return aside < 1.8 && up > 0 && up < 5.2
}

func TestNoCameraGoesIntoTheGroundOrLosesTheTrainInATunnel(t *testing.T) {
	for _, kind := range []Kind{Cab, Chase, Lineside, Orbit} {
		// The player does their worst, dragging the eye round and down.
		for _, in := range []Input{{}, {Left: 0.07, Up: 0.05, Zoom: -0.002}} {
			w, train := worldOf(t, hillside)
			l, tunnelled := w.Layout(), false
			watch(w, train, kind, 100, in, func(c *Camera, s Shot) {
				inside := inBore(l, s.Eye.Place)
				if !inside && s.Eye.Z < l.Relief().Ground(s.Eye.Point)+0.5 {
					t.Fatalf("camera %d is in the ground at %v", kind, w.Now().Duration())
				}
				if ride.ToTunnel(l, c.Train.Cars[0].Under) <= 0 {
					tunnelled = true
					if !inside {
						t.Fatalf("camera %d is outside the tunnel at %v", kind, w.Now().Duration())
					}
				}
			})
			if !tunnelled {
				t.Fatal("the train met no tunnel")
			}
		}
	}
}

func TestNoCameraGoesIntoTheGroundOfTheBundledHills(t *testing.T) {
	for _, name := range []string{"mountain", "junction", "branch"} {
		for _, kind := range []Kind{Cab, Chase, Lineside} {
			w := load(t, name)
			l := w.Layout()
			watch(w, w.Trains()[0], kind, 400, Input{}, func(_ *Camera, s Shot) {
				if s.Eye.Z < l.Relief().Ground(s.Eye.Point)+0.5 && !inBore(l, s.Eye.Place) {
					t.Fatalf("on %s, camera %d is in the ground at %v", name, kind, w.Now().Duration())
				}
			})
		}
	}
}

func TestACameraOutsideKeepsTheFrontOfTheTrainInThePicture(t *testing.T) {
	for _, kind := range []Kind{Chase, Lineside, Orbit} {
		w, train := worldOf(t, hillside)
		watch(w, train, kind, 100, Input{}, func(c *Camera, s Shot) {
			want := lookAt(s.Eye.Place, c.Train.Cars[0].Bogies[0].At(0, 0, 3))
			if off := math.Hypot(want.Dir.AngleTo(s.Eye.Dir), want.Pitch-s.Eye.Pitch); off > s.Field {
				t.Fatalf("camera %d points %.2f away from the train at %v", kind, off, w.Now().Duration())
			}
		})
	}
}

func TestTheLinesideCameraStandsStillWhileTheTrainGoesBy(t *testing.T) {
	w, train := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 3000}]}}
trains: {t: {track: line, at: 100, constant_speed: 72}}`)
	frames := map[ride.Place]int{}
	watch(w, train, Lineside, 120, Input{}, func(_ *Camera, s Shot) { frames[s.Eye.Place]++ })
	// It is 7 s until the train comes, and about 6 s until its 80 m are well past.
	if len(frames) < 7 || len(frames) > 12 {
		t.Errorf("in two minutes it stood at %d places", len(frames))
	}
}

// In "Two curves" the first curve is abrupt and flat, and the second is eased and canted.
func TestTheHorizonLurchesIntoAnAbruptCurveAndLeansIntoAnEasedOne(t *testing.T) {
	w := load(t, "two-curves")
	train := w.Trains()[0]
	var lean, fastest [2]float64
	last := 0.0
	watch(w, train, Cab, 240, Input{}, func(_ *Camera, s Shot) {
		curve := 0
		if train.Head().At.Metres() > 1300 {
			curve = 1
		}
		lean[curve], fastest[curve] = max(lean[curve], s.Eye.Roll), max(fastest[curve], math.Abs(s.Eye.Roll-last))
		last = s.Eye.Roll
	})
	const degree = math.Pi / 180
	t.Logf("leans %.1f° and %.1f°, at up to %.1f°/s and %.1f°/s", lean[0]/degree, lean[1]/degree, 10*fastest[0]/degree, 10*fastest[1]/degree)
	if lean[1] < 3.5*degree || lean[1] < 2*lean[0] || fastest[0] < 3*fastest[1] {
		t.Error("the two curves feel too much alike")
	}
}

func TestWithoutSwayTheCabIsLevelOnAFlatCurve(t *testing.T) {
	w, train := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 200}, {curve: {turn: left, radius: 200, angle: 90, transition: 0, cant: 0}}]}}
trains: {t: {track: line, at: 100, constant_speed: 54}}`)
	watch(w, train, Cab, 20, Input{NoSway: true}, func(_ *Camera, s Shot) {
		if s.Eye.Roll != 0 {
			t.Fatalf("the eye rolls by %v", s.Eye.Roll)
		}
	})
}
