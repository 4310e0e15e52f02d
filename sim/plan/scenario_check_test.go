package plan

import (
	"strings"
	"testing"
)

// game returns a sound map that plays s.
func game(s Scenario) *Plan {
	return &Plan{
		Nodes:   []Node{{ID: "a", At: &NodeAt{XY: &XY{}}}},
		Tracks:  []Track{{ID: "line", From: "a", Path: []Piece{{Straight: 2000}}}},
		Signals: []Signal{{ID: "starter", Track: "line", At: 220}},
		Stations: []Station{
			{ID: "west", Platforms: []Platform{{ID: "1", Track: "line", From: 50, To: 200}}},
			{ID: "halt", Platforms: []Platform{{ID: "1", Track: "line", From: 900, To: 1050}}},
			{ID: "east", Platforms: []Platform{{ID: "1", Track: "line", From: 1750, To: 1900}}},
		},
		Trains: []Train{
			{ID: "local", Stops: []Stop{{Station: "west"}, {Station: "east"}}},
			{ID: "pair", Count: 2, Stops: []Stop{{Station: "west"}, {Station: "east"}}},
		},
		Towns:    []Town{{ID: "aoba", Population: 100}},
		Scenario: &s,
	}
}

func TestAMistakeInAScenarioIsReportedAtItsKey(t *testing.T) {
	const nine = Clock(9 * 3600)
	goal := func(when Condition) Scenario {
		return Scenario{Role: "dispatch", Goals: []Goal{{Text: Text{En: "Win"}, When: when}}}
	}
	events := func(events ...Trouble) Scenario { return Scenario{Role: "dispatch", Events: events} }

	for _, c := range []struct {
		scenario   Scenario
		path, says string
	}{
		{Scenario{Role: "drive"}, "role", "needs a train"},
		{Scenario{Role: "dispatch", Signals: []string{"nowhere"}}, "signals.0", `there is no signal "nowhere"`},
		{Scenario{Role: "drive", Train: "locl"}, "train", `did you mean "local"`},
		{Scenario{Role: "drive", Train: "pair-3"}, "train", `"pair-2" to "pair-2"`},
		{Scenario{Role: "dispatch", From: new(nine - 7200)}, "from", "before the map starts"},
		{Scenario{Role: "dispatch", From: new(nine), Goals: []Goal{{Text: Text{En: "Win"}, When: Condition{Finished: 1}, By: new(nine)}}}, "goals.0.by", "before the game begins"},
		{goal(Condition{Train: "pair-2", Arrived: "west"}), "goals.0.when.arrived", "never arrives"},
		{goal(Condition{Train: "local", Departed: "west", Visit: 2}), "goals.0.when.departed", "its last is visit 1"},
		{goal(Condition{Finished: 1, Visit: 2}), "goals.0.when.visit", "only with arrived"},
		{Scenario{Role: "build", Train: "local"}, "train", "only a driver"},
		{Scenario{Role: "dispatch", Budget: 5}, "budget", "only a builder"},
		{Scenario{Role: "build", Stars: &[3]int{900, 600, 300}}, "stars", "lowest first"},
		{Scenario{Role: "build", Hints: []Hint{{Text: Text{En: "Go"}, Until: Condition{Speed: 5}}}}, "hints.0.until", "names none"},
		{goal(Condition{Train: "local"}), "goals.0.when", "asks for nothing"},
		{goal(Condition{Train: "local", Arrived: "est"}), "goals.0.when.arrived", `did you mean "east"`},
		{goal(Condition{Train: "local", Departed: "halt"}), "goals.0.when.departed", "does not stop"},
		{goal(Condition{Cleared: "start"}), "goals.0.when.cleared", `did you mean "starter"`},
		{goal(Condition{Stations: 2}), "goals.0.when.stations", "the map has 1"},
		{goal(Condition{Passengers: 1, Town: "aoda"}), "goals.0.when.town", `did you mean "aoba"`},
		{goal(Condition{Town: "aoba"}), "goals.0.when.town", "add passengers"},
		{events(Trouble{At: nine}), "events.0", "does nothing"},
		{events(Trouble{At: nine - 7200, Fail: "local"}), "events.0.at", "before the map starts"},
		{events(Trouble{At: nine, Fail: "local", Delay: "local"}), "events.0", "one of"},
		{events(Trouble{At: nine, Close: "east"}), "events.0.close", "which platform"},
		{events(Trouble{At: nine, Close: "east", Platform: "2"}), "events.0.platform", `no platform "2"`},
		{events(Trouble{At: nine, Fail: "local"}, Trouble{At: nine - 1, Delay: "local"}), "events.1.at", "order of time"},
	} {
		_, problems := Compile(game(c.scenario))
		if len(problems) != 1 || strings.Join(problems[0].Path, ".") != "scenario."+c.path ||
			!strings.Contains(problems[0].String(), c.says) {
			t.Errorf("want %q at %s, got %q", c.says, c.path, problems)
		}
	}
}
