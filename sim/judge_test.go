package sim_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// threeStops is a straight line, to which a test adds a scenario.
const threeStops = `
nodes: {start: {at: [0, 0]}}
tracks: {line: {from: start, speed: 60, path: [{straight: 3000}]}}
stations:
  a: {platforms: {"1": {track: line, from: 20, to: 120}}}
  b: {platforms: {"1": {track: line, from: 800, to: 900}}}
  c: {platforms: {"1": {track: line, from: 1700, to: 1800}}}
trains:
  local:
    stops:
      - {station: a, depart: "08:00:10"}
      - {station: b, arrive: "08:01:30", dwell: 10}
      - {station: c}
`

const driveToB = threeStops + `
scenario:
  role: drive
  train: local
  protection: "off"
  goals: [{text: Stop, when: {arrived: b}}]
`

func notch(t *testing.T, w *sim.World, n train.Notch) {
	t.Helper()
	do(t, w, sim.Drive{Train: "local", Controls: train.Controls{Notch: n}})
}

// driveToStop runs up to 50 km/h, and brakes gently to halt so many metres past the mark.
func driveToStop(t *testing.T, w *sim.World, past float64) {
	t.Helper()
	local, stops := trainOf(t, w, "local"), w.Game().Stops
	notch(t, w, 3)
	runUntil(t, w, 2*time.Minute, func() bool { return local.Speed() >= 50 })
	for {
		notch(t, w, -3)
		due, _ := local.NextStop()
		if needs, _ := local.StoppingDistance(); needs.Metres() >= due.Distance.Metres()+past {
			break
		}
		notch(t, w, train.Coast)
		w.Step()
	}
	runUntil(t, w, 2*time.Minute, func() bool { return w.Game().Stops > stops })
	w.Run(time.Second)
}

func lost(losses []sim.Loss, kind sim.LossKind) int {
	if i := slices.IndexFunc(losses, func(l sim.Loss) bool { return l.Kind == kind }); i >= 0 {
		return losses[i].Points
	}
	return 0
}

func refusalKind(err error) sim.RefusalKind {
	if r, ok := errors.AsType[*sim.Refusal](err); ok {
		return r.Kind
	}
	return ""
}

func TestAStopIsMarkedOutsideAScenarioToo(t *testing.T) {
	w := worldOf(t, threeStops)
	do(t, w, sim.TakeOver{Train: "local"})
	driveToStop(t, w, 6)

	// Three times the tolerance of 2 m costs 100 + 200 points; one step is 28 cm, or 14 points.
	g := w.Game()
	v := g.Verdicts[0]
	if points := lost(v.Losses, sim.LossAccuracy); v.Station != "b" || points < 300 || points > 314 {
		t.Errorf("verdict %+v", v)
	}
	call, _ := trainOf(t, w, "local").LastCall()
	if want := call.Arrived.Duration() - 90*time.Second; !v.Booked || v.Delay != want {
		t.Errorf("delay %v, want %v", v.Delay, want)
	}
	if g.Over() || g.Score != v.Score {
		t.Errorf("%v with %d points, after one stop of %d", g.Ending, g.Score, v.Score)
	}

	do(t, w, sim.HandBack{Train: "local"})
	w.Run(5 * time.Minute)
	if stops := w.Game().Stops; stops != 1 {
		t.Errorf("%d stops were marked, but the player made one", stops)
	}
}

func TestMeetingEveryGoalWinsAndFixesTheScore(t *testing.T) {
	w := worldOf(t, driveToB)
	driveToStop(t, w, 0)
	won := w.Game()
	if !won.Won() || won.Stars != 3 || !won.Goals[0].Met {
		t.Fatalf("%+v", won)
	}
	notch(t, w, train.FullPower)
	w.Run(5 * time.Minute) // too fast, and into the buffer stop
	if g := w.Game(); !g.Won() || g.Score != won.Score {
		t.Errorf("%v with %d points, after winning with %d", g.Ending, g.Score, won.Score)
	}
}

func TestAWinNeedsTheFirstStar(t *testing.T) {
	w := worldOf(t, driveToB+"  stars: [900, 950, 990]")
	driveToStop(t, w, 9)
	if g := w.Game(); g.Ending != sim.LowScore || g.Stars != 0 {
		t.Errorf("%v with %d stars", g.Ending, g.Stars)
	}
}

func TestEachWayToLoseEndsTheGame(t *testing.T) {
	const drive = threeStops + "scenario: {role: drive, train: local, protection: \"off\", "
	for _, c := range []struct {
		scenario string
		notch    train.Notch
		want     sim.Ending
	}{
		{"time_limit: 1 min, goals: [{text: x, when: {arrived: b}}]}", train.Coast, sim.OutOfTime},
		{`goals: [{text: x, when: {arrived: b}, by: "08:01"}]}`, train.Coast, sim.GoalMissed},
		{"goals: [{text: x, when: {arrived: b}}]}", train.FullPower, sim.GoalMissed},
		{"goals: [{text: x, when: {arrived: c}}]}", train.FullPower, sim.GoalMissed},
		{"goals: [{text: x, when: {run: 5000}}]}", train.FullPower, sim.Wrecked},
	} {
		w := worldOf(t, drive+c.scenario)
		notch(t, w, c.notch)
		w.Run(10 * time.Minute)
		if g := w.Game(); g.Ending != c.want || g.Score != 0 {
			t.Errorf("%s: %v with %d points, want %v with none", c.scenario, g.Ending, g.Score, c.want)
		}
	}
}

func TestAPlayerIsKeptToTheRole(t *testing.T) {
	for scenario, commands := range map[string][]sim.Command{
		`{role: drive, train: local, protection: "on"}`: {sim.HandBack{Train: "local"}, sim.Hold{Train: "local"}, sim.SetProtection{}, sim.Edit{}},
		"{role: dispatch}": {sim.TakeOver{Train: "local"}, sim.Fail{Train: "local", Repair: true}, sim.Edit{}},
		"{role: build}":    {sim.ClosePlatform{Station: "b", Platform: "1", Reopen: true}},
	} {
		w := worldOf(t, threeStops+"scenario: "+scenario)
		for _, c := range commands {
			if err := w.Do(c); refusalKind(err) != sim.NotAllowed {
				t.Errorf("%s: %T gave %v", scenario, c, err)
			}
		}
	}
}

func TestHintsComeInOrderAndSkipWhatIsPast(t *testing.T) {
	w := worldOf(t, threeStops+`
scenario:
  role: dispatch
  hints:
    - {text: first, until: {train: local, speed: 10}}
    - {text: next}
    - {text: never, when: {train: local, speed: 100}}
    - {text: near, when: {train: local, near: 100}, until: {train: local, departed: b}}
`)
	var shown []string
	for w.Now().Duration() < 4*time.Minute {
		shown = slices.Compact(append(shown, w.Game().Hint.En))
		w.Run(time.Second)
	}
	shown = slices.DeleteFunc(shown, func(s string) bool { return s == "" })
	if !slices.Equal(shown, []string{"first", "next", "near"}) {
		t.Errorf("shown: %q", shown)
	}
}

func TestADelayedTrainLeavesThatMuchLateAtNoCostToTheDispatcher(t *testing.T) {
	w := worldOf(t, threeStops+`scenario: {role: dispatch, events: [{at: "08:00:10", delay: local, for: 2 min, text: Late}]}`)
	if news := w.Game().News; len(news) != 0 {
		t.Errorf("news before its time: %v", news)
	}
	w.Run(6 * time.Minute)
	if left := trainOf(t, w, "local").Calls()[0].Departed.Seconds(); left != 130 {
		t.Errorf("it left after %g s", left)
	}
	if g := w.Game(); g.Score != 1000 || len(g.News) != 1 {
		t.Errorf("%d points, news %v", g.Score, g.News)
	}
}

func TestADispatcherPaysForATrainHeldLate(t *testing.T) {
	w := worldOf(t, threeStops+"scenario: {role: dispatch}")
	do(t, w, sim.Hold{Train: "local"})
	w.Run(3 * time.Minute)
	do(t, w, sim.Hold{Train: "local", Release: true})
	w.Run(5 * time.Minute)
	late := trainOf(t, w, "local").Calls()[1].Arrived.Seconds() - 90
	if got, want := w.Game().Score, 1000-int(late-30)/2; got != want {
		t.Errorf("%d points for %g s late, want %d", got, late, want)
	}
}

func TestFailuresAndClosuresLastAsLongAsTheScenarioSays(t *testing.T) {
	w := worldOf(t, threeStops+`
scenario:
  role: dispatch
  events:
    - {at: "08:00:30", fail: local, for: 90}
    - {at: "08:01", close: c, platform: "1", for: 2 min}
`)
	local := trainOf(t, w, "local")
	w.Run(119 * time.Second)
	if local.Status().Kind != sim.BrokenDown || len(w.Closed()) != 1 {
		t.Errorf("%v, closed %v", local.Status(), w.Closed())
	}
	w.Run(5 * time.Minute)
	if local.Status().Kind != sim.Finished || len(w.Closed()) != 0 {
		t.Errorf("%v, closed %v", local.Status(), w.Closed())
	}
}

func TestTheAutomaticCurveRunsAtTheLimitAsFarAsTheGoal(t *testing.T) {
	curve := worldOf(t, driveToB).AutomaticCurve()
	if last := curve[len(curve)-1]; last.At != (900-120)*track.Metre || last.Speed != 0 {
		t.Errorf("it ends with %+v", last)
	}
	if top := slices.MaxFunc(curve, func(a, b sim.SpeedSample) int { return int(10 * (a.Speed - b.Speed)) }); top.Speed != 60 {
		t.Errorf("its top is %+v", top)
	}
}

func TestADriveSavedHalfWayIsMarkedTheSame(t *testing.T) {
	unbroken := worldOf(t, driveToB)
	notch(t, unbroken, train.FullPower)
	unbroken.Run(20310 * time.Millisecond)
	again := resumed(t, unbroken)
	for _, w := range []*sim.World{unbroken, again} {
		driveToStop(t, w, 3)
	}
	if unbroken.Hash() != again.Hash() {
		t.Errorf("unbroken %+v, resumed %+v", unbroken.Game(), again.Game())
	}
}

func TestMarkingADriverAllocatesNothing(t *testing.T) {
	w := worldOf(t, driveToB+"  hints: [{text: x, when: {near: 10}}]")
	notch(t, w, 1)
	w.Run(20 * time.Second)
	if allocs := testing.AllocsPerRun(10, func() { w.Run(time.Second) }); allocs != 0 {
		t.Errorf("%v allocations a second", allocs)
	}
}
