package menu

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// KeyGroup is one part of the key reference.
type KeyGroup struct {
	Title    string // a message id
	Bindings []ui.Binding
	Mouse    string // the id of a message about the mouse, if it has a part
}

// Keys is the key reference, with some groups in each column.
func Keys(columns ...[]KeyGroup) Dialog {
	const columnWidth, gap = 372, 32
	width := float64(len(columns))*(columnWidth+gap) - gap + 48
	return sheet("menu.keys", width, func(f *ui.Frame, column *ui.Rect) bool {
		tallest := 0.0
		for i, part := range ui.Columns(*column, len(columns), gap) {
			for _, group := range columns[i] {
				group.list(f, &part)
			}
			tallest = max(tallest, part.Y-column.Y)
		}
		ui.CutTop(column, tallest)
		foot := ui.CutTop(column, ui.ButtonHeight)
		back := ui.CutRight(&foot, columnWidth)
		f.Text(foot, f.T("menu.gamepad"), ui.Small.In(theme.Info))
		return Back.offer(f, back, false)
	})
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
		f.Text(line, f.T(b.Name), ui.Soft)
	}
	if g.Mouse != "" {
		ui.CutTop(column, 6)
		f.Paragraph(column, f.T(g.Mouse), ui.Small)
	}
	ui.CutTop(column, 10)
}
