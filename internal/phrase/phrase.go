// Package phrase keeps a message apart from the values in it, so that it can
// be said again in another language.
//
// A phrase is a format, as fmt takes it, and the values for its blanks. The
// English format is also the key to its translations. A value that is itself
// words, and not a name or a number, must be a phrase too.
//
// A test in the game's lang package finds every format that needs translating:
// it reads the calls to each function that has a parameter named format.
package phrase

import (
	"fmt"
	"strings"
)

// A Phrase is a message or part of one. The zero Phrase is empty.
type Phrase struct {
	english string
	format  string
	args    []any
	clause  bool // it has no full stop, because more follows
}

// New returns the phrase that fmt.Sprintf would write.
func New(format string, args ...any) Phrase {
	return Phrase{english: fmt.Sprintf(format, args...), format: format, args: args}
}

// Fixed returns a phrase with no blanks, for words that come from a struct's
// name or tags.
func Fixed(words string) Phrase { return Phrase{english: words, format: words} }

// Clause returns p without its full stop, if it has one.
func (p Phrase) Clause() Phrase {
	p.english, p.clause = strings.TrimSuffix(p.english, "."), true
	return p
}

// String returns the phrase in English.
func (p Phrase) String() string { return p.english }

// In returns the phrase in another language, given the translation of each format.
func (p Phrase) In(translate func(english string) string) string {
	if p.clause {
		p.clause = false
		return strings.TrimRight(p.In(translate), ".。")
	}
	if p.format == "" {
		return ""
	}
	if len(p.args) == 0 {
		return translate(p.format)
	}
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		switch inner := arg.(type) {
		case Phrase:
			args[i] = inner.In(translate)
		case *phraseError:
			args[i] = inner.In(translate)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(translate(p.format), args...)
}

// Errorf returns an error that is translated when it fills a phrase's blank.
func Errorf(format string, args ...any) error { return &phraseError{New(format, args...)} }

type phraseError struct{ Phrase }

func (e *phraseError) Error() string { return e.english }

// Unwrap returns the errors that fill its blanks.
func (e *phraseError) Unwrap() (causes []error) {
	for _, arg := range e.args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}
