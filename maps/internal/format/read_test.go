package format

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"railsim/sim/plan"
)

func mustRead(t testing.TB, text string) *plan.Plan {
	t.Helper()
	r := NewSource([]byte(text)).Read()
	if len(r.Problems) > 0 {
		t.Fatalf("%v in:\n%s", r.Problems, text)
	}
	return r.Plan
}

func inTrack(keys string) string { return "tracks:\n  t: {path: [{straight: 1}], " + keys + "}\n" }
func inPath(piece string) string { return "tracks:\n  t:\n    path:\n      - " + piece + "\n" }
func inTrain(keys string) string { return "tracks:\ntrains:\n  a: {" + keys + "}\n" }

func TestValuesAreReadAsMeant(t *testing.T) {
	length := func(p *plan.Plan) any { return float64(p.Tracks[0].Path[0].Straight) }
	speed := func(p *plan.Plan) any { return float64(p.Tracks[0].Speed) }
	curve := func(p *plan.Plan) any { c := p.Tracks[0].Path[0].Curve; return fmt.Sprint(c.Turn, " ", c.Angle) }
	every := func(p *plan.Plan) any { return float64(p.Trains[0].Every) }
	enter := func(p *plan.Plan) any { return int(*p.Trains[0].Enter) }
	stop := func(p *plan.Plan) any { s := p.Trains[0].Stops[0]; return s.Station + "/" + s.Platform }
	for _, c := range []struct {
		text string
		get  func(*plan.Plan) any
		want any
	}{
		{inPath("straight: 0700"), length, 700.0},
		{inPath("straight: 1.1 km"), length, 1100.0},
		{inPath("straight: 1_200m"), length, 1200.0},
		{inPath("straight: 1e3"), length, 1000.0},
		{inPath(`straight: "+.5"`), length, 0.5},
		{inPath("straight: １２．５ｍ"), length, 12.5},
		{inTrack("speed: ８０"), speed, 80.0},
		{inTrack("speed: 80 km/h"), speed, 80.0},
		{inTrack("Speed: 25 m/s"), speed, 90.0},
		{inPath("curve: {turn: Left, radius: 300, angle: 30°}"), curve, "left 30"},
		{inTrain("every: 2 min"), every, 120.0},
		{inTrain("every: 1h30m"), every, 5400.0},
		{inTrain("every: 1 min 30 s"), every, 90.0},
		{inTrain("enter: 8:05"), enter, 8*3600 + 5*60},
		{inTrain("enter: ２５：００：０９"), enter, 25*3600 + 9},
		{inTrain("stops: [{station: no, platform: 1}]"), stop, "no/1"},
		{inTrain("stops: [{station: 007, platform: 1.10}]"), stop, "007/1.10"},
		{inTrain("stops: [東京]"), stop, "東京/"},
		{"tracks:\nstock: {s: {brake: 0.8 m/s2}}", func(p *plan.Plan) any { return float64(p.Stock[0].Brake) }, 0.8},
		{"tracks:\nstock: {s: {effort: [[10 m/s, 90 kN]]}}", func(p *plan.Plan) any { return p.Stock[0].Effort[0] }, [2]float64{36, 90}},
		{"tracks:\nnodes: {n: {at: [−5,100]}}", func(p *plan.Plan) any { return *p.Nodes[0].At.XY }, plan.XY{-5, 100}},
		{inPath("connect"), func(p *plan.Plan) any { return *p.Tracks[0].Path[0].Connect }, plan.Connect{}},
		{inPath("connect:"), func(p *plan.Plan) any { return *p.Tracks[0].Path[0].Connect }, plan.Connect{}},
		{"tracks:\ncredit: |\n  \u3000字下げ\n", func(p *plan.Plan) any { return p.Credit }, "\u3000字下げ\n"},
	} {
		if got := c.get(mustRead(t, c.text)); got != c.want {
			t.Errorf("%s: got %v, want %v", c.text, got, c.want)
		}
	}
}

func TestOneMistakeMakesOneProblemThatNamesItsCause(t *testing.T) {
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().String("tracks:\nname: 山手線\n")
	for _, c := range []struct{ text, place, words string }{
		{inPath("straight: 12,5"), "4:19", "comma"},
		{inPath("{straight: 12,5}"), "4:20", "comma"},
		{inPath("curve: {turn: left, radius: 1,200 m, angle: 5}"), "4:37", "comma"},
		{"tracks:\nnodes: {n: {at: [1,200, 50]}}", "2:18", `comma in "1,200"`},
		{"tracks:\nstock: {s: {resistance: [1,2, 0.01]}}", "2:26", `comma in "1,2"`},
		{inPath("straight: .nan"), "4:19", "must be a number"},
		{inPath("straight: .inf"), "4:19", "must be a number"},
		{inPath("straight: 0x10"), "4:19", "must be a number"},
		{inPath("straight: 1e999"), "4:19", "too large"},
		{inPath("straight: 1e300"), "4:19", "at most"},
		{inPath("straight: 80 km/h"), "4:19", `a length, which cannot be in "km/h"`},
		{inPath("straight: -5"), "4:19", "at least 0.001 m"},
		{inPath("straight:"), "4:9", "has no value"},
		{inPath("straight:500"), "4:9", "space after the colon"},
		{inPath("curve: {turn: left, radius:300, angle: 5}"), "4:29", "space after the colon"},
		{inPath("straight：500"), "4:9", "U+FF1A"},
		{inPath("conect"), "4:9", `did you mean "connect"?`},
		{inPath("curve: {turn: lfet, radius: 300, angle: 5}"), "4:23", `did you mean "left"?`},
		{inPath("curve: {turn: left, raduis: 300, angle: 5}"), "4:29", `did you mean "radius"?`},
		{inPath("curve: {turn: left, angle: 5}"), "4:9", `needs "radius"`},
		{"tracks:\nstock: {s: {cars: 2.7}}", "2:19", "whole number"},
		{"tracks:\nstock:\n  s:\n    livery: #ff0000\n", "4:5", "in quotes"},
		{inTrain("enter: 8:65"), "3:14", "time of day"},
		{inTrain("enter: 800"), "3:14", "time of day"},
		{"trakcs: {}\n", "1:1", `did you mean "tracks"?`},
		{"tracks:\nStart_time: 8:00\nSTART_TIME: 9:00\n", "3:1", "given twice"},
		{"```yaml\ntracks:\n```\n", "1:1", "Markdown"},
		{"name: x\n", "1:1", `needs "tracks"`},
		{"tracks: [a, b]\n", "1:9", "mapping of ids"},
		{"tracks:\ngauge: 1067\n\ngauge: 1435\n", "4:1", "at line 2, and here at line 4"},
		{"tracks:\n  t: {path: []}\n  t: {path: []}\n", "3:3", "at line 2, and here at line 3"},
		{"tracks:\n  t:\n    path: []\n  \u3000speed: 80\n", "4:3", "U+3000"},
		{"tracks:\n  t:\n\tpath: []\n", "3:1", "tab"},
		{"tracks:\n  t:\n    path: []\n\tspeed: 80\n", "4:1", "tab"},
		{"tracks:\n  t:\n    from: a\n    to: b\n   path: []\n", "5:4", "line up"},
		{"tracks:\n  t: {path: []\n  u: {path: []}\n", "2:6", "still open"},
		{"tracks:\nname: \"West\ngauge: 1067\n", "2:7", "never closed"},
		{"tracks:\nname: *title\n", "2:7", "unknown anchor"},
		{"tracks:\n---\ntracks:\n", "2:1", "second YAML document"},
		{shiftJIS, "2:7", "Shift_JIS"},
		{"t\x00r\x00", "1:2", "UTF-8"},
		{"# nothing yet\n", "1:1", "empty"},
		{"version: 2\nhovercraft: {}\n", "1:10", "newer railsim"},
	} {
		got := NewSource([]byte(c.text)).Read().Problems
		if len(got) != 1 || fmt.Sprintf("%d:%d", got[0].Line, got[0].Column) != c.place ||
			!strings.Contains(got[0].Message.String()+" "+got[0].Hint.String(), c.words) || got[0].Hint.String() == "" {
			t.Errorf("%q:\n got %v\nwant one at %s that says %q", c.text, got, c.place, c.words)
		}
	}
}

func TestTheWayAFileIsSavedDoesNotMatter(t *testing.T) {
	const clean = "name: 山手線\ntracks:\n  a: {speed: 60, path: [{straight: 5}]}\n  b: {speed: 70, path: [{straight: 5}]}\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"UTF-8 with a mark": "\ufeff" + clean,
		"UTF-16LE":          little,
		"UTF-16BE":          big,
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"document marks":    "---\n" + clean + "---\n",
		"an alias":          "name: 山手線\ntracks:\n  a: {speed: 60, path: &p [{straight: 5}]}\n  b: {speed: 70, path: *p}\n",
		"a merge":           "name: 山手線\nx-line: &l {speed: 60, path: [{straight: 5}]}\ntracks:\n  a: *l\n  b: {speed: 70, <<: *l}\n",
		"JSON with tabs":    "{\n\t\"name\": \"山手線\",\n\t\"tracks\": {\"a\": {\"speed\": 60, \"path\": [{\"straight\": 5}]},\n\t\t\"b\": {\"speed\": 70, \"path\": [{\"straight\": 5}]}}}",
	} {
		if got, want := mustRead(t, text), mustRead(t, clean); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

// bombs are files that would cost far more than their size if they were obeyed.
func bombs() map[string]string {
	many := func(item string, n int) string { return "[" + strings.Repeat(item+", ", n) + item + "]" }
	merges := "x-0: &m0 {speed: 1}\n"
	for i := range 12 {
		merges += fmt.Sprintf("x-%d: &m%d {<<: %s}\n", i+1, i+1, many(fmt.Sprint("*m", i), 9))
	}
	aliases := "x-p: &p " + many("{straight: 1}", 3000) + "\ntracks:\n"
	for i := range 3000 {
		aliases += fmt.Sprintf("  t%d: {path: *p}\n", i)
	}
	return map[string]string{
		"64 MB":               strings.Repeat("#", MaxBytes+1),
		"values and lines":    "tracks: " + many("0", maxValues),
		"nested too deeply":   "tracks: " + strings.Repeat("[", 100_000),
		"aliases expand":      aliases,
		"limit of 2000000":    merges + "tracks: {t: *m12}",
		"merges are nested":   "tracks: &t {<<: *t}",
		"after 1000 problems": "tracks: {t: {path: " + many("x", 5000) + "}}",
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	for words, text := range bombs() {
		r := NewSource([]byte(text)).Read()
		if n := len(r.Problems); r.Plan != nil || n == 0 || !strings.Contains(r.Problems[n-1].Message.String(), words) {
			t.Errorf("want a refusal that says %q, got %.300v", words, fmt.Sprint(r.Problems))
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for words, text := range bombs() {
		data := []byte(text)
		b.Run(words, func(b *testing.B) {
			for b.Loop() {
				NewSource(data).Read()
			}
		})
	}
}
