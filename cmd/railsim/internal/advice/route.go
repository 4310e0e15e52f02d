package advice

import (
	"railsim/sim"
	"railsim/track"
)

// RouteNeeded returns the manual signal at which a train waits, or soon will. It
// asks the signals, which answer a command at once, even while the game is paused.
func RouteNeeded(w *sim.World, t sim.Train) (signal int, ok bool) {
	const soon, warning = 40, 15 // seconds
	v := metresPerSecond(t.Speed())
	near := track.Dist(max(1200, v*warning+v*v/(2*t.Stock().Brake))) * track.Metre
	status := t.Status()
	due, isDue := t.NextStop()
	dwells := status.Kind == sim.Dwelling && status.Until > w.Clock(w.Now())+soon
	if !isDue || t.Held() || dwells || status.Kind == sim.BrokenDown || status.Kind == sim.Deadlocked {
		return 0, false
	}
	// A train that is to reverse has its signal behind it.
	if s, ok := w.Signal(status.Signal); ok && status.Kind == sim.WaitingForPlayer && s.Aspect == sim.Stop {
		return s.Index, s.Manual
	}
	for _, s := range t.Ahead(near).Signals {
		if s.Aspect == sim.Stop {
			return s.Signal, w.Manual(s.Signal) && s.At < min(due.Distance, near) && due.Known
		}
	}
	return 0, false
}
