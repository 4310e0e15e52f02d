package ui

import (
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// Tip explains r, above everything else, while the mouse is over it or a finger
// rests on it. That finger then works nothing.
func (f *Frame) Tip(r Rect, text string) {
	p := &f.in.press
	if !f.Hovering(r) || f.in.byFinger && (!p.down || p.still < longPress || p.scrolls != nil) {
		return
	}
	p.explained = f.in.byFinger
	f.picture.tip = tip{r, strings.TrimSpace(text)}
}

// TipText returns the tip that the frame shows, if any.
func (f *Frame) TipText() string { return f.picture.tip.text }

type tip struct {
	about Rect
	text  string
}

func (t tip) show(f *Frame) {
	if t.text == "" {
		return
	}
	const away, rim = 9, 4
	style, room := Small.In(theme.Panel).Centred(), f.Screen.Inset(theme.Gap)
	words := func(column *Rect) { f.Paragraph(column, t.text, style) }
	width := min(style.Width(t.text)+1, room.W-2*theme.Gap)
	box := Around(t.about.Centre(), width+2*theme.Gap, f.Measure(width, words)+2*rim)
	above, below := t.about.Y-away-box.H, t.about.Bottom()+away
	box.Y = below
	if box.Bottom() > room.Bottom() || f.in.byFinger && above >= room.Y { // A hand hides what is below.
		box.Y = above
	}
	box.X = min(max(box.X, room.X), room.Right()-box.W)
	labels := f.picture.labels // A tip is meant to lie over other text.
	f.Paint(func(c *canvas.Canvas) { c.Shadow(box, 6, 6) })
	f.Rect(box, 6, theme.Text)
	words(&Rect{X: box.X + theme.Gap, Y: box.Y + rim, W: width})
	f.picture.labels = labels
}
