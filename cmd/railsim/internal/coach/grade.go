package coach

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

var grades = []sim.Grade{sim.Trainee, sim.Qualified, sim.Master}

// chooseGrade lets a driver give up aids for a higher grade, until the train has moved.
func (c *Coach) chooseGrade(f *ui.Frame, column *ui.Rect, wanted *sim.Grade) {
	w := c.stage.World
	grade, fixed := *wanted, w.Can(sim.SetGrade{Grade: *wanted}) != nil
	ui.CutTop(column, theme.Gap)
	f.Rule(column)
	if fixed {
		grade = w.Grade()
		f.Pair(column, f.T("grade.label"), f.T("grade."+grade.String()), ui.Body)
	} else {
		var names []string
		for _, g := range grades {
			names = append(names, f.T("grade."+g.String()))
		}
		if chosen := int(grade); f.Choice(ui.CutTop(column, f.Target(ui.ButtonHeight+4)), f.T("grade.label"), names, &chosen) {
			*wanted = grades[chosen]
		}
	}
	ui.CutTop(column, 4)
	// Each grade gets the room of the wordiest, so that the sheet keeps still.
	means := func(g sim.Grade) func(*ui.Rect) {
		return func(column *ui.Rect) {
			f.Paragraph(column, f.T("grade."+g.String()+"-means", "Distance", lang.Tolerance(w.StopTolerance(g).Metres())), ui.Small)
		}
	}
	means(grade)(new(*column))
	ui.CutTop(column, max(f.Measure(column.W, means(sim.Trainee)), f.Measure(column.W, means(sim.Master))))
}
