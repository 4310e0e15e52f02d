package dispatch

import (
	"slices"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// needsRoute returns the manual signal at which a train waits, or soon will. It
// asks the signals, which answer a command at once, even while the game is paused.
func needsRoute(w *sim.World, t sim.Train) (signal int, ok bool) {
	const near, soon = 1200 * track.Metre, 40 // seconds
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

// hasFreeRoute reports whether any route from a signal could be set now.
func hasFreeRoute(w *sim.World, signal int) bool {
	return slices.ContainsFunc(w.Destinations(signal), func(to sim.Destination) bool {
		return w.Can(sim.SetRoute{Signal: w.Layout().Signals[signal].ID, To: to}) == nil
	})
}

func manualSignals(w *sim.World) (signals []plan.PlacedSignal) {
	for i, s := range w.Layout().Signals {
		if w.Manual(i) {
			signals = append(signals, s)
		}
	}
	return signals
}
