package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	unicodes "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Place is a line and a column, both from 1. Columns count characters.
type Place struct{ Line, Column int }

// A Source is a file's text in UTF-8.
type Source struct {
	lines
	tooBig bool

	outline []entry // once it has been read
}

// NewSource decodes a file by its byte-order mark, if it has one.
func NewSource(data []byte) *Source {
	if len(data) > MaxBytes {
		return &Source{lines: splitLines(nil), tooBig: true}
	}
	text, _, _ := transform.Bytes(unicodes.BOMOverride(encoding.Nop.NewDecoder()), data) // neither decoder fails
	return &Source{lines: splitLines(text)}
}

// Excerpt returns the line at p, fit for a terminal and cut short if it is
// long, and the column within that excerpt.
func (s *Source) Excerpt(p Place) (text string, column int) {
	const reach = 160 // bytes either side
	line, at := s.line(p.Line), s.offset(p)-s.lineStart(p.Line)
	before, after := string(line[max(0, at-reach):at]), string(line[at:min(len(line), at+reach)])
	if at > reach {
		before = "…" + strings.ToValidUTF8(before, "")
	}
	if at+reach < len(line) {
		after = strings.ToValidUTF8(after, "") + "…"
	}
	printable := func(r rune) rune {
		if r == '\t' {
			return ' '
		} else if unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}
	return strings.Map(printable, before+after), utf8.RuneCountInString(before) + 1
}
