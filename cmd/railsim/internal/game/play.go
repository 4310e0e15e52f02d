package game

import (
	"cmp"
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
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

var (
	openMenu = ui.Bind("key.menu", ebiten.KeyEscape).Pad(ebiten.StandardGamepadButtonCenterRight)
	saveGame = ui.Bind("key.save", ebiten.KeyF5)
	loadGame = ui.Bind("key.load", ebiten.KeyF9)
)

// play is the screen on which a game is played, or a replay watched.
type play struct {
	shell  *shell
	mapID  store.MapID
	entry  menu.Entry
	replay *replay // nil unless one is being watched

	stage     *stage.Stage
	hud       *hud.HUD
	coach     *coach.Coach
	roles     *roles
	draft     *draft
	saver     saver
	autosaver autosaver
	ending    ending
}

// replay is a replay, with the file from which it can be opened again.
type replay struct {
	*sim.Replay
	name string
	data []byte
}

func newPlay(s *shell, w *sim.World, id store.MapID, r *replay) *play {
	st, entry := stage.New(w), entryFor(w, id)
	keys := cab.HintKeys()
	keys["faster"], keys["pause"], keys["panel"] = hud.Faster, hud.Pause, hud.SwapView
	p := &play{
		shell: s, mapID: id, entry: entry, replay: r,
		stage: st, hud: hud.New(st), coach: coach.New(st, keys), roles: newRoles(st, entry),
		draft: &draft{shell: s, stage: st, saved: w.Layout().Plan},
	}
	// A world's first save is the slow one, so make it before any frame is shown.
	first, _ := encode(w, store.Save) // The autosaver reports any error.
	p.saver = saver{play: p}
	p.autosaver = autosaver{
		play: p, played: time.Now(), stopped: r != nil || finished(w),
		last: written{tick: w.Now(), layout: w.Layout(), size: len(first)},
	}
	p.hud.Watch, st.Ask = r != nil, s.dialogs.Push
	if r == nil {
		st.Retry, st.Load, st.Rewind = p.retry("menu.retry").Do, s.library.show, p.rewindTo
	} else if p.roles.chosen != plan.RoleDispatch {
		p.roles.chosen, p.roles.offered = roleWatch, nil
	}
	if key := p.resultKey(); key != "" && entry.Role == plan.RoleDrive {
		var err error
		st.Ghost, err = s.store.Ghost(key)
		s.warn(err)
	}
	p.roles.findCab()
	return p
}

// resultKey returns the name under which the game's best result is kept, or "" if none is.
func (p *play) resultKey() string { return cmp.Or(p.entry.Name, p.mapID.Duty) }

func (p *play) update(f *ui.Frame, spent func() bool) {
	s := p.stage
	s.Sound, s.Picture = p.shell.sound, &p.shell.picture
	s.Begin(f)
	p.autosaver.update(f)
	if f.Live() {
		p.advance(f, spent)
	}
	var wantsMenu, wantsViews, wantsDuty bool
	p.roles.stayInCab()
	s.Instruments(f, func() {
		wantsMenu, wantsViews = hud.Clock(f, s)
		if p.replay != nil {
			hud.Progress(f, s, p.replay.Length())
		}
		p.roles.tabs(f)
		wantsDuty = p.roles.watching() && p.offersDuties() && offerDuties(f, s)
	})
	p.coach.ShowGoals(f)
	p.updatePanel(f)
	p.hud.ShowCards(f)
	s.PlaceBanner(f)
	hud.ShowPause(f, s)
	p.draft.showProblems(f)
	p.showSavingFailure(f)
	p.hud.Update(f)
	p.coach.Update(f)
	s.End(f)

	switch {
	case wantsMenu || f.Pressed(openMenu):
		p.showMenu()
	case wantsViews:
		p.shell.dialogs.Push(p.hud.ViewMenu(f, p.coach.Choices()...))
	case wantsDuty:
		p.chooseDuty()
	case f.Pressed(loadGame):
		p.shell.library.show()
	case p.replay != nil:
	case f.Pressed(saveGame):
		p.saver.save(store.Save, "")
	case f.Pressed(saveMap):
		p.draft.save(func() {})
	}
	p.draft.poll(p.reload)
}

// advance moves the world on by as much as this frame is worth.
func (p *play) advance(f *ui.Frame, spent func() bool) {
	s := p.stage
	if p.replay == nil {
		// A scenario may have fixed protection, and then refuses.
		if want := (sim.SetProtection{On: p.shell.settings.Protection}); want.On != s.World.Protected() && s.World.Can(want) == nil {
			s.Do(f, want)
		}
		if want := (sim.SetGrade{Grade: p.shell.settings.Grade}); want.Grade != s.World.Grade() && p.entry.Role == plan.RoleDrive && s.World.Can(want) == nil {
			s.Do(f, want)
		}
	}
	if f.Repeated(hud.Step) {
		s.Pace.Paused = true
		p.step()
	}
	s.Pace.Advance(f.Dt, p.step, spent)
	if p.replay != nil || p.entry.Role == plan.RoleDrive {
		p.roles.findCab()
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

// updatePanel runs the panel of the player's role.
func (p *play) updatePanel(f *ui.Frame) {
	panel := p.roles.panel()
	if panel == nil || panel == stage.Panel(p.roles.dispatch) {
		p.hud.Pick(f)
	}
	switch {
	case panel == nil:
	case p.replay != nil:
		f.Inert(func() { panel.Update(f) })
	case panel == stage.Panel(p.roles.dispatch):
		p.stage.Instruments(f, func() { panel.Update(f) })
	default:
		panel.Update(f)
	}
}

// showSavingFailure says, for as long as it is so, that the game is not being saved.
func (p *play) showSavingFailure(f *ui.Frame) {
	if err := p.autosaver.failure; err != nil {
		showAlert(f, p.stage, f.T("games.not-saving"), func(column *ui.Rect) {
			f.Paragraph(column, explain(f.Lang, p.shell.store.Folder(), err), ui.Small)
		})
	}
}

// showAlert puts a card in a red outline at the top of the screen.
func showAlert(f *ui.Frame, s *stage.Stage, heading string, body func(column *ui.Rect)) {
	card := s.Message(f, s.Banner.W, func(column *ui.Rect) {
		f.Row(column, heading, ui.Strong.In(theme.Bad))
		body(column)
	})
	f.Outline(card, theme.Radius, 2, theme.Bad)
}

func (p *play) draw(c *canvas.Canvas) {
	p.stage.Draw(c)
	if p.stage.OnSchematic() {
		return
	}
	if panel := p.roles.panel(); panel == stage.Panel(p.roles.cab) || panel != nil && !p.stage.Riding() {
		panel.DrawMap(c)
	}
}

func (p *play) camera() topdown.Camera { return p.stage.Camera }

// reload starts again on the map as an editor has saved it, with the same view.
func (p *play) reload(doc *maps.Document) {
	file := mapfile.New(p.draft.file.Path(), doc.Text)
	next, err := playText(p.shell, doc, store.MapID{Path: file.Path()}, file)
	if err != nil {
		p.shell.showError(err)
		return
	}
	p.autosaver.discard()
	next = next.fromSameTime(p)
	next.inherit(p)
	next.stage.Pace = p.stage.Pace
	next.stage.Say(ui.Good, p.shell.lang.T("draft.reloaded", "Name", doc.Name))
	next.draft.watch()
	p.shell.dialogs.Clear()
	p.shell.join(next, next.begins(), func() {})
}

// inherit takes up the view and the role of an earlier game on the same map.
func (p *play) inherit(old *play) {
	p.stage.Inherit(old.stage)
	p.coach.Inherit(old.coach)
	p.roles.choose(old.roles.chosen)
	p.hud.Overlay = old.hud.Overlay
}

// leave stores the game in progress. It asks first if what has been built would
// be lost, or be missing from the map's file.
func (p *play) leave(then func()) {
	s := p.shell
	err := p.autosaver.flush()
	var question string
	switch {
	case p.replay != nil || !p.draft.unsaved():
	case err != nil:
		question = s.lang.T("draft.unstored") + "\n\n" + explain(s.lang, s.store.Folder(), err)
	case p.draft.file != nil:
		question = s.lang.T("draft.unsaved", "Name", p.draft.fileName())
	}
	if question == "" {
		then()
		return
	}
	s.dialogs.Push(menu.Ask("draft.unsaved-title", question,
		menu.Choice{Label: "key.save-map", Do: func() { p.draft.save(func() { p.leave(then) }) }},
		menu.Choice{Label: "draft.discard", Do: then},
		menu.Cancel))
}

func (p *play) close() {
	p.draft.close()
	p.shell.sound.Listen(sound.Cab{}, sound.Cab{})
}
