package sim_test

import (
	"bytes"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// bend is a right angle at [1000, 0], with a shrine inside it.
const bend = `
nodes: {a: {at: [0, 0]}}
tracks:
  end: {from: b, path: [{straight: 120}]}
  main: {from: a, to: b, path: [{straight: 800}, {curve: {turn: left, radius: 200, angle: 90, transition: 0, cant: 0}}, {straight: 800}]}
stations:
  west: {platforms: {1: {track: main, from: 10, to: 110}}}
  mid: {platforms: {1: {track: main, from: 200, to: 300}}}
  north: {platforms: {1: {track: end, from: 10, to: 110}}}
trains:
  local: {track: main, at: 110, stops: [{station: west, depart: "09:00"}, {station: mid, dwell: 20}, north]}
towns: {here: {at: [0, 0], population: 900}}
scenario:
  role: build
  realign: true
  budget: 100000
  time_limit: 1 min
  protected: [{name: Shrine, outline: [[850, 150], [700, 150], [850, 300]]}]
  goals: [{text: Smooth, when: {train: local, jerk: 0.5}}]
`

func parseBend(replacements ...string) *maps.Document {
	return maps.Parse("bend.yaml", []byte(strings.NewReplacer(replacements...).Replace(bend)))
}

func bendWorld(t *testing.T, replacements ...string) *sim.World {
	t.Helper()
	doc := parseBend(replacements...)
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return sim.New(doc.Layout)
}

// withCurve gives the bend another curve. With no transitions, its tangents are its radius.
func withCurve(w *sim.World, radius plan.Metres, cant plan.Millimetres) sim.Edit {
	main := w.Layout().Plan.Tracks[1]
	curve := plan.Curve{Turn: "left", Radius: radius, Angle: 90, Transition: &plan.Auto[plan.Metres]{}, Cant: &plan.Auto[plan.Millimetres]{Value: cant}}
	main.Path = []plan.Piece{{Straight: 1000 - radius}, {Curve: &curve}, {Straight: 1000 - radius}}
	var edit sim.Edit
	edit.Patch.Tracks.Put(main)
	return edit
}

func kindOfRefusal(err error) sim.RefusalKind {
	if r, ok := errors.AsType[*sim.Refusal](err); ok {
		return r.Kind
	}
	return ""
}

func TestATestRunIsWhatTheTrainThenDoes(t *testing.T) {
	w := bendWorld(t, "09:00", "08:00:40", "transition: 0, cant: 0", "transition: 40, cant: 50")
	run := w.Layout().TestRun(&w.Layout().Services[0])
	local, sway := w.Trains()[0], 0.0
	for len(local.Calls()) < 3 {
		w.Step()
		sway = max(sway, math.Abs(local.Lateral()))
	}
	calls := local.Calls()
	if took := (calls[2].Arrived - calls[0].Departed).Duration(); (took - run.Time).Abs() > 100*time.Millisecond {
		t.Errorf("the test run takes %v, and the train %v", run.Time, took)
	}
	if math.Abs(sway-run.Sway) > 0.01 {
		t.Errorf("the test run sways by %.3f, and the train by %.3f", run.Sway, sway)
	}
}

func TestATestRunFeelsWhatTheCantLeaves(t *testing.T) {
	l := bendWorld(t, "main: {from: a,", "main: {speed: 36, from: a,", "transition: 0", "transition: 50").Layout()
	// At 10 m/s, v²/R is 0.5 m/s², and it builds up over the 5 s of a transition.
	if run := l.TestRun(&l.Services[0]); math.Abs(run.Sway-0.5) > 0.002 || math.Abs(run.Jerk-0.1) > 0.002 {
		t.Errorf("sway is %.4f and jerk %.4f", run.Sway, run.Jerk)
	}
}

func TestProtectedLandIsRefusedByTheWorldInAnyGame(t *testing.T) {
	// The shrine's corner is 150√2 from the bend's, and an arc passes R·(√2 − 1) from that.
	// So with 3.4 m to spare, the radius may be 503.9 m.
	for _, realign := range []string{"true", "false"} {
		w := bendWorld(t, "realign: true", "realign: "+realign)
		if err := w.Can(withCurve(w, 503, 0)); err != nil {
			t.Error(err)
		}
		if err := w.Do(withCurve(w, 505, 0)); kindOfRefusal(err) != sim.BadEdit || !strings.Contains(err.Error(), "protected land") {
			t.Errorf("an arc that grazes the shrine gives %v", err)
		}
	}
}

func TestAScenarioOfRealigningIsChecked(t *testing.T) {
	for want, change := range map[string][]string{
		"runs on to protected land":  {"[[850, 150], [700, 150], [850, 300]]", "[[-9000, -9000], [9000, -9000], [0, 9000]]"},
		"three or more corners":      {", [850, 300]]", "]"},
		"only a builder can realign": {"role: build", "role: dispatch"},
		"names none":                 {"train: local, jerk", "jerk"},
		"when the line opens":        {"text: Smooth,", `text: Smooth, by: "08:30",`},
	} {
		if err := parseBend(change...).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestRealigningPaysForWhatDiffersFromTheOldLine(t *testing.T) {
	w := bendWorld(t)
	spentOn := func(radius plan.Metres, cant plan.Millimetres) float64 {
		if err := w.Do(withCurve(w, radius, cant)); err != nil {
			t.Fatal(err)
		}
		var save bytes.Buffer
		err := w.Save(&save)
		if err == nil {
			w, err = sim.Restore(&save)
		}
		if err != nil {
			t.Fatal(err)
		}
		w.Run(5 * time.Second)
		f, _ := w.Finance()
		return float64(100_000 - f.Cash)
	}
	// A fifth of ¥100 for each of 100π metres, to within a section at each end.
	if got := spentOn(200, 60); math.Abs(got-2000*math.Pi) > 200 {
		t.Errorf("canting the curve costs %v", got)
	}
	// An arc of 500 m leaves the straight by x²/2R, and so is 10 m off after 100 m.
	// Over those it costs a fifth, and a third of the rest, but the first √20 m are within 2 cm.
	if got, want := spentOn(500, 0), 100*(250*math.Pi-200+200*(0.2+0.8/3)-0.4*math.Sqrt(20)); math.Abs(got-want) > 200 {
		t.Errorf("a wider curve costs %v, want %.0f", got, want)
	}
	if got := spentOn(200, 0); got != 0 {
		t.Errorf("putting it back leaves %v spent", got)
	}
}

func TestRealigningAllowsNoOtherEdit(t *testing.T) {
	w := bendWorld(t)
	faster, longer, steeper, otherStock := withCurve(w, 200, 0), withCurve(w, 200, 0), withCurve(w, 200, 0), sim.Edit{}
	faster.Patch.Tracks[0].Put.Speed = 160
	longer.Patch.Tracks[0].Put.Path[2].Straight--
	steeper.Patch.Tracks[0].Put.Grades = []plan.Grade{{At: 500, Permille: -20}}
	local := w.Layout().Plan.Trains[0]
	local.Stock = "tram"
	otherStock.Patch.Trains.Put(local)
	for i, edit := range []sim.Edit{faster, longer, steeper, otherStock, withCurve(w, 200, 200)} {
		if err := w.Do(edit); kindOfRefusal(err) != sim.NotAllowed {
			t.Errorf("edit %d gives %v", i, err)
		}
	}
}

func TestATrainThatIsPastAChangeOfLengthRunsOn(t *testing.T) {
	start := func() *sim.World {
		return bendWorld(t, "realign: true", "realign: false", "09:00", "08:00", "towns:", "signals: {past: {track: main, at: 1500}}\ntowns:")
	}
	widened, trimmed := withCurve(start(), 500, 0), withCurve(start(), 200, 0)
	widened.Patch.Signals.Put(plan.Signal{ID: "past", Track: "main", At: 1371.239}) // less 300·(2 − π/2)
	trimmed.Patch.Signals.Put(plan.Signal{ID: "past", Track: "main", At: 1492})
	trimmed.Patch.Tracks[0].Put.Path[0].Straight -= 8
	trimmed.Patch.Nodes.Put(plan.Node{ID: "a", At: &plan.NodeAt{XY: &plan.XY{8, 0}}})
	for _, edit := range []sim.Edit{widened, trimmed} {
		w := start()
		local, _ := w.Train("local")
		head := func() track.Point { return w.Layout().Net.Pose(local.Head()).Point }
		for len(local.Calls()) < 2 || head().X < 400 {
			w.Step()
		}
		if err := w.Can(widened); kindOfRefusal(err) != sim.TrackInUse {
			t.Errorf("moving a curve ahead of the train gives %v", err)
		}
		for head().Y < 800 {
			w.Step()
		}
		was := head()
		if err := w.Do(edit); err != nil || head().Dist(was) > 0.002 {
			t.Fatalf("the edit gives %v, and takes the train from %v to %v", err, was, head())
		}
		w.Run(time.Minute)
		if mark := (track.Point{X: 1000, Y: 1110}); head().Dist(mark) > 0.002 {
			t.Errorf("it stops at %v", head())
		}
	}
}

func TestARealignedLineIsJudgedAsItStandsWhenItOpens(t *testing.T) {
	// With no cant, every arc is taken as hard as the rules allow. A wider one is taken faster.
	old := bendWorld(t).Layout()
	limit := (old.TestRun(&old.Services[0]).Time - 5*time.Second).Truncate(time.Second)
	play := func(end func(*sim.World), radii ...plan.Metres) sim.Ending {
		w := bendWorld(t, "jerk: 0.5", "journey: "+strings.Replace(limit.String(), "m", "min ", 1))
		for _, r := range radii {
			if err := w.Do(withCurve(w, r, 0)); err != nil {
				t.Fatal(err)
			}
			w.Run(time.Second)
		}
		if w.Game().Over() {
			t.Fatal("the game ended before the line was opened")
		}
		end(w)
		return w.Game().Ending
	}
	open := func(w *sim.World) {
		if err := w.Do(sim.OpenLine{}); err != nil || w.Can(sim.OpenLine{}) == nil {
			t.Errorf("opening the line gives %v, or can be done twice", err)
		}
	}
	wait := func(w *sim.World) { w.Run(time.Minute) }
	for i, c := range [][2]sim.Ending{
		{play(open, 500), sim.Won}, {play(wait, 500), sim.Won},
		{play(open, 500, 200), sim.GoalMissed}, {play(wait, 500, 200), sim.OutOfTime},
	} {
		if c[0] != c[1] {
			t.Errorf("game %d is %v, want %v", i, c[0], c[1])
		}
	}
}
