// Package ui is a small immediate-mode widget kit for keyboard, mouse, gamepad
// and touch screen.
//
// A screen describes itself afresh in each Update, by calling a Frame's
// methods. A widget reports at once what the player did to it, and records
// how it looks, for Draw to paint later. So a screen keeps only its own state.
//
// Everything is measured in points, and a screen lays itself out for its Shape.
// A finger works as the mouse's left button does, but hovers over nothing. A
// long press stands for the right button on the map, and shows a widget's tip.
// Faults checks a frame's layout.
package ui

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
)

// Frame is one frame of the interface: the input that it answers and the
// picture that it makes. Keep one for the life of the window.
type Frame struct {
	*lang.Lang
	controls
	painter
	Screen Rect
	Time   float64 // real seconds since the first

	focus   focus
	covered []Rect // the last frame's cards

	scrolls      map[scrollKey]*scroll
	footerHeight float64 // of what was last measured
}

// controls is one frame's time, and the state of its keys and buttons.
type controls struct {
	Dt    float64 // real seconds since the last frame
	in    input
	inert bool
}

// painter records shapes, icons and text.
type painter struct {
	picture   picture
	wraps     map[wrapKey][]string
	pane      *pane // nil unless what is being laid out scrolls
	measuring bool
}

// picture is what a frame has recorded so far.
type picture struct {
	strokes     []func(*canvas.Canvas)
	labels      []Label
	scrolledOut []Label
	icons       []Label
	cards       []Rect
	targets     []target
	tip         tip
	hot         bool // the pointer is over something to click
	used        bool // a widget was worked
}

func (p *picture) clear() {
	*p = picture{strokes: p.strokes[:0], labels: p.labels[:0], cards: p.cards[:0], targets: p.targets[:0]}
}

// Begin starts a frame.
func (f *Frame) Begin(screen Rect, dt float64, in Input) {
	f.Screen, f.Dt = screen, dt
	f.Time += dt
	f.covered = append(f.covered[:0], f.picture.cards...)
	f.picture.clear()
	f.in.advance(in, dt, f.isCovered)
	f.forgetScrolls()
	f.focus.advance()
}

// End finishes the frame.
func (f *Frame) End() {
	f.picture.tip.show(f)
}

// Draw paints the frame.
func (f *Frame) Draw(c *canvas.Canvas) {
	for _, stroke := range f.picture.strokes {
		stroke(c)
	}
}

// Inert shows what body lays out, but lets no input reach it.
func (f *Frame) Inert(body func()) {
	was := f.inert
	f.inert = true
	body()
	f.inert = was
}

// Unseen runs body for its keys alone. Nothing is shown, and the pointer does not reach it.
func (f *Frame) Unseen(body func()) {
	picture, pointer, stroke := f.picture, f.in.Pointer, f.in.press
	f.in.Pointer, f.in.press = nowhere, press{}
	body()
	f.picture, f.in.Pointer, f.in.press = picture, pointer, stroke
}

// Text draws one line. It hides the Text of the embedded Lang.
func (f *Frame) Text(r Rect, text string, s Style) { f.painter.Text(r, text, s) }

// T returns a message. On a touch screen, "touch." and its id takes its place, if there is one.
func (f *Frame) T(id string, blanks ...string) string {
	if f.OnTouch() {
		if text := f.Lang.T("touch."+id, blanks...); text != "touch."+id {
			return text
		}
	}
	return f.Lang.T(id, blanks...)
}

// Live reports whether input reaches what is being laid out.
func (f *Frame) Live() bool { return !f.inert }

// Measure returns the height that body cuts from a column of the given width.
// Nothing is shown, and no input is taken.
func (f *Frame) Measure(width float64, body func(column *Rect)) float64 {
	before, pane, measuring := f.picture, f.pane, f.measuring
	f.pane, f.measuring, f.footerHeight = nil, true, 0
	column := Rect{W: width, H: endless}
	f.Inert(func() { body(&column) })
	f.picture, f.pane, f.measuring = before, pane, measuring
	return column.Y
}

// Cover says that r hides the map, so the pointer does not reach through it.
func (f *Frame) Cover(r Rect) { f.picture.cards = append(f.picture.cards, r) }

// Covered returns the parts of the screen that hide the map.
func (f *Frame) Covered() []Rect { return f.picture.cards }

func (f *Frame) isCovered(p Pt) bool {
	for _, r := range f.covered {
		if r.Contains(p) {
			return true
		}
	}
	return false
}

// Hot reports whether the pointer is over something that can be clicked.
func (f *Frame) Hot() bool { return f.picture.hot }

// Used reports whether the player worked a widget in this frame.
func (f *Frame) Used() bool { return f.picture.used }

// Card draws a panel, and returns the room inside it.
func (f *Frame) Card(r Rect) Rect {
	f.Cover(r)
	f.Paint(func(c *canvas.Canvas) {
		c.Shadow(r, theme.Radius, 10)
		c.Rect(r, theme.Radius, theme.Panel)
	})
	return r.Inset(f.Padding())
}

// Padding returns the room between a card's edge and what is on it.
func (f *Frame) Padding() float64 {
	if f.Compact() {
		return 12
	}
	return theme.Pad
}

// Stack draws a card of the given width that is just tall enough for what body
// cuts from its column, and returns it. Anchor places it within an area, from
// (0, 0) at the top left to (1, 1) at the bottom right. Body runs twice, once
// to be measured, so it must change nothing except in answer to input. The card
// is no larger than the area, and scrolls if need be.
func (f *Frame) Stack(within Rect, anchor Pt, width float64, body func(column *Rect)) Rect {
	width, pad := min(width, within.W), f.Padding()
	height := f.Measure(width-2*pad, body)
	card := Place(within, anchor, width, min(height+2*pad, max(within.H, LeastTarget)))
	f.scroll(f.Card(card), height, body)
	return card
}

// Veil takes away all that has been laid out so far, which should have been
// Inert, and dims the map.
func (f *Frame) Veil() {
	f.picture.clear()
	f.Rect(f.Screen, 0, theme.Fade(theme.Mix(theme.Panel, theme.Info, 0.2), 0.3))
}
