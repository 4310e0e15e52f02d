// Package coach speaks for a scenario: the briefing, goals and hints, the
// verdict on each stop, and the result. The world does the judging.
package coach

import (
	"math"
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// Coach follows one game.
type Coach struct {
	stage *stage.Stage
	keys  map[string]ui.Binding

	stops, news, met int     // how many of each the player has been told of
	verdictAge       float64 // in seconds
	hint             plan.Text
	hintAge          float64
}

// New returns a coach who words {name}, in an author's text, as keys[name].
func New(s *stage.Stage, keys map[string]ui.Binding) *Coach {
	g := s.World.Game()
	return &Coach{stage: s, keys: keys, stops: g.Stops, news: len(g.News), met: countMet(g), verdictAge: verdictSeconds}
}

func countMet(g sim.Game) (n int) {
	for _, goal := range g.Goals {
		if goal.Met {
			n++
		}
	}
	return n
}

// words returns an author's text in the player's language, with the player's keys.
func (c *Coach) words(f *ui.Frame, t plan.Text) string {
	text := strings.TrimSpace(f.Lang.Text(t))
	for name, key := range c.keys {
		text = strings.ReplaceAll(text, "{"+name+"}", f.Cap(key))
	}
	return text
}

// Update shows the goals, the hint and any fresh verdict.
func (c *Coach) Update(f *ui.Frame) {
	g := c.stage.World.Game()
	c.announce(f, g)
	if len(g.Goals) > 0 {
		card := f.Stack(c.stage.Free, ui.TopLeft, stage.SideWidth, func(column *ui.Rect) { c.progress(f, column, g) })
		ui.CutTop(&c.stage.Free, card.H+theme.Gap)
	}
	if c.verdictAge += f.Dt; c.verdictAge < verdictSeconds {
		c.verdict(f, g.Verdicts[len(g.Verdicts)-1])
	}
	if !g.Over() {
		c.advise(f, g.Hint)
	}
}

// announce tells the player what is new.
func (c *Coach) announce(f *ui.Frame, g sim.Game) {
	for _, news := range g.News[c.news:] {
		if text := c.words(f, news.Text); text != "" {
			c.stage.Say(ui.Info, text)
			c.stage.Sound.Play(sound.Chime)
			c.stage.Pace.RealTime()
		}
	}
	met := countMet(g)
	switch {
	case g.Stops > c.stops && len(g.Verdicts) > 0:
		c.verdictAge = 0
		if g.Verdicts[len(g.Verdicts)-1].Rating <= sim.StopGood {
			c.stage.Sound.Play(sound.Good)
		} else {
			c.stage.Sound.Play(sound.Bad)
		}
	case met > c.met:
		c.stage.Sound.Play(sound.Good)
	}
	c.stops, c.news, c.met = g.Stops, len(g.News), met
}

// progress lists the score, the time left and the goals in hand.
func (c *Coach) progress(f *ui.Frame, column *ui.Rect, g sim.Game) {
	top := ui.CutTop(column, 22)
	f.Stars(ui.CutLeft(&top, 60), starsFor(g))
	ui.CutLeft(&top, theme.Gap)
	f.Text(ui.CutLeft(&top, 56), lang.Number(g.Score), ui.Strong)
	if g.Scenario.TimeLimit > 0 && !g.Over() {
		style := ui.Small
		if g.Left.Minutes() < 1 {
			style = style.In(theme.Bad)
		}
		f.Text(top, f.T("coach.left", "Time", f.Duration(g.Left.Seconds())), style.Right())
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
}

// starsFor returns the stars that the score would earn if the game were won now.
func starsFor(g sim.Game) (n int) {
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
	if goal.By != nil && !strings.Contains(text, strings.TrimPrefix(lang.Minute(*goal.By), "0")) {
		text = f.T("coach.by", "Goal", text, "Time", strings.TrimSuffix(lang.Clock(*goal.By), ":00"))
	}
	f.Paragraph(&body, text, style)
	if goal.Need > 1 && !goal.Met {
		line, count := ui.CutTop(&body, 16), lang.Number(goal.Have)+" / "+lang.Number(goal.Need)
		f.Text(ui.CutRight(&line, ui.Small.Width(count)+theme.Gap), count, ui.Small.Right())
		f.Bar(ui.Place(line, ui.Middle, line.W, 4), float64(goal.Have)/float64(goal.Need), theme.Accent)
	}
	ui.CutTop(column, body.Y-column.Y)
}

// advise shows a hint, in amber at first so that the eye goes to it.
func (c *Coach) advise(f *ui.Frame, hint plan.Text) {
	if c.hintAge += f.Dt; hint != c.hint {
		c.hint, c.hintAge = hint, 0
	}
	text := c.words(f, hint)
	if text == "" {
		return
	}
	style := ui.Style{Font: theme.Font{Size: 17}, Colour: theme.Text}.Centred()
	// Lines of about equal length leave no word alone on the last.
	room := c.stage.Banner.W - 2*theme.Pad
	lines := math.Ceil(style.Width(text) / room)
	width := min(style.Width(text)/lines+1+40*(lines-1), room) + 2*theme.Pad
	card := f.Stack(c.stage.Banner, ui.Top, width, func(column *ui.Rect) { f.Paragraph(column, text, style) })
	f.Outline(card, theme.Radius, 2, theme.Accent)
	f.Rect(card, theme.Radius, theme.Fade(theme.Accent, 0.7*(1-ui.Settle(c.hintAge/0.8))))
	ui.CutTop(&c.stage.Banner, card.H+theme.Gap)
}
