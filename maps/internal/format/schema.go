package format

import (
	"encoding/json"
	"math"
	"regexp"
	"strings"
)

// A schema is the part of JSON Schema that a map needs.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterned   map[string]*schema `json:"patternProperties,omitempty"`
	Open        *bool              `json:"additionalProperties,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
}

// Schema returns the JSON Schema of a map, in draft 7, which editors know best.
// It describes the usual spellings; the reader forgives a few more.
func Schema() []byte {
	root := schemaOf(planShape(), &field{})
	root.Dialect = "http://json-schema.org/draft-07/schema#"
	root.Title = "railsim map"
	root.Description = "A railway: its tracks, signals, stations and trains."
	root.Patterned = map[string]*schema{"^x-": {Description: "Ignored: a place to keep YAML anchors."}}
	text, _ := json.MarshalIndent(root, "", "  ") // it holds nothing that JSON cannot
	return append(text, '\n')
}

func schemaOf(s *shape, f *field) *schema {
	switch s.kind {
	case kindString:
		if f.words != nil {
			return &schema{Enum: f.words}
		}
		return &schema{Type: []string{"string", "number"}} // an id may be 1
	case kindColour:
		return &schema{Type: []string{"string"}, Pattern: hexColour.String()}
	case kindClock:
		return &schema{Type: []string{"string"}, Pattern: clockForm.String()}
	case kindBool:
		return &schema{Type: []string{"boolean"}}
	case kindCount, kindNumber:
		return numberSchema(s, f)
	case kindAuto:
		return &schema{AnyOf: []*schema{schemaOf(s.elem, f), {Enum: []string{"auto"}}}}
	case kindEither:
		return &schema{AnyOf: []*schema{schemaOf(s.fields[0].shape, f), schemaOf(s.fields[1].shape, f)}}
	case kindEntries:
		return &schema{Type: []string{"object", "null"}, Patterned: map[string]*schema{".": schemaOf(s.elem, f)}}
	case kindList:
		list := &schema{Type: []string{"array", "null"}, Items: schemaOf(s.elem, f)}
		if s.takesOne() {
			return &schema{AnyOf: []*schema{list, list.Items}}
		}
		return list
	case kindTuple:
		items := schemaOf(s.elem, f)
		if s.columns != nil {
			items = new(schema)
			for _, column := range s.columns {
				items.AnyOf = append(items.AnyOf, schemaOf(column, f))
			}
		}
		return &schema{Type: []string{"array"}, Items: items, MinItems: s.typ.Len(), MaxItems: s.typ.Len()}
	}
	return recordSchema(s)
}

func numberSchema(s *shape, f *field) *schema {
	number := &schema{Type: []string{"number"}}
	if s.kind == kindCount {
		number.Type = []string{"integer"}
	}
	if !math.IsInf(f.min, 0) {
		number.Minimum = &f.min
	}
	if !math.IsInf(f.max, 0) {
		number.Maximum = &f.max
	}
	if s.unit != nil {
		var symbols []string
		for _, scale := range s.unit.scales {
			symbols = append(symbols, strings.Fields(regexp.QuoteMeta(scale.symbols))...)
		}
		number.Type = append(number.Type, "string")
		number.Pattern = `^([-+]?[0-9.]+ ?(` + strings.Join(symbols, "|") + `) ?)+$`
		for _, n := range s.unit.notations {
			number.Pattern += "|" + n.form.String()
		}
	}
	return number
}

func recordSchema(s *shape) *schema {
	record := &schema{Type: []string{"object"}, Required: s.needs(), Properties: map[string]*schema{}, Open: new(false)}
	forms := []*schema{record}
	for _, f := range s.fields {
		property := schemaOf(f.shape, f)
		if f.auto != "" {
			property = &schema{AnyOf: []*schema{property, {Enum: []string{"auto"}}}}
		}
		if f.offset != "" {
			property = &schema{AnyOf: []*schema{property, {Type: []string{"string"}, Pattern: `^\+`}}}
		}
		if f.second != "" {
			property = &schema{AnyOf: []*schema{property, {Type: []string{"array"}, Items: property, MinItems: 2, MaxItems: 2}}}
		}
		property.Description = f.doc
		record.Properties[f.key] = property
		if f.standsAlone(s) {
			property.Type = append(property.Type, "null")
			forms = append(forms, &schema{Enum: []string{f.key}, Description: f.doc})
		}
	}
	if s.short != nil {
		forms = append(forms, record.Properties[s.short.key])
	}
	if len(forms) == 1 || s == planShape() {
		return record
	}
	return &schema{AnyOf: forms}
}
