package coach

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// Outcome is what the world cannot know about a finished game.
type Outcome struct {
	Title   plan.Text
	Best    bool   // no earlier game of the scenario was as good
	Why     string // if set, it replaces the ending's usual reason
	Choices []menu.Choice
}

// Result shows how a game ended, and where its points went.
func (c *Coach) Result(o Outcome) menu.Dialog {
	w := c.stage.World
	g := w.Game()
	var run chart
	if g.Scenario.Plays() == plan.RoleDrive {
		run = chart{player: w.SpeedCurve(), automatic: w.AutomaticCurve(), stops: g.Verdicts}
	}
	age, figures := 0.0, figuresOf(w)
	return func(f *ui.Frame) (done bool) {
		age += f.Dt
		f.Pressed(hud.Pause) // Space, meant to pause the game, must not choose.
		body := func(column *ui.Rect) {
			c.headline(f, ui.CutTop(column, 92), g, o, age)
			if len(run.player) > 1 {
				run.show(f, ui.CutTop(column, 214), ui.Settle(age/1.5))
			}
			f.Rule(column)
			halves := ui.Columns(*column, 2, 40)
			c.stopsOrGoals(f, &halves[0], g)
			figures.show(f, &halves[0])
			losses(f, &halves[1], g, ui.Settle(age))
			ui.CutTop(column, max(halves[0].Y, halves[1].Y)-column.Y)
			done = menu.Buttons(f, column, o.Choices...)
		}
		if age < 0.4 { // A key meant for the train must not choose.
			f.Inert(func() { menu.Sheet(f, "result", 920, body) })
		} else {
			menu.Sheet(f, "result", 920, body)
		}
		return done
	}
}

// headline says how the game ended. The score counts up, and the stars follow.
func (c *Coach) headline(f *ui.Frame, r ui.Rect, g sim.Game, o Outcome, age float64) {
	const counting = 1.2 // seconds
	colour, under := theme.Bad, cmp.Or(o.Why, f.T("ending."+g.Ending.String()+".why"))
	if i := slices.IndexFunc(g.Goals, func(goal sim.GoalProgress) bool { return goal.Missed }); i >= 0 && g.Ending == sim.GoalMissed {
		under = f.T("coach.missed-goal", "Goal", c.words(f, g.Goals[i].Text))
	}
	if g.Won() {
		colour = theme.Text
		if least := g.Scenario.Thresholds(); g.Stars < len(least) {
			under = f.T("coach.next-star", "Points", lang.Number(least[g.Stars]-g.Score))
		}
	}
	if g.Won() || g.Ending == sim.LowScore {
		f.Stars(ui.Place(ui.CutRight(&r, 174), ui.Top, 174, 72), min(g.Stars, int((age-0.3)/0.3)))
		ui.CutRight(&r, theme.Pad)
		score := ui.CutRight(&r, 170)
		counted := int(math.Round(float64(g.Score) * ui.Settle(age/counting)))
		f.Text(ui.CutTop(&score, 64), lang.Number(counted), ui.Display.Right())
		if o.Best {
			f.Row(&score, f.T("coach.best"), ui.Small.In(theme.Accent).Right())
		}
	}
	f.Row(&r, f.Lang.Text(o.Title), ui.Small.In(theme.Accent))
	f.Row(&r, f.T("ending."+g.Ending.String()+".title"), ui.Title.In(colour))
	if !g.Won() || age > counting { // It speaks of the final score.
		f.Row(&r, under, ui.Soft)
	}
}

// stopsOrGoals lists a driver's stops, or else the goals.
func (c *Coach) stopsOrGoals(f *ui.Frame, column *ui.Rect, g sim.Game) {
	const most = 6
	if len(g.Verdicts) == 0 {
		f.Row(column, f.T("coach.goals"), ui.Small)
		for _, goal := range g.Goals[:min(len(g.Goals), most)] {
			c.goal(f, column, goal, ui.Body)
		}
		return
	}
	f.Row(column, f.T("coach.stops"), ui.Small)
	for _, v := range g.Verdicts[max(len(g.Verdicts)-most, 0):] {
		line, word := ui.CutTop(column, 25), f.T("rating."+v.Rating.String())
		f.Text(ui.CutRight(&line, 84), word, ui.Strong.In(ratingColour(v.Rating)).Right())
		f.Text(ui.CutRight(&line, ui.Small.Width(measured(f, v))), measured(f, v), ui.Small)
		f.Text(line, c.stage.StationName(f, v.Station), ui.Body)
		if v.Rating == sim.StopMissed { // It has no distance or delay to say why it scored nothing.
			listLosses(f, column, v, ui.Small)
		}
	}
}

// losses shows where the points went, most first, and how to save the most.
func losses(f *ui.Frame, column *ui.Rect, g sim.Game, grown float64) {
	heading := ui.CutTop(column, ui.Small.Font.Height())
	if slices.ContainsFunc(g.Verdicts, func(v sim.Verdict) bool { return v.Rating == sim.StopMissed }) {
		// That leg's own losses stand beside these, and are out of 1,000 too.
		f.Text(heading, f.T("coach.mean"), ui.Small.Right())
	}
	f.Text(heading, f.T("coach.losses"), ui.Small)
	sorted := slices.SortedStableFunc(slices.Values(g.Losses), func(a, b sim.Loss) int { return cmp.Compare(b.Points, a.Points) })
	if len(sorted) == 0 {
		f.Text(ui.CutTop(column, 25), f.T("coach.no-losses"), ui.Body.In(theme.Good))
		return
	}
	for _, loss := range sorted {
		line := ui.CutTop(column, 23)
		f.Text(ui.CutLeft(&line, 150), f.T("loss."+loss.Kind.String()), ui.Body)
		f.Text(ui.CutRight(&line, 60), "−"+lang.Number(loss.Points), ui.Body.In(theme.Bad).Right())
		share := float64(loss.Points) / float64(max(sorted[0].Points, 200))
		f.Rect(ui.Place(line, canvas.XY(0, 0.5), max(line.W*share*grown, 3), 8), 3, theme.Bad)
	}
	ui.CutTop(column, 6)
	tip := "tip." + sorted[0].Kind.String()
	if sorted[0].Kind == sim.LossPunctuality && g.Scenario.Plays() == plan.RoleDispatch {
		tip = "tip.delays"
	}
	f.Paragraph(column, f.T(tip), ui.Small.In(theme.Accent))
}
