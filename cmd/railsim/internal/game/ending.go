package game

import (
	"time"

	"railsim/cmd/railsim/internal/coach"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
)

// lingerSeconds is how long the last verdict, or the wreck, has the screen to itself.
const lingerSeconds = 2.5

// ending is the state of a game that is over.
type ending struct {
	show  func()  // opens the result; nil until the game is over
	since float64 // seconds
}

// conclude notices the end of the game or the replay, and soon after shows the result.
func (p *play) conclude(f *ui.Frame) {
	e := &p.ending
	switch {
	case e.show != nil:
	case p.replay != nil && p.replay.Done():
		e.show = p.verify()
	case p.replay == nil && p.stage.World.Game().Over():
		e.show = p.judge()
	default:
		return
	}
	if e.since == 0 {
		p.stage.Pace.RealTime()
	}
	before := e.since
	if e.since += f.Dt; before < lingerSeconds && e.since >= lingerSeconds {
		e.show()
	}
}

// judge keeps the result, with the replay of a best one, and returns what shows it.
func (p *play) judge() (show func()) {
	s, g := p.shell, p.stage.World.Game()
	outcome := coach.Outcome{Title: p.entry.Title}
	p.keeper.finish()
	replay, err := encode(p.stage.World, store.Replay)
	if err == nil && g.Won() && p.entry.Name != "" {
		outcome.Best, err = s.store.KeepResult(p.entry.Name, store.Result{Stars: g.Stars, Score: g.Score})
		if err == nil && outcome.Best {
			err = s.store.KeepGame(store.Replay, s.lang.Text(p.entry.Title), time.Now(), replay)
		}
	}
	s.complain(err)
	p.draft.safe = p.draft.plan() // The game was the point; the menu can still save its map.

	results, _ := s.store.Results() // KeepResult has reported any damage.
	if next, ok := catalogue().Next(p.entry.Name, results); ok && g.Won() && p.entry.Name != "" {
		outcome.Choices = append(outcome.Choices, menu.Choice{Label: "menu.next", Do: func() {
			s.goTo(func() error { return s.openBundled(next.Name) })
		}})
	}
	outcome.Choices = append(outcome.Choices,
		p.retry("menu.retry"),
		menu.Choice{Label: "menu.watch", Do: func() { s.switchTo(s.playReplay(replay)) }},
		menu.Choice{Label: "menu.stay"},
		p.toTitle())
	result := p.coach.Result(outcome)
	return func() {
		s.dialogs.Push(result)
		if g.Won() {
			s.sound.Play(sound.Fanfare)
		}
	}
}

// verify checks a replay that has ended, and returns what says so.
func (p *play) verify() (show func()) {
	s := p.shell
	text := s.lang.T("replay.verified")
	if err := p.replay.Verify(); err != nil {
		text = s.lang.T("replay.unverified", "Cause", err.Error())
	}
	return func() {
		s.dialogs.Push(menu.Ask("replay.ended", text, p.toTitle(), p.retry("replay.again"), menu.Choice{Label: "menu.stay"}))
	}
}
