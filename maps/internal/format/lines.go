package format

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// lines is a text and where its lines start. It converts between places and offsets.
type lines struct {
	text   []byte
	starts []int
}

func splitLines(text []byte) lines {
	l := lines{text: text, starts: []int{0}}
	for i := 0; i < len(text) && len(l.starts) <= maxValues; {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(text[i:])
		}
		i += size
		if isBreak(r) && !(r == '\r' && bytes.HasPrefix(text[i:], []byte("\n"))) {
			l.starts = append(l.starts, i)
		}
	}
	return l
}

// isBreak agrees with the YAML parser about what ends a line.
func isBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// lineStart returns the offset of a line, or of the end for one past the last.
func (l *lines) lineStart(line int) int {
	if line > len(l.starts) {
		return len(l.text)
	}
	return l.starts[max(line, 1)-1]
}

// line returns a line without its ending.
func (l *lines) line(line int) []byte {
	return bytes.TrimRightFunc(l.text[l.lineStart(line):l.lineStart(line+1)], isBreak)
}

// offset returns the index in the text of a place.
func (l *lines) offset(p Place) int {
	line := l.line(p.Line)
	i := 0
	for range p.Column - 1 {
		_, size := utf8.DecodeRune(line[i:])
		i += size
	}
	return l.lineStart(p.Line) + i
}

// lineAt returns the line that holds an offset.
func (l *lines) lineAt(offset int) int {
	line, _ := slices.BinarySearch(l.starts, offset+1)
	return line
}

// indent returns the number of spaces that start a line, and the rest of it.
func (l *lines) indent(line int) (int, []byte) {
	rest := bytes.TrimLeft(l.line(line), " ")
	return len(l.line(line)) - len(rest), rest
}
