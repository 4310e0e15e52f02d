package sim_test

import (
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

func TestTrainsBookedFromOnePlatformLeaveOnTimeInAnyOrderOfListing(t *testing.T) {
	w := worldOf(t, threeHalts+`
trains:
  express: {stops: [{station: A, depart: "08:40"}, C], then: leave}
  local: {stops: [{station: A, depart: "08:05"}, C], then: leave}
  rapid: {stops: [{station: A, depart: "08:20"}, C], then: leave}`)
	w.Run(time.Hour)
	for id, minutes := range map[string]time.Duration{"local": 5, "rapid": 20, "express": 40} {
		if left := trainOf(t, w, id).Calls()[0].Departed.Duration(); left.Round(time.Second) != minutes*time.Minute {
			t.Errorf("%s left after %v, want %d minutes", id, left, minutes)
		}
	}
}

func TestATrainWithNoPlaceAppearsJustInTimeForItsBookedDeparture(t *testing.T) {
	const onMap = ""
	for train, due := range map[string]string{
		`stops: [{station: A, depart: "08:30"}, C]}`:                                         "08:29:00",
		`stops: [{station: A, depart: "08:30"}, C], every: 10 min}`:                          "08:29:00",
		`stops: [{station: A, depart: "08:30", dwell: 5 min}, C]}`:                           "08:25:00",
		`stops: [{station: A, arrive: "08:20", depart: "08:30"}, C]}`:                        "08:20:00",
		`stops: [{station: A, depart: "08:30"}, C], enter: "08:10"}`:                         "08:10:00",
		`stops: [{station: A, depart: "08:00:30"}, C]}`:                                      onMap,
		`stops: [A, {station: C, arrive: "08:30"}]}`:                                         onMap,
		`stops: [{station: A, depart: "08:30"}, C], track: line, at: 120}`:                   onMap,
		`stops: [{station: A, depart: "08:30"}, C]}` + "\nscenario: {role: drive, train: t}": onMap,
	} {
		w := worldOf(t, threeHalts+"trains:\n  t: {"+train)
		got := onMap
		if s := trainOf(t, w, "t").Status(); s.Kind == sim.NotEntered {
			got = s.Until.String()
		}
		if got != due {
			t.Errorf("with {%s it is due to enter at %q, want %q", train, got, due)
		}
	}
}

func TestAShuttleThatIsAddedToAnEmptyLineAppearsAtOnce(t *testing.T) {
	const line = `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 2400}]}}
stations:
  west: {platforms: {"1": {track: line, from: 100, to: 220}}}
  east: {platforms: {"1": {track: line, from: 2220, to: 2340}}}
`
	var add plan.Patch
	add.Trains.Put(layoutOf(t, line+"trains: {t: {stock: railcar, stops: [west, east], then: repeat}}").Plan.Trains[0])
	empty := layoutOf(t, line)
	for after := time.Duration(0); after < 10*time.Minute; after += 6500 * time.Millisecond {
		w := sim.New(empty)
		w.Run(after)
		do(t, w, sim.Edit{Patch: add})
		w.Run(time.Second)
		if train := trainOf(t, w, "t"); !train.OnMap() {
			t.Errorf("added after %v, it is %v", after, train.Status())
		}
	}
	w := sim.New(empty)
	w.Run(2 * time.Hour)
	do(t, w, sim.Edit{Patch: add})
	if stuck := w.Summary().Stuck; len(stuck) > 0 {
		t.Errorf("%v is stuck as soon as it is added", stuck)
	}
}
