package format

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// The parser says where each node starts. This file works out where it ends.

// start returns the offset of a node, or of its anchor if it has one.
func (s *Source) start(n *yaml.Node) int { return s.offset(placeOf(n)) }

// body returns the offset of a node after any anchor and tag.
func (s *Source) body(n *yaml.Node) int {
	i := s.start(n)
	for (n.Anchor != "" || n.Style&yaml.TaggedStyle != 0) && i < len(s.text) && (s.text[i] == '&' || s.text[i] == '!') {
		for i < len(s.text) && !bytes.ContainsAny(s.text[i:i+1], " \t\r\n,]}") {
			i++
		}
		if isBlank(n) {
			break
		}
		i = s.skip(i, "")
	}
	return i
}

// end returns the offset just past a node.
func (s *Source) end(n *yaml.Node) int {
	i := s.body(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return i + len("*") + len(n.Value)
	case n.Kind == yaml.ScalarNode:
		return s.scalarEnd(n, i)
	case len(n.Content) == 0:
		i++
	case n.Kind == yaml.MappingNode:
		i = s.pairEnd(n.Content[len(n.Content)-2], n.Content[len(n.Content)-1])
	default:
		i = s.end(n.Content[len(n.Content)-1])
	}
	if s.bracketed(n) {
		return s.skip(i, ",") + 1
	}
	return i
}

// bracketed reports whether a collection is written in brackets. The lone pair
// in [straight: 500] has the flow style, but no brackets of its own.
func (s *Source) bracketed(n *yaml.Node) bool {
	return n.Style&yaml.FlowStyle != 0 && (n.Kind == yaml.SequenceNode || s.text[s.body(n)] == '{')
}

// pairEnd returns the offset just past a value, or past its key and colon if
// it is blank.
func (s *Source) pairEnd(key, value *yaml.Node) int {
	if !isBlank(value) || value.Anchor != "" {
		return s.end(value)
	}
	end := s.end(key)
	if colon := s.skip(end, ""); bytes.HasPrefix(s.text[colon:], []byte(":")) {
		return colon + 1
	}
	return end
}

func (s *Source) scalarEnd(n *yaml.Node, i int) int {
	switch {
	case n.Style&yaml.DoubleQuotedStyle != 0:
		for i++; s.text[i] != '"'; i++ {
			if s.text[i] == '\\' {
				i++
			}
		}
		return i + 1
	case n.Style&yaml.SingleQuotedStyle != 0:
		i++
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		i = s.lineStart(s.lineAt(i)) + len(s.line(s.lineAt(i)))
	}
	// These styles have no escapes but '', and folding changes only white
	// space: so the value's other characters are in the text, in order.
	for _, r := range n.Value {
		if !unicode.IsSpace(r) {
			i += bytes.IndexRune(s.text[i:], r) + utf8.RuneLen(r)
		}
		if r == '\'' && n.Style&yaml.SingleQuotedStyle != 0 {
			i++
		}
	}
	if n.Style&yaml.SingleQuotedStyle != 0 {
		i += bytes.IndexByte(s.text[i:], '\'') + 1
	}
	return i
}

// skip passes white space, comments and the given marks.
func (s *Source) skip(i int, marks string) int {
	for {
		i = len(s.text) - len(bytes.TrimLeft(s.text[i:], " \t\r\n\u0085\u2028\u2029"+marks))
		if i == len(s.text) || s.text[i] != '#' {
			return i
		}
		i = s.lineStart(s.lineAt(i) + 1)
	}
}

// lineAt returns the line that holds an offset.
func (s *Source) lineAt(offset int) int {
	line, _ := slices.BinarySearch(s.starts, offset+1)
	return line
}

// indent returns the number of spaces that start a line, and the rest of it.
func (s *Source) indent(line int) (int, []byte) {
	rest := bytes.TrimLeft(s.line(line), " ")
	return len(s.line(line)) - len(rest), rest
}
