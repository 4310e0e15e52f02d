package game

import (
	"bytes"
	"reflect"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// A rewind finds a game as it was at an earlier tick, by playing its replay. It
// plays on to the end, because only the hash there shows that the past was the
// same: a game that began under an earlier release's rules may run differently.
type rewind struct {
	replay *sim.Replay
	to     sim.Tick
	save   []byte // of the world at that tick, once it has been reached
}

// advance plays for part of a frame, and reports whether the replay has ended.
func (r *rewind) advance() (done bool, err error) {
	const share, batch = 25 * time.Millisecond, 50 // ticks between looks at the clock
	for began := time.Now(); time.Since(began) < share; {
		for range batch {
			if w := r.replay.World(); r.save == nil && w.Now() >= r.to {
				r.save, err = encode(w, store.Save)
				if err != nil {
					return true, err
				}
			}
			if r.replay.Done() {
				return true, nil
			}
			r.replay.Step()
		}
	}
	return false, nil
}

// rewindTo takes the game back to an earlier tick. A long game takes a while,
// so it shows its progress and can be cancelled.
func (p *play) rewindTo(to sim.Tick) {
	s := p.shell
	r := &rewind{to: min(max(to, p.begins()), p.stage.World.Now())}
	recorded, err := encode(p.stage.World, store.Replay)
	if err == nil {
		r.replay, err = sim.OpenReplay(bytes.NewReader(recorded))
	}
	if err != nil {
		s.showError(err)
		return
	}
	s.dialogs.Push(func(f *ui.Frame) (closed bool) {
		switch done, err := r.advance(); {
		case err != nil:
			s.showError(err)
			return true
		case done:
			p.finishRewind(r)
			return true
		}
		return menu.Progress(f, "rewind", 420, float64(r.replay.World().Now())/float64(r.replay.Length()), func(column *ui.Rect) {
			f.Row(column, f.T("rewind.working"), ui.Heading)
		})
	})
}

// finishRewind goes on from the earlier game. It asks first if that would lose
// something that has been built since.
func (p *play) finishRewind(r *rewind) {
	s := p.shell
	if r.replay.Verify() != nil {
		s.dialogs.Push(menu.Ask("trouble.title", s.lang.T("rewind.other-rules"), menu.OK))
		return
	}
	next, err := playSave(s, s.lang.Text(p.entry.Title), p.mapID, r.save)
	if err != nil {
		s.showError(err)
		return
	}
	goBack := func() { p.replaceWith(next) }
	if !p.draft.unsaved() || reflect.DeepEqual(p.draft.plan(), next.draft.plan()) {
		goBack()
		return
	}
	keep := func() {
		if p.saver.save(store.Save, "") {
			goBack()
		}
	}
	s.dialogs.Push(menu.Ask("games.again-title", s.lang.T("rewind.unbuilds"),
		menu.Choice{Label: "games.keep", Do: keep}, menu.Choice{Label: "games.discard", Do: goBack}, menu.Cancel))
}

// replaceWith shows an earlier state of this game, paused, with the same view,
// map file and place in the store.
func (p *play) replaceWith(next *play) {
	s, d := p.shell, p.draft
	next.draft.text, next.draft.saved = d.text, d.saved
	if d.file != nil {
		next.draft.file = mapfile.New(d.file.Path(), d.text)
	}
	p.autosaver.wait()
	p.autosaver.stopped, next.autosaver.replaces = true, p.autosaver.replaces
	next.inherit(p)
	next.stage.Pace.Paused = true
	next.stage.Say(ui.Good, s.lang.T("rewind.done", "Time", lang.Minute(next.stage.Now())))
	s.resume(next)
}
