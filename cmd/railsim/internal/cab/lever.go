package cab

import (
	"math"
	"strconv"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/train"
)

const (
	leverWidth  = 84
	notchHeight = 21
	notches     = int(train.FullPower-train.Emergency) + 1
	leverHeight = float64(notches)*notchHeight + 2*(theme.Gap+24)

	leastLeverHeight = 304 // with ends for a finger
)

// NotchName returns what is engraved beside a notch.
func NotchName(n train.Notch) string {
	switch {
	case n == train.Emergency:
		return "EB"
	case n < train.Coast:
		return "B" + strconv.Itoa(int(-n))
	case n > train.Coast:
		return "P" + strconv.Itoa(int(n))
	}
	return "N"
}

// NotchColour returns the colour of a notch: one for power, and one for the brake.
func NotchColour(n train.Notch) theme.Colour {
	switch {
	case n == train.Emergency:
		return theme.Bad
	case n < train.Coast:
		return theme.Accent
	case n > train.Coast:
		return theme.Info
	}
	return theme.Text
}

// lever is the handle. The mouse puts it where it points. A thumb slides it from
// where it is, so that the eyes can stay on the line.
type lever struct {
	held      bool
	y         float64 // of the thumb
	at        float64 // in notches, between which it may be
	heldSince float64
}

// show draws the handle at n, and returns where the player has put it.
func (l *lever) show(f *ui.Frame, r ui.Rect, n train.Notch) train.Notch {
	f.Card(r)
	r = r.Inset(theme.Gap)
	if f.ForFingers() {
		r = r.Inset(4 - theme.Gap)
	}
	if leverEnd(f, ui.CutTop(&r, f.Target(24)), "cab.power", power, theme.Info) {
		n = min(n+1, train.FullPower)
	}
	if leverEnd(f, ui.CutBottom(&r, f.Target(24)), "cab.brake", brake, theme.Accent) && n > train.FullBrake {
		n--
	}
	pitch := r.H / float64(notches)
	pointed := train.FullPower - train.Notch(min(max(math.Floor((f.Pointer().Y-r.Y)/pitch), 0), float64(notches-1)))
	held := f.Holding(r)
	switch {
	case held && f.OnTouch():
		n = l.slide(f, n, max(pitch, 20))
	case held:
		n = pointed
	case l.held && l.tapped(f, r):
		n = max(pointed, train.FullBrake)
	}
	l.held = l.held && held
	drawNotches(f, r, n)
	return n
}

// slide follows a thumb, by a notch for each pitch. Only its own button reaches
// the emergency brake, so that a slip cannot.
func (l *lever) slide(f *ui.Frame, n train.Notch, pitch float64) train.Notch {
	if !l.held {
		*l = lever{held: true, y: f.Pointer().Y, heldSince: f.Time, at: float64(n)}
	}
	if train.Notch(math.Round(l.at)) != n { // Something else has moved it.
		l.at = float64(n)
	}
	if _, dragged := f.Dragged(); dragged {
		l.at += (l.y - f.Pointer().Y) / pitch
		l.at, l.y = min(max(l.at, float64(min(n, train.FullBrake))), float64(train.FullPower)), f.Pointer().Y
	}
	return train.Notch(math.Round(l.at))
}

// tapped reports whether the thumb has been lifted from a tap, and not from a slide or a rest.
func (l *lever) tapped(f *ui.Frame, r ui.Rect) bool {
	_, dragged := f.Dragged()
	return f.Clicked(r) && !dragged && f.Time-l.heldSince < 0.5
}

// leverEnd names one end of the handle. It reports whether that was worked, to move one notch.
func leverEnd(f *ui.Frame, r ui.Rect, name string, key ui.Binding, colour theme.Colour) bool {
	state, text := f.Widget(r), f.Cap(key)+f.T(name)
	if f.ForFingers() {
		f.Plate(r.Inset(2), state, false)
		if f.Cap(key) != "" {
			f.Text(ui.CutTop(&r, r.H/2), f.Cap(key), ui.Small.In(colour).Centred())
			text = f.T(name)
		}
	}
	f.Text(r, text, ui.Small.In(colour).Centred())
	return state.Worked
}

func drawNotches(f *ui.Frame, r ui.Rect, n train.Notch) {
	pitch := r.H / float64(notches)
	for at := train.FullPower; at >= train.Emergency; at-- {
		slot := ui.CutTop(&r, pitch)
		slot = canvas.XYWH(slot.X, slot.Y+1, slot.W, slot.H-2)
		colour := NotchColour(at)
		fill, style := theme.PanelHigh, ui.Small.In(theme.Mix(colour, theme.TextSoft, 0.5))
		switch {
		case at == n:
			fill, style, slot = colour, ui.Strong.In(theme.Panel), slot.Inset(-1)
		case at*n > 0 && at*at < n*n: // between the handle and the middle
			fill = theme.Mix(theme.Panel, colour, 0.36)
		case f.Hovering(slot):
			fill = theme.PanelLine
		}
		f.Rect(slot, 4, fill)
		f.Text(slot, NotchName(at), style.Centred())
	}
}
