package sim

import (
	"railsim/sim/internal/economy"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// TrackPrice returns what a length of track costs on a map that has a ground,
// with its formation at a height above the land. A depth is a negative height.
func TrackPrice(kind relief.Kind, height, length track.Dist) plan.Money {
	return economy.TrackPrice(kind, height, length)
}
