package sim

import (
	"fmt"
	"reflect"

	"railsim/sim/internal/railway"
	"railsim/sim/internal/savefile"
	"railsim/sim/plan"
	"railsim/track"
)

// Command is a change that a player makes to the world. This package defines
// them all.
type Command interface {
	// prepare returns what carries the command out, or why it cannot be.
	// It changes nothing itself.
	prepare(*World) (func(), error)
	stored() savefile.Command
}

// Do carries out a command, and records it for the replay. If it returns an
// error, a *Refusal, nothing has changed.
func (w *World) Do(c Command) error {
	do, err := w.permit(c)
	if err != nil {
		return err
	}
	w.history.add(w.railway.Now(), c)
	do()
	w.readEvents()
	return nil
}

// Can returns the error that Do would, and changes nothing.
func (w *World) Can(c Command) error {
	_, err := w.permit(c)
	return err
}

func (w *World) permit(c Command) (func(), error) {
	if !reflect.Indirect(reflect.ValueOf(c)).IsValid() {
		return nil, refuse(NotAllowed, "there is no command")
	}
	if s := w.Layout().Plan.Scenario; s != nil {
		if err := w.keepToRole(s, commandOf(c.stored())); err != nil {
			return nil, err
		}
	}
	return c.prepare(w)
}

// keepToRole refuses what is not the job of a scenario's player. A dispatcher
// may drive a train only to set it back out of a deadlock.
func (w *World) keepToRole(s *plan.Scenario, c Command) error {
	var ok bool
	switch c := c.(type) {
	case SetProtection:
		if s.Protection != "" {
			return refuse(NotAllowed, "this scenario keeps train protection %s", s.Protection)
		}
		ok = true
	case Drive:
		t, known := w.Train(c.Train)
		ok = s.Plays() != plan.RoleDispatch || known && t.Driven()
	case SetGrade:
		ok = s.Plays() == plan.RoleDrive
	case SetManual:
		if signal, known := w.Signal(c.Signal); known && s.Par != nil && !c.Manual && w.Layout().Signals[signal.Index].Manual {
			return refuse(StaysManual, "you are scored against the automatic signalling, so this signal stays on manual")
		}
		ok = s.Plays() != plan.RoleDrive
	case SetRoute, CancelRoute, ThrowSwitch, Hold:
		ok = s.Plays() != plan.RoleDrive
	case TakeOver:
		t, known := w.Train(c.Train)
		ok = s.Plays() == plan.RoleBuild || s.Plays() == plan.RoleDispatch && known && t.Status().Kind == Deadlocked
	case HandBack:
		t, known := w.Train(c.Train)
		ok = s.Plays() == plan.RoleBuild || s.Plays() == plan.RoleDispatch && known && t.Driven()
	case Disrupt: // It can only hinder, and excuses no lateness.
		ok = true
	case Edit, OpenLine:
		ok = s.Plays() == plan.RoleBuild
	}
	if !ok {
		return refuse(NotAllowed, "in this scenario your job is to %s", s.Role)
	}
	return nil
}

// enact carries out a command on the scenario's behalf, so it is not recorded.
// One that cannot be, such as the failure of a train that has left, is only news.
func (w *World) enact(c Command) {
	if do, err := c.prepare(w); err == nil {
		do()
		w.readEvents()
	}
}

// orderable returns a train that can still be given orders.
func (w *World) orderable(id string, mustBeOnMap bool) (*railway.Train, error) {
	t := w.railway.Train(id)
	switch {
	case t == nil:
		return nil, refuse(Unknown, "there is no train %q", id)
	case !t.TakesOrders() || mustBeOnMap && !t.OnMap():
		err := refuse(Unavailable, "train %q takes no orders: %v", id, Train{w, t}.Status())
		err.Train = id
		return nil, err
	}
	return t, nil
}

// Refusal is why a command was not carried out.
type Refusal struct {
	Kind    RefusalKind
	Message string        // in English
	Train   string        // the train in the way, if any
	Spans   []track.Span  // the track in question, if any
	Route   string        // the signal from which the route in the way was set, if any
	Closed  PlatformRef   // the closed platform in the way, if any
	Problem *plan.Problem // of a BadEdit: the first error in the edited map, if it has one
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
	Occupied       RefusalKind = "occupied" // by Train, Route or Closed
	ApproachLocked RefusalKind = "approach-locked"
	SwitchLocked   RefusalKind = "switch-locked"
	TrackInUse     RefusalKind = "track-in-use"
	BadEdit        RefusalKind = "bad-edit" // the edited map has an error
	NotAllowed     RefusalKind = "not-allowed"
	StaysManual    RefusalKind = "stays-manual" // in a game against the automatic signalling
	TooDear        RefusalKind = "too-dear"
)

func refuse(kind RefusalKind, format string, args ...any) *Refusal {
	return &Refusal{Kind: kind, Message: fmt.Sprintf(format, args...)}
}
