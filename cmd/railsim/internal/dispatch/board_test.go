package dispatch

import (
	"testing"

	"railsim/sim/plan"
)

func TestTheBoardNamesTheStationAtWhichATrainTurnsBack(t *testing.T) {
	var stations []plan.PlacedStation
	for _, name := range []string{"A", "B", "C"} {
		stations = append(stations, plan.PlacedStation{Name: plan.Text{En: name}})
	}
	for _, c := range []struct {
		stops string
		then  plan.Then
		at    int
		want  string
	}{
		{"ABC", plan.Stay, 0, "C"}, {"ABC", plan.Stay, 2, ""},
		{"ABA", plan.Leave, 0, "B"}, {"ABA", plan.Leave, 1, "A"},
		{"ABCB", plan.Repeat, 1, "C"}, {"ABCB", plan.Repeat, 2, "A"}, {"ABCBA", plan.Repeat, 4, "C"},
	} {
		service := &plan.Service{Then: c.then}
		for _, name := range c.stops {
			service.Stops = append(service.Stops, plan.BookedStop{Station: int(name - 'A')})
		}
		if got := destination(stations, service, c.at+1, plan.Text{En: c.stops[c.at : c.at+1]}); got.En != c.want {
			t.Errorf("at stop %d of %s, the train is for %q, want %q", c.at, c.stops, got.En, c.want)
		}
	}
}
