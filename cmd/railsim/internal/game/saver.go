package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"time"

	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/thumbnail"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// saver makes saves and replays of one game.
type saver struct {
	play       *play
	thumbnails thumbnail.Maker
}

// encode returns the world as a save or a replay.
func encode(w *sim.World, kind store.Kind) ([]byte, error) {
	var b bytes.Buffer
	write := w.Save
	if kind == store.Replay {
		write = w.Record
	}
	err := write(&b)
	return b.Bytes(), err
}

// label describes the game as it is now.
func (v *saver) label() store.Label {
	p, w := v.play, v.play.stage.World
	l := store.Label{
		Time: time.Now(), Map: p.mapID, Title: p.entry.Title, Role: p.roles.chosen,
		Clock: p.stage.Now(), Track: w.Layout().Length().Metres(), Trains: len(w.Trains()),
		Picture: v.thumbnails.Of(w),
	}
	if g := w.Game(); p.entry.Scored || g.Stops > 0 {
		l.Score = &store.Result{Stars: g.Stars, Score: g.Score}
	}
	if p.draft.file != nil {
		l.MapFile = p.draft.file.Path()
	}
	return l
}

func (v *saver) contents(kind store.Kind) (c store.Contents, err error) {
	p := v.play
	c.World, err = encode(p.stage.World, kind)
	if err != nil || kind == store.Replay {
		return c, err
	}
	c.Text = p.draft.text
	if history := p.roles.builder.History(); history.CanUndo() || history.CanRedo() {
		c.Undo, err = json.Marshal(history)
	}
	return c, err
}

// save stores a save or a replay, and reports whether it could. An empty name
// stands for the map's title.
func (v *saver) save(kind store.Kind, name string) (saved bool) {
	p, s := v.play, v.play.shell
	contents, err := v.contents(kind)
	if err != nil {
		s.showError(err)
		return false
	}
	label := v.label()
	label.Name = name
	asFile := func() { download(store.FileName(cmp.Or(name, s.lang.Text(label.Title)))+string(kind), contents.World) }
	if kind == store.Replay { // It is for sharing.
		asFile()
	}
	err = s.store.Add(kind, label, contents).Wait()
	switch {
	case err != nil && inBrowser && kind == store.Save:
		s.showError(err, menu.Choice{Label: "games.download", Do: asFile})
	case err != nil:
		s.showError(err)
	case kind == store.Save:
		p.draft.markSaved()
		fallthrough
	default:
		p.stage.Say(ui.Good, s.lang.T("games.saved"))
	}
	return err == nil
}

// saveAs asks for a name, and saves the game under it.
func (v *saver) saveAs() {
	s := v.play.shell
	s.dialogs.Push(menu.Name("key.save", s.lang.T("games.name"), s.lang.Text(v.play.entry.Title), func(name string) {
		v.save(store.Save, name)
	}))
}
