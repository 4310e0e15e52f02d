package format

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"railsim/sim/plan"
)

func TestSurveyorsNotationsAreRead(t *testing.T) {
	const dms = 12 + 34./60 + 56./3600
	node, line := planShape().field("nodes").shape.elem, planShape().field("tracks").shape.elem
	angle, length, grade := node.field("heading"), line.field("chainage"), line.field("grades").shape.elem.field("permille")
	for f, cases := range map[*field]map[string]float64{
		angle: {
			`12°34'56"`: dms, `12° 34′ 56″`: dms, `12º34’56”`: dms, `12°34'56''`: dms, `12°34'56`: dms, `12d34m56s`: dms,
			`12度34分56秒`: dms, `１２°３４＇５６＂`: dms, `12:34:56`: dms, `12-34-56`: dms, `12 34 56`: dms, `12 deg 34 min 56 sec`: dms,
			`-12°34'56"`: -dms, `−0°30'`: -0.5, `12°30`: 12.5, `12°07.5'`: 12.125, `45'`: 0.75, `12°36"`: 12.01, `100 gon`: 90,
		},
		length: {
			`12k345m`: 12345, `12 km 45 m`: 12045, `12K345M67`: 12345.67, `12ｋ345ｍ`: 12345, `12+345.6`: 12345.6, `12k045`: 12045,
			`-0k120m`: -120, `7mi 54ch`: 7*1609.344 + 54*20.1168, `40 ch`: 804.672,
		},
		grade: {`1 in 40`: 25, `-1:200`: -5, `1/80`: 12.5},
	} {
		pattern := regexp.MustCompile(schemaOf(f.shape, f).Pattern)
		for text, want := range cases {
			if got, bad := parseNumber(text, f.shape.unit); bad != nil || math.Abs(got-want) > 1e-9 {
				t.Errorf("%s: got %v (%v), want %v", text, got, bad, want)
			}
			if !pattern.MatchString(fold(text)) {
				t.Errorf("the schema refuses %s", text)
			}
		}
	}
	for f, cases := range map[*field][]string{
		angle:  {`12°60'`, `12°30'75"`, `12°30.5'10"`, `12.5°30'`, `1:12`, `30 m`, `12°-30'`},
		length: {`1k5`, `12+34`, `12k1345m`, `7mi 80ch`, `12°30'`},
		grade:  {`1 in 0`, `2 in 40`},
	} {
		for _, text := range cases {
			if got, bad := parseNumber(text, f.shape.unit); bad == nil {
				t.Errorf("%s was read as %v", text, got)
			}
		}
	}
}

func TestOneOfTwoTransitionsIsRewrittenInPlace(t *testing.T) {
	text := inPath(`curve: {turn: left, radius: 400, angle: 12°30', transition: [0.06 km, 40]}  # No. 7`)
	p := mustRead(t, text)
	curve := p.Tracks[0].Path[0].Curve
	rewritten := func(want string) {
		t.Helper()
		got, err := Rewrite([]byte(text), p)
		if want := strings.Replace(text, "[0.06 km, 40]", want, 1); err != nil || string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
	curve.ExitTransition.Value = 45
	rewritten("[0.06 km, 45]")
	curve.Transition = nil
	rewritten("[auto, 45]")
	curve.Transition, curve.ExitTransition = curve.ExitTransition, nil
	rewritten("45")
}

func TestAPlaceWrittenAsAChainageCountsFromItsTracksOwn(t *testing.T) {
	const text = `nodes: {a: {at: [1k200m, 0]}, b: {at: 12k400m, track: t}}
signals: {s: {at: 12+450.25, track: t}}
stations: {x: {platforms: {"1": {track: t, from: 20, to: 12k460m}}}}
tracks:
  t: {path: [{straight: 1k200m}], grades: [{at: 12k300m, permille: 5}, {at: 0.5 km, permille: 0}], chainage: 12k300m}
`
	p := mustRead(t, text)
	line, platform := p.Tracks[0], p.Stations[0].Platforms[0]
	got := []plan.Metres{p.Nodes[0].At.XY[0], p.Nodes[1].At.Along, p.Signals[0].At, platform.From, platform.To, line.Path[0].Straight, line.Grades[0].At, line.Grades[1].At}
	if want := []plan.Metres{1200, 100, 150.25, 20, 160, 1200, 0, 500}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	p.Tracks[0].Grades[0].Permille = 6
	if got, err := Rewrite([]byte(text), p); err != nil || string(got) != strings.Replace(text, "permille: 5", "permille: 6", 1) {
		t.Errorf("an edit gave %s (%v)", got, err)
	}
	p.Tracks[0].Chainage = 100
	if got, err := Rewrite([]byte(text), p); err != nil || !reflect.DeepEqual(mustRead(t, string(got)), p) {
		t.Errorf("another chainage gave %s (%v)", got, err)
	}

	problems := NewSource([]byte(strings.Replace(text, "12+450.25", "12k250m", 1))).Read().Problems
	if len(problems) != 1 || !strings.Contains(problems[0].Message.String(), "50 m before the start") {
		t.Errorf("got %v", problems)
	}
}
