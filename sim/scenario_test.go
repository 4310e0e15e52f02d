package sim_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

const threeStations = `
nodes: {w: {at: [0, 0]}}
tracks: {main: {from: w, speed: 80, path: [{straight: 2200}]}}
signals: {starter: {track: main, at: 130, manual: true}}
stations:
  A: {platforms: {"1": {track: main, from: 20, to: 120}}}
  B: {platforms: {"1": {track: main, from: 1000, to: 1100}}}
  C: {platforms: {"1": {track: main, from: 2000, to: 2100}}}
`

var automaticLine = strings.Replace(threeStations, ", manual: true", "", 1)

// Each run takes under three minutes, and then leaves the map.
const everyTenMinutes = `
trains: {t: {every: 10 min, until: "09:00", stops: [{station: A, depart: "08:01"}, B, {station: C, arrive: "08:05"}]}}
`

// It leaves A at 08:01, 08:11 and so on, and is back within eight minutes.
const shuttle = `
trains: {t: {every: 10 min, then: repeat, stops: [{station: A, depart: "08:01"}, C, A]}}
`

func clockOf(hour, minute int) plan.Clock { return plan.Clock(3600*hour + 60*minute) }

func runTo(w *sim.World, hour, minute int) {
	w.Run(w.Layout().Elapsed(clockOf(hour, minute)) - w.Now().Duration())
}

func TestAnExpectationCountsArrivalsAndNotATrainsStart(t *testing.T) {
	w := worldOf(t, automaticLine+shuttle+`
expect:
  - {train: t, arrives: A, by: "08:01"}
  - {train: t, arrives: A, by: "08:10"}
  - {train: t, arrives: C, visit: 2, by: "08:11"}
  - {train: t, arrives: C, visit: 3, by: "08:25"}
  - {train: t, arrives: C, visit: 4}
`)
	runTo(w, 8, 15)
	w = resumed(t, w)
	runTo(w, 8, 30)
	for i, want := range []bool{false, true, false, true, false} {
		if got := w.Summary().Expectations[i]; got.Met != want {
			t.Errorf("%+v", got)
		}
	}
}

func TestAGoalCountsOnlyTheVisitsMadeInTheGame(t *testing.T) {
	for from, wonAfter := range map[string]int{"08:00": 11, "08:30": 41} {
		w := worldOf(t, automaticLine+shuttle+`
scenario: {role: dispatch, from: "`+from+`", goals: [{text: Twice, when: {train: t, arrived: A, visit: 2}}]}`)
		runTo(w, 8, wonAfter)
		if w.Game().Over() {
			t.Errorf("from %s, the game was over before the second round", from)
		}
		runTo(w, 8, wonAfter+9)
		if !w.Game().Won() {
			t.Errorf("from %s, the game is %v after the second round", from, w.Game().Ending)
		}
	}
}

func TestFreePlayFromATimeIsAnUnbrokenRun(t *testing.T) {
	l := layoutOf(t, automaticLine+everyTenMinutes)
	joined, err := sim.NewFrom(l, clockOf(8, 22))
	if err != nil {
		t.Fatal(err)
	}
	unbroken := sim.New(l)
	joined.Run(joined.Begins().Duration())
	unbroken.Run(22 * time.Minute)
	if joined.Hash() != unbroken.Hash() {
		t.Error(firstDifference(joined, unbroken))
	}
}

func TestADispatcherTakesOverARailwayThatHasRunByItself(t *testing.T) {
	w := worldOf(t, threeStations+everyTenMinutes+`
scenario:
  role: dispatch
  from: "08:20"
  time_limit: 15 min
  goals: [{text: Two, when: {finished: 2}}]
  events:
    - {at: "08:01", delay: t, for: 4 min, text: Over}
    - {at: "08:19", close: B, platform: "1", for: 61 s, text: Still so}
`)
	runTo(w, 8, 20)
	g := w.Game()
	if g.Score != 1000 || g.Goals[0].Have != 0 || g.Left != 15*time.Minute || len(g.News) != 1 || g.News[0].Text.En != "Still so" {
		t.Errorf("the game begins as %+v", g)
	}
	if status := trainOf(t, w, "t-2").Status(); status.Kind != sim.OffMap {
		t.Errorf("the train before the game is %v", status)
	}
	runTo(w, 8, 34)
	if status := trainOf(t, w, "t-3").Status(); status.Kind != sim.WaitingForPlayer || w.Game().Over() {
		t.Errorf("the game's first train is %v, and the game %v", status, w.Game().Ending)
	}
	runTo(w, 8, 35)
	if got := w.Game().Ending; got != sim.OutOfTime {
		t.Errorf("at its time limit the game is %v", got)
	}
}

func TestAGameToDriveALaterRunBeginsAMinuteBeforeItLeaves(t *testing.T) {
	w := worldOf(t, automaticLine+everyTenMinutes+`scenario: {role: drive, train: t-3}`)
	if got := w.Begins().Duration(); got != 20*time.Minute {
		t.Errorf("the game begins after %v", got)
	}
	runTo(w, 8, 20)
	if !trainOf(t, w, "t-3").Driven() {
		t.Error(statuses(w))
	}
	if curve := w.AutomaticCurve(); curve[0].At != 0 || curve[len(curve)-1].At.Metres() < 1950 {
		t.Errorf("the automatic run is from %v to %v, want 0 to 1,980 m", curve[0].At, curve[len(curve)-1].At)
	}
	if !slices.Equal(resumed(t, w).AutomaticCurve(), w.AutomaticCurve()) {
		t.Error("after a save the automatic run is another")
	}
}

func TestASaveAndAReplayKeepWhenTheGameBegan(t *testing.T) {
	l := layoutOf(t, automaticLine+shuttle+`scenario: {role: drive, train: t, goals: [{text: Go, when: {run: 100}}]}`)
	w, err := sim.NewFrom(l, clockOf(8, 20))
	if err != nil {
		t.Fatal(err)
	}
	runTo(w, 8, 10)
	w = resumed(t, w)
	runTo(w, 8, 22)
	if train := trainOf(t, w, "t"); !train.Driven() || len(train.Calls()) != 5 || w.Game().Over() {
		t.Fatalf("the game is %v\n%s", w.Game().Ending, statuses(w))
	}
	if replay := replayOf(t, resumed(t, w)); replay.World().Begins().Duration() != 20*time.Minute || replay.Verify() != nil {
		t.Errorf("the replay begins after %v: %v", replay.World().Begins().Duration(), replay.Verify())
	}
}

func replayOf(t *testing.T, w *sim.World) *sim.Replay {
	t.Helper()
	var file bytes.Buffer
	if err := w.Record(&file); err != nil {
		t.Fatal(err)
	}
	replay, err := sim.OpenReplay(&file)
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

func TestAGameCannotBeginBeforeItsMapOrAfterItsTrain(t *testing.T) {
	l := layoutOf(t, automaticLine+everyTenMinutes+`scenario: {role: drive, train: t-2}`)
	for at, says := range map[plan.Clock]string{clockOf(7, 0): "starts at 08:00", clockOf(8, 15): "ends its run at 08:15"} {
		if _, err := sim.NewFrom(l, at); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("from %v: %v", at, err)
		}
	}
}

func TestAGameIsLostIfItsTrainHasGoneBeforeItBegins(t *testing.T) {
	w := worldOf(t, automaticLine+`
trains: {t: {stops: [A, B]}}
scenario: {role: drive, train: t, from: "08:10", goals: [{text: Stop, when: {arrived: B}}]}`)
	runTo(w, 8, 10)
	if got := w.Game().Ending; got != sim.GoalMissed {
		t.Errorf("the game is %v", got)
	}
}

func TestABookedDelayOrFailureOutlivesASaveAndIsReplayed(t *testing.T) {
	for _, fails := range []bool{false, true} {
		w := worldOf(t, automaticLine+everyTenMinutes)
		do(t, w, sim.Disrupt{Train: "t-2", At: clockOf(8, 11) - 1, For: 181, Fails: fails})
		runTo(w, 8, 5)
		w = resumed(t, w)
		runTo(w, 8, 12)
		w = resumed(t, w)
		runTo(w, 8, 20)
		if left := trainOf(t, w, "t-2").Calls()[0].Departed.Duration().Truncate(time.Second); left != 14*time.Minute {
			t.Errorf("fails %v: it left after %v, want 14 min", fails, left)
		}
		if err := replayOf(t, w).Verify(); err != nil {
			t.Error(err)
		}
		if w.Do(sim.Disrupt{Train: "t-4", At: clockOf(8, 19)}) == nil {
			t.Error("trouble was booked in the past")
		}
	}
}

func TestATrainDueOutAtTheMapsStartCanStillBeDelayed(t *testing.T) {
	w := worldOf(t, automaticLine+`trains: {t: {stops: [{station: A, depart: "08:00"}, B]}}`)
	do(t, w, sim.Disrupt{Train: "t", At: clockOf(8, 0), For: 120})
	runTo(w, 8, 2)
	if train := trainOf(t, w, "t"); train.Distance() > 0 {
		t.Errorf("it has run %v", train.Distance())
	}
	runTo(w, 8, 5)
	if status := trainOf(t, w, "t").Status(); status.Kind != sim.Finished {
		t.Error(status)
	}
}
