package maps_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
)

func bundled(t testing.TB, name string) []byte {
	t.Helper()
	text, err := maps.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestBundledMapsHaveNoProblemsAndSurviveBeingWritten(t *testing.T) {
	for _, name := range maps.Bundled() {
		d := maps.Parse(name, bundled(t, name))
		for _, p := range d.Problems {
			t.Error(p)
		}
		if d.Plan == nil {
			continue
		}
		text, err := maps.Marshal(d.Plan)
		if err != nil || !reflect.DeepEqual(maps.Parse(name, text).Plan, d.Plan) {
			t.Errorf("%s changed on being written: %v", name, err)
		}
	}
}

func TestAddingToABundledMapKeepsEveryLineOfIt(t *testing.T) {
	var patch plan.Patch
	patch.Signals.Put(plan.Signal{ID: "added", Track: "somewhere", At: 5})
	for _, name := range maps.Bundled() {
		d := maps.Parse(name, bundled(t, name))
		edited, _ := d.Plan.Apply(patch)
		text, err := d.Marshal(edited)
		lines := "  added: {track: somewhere, at: 5}\n"
		if d.Plan.Signals == nil {
			lines = "\nsignals:\n" + lines
		}
		if err != nil || strings.Replace(string(text), lines, "", 1) != string(d.Text) {
			t.Errorf("%s: got %v:\n%s", name, err, text)
		}
	}
}

func TestFormatVersion1StillLoads(t *testing.T) {
	layout, err := maps.Load("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	// A clothoid turns half as far as an arc of its length, so the two add one length.
	want := 500 + 400*math.Pi/6 + 60 + 300
	if got := layout.Net.Tracks[0].Length.Metres(); math.Abs(got-want) > 0.001 {
		t.Errorf("the first track is %.4f m long, want %.4f", got, want)
	}
}

const junction = `nodes:
  west: {at: [0, 0]}
tracks:
  in:
    from: west
    to: a
    speed: 80
    path:
      - curve: {turn: left, radius: 400, angle: 30}
  main: {from: a, to: b, path: [{straight: 500}]}
  loop: {from: a, to: b, path: [{shift: {left: 5, over: 80}}, {straight: 340}, connect]}
signals:
  s1: {track: in, at: 200}
  s2: {track: loop, at: 400}
  s3: {track: main, at: 400}
stations:
  east: {platforms: {1: {track: main, from: 150, to: 350}}}
trains:
  local: {track: in, at: 150, stops: [{station: east}]}
`

func TestEachMistakeIsReportedOnceAndAllTogether(t *testing.T) {
	for name, c := range map[string]struct {
		slips []string // right and wrong text, in pairs
		lines []int
	}{
		"none":                     {nil, nil},
		"a radius":                 {[]string{"radius: 400", "radius: 4oo"}, []int{9}},
		"a node's place":           {[]string{"[0, 0]", "[0]"}, []int{2}},
		"a node's name":            {[]string{"to: a\n", "to: [a]\n"}, []int{6}},
		"a section":                {[]string{"stations:", "statoins:"}, []int{16}},
		"a platform's end":         {[]string{"to: 350", "to: 3,50"}, []int{17}},
		"a length and its signal":  {[]string{"straight: 340", "straight: long"}, []int{11}},
		"a key and a distance":     {[]string{"radius", "radus", "main, at: 400", "main, at: 640"}, []int{9, 15}},
		"a speed and a distance":   {[]string{"speed: 80", "speed: fast", "in, at: 200", "in, at: 900"}, []int{7, 13}},
		"a radius and an id":       {[]string{"radius: 400", "radius: .nan", "track: loop", "track: lop"}, []int{9, 14}},
		"a radius and a platform":  {[]string{"radius: 400", "radius: x", "station: east", "station: east, platform: 2"}, []int{9, 19}},
		"a distance and a section": {[]string{"in, at: 200", "in, at: 900", "trains:", "ships:"}, []int{13, 18}},
	} {
		d := maps.Parse("m.yaml", []byte(strings.NewReplacer(c.slips...).Replace(junction)))
		var lines []int
		for _, p := range d.Problems {
			lines = append(lines, p.Line)
		}
		if !slices.Equal(lines, c.lines) || (d.Layout == nil) != (c.lines != nil) {
			t.Errorf("%s: want problems at lines %v, got:\n%v", name, c.lines, d.Problems)
		}
	}
}

func TestTheMarkStandsUnderTheMistakeInWideText(t *testing.T) {
	err := maps.Parse("m.yaml", []byte("tracks:\n  山手: {speed: x, path: [{straight: 9}]}\n")).Err()
	p, ok := errors.AsType[maps.Problem](err)
	if !ok || p.Line != 2 || p.Column != 15 || !strings.Contains(err.Error(), "\n"+strings.Repeat(" ", 4+16)+"^\n") {
		t.Errorf("got:\n%v", err)
	}
}

func TestAFileHidesTheBundledMapOfItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("starter", []byte(junction), 0o600); err != nil {
		t.Fatal(err)
	}
	if layout, err := maps.Load("starter"); err != nil || layout.Plan.Tracks[0].ID != "in" {
		t.Errorf("got %v, %v", layout, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(junction))
	for _, name := range []string{"testdata/version1.yaml", "internal/format/testdata/styles.yaml"} {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		d := maps.Parse("m.yaml", text)
		if (d.Err() == nil) != (d.Layout != nil) {
			t.Errorf("a map needs a layout or an error, and not both: %v", d.Err())
		}
		for _, p := range d.Problems {
			if p.Line < 1 || p.Column < 1 || p.Message == "" {
				t.Errorf("a problem with no place or no words: %#v", p)
			}
		}
	})
}

// BenchmarkParse reads and compiles 1,000 rings with 10,000 trains: 3 MB.
func BenchmarkParse(b *testing.B) {
	var nodes, tracks, signals, stations, trains strings.Builder
	for r := range 1000 {
		fmt.Fprintf(&nodes, "  n%d: {at: [%d, %d]}\n", r, r%32*7000, r/32*7000)
		fmt.Fprintf(&tracks, "  r%d: {from: n%[1]d, to: n%[1]d, path: [{curve: {turn: left, radius: 3183.1, angle: 360, transition: 0}}]}\n", r)
		for i := range 20 {
			fmt.Fprintf(&signals, "  r%ds%d: {track: r%[1]d, at: %[3]d}\n", r, i, i*1000+990)
		}
		var stops []string
		for i := range 4 {
			fmt.Fprintf(&stations, "  r%dp%d: {platforms: {1: {track: r%[1]d, from: %[3]d, to: %d}}}\n", r, i, i*5000+2600, i*5000+2900)
			stops = append(stops, fmt.Sprintf("{station: r%dp%d, dwell: 30}", r, i))
		}
		for i := range 10 {
			fmt.Fprintf(&trains, "  r%dt%d: {track: r%[1]d, at: %[3]d, then: repeat, stops: [%s]}\n", r, i, i*2000+500, strings.Join(stops, ", "))
		}
	}
	text := fmt.Appendf(nil, "nodes:\n%vtracks:\n%vsignals:\n%vstations:\n%vtrains:\n%v", &nodes, &tracks, &signals, &stations, &trains)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if err := maps.Parse("rings.yaml", text).Err(); err != nil {
			b.Fatalf("%.500s", err)
		}
	}
}
