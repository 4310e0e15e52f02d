package format

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"railsim/sim/plan"
)

func TestAFreshMapIsLaidOutAsAPersonWould(t *testing.T) {
	const want = `version: 1
name: Two stations
start_time: "06:30"

nodes:
  west: {at: [0, -12.5], heading: 0}
  fork: {track: main, at: 240}

tracks:
  main: {from: a, to: b, path: [{straight: 500}]}
  loop:
    from: a
    to: b
    path:
      - shift: {left: 4.5, over: 80}
      - straight: 340
      - connect

stations:
  東: {name: {en: "East: upper", ja: 東}, platforms: {"1": {track: main, from: 150, to: 390}}}

trains:
  "no":
    stops:
      - {station: west, depart: "08:01:30"}
      - station: 東
`
	got, err := Write(mustRead(t, want))
	if err != nil || string(got) != want {
		t.Errorf("got %v:\n%s", err, got)
	}
}

func TestAPlanThatWouldNotReadBackIsNotWritten(t *testing.T) {
	_, err := Write(&plan.Plan{Gauge: 5})
	if err == nil || !strings.Contains(err.Error(), "gauge") {
		t.Errorf("got %v", err)
	}
}

const authored = `# My line.
name:   Hill line     # aligned

nodes:
  west: {at: [0, 0]}

tracks:
  # The main line.
  main:
    from: west
    speed: &fast 90 km/h   # for now
    path:
      - straight: 1.2 km   # the causeway
      - curve: {turn: Left, radius: ４００, angle: 30°}

  spur: {from: west, speed: *fast, path: [{straight: 50}, connect]}   # to the quarry

signals:

# The end.
`

func TestAnEditChangesOnlyItsOwnText(t *testing.T) {
	for _, c := range []struct {
		name    string
		edit    func(*plan.Plan)
		changes []string // old and new text, in pairs
	}{
		{"nothing", func(*plan.Plan) {}, nil},
		{"a value", func(p *plan.Plan) { p.Name.En = "Dale" }, []string{"Hill line", "Dale"}},
		{"one value in brackets", func(p *plan.Plan) { p.Tracks[0].Path[1].Curve.Angle = 45 }, []string{"30°", "45"}},
		{"a new key", func(p *plan.Plan) { p.Tracks[0].To, p.Tracks[1].To = "a", "b" },
			[]string{"from: west\n", "from: west\n    to: a\n", "from: west,", "from: west, to: b,"}},
		{"a key removed", func(p *plan.Plan) { p.Tracks[0].From, p.Tracks[1].From = "", "" },
			[]string{"    from: west\n", "", "from: west, ", ""}},
		{"a piece put first", func(p *plan.Plan) { p.Tracks[0].Path = slices.Insert(p.Tracks[0].Path, 0, plan.Piece{Straight: 7}) },
			[]string{"    path:\n", "    path:\n      - straight: 7\n"}},
		{"a last piece removed", func(p *plan.Plan) { p.Tracks[1].Path = p.Tracks[1].Path[:1] }, []string{", connect", ""}},
		{"an entry removed", func(p *plan.Plan) { p.Tracks = p.Tracks[:1] },
			[]string{"\n  spur: {from: west, speed: *fast, path: [{straight: 50}, connect]}   # to the quarry\n", ""}},
		{"an empty section filled", func(p *plan.Plan) { p.Signals = []plan.Signal{{ID: "s1", Track: "main", At: 5}} },
			[]string{"signals:\n", "signals:\n  s1: {track: main, at: 5}\n"}},
		{"a new section", func(p *plan.Plan) { p.Trains = []plan.Train{{ID: "a", Stock: "tram"}} },
			[]string{"quarry\n", "quarry\n\ntrains:\n  a: {stock: tram}\n"}},
		{"an anchored value", func(p *plan.Plan) { p.Tracks[0].Speed = 60 }, []string{"&fast 90 km/h", "60", "*fast", "90"}},
		{"an alias", func(p *plan.Plan) { p.Tracks[1].Speed = 20 }, []string{"*fast", "20"}},
	} {
		for saved, as := range map[string]func(string) string{
			"plain": func(s string) string { return s },
			"CRLF":  func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
			"UTF-16": func(s string) string {
				s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
				return s
			},
		} {
			p := mustRead(t, authored)
			c.edit(p)
			got, err := Rewrite([]byte(as(authored)), p)
			if want := as(strings.NewReplacer(c.changes...).Replace(authored)); err != nil || string(got) != want {
				t.Errorf("%s, %s: got %v:\n%s\nwant:\n%s", c.name, saved, err, got, want)
			}
		}
	}
}

func TestAnyPlanReadsBackTheSame(t *testing.T) {
	for seed := range uint64(150) {
		p := new(plan.Plan)
		inventor{rand.New(rand.NewPCG(seed, 0))}.invent(reflect.ValueOf(p).Elem(), planShape(), nil)
		text, err := Write(p)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if got := mustRead(t, string(text)); !reflect.DeepEqual(got, p) {
			t.Fatalf("seed %d: the plan changed in:\n%s", seed, text)
		}
	}
}

// styles returns maps that between them use every way of writing YAML.
func styles(t testing.TB) []string {
	files := []string{authored}
	for _, name := range []string{"testdata/styles.yaml", "testdata/brackets.yaml", "../../testdata/version1.yaml"} {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, string(text))
	}
	return files
}

func TestAnyEditOfAnyStyleReadsBackTheSame(t *testing.T) {
	files := styles(t)
	for seed := range uint64(300) {
		in := inventor{rand.New(rand.NewPCG(seed, 1))}
		text := files[seed%uint64(len(files))]
		for range 2 {
			text = in.checkEdit(t, text)
		}
	}
}

func FuzzRewrite(f *testing.F) {
	for seed, text := range styles(f) {
		f.Add(text, uint64(seed))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		r := NewSource([]byte(text)).Read()
		if len(r.Problems) > 0 {
			return
		}
		// Some YAML is too strange to edit, and is refused; none may be miswritten.
		inventor{rand.New(rand.NewPCG(seed, 2))}.edit(reflect.ValueOf(r.Plan).Elem(), planShape(), nil)
		if got, err := Rewrite([]byte(text), r.Plan); err == nil && !reflect.DeepEqual(mustRead(t, string(got)), r.Plan) {
			t.Errorf("the plan changed in:\n%s", got)
		}
	})
}

// An inventor makes and changes values of any shape at random, so that keys
// added to the format are tested with no more work.
type inventor struct{ *rand.Rand }

func (in inventor) checkEdit(t *testing.T, text string) string {
	t.Helper()
	p := mustRead(t, text)
	for range 1 + in.IntN(6) {
		in.edit(reflect.ValueOf(p).Elem(), planShape(), nil)
	}
	got, err := Rewrite([]byte(text), p)
	if err != nil || !reflect.DeepEqual(mustRead(t, string(got)), p) {
		t.Fatalf("%v\nin changing:\n%s\nto say:\n%s", err, text, formOfPlan(p).document())
	}
	return string(got)
}

var awkward = []string{
	"a", "west", "東京", "1", "no", "null", "~", "<<", "a: b", "x, y", "# hash", " padded ", "it's", `"quoted"`,
	"two\nlines", "[", "*star", "- dash", "back\\slash", "\u3000wide", "tab\t", "\u2028", "8:05", strings.Repeat("long ", 30),
}

func (in inventor) text() string { return awkward[in.IntN(len(awkward))] }

func (in inventor) invent(v reflect.Value, s *shape, f *field) {
	v.SetZero()
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(s.typ))
		v = v.Elem()
	}
	switch s.kind {
	case kindString:
		v.SetString(in.text())
		if f.words != nil {
			v.SetString(f.words[in.IntN(len(f.words))])
		}
	case kindColour:
		v.SetString(fmt.Sprintf("#%06x", in.IntN(1<<24)))
	case kindBool:
		v.SetBool(true)
	case kindClock:
		v.SetInt(in.Int64N(48 * 3600))
	case kindCount:
		v.SetInt(int64(max(f.min, -9))) // version 1 is the only one
	case kindNumber:
		low, high := max(f.min, -1e6), min(f.max, 1e6)
		v.SetFloat(low + in.Float64()*(high-low))
	case kindAuto:
		if in.IntN(2) == 0 {
			v.Field(autoFlag).SetBool(true)
		} else {
			in.invent(v.Field(autoValue), s.elem, f)
		}
	case kindEither:
		form := s.fields[in.IntN(2)]
		in.invent(form.in(v), form.shape, f)
	case kindRecord:
		for _, f := range s.fields {
			if f.need || in.IntN(3) == 0 {
				in.invent(f.in(v), f.shape, f)
			}
		}
	case kindTuple:
		for i := range v.Len() {
			in.invent(v.Index(i), s.elem, f)
		}
	default:
		for range 1 + in.IntN(3) {
			in.insert(v, s, f)
		}
	}
}

func (in inventor) insert(list reflect.Value, s *shape, f *field) {
	item := reflect.New(s.elem.typ).Elem()
	in.invent(item, s.elem, f)
	if s.kind == kindEntries {
		id := in.text()
		for slices.Contains(formOf(list, s).keys, id) {
			id += "2"
		}
		idOf(item).SetString(id)
	}
	list.Set(reflect.Append(list, item))
	for i := list.Len() - 1; i > 0 && in.IntN(2) == 0; i-- {
		reflect.Swapper(list.Interface())(i, i-1)
	}
}

// edit changes, adds, removes or moves one thing somewhere in v.
func (in inventor) edit(v reflect.Value, s *shape, f *field) {
	v = reflect.Indirect(v)
	switch {
	case s.kind == kindRecord:
		f := s.fields[in.IntN(len(s.fields))]
		for try := 0; try < 4 && isLeftOut(f.in(v)); try++ {
			f = s.fields[in.IntN(len(s.fields))]
		}
		if isLeftOut(f.in(v)) {
			in.invent(f.in(v), f.shape, f)
		} else if !f.need && in.IntN(6) == 0 {
			f.in(v).SetZero()
		} else {
			in.edit(f.in(v), f.shape, f)
		}
	case s.kind == kindTuple:
		in.edit(v.Index(in.IntN(v.Len())), s.elem, f)
	case s.kind == kindList || s.kind == kindEntries:
		switch i := in.IntN(v.Len()); in.IntN(8) {
		case 0:
			in.insert(v, s, f)
		case 1:
			v.Set(reflect.AppendSlice(v.Slice(0, i), v.Slice(i+1, v.Len())))
			if v.Len() == 0 {
				v.SetZero()
			}
		case 2:
			reflect.Swapper(v.Interface())(i, in.IntN(v.Len()))
		default:
			in.edit(v.Index(i), s.elem, f)
		}
	default:
		in.invent(v, s, f)
	}
}
