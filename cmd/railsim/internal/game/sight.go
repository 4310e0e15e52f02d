//go:build js || ebitenginevmguest

package game

import (
	"encoding/json"

	"railsim/cmd/railsim/internal/e2e"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
)

// sight describes the screen for a test, as JSON.
func (w *window) sight() ([]byte, error) {
	sight := e2e.Sight{
		Labels: w.frame.Labels(), Icons: w.frame.Icons(), Tip: w.frame.TipText(),
		Cards: w.frame.Covered(), Camera: w.shell.screen.camera(), Density: w.density,
	}
	if p, ok := w.shell.screen.(*play); ok && p.stage.Riding() {
		sight.Eye = new(p.stage.Eye())
	}
	if p, ok := w.shell.screen.(*play); ok && p.stage.OnSchematic() {
		sight.Targets = targets(p.stage.Schematic.Schematic)
	}
	return json.Marshal(sight)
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
