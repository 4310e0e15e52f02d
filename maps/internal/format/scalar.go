package format

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"

	"railsim/internal/phrase"
	"railsim/sim/plan"
)

// A scalarError is what is wrong with a scalar, worded to follow its key.
type scalarError struct{ message, hint phrase.Phrase }

func scalarErrorf(hint phrase.Phrase, format string, args ...any) *scalarError {
	return &scalarError{phrase.New(format, args...), hint}
}

// fold undoes what a Japanese keyboard or a word processor does to ASCII.
func fold(text string) string {
	for i := range len(text) {
		if text[i] >= 0x80 {
			return strings.TrimSpace(lookalikes.Replace(width.Fold.String(text)))
		}
	}
	return strings.TrimSpace(text)
}

var (
	lookalikes = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "、", ",", "㎞", "km", "㎜", "mm")

	// term is one number and the unit after it.
	term      = regexp.MustCompile(`^([-+]?(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*((?:[^\d\s.]\D*?2?)?)\s*$`)
	clockForm = regexp.MustCompile(`^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$`)
	hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

	// spanPart is the "1h" or the "30 min" of "1h 30 min".
	spanPart = regexp.MustCompile(`\d[\d.]*\s*[^\d\s.]+\s*`)
)

// parseNumber reads a decimal number, perhaps with a unit, and returns it in
// u's first scale. YAML's own idea of a number is not used: it reads 0700 as
// octal, and accepts .nan.
func parseNumber(text string, u *unit) (float64, *scalarError) {
	if x, err := strconv.ParseFloat(text, 64); err == nil && isPlainNumber(text) {
		return x, nil
	}
	s := fold(text)
	if strings.Contains(s, ",") {
		return 0, scalarErrorf(commaHint, "has a comma in the number %s", quote(text))
	}
	if parts := spanPart.FindAllString(s, 4); u == durations && len(parts) > 1 && strings.Join(parts, "") == s {
		return sumOf(parts, u)
	}
	if x, found, bad := parseNotation(text, u); found {
		return x, bad
	}
	m := term.FindStringSubmatch(s)
	if m == nil {
		return 0, scalarErrorf(numberHint(u), "must be a number, not %s", quote(text))
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(m[1], "_", ""), 64)
	if err != nil {
		return 0, scalarErrorf(numberHint(u), "is too large a number: %s", quote(text))
	}
	if m[2] == "" {
		return x, nil
	}
	factor, ok := u.factor(m[2])
	if !ok && u == nil {
		return 0, scalarErrorf(numberHint(u), "must be a plain number, not %s", quote(text))
	} else if !ok {
		return 0, scalarErrorf(numberHint(u), "is %s, which cannot be in %s", u.quantity, quote(m[2]))
	}
	return tidy(x * factor), nil
}

func isPlainNumber(text string) bool { return strings.Trim(text, "0123456789.-") == "" }

func sumOf(parts []string, u *unit) (float64, *scalarError) {
	var sum float64
	for _, part := range parts {
		x, bad := parseNumber(part, u)
		if bad != nil {
			return 0, bad
		}
		sum += x
	}
	return sum, nil
}

var commaHint = phrase.New("write decimals with a point and thousands with no comma, as in 12.5 and 1200")

func numberHint(u *unit) phrase.Phrase {
	if u == nil {
		return phrase.New("write it in digits, as in 12 or 1.5")
	}
	symbols := u.symbols()
	return phrase.New("write a number, alone for %s or followed by %s", symbols[0], orList(symbols))
}

// checkBounds holds x to the field's bounds, or to limit where it has none.
func checkBounds(x float64, f *field, u *unit, limit float64) *scalarError {
	low, high := f.min, f.max
	if math.IsInf(low, 0) {
		low = -limit
	}
	if math.IsInf(high, 0) {
		high = limit
	}
	show := func(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) + u.suffix() }
	switch {
	case x < low:
		return scalarErrorf(f.about(), "is %s, but must be at least %s", show(x), show(low))
	case x > high:
		return scalarErrorf(f.about(), "is %s, but must be at most %s", show(x), show(high))
	}
	return nil
}

// about is the hint for a problem that has no better one.
func (f *field) about() phrase.Phrase {
	if f.doc == "" {
		return phrase.New("railsim schema describes every key")
	}
	return phrase.New("%s: %s", f.key, phrase.Fixed(f.doc))
}

func parseClock(text string) (plan.Clock, *scalarError) {
	m := clockForm.FindStringSubmatch(fold(text))
	if m == nil {
		return 0, scalarErrorf(phrase.New(`write hours and minutes, as in "08:05", "08:05:30" or, past midnight, "24:10"`),
			"must be a time of day, not %s", quote(text))
	}
	seconds := 0
	for _, digits := range m[1:] {
		n, _ := strconv.Atoi(digits) // absent seconds are 0
		seconds = seconds*60 + n
	}
	return plan.Clock(seconds), nil
}

func parseBool(text string) (bool, *scalarError) {
	switch strings.ToLower(fold(text)) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, scalarErrorf(phrase.New("write true or false"), "must be true or false, not %s", quote(text))
}

var colourHint = phrase.New(`write it in quotes, as in "#d9480f": a bare # starts a comment`)

func parseColour(text string) (string, *scalarError) {
	if s := fold(text); hexColour.MatchString(s) {
		return s, nil
	}
	return "", scalarErrorf(colourHint, "must be a colour, not %s", quote(text))
}

// parseWord reads one of a few words, in any case.
func parseWord(text string, words []string) (string, *scalarError) {
	if i := slices.IndexFunc(words, func(w string) bool { return sameWord(w, text) }); i >= 0 {
		return words[i], nil
	}
	hint := phrase.New("write %s", orList(words))
	if near := Nearest(text, words); near != "" {
		hint = phrase.New("did you mean %q?", near)
	}
	return "", scalarErrorf(hint, "must be %s, not %s", orList(words), quote(text))
}

var joiners = strings.NewReplacer("_", "-", " ", "-")

func sameWord(word, text string) bool {
	return word == text || strings.EqualFold(joiners.Replace(word), joiners.Replace(fold(text)))
}

// Nearest returns the name that text is most likely a slip for, or "".
func Nearest(text string, names []string) string {
	text = strings.ToLower(fold(clip(text)))
	best, least := "", math.MaxInt
	for _, name := range names {
		d := 2 * levenshtein.ComputeDistance(text, strings.ToLower(name))
		if d == 4 && sameLetters(text, name) {
			d = 1 // two letters swapped
		}
		if d < least && d <= 2*max(1, len([]rune(name))/3) {
			best, least = name, d
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// clip keeps a user's text short enough for a message.
func clip(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

func quote(text string) string { return strconv.Quote(clip(text)) }

func orList(words []string) phrase.Phrase {
	if len(words) < 2 {
		return phrase.New("%s", strings.Join(words, ""))
	}
	return phrase.New("%s or %s", strings.Join(words[:len(words)-1], ", "), words[len(words)-1])
}
