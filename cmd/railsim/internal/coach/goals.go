package coach

import (
	"math"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// foldsGoals reports whether a screen is too small to list the goals all the time.
func foldsGoals(f *ui.Frame) bool { return f.Compact() || f.Screen.H < 700 }

// summary has the score, the count of goals and the time left in one line. A tap
// on it shows the goals.
func (c *Coach) summary(f *ui.Frame, g sim.Game) {
	card := c.stage.SideCard(f, ui.LeastTarget)
	c.goalsUnfolded = c.goalsUnfolded != f.Widget(card).Worked
	line := card.Inset(12)
	f.Stars(ui.CutLeft(&line, 48), starsFor(g))
	f.Text(ui.CutLeft(&line, 56), lang.Number(g.Score), ui.Strong.Centred())
	if g.HasDeadline && !g.Over() {
		left, style := timeLeft(f, g)
		f.Text(ui.CutRight(&line, style.Width(left)), left, style)
	}
	goals := f.T("coach.goals-met", "Met", lang.Number(countMet(g)), "All", lang.Number(len(g.Goals)))
	f.Text(line, goals, ui.Small.In(theme.Accent).Centred())
}

func timeLeft(f *ui.Frame, g sim.Game) (string, ui.Style) {
	style := ui.Small
	if g.Deadline < time.Minute {
		style = style.In(theme.Bad)
	}
	return f.T("coach.left", "Time", f.Duration(math.Ceil(g.Deadline.Seconds()))), style
}

// progress lists the score, the open goals and the time left.
func (c *Coach) progress(f *ui.Frame, column *ui.Rect, g sim.Game) {
	if !foldsGoals(f) { // There the summary has these.
		top := ui.CutTop(column, 22)
		f.Stars(ui.CutLeft(&top, 60), starsFor(g))
		ui.CutLeft(&top, theme.Gap)
		f.Text(top, lang.Number(g.Score), ui.Strong)
	}
	// A long list starts at the last goal that was met.
	const most = 3
	first := 0
	for first+most < len(g.Goals) && g.Goals[first].Met && g.Goals[first+1].Met {
		first++
	}
	for _, goal := range g.Goals[first:min(first+most, len(g.Goals))] {
		c.goal(f, column, goal, ui.Style{Font: theme.Font{Size: 13}, Colour: theme.Text})
	}
	if g.Scenario.Par != nil {
		ui.CutTop(column, 6)
		againstPar(f, column, g, ui.Small)
	}
	if g.HasDeadline && !g.Over() {
		ui.CutTop(column, 6)
		c.countdown(f, ui.CutTop(column, 16), g)
	}
}

// againstPar sets a dispatcher's lateness beside the automatic signalling's.
func againstPar(f *ui.Frame, column *ui.Rect, g sim.Game, style ui.Style) {
	f.Pair(column, f.T("duty.lost"), f.Duration(g.Late.Seconds()), style)
	f.Pair(column, f.T("duty.par"), f.Duration(float64(*g.Scenario.Par)), style)
}

// countdown says which deadline comes first, and how long there is until it.
func (c *Coach) countdown(f *ui.Frame, line ui.Rect, g sim.Game) {
	what := f.T("coach.time-limit")
	if by, ok := goalDeadline(g, c.stage.World.Layout()); ok {
		what = f.T("coach.goal-due", "Time", shortClock(by))
	}
	left, style := timeLeft(f, g)
	f.Text(ui.CutRight(&line, style.Width(left)), left, style)
	f.Text(line, what, style)
}

// goalDeadline returns the time of the goal that falls due first, unless the
// time limit comes sooner.
func goalDeadline(g sim.Game, l *plan.Layout) (by plan.Clock, ok bool) {
	if g.Scenario.TimeLimit > 0 && g.Left <= g.Deadline {
		return 0, false
	}
	for _, goal := range g.Goals {
		if goal.By != nil && !goal.Met && (!ok || l.Elapsed(*goal.By) < l.Elapsed(by)) {
			by, ok = *goal.By, true
		}
	}
	return by, ok
}

// shortClock writes a time of day, with its seconds only if it has any.
func shortClock(c plan.Clock) string { return strings.TrimSuffix(lang.Clock(c), ":00") }

// starsFor returns the stars that the score would earn if the game were won
// now, or those that it has earned if it is over.
func starsFor(g sim.Game) (n int) {
	if g.Over() {
		return g.Stars
	}
	for _, least := range g.Scenario.Thresholds() {
		if g.Score >= least {
			n++
		}
	}
	return n
}

func (c *Coach) goal(f *ui.Frame, column *ui.Rect, goal sim.GoalProgress, style ui.Style) {
	ui.CutTop(column, 6)
	icon, colour := ui.Icon(ui.IconRing), theme.Accent
	switch {
	case goal.Met:
		icon, colour, style = ui.IconTick, theme.Good, style.In(theme.TextSoft)
	case goal.Missed:
		icon, colour = ui.IconCross, theme.Bad
	}
	body := *column
	f.Icon(icon, canvas.XY(ui.CutLeft(&body, 22).X+7, body.Y+style.Font.Height()/2), 14, colour)
	text := c.words(f, goal.Text)
	if goal.By != nil && !strings.Contains(text, strings.TrimPrefix(shortClock(*goal.By), "0")) {
		text = f.T("coach.by", "Goal", text, "Time", shortClock(*goal.By))
	}
	f.Paragraph(&body, text, style)
	if goal.Need > 1 && !goal.Met {
		line, count := ui.CutTop(&body, 16), lang.Number(goal.Have)+" / "+lang.Number(goal.Need)
		f.Text(ui.CutRight(&line, ui.Small.Width(count)+theme.Gap), count, ui.Small.Right())
		f.Bar(ui.Place(line, ui.Middle, line.W, 4), float64(goal.Have)/float64(goal.Need), theme.Accent)
	}
	ui.CutTop(column, body.Y-column.Y)
}
