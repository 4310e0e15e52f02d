// Package stock draws trains in perspective.
package stock

import (
	"railsim/cmd/railsim/internal/solid"
	"railsim/sim"
)

// Trains draws the trains of a world. Its zero value is ready.
type Trains struct{}

// Draw adds the trains that are in sight to a frame, and may set its
// Headlight. Back is the share of a step by which the picture lags the world.
func (t *Trains) Draw(f *solid.Frame, w *sim.World, back float64) {}
