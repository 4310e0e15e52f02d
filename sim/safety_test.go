package sim_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
	"railsim/train"
)

var seeds = flag.Int("seeds", 12, "how many generated railways each property test tries")

// eachSeed runs a test on the first seeds, and on some that are known to be hard.
func eachSeed(t *testing.T, test func(t *testing.T, seed uint64), hard ...uint64) {
	run := func(seed uint64) { t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, seed) }) }
	for seed := range uint64(*seeds) {
		run(seed)
	}
	for _, seed := range hard {
		if seed >= uint64(*seeds) {
			run(seed)
		}
	}
}

// An inspector watches a world from outside, knowing nothing of its reservations.
type inspector struct {
	t     fataler
	w     *sim.World
	cars  []train.Car
	owner []string
}

// step takes one step, and fails if a train passes a red or a limit in it.
func (in *inspector) step() {
	type red struct {
		train  sim.Train
		signal plan.PlacedSignal
		until  track.Dist
	}
	var reds []red
	l := in.w.Layout()
	for _, t := range in.w.Trains() {
		if !t.OnMap() || t.Speed() == 0 {
			continue
		}
		head := t.Head()
		for _, end := range []track.Position{head, t.Tail()} {
			on := l.Net.Tracks[end.Track]
			if limit := max(on.LimitAt(end.At-1).Speed, on.LimitAt(end.At).Speed); t.Speed() > limit {
				in.t.Fatalf("%s runs at %g km/h where the limit is %g", t.ID(), t.Speed(), limit)
			}
		}
		for i, s := range l.Signals {
			ahead := (s.At - head.At) * track.Dist(head.Facing)
			if s.Track == head.Track && s.Facing == head.Facing && 0 <= ahead && ahead < 5*track.Metre && in.w.Aspect(i) == sim.Stop {
				reds = append(reds, red{t, s, t.Distance() + ahead})
			}
		}
	}
	in.w.Step()
	for _, r := range reds {
		if r.train.Distance() > r.until {
			in.t.Fatalf("%s passed %s at stop", r.train.ID(), r.signal.ID)
		}
	}
	if in.w.Now()%20 == 0 {
		in.checkOutlines()
	}
}

func (in *inspector) checkOutlines() {
	in.cars, in.owner = in.cars[:0], in.owner[:0]
	for _, t := range in.w.Trains() {
		for in.cars = t.Cars(in.cars, 0); len(in.owner) < len(in.cars); {
			in.owner = append(in.owner, t.ID())
		}
	}
	box := func(c train.Car) space.Box {
		return space.Box{Centre: space.Point(c.Centre), Along: space.Point(c.Dir), HalfLength: c.Length / 2, HalfWidth: c.Width / 2}
	}
	for i, a := range in.cars {
		for j, b := range in.cars[:i] {
			if a.Centre.Dist(b.Centre) < 30 && in.owner[i] != in.owner[j] && box(a).Overlaps(box(b)) {
				in.t.Fatalf("%s overlaps %s at %v", in.owner[i], in.owner[j], a.Centre)
			}
		}
	}
}

func TestOnGeneratedRailwaysNoOutlinesOverlapAndNoRedOrLimitIsPassed(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		in := inspector{t: t, w: worldOf(t, generated(seed))}
		for in.w.Now().Duration() < 30*time.Minute {
			in.step()
		}
		wantNoIncident(t, in.w)
	})
}

func TestOnGeneratedRailwaysEveryTrainArrives(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		w := worldOf(t, generated(seed))
		w.Run(6 * time.Hour)
		wantNoIncident(t, w)
		for _, train := range w.Trains() {
			calls, stops := train.Calls(), len(train.Service().Stops)
			if train.Service().Then == plan.Leave && (train.OnMap() || len(calls) != stops) ||
				train.Service().Then == plan.Repeat && (len(calls) <= stops || (w.Now()-calls[len(calls)-1].Arrived).Duration() > 2*time.Hour) {
				t.Fatalf("%s has not kept to its %d stops\n%s", train.ID(), stops, statuses(w))
			}
			for _, call := range calls {
				if max(call.Error, -call.Error) > 100*track.Millimetre {
					t.Fatalf("%s stopped %g m from its mark", train.ID(), call.Error.Metres())
				}
			}
		}
	})
}

func TestASaveMadeAtAnyMomentGoesOnLikeTheUnbrokenRun(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		unbroken := worldOf(t, generated(seed))
		broken := resumed(t, unbroken)
		for i := range 8 {
			d := 4*time.Minute + time.Duration(i*1237+int(seed)*31)*sim.Step
			unbroken.Run(d)
			broken.Run(d)
			broken = resumed(t, broken)
			if broken.Hash() != unbroken.Hash() {
				t.Fatalf("the runs have parted by %v", unbroken.Now().Duration())
			}
		}
	})
}

func TestATrainThatFailsAsItBrakesStopsNoFurtherOnThanItWouldHave(t *testing.T) {
	// Whether steps of the service brake end beyond the mark depends on the distance.
	for i := range 20 {
		stock := []string{"railcar", "emu", "express", "tram"}[i%4]
		layout := layoutOf(t, fmt.Sprintf(`
nodes: {n: {at: [0, 0]}}
tracks: {main: {from: n, speed: 40, path: [{straight: 1200}]}}
stations: {a: {platforms: {"1": {track: main, from: 300, to: %d}}}}
trains: {one: {stock: %s, track: main, at: 250, stops: [a]}}`, 700+13*i, stock))
		sound := sim.New(layout)
		finishes(t, sound, "one")
		arrival, _ := trainOf(t, sound, "one").LastCall()
		for early := sim.Tick(1); early < 1000; early *= 3 {
			w := sim.New(layout)
			w.Run((arrival.Arrived - early).Duration())
			do(t, w, sim.Fail{Train: "one"})
			w.Run(time.Minute)
			if over := trainOf(t, w, "one").Distance() - trainOf(t, sound, "one").Distance(); over > 0 {
				t.Fatalf("a %s that failed %v before it arrived ran %d nm further", stock, early.Duration(), over)
			}
		}
	}
}
