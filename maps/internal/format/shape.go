// Package format reads, writes and describes the YAML form of a plan.
//
// A shape says how one Go type is written, and is worked out from the struct
// tags in package plan. The reader, the writer and the JSON Schema all walk the
// same shapes. An entry is a struct with an id, written under that id in a mapping.
package format

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"railsim/sim/plan"
)

type kind int

const (
	kindString kind = iota
	kindColour
	kindBool
	kindCount // a whole number
	kindNumber
	kindClock
	kindAuto    // a number, or the word auto
	kindRecord  // a mapping with known keys
	kindEntries // a mapping from id to record
	kindList
	kindTuple  // a list of a fixed length
	kindEither // one of a struct's two fields: short if a scalar, long if a list
)

// A shape is how the values of one type are written. Pointers have the shape
// of what they point to.
type shape struct {
	kind    kind
	typ     reflect.Type
	unit    *unit    // of a number
	elem    *shape   // of a list, tuple, entries or auto
	columns []*shape // of a tuple whose numbers differ in unit
	fields  []*field // of a record; for either, the short form and then the long
	short   *field   // the field that a lone scalar fills, if a record allows one
}

// A field is one key of a record. Its bounds and words apply to every scalar
// in its value, however deep in lists.
type field struct {
	key, doc string
	index    []int
	shape    *shape
	need     bool
	min, max float64
	words    []string
	auto     string // the record's bool that the word auto sets, in place of this list
	second   string // the record's field for the second value, if this key may have two
	offset   string // the record's field that a time like +2:30 sets, in place of this one
}

// planShape is the shape of a whole map.
var planShape = sync.OnceValue(func() *shape {
	return shapes{}.of(reflect.TypeFor[plan.Plan]())
})

// The types that are not written as their Go form suggests.
var (
	specialKinds = map[reflect.Type]kind{
		reflect.TypeFor[plan.Clock]():  kindClock,
		reflect.TypeFor[plan.Colour](): kindColour,
	}
	shortKeys = map[reflect.Type]string{
		reflect.TypeFor[plan.Text](): "en",
		reflect.TypeFor[plan.Stop](): "station",
	}
	columnUnits = map[string][]reflect.Type{ // by the key of a list of rows
		"effort": {reflect.TypeFor[plan.KMH](), reflect.TypeFor[plan.Kilonewtons]()},
	}
	eitherKeys = map[reflect.Type][2]string{
		reflect.TypeFor[plan.NodeAt](): {"along", "xy"},
		reflect.TypeFor[plan.Layers](): {"all", "ranges"},
	}
)

type shapes map[reflect.Type]*shape

func (known shapes) of(t reflect.Type) *shape {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if s := known[t]; s != nil {
		return s
	}
	s := &shape{typ: t, unit: units[t]}
	known[t] = s
	if k, ok := specialKinds[t]; ok {
		s.kind = k
		return s
	}
	switch t.Kind() {
	case reflect.String:
		s.kind = kindString
	case reflect.Bool:
		s.kind = kindBool
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		s.kind = kindCount
	case reflect.Float64:
		s.kind = kindNumber
	case reflect.Array:
		s.kind, s.elem = kindTuple, known.of(t.Elem())
	case reflect.Slice:
		s.kind, s.elem = kindList, known.of(t.Elem())
		if hasID(s.elem.typ) {
			s.kind = kindEntries
		}
	case reflect.Struct:
		known.fillStruct(s)
	default:
		panic("format: a plan cannot hold a " + t.String())
	}
	return s
}

func (known shapes) fillStruct(s *shape) {
	if strings.HasPrefix(s.typ.Name(), "Auto[") {
		s.kind, s.elem = kindAuto, known.of(s.typ.Field(autoValue).Type)
		return
	}
	s.kind = kindRecord
	for _, f := range reflect.VisibleFields(s.typ) {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if key != "" && key != "-" && f.Name != "ID" {
			s.fields = append(s.fields, known.field(key, f))
		}
	}
	for _, f := range slices.Clone(s.fields) { // a field that a tag names has no key of its own
		s.fields = slices.DeleteFunc(s.fields, func(named *field) bool {
			return s.typ.FieldByIndex(named.index).Name == cmp.Or(f.auto, f.second, f.offset)
		})
	}
	s.short = s.field(shortKeys[s.typ])
	if keys, ok := eitherKeys[s.typ]; ok {
		s.kind, s.fields = kindEither, []*field{s.field(keys[0]), s.field(keys[1])}
	}
}

// The fields of a plan.Auto.
const autoFlag, autoValue = 0, 1

func (known shapes) field(key string, sf reflect.StructField) *field {
	bound := func(tag string, none float64) float64 {
		if x, err := strconv.ParseFloat(sf.Tag.Get(tag), 64); err == nil {
			return x
		}
		return none
	}
	f := &field{
		key:    key,
		doc:    sf.Tag.Get("doc"),
		index:  sf.Index,
		shape:  known.of(sf.Type),
		need:   sf.Tag.Get("need") == "true",
		auto:   sf.Tag.Get("auto"),
		second: sf.Tag.Get("second"),
		offset: sf.Tag.Get("offset"),
		min:    bound("min", math.Inf(-1)),
		max:    bound("max", math.Inf(1)),
	}
	if words := sf.Tag.Get("enum"); words != "" {
		f.words = strings.Split(words, ",")
	}
	if types := columnUnits[key]; types != nil {
		f.shape = new(*f.shape)
		f.shape.elem = new(*f.shape.elem)
		for _, t := range types {
			f.shape.elem.columns = append(f.shape.elem.columns, known.of(t))
		}
	}
	return f
}

// item returns the shape of a list's item.
func (s *shape) item(i int) *shape {
	if s.columns != nil {
		return s.columns[i]
	}
	return s.elem
}

// takesOne reports whether a list of one item may be written as that item.
func (s *shape) takesOne() bool { return s.typ == reflect.TypeFor[plan.IDs]() }

func hasID(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	_, ok := t.FieldByName("ID")
	return ok
}

// idOf returns the id of an entry.
func idOf(entry reflect.Value) reflect.Value { return entry.FieldByName("ID") }

// field returns the field with this key, or nil.
func (s *shape) field(key string) *field {
	for _, f := range s.fields {
		if f.key == key {
			return f
		}
	}
	return nil
}

func (s *shape) keys() []string {
	keys := make([]string, len(s.fields))
	for i, f := range s.fields {
		keys[i] = f.key
	}
	return keys
}

// needs lists the keys that a record must have.
func (s *shape) needs() []string {
	var keys []string
	for _, f := range s.fields {
		if f.need {
			keys = append(keys, f.key)
		}
	}
	return keys
}

// in returns the field's value in a record.
func (f *field) in(record reflect.Value) reflect.Value { return record.FieldByIndex(f.index) }

// standsAlone reports whether the key means something with no value after it,
// as connect does.
func (f *field) standsAlone(owner *shape) bool {
	return f.shape.kind == kindRecord && f.shape.short == nil && f.shape.needs() == nil &&
		owner.typ.FieldByIndex(f.index).Type.Kind() == reflect.Pointer
}
