package game

import (
	"errors"
	"slices"

	"railsim/cmd/railsim/internal/coach"
	"railsim/cmd/railsim/internal/ghost"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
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
	e.since += f.Dt
	if before < lingerSeconds && e.since >= lingerSeconds {
		e.show()
	}
}

// judge keeps the result, with the replay of a best one, and returns what shows it.
func (p *play) judge() (show func()) {
	s, g := p.shell, p.stage.World.Game()
	outcome := coach.Outcome{Title: p.entry.Title}
	if finished(p.stage.World) {
		p.autosaver.discard()
	}
	recorded, err := p.saver.contents(store.Replay)
	if err == nil && g.Won() && p.resultKey() != "" {
		outcome.Best, err = p.keepIfBest(recorded)
	}
	s.warn(err)

	if circle := stage.FirstCircle(p.stage.World); g.Ending == sim.Gridlocked && len(circle) > 0 {
		outcome.Why, outcome.Choices = p.words().Circle(circle), p.waysOutOf(circle)
	}
	another := menu.Choice{Label: "duty.another", Stay: true, Do: p.chooseDuty}
	if p.mapID.Duty != "" && g.Won() {
		outcome.Choices = append(outcome.Choices, another)
	}
	if grade := p.stage.World.Grade(); p.entry.Role == plan.RoleDrive && g.Stars == 3 && grade < sim.Master {
		outcome.Choices = append(outcome.Choices, menu.Choice{Label: "grade.next", Stay: true, Do: func() {
			s.settings.Grade = grade + 1
			p.restartWith(s.start) // with the briefing, which says what the grade means
		}})
	}
	outcome.Choices = append(outcome.Choices, p.retry("menu.retry"))
	if p.mapID.Duty != "" && !g.Won() { // After a loss, the obvious choice is to try again.
		outcome.Choices = append(outcome.Choices, another)
	}
	results, _ := s.store.Results() // KeepResult has reported any damage.
	if next, ok := catalogue().Next(p.entry.Name, results); ok && p.entry.Name != "" {
		// Nothing is locked, so a player who has lost may go on too.
		place := len(outcome.Choices)
		if g.Won() {
			place = 0
		}
		outcome.Next = next.Title
		outcome.Choices = slices.Insert(outcome.Choices, place, menu.Choice{Label: "menu.next", Stay: true, Do: func() { s.library.choose(next) }})
	}
	outcome.Choices = append(outcome.Choices,
		menu.Choice{Label: "menu.watch", Do: func() { s.switchTo(playReplay(s, s.lang.Text(p.entry.Title), recorded.World)) }},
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

// keepIfBest keeps a won game's result if none was better, with its replay and a driver's ghost.
func (p *play) keepIfBest(recorded store.Contents) (best bool, err error) {
	files, w := p.shell.store, p.stage.World
	g := w.Game()
	best, err = files.KeepResult(p.resultKey(), store.Result{Stars: g.Stars, Score: g.Score, Grade: w.Grade()})
	if err != nil || !best {
		return best, err
	}
	if p.entry.Role == plan.RoleDrive {
		err = files.KeepGhost(p.resultKey(), ghost.Of(w.SpeedCurve()))
	}
	return true, errors.Join(err, files.Add(store.Replay, p.saver.label(), recorded).Wait())
}

func (p *play) words() stage.Words { return stage.Words{Lang: p.shell.lang, World: p.stage.World} }

// waysOutOf returns what the result offers after a deadlock, besides trying again.
func (p *play) waysOutOf(circle stage.Circle) []menu.Choice {
	before, t := circle.Before(), circle.ToSetBack()
	ways := []menu.Choice{{Label: "rewind.label", Stay: true, Do: func() { p.rewindTo(before) }}}
	if p.stage.World.Can(sim.TakeOver{Train: t.ID()}) == nil {
		ways = append(ways, menu.Choice{Label: "trouble.set-back", Do: func() { p.stage.SetBack(p.words(), t) }})
	}
	return ways
}

// verify checks a replay that has ended, and returns what says so, with its score.
func (p *play) verify() (show func()) {
	s, g := p.shell, p.stage.World.Game()
	verdict := s.lang.T("replay.verified")
	switch err := p.replay.Verify(); {
	case errors.Is(err, sim.ErrOtherRules):
		verdict = s.lang.T("replay.other-rules")
	case err != nil:
		verdict = s.lang.T("replay.differs")
	}
	choices := []menu.Choice{p.toTitle(), p.retry("replay.again"), {Label: "menu.stay"}}
	if g.Over() {
		result := p.coach.Result(coach.Outcome{Title: plan.Text{En: verdict}, Choices: choices})
		return func() { s.dialogs.Push(result) }
	}
	if p.entry.Scored || g.Stops > 0 {
		verdict += "\n" + s.lang.T("games.score-so-far", "Score", lang.Number(g.Score))
	}
	return func() { s.dialogs.Push(menu.Ask("replay.ended", verdict, choices...)) }
}
