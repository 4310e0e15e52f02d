package stage

import (
	"slices"
	"time"

	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
)

// Trouble is what keeps a train from moving, when that is more than a wait for its turn.
type Trouble uint8

// The troubles, the worst last.
const (
	NoTrouble Trouble = iota
	Blocked           // by a train in worse trouble, or one that has finished
	Failed
	Stalled
	Deadlocked
	Wrecked
)

// TroubleOf sorts a status.
func TroubleOf(s sim.Status) Trouble {
	switch {
	case s.Kind.Wrecked():
		return Wrecked
	case s.Kind == sim.Deadlocked:
		return Deadlocked
	case s.Kind == sim.StuckOnGrade:
		return Stalled
	case s.Kind == sim.BrokenDown:
		return Failed
	case s.Kind == sim.Blocked:
		return Blocked
	}
	return NoTrouble
}

// Lasts reports whether only the player can end the trouble.
func (t Trouble) Lasts() bool { return t >= Stalled }

// Name returns the id of the message that names the trouble.
func (t Trouble) Name() string {
	return "trouble." + [...]string{"none", "blocked", "failed", "stalled", "deadlocked", "wrecked"}[t]
}

// Colour returns the colour in which to write of the trouble.
func (t Trouble) Colour() theme.Colour {
	if t == NoTrouble || t == Blocked {
		return theme.Accent
	}
	return theme.Bad
}

// Casualty is a train on the map that has failed, or is in worse trouble.
type Casualty struct {
	sim.Train
	Trouble Trouble
}

// Casualties returns the trains that have failed or worse, in the order found.
// The caller must not change the slice.
func (s *Stage) Casualties() []Casualty { return s.casualties.found }

// casualties reads the trains' statuses, and not events, so that it is right
// after a load. On a large map a search takes several frames.
type casualties struct {
	found []Casualty
	next  int // the index of the next train to look at
}

func (c *casualties) update(w *sim.World) {
	const perFrame, most = 100, 100
	trouble := func(t sim.Train) Trouble {
		if !t.OnMap() {
			return NoTrouble
		}
		return TroubleOf(t.Status())
	}
	for i := range c.found {
		c.found[i].Trouble = trouble(c.found[i].Train)
	}
	c.found = slices.DeleteFunc(c.found, func(old Casualty) bool { return old.Trouble < Failed })

	trains := w.Trains()
	if c.next >= len(trains) {
		c.next = 0
	}
	batch := trains[c.next:min(c.next+perFrame, len(trains))]
	c.next += len(batch)
	for _, t := range batch {
		known := func(old Casualty) bool { return old.ID() == t.ID() }
		if now := trouble(t); now >= Failed && len(c.found) < most && !slices.ContainsFunc(c.found, known) {
			c.found = append(c.found, Casualty{t, now})
		}
	}
}

// alerts returns the marks for the map.
func (c *casualties) alerts(w Words) (alerts []topdown.Alert) {
	for _, t := range c.found {
		text := w.Subject(t.ID()) + " · " + w.T(t.Trouble.Name())
		if t.Trouble == Deadlocked {
			text = w.T("deadlock.tag", "Train", w.Subject(t.ID()), "Other", w.object(t.Status().Other))
		}
		alerts = append(alerts, topdown.Alert{Train: t.ID(), Text: text, Wreck: t.Trouble == Wrecked})
	}
	return alerts
}

// Delay returns the delay to expect of a train. There is none to tell if it has
// no timetable, or if nobody knows when it will move again.
func Delay(t sim.Train) (delay time.Duration, known bool) {
	s := t.Status()
	repairIsDue := s.Kind == sim.BrokenDown && s.Until != 0
	timed := slices.ContainsFunc(t.Service().Stops, func(s plan.BookedStop) bool { return s.Arrive != nil || s.Depart != nil })
	if !timed || TroubleOf(s).Lasts() {
		return 0, false
	}
	delay = t.ExpectedDelay().Round(time.Second)
	return delay, delay > 0 || repairIsDue || TroubleOf(s) == NoTrouble
}

// DelayColour is the colour in which to write a delay.
func DelayColour(d time.Duration) theme.Colour {
	switch {
	case d < 30*time.Second:
		return theme.Good
	case d < 2*time.Minute:
		return theme.Accent
	}
	return theme.Bad
}
