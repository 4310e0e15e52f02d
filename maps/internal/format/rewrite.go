package format

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"railsim/sim/plan"
)

// Rewrite changes a map file to say what the edited plan says. It splices new
// text over the values that differ, and leaves every other byte as it is.
func Rewrite(data []byte, edited *plan.Plan) ([]byte, error) {
	source := NewSource(data)
	r := source.Read()
	if len(r.Problems) > 0 {
		return nil, errors.New("the file has errors that must be mended first: " + r.Problems[0].Message.String())
	}
	old, want := formOfPlan(r.Plan), formOfPlan(edited)
	if old.equal(want) {
		return data, nil
	}

	ending := "\n"
	if bytes.Contains(source.text, []byte("\r\n")) {
		ending = "\r\n"
	}
	unfinished := !bytes.HasSuffix(source.text, []byte("\n"))
	if unfinished {
		source = NewSource(slices.Concat(source.text, []byte(ending)))
	}
	root, _ := source.parse()
	w := &rewriter{extents: extents{source.lines}, root: root, changed: map[*yaml.Node]bool{}, renumbered: renumbers(r.Plan, edited)}
	w.value(slot{}, root, old, want)
	text := w.apply(ending)
	if unfinished {
		text = bytes.TrimSuffix(text, []byte(ending))
	}
	text, err := encodingOf(data).NewEncoder().Bytes(text)
	if err != nil {
		return nil, err
	}
	return verified(text, edited)
}

// encodingOf returns the encoding that a file's byte-order mark names.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	}
	return unicode.UTF8
}

// A rewriter walks a file in order, so it meets an anchor before its aliases.
type rewriter struct {
	extents
	root    *yaml.Node
	splices []splice
	changed map[*yaml.Node]bool // anchors that are gone, or mean something else

	renumbered bool // some track has another chainage
}

type splice struct {
	from, to int
	text     string
}

func (w *rewriter) splice(from, to int, text string) {
	w.splices = append(w.splices, splice{from, to, text})
}

func (w *rewriter) apply(ending string) []byte {
	var out []byte
	done := 0
	for _, s := range w.splices {
		out = append(out, w.text[done:max(done, s.from)]...)
		out = append(out, strings.ReplaceAll(s.text, "\n", ending)...)
		done = max(done, s.to)
	}
	return append(out, w.text[done:]...)
}

// A slot is where a value stands.
type slot struct {
	key    *yaml.Node // nil in a list
	inline bool       // within brackets
}

// value makes n, which reads as old, read as want.
func (w *rewriter) value(at slot, n *yaml.Node, old, want *form) {
	same := old.equal(want)
	if same && !w.stale(n) {
		return
	}
	if n.Anchor != "" && !same {
		w.changed[n] = true
	}
	if old != nil && n.Kind == old.kind && n.Kind == want.kind && n.Kind != yaml.ScalarNode && w.collection(at, n, old, want) {
		return
	}
	w.drop(n)
	w.replace(at, n, want)
}

// stale reports whether n holds an alias of an anchor that has changed. Such
// an alias is written out in full, so that it keeps its meaning. So is a chainage,
// as a distance, when tracks are renumbered.
func (w *rewriter) stale(n *yaml.Node) bool {
	if w.renumbered && isChainage(follow(n).Value) {
		return true
	}
	return (len(w.changed) > 0 || w.renumbered) && (w.changed[n.Alias] || slices.ContainsFunc(n.Content, w.stale))
}

// drop notes that the anchors within n are going.
func (w *rewriter) drop(n *yaml.Node) {
	if n.Anchor != "" {
		w.changed[n] = true
	}
	for _, child := range n.Content {
		w.drop(child)
	}
}

// replace writes want over the whole of n.
func (w *rewriter) replace(at slot, n *yaml.Node, want *form) {
	switch {
	case n == w.root:
		w.splice(w.start(n), w.end(n), strings.TrimSuffix(want.document(), "\n"))
	case at.key == nil && at.inline:
		w.splice(w.start(n), w.end(n), want.inline())
	case at.key == nil && isBlank(n):
		w.splice(w.start(n), w.end(n), " "+want.inline())
	case at.key == nil:
		w.splice(w.start(n), w.end(n), want.afterDash(n.Column-1))
	case !isBlank(n) && n.Line == at.key.Line && want.kind == yaml.ScalarNode:
		w.splice(w.start(n), w.end(n), want.text) // which keeps aligned values aligned
	case at.inline:
		w.splice(w.end(at.key), w.pairEnd(at.key, n), ": "+want.inline())
	default:
		indent := at.key.Column - 1
		w.splice(w.end(at.key), w.pairEnd(at.key, n), want.afterKey(indent, indent+len(at.key.Value)))
	}
}

// collection edits a mapping or a list item by item, and reports false, having
// done nothing, if that cannot be done.
func (w *rewriter) collection(at slot, n *yaml.Node, old, want *form) bool {
	e, ok := w.match(n, old, want)
	if !ok {
		return false
	}
	var layout layout = blockLayout{w, e, n == w.root}
	inline := n.Style&yaml.FlowStyle != 0
	if inline {
		layout = flowLayout{w, e, w.bracketed(n)}
	}
	if !layout.possible() {
		return false
	}
	layout.insertFirst()
	for i, it := range e.items {
		switch {
		case it.removed:
			if it.key != nil {
				w.drop(it.key)
			}
			w.drop(it.value)
			layout.remove(i)
		case it.want != nil:
			w.value(slot{it.key, inline || at.inline}, it.value, it.old, it.want)
		}
		layout.insertAfter(i)
	}
	return true
}
