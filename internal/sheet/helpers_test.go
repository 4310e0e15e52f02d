package sheet

import (
	"cmp"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
)

const railway = `# A line for tests.
start_time: "05:00"
nodes: {w: {at: [0, 0]}}
tracks: {main: {from: w, path: [{straight: 6300}]}}
stations:
  west: {name: {en: West End, ja: 西ヶ原}, platforms: {"1": {track: main, from: 100, to: 200}}}
  mid: {name: {en: Mídtown, ja: 中央}, platforms: {"1": {track: main, from: 2100, to: 2200}}}
  bay: {platforms: {"1": {track: main, from: 4100, to: 4200}}}
  east: {name: {en: Eastleigh, ja: 東}, platforms: {"1": {track: main, from: 6100, to: 6200}}}
`

func parse(t *testing.T, text string) *maps.Document {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc
}

func mustImport(t *testing.T, l *plan.Layout, sheet string) (*plan.Layout, *Summary) {
	t.Helper()
	merged, summary, err := Import(l, strings.NewReader(sheet))
	if err != nil {
		t.Fatalf("%v, in\n%s", err, sheet)
	}
	return merged, summary
}

func rowsOf(l *plan.Layout) string {
	var b strings.Builder
	NewWriter(&b, false).Rows(Runs(l))
	return b.String()
}

func gridOf(l *plan.Layout) string {
	var b strings.Builder
	NewWriter(&b, false).Grid(Runs(l))
	return b.String()
}

// describe writes each run on a line, as "1: west -08:05, mid 08:07-08:08".
func describe(l *plan.Layout) string {
	short := func(c *plan.Clock) string {
		text := clock{&c}.String()
		return text[:min(len(text), 5)] + strings.TrimSuffix(text[min(len(text), 5):], ":00")
	}
	var lines []string
	for _, run := range Runs(l) {
		var stops []string
		for _, s := range run.Stops {
			switch {
			case s.Pass != nil:
				stops = append(stops, s.Station+" pass "+short(s.Pass))
			case cmp.Or(s.Arrive, s.Depart) == nil:
				stops = append(stops, s.Station)
			default:
				stops = append(stops, s.Station+" "+short(s.Arrive)+"-"+short(s.Depart))
			}
		}
		lines = append(lines, run.ID+": "+strings.Join(stops, ", "))
	}
	return strings.Join(lines, "\n")
}
