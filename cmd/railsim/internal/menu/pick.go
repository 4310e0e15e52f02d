package menu

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// An Item is a line of a Picker. Only its Label and Do are needed.
type Item struct {
	Time, Label, Detail string
	Best                store.Result // shown if it has stars
	Do                  func()
}

// A Page is part of a long list.
type Page struct {
	Name  string
	Items func() []Item
}

// Picker is a list from which to choose one thing. It stays open under whatever that opens.
type Picker struct {
	Title   string // a message id
	Context string // what has been chosen so far
	Pages   []Page
	Turner  string // the id of the message that says what pages stand for
	Open    int    // the page that is shown
}

// Dialog shows the list.
func (p Picker) Dialog() Dialog {
	const rowsOfAPage = 8
	items := p.Pages[p.Open].Items()
	var names []string
	for _, page := range p.Pages {
		names = append(names, page.Name)
	}
	return sheet(p.Title, 620, func(f *ui.Frame, column *ui.Rect) bool {
		if p.Context != "" {
			f.Paragraph(column, p.Context, ui.Soft)
			ui.CutTop(column, theme.Gap)
		}
		height, top := f.Target(ui.ButtonHeight+8)+4, column.Y
		if f.Shape() == ui.Upright {
			height += 12
		}
		for _, item := range items {
			ui.CutTop(column, 4)
			item.show(f, ui.CutTop(column, height-4))
		}
		if len(p.Pages) == 1 {
			return Buttons(f, column, Back)
		}
		// Every page fills the sheet, so that the control that turns them keeps its place.
		ui.CutTop(column, max(top+max(rowsOfAPage*height, f.Screen.H-200)-column.Y, 0))
		var done bool
		f.Footer(column, func(column *ui.Rect) {
			line := row(f, column)
			done = Back.offer(f, ui.CutRight(&line, min(120, line.W/4)), false)
			ui.CutRight(&line, theme.Gap)
			if f.Choice(line, f.T(p.Turner), names, &p.Open) {
				items = p.Pages[p.Open].Items()
			}
		})
		return done
	})
}

func (item Item) show(f *ui.Frame, r ui.Rect) {
	state := f.Widget(r)
	if state.Worked {
		item.Do()
	}
	if !f.InView(r) {
		return
	}
	f.Plate(r, state, false)
	ui.CutLeft(&r, theme.Pad)
	ui.CutRight(&r, theme.Pad)
	if item.Time != "" {
		f.Text(ui.CutLeft(&r, 56), item.Time, ui.Strong.In(theme.Accent))
	}
	detail, style := r, ui.Small
	if f.Shape() == ui.Upright && (item.Detail != "" || item.Best.Stars > 0) {
		r = r.Inset(3)
		detail = ui.CutBottom(&r, 20)
	}
	if best := item.Best; best.Stars > 0 {
		f.Stars(ui.CutRight(&detail, 54), best.Stars)
		f.Text(ui.CutRight(&detail, 56), lang.Number(best.Score), ui.Soft.Centred())
		if best.Grade > sim.Trainee {
			item.Detail = f.T("grade." + best.Grade.String())
		}
	}
	if f.Shape() != ui.Upright {
		r = detail
		detail, style = ui.CutRight(&r, min(ui.Small.Width(item.Detail)+theme.Gap, r.W*0.45)), style.Right()
	}
	f.Text(detail, item.Detail, style)
	f.Text(r, item.Label, ui.Body.Fitting(item.Label, r.W))
}
