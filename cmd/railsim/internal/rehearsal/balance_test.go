package rehearsal

import (
	"testing"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// lazy tries to hand its train to the automatic driver, and puts every signal
// on automatic.
type lazy struct{}

func (lazy) play(w *sim.World) error {
	commands := []sim.Command{sim.HandBack{Train: w.Game().Scenario.Train}}
	for i, s := range w.Layout().Signals {
		if w.Manual(i) {
			commands = append(commands, sim.SetManual{Signal: s.ID})
		}
	}
	for _, c := range commands {
		_ = w.Do(c) // a refusal is one way for laziness to fail
	}
	return nil
}

func TestLeavingItToTheAutomaticsWinsNoScenario(t *testing.T) {
	for _, name := range scenarios(t) {
		if load(t, name).Plan.Scenario.Plays() == plan.RoleBuild { // which has none
			continue
		}
		if rehearse(t, name, lazy{}).Game().Won() {
			t.Errorf("%s was won", name)
		}
	}
}

func TestEachLessonIsNeeded(t *testing.T) {
	const km = 1000 * track.Metre
	everyOvertake := overtaking().holding(append(overtaking().holds,
		keep("L13", "ND", past("E3", "D9")), keep("L14", "NU", past("E4", "U24")))...)
	for _, c := range []struct {
		name, how string
		player    player
		want      sim.Ending
	}{
		{"seaside-local", "leaving on time at a red", &driver{blind: true}, sim.Wrecked},
		{"last-train", "creeping through the dark", &driver{pace: between(0, 12*km, 40)}, sim.GoalMissed},
		{"city-tram", "taking the corners at a run", &driver{over: 7}, sim.Wrecked},
		{"zigzag", "braking for a dead end when it is in sight", &driver{sight: 25 * track.Metre}, sim.Wrecked},
		{"timber", "taking the run-up gently", &driver{pace: between(0, 3*km, 35)}, sim.GoalMissed},
		{"lost-time", "taking it easy", &driver{pace: between(0, 10*km, 70)}, sim.GoalMissed},
		{"yellows", "ignoring the signals", &driver{blind: true}, sim.Wrecked},
		{"three-hundred", "braking as for an ordinary express", &driver{sight: 1500 * track.Metre}, sim.LowScore},
		{"shrine-special", "serving whoever comes first", shrineSpecial().holding(), sim.GoalMissed},
		{"castle-gate", "serving whoever comes first", castleGate().holding(), sim.GoalMissed},
		{"clear-run", "serving whoever comes first", clearRun().holding(), sim.GoalMissed},
		{"clear-run", "giving the last platform to a railcar", clearRun().holding(clearRun().holds[0]), sim.GoalMissed},
		{"overtaking", "never waiting", overtaking().holding(), sim.GoalMissed},
		{"overtaking", "always waiting", everyOvertake, sim.GoalMissed},
		{"single-line", "serving whoever comes first", singleLine().holding(), sim.Gridlocked},
		{"single-line", "taking turns", throughTheTunnel("1", "2", "3", "4", "33", "32", "5", "6", "35", "34"), sim.GoalMissed},
		{"feeder", "stopping a walk short of the tramway", feeder(xy(400, 860), "railcar"), sim.OutOfTime},
	} {
		if got := rehearse(t, c.name, c.player).Game().Ending; got != c.want {
			t.Errorf("%s: %s ends as %v, not %v", c.name, c.how, got, c.want)
		}
	}
}

func TestATramDrivenOnItsTopNotchesEarnsOneStar(t *testing.T) {
	if g := rehearse(t, "city-tram", &rough{}).Game(); g.Stars != 1 {
		t.Errorf("%v, with %d stars", g.Ending, g.Stars)
	}
}

func TestThePaceOfTheTrainAheadIsSmootherThanRushingAtItsSignals(t *testing.T) {
	paced, rushing := rehearse(t, "yellows", winners()["yellows"]).Game(), rehearse(t, "yellows", &driver{}).Game()
	if paced.Score <= rushing.Score {
		t.Errorf("paced %d, rushing %d", paced.Score, rushing.Score)
	}
}

func TestSpeedingScoresLessThanKeepingToTheLimit(t *testing.T) {
	careful, hasty := rehearse(t, "express", &driver{}), rehearse(t, "express", &driver{over: 3})
	if hasty.Now() >= careful.Now() {
		t.Fatal("the hasty driver was no quicker")
	}
	if careful, hasty := careful.Game().Score, hasty.Game().Score; hasty >= careful {
		t.Errorf("careful %d, hasty %d", careful, hasty)
	}
}

func TestTheCurveWithNoTransitionIsTheOneThatSways(t *testing.T) {
	// 6 km/h over each limit: not enough for train protection to brake.
	var sway [2]int
	for leg, v := range rehearse(t, "two-curves", &driver{over: 1.85}).Game().Verdicts {
		for _, loss := range v.Losses {
			if loss.Kind == sim.LossSway {
				sway[leg] = loss.Points
			}
		}
	}
	if sway[0] <= sway[1] {
		t.Errorf("points lost to sway: %d on the abrupt curve, %d on the eased one", sway[0], sway[1])
	}
}

func TestWideCurvesPay(t *testing.T) {
	wide, tight := rehearse(t, "estuary", estuary(0)).Game(), rehearse(t, "estuary", estuary(100)).Game()
	if wide.Score <= tight.Score {
		t.Errorf("wide curves %d, tight ones %d", wide.Score, tight.Score)
	}
}

func TestTheLongValleyNeedsLoops(t *testing.T) {
	if rehearse(t, "long-valley", longValley("emu")).Game().Won() {
		t.Error("one train was enough")
	}
}

func TestTheStraightWayOverTheEstuaryIsTooDear(t *testing.T) {
	w := rehearse(t, "estuary", build(lay(xy(-1700, 0), xy(1700, 0))))
	if length := w.Layout().Length(); length > 0 {
		t.Errorf("%.0f m of track was laid", length.Metres())
	}
}

func TestScenariosSpeakBothLanguages(t *testing.T) {
	for _, name := range append(scenarios(t), "sandbox") {
		layout := load(t, name)
		s := layout.Plan.Scenario
		texts := []plan.Text{layout.Plan.Name, s.Title, s.Summary, s.Briefing}
		for _, goal := range s.Goals {
			texts = append(texts, goal.Text)
		}
		for _, hint := range s.Hints {
			texts = append(texts, hint.Text)
		}
		for _, event := range s.Events {
			texts = append(texts, event.Text)
		}
		for _, station := range layout.Stations {
			texts = append(texts, station.Name)
		}
		for _, town := range layout.Plan.Towns {
			texts = append(texts, town.Name)
		}
		for _, text := range texts {
			if text.En == "" || text.Ja == "" {
				t.Errorf("%s: %q", name, text)
			}
		}
	}
}
