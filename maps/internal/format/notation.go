package format

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"railsim/internal/phrase"
)

// A notation is a way in which surveyors write a quantity as several numbers.
type notation struct {
	form *regexp.Regexp // its first group is the sign, and the others are numbers or empty

	// value returns the quantity without its sign, or false if a part is out of range.
	value func(parts []float64) (float64, bool)
	hint  phrase.Phrase // for a part that is
}

// notationForm compiles a pattern in which W is a whole number, N is any
// number, and a space may be left out. It is the schema's pattern too.
func notationForm(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`^([-+]?)` + strings.NewReplacer("W", `(\d+)`, "N", `(\d+(?:\.\d+)?)`, " ", ` *`).Replace(pattern) + `$`)
}

// inParts is for a large unit of some size, and a remainder in a small one.
func inParts(large, small float64) func([]float64) (float64, bool) {
	return func(p []float64) (float64, bool) {
		return float64(p[0]*large) + float64(p[1]*small), p[1]*small < large
	}
}

func sexagesimal(p []float64) (float64, bool) {
	return p[0] + p[1]/60 + p[2]/3600, p[1] < 60 && p[2] < 60 && (p[2] == 0 || p[1] == math.Trunc(p[1]))
}

const (
	degreeMark = `(?:°|º|˚|度|d|deg)`
	minuteMark = `(?:'|′|’|‘|´|分|m|min)`
	secondMark = `(?:"|″|”|“|''|′′|’’|秒|s|sec)`
)

var (
	minutesHint  = phrase.New(`minutes and seconds are under 60, as in 12°34'56"`)
	chainageHint = phrase.New("write kilometres and three digits of metres, as in 12k345m or 12+345; or miles and under 80 chains, as in 7mi 54ch")

	angleNotations = []notation{
		{notationForm(`W ` + degreeMark + ` N ` + minuteMark + `(?: N ` + secondMark + `?)?`), sexagesimal, minutesHint},
		{notationForm(`W ` + degreeMark + ` N()`), sexagesimal, minutesHint},
		{notationForm(`W ` + degreeMark + ` ()N ` + secondMark), sexagesimal, minutesHint},
		{notationForm(`()N (?:'|′|’|分)(?: N ` + secondMark + `?)?`), sexagesimal, minutesHint},
		// Only with seconds: 1:12 would be a turnout's ratio.
		{notationForm(`W[-:\s](\d\d?)[-:\s]N`), sexagesimal, minutesHint},
	}
	lengthNotations = []notation{
		{notationForm(`W (?:km|KM|k|K) N [mM]`), inParts(1000, 1), chainageHint},
		{notationForm(`W (?:km|KM|k|K) (\d+)[mM](\d\d)`), func(p []float64) (float64, bool) {
			return float64(p[0]*1000) + p[1] + p[2]/100, p[1] < 1000 // Japan's 12k345m67
		}, chainageHint},
		// Only three digits: 1k5 could be 1,500, and 12+34 stations of 100 feet.
		{notationForm(`W (?:\+|km|KM|k|K) (\d{3}(?:\.\d+)?)`), inParts(1000, 1), chainageHint},
		{notationForm(`W (?:mi|miles?|m|M) N (?:ch|chains?)`), inParts(1609.344, 20.1168), chainageHint},
	}
	gradeNotations = []notation{
		{notationForm(`1 (?:in|:|/) N`), func(p []float64) (float64, bool) { return 1000 / p[0], p[0] > 0 }, phrase.New("write 0 for level track")},
	}
)

// parseNotation reads text that is in one of u's notations, and reports whether it is.
func parseNotation(text string, u *unit) (x float64, found bool, bad *scalarError) {
	if u == nil {
		return 0, false, nil
	}
	for _, n := range u.notations {
		m := n.form.FindStringSubmatch(fold(text))
		if m == nil {
			continue
		}
		parts := make([]float64, len(m)-2)
		for i, digits := range m[2:] {
			parts[i], _ = strconv.ParseFloat(digits, 64) // a part that is left out is 0
		}
		x, ok := n.value(parts)
		if !ok {
			return 0, true, scalarErrorf(n.hint, "cannot be %s", quote(text))
		}
		if m[1] == "-" {
			x = -x
		}
		return tidy(x), true, nil
	}
	return 0, false, nil
}

// tidy keeps fifteen digits, which drops the error of a conversion: 1.1 km is
// exactly 1100 m.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64)
	return x
}
