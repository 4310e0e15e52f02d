package builder

import (
	"slices"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// choose cuts a row that steps a value through some choices.
func choose[T comparable](e *editor, column *ui.Rect, label string, value *T, choices []T, word func(T) string) {
	words := make([]string, len(choices))
	for i, c := range choices {
		words[i] = word(c)
	}
	if i := max(slices.Index(choices, *value), 0); e.Choice(e.row(column), e.T(label), words, &i) {
		*value = choices[i]
	}
}

// row cuts the room for one widget.
func (e *editor) row(column *ui.Rect) ui.Rect {
	ui.CutTop(column, theme.Gap*3/4)
	return ui.CutTop(column, e.Target(30))
}

// advise lays out advice that comes and goes. The card keeps room in reserve for
// it, so that it does not move the buttons from under the mouse.
func advise(e *editor, column *ui.Rect, advice func()) {
	const reserve = 110
	top := column.Y
	advice()
	e.spare = max(reserve-(column.Y-top), 0)
}

// stepperSize returns the width and the height of a stepper.
func stepperSize(e *editor) (w, h float64) { return 2*e.Target(30) + 28 + theme.Gap/2, e.Target(30) }

// stepper cuts a number of trains between two buttons from the right of r, and
// returns by how much the player has just changed it.
func stepper(e *editor, r *ui.Rect, trains int, canFall, canRise bool) (by int) {
	if e.Button(ui.CutRight(r, r.H), ui.Button{Icon: iconMore, Disabled: !canRise}) {
		by++
	}
	e.Text(ui.CutRight(r, 28), lang.Number(trains), ui.Strong.Centred())
	if e.Button(ui.CutRight(r, r.H), ui.Button{Icon: iconFewer, Disabled: !canFall}) {
		by--
	}
	ui.CutRight(r, theme.Gap/2)
	return by
}
