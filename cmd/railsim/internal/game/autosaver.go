package game

import (
	"slices"
	"time"

	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// Encoding a world takes one frame, for a time in proportion to its size. So
// while a game runs it is saved every few seconds, but a large one less often.
const (
	shortestInterval = 5      // seconds
	bytesPerSecond   = 20_000 // of the interval

	// largeWorld is the size, in bytes, from which encoding is slow enough to notice.
	largeWorld = 1 << 20
)

// autosaver keeps the stored game in progress up to date: after each edit, when
// the world stops, now and then while it runs, and when the player goes away.
type autosaver struct {
	play     *play
	replaces []string     // the files that the next write outdates
	writing  *store.Write // the last write, until its result has been seen
	last     written      // of that write
	since    float64      // seconds since it began
	failure  error        // of the last write that ended
	played   time.Time    // when the player could last have changed anything
	changed  bool         // that was after the last write
	stopped  bool
}

// written is enough about a stored game to tell when to store it again.
type written struct {
	tick   sim.Tick
	layout *plan.Layout
	size   int
}

// finished reports whether there is nothing to go on with. A builder can build
// on after the end.
func finished(w *sim.World) bool {
	return w.Layout().Plan.Scenario.Plays() != plan.RoleBuild && w.Game().Over()
}

// update runs at the start of each frame.
func (a *autosaver) update(f *ui.Frame) {
	if a.writing != nil && a.writing.Done() {
		a.wait()
	}
	a.since += f.Dt
	if a.due(f.Live()) {
		a.write()
	}
	if f.Live() {
		a.played, a.changed = time.Now(), true
	}
}

func (a *autosaver) due(live bool) bool {
	st := a.play.stage
	interval := max(shortestInterval, float64(a.last.size)/bytesPerSecond)
	switch {
	case st.World.Layout() != a.last.layout:
		return true
	case a.writing != nil:
		return false
	case a.failure != nil:
		return a.since >= interval
	case st.World.Now() == a.last.tick:
		return false
	case st.Pace.Paused || !live:
		return a.since >= 1 // and not after each single step
	}
	return a.since >= interval
}

// write starts to store the game, if it has begun and is not finished.
func (a *autosaver) write() {
	p, w := a.play, a.play.stage.World
	begun := w.Now() > w.Begins() || w.Layout().Plan != w.Origin()
	if a.stopped || !begun || finished(w) {
		return
	}
	contents, err := p.saver.contents(store.InProgress)
	a.since, a.changed = 0, false
	a.last = written{tick: w.Now(), layout: w.Layout(), size: len(contents.World)}
	if err != nil {
		a.failure = err
		return
	}
	label := p.saver.label()
	label.Time, label.Unsaved, label.Replaces = a.played, p.draft.unsaved(), slices.Clone(a.replaces)
	a.writing = p.shell.store.Add(store.InProgress, label, contents)
	a.replaces = append(a.replaces, a.writing.File)
}

// wait returns when the last write has ended.
func (a *autosaver) wait() {
	for a.writing != nil { // A page that is hidden meanwhile starts another.
		w := a.writing
		a.failure = w.Wait()
		if w != a.writing {
			continue
		}
		a.writing = nil
		if a.failure == nil {
			a.replaces = []string{w.File}
		} else {
			a.replaces = a.replaces[:len(a.replaces)-1]
		}
	}
}

// flush stores the game even if it has not changed, because another window may
// have replaced it.
func (a *autosaver) flush() error {
	a.write()
	a.wait()
	return a.failure
}

// hurry is flush for a page that is being hidden or closed, which cannot wait.
func (a *autosaver) hurry() {
	if a.changed || a.last.size < largeWorld {
		a.write()
	}
	if a.writing != nil {
		a.writing.Hurry()
	}
}

// discard removes the game in progress, and stores no more.
func (a *autosaver) discard() {
	a.stopped = true
	a.wait()
	a.play.shell.warn(a.play.shell.store.Delete(a.replaces...))
	a.replaces, a.failure = nil, nil
}
