package ui

import (
	"math"
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// ButtonHeight suits a button, and any other widget that is one line tall.
const ButtonHeight = 36.0

const corner = 7.0

// Button describes a button. All its fields are optional.
type Button struct {
	Label    string
	Icon     Icon
	Key      Binding // works it too, and is named in its tip
	Tip      string
	On       bool // lit: the chosen tool, or the obvious next step
	Disabled bool
}

// Button draws a button, and reports whether the player has just worked it.
func (f *Frame) Button(r Rect, b Button) bool {
	var t Touch
	if !b.Disabled {
		t = f.Widget(r)
		t.Worked = t.Worked || f.Pressed(b.Key)
	}
	ink := f.Plate(r, t, b.On)
	if b.Disabled {
		ink = theme.Fade(ink, 0.35)
	}
	const iconSize = 18
	switch room := r.Inset(6); {
	case b.Icon == nil:
		f.Text(room, b.Label, Body.In(ink).Centred())
	case b.Label == "":
		f.Icon(b.Icon, r.Centre(), iconSize, ink)
	default:
		room = Place(room, Middle, min(Body.Width(b.Label)+iconSize+6, room.W), room.H)
		f.Icon(b.Icon, CutLeft(&room, iconSize).Centre(), iconSize, ink)
		f.Text(room, b.Label, Body.In(ink).Right())
	}
	if b.Tip == "" && b.Key.Name != "" && f.Hovering(r) {
		b.Tip = f.T(b.Key.Name)
	}
	if b.Tip != "" && f.Hovering(r) {
		f.Tip(r, b.Tip+" "+f.Cap(b.Key))
	}
	return t.Worked
}

// Plate draws a widget's background, and returns the colour to write on it.
func (f *Frame) Plate(r Rect, t Touch, on bool) (ink theme.Colour) {
	fill, ink := theme.PanelHigh, theme.Text
	if on {
		fill, ink = theme.Accent, theme.Panel
	}
	if t.Held {
		fill = theme.Mix(fill, theme.Panel, 0.25)
	} else if t.Lit {
		fill = theme.Mix(fill, theme.White, 0.12)
	}
	f.Rect(r, corner, fill)
	if t.Focused {
		f.Outline(r.Inset(-3), corner+3, 1.5, theme.Accent)
	}
	return ink
}

// Tip explains r, above everything else, while the pointer is over it.
func (f *Frame) Tip(r Rect, text string) {
	if f.Hovering(r) {
		f.picture.tip = tip{r, strings.TrimSpace(text)}
	}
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
	style := Small.In(theme.Panel)
	box := Around(canvas.XY(t.about.Centre().X, t.about.Bottom()+22), style.Width(t.text)+2*theme.Gap, 26)
	if box.Bottom() > f.Screen.Bottom()-theme.Gap {
		box.Y = t.about.Y - 35
	}
	box.X = min(max(box.X, theme.Gap), f.Screen.Right()-box.W-theme.Gap)
	labels := f.picture.labels // A tip is meant to lie over other text.
	f.Paint(func(c *canvas.Canvas) { c.Shadow(box, 6, 6) })
	f.Rect(box, 6, theme.Text)
	f.Text(box, t.text, style.Centred())
	f.picture.labels = labels
}

// setting draws a row that has a label, and returns the room beside the label.
func (f *Frame) setting(r Rect, label string, width float64) (Touch, Rect) {
	t := f.Widget(r)
	f.Plate(r, Touch{Lit: t.Lit, Focused: t.Focused}, false)
	room := canvas.XYWH(r.X+12, r.Y, r.W-24, r.H)
	control := CutRight(&room, width)
	f.Text(room, label, Body)
	return t, control
}

// Toggle draws a switch, and reports whether the player has just flipped it.
func (f *Frame) Toggle(r Rect, label string, on *bool) bool {
	t, room := f.setting(r, label, 38)
	if t.Worked {
		*on = !*on
	}
	slot, side, fill := Place(room, Middle, room.W, 20), 0.0, theme.PanelLine
	if *on {
		side, fill = 1, theme.Accent
	}
	f.Rect(slot, 10, fill)
	f.Rect(Place(slot.Inset(3), canvas.XY(side, 0), 14, 14), 7, theme.Text)
	return t.Worked
}

// Slider sets a percentage, in fives, and reports whether it has just changed.
func (f *Frame) Slider(r Rect, label string, percent *int) bool {
	t, room := f.setting(r, label, r.W*0.45)
	rail, was := Place(room, Middle, room.W-14, 6), *percent
	if f.Holding(room) {
		*percent = 5 * int(math.Round((f.Pointer().X-rail.X)/rail.W*20))
	}
	*percent = min(max(*percent+5*f.nudge(t), 0), 100)
	share := float64(*percent) / 100
	f.Bar(rail, share, theme.Accent)
	f.Disc(canvas.XY(rail.X+rail.W*share, rail.Centre().Y), 8, theme.Text)
	return *percent != was
}

// Choice steps through options, and reports whether the choice has just changed.
func (f *Frame) Choice(r Rect, label string, options []string, chosen *int) bool {
	t, room := f.setting(r, label, r.W*0.55)
	back, forth := CutLeft(&room, 20), CutRight(&room, 20)
	step := f.nudge(t)
	if t.Worked {
		step = 1
		if f.Hovering(back.Inset(-6)) {
			step = -1
		}
	}
	*chosen = (*chosen + step + len(options)) % len(options)
	f.Icon(IconBack, back.Centre(), 14, theme.Accent)
	f.Icon(IconForth, forth.Centre(), 14, theme.Accent)
	f.Text(room, options[*chosen], Body.Centred())
	return step != 0
}

// List shows as many of n rows as fit in r, starting from *first, which the
// wheel and the scroll bar move; and, in a menu, the page keys.
func (f *Frame) List(r Rect, n int, rowHeight float64, first *int, row func(i int, r Rect)) {
	fit := int(r.H / rowHeight)
	if n > fit {
		bar := CutRight(&r, 12)
		switch {
		case f.Holding(bar):
			*first = int((f.Pointer().Y-bar.Y)/bar.H*float64(n)) - fit/2
		case f.Hovering(r) && f.in.Wheel != 0:
			*first -= f.in.wholeNotches()
		case f.focus.open && f.Repeated(pageUp):
			*first -= fit
		case f.focus.open && f.Repeated(pageDown):
			*first += fit
		}
		*first = min(max(*first, 0), n-fit)
		thumb := Place(bar, canvas.XY(1, float64(*first)/float64(n-fit)), 4, max(bar.H*float64(fit)/float64(n), 12))
		f.Rect(thumb, 2, theme.TextSoft)
	} else {
		*first = 0
	}
	for i := *first; i < min(n, *first+fit); i++ {
		row(i, CutTop(&r, rowHeight))
	}
}
