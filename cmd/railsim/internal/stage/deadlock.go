package stage

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// A Circle is the trains that make a deadlock. Each waits for the next, and the
// last for the first. Trains that only queue behind them are not in it.
type Circle []sim.Train

// CircleFrom returns the circle that a train is in or waits for. It is empty if
// the train is not deadlocked.
func CircleFrom(w *sim.World, t sim.Train) Circle {
	var c Circle
	for {
		if i := slices.IndexFunc(c, func(u sim.Train) bool { return u.ID() == t.ID() }); i >= 0 {
			return c[i:]
		}
		s := t.Status()
		next, ok := w.Train(s.Other)
		if s.Kind != sim.Deadlocked || !ok {
			return c
		}
		c, t = append(c, t), next
	}
}

// FirstCircle returns one of a world's circles, if it has any.
func FirstCircle(w *sim.World) Circle {
	for _, t := range w.Trains() {
		if c := CircleFrom(w, t); len(c) > 0 {
			return c
		}
	}
	return nil
}

// ToSetBack returns the train to offer first. That is the last to have left a
// station, because it is likely to have room behind it.
func (c Circle) ToSetBack() sim.Train {
	return slices.MaxFunc(c, func(a, b sim.Train) int { return cmp.Compare(lastDeparture(a), lastDeparture(b)) })
}

// Before returns a time at which the deadlock was still to be made: a whole
// minute, at least one before the last of its trains left a station.
func (c Circle) Before() sim.Tick {
	var last sim.Tick
	for _, t := range c {
		for _, call := range t.Calls() {
			last = max(last, call.Departed)
		}
	}
	return sim.Tick(max(0, last.Duration()-time.Minute).Truncate(time.Minute) / sim.Step)
}

// lastDeparture returns when a train left its last stop, or -1 if it is still there.
func lastDeparture(t sim.Train) sim.Tick {
	call, ok := t.LastCall()
	if ok && !call.HasLeft {
		return -1
	}
	return call.Departed
}

// Circle says in one line who waits for whom.
func (w Words) Circle(c Circle) string {
	const most = 5
	var names []string
	for _, t := range c[:min(len(c), most)] {
		names = append(names, w.Text(t.Name()))
	}
	if len(c) > most {
		names = append(names, "…")
	}
	return w.T("deadlock.circle", "Trains", strings.Join(append(names, names[0]), " → "))
}

// SetBack puts the player in a train's cab, and says how to reverse it clear.
func (s *Stage) SetBack(w Words, t sim.Train) {
	if err := s.World.Do(sim.TakeOver{Train: t.ID()}); err != nil {
		s.Say(ui.Bad, w.Refusal(err))
		return
	}
	s.Ride(t.ID())
	s.Pace.RealTime()
	s.Say(ui.Info, w.T("trouble.set-back-how"))
	if s.World.Game().Ending == sim.Gridlocked {
		s.Say(ui.Info, w.T("deadlock.result-stands"))
	}
}
