package format

import (
	"math"
	"reflect"
	"strings"

	"railsim/internal/phrase"
	"railsim/sim/plan"
)

// A unit is a kind of quantity, and the symbols in which it may be written.
// The first symbol is the one that a bare number has.
type unit struct {
	quantity  phrase.Phrase
	scales    []scale
	notations []notation
}

// A scale is one symbol, its other spellings, and its size in the first unit.
type scale struct {
	symbols string
	factor  float64
}

var (
	lengths = &unit{phrase.New("a length"), []scale{
		{"m metre metres meter meters", 1}, {"km", 1000}, {"cm", 0.01}, {"mm", 0.001},
		{"ft", 0.3048}, {"yd", 0.9144}, {"mi mile miles", 1609.344}, {"ch chain chains", 20.1168},
	}, lengthNotations}
	durations = &unit{phrase.New("a duration"), []scale{
		{"s sec second seconds 秒", 1}, {"min m minute minutes 分", 60}, {"h hour hours 時間", 3600},
	}, nil}
	units = map[reflect.Type]*unit{
		reflect.TypeFor[plan.Metres]():  lengths,
		reflect.TypeFor[plan.Seconds](): durations,
		reflect.TypeFor[plan.Millimetres](): {phrase.New("a length"), []scale{
			{"mm", 1}, {"cm", 10}, {"m", 1000}, {"in", 25.4},
		}, nil},
		reflect.TypeFor[plan.KMH](): {phrase.New("a speed"), []scale{
			{"km/h kmh kph", 1}, {"m/s", 3.6}, {"mph", 1.609344},
		}, nil},
		reflect.TypeFor[plan.Degrees](): {phrase.New("an angle"), []scale{
			{"° º deg degree degrees 度", 1}, {"rad", 180 / math.Pi}, {"gon", 0.9},
		}, angleNotations},
		reflect.TypeFor[plan.Permille](): {phrase.New("a grade"), []scale{
			{"‰ permille", 1}, {"%", 10},
		}, gradeNotations},
		reflect.TypeFor[plan.Tonnes](): {phrase.New("a mass"), []scale{
			{"t tonne tonnes", 1}, {"kg", 0.001},
		}, nil},
		reflect.TypeFor[plan.Kilonewtons](): {phrase.New("a force"), []scale{
			{"kN", 1}, {"N", 0.001},
		}, nil},
		reflect.TypeFor[plan.Acceleration](): {phrase.New("an acceleration"), []scale{
			{"m/s² m/s2 m/s^2", 1}, {"km/h/s", 1 / 3.6},
		}, nil},
		reflect.TypeFor[plan.KMHPerSecond](): {phrase.New("an acceleration"), []scale{
			{"km/h/s", 1}, {"m/s² m/s2 m/s^2", 3.6},
		}, nil},
		reflect.TypeFor[plan.CantRate](): {phrase.New("a rate of cant"), []scale{
			{"mm/s", 1},
		}, nil},
	}
)

// factor returns the size of the unit written as symbol.
func (u *unit) factor(symbol string) (float64, bool) {
	if u == nil {
		return 0, false
	}
	for _, s := range u.scales {
		for spelling := range strings.FieldsSeq(s.symbols) {
			if strings.EqualFold(spelling, symbol) {
				return s.factor, true
			}
		}
	}
	return 0, false
}

// symbols returns the usual spelling of each scale.
func (u *unit) symbols() []string {
	symbols := make([]string, len(u.scales))
	for i, s := range u.scales {
		symbols[i], _, _ = strings.Cut(s.symbols, " ")
	}
	return symbols
}

// suffix is what follows a bare number in a message.
func (u *unit) suffix() string {
	if u == nil {
		return ""
	}
	symbol := u.symbols()[0]
	if symbol == "°" {
		return symbol
	}
	return " " + symbol
}
