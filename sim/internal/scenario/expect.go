package scenario

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/plan"
)

// Arrivals follows the arrivals that a map expects. Both fields are by expectation.
type Arrivals struct {
	At      []*clock.Tick // when its train made the visit that it is about, or nil
	Earlier map[int]int   // how many visits it has made before that one
}

// Read notes the arrivals that are expected.
func (a *Arrivals) Read(expected []plan.Expect, reports []journal.Report) {
	for _, r := range reports {
		if r.Kind != journal.Arrived || r.Starts {
			continue
		}
		for i, e := range expected {
			switch {
			case a.At[i] != nil || e.Train != r.Train || e.Arrives != r.Where:
			case a.Earlier[i]+1 >= e.Visit:
				a.At[i] = new(r.Tick)
			case a.Earlier == nil:
				a.Earlier = map[int]int{i: 1}
			default:
				a.Earlier[i]++
			}
		}
	}
}
