package sim_test

import (
	"slices"
	"testing"
	"time"

	"railsim/sim"
	"railsim/track"
)

func TestADispatcherIsMarkedOnDueArrivalsWhetherOrNotTheyAreMade(t *testing.T) {
	w := worldOf(t, threeStations+shuttle+`
scenario:
  role: dispatch
  par: 100 s
  due: [{train: t, station: C, at: "08:05"}, {train: t, station: C, visit: 2, at: "08:15"}]
  goals: [{text: Hold on, when: {time: "08:10:30"}}]
`)
	if due, _ := trainOf(t, w, "t").NextStop(); due.Arrive == nil || w.Clock(*due.Arrive) != clockOf(8, 5) {
		t.Errorf("the train is due at %v", due.Arrive)
	}
	runTo(w, 8, 11)
	// It never got its route: 300 s late, beyond the 30 s that are free. Par loses
	// 100 points, and the 200 s beyond it lose 1,000 in 20 minutes.
	if g := resumed(t, w).Game(); g.Late != 5*time.Minute || g.Score != 1000-100-1000*200/1200 {
		t.Errorf("%v late, it scores %d", g.Late, g.Score)
	}
}

func TestAGradeNarrowsTheGoodStopAndIsKeptByASave(t *testing.T) {
	for tolerance, want := range map[string][]track.Dist{"5": {5000, 1000, 300}, "0.5": {500, 500, 300}} {
		w := worldOf(t, automaticLine+everyTenMinutes+"scenario: {role: drive, train: t, stop_tolerance: "+tolerance+"}")
		var got []track.Dist
		for _, g := range []sim.Grade{sim.Trainee, sim.Qualified, sim.Master} {
			do(t, w, sim.SetGrade{Grade: g})
			stop, _ := trainOf(t, resumed(t, w), "t").Stopping()
			got = append(got, stop.Tolerance/track.Millimetre)
		}
		if !slices.Equal(got, want) || w.Can(sim.SetGrade{Grade: sim.Master + 1}) == nil {
			t.Errorf("from %s m the tolerances are %d mm", tolerance, got)
		}
	}
}
