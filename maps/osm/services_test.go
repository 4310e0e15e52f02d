package osm

import (
	"fmt"
	"slices"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

func TestTrainsKeepToTheSideThatTheDataShows(t *testing.T) {
	double := func() *sketch { return newSketch().way("", pts(0, 0, 5000, 0)).way("", pts(0, 4.5, 5000, 4.5)) }
	left := double().way("oneway=yes", pts(0, 904.5, 3000, 904.5)).way("oneway=yes", pts(3000, 900, 0, 900))
	for y, s := range map[float64]*sketch{0: double(), 4.5: left} {
		m := s.imported(t)
		eastward, found := m.at(2500, y), false
		for _, service := range m.Services {
			if start := service.Starts[0]; start.Track == eastward.Track {
				found = true
				if start.Facing != eastward.Facing || service.Then != plan.Leave {
					t.Errorf("%s does not only run east along y = %v", service.ID, y)
				}
			}
		}
		if !found {
			t.Errorf("no train runs along y = %v", y)
		}
	}
}

func TestShuttlesOnASingleLineCrossAtAHaltInItsLoop(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 4000, 0, 4400, 0, 9000, 0)).
		way("service=siding", pts(4000, 0, 4050, 4.5, 4350, 4.5, 4400, 0)).imported(t)
	loop := m.at(4200, 4.5).Track
	if len(m.Services) != 2 || !slices.ContainsFunc(m.Stations, func(s plan.PlacedStation) bool {
		return len(s.Platforms) == 2 && (s.Platforms[0].Track == loop || s.Platforms[1].Track == loop)
	}) {
		t.Errorf("got %d trains, and stations %v", len(m.Services), m.Stations)
	}
	m.wantLively(t)
}

func TestHaltsAreNumberedAlongTheLine(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 12000, 0)).imported(t)
	var places []track.Dist
	for i, s := range m.Stations {
		places = append(places, s.Platforms[0].From)
		if s.ID != fmt.Sprint("Halt ", i+1) {
			t.Errorf("station %d is %q", i+1, s.ID)
		}
	}
	if len(places) < 3 || !slices.IsSorted(places) {
		t.Errorf("the halts are at %v", places)
	}
}

func TestNoHaltIsMadeUpBetweenRealStations(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 200, 0, 14800, 0, 15000, 0)).
		node(200, 0, "railway=stop,name=Ash").node(14800, 0, "railway=stop,name=Birch").imported(t)
	if len(m.Stations) != 2 || len(m.Services) != 1 || m.Services[0].Then != plan.Repeat {
		t.Errorf("got stations %v and %d trains", m.Stations, len(m.Services))
	}
}
