package gesture

import (
	"slices"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// threeStops runs a train over the first three of four stations, 2 km apart.
func threeStops(t *testing.T) (p *player, ids []string, w *sim.World) {
	p = newPlayer(t)
	p.line(Style{}, 0, 0, 6000, 0)
	for i := range 4 {
		p.build(AddPlatform(p.Site, p.on(2000*float64(i), 0), 120))
		ids = append(ids, p.Stations[i].ID)
	}
	p.build(AddService(p.Site, ids[:3], "railcar", 1))
	return p, ids, sim.New(p.Layout)
}

func TestExtendingAServiceSkipsNoStopOfATrainOnItsWayBack(t *testing.T) {
	p, ids, w := threeStops(t)
	train := w.Trains()[0]
	for len(train.Calls()) < 3 || train.Speed() == 0 {
		w.Run(time.Second)
	}
	patch, _ := Reroute(p.Plan.Trains[0], ids, "railcar", 1)
	if err := w.Do(sim.Edit{Patch: patch}); err != nil {
		t.Fatal(err)
	}
	w.Run(20 * time.Minute)
	calls := w.Trains()[0].Calls()
	for i, want := range []int{0, 1, 2, 1, 0, 1, 2, 3, 2} {
		if calls[i].Station != ids[want] {
			t.Fatalf("call %d should be at %s: %v", i, ids[want], calls)
		}
	}
}

func TestAStandingTrainTakesUpALaterDeparture(t *testing.T) {
	p, _, w := threeStops(t)
	w.Run(5 * time.Second)
	service := p.Plan.Trains[0]
	service.Stops = slices.Clone(service.Stops)
	service.Stops[0].Depart = new(p.Start + 300)
	var patch plan.Patch
	patch.Trains.Put(service)
	if err := w.Do(sim.Edit{Patch: patch}); err != nil {
		t.Fatal(err)
	}
	w.Run(10 * time.Minute)
	if left := w.Trains()[0].Calls()[0].Departed.Duration(); left.Round(time.Second) != 5*time.Minute {
		t.Errorf("it left after %v, want 5 minutes", left)
	}
}
