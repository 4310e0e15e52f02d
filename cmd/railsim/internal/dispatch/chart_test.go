package dispatch

import (
	"bytes"
	"math"
	"slices"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/maps"
	"railsim/sim"
)

func TestTheChartIsTheSameHoweverOftenItIsDrawnAndAfterALoad(t *testing.T) {
	l, err := maps.Load("branch")
	if err != nil {
		t.Fatal(err)
	}
	draw := func(c *chart, w *sim.World) {
		c.chooseAxis(w, "")
		c.update(w, w.Trains())
	}
	w := sim.New(l)
	var often, once chart
	for range 300 {
		w.Run(time.Second)
		draw(&often, w)
	}
	var save bytes.Buffer
	if err := w.Save(&save); err != nil {
		t.Fatal(err)
	}
	loaded, err := sim.Restore(&save)
	if err != nil {
		t.Fatal(err)
	}
	draw(&once, loaded)
	// A save keeps places to the centimetre.
	alike := func(a, b diagram.Mark) bool { return a.Time == b.Time && math.Abs(a.At-b.At) < 0.02 }
	for _, train := range w.Trains() {
		got, want := once.histories[train.ID()].Lines, often.histories[train.ID()].Lines
		if len(got) != 1 || len(want) != 1 || len(got[0]) < 100 || !slices.EqualFunc(got[0], want[0], alike) {
			t.Errorf("%s should have the same one line in both, with a mark every 3 s", train.ID())
		}
	}
}

func TestTheChartTurnsToTheRouteOfASelectedTrainOnABranch(t *testing.T) {
	l, err := maps.Load("junction")
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l)
	var c chart
	turned := false
	for _, train := range w.Trains() {
		c.chooseAxis(w, train.ID())
		turned = turned || c.axis != c.main
		for _, stop := range train.Service().Stops {
			if _, on := c.axis.Station(stop.Station); !on {
				t.Errorf("with %s selected, %s is not on the chart", train.ID(), l.Stations[stop.Station].ID)
			}
		}
	}
	if !turned {
		t.Error("no train leaves the main line")
	}
	c.chooseAxis(w, "")
	if c.axis != c.main {
		t.Error("with no train selected, the axis stays on the branch")
	}
}
