package dispatch

import (
	"slices"
	"testing"

	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/maps"
)

func TestTheCursorCanGoFromAnySignalOrSwitchToAnyOther(t *testing.T) {
	for _, name := range maps.Railways() {
		l, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		scene, err := schematic.New(signalbox.Opening(l), "en")
		if err != nil {
			t.Fatal(err)
		}
		all := stops(scene)
		for _, start := range all {
			reached := []schematic.Target{start}
			for i := 0; i < len(reached); i++ {
				for _, way := range []ui.Pt{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
					if to := next(all, reached[i], way); !slices.Contains(reached, to) {
						reached = append(reached, to)
					}
				}
			}
			if len(reached) < len(all) {
				t.Errorf("%s: from %+v the cursor reaches %d of %d", name, start.Hit, len(reached), len(all))
			}
		}
	}
}
