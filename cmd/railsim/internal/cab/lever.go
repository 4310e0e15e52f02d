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

// lever shows the handle at n, and returns where the mouse has put it.
func lever(f *ui.Frame, r ui.Rect, n train.Notch) train.Notch {
	f.Card(r)
	r = r.Inset(theme.Gap)
	f.Text(ui.CutTop(&r, 24), f.Cap(power)+f.T("cab.power"), ui.Small.In(theme.Info).Centred())
	f.Text(ui.CutBottom(&r, 24), f.Cap(brake)+f.T("cab.brake"), ui.Small.In(theme.Accent).Centred())
	if f.Holding(r) {
		n = train.FullPower - train.Notch(math.Floor((f.Pointer().Y-r.Y)/notchHeight))
		n = min(max(n, train.Emergency), train.FullPower)
	}
	for at := train.FullPower; at >= train.Emergency; at-- {
		slot := ui.CutTop(&r, notchHeight)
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
	return n
}
