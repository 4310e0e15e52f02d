package maps

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"railsim/internal/phrase"
	"railsim/maps/internal/format"
	"railsim/sim/plan"
	"railsim/track"
)

// A Document is a map's text and all that was made of it.
type Document struct {
	Name     string       // the file's name, as problems give it
	Text     []byte       // the file's bytes
	Plan     *plan.Plan   // nil if any of the text could not be read
	Layout   *plan.Layout // nil if any problem is an error
	Problems []Problem    // in the order of the text
}

// Parse reads and compiles a map. It keeps text, which must not then change.
func Parse(filename string, text []byte) *Document {
	d := &Document{Name: filename, Text: text}
	source := format.NewSource(text)
	reading := source.Read()
	for _, p := range reading.Problems {
		d.add(source, p.Place, Problem{origin: &p})
	}
	if len(text) > 1<<20 {
		// The YAML nodes were 25 times the text. Freed now, their memory serves
		// the compiler; left to the pacer, the process grows to twice their size.
		runtime.GC()
	}
	if reading.Plan != nil {
		layout, problems := plan.Compile(reading.Plan)
		if len(reading.Problems) == 0 {
			d.Plan, d.Layout = reading.Plan, layout
		}
		d.locate(source, slices.DeleteFunc(problems, unreadIn(reading).mayCause))
	}
	d.sortProblems()
	return d
}

// CheckTimes adds the warnings of [plan.Layout.CheckTimes], if the map can be run.
func (d *Document) CheckTimes() {
	if d.Layout == nil {
		return
	}
	if problems := d.Layout.CheckTimes(); len(problems) > 0 {
		source := format.NewSource(d.Text)
		source.Read() // again, since the places of all its values would be much to keep
		d.locate(source, problems)
		d.sortProblems()
	}
}

func (d *Document) sortProblems() {
	slices.SortStableFunc(d.Problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// locate adds the compiler's problems, each at its place in the text.
func (d *Document) locate(source *format.Source, problems []plan.Problem) {
	if len(problems) == 0 {
		return
	}
	hidden := len(problems) - format.MaxProblems
	if hidden > 0 {
		problems = errorsFirst(problems)[:format.MaxProblems]
	}
	paths := make([][]string, len(problems))
	for i, p := range problems {
		paths[i] = p.Path
	}
	for i, place := range source.Locate(paths) {
		p := &problems[i]
		d.add(source, place, Problem{Warning: p.Warning, Where: p.Where, origin: p})
	}
	if hidden > 0 {
		more := &format.Problem{Message: phrase.New("%d more problems are not shown", hidden), Hint: phrase.New("mend these, and check again")}
		d.add(source, format.Place{Line: 1, Column: 1}, Problem{Warning: true, origin: more})
	}
}

func errorsFirst(problems []plan.Problem) []plan.Problem {
	var errs, warnings []plan.Problem
	for _, p := range problems {
		if p.Warning {
			warnings = append(warnings, p)
		} else {
			errs = append(errs, p)
		}
	}
	return append(errs, warnings...)
}

// add fills in a problem's place and its English, and lists it.
func (d *Document) add(source *format.Source, at format.Place, p Problem) {
	excerpt, column := source.Excerpt(at)
	p.File, p.Line, p.Column = d.Name, at.Line, at.Column
	p.Source, p.caret = excerpt, uniseg.StringWidth(string([]rune(excerpt)[:column-1]))
	p.Message, p.Hint = p.Translate(func(english string) string { return english })
	d.Problems = append(d.Problems, p)
}

// Err returns nil if the map can be run, and otherwise an error that lists the
// problems that are not warnings. It wraps each of them.
func (d *Document) Err() error {
	var errs []error
	for _, p := range d.Problems {
		if !p.Warning {
			errs = append(errs, p)
		}
	}
	return errors.Join(errs...)
}

// Marshal returns the document's text, changed to say what edited says. All
// that was not edited stays byte for byte: comments, order, units and anchors.
// It fails, rather than return a map that would not read back the same.
func (d *Document) Marshal(edited *plan.Plan) ([]byte, error) {
	return format.Rewrite(d.Text, edited)
}

// A Problem is something wrong at a place in a map's text.
type Problem struct {
	File         string
	Line, Column int  // both from 1; columns count characters
	Warning      bool // the map can still be run
	Message      string
	Hint         string       // what to do about it
	Source       string       // the line, cut short if it is very long
	Where        *track.Point // its place on the ground, if it has one

	caret  int        // how far into Source the column is, in a terminal's cells
	origin translator // the reader's or the compiler's problem
}

type translator interface {
	Translate(translate func(english string) string) (message, hint string)
}

// Translate is like [plan.Problem.Translate].
func (p Problem) Translate(translate func(english string) string) (message, hint string) {
	if p.origin == nil {
		return p.Message, p.Hint
	}
	return p.origin.Translate(translate)
}

// Severity returns "error" or "warning".
func (p Problem) Severity() string {
	if p.Warning {
		return "warning"
	}
	return "error"
}

// Error reports the problem as a compiler would: where and what, and under
// that the line with a mark at the place, and the hint.
func (p Problem) Error() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s:%d:%d: %s: %s", p.File, p.Line, p.Column, p.Severity(), p.Message)
	if p.Source != "" {
		fmt.Fprintf(&b, "\n    %s\n    %*s^", p.Source, p.caret, "")
	}
	if p.Hint != "" {
		fmt.Fprintf(&b, "\n    hint: %s", p.Hint)
	}
	return b.String()
}
