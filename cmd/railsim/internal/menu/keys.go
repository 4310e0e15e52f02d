package menu

import (
	"slices"

	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// KeyGroup is one part of the key reference.
type KeyGroup struct {
	Title    string // a message id
	Bindings []ui.Binding
	Mouse    string // the id of a message about the mouse, if it has a part
	Touch    string // the id of the message that a touch screen shows in place of all that
}

// Keys is the key reference, with some groups in each column if there is room.
// On a touch screen it tells of gestures.
func Keys(columns ...[]KeyGroup) Dialog {
	const columnWidth, leastWidth, gap = 372, 350, 32
	keys := sheet("menu.keys", float64(len(columns))*(columnWidth+gap)-gap+48, func(f *ui.Frame, column *ui.Rect) bool {
		parts := ui.Columns(*column, min(max(int((column.W+gap)/(leastWidth+gap)), 1), len(columns)), gap)
		bottom := column.Y
		for i, groups := range columns {
			part := &parts[i%len(parts)]
			for _, group := range groups {
				group.list(f, part)
			}
			bottom = max(bottom, part.Y)
		}
		ui.CutTop(column, bottom-column.Y)
		if f.Compact() {
			f.Row(column, f.T("menu.gamepad"), ui.Small.In(theme.Info))
			return Buttons(f, column, Back)
		}
		foot := ui.CutTop(column, ui.ButtonHeight)
		back := ui.CutRight(&foot, columnWidth)
		f.Text(foot, f.T("menu.gamepad"), ui.Small.In(theme.Info))
		return Back.offer(f, back, false)
	})
	gestures := sheet("menu.keys", 660, func(f *ui.Frame, column *ui.Rect) bool {
		for _, g := range slices.Concat(columns...) {
			f.Row(column, f.T(g.Title), ui.Strong.In(theme.Accent))
			f.Paragraph(column, f.T(g.Touch), ui.Body)
			ui.CutTop(column, theme.Gap)
		}
		return Buttons(f, column, Back)
	})
	return func(f *ui.Frame) bool {
		if f.OnTouch() {
			return gestures(f)
		}
		return keys(f)
	}
}

func (g KeyGroup) list(f *ui.Frame, column *ui.Rect) {
	f.Row(column, f.T(g.Title), ui.Strong.In(theme.Accent))
	ui.CutTop(column, 4)
	for i, b := range g.Bindings {
		line := ui.CutTop(column, 21)
		if i%2 == 0 { // A stripe leads the eye from the name to the key.
			f.Rect(ui.Around(line.Centre(), line.W+12, line.H), 4, theme.Fade(theme.PanelHigh, 0.6))
		}
		f.Text(ui.CutRight(&line, ui.Body.Width(b.PadCaps())), b.PadCaps(), ui.Body.In(theme.Info))
		f.Text(ui.CutRight(&line, ui.Body.Width(b.KeyCaps())), b.KeyCaps(), ui.Body)
		f.Text(line, f.T(b.Name), ui.Soft.Fitting(f.T(b.Name), line.W))
	}
	if g.Mouse != "" {
		ui.CutTop(column, 6)
		f.Paragraph(column, f.T(g.Mouse), ui.Small)
	}
	ui.CutTop(column, 10)
}
