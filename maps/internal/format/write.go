package format

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"railsim/sim/plan"
)

const lineWidth = 100

// Write lays out a plan as a person would: what is short on one line, a path
// or a timetable one step to a line, and a blank line between sections.
func Write(p *plan.Plan) ([]byte, error) {
	return verified([]byte(formOfPlan(p).document()), p)
}

// verified returns text only if it reads back as want. A file that cannot be
// opened again must never replace one that can.
func verified(text []byte, want *plan.Plan) ([]byte, error) {
	source := NewSource(text)
	r := source.Read()
	if len(r.Problems) > 0 {
		line, _ := source.Excerpt(r.Problems[0].Place)
		return nil, fmt.Errorf("the map would not read back: %s, in %q", r.Problems[0].Message, strings.TrimSpace(line))
	}
	if !reflect.DeepEqual(r.Plan, want) && !formOfPlan(r.Plan).equal(formOfPlan(want)) {
		return nil, errors.New("the map would not read back the same")
	}
	return text, nil
}

func (f *form) document() string {
	var b strings.Builder
	for i, item := range f.items {
		if i > 0 && (item.isSection() || f.items[i-1].isSection()) {
			b.WriteByte('\n')
		}
		b.WriteString(f.line(i, 0) + "\n")
	}
	return b.String()
}

// isSection reports whether a value at the top level deserves its own lines.
func (f *form) isSection() bool {
	return f.entries || slices.ContainsFunc(f.items, func(item *form) bool { return item.kind != yaml.ScalarNode })
}

// inline writes f on one line.
func (f *form) inline() string {
	if f.kind == yaml.ScalarNode {
		return f.text
	}
	items := make([]string, len(f.items))
	for i := range items {
		items[i] = f.inlineItem(i)
	}
	if f.kind == yaml.MappingNode {
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (f *form) inlineItem(i int) string {
	if f.kind == yaml.MappingNode {
		return yamlString(f.keys[i]) + ": " + f.items[i].inline()
	}
	return f.items[i].inline()
}

// block writes f's items one under another. The first is not indented.
func (f *form) block(indent int) string {
	lines := make([]string, len(f.items))
	for i := range lines {
		lines[i] = f.line(i, indent)
	}
	return strings.Join(lines, newline(indent))
}

// line writes item i of a block, from its key or its dash.
func (f *form) line(i, indent int) string {
	if f.kind == yaml.SequenceNode {
		return "- " + f.items[i].afterDash(indent+2)
	}
	key := yamlString(f.keys[i])
	return key + f.items[i].afterKey(indent, indent+utf8.RuneCountInString(key))
}

// afterKey writes f as the value of a key that spans two columns.
func (f *form) afterKey(from, to int) string {
	if line, ok := f.oneLine(to + 2); ok && (from > 0 || !f.isSection() || len(f.items) == 0) {
		return ": " + line
	}
	if f.isTable() {
		return ": " + f.wrapped(to+2, from+2)
	}
	return ":" + newline(from+2) + f.block(from+2)
}

// afterDash writes f as an item of a list, starting at a column.
func (f *form) afterDash(column int) string {
	if line, ok := f.oneLine(column); ok && len(f.keys) != 1 {
		return line
	}
	if f.isTable() {
		return f.wrapped(column, column)
	}
	return f.block(column)
}

// oneLine returns f on one line, if it reads well so from this column.
func (f *form) oneLine(column int) (string, bool) {
	if f.hasSteps() || len(f.items) > 0 && f.leastWidth() > lineWidth-column {
		return "", false
	}
	line := f.inline()
	return line, len(f.items) == 0 || column+utf8.RuneCountInString(line) <= lineWidth
}

// leastWidth counts the characters of f's scalars. It saves writing a line that cannot fit.
func (f *form) leastWidth() int {
	width := utf8.RuneCountInString(f.text)
	for _, item := range f.items {
		width += item.leastWidth()
	}
	return width
}

// hasSteps reports whether f holds a run of several records anywhere.
func (f *form) hasSteps() bool {
	isRecord := func(item *form) bool { return item.kind == yaml.MappingNode }
	isRun := f.entries || f.kind == yaml.SequenceNode
	return isRun && len(f.items) > 1 && slices.ContainsFunc(f.items, isRecord) ||
		slices.ContainsFunc(f.items, (*form).hasSteps)
}

// isTable reports whether f is a list of scalars or of rows.
func (f *form) isTable() bool {
	return f.kind == yaml.SequenceNode &&
		!slices.ContainsFunc(f.items, func(item *form) bool { return item.kind == yaml.MappingNode })
}

// wrapped writes a list in brackets, over as many lines as it needs.
func (f *form) wrapped(column, indent int) string {
	var b strings.Builder
	for i, item := range f.items {
		text := item.inline()
		switch {
		case i == 0:
			b.WriteString("[")
		case column+len(text)+3 > lineWidth:
			b.WriteString("," + newline(indent))
			column = indent
		default:
			b.WriteString(", ")
		}
		b.WriteString(text)
		column += len(text) + 2
	}
	return b.String() + "]"
}

func newline(indent int) string { return "\n" + strings.Repeat(" ", indent) }
