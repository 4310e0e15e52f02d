package maps_test

import (
	"slices"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
)

const hillside = `origin: {lat: 35.3067, lon: 139.5503}
nodes:
  w: {at: [0, 0], height: 0} # sea level
  a: {track: main, at: 500}
  b: {track: main, at: 1100}
tracks:
  main: {from: w, path: [{straight: 1600}], grades: [{at: 0, permille: -33}]}
  loop:
    from: a
    to: b
    grades: auto # as the main line
    path: [{shift: {left: 5, over: 120}}, {straight: 360}, connect]
stations:
  A: {platforms: {"1": {track: main, from: 20, to: 120}}}
  B: {platforms: {"1": {track: main, from: 1400, to: 1500}}}
stock: {s: {brake: 0.6}}
trains: {t: {stock: s, stops: [A, B]}}
scenery:
  woods: [{outline: [[0, 50], [90, 50], [0, 99]]}]
  ground: {spacing: 800, rows: [0 -26 -53, 1 -25.5 -50]}
`

func TestHeightsAreCheckedAndEachFaultIsReportedOnce(t *testing.T) {
	for _, c := range []struct {
		edits []string
		want  string
	}{
		{nil, ""},
		{[]string{"grades: auto", "grades: atuo"}, "write auto, or a list"},
		{[]string{"grades: auto", "auto_grades: true"}, `has no key "auto_grades"`},
		{[]string{"grades: auto", ""}, "heights differ by 19.8 m"},
		{[]string{"grades: auto", ""}, "write grades: auto, or grades that average -33‰"},
		{[]string{"grades: auto", "grades: [{at: 0, permille: -32}]"}, ""},
		{[]string{"grades: auto", "grades: [{at: 0, permille: -31}]"}, "heights differ by 1.2 m"},
		{[]string{"at: 500}", "at: 500, height: 0}"}, "heights differ by 16.5 m"},
		{[]string{"lat: 35", "lat: 95"}, "at most 90"},
		{[]string{"99]]}", "99]], height: 5}"}, "only a hill has a height"},
		{[]string{"spacing: 800", "level: 3, spacing: 800"}, "either a level, or a grid"},
		{[]string{"spacing: 800, ", ""}, "either a level, or a grid"},
		{[]string{"-25.5 ", ""}, "this row has 2 heights, but the first has 3"},
		{[]string{"-25.5", "NaN"}, `height 2 of this row is "NaN"`},
		{[]string{"0 -26 -53", "0"}, "1 by 2 heights"},
		{[]string{"0 -26 -53", strings.Repeat("0 ", 500_001)}, "at most 1,000,000"},

		// 0.6 m/s² with a tenth more inertia than mass holds about 66‰.
		{[]string{"-33", "-60"}, ""},
		{[]string{"-33", "-80"}, `track "main" falls at 80‰`},
		{[]string{"-33", "80"}, ""},
		{[]string{"-33", "80", "[A, B]", "[A, B, A]"}, `track "main" falls at 80‰`},
		{[]string{"permille: -33}", "permille: 0}, {at: 200, permille: -80}, {at: 205, permille: 0}"}, ""},
	} {
		problems := maps.Parse("m.yaml", []byte(strings.NewReplacer(c.edits...).Replace(hillside))).Problems
		if c.want == "" && len(problems) > 0 || c.want != "" && (len(problems) != 1 || !strings.Contains(problems[0].Error(), c.want)) {
			t.Errorf("with %.40q, want %q but got %.600v", c.edits, c.want, problems)
		}
	}
}

func TestAutoGradesSurviveWritingAndCanBeSetAndReplaced(t *testing.T) {
	if err := validator(t)([]byte(hillside)); err != nil {
		t.Errorf("the schema refuses it: %v", err)
	}
	d := maps.Parse("m.yaml", []byte(hillside))
	if text, err := maps.Marshal(d.Plan); err != nil || !strings.Contains(string(text), "grades: auto") {
		t.Errorf("written as %s, %v", text, err)
	}

	var patch plan.Patch
	main, loop := d.Plan.Tracks[0], d.Plan.Tracks[1]
	main.Grades, main.AutoGrades = nil, true
	loop.Grades, loop.AutoGrades = []plan.Grade{{Permille: 5}}, false
	patch.Tracks.Put(main)
	patch.Tracks.Put(loop)
	edited, _ := d.Plan.Apply(patch)
	text, err := d.Marshal(edited)
	want := strings.NewReplacer("[{at: 0, permille: -33}]", "auto", "grades: auto", "grades: [{at: 0, permille: 5}]").Replace(hillside)
	if err != nil || string(text) != want {
		t.Errorf("rewritten as %s, %v", text, err)
	}
}

func TestAnEditRegradesAnAutomaticTrackOnlyIfItsNeighbourChanged(t *testing.T) {
	before := maps.Parse("m.yaml", []byte(hillside)).Layout
	if same, _ := before.Recompile(new(*before.Plan)); !slices.Equal(same.Net.Tracks, before.Net.Tracks) {
		t.Error("an edit that changed nothing made new tracks")
	}
	after, _ := before.Recompile(maps.Parse("m.yaml", []byte(strings.Replace(hillside, "-33", "10", 1))).Plan)
	was, is := before.Net.Tracks[1].GradeAt(0).Permille, after.Net.Tracks[1].GradeAt(0).Permille
	if was > -32.9 || is < 9.9 || is > 10.1 {
		t.Errorf("the loop's grade went from %v‰ to %v‰", was, is)
	}
}
