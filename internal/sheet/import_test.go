package sheet

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
)

const day1 = `trains:
  # Out and back, three times.
  down:
    name: {en: Local, ja: 普通}
    stock: railcar
    stops: [{station: west, depart: "06:00"}, {station: mid, arrive: "+3:00", depart: "+4:00", after: fast, max_wait: 120}, {station: east, arrive: "+6:00"}]
    every: 1 h
    until: "08:00"
    forms: up
  up:
    stops: [{station: east, depart: "06:30"}, bay, {station: west, platform: "1", arrive: "06:42"}] # slow
    every: 1 h
    until: "08:30"
    forms: down
  fast:
    priority: -2
    passengers: false
    stops: [{station: west, depart: "07:02"}, {station: mid, pass: "07:05"}, {station: east, arrive: "07:09", dwell: 0}]
    every: 1 h
    until: "08:02"
`

func TestRowsListEachCallOfEachRun(t *testing.T) {
	got := rowsOf(parse(t, railway+`trains:
  t: {every: 30 min, until: "24:20", forms: u, stops: [{station: west, depart: "23:50"}, {station: mid, pass: "+2:30"}, {station: east, platform: "1", arrive: "23:59"}]}
  u: {stops: [{station: east, depart: "24:05"}, west]}
`).Layout)
	want := `train,station,platform,arrive,depart,pass,forms,stock,then
t,west,,,23:50:00,,u,emu,
t,mid,,,,23:52:30,u,emu,
t,east,1,23:59:00,,,u,emu,
t-2,west,,,24:20:00,,,emu,leave
t-2,mid,,,,24:22:30,,emu,leave
t-2,east,1,24:29:00,,,,emu,leave
u,east,,,24:05:00,,,emu,stay
u,west,,,,,,emu,stay
`
	if got != want {
		t.Errorf("the rows are\n%s", got)
	}
}

func TestATrainThatRepeatsToAPatternListsEveryLap(t *testing.T) {
	l := parse(t, railway+`trains: {t: {then: repeat, every: 1 h, until: "07:00", stops: [{station: west, depart: "06:00"}, mid, {station: west, arrive: "06:20"}]}}`).Layout
	if got := describe(l); got != "t: west -06:00, mid, west 06:20-07:00, mid, west 07:20-" {
		t.Error(got)
	}
}

func TestInAGridEveryTrainReadsDownwards(t *testing.T) {
	got := gridOf(parse(t, railway+`trains:
  back: {stops: [{station: bay, depart: "09:00"}, mid, {station: west, arrive: "09:08"}]}
  all: {stops: [{station: west, depart: "08:00"}, {station: mid, arrive: "08:03", depart: "08:04"}, {station: bay, arrive: "08:07"}]}
  fast: {stops: [{station: west, depart: "08:30"}, {station: bay, arrive: "08:35"}]}
`).Layout)
	want := `station,,all,fast,back
west,depart,08:00:00,08:30:00,
mid,arrive,08:03:00,|,
mid,depart,08:04:00,|,
bay,arrive,08:07:00,08:35:00,
bay,depart,,,09:00:00
mid,depart,,,x
west,arrive,,,09:08:00
,stock,emu,emu,emu
,then,stay,stay,stay
`
	if got != want {
		t.Errorf("the grid is\n%s", got)
	}
}

func sortedLines(text string) []string { return slices.Sorted(strings.Lines(text)) }

func TestExportThenImportGivesTheSameTimetable(t *testing.T) {
	docs := []*maps.Document{
		parse(t, railway+day1),
		parse(t, railway+`trains: {"=1+1": {name: "@x, \"y\"", count: 2, stops: [west, {station: east, reverse: true, passengers: false}, west]}, "'-": {stops: [mid], enter: "09:00"}}`),
		parse(t, railway+`trains: {service: {stops: [west, mid]}, km: {stops: [east, bay]}, note: {enter: "09:00", stops: [mid, bay]}}`),
	}
	for _, name := range maps.Railways() {
		doc, _ := maps.Open(name)
		docs = append(docs, doc)
	}
	for _, doc := range docs {
		want := rowsOf(doc.Layout)
		if strings.Count(want, "\n") == 1 {
			continue
		}
		bare := *doc.Plan
		bare.Trains = slices.DeleteFunc(slices.Clone(bare.Trains), func(t plan.Train) bool { return len(t.Stops) > 0 })
		bare.Scenario, bare.Expect = nil, nil
		empty, _ := doc.Layout.Recompile(&bare)
		for _, sheet := range []string{want, gridOf(doc.Layout)} {
			same, summary := mustImport(t, doc.Layout, sheet)
			if text, _ := doc.Marshal(same.Plan); string(text) != string(doc.Text) || summary.Added+summary.Changed > 0 {
				t.Errorf("%s has changed: %v", doc.Name, summary)
			}
			merged, _ := mustImport(t, empty, sheet)
			if got := rowsOf(merged); !slices.Equal(sortedLines(got), sortedLines(want)) {
				t.Errorf("%s comes back as\n%.2000s\nnot\n%.2000s", doc.Name, got, want)
			}
		}
	}
}

func TestRunsThatKeepAPatternAreWrittenAsOne(t *testing.T) {
	merged, _ := mustImport(t, parse(t, railway).Layout, rowsOf(parse(t, railway+day1).Layout))
	trains := merged.Plan.Trains
	if len(trains) != 3 || trains[0].Every != 3600 || trains[0].Name.Ja != "普通" || trains[0].Stops[1].After != "fast" || trains[1].Forms[0] != "down" {
		t.Errorf("the trains are %+v", trains)
	}
}

func TestChangingOneRunLeavesTheRestOfTheDayAsItWas(t *testing.T) {
	doc := parse(t, railway+day1)
	for _, edit := range [][2]string{{"07:30:00", "07:31:00"}, {"07:03:00", "07:03:30"}, {"08:09:00", "08:10:00"}, {"06:30:00", "06:31:00"}} {
		sheet := strings.Replace(rowsOf(doc.Layout), edit[0], edit[1], 1)
		merged, summary := mustImport(t, doc.Layout, sheet)
		if got := rowsOf(merged); !slices.Equal(sortedLines(got), sortedLines(sheet)) || summary.Changed != 1 {
			t.Errorf("with %s, %d changed:\n%s", edit[1], summary.Changed, got)
		}
		text, err := doc.Marshal(merged.Plan)
		if err != nil || !strings.Contains(string(text), "# Out and back") || !strings.Contains(string(text), "every: 1 h") {
			t.Errorf("with %s: %v\n%s", edit[1], err, text)
		}
	}
}

func TestATrainKeepsWhatTheSheetHasNoColumnFor(t *testing.T) {
	l := parse(t, railway+`trains: {t: {stock: tram, priority: 3, stops: [west, {station: mid, dwell: 60}, east]}}`).Layout
	merged, _ := mustImport(t, l, "train,station,depart,priority\nt,mid,8:05,\nt,east,,\n")
	if got := merged.Plan.Trains[0]; got.Stock != "tram" || got.Priority != 0 || got.Then != "stay" || len(got.Stops) != 2 || *got.Stops[0].Dwell != 60 {
		t.Errorf("the train is %+v", got)
	}
}

func TestNoNameIsWrittenAsAFormula(t *testing.T) {
	l := parse(t, strings.ReplaceAll(railway, "bay", `"-bay"`)+`trains: {"=1+1": {name: "@x", forms: "+2", stops: [west, "-bay"]}, "+2": {stops: ["-bay", west]}}`).Layout
	for _, sheet := range []string{rowsOf(l), gridOf(l)} {
		rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
		if err != nil || slices.ContainsFunc(slices.Concat(rows...), func(cell string) bool { return strings.IndexAny(cell, "=+-@") == 0 }) {
			t.Errorf("%v, in\n%s", err, sheet)
		}
	}
}

func TestForExcelNoNameIsLeftToBecomeANumberOrADate(t *testing.T) {
	for name, want := range map[string]string{
		"007": `="007"`, "1-2": `="1-2"`, "1E05": `="1E05"`, "mar-2": `="mar-2"`, "12345678901234567": `="12345678901234567"`,
		"101": "101", "west": "west", "=1+1": "'=1+1", `1"&A1&"1`: `1"&A1&"1`,
	} {
		if got := guardedForExcel(name); got != want || plainText(got) != name {
			t.Errorf("%s is written as %s, and read as %s", name, got, plainText(got))
		}
	}
	l := parse(t, railway+`trains: {"007": {forms: "1-2", stops: [west, mid]}, "1-2": {stops: [mid, west]}}`).Layout
	var rows, grid strings.Builder
	NewWriter(&rows, true).Rows(Runs(l))
	NewWriter(&grid, true).Grid(Runs(l))
	for _, sheet := range []string{rows.String(), grid.String()} {
		if _, summary := mustImport(t, l, sheet); summary.Same != 2 || strings.Count(sheet, "1-2") != strings.Count(sheet, `=""1-2`) {
			t.Errorf("%v, from\n%s", summary, sheet)
		}
	}
}
