package game

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/importer"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/maps"
	"railsim/sim"
)

var (
	mute       = ui.Bind("key.mute", ebiten.KeyM)
	fullscreen = ui.Bind("key.fullscreen", ebiten.KeyF11)
	help       = ui.Bind("key.help", ebiten.KeyF1)
)

// A screen is the title screen, or a game that is being joined or is in play.
type screen interface {
	// update runs one frame; spent says when its world has had enough time.
	update(f *ui.Frame, spent func() bool)
	// draw paints what lies under the interface.
	draw(c *canvas.Canvas)
	camera() topdown.Camera
	// leave calls then, once the player's work is safe or given up.
	leave(then func())
	close()
}

// shell is all that outlasts a screen.
type shell struct {
	store      *store.Store
	settings   store.Settings
	applied    store.Settings
	lang       *lang.Lang
	sound      *sound.Player
	picture    view.Picture
	dialogs    menu.Stack
	library    library
	picked     chan picked
	fullscreen fullscreenSwitch
	importing  *importer.Job  // nil unless one is under way
	imported   *maps.Document // nil unless its summary is showing
	warned     bool           // that the store is full or blocked

	screen   screen
	next     screen // takes over at the start of the next frame
	finished bool
}

func newShell(files *store.Store) *shell {
	s := &shell{store: files, sound: new(sound.Player), fullscreen: newFullscreenSwitch(), picked: make(chan picked)}
	s.library = library{s}
	settings, err := files.Settings()
	s.settings = settings
	s.apply()
	s.warn(err)
	onHide(s.hidden)
	return s
}

// apply puts the settings into effect.
func (s *shell) apply() {
	now := s.settings
	if s.lang == nil || now.Language != s.applied.Language {
		s.lang = lang.New(now.Language)
		if now.Language == "" {
			s.lang = lang.System()
		}
	}
	s.sound.SetVolume(float64(now.Volume) / 100)
	s.sound.SetMuted(now.Muted)
	s.picture.NoSway = !now.Sway
	s.picture.Choose(now.Picture)
	s.applied = now
}

// show changes screens. It waits for the next frame, so that the old screen
// can finish the one in which it asked.
func (s *shell) show(next screen) {
	s.next = next
	if s.screen == nil {
		s.screen, s.next = next, nil
	}
}

// start shows a game, with its briefing if it has yet to begin.
func (s *shell) start(p *play) { s.startAt(p, p.begins(), p.brief) }

// resume shows a game whose briefing has been read.
func (s *shell) resume(p *play) {
	s.dialogs.Clear()
	s.startAt(p, p.begins(), func() {})
}

// startAt shows a game once its world has been run to a tick, and then calls then.
func (s *shell) startAt(p *play, to sim.Tick, then func()) {
	if a := &p.autosaver; a.replaces == nil && !a.stopped {
		a.replaces = s.library.outdatedBy(p.mapID)
	}
	p.draft.watch()
	s.join(p, to, then)
}

// brief opens the briefing of a scenario that has yet to be played.
func (p *play) brief() {
	if w := p.stage.World; w.Now() == w.Begins() && w.Layout().Plan.Scenario != nil && p.replay == nil {
		p.shell.dialogs.Push(p.coach.Briefing(p.entry.Title, &p.shell.settings.Grade, menu.Choice{Label: "menu.start"}, p.toTitle()))
	}
}

func (s *shell) update(f *ui.Frame, spent func() bool) {
	announceReady()
	s.openPicked()
	if s.next != nil {
		s.screen.close()
		s.screen, s.next, s.imported = s.next, nil, nil
		showLink(linkTo(s.screen))
	}
	if s.dialogs.Empty() {
		s.screen.update(f, spent)
		if f.Pressed(help) {
			s.showKeys()
		}
	} else {
		f.Inert(func() { s.screen.update(f, spent) })
		s.dialogs.Update(f)
	}
	if f.Used() {
		s.sound.Play(sound.Click)
	}
	if f.Pressed(mute) {
		s.settings.Muted = !s.settings.Muted
	}
	if f.Pressed(fullscreen) {
		s.settings.Fullscreen = !s.settings.Fullscreen
	}
	s.settings.Fullscreen = s.fullscreen.update(s.settings.Fullscreen, f.Dt)
	if s.settings != s.applied {
		s.apply()
		s.warn(s.store.KeepSettings(s.settings))
	}
}

// hidden saves the game in a page that is being hidden or closed.
func (s *shell) hidden() {
	if p, ok := s.screen.(*play); ok && s.next == nil {
		p.autosaver.hurry()
	}
}

// showError opens a dialog about an error, if there is one.
func (s *shell) showError(err error, others ...menu.Choice) {
	if err != nil {
		s.dialogs.Push(errorDialog(s.lang, s.store.Folder(), err, others...))
	}
}

// warn is showError for what the player did not ask for. It says only once that
// the store is full or blocked.
func (s *shell) warn(err error) {
	unusable := errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrBlocked)
	if !unusable || !s.warned {
		s.showError(err)
	}
	s.warned = s.warned || unusable
}

// goTo leaves the screen, when it is safe to, for whatever open shows. If that
// fails, the screen stays.
func (s *shell) goTo(open func() error) {
	s.screen.leave(func() {
		s.dialogs.Clear()
		s.showError(open())
	})
}

// switchTo leaves the screen for a game, unless that could not be opened.
func (s *shell) switchTo(p *play, err error) {
	if err != nil {
		s.showError(err)
		return
	}
	s.goTo(func() error { s.start(p); return nil })
}

func (s *shell) quit() {
	s.dialogs.Clear()
	s.screen.leave(func() { s.finished = true })
}

func (s *shell) showSettings() { s.dialogs.Push(menu.Settings(&s.settings)) }

func (s *shell) showKeys() { s.dialogs.Push(keyReference()) }
