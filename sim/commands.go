package sim

import (
	"fmt"

	"railsim/sim/internal/interlock"
	"railsim/track"
	"railsim/train"
)

// Command is a change that a player makes to the world. This package defines
// them all.
type Command interface {
	// prepare returns what carries the command out, or why it cannot be.
	// It changes nothing itself.
	prepare(*World) (func(), error)
}

// Do carries out a command, and records it for the replay. If it returns an
// error, a *Refusal, nothing has changed.
func (w *World) Do(c Command) error {
	do, err := w.permit(c)
	if err == nil {
		w.history.add(w.Now(), c)
		do()
	}
	return err
}

// Can returns the error that Do would, and changes nothing.
func (w *World) Can(c Command) error {
	_, err := w.permit(c)
	return err
}

func (w *World) permit(c Command) (func(), error) {
	if c = plain(c); c == nil {
		return nil, refuse(NotAllowed, "there is no command")
	}
	if err := w.judge.allow(w, c); err != nil {
		return nil, err
	}
	return c.prepare(w)
}

// enact carries out a command on the scenario's behalf, so it is not recorded.
func (w *World) enact(c Command) error {
	do, err := c.prepare(w)
	if err == nil {
		do()
	}
	return err
}

// Refusal is why a command was not carried out.
type Refusal struct {
	Kind    RefusalKind
	Message string       // in English
	Train   string       // the train in the way, if any
	Spans   []track.Span // the track in question, if any
	Route   string       // the signal from which the route in the way was set, if any
	Closed  PlatformRef  // the closed platform in the way, if any
}

func (r *Refusal) Error() string { return r.Message }

// RefusalKind sorts refusals. Later releases may add kinds.
type RefusalKind string

// The kinds of refusal.
const (
	Unknown        RefusalKind = "unknown"     // no such train, signal, platform or switch
	Unavailable    RefusalKind = "unavailable" // the train is off the map, wrecked or at constant speed
	NotDriven      RefusalKind = "not-driven"
	StillMoving    RefusalKind = "still-moving"
	NoPath         RefusalKind = "no-path"
	AlreadySet     RefusalKind = "already-set"
	NothingSet     RefusalKind = "nothing-set"
	Occupied       RefusalKind = "occupied" // by Train, or else by a route or a closure
	ApproachLocked RefusalKind = "approach-locked"
	SwitchLocked   RefusalKind = "switch-locked"
	TrackInUse     RefusalKind = "track-in-use"
	BadEdit        RefusalKind = "bad-edit" // the edited map has an error
	NotAllowed     RefusalKind = "not-allowed"
	TooDear        RefusalKind = "too-dear"
)

func refuse(kind RefusalKind, format string, args ...any) *Refusal {
	return &Refusal{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// runner returns a train that can still be given orders.
func (w *World) runner(id string, onMap bool) (*runner, error) {
	r, ok := w.railway.byID[id]
	switch {
	case !ok:
		return nil, refuse(Unknown, "there is no train %q", id)
	case r.Phase >= wrecked || onMap && r.Phase == pending || r.service.Constant != nil:
		err := refuse(Unavailable, "train %q takes no orders: %v", id, Train{r}.Status())
		err.Train = id
		return nil, err
	}
	return r, nil
}

// TakeOver puts the player in a train's cab.
type TakeOver struct {
	Train string `json:"train"`
}

func (c TakeOver) prepare(w *World) (func(), error) {
	r, err := w.runner(c.Train, true)
	return func() {
		if r.Cab != nil {
			return
		}
		r.catchUp(w.Now())
		r.Cab = &cab{}
		if r.Speed == 0 {
			r.Cab.Controls.Notch, r.Cab.Response = r.physics.Holding(&r.outlook)
		}
		r.Stalled = false
		r.survey()
		r.attend()
		w.judge.takeOver(r)
	}, err
}

// HandBack returns a train to the automatic driver.
type HandBack struct {
	Train string `json:"train"`
}

func (c HandBack) prepare(w *World) (func(), error) {
	if r, ok := w.railway.byID[c.Train]; ok && r.Phase == wrecked {
		return func() { r.Cab = nil }, nil
	}
	forward, err := Drive{Train: c.Train}.prepare(w)
	return func() {
		forward()
		r := w.railway.byID[c.Train]
		r.Cab = nil
		r.survey()
		r.attend()
	}, err
}

// Drive sets the controls of a train that the player has taken over. The
// reverser moves only while the train stands.
type Drive struct {
	Train    string         `json:"train"`
	Controls train.Controls `json:"controls"`
}

func (c Drive) prepare(w *World) (func(), error) {
	r, err := w.runner(c.Train, true)
	switch {
	case err != nil:
		return nil, err
	case r.Cab == nil:
		return nil, refuse(NotDriven, "train %q is driven automatically; take it over first", c.Train)
	case c.Controls.Notch < train.Emergency || c.Controls.Notch > train.FullPower:
		return nil, refuse(Unknown, "there is no notch %d; they run from %d to %d", c.Controls.Notch, train.Emergency, train.FullPower)
	case c.Controls.Reverse != r.backing() && r.Speed > 0:
		return nil, refuse(StillMoving, "train %q must stand before its reverser is moved", c.Train)
	}
	return func() {
		turn := c.Controls.Reverse != r.backing()
		if r.Cab.Controls = c.Controls; turn {
			r.Cab.Rested, r.AskAt = 0, 0
			w.railway.signals.SetBack(r.index, c.Controls.Reverse)
			r.attend()
		}
	}, nil
}

// SetProtection turns train protection on or off. It starts on.
type SetProtection struct {
	On bool `json:"on"`
}

func (c SetProtection) prepare(w *World) (func(), error) {
	return func() { w.journal.Unprotected = !c.On }, nil
}

// Protected reports whether train protection is on.
func (w *World) Protected() bool { return !w.journal.Unprotected }

// Hold keeps a train at its stop, or at the end of the track that it has been
// given, until it is released.
type Hold struct {
	Train   string `json:"train"`
	Release bool   `json:"release,omitempty"`
}

func (c Hold) prepare(w *World) (func(), error) {
	r, err := w.runner(c.Train, false)
	return func() {
		if r.Held = !c.Release; r.Held {
			r.standDown()
		}
		r.attend()
	}, err
}

// standDown withdraws a train's request, and what was promised on its account.
func (r *runner) standDown() {
	r.rw.signals.Withdraw(r.index)
	r.rw.signals.Reconsider(r.index)
}

// Fail makes a train break down: it brakes to a stand, and stays until repaired.
type Fail struct {
	Train  string `json:"train"`
	Repair bool   `json:"repair,omitempty"`
}

func (c Fail) prepare(w *World) (func(), error) {
	r, err := w.runner(c.Train, false)
	return func() {
		r.catchUp(w.Now())
		if r.Failed = !c.Repair; r.Failed {
			r.standDown()
		}
		r.attend()
	}, err
}

// keep holds a train at its stop, or off the map, until a tick.
func (r *runner) keep(until Tick) {
	r.NotBefore = max(r.NotBefore, until)
	if r.Phase == leaving {
		r.Phase = dwelling
		r.standDown()
	}
	r.attend()
}

// inTheWay fills in a refusal from what the interlocking found.
func (w *World) inTheWay(err *Refusal, c interlock.Conflict) *Refusal {
	rw := w.railway
	err.Spans = []track.Span{rw.graph.Sections[c.At].Span}
	if c.Train == interlock.Nobody {
		for _, r := range rw.signals.Routes() {
			if rw.graph.Touches(c.At.Way(track.Forward), r.Ways) {
				err.Route, err.Spans = rw.layout.Signals[r.Signal].ID, rw.spans(nil, r.Ways)
				return err
			}
		}
		for _, ref := range rw.closed {
			if p, ok := rw.platform(ref); ok && p.Overlaps(err.Spans[0]) {
				err.Closed, err.Spans = ref, []track.Span{p.Span}
			}
		}
		err.Message += ": a route is set over the track, or it is closed"
		return err
	}
	r := &rw.runners[c.Train]
	err.Train, err.Spans = r.service.ID, r.holding()
	err.Message += fmt.Sprintf(": train %q holds the track", err.Train)
	return err
}
