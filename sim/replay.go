package sim

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"

	"railsim/sim/plan"
)

// history is what it takes to play a world again: its first map, and the
// player's commands.
type history struct {
	origin   *plan.Plan
	rules    int // under which it began, if it came from a save
	commands []stamped
}

func (h *history) firstRules() int { return cmp.Or(h.rules, rules) }

// stamped is a command as a file holds it: its tick, and one other field.
type stamped struct {
	Tick          Tick           `json:"tick"`
	TakeOver      *TakeOver      `json:"take_over,omitempty"`
	HandBack      *HandBack      `json:"hand_back,omitempty"`
	Drive         *Drive         `json:"drive,omitempty"`
	SetProtection *SetProtection `json:"set_protection,omitempty"`
	Hold          *Hold          `json:"hold,omitempty"`
	Fail          *Fail          `json:"fail,omitempty"`
	SetRoute      *SetRoute      `json:"set_route,omitempty"`
	CancelRoute   *CancelRoute   `json:"cancel_route,omitempty"`
	SetManual     *SetManual     `json:"set_manual,omitempty"`
	ThrowSwitch   *ThrowSwitch   `json:"throw_switch,omitempty"`
	ClosePlatform *ClosePlatform `json:"close_platform,omitempty"`
	Edit          *Edit          `json:"edit,omitempty"`
}

// plain returns the command that c points to, if it is a pointer.
func plain(c Command) Command {
	v := reflect.Indirect(reflect.ValueOf(c))
	if !v.IsValid() {
		return nil
	}
	return v.Interface().(Command)
}

func (h *history) add(at Tick, c Command) {
	s, command := stamped{Tick: at}, reflect.ValueOf(plain(c))
	field := reflect.ValueOf(&s).Elem().FieldByName(command.Type().Name())
	field.Set(reflect.New(command.Type()))
	field.Elem().Set(command)
	h.commands = append(h.commands, s)
}

func (s stamped) command() Command {
	for _, field := range reflect.ValueOf(s).Fields() {
		if field.Kind() == reflect.Pointer && !field.IsNil() {
			return field.Elem().Interface().(Command)
		}
	}
	return nil
}

type replayFile struct {
	Rules    int        `json:"rules"`
	Ticks    Tick       `json:"ticks"`
	Hash     string     `json:"hash"`
	Commands []stamped  `json:"commands,omitempty"`
	Plan     *plan.Plan `json:"map"`
}

// longestReplay is a year, in ticks.
const longestReplay = 366 * 24 * 3600 * second

// Record writes a replay of the world from its start until now.
func (w *World) Record(out io.Writer) error {
	h := &w.history
	return writeFile(out, "replay", &replayFile{h.firstRules(), w.Now(), w.Hash(), h.commands, h.origin})
}

// Replay plays a recorded game again.
type Replay struct {
	world *World
	file  *replayFile
	next  int // the first command not yet given
}

// ErrOtherRules is why the hash of a replay from another release cannot be verified.
var ErrOtherRules = errors.New("the replay was recorded under other rules, so its hash cannot be verified")

// OpenReplay reads a replay, and returns it at its start.
func OpenReplay(in io.Reader) (*Replay, error) {
	f, err := readFile[replayFile](in, "replay", ErrNotReplay)
	if err != nil {
		return nil, err
	}
	layout, err := compile(f.Plan)
	if err == nil && (f.Ticks < 0 || f.Ticks > longestReplay) {
		err = errors.New("it lasts over a year")
	}
	if err != nil {
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	r := &Replay{world: New(layout), file: f}
	r.command()
	return r, nil
}

// World returns the world as far as it has been played.
func (r *Replay) World() *World { return r.world }

// Length returns how long the replay lasts.
func (r *Replay) Length() Tick { return r.file.Ticks }

// Done reports whether the replay has been played to its end.
func (r *Replay) Done() bool { return r.world.Now() >= r.file.Ticks }

// Step plays one tick, unless the replay is done.
func (r *Replay) Step() {
	if !r.Done() {
		r.world.Step()
		r.command()
	}
}

func (r *Replay) command() {
	for ; r.next < len(r.file.Commands) && r.file.Commands[r.next].Tick <= r.world.Now(); r.next++ {
		// Under other rules a command may be refused; the hash tells either way.
		_ = r.world.Do(r.file.Commands[r.next].command())
	}
}

// Verify plays the rest of the replay, and checks that it ends as it was
// recorded. It returns ErrOtherRules if that cannot be known.
func (r *Replay) Verify() error {
	for !r.Done() {
		r.Step()
	}
	if r.file.Rules != rules {
		return ErrOtherRules
	}
	if got := r.world.Hash(); got != r.file.Hash {
		return fmt.Errorf("the replay ends with hash %s, but was recorded with %s", got, r.file.Hash)
	}
	return nil
}
