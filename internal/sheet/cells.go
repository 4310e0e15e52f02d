package sheet

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"railsim/sim/plan"
)

// A cell is a key's value as text. It is empty if the key is left out.
type cell interface {
	String() string
	Set(string) error
}

// narrow gives full-width letters and digits their usual form.
func narrow(s string) string { return strings.ToLower(norm.NFKC.String(s)) }

// text is a name. A spreadsheet would take one that starts with =, +, - or @ for
// a formula, so an apostrophe goes before it.
type text struct{ value *string }

func looksLikeFormula(s string) bool {
	s = strings.TrimLeft(s, "' \t\r\n")
	return strings.IndexAny(s, "=+-@＝＋－＠") == 0
}

// guarded returns a name as a cell that a spreadsheet will not take for a formula.
func guarded(name string) string {
	if looksLikeFormula(name) {
		return "'" + name
	}
	return name
}

// convertible matches a name that a spreadsheet may take for a number or a date,
// such as 007, 1-2 or 1E05, and that is harmless between the quotes of a formula.
var convertible = regexp.MustCompile(`^[\pL\pN][\pL\pN :.,/-]*\d$`)

// guardedForExcel is like guarded, but writes ="007" where a spreadsheet would show 7.
func guardedForExcel(name string) string {
	if n, err := strconv.ParseInt(name, 10, 32); err == nil && strconv.FormatInt(n, 10) == name || !convertible.MatchString(name) {
		return guarded(name)
	}
	return `="` + name + `"`
}

// plainText is the inverse of both.
func plainText(cell string) string {
	if len(cell) > 2 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
		return cell[2 : len(cell)-1]
	}
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

func (c text) String() string { return guarded(*c.value) }

func (c text) Set(s string) error {
	*c.value = plainText(s)
	return nil
}

// word is one of a key's few words, which the compiler checks.
type word struct{ value *string }

func (c word) String() string { return *c.value }

func (c word) Set(s string) error {
	*c.value = narrow(s)
	return nil
}

type oneID struct{ value *plan.IDs }

func (c oneID) String() string { return guarded(strings.Join(*c.value, "")) }

func (c oneID) Set(s string) error {
	*c.value = nil
	if s != "" {
		*c.value = plan.IDs{plainText(s)}
	}
	return nil
}

type clock struct{ value **plan.Clock }

func (c clock) String() string {
	if *c.value == nil {
		return ""
	}
	return (*c.value).String()
}

func (c clock) Set(s string) error {
	*c.value = nil
	if s == "" {
		return nil
	}
	at, ok := parseTime(s)
	switch {
	case dayFraction.MatchString(s):
		return errors.New("that is a fraction of a day, so format the cells as times before saving")
	case !ok:
		return errors.New("write a time of day, as in 8:05, 805 or 08:05:00")
	}
	*c.value = &at
	return nil
}

type whole struct{ value *int }

func (c whole) String() string {
	if *c.value == 0 {
		return ""
	}
	return strconv.Itoa(*c.value)
}

func (c whole) Set(s string) error {
	var x *float64
	if err := (number[float64]{&x}).Set(s); err != nil || x != nil && (*x != math.Trunc(*x) || math.Abs(*x) > 1e9) {
		return errors.New("write a whole number")
	}
	*c.value = 0
	if x != nil {
		*c.value = int(*x)
	}
	return nil
}

type number[T ~float64] struct{ value **T }

func (c number[T]) String() string {
	if *c.value == nil {
		return ""
	}
	return strconv.FormatFloat(float64(**c.value), 'f', -1, 64)
}

func (c number[T]) Set(s string) error {
	*c.value = nil
	if s == "" {
		return nil
	}
	// A comma is a decimal point, unless it may just as well mark thousands.
	s = strings.ReplaceAll(narrow(s), "−", "-")
	if _, decimals, _ := strings.Cut(s, ","); len(decimals) != 3 {
		s = strings.Replace(s, ",", ".", 1)
	}
	x, err := strconv.ParseFloat(s, 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return errors.New("write a plain number, of seconds or metres")
	}
	*c.value = new(T(x))
	return nil
}

type flag struct{ value *bool }

func (c flag) String() string {
	if *c.value {
		return "true"
	}
	return ""
}

func (c flag) Set(s string) error {
	switch narrow(s) {
	case "true", "yes", "y", "1", "x", "○":
		*c.value = true
	case "false", "no", "n", "0", "":
		*c.value = false
	default:
		return errors.New("write true, or leave it empty")
	}
	return nil
}

// noPassengers is true where the map says passengers: false.
type noPassengers struct{ passengers **bool }

func (c noPassengers) String() string {
	return flag{new(*c.passengers != nil && !**c.passengers)}.String()
}

func (c noPassengers) Set(s string) error {
	var none bool
	err := flag{&none}.Set(s)
	*c.passengers = nil
	if none {
		*c.passengers = new(false)
	}
	return err
}
