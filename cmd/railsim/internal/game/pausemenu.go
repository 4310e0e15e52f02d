package game

import (
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/sim/plan"
)

// showMenu opens the pause menu.
func (p *play) showMenu() {
	s := p.shell
	choices := []menu.Choice{{Label: "menu.resume"}}
	closing := func(label string, do func()) { choices = append(choices, menu.Choice{Label: label, Do: do}) }
	staying := func(label string, do func()) {
		choices = append(choices, menu.Choice{Label: label, Do: do, Stay: true})
	}
	if p.replay != nil {
		choices = append(choices, p.retry("replay.again"))
	} else {
		choices = append(choices, p.retry("menu.retry"))
		if p.ending.show != nil {
			closing("menu.result", p.ending.show)
		} else if p.stage.World.Layout().Plan.Scenario != nil {
			staying("menu.briefing", func() { s.dialogs.Push(p.coach.Briefing(p.entry.Title, &s.settings.Grade, menu.Back)) })
		}
		if p.offersDuties() {
			staying("duty.offer", p.chooseDuty)
		}
		closing("key.save", p.saver.saveAs)
		if p.roles.offered != nil || p.entry.Role == plan.RoleBuild {
			closing("key.save-map", func() { p.draft.save(func() {}) })
		}
		closing("menu.save-replay", func() { p.saver.save(store.Replay, "") })
	}
	staying("key.load", s.library.show)
	staying("menu.settings", s.showSettings)
	staying("menu.keys", s.showKeys)
	s.dialogs.Push(menu.List("menu.paused", append(choices, p.toTitle())...))
}

// The choices that several of the play screen's dialogs offer. Each stays open,
// because the player may yet decide not to leave.

func (p *play) toTitle() menu.Choice {
	return menu.Choice{Label: "menu.title", Stay: true, Do: func() { p.shell.goTo(p.shell.toTitle) }}
}

func (p *play) retry(label string) menu.Choice {
	s := p.shell
	return menu.Choice{Label: label, Stay: true, Do: func() {
		if p.replay != nil || !p.draft.unsaved() {
			p.restart()
			return
		}
		keep := func() {
			if p.saver.save(store.Save, "") {
				p.restart()
			}
		}
		s.dialogs.Push(menu.Ask("games.again-title", s.lang.T("games.again"),
			menu.Choice{Label: "games.keep", Do: keep}, menu.Choice{Label: "games.discard", Do: p.restart}, menu.Cancel))
	}}
}

// restart gives up the game for a new one on the same map.
func (p *play) restart() { p.restartWith(p.shell.resume) }

func (p *play) restartWith(show func(*play)) {
	next, err := playAgain(p)
	if err != nil {
		p.shell.showError(err)
		return
	}
	p.autosaver.discard()
	next = next.fromSameTime(p)
	next.coach.Inherit(p.coach)
	p.shell.dialogs.Clear()
	show(next)
}
