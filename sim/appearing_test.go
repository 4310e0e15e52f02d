package sim_test

import (
	"testing"
	"time"

	"railsim/sim"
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
