package format

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"railsim/sim/plan"
)

// A form is a value as it will be written, before it is laid out in lines.
// Two values mean the same if their forms are equal.
type form struct {
	kind    yaml.Kind
	text    string   // of a scalar, quoted if it must be
	keys    []string // of a mapping, one for each item
	items   []*form
	entries bool // the keys are ids, whose order matters
}

func formOfPlan(p *plan.Plan) *form { return formOf(reflect.ValueOf(p), planShape()) }

func formOf(v reflect.Value, s *shape) *form {
	scalar := func(text string) *form { return &form{kind: yaml.ScalarNode, text: text} }
	v = reflect.Indirect(v)
	switch s.kind {
	case kindString, kindColour:
		return scalar(yamlString(v.String()))
	case kindBool:
		return scalar(strconv.FormatBool(v.Bool()))
	case kindCount:
		return scalar(strconv.FormatInt(v.Int(), 10))
	case kindNumber:
		return scalar(yamlNumber(v.Float()))
	case kindClock:
		return scalar(yamlClock(v.Int()))
	case kindAuto:
		if v.Field(autoFlag).Bool() {
			return scalar("auto")
		}
		return formOf(v.Field(autoValue), s.elem)
	case kindEither:
		f := s.fields[1]
		if isLeftOut(f.in(v)) {
			f = s.fields[0]
		}
		return formOf(f.in(v), f.shape)
	case kindRecord:
		return formOfRecord(v, s)
	}
	if s.takesOne() && v.Len() == 1 {
		return formOf(v.Index(0), s.elem)
	}
	f := &form{kind: yaml.SequenceNode, entries: s.kind == kindEntries}
	for i := range v.Len() {
		f.items = append(f.items, formOf(v.Index(i), s.elem))
		if f.entries {
			f.keys = append(f.keys, idOf(v.Index(i)).String())
		}
	}
	if f.entries {
		f.kind = yaml.MappingNode
	}
	return f
}

func formOfRecord(v reflect.Value, s *shape) *form {
	record := &form{kind: yaml.MappingNode}
	for _, f := range s.fields {
		if f.second != "" && !v.FieldByName(f.second).IsNil() {
			record.keys = append(record.keys, f.key)
			record.items = append(record.items, formOfTwo(v, f))
		} else if f.need || !isLeftOut(f.in(v)) {
			record.keys = append(record.keys, f.key)
			record.items = append(record.items, formOf(f.in(v), f.shape))
		} else if f.offset != "" && !v.FieldByName(f.offset).IsNil() {
			record.keys = append(record.keys, f.key)
			record.items = append(record.items, &form{kind: yaml.ScalarNode, text: yamlOffset(v.FieldByName(f.offset).Elem().Float())})
		} else if f.auto != "" && v.FieldByName(f.auto).Bool() {
			record.keys = append(record.keys, f.key)
			record.items = append(record.items, &form{kind: yaml.ScalarNode, text: "auto"})
		}
	}
	if len(record.keys) == 1 {
		switch f := s.field(record.keys[0]); {
		case f == s.short && !f.need:
			return record.items[0]
		case f.standsAlone(s) && len(record.items[0].items) == 0:
			return &form{kind: yaml.ScalarNode, text: f.key}
		}
	}
	return record
}

// formOfTwo writes a key that has two values. A first that was left out is auto.
func formOfTwo(record reflect.Value, f *field) *form {
	first := &form{kind: yaml.ScalarNode, text: "auto"}
	if !f.in(record).IsNil() {
		first = formOf(f.in(record), f.shape)
	}
	return &form{kind: yaml.SequenceNode, items: []*form{first, formOf(record.FieldByName(f.second), f.shape)}}
}

func isLeftOut(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Slice:
		return v.Len() == 0
	case reflect.Struct:
		for i := range v.NumField() {
			if !isLeftOut(v.Field(i)) {
				return false
			}
		}
		return true
	}
	return v.IsZero()
}

func (f *form) equal(g *form) bool {
	return f != nil && g != nil && f.kind == g.kind && f.text == g.text &&
		slices.Equal(f.keys, g.keys) && slices.EqualFunc(f.items, g.items, (*form).equal)
}

var (
	plainText = regexp.MustCompile(`^[\pL_]([\pL\pN_./()'+ -]*[\pL\pN_.)])?$`)
	reserved  = regexp.MustCompile(`^(?i:true|false|yes|no|on|off|null|y|n)$`)
)

// yamlString quotes all but text that every YAML reader takes for text.
// Go's escapes are a subset of YAML's.
func yamlString(s string) string {
	if plainText.MatchString(s) && !reserved.MatchString(s) {
		return s
	}
	return strconv.Quote(s)
}

// yamlNumber writes the fewest digits that read back as x.
func yamlNumber(x float64) string {
	switch {
	case x == 0:
		return "0"
	case math.Abs(x) < 1e-9:
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func yamlClock(seconds int64) string {
	if seconds%60 == 0 {
		return fmt.Sprintf(`"%02d:%02d"`, seconds/3600, seconds/60%60)
	}
	return fmt.Sprintf(`"%02d:%02d:%02d"`, seconds/3600, seconds/60%60, seconds%60)
}
