package scenario

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/plan"
)

// Arrivals holds, for each of a map's expectations, when its train first arrived
// at its station, or nil.
type Arrivals []*clock.Tick

// Read notes the arrivals that are expected.
func (a Arrivals) Read(expected []plan.Expect, reports []journal.Report) {
	for _, r := range reports {
		if r.Kind != journal.Arrived {
			continue
		}
		for i, e := range expected {
			if a[i] == nil && e.Train == r.Train && e.Arrives == r.Where {
				a[i] = new(r.Tick)
			}
		}
	}
}
