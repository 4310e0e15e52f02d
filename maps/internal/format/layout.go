package format

import (
	"bytes"
	"strings"
)

// A layout adds and removes the items of one collection, in the style that the
// collection already has.
type layout interface {
	possible() bool
	insertFirst()
	insertAfter(i int)
	remove(i int)
}

// A blockLayout has one item under another, and edits whole lines.
type blockLayout struct {
	*rewriter
	*edit
	top bool // the items are the map's sections
}

// firstLine returns the line of an item's key or dash.
func (b blockLayout) firstLine(i int) int {
	it := b.items[i]
	if it.key != nil {
		return it.key.Line
	}
	line := it.value.Line
	for ; line > 1; line-- {
		if _, rest := b.indent(line); bytes.HasPrefix(rest, []byte("-")) {
			break
		}
	}
	return line
}

func (b blockLayout) lastLine(i int) int { return b.lineAt(b.itemEnd(b.items[i]) - 1) }

// column returns the indent of the items.
func (b blockLayout) column() int {
	if key := b.items[0].key; key != nil {
		return key.Column - 1
	}
	indent, _ := b.indent(b.firstLine(0))
	return indent
}

// sharesLine reports whether the first item follows the dash of an outer list.
func (b blockLayout) sharesLine() bool {
	indent, rest := b.indent(b.firstLine(0))
	return indent != b.column() || b.items[0].key == nil && bytes.HasPrefix(bytes.TrimLeft(rest[1:], " "), []byte("- "))
}

func (b blockLayout) possible() bool {
	if len(b.want.items) == 0 {
		return false
	}
	if !b.reshapes() || !b.sharesLine() {
		return true
	}
	return b.items[0].key != nil && !b.items[0].removed && b.first == nil
}

func (b blockLayout) lines(wanted []int) string {
	var text strings.Builder
	for _, i := range wanted {
		if b.top && b.want.items[i].isSection() {
			text.WriteString("\n")
		}
		text.WriteString(strings.Repeat(" ", b.column()) + b.want.line(i, b.column()) + "\n")
	}
	return text.String()
}

// insertFirst goes above the first item's comment, which stays with it. At the
// top of the file, the comment is about the file.
func (b blockLayout) insertFirst() {
	if b.first == nil {
		return
	}
	line := b.firstLine(0)
	for ; !b.top && line > 1; line-- {
		if _, rest := b.indent(line - 1); !bytes.HasPrefix(rest, []byte("#")) {
			break
		}
	}
	text, spaced := strings.CutPrefix(b.lines(b.first), "\n")
	if spaced {
		text += "\n"
	}
	b.splice(b.lineStart(line), b.lineStart(line), text)
}

func (b blockLayout) insertAfter(i int) {
	if wanted := b.items[i].followers; wanted != nil {
		at := b.lineStart(b.lastLine(i) + 1)
		b.splice(at, at, b.lines(wanted))
	}
}

// remove leaves any comment above the item, which may head a whole group.
func (b blockLayout) remove(i int) {
	first, last := b.firstLine(i), b.lastLine(i)
	if first > 1 && len(b.line(first-1)) == 0 && len(b.line(last+1)) == 0 {
		first-- // or two blank lines would meet
	}
	b.splice(b.lineStart(first), b.lineStart(last+1), "")
}

// A flowLayout has its items between commas.
type flowLayout struct {
	*rewriter
	*edit
	bracketed bool
}

func (f flowLayout) possible() bool {
	return !f.reshapes() || f.bracketed && f.lastKept() >= 0
}

func (f flowLayout) insertFirst() {
	for _, i := range f.first {
		at := f.itemStart(f.items[0])
		f.splice(at, at, f.want.inlineItem(i)+", ")
	}
}

func (f flowLayout) insertAfter(i int) {
	for _, wanted := range f.items[i].followers {
		at, comma := f.itemEnd(f.items[i]), ", "
		if f.text[at-1] == ':' && f.items[i].want == nil {
			comma = " , " // a colon needs a space after it
		}
		f.splice(at, at, comma+f.want.inlineItem(wanted))
	}
}

// remove takes an item with the comma and comment after it. Those at the end
// take the comma before them instead, unless a comment lies in between.
func (f flowLayout) remove(i int) {
	kept := f.lastKept()
	if i < kept {
		f.splice(f.itemStart(f.items[i]), f.itemStart(f.items[i+1]), "")
	} else if i == kept+1 {
		from, start := f.itemEnd(f.items[kept]), f.itemStart(f.items[i])
		if bytes.IndexByte(f.text[from:start], '#') >= 0 {
			from = start
		}
		f.splice(from, f.skip(f.itemEnd(f.items[len(f.items)-1]), ","), "")
	}
}
