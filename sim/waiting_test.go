package sim_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

const (
	overtaken = `local: {stock: railcar, stops: [{station: west, depart: "08:01"}, {station: halt1, depart: "08:07:30", after: fast}, east]}`
	fast      = `fast: {stock: railcar, stops: [{station: west, depart: "08:04"}, {station: halt1, pass: "08:07"}, east], then: leave}`

	connecting = `local: {stock: railcar, stops: [{station: west, depart: "08:01"}, {station: halt1, depart: "08:06", connect: feeder, max_wait: 5 min}, west]}`
	feeder     = `feeder: {stock: railcar, stops: [{station: halt2, depart: "08:01"}, {station: halt1, arrive: "08:05"}]}`
)

// heldFor returns a world in which one train has been held from the start for a while.
func heldFor(t *testing.T, d time.Duration, id, yaml string) *sim.World {
	t.Helper()
	w := worldOf(t, yaml)
	do(t, w, sim.Hold{Train: id})
	w.Run(d)
	do(t, w, sim.Hold{Train: id, Release: true})
	return w
}

func TestAPassIsTimedAtTheMiddleOfThePlatformsOnAnyTrackBesideThem(t *testing.T) {
	w := worldOf(t, `
nodes: {west: {at: [0, 0]}}
tracks:
  through: {from: west, to: a, speed: 72, path: [{straight: 2000}]}
  centre: {from: a, to: b, speed: 72, path: [{straight: 500}]}
  loop: {from: a, to: b, speed: 30, path: [{shift: {left: 5, over: 80}}, {straight: 340}, connect]}
  beyond: {from: b, speed: 72, path: [{straight: 2000}]}
stations:
  west: {platforms: {"1": {track: through, from: 0, to: 100}}}
  mid: {platforms: {"1": {track: loop, from: 150, to: 350}}}
  east: {platforms: {"1": {track: beyond, from: 1900, to: 2000}}}
stock: {even: {mass: 100, rotating_mass: 1, effort: [[0, 100]], resistance: [0, 0, 0]}}
trains:
  t: {stock: even, stops: [{station: west, depart: "08:00"}, {station: mid, pass: "+1:30"}, {station: east, arrive: "+4:00"}]}
`)
	train := trainOf(t, w, "t")
	w.Run(150 * time.Second)
	// At 1 m/s² it takes 20 s and 200 m to reach 20 m/s, which leaves 1,950 m.
	passes := train.Passes()
	if len(passes) != 1 || passes[0].Station != "mid" || (passes[0].At.Duration()-117500*time.Millisecond).Abs() > 100*time.Millisecond {
		t.Fatalf("its passes are %+v", passes)
	}
	if late := passes[0].At.Duration() - 90*time.Second; passes[0].Delay != late || train.Delay() != late {
		t.Errorf("it is %v late, and was %v at the pass", train.Delay(), passes[0].Delay)
	}
	runToFinish(t, w, "t")
	if row := w.Summary().Trains[0]; len(row.Stops) != 2 || len(row.Passes) != 1 || row.Delay != 0 || row.WorstDelay != row.Passes[0].Delay {
		t.Errorf("its summary is %+v", row)
	}
}

func TestAnOvertakeIsKeptWhenTheFastTrainIsLate(t *testing.T) {
	w := heldFor(t, 9*time.Minute, "fast", timetabled(overtaken, fast))
	want := "waiting at halt1: fast is booked to go first, until 08:17:30 at the latest"
	if got := trainOf(t, w, "local").Status().String(); got != want {
		t.Errorf("the local is %q", got)
	}
	left := leftStop(t, w, "local", 1)
	if passes := trainOf(t, w, "fast").Passes(); len(passes) != 1 || passes[0].At > left.Departed || left.Delay > 8*time.Minute {
		t.Errorf("the local left %+v, and the fast train passed %+v", left, passes)
	}
}

func TestAConnectionIsKeptWithTimeToChange(t *testing.T) {
	w := heldFor(t, 5*time.Minute, "feeder", timetabled(connecting, feeder))
	w.Run(90 * time.Second)
	if s := trainOf(t, w, "local").Status(); s.Kind != sim.Dwelling || s.Wait != sim.ToConnect || s.Other != "feeder" {
		t.Errorf("the local is %v", s)
	}
	left := leftStop(t, w, "local", 1)
	in, _ := trainOf(t, w, "feeder").LastCall()
	if change := (left.Departed - in.Arrived).Duration(); in.Station != "halt1" || change < 30*time.Second || change > 31*time.Second {
		t.Errorf("passengers had %v to change", change)
	}
}

func TestAWaitCostsNothingOnTimeAndAtMostMaxWait(t *testing.T) {
	w := worldOf(t, timetabled(connecting, feeder))
	wantClock(t, w, "on time it left", leftStop(t, w, "local", 1).Departed, "08:06:00")
	w = worldOf(t, timetabled(connecting, feeder))
	do(t, w, sim.Hold{Train: "feeder"})
	wantClock(t, w, "with no feeder it left", leftStop(t, w, "local", 1).Departed, "08:11:00")
}

func TestATrainDoesNotWaitForOneThatCannotGetPastIt(t *testing.T) {
	s := singleLine{loops: 1, partWay: true}.sketch()
	add(&s.stations, `halt1: {platforms: {"1": {track: line0, from: 1700, to: 1800}}}`)
	s.trains = []string{overtaken, fast}
	w := worldOf(t, s.String())
	wantClock(t, w, "it left", leftStop(t, w, "local", 1).Departed, "08:07:30")
}

func TestTrainsThatWaitForEachOtherGoAtOnce(t *testing.T) {
	w := worldOf(t, timetabled(
		`a: {stock: railcar, stops: [west, {station: halt1, depart: "08:10", after: b}, halt2]}`,
		`b: {stock: railcar, stops: [east, {station: halt1, depart: "08:10", after: a}, west]}`))
	for _, id := range []string{"a", "b"} {
		if left := leftStop(t, w, id, 1); left.Delay > 2*time.Second {
			t.Errorf("%s left %v late", id, left.Delay)
		}
	}
}

// The feeder runs half as often, so only every other local has a connection.
func TestEachRunOfAPatternWaitsForTheRunThatItIsBookedToMeet(t *testing.T) {
	every := func(train, interval string) string {
		return strings.Replace(train, "stock: railcar,", `stock: railcar, until: "09:00", every: `+interval+",", 1)
	}
	w := worldOf(t, timetabled(every(connecting, "15 min"), every(feeder, "30 min")))
	do(t, w, sim.Hold{Train: "feeder-2"})
	for i, want := range []string{"08:06:00", "08:21:00", "08:41:00", "08:51:00"} {
		id := w.Layout().Runs("local")[i].ID
		wantClock(t, w, id+" left", leftStop(t, w, id, 1).Departed, want)
	}
}

func TestATrainWithTimeInHandCoastsAndArrivesOnTime(t *testing.T) {
	for _, allowed := range []string{"3:15", "4:00", "6:00"} {
		w := worldOf(t, timetabled(`t: {stock: railcar, coast: true, stops: [{station: west, depart: "08:00"}, {station: halt1, arrive: "+`+allowed+`"}]}`))
		train := trainOf(t, w, "t")
		runUntil(t, w, 6*time.Minute, func() bool { return train.Status().Kind == sim.Coasting })
		again := resumed(t, w)
		runToFinish(t, w, "t")
		runToFinish(t, again, "t")
		call, _ := train.LastCall()
		if early := (call.Booked.Arrive - call.Arrived).Duration(); early < 0 || early > 5*time.Second || w.Hash() != again.Hash() {
			t.Errorf("given %s it is %v early%s", allowed, early, firstDifference(w, again))
		}
	}
}

// randomDay returns a single line on which some sets each work a chain of trains
// between random stations, at times that take no account of one another. With
// waits, a third of the stops wait for a random train that comes there.
func randomDay(r *rand.Rand, waits bool) string {
	line := singleLine{loops: 1 + r.IntN(3), partWay: r.IntN(2) == 0, halts: true}
	names := []string{"west"}
	for i := range line.loops {
		names = append(names, fmt.Sprint("halt", i+1))
	}
	names = append(names, "east")
	type run struct {
		id, rest string
		stations []int
		leaves   plan.Clock
	}
	var runs []run
	callers := make([][]string, len(names))
	for set := range 2 + r.IntN(line.loops+1) {
		at, leaves := r.IntN(len(names)), plan.Clock(8*3600+r.IntN(900))
		for n, trips := 0, 2+r.IntN(3); n < trips; n++ {
			next := run{id: fmt.Sprintf("s%dt%d", set, n), rest: fmt.Sprintf("forms: s%dt%d", set, n+1), stations: []int{at}, leaves: leaves}
			if n == trips-1 {
				next.rest = "then: leave"
			}
			for to := (at + 1 + r.IntN(len(names)-1)) % len(names); at != to; next.stations = append(next.stations, at) {
				at += (to - at) / max(to-at, at-to)
			}
			for _, station := range next.stations {
				callers[station] = append(callers[station], next.id)
			}
			runs, leaves = append(runs, next), leaves+plan.Clock(200*len(next.stations)+r.IntN(300))
		}
	}
	s := line.sketch()
	for _, run := range runs {
		var stops []string
		for i, station := range run.stations {
			stop := "station: " + names[station]
			if i == 0 {
				stop += fmt.Sprintf(`, depart: "%v"`, run.leaves)
			} else if r.IntN(4) == 0 && i == len(run.stations)-1 {
				stop += `, platform: "1"`
			}
			if other := callers[station][r.IntN(len(callers[station]))]; waits && other != run.id && r.IntN(3) == 0 {
				stop += fmt.Sprintf(", %s: %s, max_wait: 4 min", []string{"after", "connect"}[r.IntN(2)], other)
			}
			stops = append(stops, "{"+stop+"}")
		}
		add(&s.trains, "%s: {stock: railcar, %s, stops: [%s]}", run.id, run.rest, strings.Join(stops, ", "))
	}
	return s.String()
}

// workDay runs a day to its end, with short breakdowns, and calls look each
// minute. Part way, it goes on from a save or with an edit that changes nothing.
func workDay(t *testing.T, r *rand.Rand, yaml string, look func(*sim.World)) {
	w := worldOf(t, yaml)
	savedAt, editedAt := 5+r.IntN(30), 5+r.IntN(60)
	for minute := 0; ; minute++ {
		var left []sim.Train
		for _, train := range w.Trains() {
			if train.Status().Kind != sim.OffMap {
				left = append(left, train)
			}
		}
		if len(left) == 0 {
			break
		}
		if minute == 6*60 {
			t.Fatalf("the day is not over:\n%s%s", statuses(w), yaml)
		}
		failed := left[r.IntN(len(left))].ID()
		if r.IntN(4) > 0 || w.Do(sim.Fail{Train: failed}) != nil {
			failed = ""
		}
		if minute == editedAt {
			do(t, w, sim.Edit{})
		}
		unsaved := w
		if minute == savedAt {
			w = resumed(t, w)
			unsaved.Run(time.Minute)
		}
		w.Run(time.Minute)
		if minute == savedAt && w.Hash() != unsaved.Hash() {
			t.Fatalf("the save goes on differently:%s", firstDifference(unsaved, w))
		}
		if failed != "" {
			do(t, w, sim.Fail{Train: failed, Repair: true})
		}
		look(w)
	}
	wantNoIncident(t, w)
	for _, train := range w.Trains() {
		if len(train.Calls()) != len(train.Service().Stops) {
			t.Errorf("%s made %d calls", train.ID(), len(train.Calls()))
		}
	}
}

func TestEverySetWorksItsWholeDayOneTrainAtATime(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 1))
		workDay(t, r, randomDay(r, false), func(w *sim.World) {
			for _, train := range w.Trains() {
				if former, formed := w.Train(train.Service().FormedBy); formed && train.OnMap() && former.Status().Kind != sim.OffMap {
					t.Fatalf("%s runs before %s has finished", train.ID(), former.ID())
				}
			}
		})
	})
}

func TestNoWaitLocksTheRailwayOrHoldsUpTheTrainThatItIsFor(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 2))
		inVain := map[string]bool{} // at the last look
		workDay(t, r, randomDay(r, true), func(w *sim.World) {
			for _, train := range w.Trains() {
				s, was := train.Status(), inVain[train.ID()]
				inVain[train.ID()] = false
				if s.Wait == "" {
					continue
				}
				other := trainOf(t, w, s.Other).Status()
				inVain[train.ID()] = other.Other == train.ID() && other.Kind != sim.OffMap
				if was && inVain[train.ID()] || s.Until > w.Clock(w.Now())+4*60+1 {
					t.Fatalf("%s goes on waiting:\n%s", train.ID(), statuses(w))
				}
			}
		})
	})
}
