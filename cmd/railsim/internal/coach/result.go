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
	Best    bool      // no earlier game of the scenario was as good
	Why     string    // if set, it replaces the ending's usual reason
	Next    plan.Text // the title of the scenario that a choice offers, if one does
	Choices []menu.Choice
}

// twoColumns is the least width in which a result has two.
const twoColumns = 600

// Result shows how a game ended, and where its points went.
func (c *Coach) Result(o Outcome) menu.Dialog {
	w := c.stage.World
	g := w.Game()
	var run chart
	if g.Scenario.Plays() == plan.RoleDrive {
		run = chart{player: w.SpeedCurve(), automatic: w.AutomaticCurve(), best: c.stage.Ghost, stops: g.Verdicts}
	}
	age, figures, lesson := 0.0, figuresOf(w), lessonOf(w)
	return func(f *ui.Frame) (done bool) {
		age += f.Dt
		f.Pressed(hud.Pause) // Space, meant to pause the game, must not choose.
		body := func(column *ui.Rect) {
			c.headline(f, column, g, o, age)
			if len(run.player) > 1 {
				run.show(f, ui.CutTop(column, min(214, 0.45*f.Screen.H)), ui.Settle(age/1.5))
			}
			f.Rule(column)
			left, right := column, column
			if column.W >= twoColumns {
				halves := ui.Columns(*column, 2, 40)
				left, right = &halves[0], &halves[1]
			}
			c.stopsOrGoals(f, left, g)
			if g.Scenario.Par != nil {
				f.Rule(left)
				againstPar(f, left, g, ui.Body)
			}
			figures.show(f, left)
			if left == right {
				f.Rule(column)
			}
			losses(f, right, g, ui.Settle(age))
			lesson.show(f, right)
			ui.CutTop(column, max(left.Y, right.Y)-column.Y)
			if o.Next != (plan.Text{}) {
				f.Rule(column)
				f.Paragraph(column, f.T("coach.next", "Title", f.Lang.Text(o.Next)), ui.Soft)
			}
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
func (c *Coach) headline(f *ui.Frame, column *ui.Rect, g sim.Game, o Outcome, age float64) {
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
	words, scored := *column, g.Won() || g.Ending == sim.LowScore
	if scored && column.W >= twoColumns {
		showScore(f, ui.CutRight(&words, 360), g, o.Best, age/counting)
	}
	title := f.Lang.Text(o.Title)
	if grade := c.stage.World.Grade(); grade > sim.Trainee {
		title += " · " + f.T("grade."+grade.String())
	}
	f.Paragraph(&words, title, ui.Small.In(theme.Accent))
	headline := f.T("ending." + g.Ending.String() + ".title")
	if g.Won() && g.Stars < 2 {
		headline = f.T("coach.finished")
	}
	f.Row(&words, headline, ui.Title.In(colour))
	if scored && column.W < twoColumns {
		showScore(f, ui.CutTop(&words, 80), g, o.Best, age/counting)
	}
	if g.Won() && age <= counting { // It speaks of the final score.
		ui.CutTop(&words, f.Measure(words.W, func(column *ui.Rect) { f.Paragraph(column, under, ui.Soft) }))
	} else {
		f.Paragraph(&words, under, ui.Soft)
	}
	ui.CutTop(column, max(words.Y-column.Y+theme.Gap, 92))
}

// showScore shows the points beside the stars, as far as they have been counted.
func showScore(f *ui.Frame, r ui.Rect, g sim.Game, best bool, counted float64) {
	stars := ui.CutRight(&r, min(174, 0.45*r.W))
	f.Stars(ui.CutTop(&stars, 68), min(g.Stars, int(4*counted)-1))
	ui.CutRight(&r, theme.Pad)
	points := lang.Number(int(math.Round(float64(g.Score) * ui.Settle(counted))))
	f.Text(ui.CutTop(&r, 64), points, ui.Display.Right().Fitting(lang.Number(g.Score), r.W))
	if best {
		f.Row(&r, f.T("coach.best"), ui.Small.In(theme.Accent).Right())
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
		station, figures := c.stage.StationName(f, v.Station), measured(f, v)
		if ui.Body.Width(station)+theme.Gap+ui.Small.Width(figures) <= line.W {
			f.Text(line, figures, ui.Small.Right())
		} else {
			f.Row(column, figures, ui.Small)
		}
		f.Text(line, station, ui.Body.Fitting(station, line.W))
		if v.Rating == sim.StopMissed { // It has no distance or delay to say why it scored nothing.
			listLosses(f, column, v, ui.Small)
		}
	}
}

// losses shows where the points went, most first.
func losses(f *ui.Frame, column *ui.Rect, g sim.Game, grown float64) {
	heading := f.T("coach.losses")
	if slices.ContainsFunc(g.Verdicts, func(v sim.Verdict) bool { return v.Rating == sim.StopMissed }) {
		// That leg's own losses stand beside these, and are out of 1,000 too.
		heading += " · " + f.T("coach.mean")
	}
	f.Paragraph(column, heading, ui.Small)
	sorted := slices.SortedStableFunc(slices.Values(g.Losses), func(a, b sim.Loss) int { return cmp.Compare(b.Points, a.Points) })
	if len(sorted) == 0 {
		f.Text(ui.CutTop(column, 25), f.T("coach.no-losses"), ui.Body.In(theme.Good))
		return
	}
	for _, loss := range sorted {
		line := ui.CutTop(column, 23)
		f.Text(ui.CutLeft(&line, 130), f.T("loss."+loss.Kind.String()), ui.Body)
		f.Text(ui.CutRight(&line, 60), "−"+lang.Number(loss.Points), ui.Body.In(theme.Bad).Right())
		share := float64(loss.Points) / float64(max(sorted[0].Points, 200))
		f.Rect(ui.Place(line, canvas.XY(0, 0.5), max(line.W*share*grown, 3), 8), 3, theme.Bad)
	}
}
