package dispatch

import (
	"bytes"
	"reflect"
	"testing"
	"time"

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
	for _, train := range w.Trains() {
		got, want := once.histories[train.ID()].Lines, often.histories[train.ID()].Lines
		if len(got) != 1 || len(got[0]) < 100 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s should have one line, with a mark every 3 s. Drawn often:\n%v\nDrawn once, after a load:\n%v", train.ID(), want, got)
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
