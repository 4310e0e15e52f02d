package sim

import (
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/railway"
	"railsim/track"
	"railsim/train"
)

// TakeOver puts the player in a train's cab.
type TakeOver struct {
	Train string `json:"train"`
}

func (c TakeOver) prepare(w *World) (func(), error) {
	t, err := w.orderable(c.Train, true)
	return func() {
		if t.Cab == nil {
			t.TakeOver()
			w.readEvents()
			w.judge.Board(t)
		}
	}, err
}

// HandBack returns a train to the automatic driver.
type HandBack struct {
	Train string `json:"train"`
}

func (c HandBack) prepare(w *World) (func(), error) {
	t := w.railway.Train(c.Train)
	if t == nil || !t.Wrecked {
		if _, err := (Drive{Train: c.Train}).prepare(w); err != nil {
			return nil, err
		}
	}
	return t.HandBack, nil
}

// Drive sets the controls of a train that the player has taken over. The
// reverser moves only while the train stands.
type Drive struct {
	Train    string         `json:"train"`
	Controls train.Controls `json:"controls"`
}

func (c Drive) prepare(w *World) (func(), error) {
	t, err := w.orderable(c.Train, true)
	switch {
	case err != nil:
		return nil, err
	case t.Cab == nil:
		return nil, refuse(NotDriven, "train %q is driven automatically; take it over first", c.Train)
	case c.Controls.Notch < train.Emergency || c.Controls.Notch > train.FullPower:
		return nil, refuse(Unknown, "there is no notch %d; they run from %d to %d", c.Controls.Notch, train.Emergency, train.FullPower)
	case c.Controls.Reverse != t.SettingBack() && t.Speed() > 0:
		return nil, refuse(StillMoving, "train %q must stand before its reverser is moved", c.Train)
	}
	return func() { t.SetControls(c.Controls) }, nil
}

// SetProtection turns train protection on or off. It starts on.
type SetProtection struct {
	On bool `json:"on"`
}

func (c SetProtection) prepare(w *World) (func(), error) {
	return func() { w.railway.Fleet.Unprotected = !c.On }, nil
}

// Protected reports whether train protection is on.
func (w *World) Protected() bool { return !w.railway.Fleet.Unprotected }

// Driven reports whether a player is driving the train.
func (t Train) Driven() bool { return t.now().Cab != nil }

// Controls returns how a player has set the train's controls.
func (t Train) Controls() train.Controls {
	if c := t.now().Cab; c != nil {
		return c.Controls
	}
	return train.Controls{}
}

// Protection returns what train protection is doing to a player's train.
func (t Train) Protection() train.Supervision {
	if c := t.now().Cab; c != nil {
		return c.Supervision
	}
	return train.Quiet
}

// StoppingDistance returns how far a player's train would run with the handle
// left where it is. It reports false if that would not stop it in three minutes.
func (t Train) StoppingDistance() (track.Dist, bool) {
	r := t.now()
	if r.Cab == nil {
		return 0, false
	}
	m := r.Motion()
	m.At = 0
	line := r.Ahead(track.Dist(m.Speed)*track.Dist(3*clock.Minute) + track.Metre).Line
	return r.Physics().StoppingPoint(m, r.Cab.Response, r.Cab.Notch(r.Secured()), line)
}

// Stopping is how a player's train lies to the mark of its next stop.
type Stopping struct {
	Error     track.Dist    // how far its head is beyond the mark, or short if negative
	Tolerance track.Dist    // the Error of a good stop, either way
	AtStation bool          // a stop here would count
	Counting  bool          // it stands at the station, and unless it moves
	CountsIn  time.Duration // the stop is taken as made after this long
}

// Stopping reports on the next stop of a train that a player drives, if the way there is known.
func (t Train) Stopping() (Stopping, bool) {
	r := t.now()
	next, _ := r.NextStop()
	if r.Cab == nil || !next.Known {
		return Stopping{}, false
	}
	s := Stopping{Error: -next.Distance, Tolerance: t.world.StopTolerance(t.world.Grade())}
	rest, near := railway.RestNeeded(s.Error)
	s.AtStation = r.Marked && near
	if s.AtStation && r.Speed() == 0 && r.Approaching() {
		s.Counting, s.CountsIn = true, max(rest-r.Cab.Rested, 0).Duration()
	}
	return s, true
}
