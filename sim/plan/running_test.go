package plan_test

import (
	"math"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
)

// The stock gains and loses 1 m/s² and runs at 20 m/s, so a leg takes 20 s more
// than its length at that speed. The marks are 2 km apart.
const timedLine = `
nodes: {w: {at: [0, 0]}}
tracks: {main: {from: w, speed: 72, path: [{straight: 4300}]}}
stock: {emu: {cars: 4, mass: 100, rotating_mass: 1, effort: [[0, 100]], resistance: [0, 0, 0], brake: 1}}
stations:
  A: {platforms: {"1": {track: main, from: 100, to: 200}}}
  B: {platforms: {"1": {track: main, from: 2100, to: 2200}}}
  C: {platforms: {"1": {track: main, from: 4100, to: 4200}}}
`

func timedLayout(t *testing.T, text string) *plan.Layout {
	t.Helper()
	doc := maps.Parse("timed.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

func TestRunningTimesAreWhatKinematicsGives(t *testing.T) {
	for train, metres := range map[string][]float64{
		"{stops: [A, B, C]}":                 {2000, 2000},
		"{stops: [A, C], then: repeat}":      {4000, 4020}, // Its tail leads back, from 4,120 m to 100 m.
		"{track: main, at: 700, stops: [B]}": {1500},
	} {
		l := timedLayout(t, timedLine+"trains: {t: "+train+"}")
		legs := l.RunningTimes(&l.Services[0])[0]
		if len(legs) != len(metres) {
			t.Fatalf("%s has the legs %v", train, legs)
		}
		for i, leg := range legs {
			if leg.Length.Metres() != metres[i] || math.Abs(leg.Least.Seconds()-(metres[i]/20+20)) > 0.1 {
				t.Errorf("%s: leg %d is %v in %v", train, i, leg.Length, leg.Least)
			}
		}
	}
}

func TestATrainThatStallsHasNoRunningTime(t *testing.T) {
	l := timedLayout(t, strings.Replace(timedLine, "speed: 72,", "speed: 72, grades: [{at: 500, permille: 200}],", 1)+"trains: {t: {stops: [A, B]}}")
	if legs := l.RunningTimes(&l.Services[0])[0]; legs[0].Least != 0 {
		t.Errorf("the legs are %v", legs)
	}
}

func TestALegThatIsBookedTooFastGetsOneWarning(t *testing.T) {
	const leaves = `{station: A, depart: "08:05"}, `
	for stops, want := range map[string]string{
		`{station: B, arrive: "08:07"}`: "",
		`{station: B, arrive: "08:06:50", depart: "08:07"}, {station: C, arrive: "08:09"}`: `from "A" to "B" in 1 min 50 s, but needs at least 2 min`,
		`{station: B, pass: "08:06:48"}, C`:                                                "", // 10 s to gain speed, and 1,950 m to the platform's middle
		`{station: B, pass: "08:06:40"}, C`:                                                `to "B" in 1 min 40 s, but needs at least 1 min 48 s`,
		`{station: B, depart: "08:07:30"}`:                                                 "",
		`{station: B, depart: "08:07:10"}`:                                                 `to "B" in 2 min 10 s, but needs at least 2 min 3`,
		`B, {station: C, arrive: "08:09"}`:                                                 `from "A" to "C" in 4 min, but needs at least 4 min 3`,
		`{station: B, dwell: 0}, {station: C, arrive: "08:09"}`:                            "",
		`{station: B, arrive: "08:09"}, {station: C, arrive: "08:10"}`:                     "", // It may come to B early, and leave early.
	} {
		problems := timedLayout(t, timedLine+"trains: {t: {every: 1 h, stops: ["+leaves+stops+"]}}").CheckTimes()
		if want == "" && len(problems) > 0 || want != "" && (len(problems) != 1 || !strings.Contains(problems[0].Message, want)) {
			t.Errorf("%s gives %v", stops, problems)
		}
	}
}

func TestTrainsThatAreTooFastAlikeShareAWarning(t *testing.T) {
	problems := timedLayout(t, timedLine+`trains:
  t: {then: leave, stops: [{station: A, depart: "08:05"}, {station: B, arrive: "08:06"}]}
  u: {then: leave, stops: [{station: A, depart: "09:05"}, {station: B, arrive: "09:06"}]}
`).CheckTimes()
	if len(problems) != 1 || !strings.Contains(problems[0].Hint, "2 times") {
		t.Errorf("the problems are %v", problems)
	}
}

func TestEveryBundledTimetableCanBeKept(t *testing.T) {
	for _, name := range maps.Bundled() {
		l, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range l.CheckTimes() {
			t.Errorf("%s: %v", name, p)
		}
	}
}
