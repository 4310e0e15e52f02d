package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/internal/railgen"
	"railsim/sim/plan"
)

// wantAllServed fails unless each train has made its last stop, or a stop in the
// last two hours. With roomForAll, none may still be waiting to enter.
func wantAllServed(t *testing.T, w *sim.World, roomForAll bool) {
	t.Helper()
	wantNoIncident(t, w)
	for _, train := range w.Trains() {
		last, _ := train.LastCall()
		switch s := train.Service(); {
		case train.Status().Kind == sim.WaitingToEnter && !roomForAll:
		case s.Then != plan.Repeat && len(train.Calls()) == len(s.Stops):
		case (w.Now() - last.Arrived).Duration() > 2*time.Hour:
			t.Fatalf("%s is not being served\n%s", train.ID(), statuses(w))
		}
	}
}

func TestSmallLinesThatAreEasyToLockKeepRunning(t *testing.T) {
	files, _ := filepath.Glob("testdata/traffic/*.yaml")
	if len(files) == 0 {
		t.Fatal("there are no maps")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			yaml, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			w := worldOf(t, string(yaml))
			w.Run(12 * time.Hour)
			wantAllServed(t, w, true)
			if err := w.Summary().Err(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestOnRealisticRailwaysEveryTrainIsServed(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		t.Parallel()
		yaml := railgen.Railway(seed)
		w := worldOf(t, yaml)
		w.Run(3 * time.Hour)
		w = resumed(t, w) // which checks the proof
		w.Run(2 * time.Hour)
		wantAllServed(t, w, strings.HasPrefix(yaml, "# load: ordinary"))
	}, 483, 1019, 1178, 1532, 3004, 3009, 4386)
}

func TestAShuttleTakesTheOtherPlatformToLetInATrainThatNamesItsOwn(t *testing.T) {
	s := singleLine{loops: 1, halts: true}.sketch()
	add(&s.trains, `shuttle: {track: west1, at: 130, facing: backward, then: repeat, stops: [{station: west, platform: "1"}, {station: halt1, reverse: true}, {station: west, platform: "1"}]}`)
	for _, platform := range []string{"1", "2"} {
		yaml := s.String() + fmt.Sprintf(`  late: {enter: "08:10", facing: backward, then: leave, stops: [{station: west, platform: "1"}, {station: halt1, platform: %q}]}`, platform)
		w, unbroken := worldOf(t, yaml), worldOf(t, yaml)
		for range 60 {
			w = resumed(t, w)
			w.Run(time.Minute)
		}
		unbroken.Run(time.Hour)
		if s := trainOf(t, w, "late").Status(); s.Kind != sim.OffMap || w.Hash() != unbroken.Hash() {
			t.Errorf("booked into platform %s, it is %v; saving changed the run: %t", platform, s, w.Hash() != unbroken.Hash())
		}
	}
}

// mainLine is one track eastward with a loop at 5 km, and a signal every kilometre.
func mainLine(trains ...string) string {
	s := &sketch{
		nodes: []string{"n: {at: [0, 0]}", "in: {track: main, at: 5100}", "out: {track: main, at: 5900}"},
		tracks: []string{
			"main: {from: n, speed: 160, direction: forward, path: [{straight: 30000}]}",
			"loop: {from: in, to: out, speed: 60, direction: forward, path: [{shift: {left: 5, over: 120}}, {straight: 560}, connect]}",
		},
		signals:  []string{"x: {track: loop, at: 650}", "m: {track: main, at: 5750}"},
		stations: []string{`a: {platforms: {"1": {track: main, from: 20, to: 500}}}`, `z: {platforms: {"1": {track: main, from: 29400, to: 29900}}}`},
		trains:   trains,
	}
	for at := 1000; at < 30000; at += 1000 {
		add(&s.signals, "s%d: {track: main, at: %[1]d}", at)
	}
	return s.String()
}

func arrivalOf(t *testing.T, w *sim.World, id string) sim.Tick {
	finishes(t, w, id)
	last, _ := trainOf(t, w, id).LastCall()
	return last.Arrived
}

func TestASlowTrainIsPutInALoopOnlyIfThatSavesMoreThanItCosts(t *testing.T) {
	// Over the 24 km beyond the loop, 160 km/h gains 15 minutes on 60 km/h.
	for _, c := range []struct {
		expressLeaves string
		priority      int
		overtakes     bool
	}{{"08:03", 0, true}, {"08:03", -1, false}, {"08:16", 0, false}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			w := worldOf(t, mainLine(
				`slow: {stock: slow, stops: [a, z], then: leave}`,
				fmt.Sprintf(`fast: {stock: express, priority: %d, stops: [{station: a, depart: %q}, z], then: leave}`, c.priority, c.expressLeaves),
			)+"stock: {slow: {like: emu, max_speed: 60}}")
			if overtakes := arrivalOf(t, w, "fast") < arrivalOf(t, w, "slow"); overtakes != c.overtakes {
				t.Errorf("overtaken: %t", overtakes)
			}
		})
	}
}

func TestTheHigherPriorityGetsASingleLineThoughItComesLater(t *testing.T) {
	for _, priority := range []int{0, 1} {
		s := singleLine{}.sketch()
		add(&s.trains, `early: {track: west1, at: 130, facing: backward, stops: [{station: west, depart: "08:01"}, east], then: leave}`)
		add(&s.trains, `late: {track: east1, at: 130, facing: backward, priority: %d, stops: [{station: east, depart: "08:02"}, west], then: leave}`, priority)
		w := worldOf(t, s.String())
		if lateFirst := arrivalOf(t, w, "late") < arrivalOf(t, w, "early"); lateFirst != (priority > 0) {
			t.Errorf("with priority %d, the later train went first: %t", priority, lateFirst)
		}
	}
}

func TestOfTwoTrainsThatStartNoseToNoseTheOneNearerARefugeSetsBack(t *testing.T) {
	s := singleLine{loops: 2, partWay: true}.sketch()
	add(&s.trains, "near: {track: line1, at: 700, stops: [east], then: leave}")
	add(&s.trains, "far: {track: line1, at: 1000, facing: backward, stops: [west], then: leave}")
	w := worldOf(t, s.String())
	finishes(t, w, "near", "far")
	// From 1,000 m along the middle line it is 1,000 + 500 + 2,400 + 380 m to the west mark.
	if got := trainOf(t, w, "far").Distance().Metres(); got < 4270 || got > 4290 {
		t.Errorf("the train that was further from a loop ran %g m", got)
	}
}

func TestADeadlockAtManualSignalsIsReportedAndLeftToThePlayer(t *testing.T) {
	s := singleLine{loops: 1}.sketch()
	add(&s.signals, "home: {track: line1, at: 60, facing: backward}")
	add(&s.trains, "one: {track: main1, at: 390, stops: [east]}")
	add(&s.trains, "two: {track: loop1, at: 390, stops: [east]}")
	add(&s.trains, "three: {track: line1, at: 70, facing: backward, stops: [west]}")
	w := worldOf(t, s.String())
	for _, signal := range []string{"main1e", "loop1e", "home"} {
		do(t, w, sim.SetManual{Signal: signal, Manual: true})
	}
	w.Run(2 * time.Minute)
	for id, other := range map[string]string{"one": "three", "two": "three", "three": "one"} {
		if s := trainOf(t, w, id).Status(); s.Kind != sim.Deadlocked || s.Other != other {
			t.Errorf("%s is %v", id, s)
		}
	}
}

func TestWhicheverComesFirstHasALastPlatformThatTwoTrainsWant(t *testing.T) {
	w := worldOf(t, mainLine(`looped: {track: loop, at: 600, stops: [z]}`, `through: {track: main, at: 4000, stops: [z]}`))
	do(t, w, sim.Fail{Train: "looped"})
	finishes(t, w, "through")
	do(t, w, sim.Fail{Train: "looped", Repair: true})
	w.Run(time.Hour)
	if s := trainOf(t, w, "looped").Status(); s.Kind != sim.Blocked || s.Other != "through" {
		t.Errorf("the second is %v", s)
	}
}
