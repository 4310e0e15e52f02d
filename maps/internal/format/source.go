package format

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	unicodes "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Place is a line and a column, both from 1. Columns count characters.
type Place struct{ Line, Column int }

// A Source is a file's text in UTF-8, and where its lines start.
type Source struct {
	text   []byte
	starts []int
	tooBig bool

	outline []entry // once it has been read
}

// NewSource decodes a file by its byte-order mark, if it has one.
func NewSource(data []byte) *Source {
	if len(data) > MaxBytes {
		return &Source{starts: []int{0}, tooBig: true}
	}
	text, _, _ := transform.Bytes(unicodes.BOMOverride(encoding.Nop.NewDecoder()), data) // neither decoder fails
	s := &Source{text: text, starts: []int{0}}
	for i := 0; i < len(text) && len(s.starts) <= maxValues; {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(text[i:])
		}
		i += size
		if isBreak(r) && !(r == '\r' && bytes.HasPrefix(text[i:], []byte("\n"))) {
			s.starts = append(s.starts, i)
		}
	}
	return s
}

// isBreak agrees with the YAML parser about what ends a line.
func isBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// lineStart returns the offset of a line, or of the end for one past the last.
func (s *Source) lineStart(line int) int {
	if line > len(s.starts) {
		return len(s.text)
	}
	return s.starts[max(line, 1)-1]
}

// line returns a line without its ending.
func (s *Source) line(line int) []byte {
	return bytes.TrimRightFunc(s.text[s.lineStart(line):s.lineStart(line+1)], isBreak)
}

// offset returns the index in the text of a place.
func (s *Source) offset(p Place) int {
	line := s.line(p.Line)
	i := 0
	for range p.Column - 1 {
		_, size := utf8.DecodeRune(line[i:])
		i += size
	}
	return s.lineStart(p.Line) + i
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
