package format

import (
	"math"
	"regexp"
	"strings"
	"testing"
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
