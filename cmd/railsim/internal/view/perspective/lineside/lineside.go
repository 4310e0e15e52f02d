// Package lineside draws platforms, signals and signs in perspective.
package lineside

import (
	"railsim/cmd/railsim/internal/solid"
	"railsim/sim"
)

// Objects draws what stands beside the line. Its zero value is ready.
type Objects struct{}

// Draw adds what is in sight to a frame, with names in the given language.
func (o *Objects) Draw(f *solid.Frame, w *sim.World, lang string) {}
