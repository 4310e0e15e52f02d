package game

import (
	"testing"

	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/maps"
)

func TestTheMenusFitEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	for _, role := range []string{"Dispatch", "Build", "Explore", "Drive"} {
		s.click(role)
		s.audit("title-" + role)
	}
	show := func(name string, open func()) {
		t.Helper()
		open()
		s.audit(name)
		s.dialogs.Clear()
	}
	show("settings", s.showSettings)
	show("controls", s.showKeys)
	show("errors", func() { s.showError(mapError{maps.Parse("bad.yaml", []byte("tracks: {a: {from: b, path: 3}}"))}) })

	p := s.play("first-stop")
	show("pause", p.showMenu)
	show("name", p.saver.saveAs)
	p.saver.save(store.Save, "Before Minato")
	p.saver.save(store.Replay, "")
	s.store.Wait()
	show("games", s.library.show)
	show("continue", func() { s.dialogs.Push(menu.ContinueOrStart(store.Game{Label: p.saver.label()}, nil, nil)) })
}
