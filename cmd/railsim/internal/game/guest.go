//go:build ebitenginevmguest

package game

import (
	"os"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"railsim/cmd/railsim/internal/e2e"
	"railsim/train"
)

// clock, for end-to-end tests, makes each frame last one step of the world,
// however fast the computer.
type clock struct{}

func (*clock) tick() float64 { return train.Step.Seconds() }

func (*clock) spent() bool { return false }

// report describes the screen when a test asks.
func (w *window) report() error {
	if !inpututil.IsKeyJustPressed(e2e.SightKey) {
		return nil
	}
	data, err := w.sight()
	if err != nil {
		return err
	}
	return os.WriteFile(os.Getenv(e2e.SightFile), data, 0o600)
}
