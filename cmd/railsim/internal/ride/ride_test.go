package ride

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

func worldOf(t *testing.T, text string) (*sim.World, sim.Train) {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	w := sim.New(doc.Layout)
	return w, w.Trains()[0]
}

// bend is a train at 15 m/s, 100 m before a curve to the left of radius 300 m.
func bend(t *testing.T, transition, cant float64) (*sim.World, sim.Train) {
	return worldOf(t, fmt.Sprintf(`
nodes: {a: {at: [0, 0]}}
tracks:
  line:
    from: a
    path: [{straight: 200}, {curve: {turn: left, radius: 300, angle: 120, transition: %v, cant: %v}}, {straight: 500}]
trains: {t: {track: line, at: 100, constant_speed: 54}}
`, transition, cant))
}

// play shows frames of some steps each, and calls see after each of them.
func play(w *sim.World, t sim.Train, frames int, steps float64, see func(*Train, *Springs)) {
	var r Train
	var s Springs
	start := float64(w.Now())
	for frame := range frames + 1 {
		now := start + float64(frame)*steps
		for float64(w.Now()) < now {
			w.Step()
		}
		back := float64(w.Now()) - now
		r.Place(w, t, back)
		s.Sway(w, &r, back)
		see(&r, &s)
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.5f, want %.5f", what, got, want)
	}
}

func TestOnASteadyCurveTheRollIsTheAngleOfTheCant(t *testing.T) {
	w, train := bend(t, 70, 150)
	w.Run(25 * time.Second)
	var r Train
	r.Place(w, train, 0)
	for _, c := range r.Cars {
		near(t, "the roll", c.Body.Roll, math.Asin(150.0/1500), 1e-4)
		near(t, "the outer rail's height over the inner", c.Body.At(0, -0.75, 0).Z-c.Body.At(0, 0.75, 0).Z, 0.150, 1e-3)
	}
}

func TestACarLeansIntoACurveWhicheverWayItRuns(t *testing.T) {
	w, _ := bend(t, 70, 150)
	centre := track.Point{X: 235, Y: 300.7}
	for _, facing := range []track.Facing{track.Forward, track.Backward} {
		p := OnRails(w.Layout(), track.Position{At: 500 * track.Metre, Facing: facing})
		near(t, "how much nearer the centre a point 3 m up is", p.Point.Dist(centre)-p.At(0, 0, 3).Point.Dist(centre), 0.3, 0.005)
	}
}

func TestOnASteadyGradeThePitchIsItsAngle(t *testing.T) {
	for facing, want := range map[string]float64{"forward": math.Atan(0.025), "backward": -math.Atan(0.025)} {
		w, train := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 2000}], grades: [{at: 0, permille: 25}]}}
trains: {t: {track: line, at: 1000, constant_speed: 0, facing: `+facing+`}}`)
		var r Train
		r.Place(w, train, 0)
		near(t, "the pitch facing "+facing, r.Cars[0].Body.Pitch, want, 1e-5)
		near(t, "a bogie's pitch facing "+facing, r.Cars[0].Bogies[0].Pitch, want, 1e-5)
	}
}

func TestAtTheBalancingSpeedABodyDoesNotSway(t *testing.T) {
	const cant = 1500 * 15 * 15 / 300 / 9.81
	w, train := bend(t, 70, cant)
	var roll float64
	play(w, train, 1500, 1, func(r *Train, _ *Springs) { roll = r.Cars[0].Body.Roll })
	near(t, "the roll", roll, math.Asin(cant/1500), 2e-4)
}

func TestWithoutCantABodyLeansOutOfACurve(t *testing.T) {
	w, train := bend(t, 70, 0)
	var roll float64
	play(w, train, 1500, 1, func(r *Train, _ *Springs) { roll = r.Cars[0].Body.Roll })
	near(t, "the roll", roll, -swayPerUnit*15*15/300, 2e-4)
}

func TestACurveThrowsABodySeveralTimesHarderWithoutItsTransition(t *testing.T) {
	hardest := func(transition float64) (rollRate, throw float64) {
		w, train := bend(t, transition, 0)
		last := 0.0
		play(w, train, 1000, 1, func(r *Train, s *Springs) {
			roll := r.Cars[0].Body.Roll
			rollRate, throw, last = max(rollRate, math.Abs(roll-last)), max(throw, math.Abs(s.Throw())), roll
		})
		return rollRate, throw
	}
	abruptRate, abruptThrow := hardest(0)
	easedRate, easedThrow := hardest(70)
	t.Logf("roll rate %.1f times, throw %.1f times", abruptRate/easedRate, abruptThrow/easedThrow)
	if abruptRate < 4*easedRate || abruptThrow < 4*easedThrow {
		t.Errorf("it rolls %.1f times as fast and is thrown %.1f times as far", abruptRate/easedRate, abruptThrow/easedThrow)
	}
}

func TestABodySwaysAlikeAtAnyFrameRateAndGameSpeed(t *testing.T) {
	// After 8 s both bogies of the first car have just met the curve.
	rollAfter := func(frames int) (roll float64) {
		w, train := bend(t, 0, 0)
		play(w, train, frames, 400/float64(frames), func(r *Train, _ *Springs) { roll = r.Cars[0].Body.Roll })
		return roll
	}
	want := rollAfter(8 * 240)
	for _, frames := range []int{8 * 144, 8 * 60, 8 * 24, 8 * 5, 8} {
		near(t, fmt.Sprintf("the roll after %d frames", frames), rollAfter(frames), want, 0.03*swayPerUnit)
	}
}

func TestASuddenLoadOvershootsAsADampedSpringDoes(t *testing.T) {
	s, peak := spring{load: 1}, 0.0
	for range 2000 {
		s.advance(swaying, 1, 0.001)
		peak = max(peak, s.stretch)
	}
	z := swaying.damping
	near(t, "the peak", peak, 1+math.Exp(-math.Pi*z/math.Sqrt(1-z*z)), 1e-4)
}

func TestABodyNodsUnderTheBrakeAndSettlesAtAStand(t *testing.T) {
	w, train := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 900}]}}
stations: {s: {platforms: {"1": {track: line, from: 500, to: 600}}}}
trains: {t: {track: line, at: 100, stops: [s]}}`)
	var lowest, last float64
	play(w, train, 5000, 1, func(r *Train, _ *Springs) {
		last = r.Cars[0].Body.Pitch - r.Cars[0].Bogies[0].Pitch
		lowest = min(lowest, last)
	})
	if steady := -nodPerUnit * train.Stock().Brake; lowest > steady {
		t.Errorf("the nose dipped to %.4f, and a steady brake holds it at %.4f", lowest, steady)
	}
	near(t, "the nod at a stand", last, 0, 1e-5)
}

func TestDoorsOpenOnThePlatformSideAndAreShutBeforeTheTrainMoves(t *testing.T) {
	for start, left := range map[string]bool{"at: 100": true, "at: 800, facing: backward": false} {
		w, train := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 900}]}}
stations: {s: {platforms: {"1": {track: line, from: 400, to: 500, side: left}}}}
trains: {t: {track: line, `+start+`, stops: [{station: s, dwell: 20}], then: leave}}`)
		var open float64
		var last Doors
		for range 5000 {
			w.Step()
			doors := DoorsOf(w, train, 0)
			if math.Abs(doors.Open-last.Open) > 0.02 || doors.Open > 0 && (doors.Left != left || train.Speed() > 0) {
				t.Fatalf("at %v and %v km/h the doors go from %v to %v", w.Now().Duration(), train.Speed(), last, doors)
			}
			open, last = open+doors.Open*sim.Step.Seconds(), doors
		}
		near(t, "the time for which the doors are open", open, 17, 1.5)
	}
}

func TestNearbyNeverMissesATrain(t *testing.T) {
	l, err := maps.Load("junction")
	if err != nil {
		t.Fatal(err)
	}
	const radius = 300
	w, found := sim.New(l), 0
	var nearby Nearby
	for step := range 30000 {
		w.Step()
		if step%7 != 0 {
			continue
		}
		// The place leaps from train to train, and goes with each for a while.
		at := l.Net.Pose(w.Trains()[step/2000%len(w.Trains())].Head()).Point
		got := nearby.Find(w, at, radius)
		for _, train := range w.Trains() {
			if train.OnMap() && l.Net.Pose(train.Tail()).Dist(at) < radius {
				found++
				if !slices.Contains(got, train) {
					t.Fatalf("%s is missed at %v", train.ID(), w.Now().Duration())
				}
			}
		}
	}
	if found == 0 {
		t.Error("no train was ever near")
	}
}
