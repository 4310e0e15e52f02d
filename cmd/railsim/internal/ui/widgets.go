package ui

import (
	"cmp"
	"math"
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// ButtonHeight suits a button, and any other widget that is one line tall, for a
// mouse. Pass it through Frame.Target.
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
	var t State
	if !b.Disabled {
		t = f.Widget(r)
		t.Worked = t.Worked || f.Pressed(b.Key)
	}
	ink := f.Plate(r, t, b.On)
	if b.Disabled {
		ink = theme.Fade(ink, 0.35)
	}
	const iconSize = 18
	b.Label = strings.TrimSpace(b.Label) // A touch screen has no key to end it with.
	switch room := r.Inset(6); {
	case b.Icon == nil:
		f.Text(room, b.Label, Body.In(ink).Centred().Fitting(b.Label, room.W))
	case b.Label == "":
		f.Icon(b.Icon, r.Centre(), iconSize, ink)
		f.picture.icons = append(f.picture.icons, Label{Text: strings.TrimSpace(cmp.Or(b.Tip, f.T(b.Key.Name))), Rect: r})
	default:
		room = Place(room, Middle, min(Body.Width(b.Label)+iconSize+6, room.W), room.H)
		f.Icon(b.Icon, CutLeft(&room, iconSize).Centre(), iconSize, ink)
		f.Text(room, b.Label, Body.In(ink).Right().Fitting(b.Label, room.W))
	}
	if b.Tip == "" && b.Key.Name != "" && f.Hovering(r) && (b.Label == "" || !f.OnTouch()) {
		b.Tip = f.T(b.Key.Name)
	}
	if b.Tip != "" && f.Hovering(r) {
		f.Tip(r, b.Tip+" "+f.Cap(b.Key))
	}
	return t.Worked
}

// Icons returns the buttons that have only an icon, each named by its tip.
func (f *Frame) Icons() []Label { return f.picture.icons }

// Plate draws a widget's background, and returns the colour to write on it.
func (f *Frame) Plate(r Rect, t State, on bool) (ink theme.Colour) {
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

// setting draws a row that has a label, and returns the room beside the label.
func (f *Frame) setting(r Rect, label string, width float64) (State, Rect) {
	t := f.Widget(r)
	f.Plate(r, State{Lit: t.Lit, Focused: t.Focused}, false)
	room := canvas.XYWH(r.X+12, r.Y, r.W-24, r.H)
	control := CutRight(&room, width)
	f.Text(room, label, Body.Fitting(label, room.W))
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
	// A finger that has only come down may be about to scroll.
	if p := f.in.press; f.holds(room) && (!p.byFinger || p.dragged && math.Abs(p.at.X-p.from.X) > fingerSlack) || t.Worked && f.Hovering(room) {
		f.Grab()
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
	widest := 0.0
	for _, option := range options {
		widest = max(widest, Small.Width(option))
	}
	// The label has what it needs, and the options what they need at the least.
	t, room := f.setting(r, label, max(min(r.W*0.55, r.W-25-Body.Width(label)), min(widest+41, r.W*0.7)))
	back, forth := CutLeft(&room, 20), CutRight(&room, 20)
	step := f.nudge(t)
	if t.Worked {
		step = 1
		if f.Hovering(Around(back.Centre(), f.Target(32), r.H)) {
			step = -1
		}
	}
	*chosen = (*chosen + step + len(options)) % len(options)
	f.Icon(IconBack, back.Centre(), 14, theme.Accent)
	f.Icon(IconForth, forth.Centre(), 14, theme.Accent)
	f.Text(room, options[*chosen], Body.Centred().Fitting(options[*chosen], room.W))
	return step != 0
}
