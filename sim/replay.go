package sim

import (
	"errors"
	"fmt"
	"io"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
)

// ErrNotReplay is the error for a file of another kind.
var ErrNotReplay = errors.New("this is not a railsim replay")

// IsReplay reports whether a file that starts with these bytes is a replay.
func IsReplay(start []byte) bool { return savefile.KindReplay.Begins(start) }

// Record writes a replay of the world from its start until now.
func (w *World) Record(out io.Writer) error {
	h := &w.history
	return savefile.Write(out, savefile.Replay{Rules: h.firstRules(), Begins: h.begins, Ticks: w.railway.Now(), Hash: w.Hash(), Commands: h.commands, Plan: h.origin})
}

// Replay plays a recorded game again.
type Replay struct {
	world *World
	file  *savefile.Replay
	next  int // the first command not yet given
}

// ErrOtherRules is why the hash of a replay from another release cannot be verified.
var ErrOtherRules = errors.New("the replay was recorded under other rules, so its hash cannot be verified")

// OpenReplay reads a replay, and returns it at the map's start, which may be
// before its world [World.Begins].
func OpenReplay(in io.Reader) (*Replay, error) {
	f, err := savefile.Read[savefile.Replay](in)
	if errors.Is(err, savefile.ErrOtherKind) {
		return nil, ErrNotReplay
	} else if err != nil {
		return nil, err
	}
	layout, err := compile(f.Plan)
	if err == nil && (f.Ticks < 0 || f.Ticks > clock.Year || f.Begins < 0 || f.Begins > clock.Year) {
		err = errors.New("it lasts over a year")
	}
	if err != nil {
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	r := &Replay{world: newWorld(layout, f.Begins), file: &f}
	r.giveCommands()
	return r, nil
}

// World returns the world as far as it has been played.
func (r *Replay) World() *World { return r.world }

// Length returns how long the replay lasts.
func (r *Replay) Length() Tick { return Tick(r.file.Ticks) }

// Done reports whether the replay has been played to its end.
func (r *Replay) Done() bool { return r.world.Now() >= r.Length() }

// Step plays one tick, unless the replay is done.
func (r *Replay) Step() {
	if !r.Done() {
		r.world.Step()
		r.giveCommands()
	}
}

func (r *Replay) giveCommands() {
	for ; r.next < len(r.file.Commands) && r.file.Commands[r.next].Tick <= r.world.railway.Now(); r.next++ {
		// Under other rules a command may be refused; the hash tells either way.
		_ = r.world.Do(commandOf(r.file.Commands[r.next]))
	}
}

// Verify plays the rest of the replay, and checks that it ends as it was
// recorded. If it does not, but the rules have changed since, it returns
// ErrOtherRules.
func (r *Replay) Verify() error {
	for !r.Done() {
		r.Step()
	}
	switch got := r.world.Hash(); {
	case got == r.file.Hash:
		return nil
	case r.file.Rules != rules:
		return ErrOtherRules
	default:
		return fmt.Errorf("the replay ends with hash %s, but was recorded with %s", got, r.file.Hash)
	}
}
