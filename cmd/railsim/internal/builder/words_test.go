package builder

import (
	"regexp"
	"strings"
	"testing"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/lang"
	"railsim/maps"
	"railsim/sim"
)

// faulty has each fault that the tools can cause and the compiler warns of.
const faulty = `
nodes:
  west: {at: [0, 0]}
  in: {track: main, at: 1000}
  out: {track: main, at: 1260}
  points: {track: main, at: 2900}
tracks:
  main: {from: west, to: east, path: [{straight: 3000}]}
  loop: {from: in, to: out, path: [{shift: {left: 4.5, over: 120}}, {straight: 20}, connect]}
  branch: {from: points, path: [{curve: {turn: left, radius: 300, angle: 40}}]}
  apart: {path: [{bezier: [[3000, 0], [3100, 0], [3200, 0], [3300, 0]]}]}
signals:
  first: {track: main, at: 500}
  second: {track: main, at: 500}
  inside: {track: main, at: 1020}
stations:
  ash: {name: {en: Ash, ja: 灰原}, platforms: {"1": {track: main, from: 10, to: 60}}}
  bay: {name: {en: Bay, ja: 入江}, platforms: {"1": {track: main, from: 2500, to: 2920}}}
trains:
  local: {stock: express, track: main, at: 400, stops: [bay, ash], then: repeat}
`

func TestEachReasonAgainstRealigningIsExplainedInBothLanguages(t *testing.T) {
	for _, code := range []string{lang.English, lang.Japanese} {
		for _, reason := range realign.Reasons {
			if why := (words{Lang: lang.New(code)}).explain("realign-" + string(reason)); strings.Contains(why.what+why.advice, "build.why") || why.advice == "" {
				t.Errorf("%s in %s is %q", reason, code, why)
			}
		}
	}
}

func TestWhatTheToolsCanGetWrongIsExplainedWithNoIdOrEnglish(t *testing.T) {
	doc := maps.Parse("faulty.yaml", []byte(faulty))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	explain := func(code string) (all string) {
		w := words{lang.New(code), gesture.Site{Layout: doc.Layout}}
		explanations := []explanation{
			w.refusal(&quote{Preview: gesture.Preview{After: doc.Layout}, refusal: &sim.Refusal{Kind: sim.TrackInUse, Train: "local"}}),
			w.refusal(&quote{Preview: gesture.Preview{Gap: &gesture.Gap{From: "ash", To: "bay"}}}),
			w.gap(gesture.Gap{From: "ash", To: "bay"}),
			w.gap(gesture.Gap{From: "ash", To: "bay", Switch: &doc.Layout.Net.Nodes[1].Point, Beyond: "ash"}),
		}
		for _, p := range doc.Layout.Warnings {
			explanations = append(explanations, w.problem(p))
		}
		for _, why := range explanations {
			all += why.what + " " + why.advice + "\n"
		}
		return all
	}
	if japanese := explain(lang.Japanese); regexp.MustCompile(`[A-Za-z]{2}`).MatchString(japanese) {
		t.Error(japanese)
	}
	english := explain(lang.English)
	for _, want := range []string{
		"The Bay – Ash train is using", "Two signals", "waiting at this signal", "standing at Bay",
		"cannot pass between", "Ash's platform is too short", "A loop is too short",
	} {
		if !strings.Contains(english, want) {
			t.Errorf("want %q in\n%s", want, english)
		}
	}
}

func TestEveryObstacleHasWordsOfItsOwnInEachLanguage(t *testing.T) {
	for _, o := range gesture.Obstacles {
		id := "build.obstacle." + string(o)
		english, japanese := lang.New(lang.English).T(id), lang.New(lang.Japanese).T(id)
		if english == id || japanese == english {
			t.Errorf("%s reads %q and %q", id, english, japanese)
		}
	}
}
