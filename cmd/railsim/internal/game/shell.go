package game

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/maps"
)

var (
	mute       = ui.Bind("key.mute", ebiten.KeyM)
	fullscreen = ui.Bind("key.fullscreen", ebiten.KeyF11)
	help       = ui.Bind("key.help", ebiten.KeyF1)
)

// A screen is the title screen, or a game in play.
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
	store    *store.Store
	settings store.Settings
	applied  store.Settings
	lang     *lang.Lang
	sound    *sound.Player
	dialogs  menu.Stack

	screen   screen
	next     screen // takes over at the start of the next frame
	finished bool
}

func newShell(files *store.Store) *shell {
	s := &shell{store: files, sound: new(sound.Player)}
	settings, err := files.Settings()
	s.settings = settings
	s.apply()
	s.complain(err)
	return s
}

// apply puts the settings into effect.
func (s *shell) apply() {
	now := s.settings
	if s.lang == nil || now.Language != s.applied.Language {
		if s.lang = lang.New(now.Language); now.Language == "" {
			s.lang = lang.System()
		}
	}
	if now.Fullscreen != s.applied.Fullscreen {
		ebiten.SetFullscreen(now.Fullscreen)
	}
	s.sound.SetVolume(float64(now.Volume) / 100)
	s.sound.SetMuted(now.Muted)
	s.applied = now
}

// show changes screens. It waits for the next frame, so that the old screen
// can finish the one in which it asked.
func (s *shell) show(next screen) {
	if s.next = next; s.screen == nil {
		s.screen, s.next = next, nil
	}
}

func (s *shell) update(f *ui.Frame, spent func() bool) {
	if s.next != nil {
		s.screen.close()
		s.screen, s.next = s.next, nil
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
	if s.settings != s.applied {
		s.apply()
		s.complain(s.store.KeepSettings(s.settings))
	}
}

// complain shows an error, if there is one.
func (s *shell) complain(err error) {
	if err == nil {
		return
	}
	title, text := "trouble.title", err.Error()
	if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
		title = "trouble.damaged-title"
		text = s.lang.T("trouble.damaged", "Name", damaged.Name, "MovedTo", damaged.MovedTo, "Cause", damaged.Cause.Error())
	}
	if p, ok := errors.AsType[maps.Problem](err); ok { // Its excerpt needs a terminal's even letters.
		text = firstLine(p) + "\n" + p.Hint + "\n\n" + s.lang.T("trouble.check")
	}
	s.dialogs.Push(menu.Ask(title, text, menu.Choice{Label: "menu.ok"}))
}

// goTo leaves the screen, when it is safe to, for whatever open shows. If that
// fails, the screen stays.
func (s *shell) goTo(open func() error) {
	s.screen.leave(func() {
		s.dialogs.Clear()
		s.complain(open())
	})
}

func (s *shell) quit() {
	s.dialogs.Clear()
	s.screen.leave(func() { s.finished = true })
}

func (s *shell) showSettings() { s.dialogs.Push(menu.Settings(&s.settings)) }

func (s *shell) showGames() {
	games, err := s.store.Games()
	s.dialogs.Push(menu.Games(games, s.store.Folder(), func(g store.Game) { s.openStored(g.Name) }))
	s.complain(err)
}
