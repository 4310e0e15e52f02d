package menu

import (
	"strconv"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/maps"
)

// Problem cuts one of a map's problems from a column: where, what, and what to do.
func Problem(f *ui.Frame, column *ui.Rect, p maps.Problem) {
	message, hint := f.MapProblem(p)
	ui.CutTop(column, theme.Gap)
	f.Paragraph(column, f.T("map-errors.place", "File", p.File, "Line", strconv.Itoa(p.Line), "Column", strconv.Itoa(p.Column)), ui.Small.In(theme.Accent))
	f.Paragraph(column, message, ui.Body)
	f.Paragraph(column, hint, ui.Small)
}

// Problems lists all that stops a map from running, a page at a time.
func Problems(problems []maps.Problem) Dialog {
	const perPage = 4
	first := 0
	return sheet("map-errors.title", 760, func(f *ui.Frame, column *ui.Rect) bool {
		end := min(first+perPage, len(problems))
		for _, p := range problems[first:end] {
			Problem(f, column, p)
		}
		if len(problems) <= perPage {
			return Buttons(f, column, OK)
		}
		ui.CutTop(column, theme.Gap)
		f.Row(column, f.T("map-errors.page", "From", lang.Number(first+1), "To", lang.Number(end), "Count", lang.Number(len(problems))), ui.Small.Right())
		pages := (len(problems) + perPage - 1) / perPage
		turn := func(label string, by int) Choice {
			return Choice{Label: label, Stay: true, Do: func() { first = (first/perPage + by + pages) % pages * perPage }}
		}
		return Buttons(f, column, OK, turn("map-errors.previous", -1), turn("map-errors.next", 1))
	})
}
