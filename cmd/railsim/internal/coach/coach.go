// Package coach tells the player how a game is going. The world does the judging.
//
// The briefing comes before a scenario, and the result after it. A hint is a
// text that the map's author wrote. Advice is what a driver should do now, as
// package advice works it out. A verdict is the mark for one stop, and a loss
// is points lost for one reason.
package coach

import (
	"strings"

	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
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
	hintFolded       bool
	goalsUnfolded    bool // where they are folded
	adviser          adviser
	waiting          bool // for the driver's train to come
}

// New returns a coach who words {name}, in an author's text, as keys[name].
func New(s *stage.Stage, keys map[string]ui.Binding) *Coach {
	g := s.World.Game()
	return &Coach{
		stage: s, keys: keys, stops: g.Stops, news: len(g.News), met: countMet(g), verdictAge: verdictSeconds,
		adviser: adviser{hidden: g.Scenario.Plays() != plan.RoleDrive},
	}
}

// Inherit takes up the player's choices from an earlier game on the same map.
func (c *Coach) Inherit(old *Coach) { c.adviser.hidden = old.adviser.hidden }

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
		text = strings.ReplaceAll(text, "{"+name+"}", f.Control(key))
	}
	return text
}

// ShowGoals lays out the coach's cards at the side.
func (c *Coach) ShowGoals(f *ui.Frame) {
	g := c.stage.World.Game()
	c.stage.Instruments(f, func() {
		switch {
		case len(g.Goals) == 0:
		case foldsGoals(f):
			c.summary(f, g)
		default:
			c.stage.SideStack(f, func(column *ui.Rect) { c.progress(f, column, g) })
		}
		c.showWait(f)
		if _, ok := c.advised(g); ok {
			c.adviser.toggle(f, &c.stage.Free)
		}
	})
}

// Choices returns what the coach adds to the menu of views.
func (c *Coach) Choices() []menu.Choice {
	if _, ok := c.advised(c.stage.World.Game()); !ok {
		return nil
	}
	return []menu.Choice{{Label: c.adviser.label(), Do: func() { c.adviser.hidden = !c.adviser.hidden }}}
}

// Update shows the coach's messages: a driver's advice, any fresh verdict and the hint.
func (c *Coach) Update(f *ui.Frame) {
	g := c.stage.World.Game()
	c.verdictAge += f.Dt
	c.announce(f, g)
	if t, ok := c.advised(g); ok && !c.stage.Bare() {
		c.adviser.show(f, c.stage, t, c.verdictAge < verdictSeconds)
	}
	if c.verdictAge < verdictSeconds {
		c.verdict(f, g.Verdicts[len(g.Verdicts)-1])
	}
	switch {
	case c.goalsUnfolded && foldsGoals(f) && !c.stage.Bare():
		c.stage.Message(f, 400, func(column *ui.Rect) { c.progress(f, column, g) })
	case !g.Over() && !c.stage.Bare():
		c.showHint(f, g.Hint)
	}
}

// advised returns the train that the player is driving, in a game that goes on
// and at a grade that allows advice.
func (c *Coach) advised(g sim.Game) (sim.Train, bool) {
	t, ok := c.stage.Train()
	return t, ok && t.Driven() && !g.Over() && c.stage.World.Grade() == sim.Trainee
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
