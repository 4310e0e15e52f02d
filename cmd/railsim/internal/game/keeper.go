package game

import (
	"bytes"
	"time"

	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// autosaveSeconds is how much play a crash or a closed browser tab can lose.
const autosaveSeconds = 45

// keeper puts one game's saves and replays in the store.
type keeper struct {
	shell     *shell
	stage     *stage.Stage
	title     plan.Text
	unsaved   float64       // seconds of play
	cost      time.Duration // of the last autosave: a huge world is saved less often
	autosaved bool          // the store's autosave is this game's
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

// keep stores a save or a replay, and tells the player how that went.
func (k *keeper) keep(kind store.Kind) (kept bool) {
	s, title := k.shell, k.shell.lang.Text(k.title)
	data, err := encode(k.stage.World, kind)
	if err == nil {
		if kind == store.Replay { // It is for sharing, so a browser gets a file too.
			store.Download(store.FileName(title)+string(kind), data)
		}
		err = s.store.KeepGame(kind, title, time.Now(), data)
	}
	if s.complain(err); err == nil {
		k.stage.Say(ui.Good, s.lang.T("games.saved"))
	}
	return err == nil
}

func (k *keeper) tick(f *ui.Frame) {
	if k.unsaved += f.Dt; k.unsaved > max(autosaveSeconds, 300*k.cost.Seconds()) {
		k.autosave()
	}
}

// autosave keeps a game that has begun and not ended, for Continue.
func (k *keeper) autosave() {
	w := k.stage.World
	played := k.unsaved > 0
	if k.unsaved = 0; !played || w.Game().Over() {
		return
	}
	began := time.Now()
	data, err := encode(w, store.Save)
	k.cost = time.Since(began)
	if err == nil {
		err = k.shell.store.KeepAutosave(data)
	}
	if k.autosaved = k.autosaved || err == nil; err != nil {
		k.stage.Say(ui.Bad, k.shell.lang.T("games.autosave-failed", "Cause", err.Error()))
	}
}

// finish drops the autosave of a game that is over.
func (k *keeper) finish() {
	if k.autosaved && k.shell.store.HasAutosave() {
		k.shell.complain(k.shell.store.DropAutosave())
	}
	k.autosaved = false
}
