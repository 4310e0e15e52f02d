package coach

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// Briefing tells the player what the scenario asks. The first choice starts it.
// A driver may change the grade.
func (c *Coach) Briefing(title plan.Text, grade *sim.Grade, choices ...menu.Choice) menu.Dialog {
	const mostGoals = 6
	g := c.stage.World.Game()
	return func(f *ui.Frame) (done bool) {
		menu.Sheet(f, "briefing", 660, func(column *ui.Rect) {
			f.Row(column, f.T("role."+string(g.Scenario.Plays())), ui.Strong.In(theme.Accent))
			f.Paragraph(column, f.Lang.Text(title), ui.Title)
			ui.CutTop(column, theme.Gap)
			f.Paragraph(column, c.words(f, g.Scenario.Briefing), ui.Body)
			if len(g.Goals) > 0 {
				ui.CutTop(column, theme.Gap)
				f.Rule(column)
				for _, goal := range g.Goals[:min(len(g.Goals), mostGoals)] {
					c.goal(f, column, goal, ui.Body)
				}
				ui.CutTop(column, theme.Pad)
				thresholds(f, column, g.Scenario)
			}
			if g.Scenario.Plays() == plan.RoleDrive {
				c.chooseGrade(f, column, grade)
				f.StartHere()
			}
			done = menu.Buttons(f, column, choices...)
		})
		return done || f.Pressed(ui.Back)
	}
}

// thresholds shows the score that earns each number of stars.
func thresholds(f *ui.Frame, column *ui.Rect, s *plan.Scenario) {
	var r ui.Rect
	for i, least := range s.Thresholds() {
		text := f.T("coach.points", "Points", lang.Number(least))
		if least == 0 {
			text = f.T("coach.finish")
		}
		if r.W < 54+ui.Small.Width(text) {
			r = ui.CutTop(column, 20)
		}
		f.Stars(ui.CutLeft(&r, 48), i+1)
		ui.CutLeft(&r, 6)
		f.Text(ui.CutLeft(&r, ui.Small.Width(text)+24), text, ui.Small)
	}
}
