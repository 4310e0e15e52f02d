package plan

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"railsim/internal/phrase"
	"railsim/track"
)

// Problem is something wrong with a plan.
type Problem struct {
	Warning bool         // the plan still compiles
	Path    []string     // keys and list indices down to the culprit: tracks, loop, path, 2
	Message string       // what is wrong
	Hint    string       // what to do about it, if anything can be said
	Where   *track.Point // its place on the map, if it has one

	message, hint phrase.Phrase // what Message and Hint were made from
}

// Translate returns the problem's message and hint in another language. Each is
// made of one or more English formats, as fmt takes them, and translate gives
// the format to use in place of each. It may reorder the blanks, as in %[2]s.
func (p Problem) Translate(translate func(english string) string) (message, hint string) {
	if p.Message != p.message.String() || p.Hint != p.hint.String() {
		return p.Message, p.Hint // The compiler did not write these.
	}
	return p.message.In(translate), p.hint.In(translate)
}

// String returns the problem on one line.
func (p Problem) String() string {
	s := "error: " + p.Message
	if p.Warning {
		s = "warning: " + p.Message
	}
	if p.Hint != "" {
		s += " (" + p.Hint + ")"
	}
	return s
}

// A keyPath is a Problem's Path in the making.
type keyPath []string

func (p keyPath) key(keys ...string) keyPath { return slices.Concat(p, keys) }
func (p keyPath) index(i int) keyPath        { return p.key(strconv.Itoa(i)) }

// maxSuggestions is how many problems may suggest a name. Each compares every
// known name, and nobody reads as far as the hundredth.
const maxSuggestions = 100

// A report collects problems.
type report []Problem

// errorf adds an error, and returns it so that a hint or place can follow at once.
func (r *report) errorf(path keyPath, format string, args ...any) *Problem {
	message := phrase.New(format, args...)
	*r = append(*r, Problem{Path: path, Message: message.String(), message: message})
	return &(*r)[len(*r)-1]
}

func (r *report) warnf(path keyPath, format string, args ...any) *Problem {
	p := r.errorf(path, format, args...)
	p.Warning = true
	return p
}

// unknown reports a name that is not among the known. The format has one blank, for the name.
func (r *report) unknown(path keyPath, format, name string, known []string) *Problem {
	p := r.errorf(path, format, name)
	if len(*r) <= maxSuggestions {
		p.withHint(suggest(name, known))
	}
	return p
}

func (r report) failed() bool {
	return slices.ContainsFunc(r, func(p Problem) bool { return !p.Warning })
}

func (p *Problem) hintf(format string, args ...any) *Problem {
	return p.withHint(phrase.New(format, args...))
}

func (p *Problem) withHint(hint phrase.Phrase) *Problem {
	p.Hint, p.hint = hint.String(), hint
	return p
}

func (p *Problem) at(where track.Point) *Problem {
	p.Where = &where
	return p
}

// suggest returns a hint for a wrong name: the known one that is like it, or
// else the first few.
func suggest(name string, known []string) phrase.Phrase {
	if len(known) == 0 {
		return phrase.New("the map has none")
	}
	if like, ok := mostAlike(name, known); ok {
		return phrase.New("did you mean %q?", like)
	}
	const few = 6
	var names []string
	for _, k := range known[:min(len(known), few)] {
		names = append(names, strconv.Quote(k))
	}
	if len(known) > few {
		names = append(names, "…")
	}
	return phrase.New("choose from %s", strings.Join(names, ", "))
}

// mostAlike returns the known name nearest to a wrong one, and whether at least
// half of their letters agree.
func mostAlike(name string, known []string) (best string, ok bool) {
	const longest = 100 // comparing takes the square of the length
	fold := func(s string) string { return strings.ToLower(s[:min(len(s), longest)]) }
	least := math.MaxInt
	for _, k := range known {
		if d := levenshtein.ComputeDistance(fold(name), fold(k)); d < least || d == least && k < best {
			best, least = k, d
		}
	}
	return best, least <= max(utf8.RuneCountInString(name), utf8.RuneCountInString(best))/2
}

// metres writes a distance for a message, to a tenth of a metre.
func metres(d track.Dist) string {
	return strings.TrimSuffix(strconv.FormatFloat(d.Metres(), 'f', 1, 64), ".0") + " m"
}

// asChainage writes a distance that is not negative in the form 12k045.5m.
func asChainage(d track.Dist) string {
	return fmt.Sprintf("%dk%sm", d/track.Kilometre, strings.TrimSuffix((track.Kilometre + d%track.Kilometre).String()[1:], " m"))
}
