// Package menu holds the title menu and the dialogs: questions, settings, the
// key reference and the list of stored games. None of them knows about a world; each
// reports the player's choice through the functions that it was given.
package menu

import (
	"slices"
	"strings"

	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// A Dialog shows itself for one frame, and reports whether it is finished.
type Dialog func(f *ui.Frame) (done bool)

// Stack holds the open dialogs, of which only the last is shown.
type Stack struct{ open []*Dialog }

// Push opens a dialog over the others.
func (s *Stack) Push(d Dialog) { s.open = append(s.open, &d) }

// Clear closes every dialog.
func (s *Stack) Clear() { s.open = nil }

// Empty reports whether no dialog is open.
func (s *Stack) Empty() bool { return len(s.open) == 0 }

// Update shows the last dialog over a veil.
func (s *Stack) Update(f *ui.Frame) {
	if s.Empty() {
		return
	}
	f.Veil()
	if top := s.open[len(s.open)-1]; (*top)(f) {
		// It may have opened or closed others meanwhile.
		s.open = slices.DeleteFunc(s.open, func(d *Dialog) bool { return d == top })
	}
}

// Choice is a button of a dialog.
type Choice struct {
	Label string // a message id
	Do    func() // nil if closing the dialog is enough
	Stay  bool   // the dialog stays open, under any that Do opens
}

// OK closes a dialog that only tells the player something.
var OK = Choice{Label: "menu.ok"}

// Cancel closes a dialog.
var Cancel = Choice{Label: "menu.cancel"}

// Back closes a dialog in which there is nothing to cancel.
var Back = Choice{Label: "menu.back"}

// offer draws the choice's button, and reports whether it has closed the dialog.
func (c Choice) offer(f *ui.Frame, r ui.Rect, first bool) (done bool) {
	if !f.Button(r, ui.Button{Label: f.T(c.Label), On: first}) {
		return false
	}
	if c.Do != nil {
		c.Do()
	}
	return !c.Stay
}

// Buttons ends a column with choices, of which the first is the obvious one. They
// stay in view if the column scrolls. It reports whether one has closed the dialog.
func Buttons(f *ui.Frame, column *ui.Rect, choices ...Choice) (done bool) {
	f.Footer(column, func(column *ui.Rect) {
		ui.CutTop(column, f.Padding())
		for i, r := range grid(f, column, ui.Small, choices) {
			done = choices[i].offer(f, r, i == 0 && len(choices) > 1) || done
		}
	})
	return done
}

// grid cuts places for choices, as many abreast as can be labelled in a style.
func grid(f *ui.Frame, column *ui.Rect, style ui.Style, choices []Choice) []ui.Rect {
	widest := 0.0
	for _, c := range choices {
		widest = max(widest, style.Width(f.T(c.Label)))
	}
	return ui.Grid(column, len(choices), f.Target(widest+2*theme.Gap), f.Target(ui.ButtonHeight+4), theme.Gap)
}

// Sheet shows a card in the middle of the screen, as a menu. It is narrower if the
// screen is, and scrolls if it is too tall.
func Sheet(f *ui.Frame, id string, width float64, body func(column *ui.Rect)) {
	margin, anchor := theme.Gap, ui.Middle
	if f.Compact() {
		margin = 0
	}
	if f.OnTouch() && f.Typing() { // The keyboard takes the bottom of the screen.
		anchor = ui.Top
	}
	f.Menu(id, func() {
		card := f.Stack(f.Screen.Inset(theme.Gap), anchor, width, func(column *ui.Rect) {
			*column = column.Inset(margin)
			body(column)
			ui.CutTop(column, margin)
		})
		f.Outline(card, theme.Radius, 1, theme.PanelLine) // A signal box panel is as dark as the card.
	})
}

// Progress shows a Sheet with a heading and a bar, and reports whether the player
// has cancelled the work.
func Progress(f *ui.Frame, id string, width, done float64, heading func(column *ui.Rect)) (cancelled bool) {
	Sheet(f, id, width, func(column *ui.Rect) {
		heading(column)
		ui.CutTop(column, theme.Gap)
		f.Bar(ui.CutTop(column, 6), done, theme.Accent)
		cancelled = Buttons(f, column, Cancel)
	})
	return cancelled || f.Pressed(ui.Back)
}

// sheet makes a dialog of a titled Sheet, which ui.Back also closes.
func sheet(title string, width float64, body func(f *ui.Frame, column *ui.Rect) (done bool)) Dialog {
	return func(f *ui.Frame) (done bool) {
		Sheet(f, title, width, func(column *ui.Rect) {
			f.Paragraph(column, f.T(title), ui.Heading)
			ui.CutTop(column, theme.Gap)
			done = body(f, column)
		})
		return done || f.Pressed(ui.Back)
	}
}

// row cuts the place for one widget from a column.
func row(f *ui.Frame, column *ui.Rect) ui.Rect {
	ui.CutTop(column, theme.Gap)
	return ui.CutTop(column, f.Target(ui.ButtonHeight+4))
}

// List offers choices, one under another, or on a flat screen in rows. The title is a message id.
func List(title string, choices ...Choice) Dialog {
	body := func(f *ui.Frame, column *ui.Rect) (done bool) {
		least := column.W
		if f.Shape() == ui.Flat {
			least = 190
		}
		ui.CutTop(column, theme.Gap)
		for i, r := range ui.Grid(column, len(choices), least, f.Target(ui.ButtonHeight+4), theme.Gap) {
			done = choices[i].offer(f, r, i == 0) || done
		}
		return done
	}
	narrow, broad := sheet(title, 340, body), sheet(title, 660, body)
	return func(f *ui.Frame) bool {
		if f.Shape() == ui.Flat {
			return broad(f)
		}
		return narrow(f)
	}
}

// Palette offers many choices in rows, of which none is the obvious one.
func Palette(title string, choices ...Choice) Dialog {
	return sheet(title, 660, func(f *ui.Frame, column *ui.Rect) (done bool) {
		for i, r := range grid(f, column, ui.Small, choices) {
			done = choices[i].offer(f, r, false) || done
		}
		return Buttons(f, column, Back) || done
	})
}

// Ask puts a question, or with one choice tells the player something.
func Ask(title, text string, choices ...Choice) Dialog {
	return sheet(title, 620, func(f *ui.Frame, column *ui.Rect) bool {
		f.Paragraph(column, text, ui.Body)
		return Buttons(f, column, choices...)
	})
}

// Name asks for the name of a file or a save.
func Name(title, text, name string, use func(name string)) Dialog {
	return sheet(title, 620, func(f *ui.Frame, column *ui.Rect) bool {
		f.Paragraph(column, text, ui.Soft)
		f.Field(row(f, column), &name)
		trimmed := strings.TrimSpace(name)
		save := Choice{Label: "menu.save", Do: func() { use(trimmed) }}
		if trimmed == "" {
			save = Choice{Label: save.Label, Stay: true}
		}
		return Buttons(f, column, save, Cancel)
	})
}
