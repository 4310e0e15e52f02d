//go:build ebitenginevmguest

package game

import (
	"encoding/json"
	"os"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"railsim/cmd/railsim/internal/e2e"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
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
	sight := e2e.Sight{
		Labels: w.frame.Labels(), Tip: w.frame.TipText(),
		Cards: w.frame.Covered(), Camera: w.shell.screen.camera(), Density: w.density,
	}
	if p, ok := w.shell.screen.(*play); ok && p.stage.Riding() {
		sight.Eye = new(p.stage.Eye())
	}
	if p, ok := w.shell.screen.(*play); ok && p.stage.OnSchematic() {
		sight.Targets = targets(p.stage.Schematic.Schematic)
	}
	data, err := json.Marshal(sight)
	if err != nil {
		return err
	}
	return os.WriteFile(os.Getenv(e2e.SightFile), data, 0o600)
}

// targets names the schematic's signals, platforms and switches, and says where they are on the screen.
func targets(v view.Schematic) map[string]ui.Rect {
	l, all := v.Scene.Area.Layout, map[string]ui.Rect{}
	for _, t := range v.Scene.Targets() {
		switch box := schematic.OnScreen(v.Camera, t.Box); t.Kind {
		case topdown.OnSignal:
			all[l.Signals[t.Signal].ID] = box
		case topdown.OnStation:
			all[l.Stations[t.Station].ID+" "+l.Stations[t.Station].Platforms[t.Platform].ID] = box
		case topdown.OnSwitch:
			all["switch "+l.Net.Nodes[l.Net.EndNode(t.Way)].Name] = box
		case topdown.OnStationName:
			all["to "+l.Stations[t.Station].ID] = box
		}
	}
	return all
}
