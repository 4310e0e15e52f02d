package builder

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// A drawer is the one card that a compact screen has room for over its bar.
type drawer uint8

const (
	noDrawer drawer = iota
	toolsDrawer
	optionsDrawer
	accountsDrawer
)

// compactCards lays out the bar, and over it the drawer that is open, or else what the tool offers.
func (b *Builder) compactCards(f *ui.Frame, prompt string) {
	e, s := &b.editor, b.editor.stage
	b.compactBar(f)
	current := b.slots[b.chosen]
	accounts, _ := s.World.Finance()
	switch {
	case b.drawer == toolsDrawer:
		s.BottomStack(f, func(column *ui.Rect) { b.toolButtons(f, ui.Grid(column, len(b.slots)+1, 64, 52, 4)) })
		return
	case b.drawer == accountsDrawer:
		s.BottomStack(f, func(column *ui.Rect) {
			balance(f, column, accounts)
			details(f, column, accounts)
		})
	case s.Selected != "": // The train's card comes here.
	case b.drawer == optionsDrawer || e.overlay.inCard || !f.OnTouch() && prompt != "":
		s.BottomStack(f, func(column *ui.Rect) {
			if b.drawer == optionsDrawer && len(e.overlay.chart.line) > 0 {
				e.overlay.chart.showIn(f, ui.CutTop(column, chartHeight-24))
			} else {
				e.Paragraph(column, e.prompt(prompt), ui.Small.In(theme.Text))
			}
			if b.drawer == optionsDrawer || e.overlay.inCard {
				current.options(e, column)
			}
		})
	case b.chosen > 0:
		ui.CutBottom(&s.Free, b.confirmCard(f, s.Beside(f), prompt).H+theme.Gap)
	}
	f.Unseen(func() { b.toolButtons(f, make([]ui.Rect, len(b.slots)+1)) })
	if b.drawer == noDrawer {
		b.problems.update(e, &s.Free)
	}
	if !f.OnTouch() {
		placeLabel(e, ui.Rect{})
	}
}

// compactBar has a button for each drawer, and undo and redo.
func (b *Builder) compactBar(f *ui.Frame) {
	const gap = 4
	s, current := b.editor.stage, b.slots[b.chosen]
	bar := ui.CutBottom(&s.Free, ui.LeastTarget+2*gap)
	ui.CutBottom(&s.Free, theme.Gap)
	f.Card(bar)
	bar = bar.Inset(gap)
	history := ui.Columns(ui.CutRight(&bar, 2*ui.LeastTarget+gap), 2, gap)
	b.undoButtons(f, history[0], history[1])

	opener := func(width float64, d drawer, button ui.Button) {
		ui.CutRight(&bar, gap)
		button.On = b.drawer == d
		if f.Button(ui.CutRight(&bar, min(width, bar.W)), button) {
			b.drawer, s.Selected = d, ""
			if button.On {
				b.drawer = noDrawer
			}
		}
	}
	if accounts, kept := s.World.Finance(); kept {
		opener(min(0.4*bar.W, 140), accountsDrawer, ui.Button{Label: lang.Money(accounts.Cash)})
	}
	opener(ui.LeastTarget, optionsDrawer, ui.Button{Icon: iconOptions, Tip: f.T("build.options"), Disabled: b.chosen == 0})
	tools := ui.Button{Label: f.T("build.tools")}
	if b.chosen > 0 {
		tools = ui.Button{Label: f.T(current.key.Name), Icon: current.icon}
	}
	if ui.Small.Width(tools.Label)+36+gap > bar.W {
		tools.Icon = nil
	}
	opener(bar.W, toolsDrawer, tools)
}

// iconOptions is two sliders.
func iconOptions(p ui.Pen) {
	for _, side := range [...]float64{-1, 1} {
		p.Stroke(-0.85, 0.45*side, 0.85, 0.45*side)
		p.Disc(0.35*side, 0.45*side, 0.3)
	}
}
