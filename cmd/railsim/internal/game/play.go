package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/cab"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/coach"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/maps"
	"railsim/sim"
)

var (
	openMenu = ui.Bind("key.menu", ebiten.KeyEscape).Pad(ebiten.StandardGamepadButtonCenterRight)
	saveGame = ui.Bind("key.save", ebiten.KeyF5)
	loadGame = ui.Bind("key.load", ebiten.KeyF9)
)

// play is the screen on which a game is played, or a replay watched.
type play struct {
	shell  *shell
	entry  menu.Entry
	replay *sim.Replay           // nil unless one is being watched
	again  func() (*play, error) // makes the same game, at its start

	stage  *stage.Stage
	hud    *hud.HUD
	coach  *coach.Coach
	roles  *roles
	draft  *draft
	keeper keeper
	ending ending
}

func newPlay(s *shell, w *sim.World, entry menu.Entry, replay *sim.Replay) *play {
	st := stage.New(w)
	keys := cab.HintKeys()
	keys["faster"], keys["pause"] = hud.Faster, hud.Pause
	p := &play{
		shell: s, entry: entry, replay: replay,
		stage: st, hud: hud.New(st), coach: coach.New(st, keys), roles: newRoles(st, entry),
		draft:  &draft{shell: s, stage: st, safe: w.Layout().Plan},
		keeper: keeper{shell: s, stage: st, title: entry.Title},
	}
	if p.hud.Watch = replay != nil; p.hud.Watch && p.roles.chosen != "dispatch" {
		p.roles.chosen, p.roles.offered = "watch", nil
	}
	if replay == nil {
		st.Retry, st.Load = p.retry("menu.retry").Do, s.showGames
	}
	p.roles.findCab()
	return p
}

// start shows a game, with its briefing if it has yet to begin.
func (s *shell) start(p *play) {
	s.show(p)
	p.draft.watch()
	if w := p.stage.World; w.Now() == 0 && w.Layout().Plan.Scenario != nil && p.replay == nil {
		s.dialogs.Push(p.coach.Briefing(p.entry.Title, menu.Choice{Label: "menu.start"}, p.toTitle()))
	}
}

func (p *play) update(f *ui.Frame, spent func() bool) {
	s := p.stage
	s.Sound = p.shell.sound
	s.Begin(f)
	if f.Live() {
		p.advance(f, spent)
	}
	wantsMenu := hud.Clock(f, s)
	if p.replay != nil {
		hud.Progress(f, s, p.replay.Length())
	}
	p.roles.board()
	p.roles.tabs(f)
	p.draft.showProblems(f)
	p.coach.Update(f)
	p.work(f)
	p.hud.Update(f)
	s.End(f)

	switch {
	case wantsMenu || f.Pressed(openMenu):
		p.showMenu()
	case f.Pressed(loadGame):
		p.shell.showGames()
	case p.replay != nil:
	case f.Pressed(saveGame):
		p.save()
	case f.Pressed(saveMap):
		p.draft.save(func() {})
	}
	p.draft.poll(p.reload)
}

// advance moves the world on by as much as this frame is worth.
func (p *play) advance(f *ui.Frame, spent func() bool) {
	s := p.stage
	if p.replay != nil {
		p.roles.findCab()
	} else {
		p.keeper.tick(f)
		// A scenario may have fixed protection, and then refuses.
		if want := (sim.SetProtection{On: p.shell.settings.Protection}); want.On != s.World.Protected() && s.World.Can(want) == nil {
			s.Do(f, want)
		}
	}
	if f.Repeated(hud.Step) {
		s.Pace.Paused = true
		p.step()
	}
	s.Pace.Advance(f.Dt, p.step, spent)
	if p.roles.chosen != "build" { // Each edit would start the diagram afresh.
		p.roles.dispatch.Observe()
	}
	p.conclude(f)
}

// step takes one step, and reports whether another may follow at once.
func (p *play) step() bool {
	if p.replay != nil {
		p.replay.Step()
		return !p.replay.Done()
	}
	w := p.stage.World
	w.Step()
	// Fast-forward must not run far past the end, which the result describes.
	return w.Now().Duration()%time.Second != 0 || p.ending.show != nil || !w.Game().Over()
}

// work runs the panel of the player's role.
func (p *play) work(f *ui.Frame) {
	panel := p.roles.panel()
	if panel == nil || panel == stage.Panel(p.roles.dispatch) {
		p.hud.Pick(f)
	}
	switch {
	case panel == nil:
	case p.replay != nil:
		f.Inert(func() { panel.Update(f) })
	default:
		panel.Update(f)
	}
}

func (p *play) draw(c *canvas.Canvas) {
	p.stage.Draw(c)
	if panel := p.roles.panel(); panel != nil {
		panel.DrawMap(c)
	}
}

func (p *play) camera() topdown.Camera { return p.stage.Camera }

// reload starts again on the map as an editor has saved it, with the same view.
func (p *play) reload(doc *maps.Document) {
	next := p.shell.playMap(doc, unbundled(doc.Layout), mapfile.New(p.draft.file.Path(), doc.Text))
	next.inherit(p)
	next.stage.Pace = p.stage.Pace
	next.stage.Say(ui.Good, p.shell.lang.T("draft.reloaded", "Name", doc.Name))
	next.draft.watch()
	p.shell.dialogs.Clear()
	p.shell.show(next)
}

// inherit takes up the view and the role of an earlier game on the same map.
func (p *play) inherit(old *play) {
	p.stage.Inherit(old.stage)
	if p.roles.offered != nil && old.roles.offered != nil {
		p.roles.chosen = old.roles.chosen
	}
	p.hud.Overlay = old.hud.Overlay
}

func (p *play) save() {
	if p.keeper.keep(store.Save) {
		p.draft.safe = p.draft.plan()
	}
}

func (p *play) leave(then func()) {
	if p.replay != nil {
		then()
		return
	}
	p.draft.leave(func() {
		p.keeper.autosave()
		then()
	})
}

func (p *play) close() {
	p.draft.close()
	p.shell.sound.Listen(sound.Cab{})
}

// The choices that several of the play screen's dialogs offer. Each stays open,
// because the player may yet decide not to leave.

func (p *play) toTitle() menu.Choice {
	return menu.Choice{Label: "menu.title", Stay: true, Do: func() { p.shell.goTo(p.shell.toTitle) }}
}

func (p *play) retry(label string) menu.Choice {
	return menu.Choice{Label: label, Stay: true, Do: func() {
		p.shell.goTo(func() error {
			next, err := p.again()
			if err == nil { // The briefing has been read.
				p.shell.start(next)
				p.shell.dialogs.Clear()
			}
			return err
		})
	}}
}

// showMenu opens the pause menu.
func (p *play) showMenu() {
	s := p.shell
	choices := []menu.Choice{{Label: "menu.resume"}}
	add := func(label string, stay bool, do func()) {
		choices = append(choices, menu.Choice{Label: label, Stay: stay, Do: do})
	}
	if p.replay != nil {
		choices = append(choices, p.retry("replay.again"))
	} else {
		p.keeper.autosave()
		choices = append(choices, p.retry("menu.retry"))
		if p.ending.show != nil {
			add("menu.result", false, p.ending.show)
		} else if p.stage.World.Layout().Plan.Scenario != nil {
			add("menu.briefing", true, func() { s.dialogs.Push(p.coach.Briefing(p.entry.Title, menu.Back)) })
		}
		add("key.save", false, p.save)
		if p.roles.offered != nil || p.entry.Role == "build" {
			add("key.save-map", false, func() { p.draft.save(func() {}) })
		}
		add("menu.save-replay", false, func() { p.keeper.keep(store.Replay) })
	}
	add("key.load", true, s.showGames)
	add("menu.settings", true, s.showSettings)
	add("menu.keys", true, s.showKeys)
	s.dialogs.Push(menu.List("menu.paused", append(choices, p.toTitle())...))
}
