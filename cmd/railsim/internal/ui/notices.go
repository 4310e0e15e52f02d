package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// Tone is the kind of news that a notice brings.
type Tone uint8

// The tones.
const (
	Info Tone = iota
	Good
	Bad
)

// Colour returns the tone's colour.
func (t Tone) Colour() theme.Colour { return [...]theme.Colour{theme.Info, theme.Good, theme.Bad}[t] }

// Notices are short messages that stay for about as long as they take to read.
type Notices struct{ shown []notice }

type notice struct {
	tone         Tone
	text         string
	left, waited float64 // seconds
}

// Say adds a notice, or renews the one that has the same text.
func (n *Notices) Say(tone Tone, text string) {
	const most = 3
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.text == text })
	n.shown = append(n.shown, notice{tone: tone, text: text, left: 3.5 + float64(utf8.RuneCountInString(text))/20})
	n.shown = n.shown[max(len(n.shown)-most, 0):]
}

// Any reports whether there is a notice to show.
func (n *Notices) Any() bool { return len(n.shown) > 0 }

// Update shows the notices, one under another at the top of an area. The
// pointer reaches through them. News, whose tone is Info, outlasts a pause, and
// waits a little for room.
func (n *Notices) Update(f *Frame, area Rect, paused bool) {
	const widest, margin = 520, 30
	const patience = 6 // seconds
	for i := range n.shown {
		note := &n.shown[i]
		width := 0.0
		for line := range strings.SplitSeq(note.text, "\n") {
			width = max(width, Body.Width(line)+1)
		}
		width = min(width, min(area.W, widest)-margin-theme.Pad)
		words := func(column *Rect) { f.Paragraph(column, note.text, Body) }
		box := Place(area, Top, width+margin+theme.Pad, f.Measure(width, words)+2*theme.Gap)
		if box.H > area.H && note.tone == Info && note.waited < patience {
			note.waited += f.Dt
			continue
		}
		if note.tone != Info || !paused {
			note.left -= f.Dt
		}
		if box.H > area.H && i < len(n.shown)-1 { // The newest is shown, come what may.
			continue
		}
		box.Y = min(box.Y, area.Bottom()-box.H)
		f.Paint(func(c *canvas.Canvas) { c.Shadow(box, theme.Radius, 8) })
		f.Rect(box, theme.Radius, theme.Panel)
		f.Icon([...]Icon{IconRing, IconTick, IconCross}[note.tone], canvas.XY(box.X+theme.Pad, box.Y+19), 14, note.tone.Colour())
		words(&Rect{X: box.X + margin, Y: box.Y + theme.Gap, W: width})
		CutTop(&area, box.H+theme.Gap/2)
	}
	n.shown = slices.DeleteFunc(n.shown, func(note notice) bool { return note.left <= 0 })
}
