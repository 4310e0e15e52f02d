package dispatch

import (
	"slices"

	"railsim/sim"
	"railsim/sim/plan"
)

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
