package plot

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

func diagramOf(l *plan.Layout, d Diagram, code string) *Figure {
	w := sim.New(l)
	d.Axis, d.Along = diagram.NewAxis(l, &l.Services[0]), l.Services[0].Name
	for w.Run(d.From.Duration()); w.Now() <= d.To; w.Run(d.Interval().Duration()) {
		d.Record(w)
	}
	return d.Figure(w, code)
}

// crowdedLine has twelve stations in its first 1.2 km, and one at 10 km. A train
// leaves every six minutes.
func crowdedLine() string {
	text := `
name: {en: Shore line, ja: 海岸線}
nodes: {a: {at: [0, 0]}}
tracks: {本線: {from: a, path: [{straight: 10200}]}}
trains: {t: {name: {en: Local, ja: 普通}, stock: tram, every: 6 min, until: "13:00", stops: [{station: s0, depart: "08:01"}, s11, s100]}}
stations:
`
	for _, i := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 100} {
		text += fmt.Sprintf("  s%d: {name: {en: Stop %[1]d, ja: 駅%[1]d}, platforms: {1: {track: 本線, from: %d, to: %d}}}\n", i, 100*i+10, 100*i+70)
	}
	return text + "signals: {1: {track: 本線, at: 1300}, 2: {track: 本線, at: 4000}, 3: {track: 本線, at: 7000}}"
}

func TestALongDiagramNamesEveryStationInEachRowAndEveryTrain(t *testing.T) {
	l := compile(t, crowdedLine())
	f := diagramOf(l, Diagram{To: 8 * hour, Width: 1100}, "en")
	heights := map[string][]float64{}
	for _, layer := range f.layers {
		for _, text := range layer.texts {
			heights[text.words] = append(heights[text.words], text.at.Y)
		}
	}
	// Ten trains an hour need 200 points, so four hours fit in a row.
	for i, s := range l.Stations {
		if got := heights[s.Name.En]; len(got) != 2 {
			t.Fatalf("%s is named at %v", s.ID, got)
		} else if i > 0 && got[0]-heights[l.Stations[i-1].Name.En][0] < stationStyle.size {
			t.Errorf("the name of %s lies on the one before", s.ID)
		}
	}
	for _, s := range l.Services {
		if heights[s.Name.En] == nil {
			t.Errorf("%s is not named", s.Name.En)
		}
	}
}

func TestEveryPlotInJapaneseHasNoEnglishButUnits(t *testing.T) {
	l := compile(t, crowdedLine())
	for _, f := range []*Figure{
		Plan(l, nil, "ja"), Curvature(l, 0, "ja"), Profile(l, []track.ID{0}, "ja"), Speed(follow(l), "ja"), diagramOf(l, Diagram{To: hour / 4}, "ja"),
	} {
		for _, text := range textsOf(t, f) {
			for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.Is(unicode.Latin, r) }) {
				if len(word) > 2 {
					t.Errorf("%s says %q", f.title, text)
				}
			}
		}
	}
}

func TestNamesAreSpreadEvenlyAboutTheirLinesAndWithinBounds(t *testing.T) {
	got, want := spread([]float64{0, 2, 50, 52, 54, 80, 100, 100}, 10, 0, 100), []float64{0, 10, 42, 52, 62, 80, 90, 100}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}
