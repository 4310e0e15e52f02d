package gesture

import (
	"strings"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

func TestSignalsAndPlatformsKeepOutOfFoulingZones(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 2000, 0)
	p.line(Style{}, 1000, 0, 1900, 400)
	p.build(AddSignal(p.Site, p.on(1050, -1), false))
	p.build(AddPlatform(p.Site, p.on(1090, -1), 120))
	if g := p.Signals[0]; g.Facing != track.Backward {
		t.Errorf("a signal to the south is for westbound trains, but is %+v", g)
	}
}

func TestStationsAreNamedForTheirTownsAndJoinedOrMoved(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, -1000, 0, 6000, 0)
	p.line(Style{}, -500, 5, 500, 5)
	for _, click := range [][2]float64{{0, 0}, {0, 5}, {700, 0}, {5000, 0}, {5050, 0}} {
		p.build(AddPlatform(p.Site, p.on(click[0], click[1]), 100))
	}
	p.wantYAML("ash:", "灰原", "ash-east:", "東灰原", "halt-1:", "from: 6000, to: 6100")
	if len(p.Stations) != 3 || len(p.Stations[0].Platforms) != 2 || len(p.Stations[2].Platforms) != 1 {
		t.Error(p.yaml())
	}
}

func TestAPlatformOnATrackThatAStopNamesIsANewStation(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 9000, 0)
	var siding plan.Patch
	siding.Trains.Put(plan.Train{ID: "t", Stops: []plan.Stop{{Station: p.Plan.Tracks[0].ID}}})
	p.build(siding, nil)
	p.build(AddPlatform(p.Site, p.on(5000, 0), 100))
	if len(p.Plan.Stations) != 1 || len(p.Stations) != 2 {
		t.Error(p.yaml())
	}
}

func TestAServiceRunsOutAndBackAndShrinksWithItsStations(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 9000, 0)
	for _, x := range []float64{3000, 5000, 8000} {
		p.build(AddPlatform(p.Site, p.on(x, 0), 100))
	}
	calls := func() (ids string) {
		for _, stop := range p.Plan.Trains[0].Stops {
			ids += strings.TrimPrefix(stop.Station, "halt-")
		}
		return ids
	}
	service, err := AddService(p.Site, []string{"halt-1", "halt-2", "halt-3"}, "railcar", 2)
	if err != nil {
		t.Fatal(err)
	}
	p.Layout = p.Preview(service).After // which warns that the two cannot pass
	if calls() != "1232" || len(p.Services) != 2 {
		t.Fatal(p.yaml())
	}
	p.build(RemovePlatform(p.Site, 2, 0), nil)
	if calls() != "12" {
		t.Fatal(p.yaml())
	}
	p.build(RemovePlatform(p.Site, 0, 0), nil)
	if len(p.Plan.Trains) > 0 {
		t.Fatal(p.yaml())
	}
}

func TestRemovingTrackLeavesTheRestWhereItWas(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 1000, 300, 2500, 1500)
	p.build(RemoveTrack(p.Site, p.on(2500, 1500).On), nil)
	if len(p.Plan.Tracks[0].Path) != 2 {
		t.Fatalf("only the last piece should go:\n%s", p.yaml())
	}
	points := p.Net.Tracks[0].Pose(500 * track.Metre)
	p.line(Style{}, points.X, points.Y, 1500, -500)
	p.build(AddSignal(p.Site, p.on(100, 30), false))
	before, _ := p.FarEnd("branch-1")
	for _, stub := range []track.Point{{X: 900, Y: 270}, {X: 100, Y: 30}, {X: 465, Y: 142}} {
		p.build(RemoveTrack(p.Site, p.on(stub.X, stub.Y).On), nil)
	}
	if after, _ := p.FarEnd("branch-1"); after.Pose.Dist(before.Pose.Point) > 0.005 || len(p.Plan.Tracks) != 1 || len(p.Plan.Nodes) != 1 || len(p.Signals) > 0 {
		t.Errorf("the branch moved from %v to %v:\n%s", before.Pose, after.Pose, p.yaml())
	}
}

func TestAServiceCanBeReadBackAsItsClicksUnlessItHasATimetable(t *testing.T) {
	for _, clicks := range []string{"a b", "a b c d", "a b c a", "a b c d a"} {
		patch, _ := Reroute(plan.Train{}, strings.Fields(clicks), "emu", 1)
		service := *patch.Trains[0].Put
		if got := strings.Join(Clicks(service), " "); got != clicks {
			t.Errorf("%q reads back as %q", clicks, got)
		}
		service.Stops[0].Depart = new(plan.Clock(0))
		if Clicks(service) != nil {
			t.Errorf("editing %q would lose its timetable", clicks)
		}
	}
}
