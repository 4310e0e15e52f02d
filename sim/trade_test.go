package sim_test

import (
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// twoTowns has 3 km of track, two stations and a two-car train.
const twoTowns = `
nodes: {start: {at: [0, 0]}}
tracks: {line: {from: start, path: [{straight: 3000}]}}
stations:
  west: {platforms: {"1": {track: line, from: 20, to: 120}}}
  east: {platforms: {"1": {track: line, from: 2880, to: 2980}}}
trains:
  shuttle: {stock: railcar, stops: [west, east, west], then: repeat}
towns:
  west: {at: [0, 0], population: 20000}
  east: {at: [3000, 0], population: 20000}
scenery:
  rivers: [{course: [[500, 400], [500, 2000]], width: 100}]
`

func finance(t *testing.T, w *sim.World) sim.Finance {
	t.Helper()
	f, ok := w.Finance()
	if !ok {
		t.Fatal("there are no accounts")
	}
	return f
}

// siding lays a kilometre of track eastwards from a place.
func siding(y plan.Metres, layer int) (patch plan.Patch) {
	patch.Nodes.Put(plan.Node{ID: "s", At: &plan.NodeAt{XY: &plan.XY{0, y}}})
	patch.Tracks.Put(plan.Track{ID: "siding", From: "s", Layer: plan.Layers{All: layer}, Path: []plan.Piece{{Straight: 1000}}})
	return patch
}

func TestAMapWithNoTownsKeepsNoAccounts(t *testing.T) {
	w := worldOf(t, threeStops)
	w.Run(time.Minute)
	if _, ok := w.Finance(); ok || w.Waiting(0) != 0 || trainOf(t, w, "local").Load() != 0 {
		t.Error("there are accounts or passengers")
	}
}

func TestAnHourEarnsFaresAndCostsUpkeep(t *testing.T) {
	w := worldOf(t, twoTowns)
	w.Run(time.Hour)
	f := finance(t, w)
	if want := plan.Money(f.Arrived) * (40 + 3*20); f.Arrived == 0 || f.Fares != want {
		t.Errorf("%d passengers paid %d, want %d", f.Arrived, f.Fares, want)
	}
	const works, cars = 3000*100 + 2*(20_000+100*150), 2 * 30_000
	if want := plan.Money(works*2/100 + cars*20/100); f.Running != want || f.Cash != f.Fares-want {
		t.Errorf("running costs %d, want %d; cash %d", f.Running, want, f.Cash)
	}
	if waiting, load := w.Waiting(0)+w.Waiting(1), trainOf(t, w, "shuttle").Load(); f.Waiting != int64(waiting) || f.Riding != int64(load) || load > 200 {
		t.Errorf("%d waiting and %d riding, but %+v", waiting, load, f)
	}
}

func TestTrackIsPricedByTheLandAndUndoRefundsIt(t *testing.T) {
	for name, c := range map[string]struct {
		patch plan.Patch
		want  plan.Money
	}{
		"plain":          {siding(-500, 0), 1000 * 100},
		"over the river": {siding(1000, 0), 900*100 + 100*600},
		"viaduct":        {siding(-500, 1), 1000 * 600},
		"tunnel":         {siding(-500, -1), 1000 * 800},
	} {
		w := worldOf(t, twoTowns)
		edited, undo := w.Layout().Plan.Apply(c.patch)
		next, _ := w.Layout().Recompile(edited)
		quoted := w.Cost(next)
		do(t, w, sim.Edit{Patch: c.patch})
		if built := finance(t, w).Built; built != c.want || quoted != c.want {
			t.Errorf("%s: quoted %d and charged %d, want %d", name, quoted, built, c.want)
		}
		w.Run(time.Minute)
		do(t, w, sim.Edit{Patch: undo})
		if built := finance(t, w).Built; built != 0 {
			t.Errorf("%s: %d was not refunded", name, built)
		}
	}
}

func TestAnEditBeyondTheBudgetIsRefused(t *testing.T) {
	w := worldOf(t, twoTowns+"scenario: {role: build, budget: 100000}")
	if err := w.Do(sim.Edit{Patch: siding(1000, 0)}); refusalKind(err) != sim.TooDear {
		t.Errorf("a bridge gave %v", err)
	}
	do(t, w, sim.Edit{Patch: siding(-500, 0)})
	if cash := finance(t, w).Cash; cash != 0 {
		t.Errorf("%d is left", cash)
	}
}

func TestRemovingATrainAndAStationLosesNobody(t *testing.T) {
	w := worldOf(t, twoTowns)
	shuttle := trainOf(t, w, "shuttle")
	runUntil(t, w, time.Hour, func() bool { return shuttle.Load() > 0 && shuttle.Speed() > 50 })
	everyone := func(f sim.Finance) int64 { return f.Waiting + f.Riding + f.Arrived + f.WentHome }
	before := finance(t, w)

	var patch plan.Patch
	patch.Trains.Remove("shuttle")
	patch.Stations.Remove("west")
	do(t, w, sim.Edit{Patch: patch})
	w.Run(10 * time.Second)
	if after := finance(t, w); everyone(after) != everyone(before) || after.Waiting+after.Riding != 0 {
		t.Errorf("before %+v\nafter  %+v", before, after)
	}
}

func TestPassengersAndMoneySurviveASave(t *testing.T) {
	unbroken := worldOf(t, twoTowns)
	unbroken.Run(11 * time.Minute)
	do(t, unbroken, sim.Edit{Patch: siding(1000, 0)})
	again := resumed(t, unbroken)
	unbroken.Run(time.Hour)
	again.Run(time.Hour)
	if unbroken.Hash() != again.Hash() {
		t.Errorf("unbroken %+v\nresumed  %+v", finance(t, unbroken), finance(t, again))
	}
}
