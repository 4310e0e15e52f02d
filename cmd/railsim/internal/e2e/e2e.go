// Package e2e plays the real game as a player would, with injected keys, clicks
// and gamepad buttons, and reads what the screen then says.
//
// The game runs as a guest of Ebitengine's vmhost. That build differs from the
// player's in two ways: each frame lasts exactly one step of the world, and it
// answers SightKey by describing its screen. The tests need a display, such as
// Xvfb, and skip without one. Set RAILSIM_SHOTS to a folder to keep pictures.
package e2e

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
)

// When SightKey is pressed, the guest writes a Sight, as JSON, to the file that
// the environment variable SightFile names.
const (
	SightKey  = ebiten.KeyF24
	SightFile = "RAILSIM_SIGHT"
)

// Sight is what a player can see. In a browser, railsimSight() returns it.
type Sight struct {
	Labels  []ui.Label
	Icons   []ui.Label // the buttons that have no label, by their tips
	Tip     string
	Cards   []ui.Rect
	Camera  topdown.Camera
	Eye     *camera.Shot       // nil unless a train is being ridden
	Targets map[string]ui.Rect // on the signal box panel, if that is shown
	Density float64
}
