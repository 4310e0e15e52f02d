package plan

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// largest bounds any number whose field does not. In metres it is maxLength.
const largest = 1e8

// faults names the parts of a plan that hold a value which makes no sense, and
// so must not be looked at further: a top-level key, and the id under it.
type faults map[[2]string]bool

func (f faults) has(key, id string) bool { return f[[2]string{key, id}] }

// cover reports whether a problem lies in a part that is already at fault.
func (f faults) cover(p Problem) bool { return len(p.Path) > 1 && f.has(p.Path[0], p.Path[1]) }

// validate holds a plan to its struct tags. A map's reader has done as much,
// but a plan may also come from a program, a save or an edit.
func validate(p *Plan, r *report) faults {
	v := validator{report: r}
	v.fields(reflect.ValueOf(p).Elem())
	bad := faults{}
	for _, problem := range *r {
		bad[[2]string{problem.Path[0], ""}] = true
		if len(problem.Path) > 1 {
			bad[[2]string(problem.Path)] = true
		}
	}
	return bad
}

// A rule is what a field's tags ask of it.
type rule struct {
	field    int
	key      string
	min, max float64
	words    []string
	need     bool
}

var rules sync.Map // from reflect.Type to []rule

func rulesOf(t reflect.Type) []rule {
	if known, ok := rules.Load(t); ok {
		return known.([]rule)
	}
	var all []rule
	for f := range t.Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		// A builder starts with no track, though a file must say so.
		r := rule{field: f.Index[0], key: key, min: -largest, max: largest, need: f.Tag.Get("need") != "" && key != "tracks"}
		if f.Type == reflect.TypeFor[Money]() || f.Type == reflect.TypeFor[*Money]() {
			r.min, r.max = -largest*largest, largest*largest
		}
		if n, err := strconv.ParseFloat(f.Tag.Get("min"), 64); err == nil {
			r.min = n
		}
		if n, err := strconv.ParseFloat(f.Tag.Get("max"), 64); err == nil {
			r.max = n
		}
		if words := f.Tag.Get("enum"); words != "" {
			r.words = strings.Split(words, ",")
		}
		if f.IsExported() {
			all = append(all, r)
		}
	}
	rules.Store(t, all)
	return all
}

type validator struct {
	*report
	path keyPath
}

func (v *validator) fail(format string, args ...any) *Problem {
	return v.errorf(slices.Clone(v.path), format, args...)
}

func (v *validator) fields(s reflect.Value) {
	for _, r := range rulesOf(s.Type()) {
		if field := s.Field(r.field); r.need || !field.IsZero() {
			v.path = append(v.path, r.key)
			v.value(field, r)
			v.path = v.path[:len(v.path)-1]
		}
	}
}

func (v *validator) value(x reflect.Value, r rule) {
	switch kind := x.Kind(); {
	case r.need && (kind == reflect.String || kind == reflect.Slice) && x.Len() == 0:
		v.fail("%s is missing or empty", r.key)
	case x.CanFloat():
		v.number(x.Float(), r)
	case x.CanInt():
		v.number(float64(x.Int()), r)
	case kind == reflect.String && r.words != nil && !slices.Contains(r.words, x.String()):
		v.fail("%s cannot be %q", r.key, x.String()).withHint(suggest(x.String(), r.words))
	case kind == reflect.Pointer && !x.IsNil():
		v.value(x.Elem(), r)
	case kind == reflect.Slice || kind == reflect.Array:
		v.list(x, r)
	case kind == reflect.Struct && strings.HasPrefix(x.Type().Name(), "Auto["):
		if !x.FieldByName("Auto").Bool() {
			v.value(x.FieldByName("Value"), r)
		}
	case kind == reflect.Struct:
		v.fields(x)
	}
}

func (v *validator) number(n float64, r rule) {
	plain := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	switch {
	case math.IsNaN(n) || math.IsInf(n, 0):
		v.fail("%s is not a number", r.key)
	case n < r.min:
		v.fail("%s is %.10g, but must be at least %s", r.key, n, plain(r.min))
	case n > r.max && v.path[0] == "tracks" && r.max == largest:
		v.fail("%s is %.10g, but a map can hold at most 100,000 km of track", r.key, n)
	case n > r.max:
		v.fail("%s is %.10g, but can be at most %s", r.key, n, plain(r.max))
	}
}

// list checks each element of a list, and that no two have one id.
func (v *validator) list(x reflect.Value, r rule) {
	t := x.Type().Elem()
	keyed := t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(0).Name == "ID"
	seen := map[string]bool{}
	r.need = false
	for i := range x.Len() {
		key := strconv.Itoa(i)
		if keyed {
			key = x.Index(i).Field(0).String()
		}
		v.path = append(v.path, key)
		switch {
		case key == "":
			v.fail("%s has an entry with no id", r.key)
		case seen[key]:
			v.fail("%s has two entries with the id %q", r.key, key).hintf("rename one of them")
		case keyed:
			seen[key] = true
		}
		v.value(x.Index(i), r)
		v.path = v.path[:len(v.path)-1]
	}
}
