package format

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// extents works out where each node of a text ends. The parser says only where
// it starts.
type extents struct{ lines }

// start returns the offset of a node, or of its anchor if it has one.
func (x *extents) start(n *yaml.Node) int { return x.offset(placeOf(n)) }

// body returns the offset of a node after any anchor and tag.
func (x *extents) body(n *yaml.Node) int {
	i := x.start(n)
	for (n.Anchor != "" || n.Style&yaml.TaggedStyle != 0) && i < len(x.text) && (x.text[i] == '&' || x.text[i] == '!') {
		for i < len(x.text) && !bytes.ContainsAny(x.text[i:i+1], " \t\r\n,]}") {
			i++
		}
		if isBlank(n) {
			break
		}
		i = x.skip(i, "")
	}
	return i
}

// end returns the offset just past a node.
func (x *extents) end(n *yaml.Node) int {
	i := x.body(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return i + len("*") + len(n.Value)
	case n.Kind == yaml.ScalarNode:
		return x.scalarEnd(n, i)
	case len(n.Content) == 0:
		i++
	case n.Kind == yaml.MappingNode:
		i = x.pairEnd(n.Content[len(n.Content)-2], n.Content[len(n.Content)-1])
	default:
		i = x.end(n.Content[len(n.Content)-1])
	}
	if x.bracketed(n) {
		return x.skip(i, ",") + 1
	}
	return i
}

// bracketed reports whether a collection is written in brackets. The lone pair
// in [straight: 500] has the flow style, but no brackets of its own.
func (x *extents) bracketed(n *yaml.Node) bool {
	return n.Style&yaml.FlowStyle != 0 && (n.Kind == yaml.SequenceNode || x.text[x.body(n)] == '{')
}

// pairEnd returns the offset just past a value, or past its key and colon if
// it is blank.
func (x *extents) pairEnd(key, value *yaml.Node) int {
	if !isBlank(value) || value.Anchor != "" {
		return x.end(value)
	}
	end := x.end(key)
	if colon := x.skip(end, ""); bytes.HasPrefix(x.text[colon:], []byte(":")) {
		return colon + 1
	}
	return end
}

func (x *extents) scalarEnd(n *yaml.Node, i int) int {
	switch {
	case n.Style&yaml.DoubleQuotedStyle != 0:
		for i++; x.text[i] != '"'; i++ {
			if x.text[i] == '\\' {
				i++
			}
		}
		return i + 1
	case n.Style&yaml.SingleQuotedStyle != 0:
		i++
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		i = x.lineStart(x.lineAt(i)) + len(x.line(x.lineAt(i)))
	}
	// These styles have no escapes but '', and folding changes only white
	// space: so the value's other characters are in the text, in order.
	for _, r := range n.Value {
		if !unicode.IsSpace(r) {
			i += bytes.IndexRune(x.text[i:], r) + utf8.RuneLen(r)
		}
		if r == '\'' && n.Style&yaml.SingleQuotedStyle != 0 {
			i++
		}
	}
	if n.Style&yaml.SingleQuotedStyle != 0 {
		i += bytes.IndexByte(x.text[i:], '\'') + 1
	}
	return i
}

// skip passes white space, comments and the given marks.
func (x *extents) skip(i int, marks string) int {
	for {
		i = len(x.text) - len(bytes.TrimLeft(x.text[i:], " \t\r\n\u0085\u2028\u2029"+marks))
		if i == len(x.text) || x.text[i] != '#' {
			return i
		}
		i = x.lineStart(x.lineAt(i) + 1)
	}
}

func (x *extents) itemStart(it item) int {
	if it.key != nil {
		return x.start(it.key)
	}
	return x.start(it.value)
}

func (x *extents) itemEnd(it item) int {
	if it.key != nil {
		return x.pairEnd(it.key, it.value)
	}
	return x.end(it.value)
}
