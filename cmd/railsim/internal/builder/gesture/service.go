package gesture

import (
	"slices"

	"railsim/sim/plan"
)

// AddService runs trains through stations, given by id, and back again for ever.
// If the last station is the first, they go round instead.
func AddService(s Site, stations []string, stock string, trains int) (plan.Patch, error) {
	if len(stations) < 2 {
		return plan.Patch{}, TooFewStops
	}
	far := stations[len(stations)-1]
	if far == stations[0] {
		far = stations[len(stations)/2]
	}
	return Reroute(plan.Train{ID: serviceID(s, stations[0]+"-"+far)}, stations, stock, trains)
}

// Reroute is Service for one that already runs.
func Reroute(t plan.Train, stations []string, stock string, trains int) (patch plan.Patch, err error) {
	t.Stock, t.Then, t.Stops = stock, "repeat", stopsFor(stations)
	if len(t.Stops) < 2 {
		return patch, TooFewStops
	}
	patch.Trains.Put(counted(t, trains))
	return patch, nil
}

func stopsFor(stations []string) (stops []plan.Stop) {
	for _, id := range stations {
		stops = append(stops, plan.Stop{Station: id})
	}
	last := len(stops) - 1
	if last > 0 && stops[0] == stops[last] {
		return stops[:last]
	}
	for i := last - 1; i > 0; i-- {
		stops = append(stops, stops[i])
	}
	return stops
}

// Clicks returns the stations that would make a train's service. There are none
// if it has more to it than Service can say, such as a timetable.
func Clicks(t plan.Train) []string {
	var calls []string
	for _, stop := range t.Stops {
		calls = append(calls, stop.Station)
	}
	if len(calls) < 2 || t.Then != "repeat" || t.Track != "" || t.Every > 0 {
		return nil
	}
	for _, clicks := range [][]string{calls[:len(calls)/2+1], append(calls, calls[0])} {
		if slices.Equal(stopsFor(clicks), t.Stops) {
			return clicks
		}
	}
	return nil
}

// serviceID makes an id unique. It does not end in "-2", which is how a
// service's second train is named.
func serviceID(s Site, id string) string {
	taken := func(id string) bool {
		return slices.ContainsFunc(s.Plan.Trains, func(t plan.Train) bool { return t.ID == id })
	}
	if !taken(id) {
		return id
	}
	return unused(id+"-relief", taken)
}

// Recount changes how many trains work an entry of the plan's list. None removes it.
func Recount(s Site, entry, trains int) (patch plan.Patch) {
	if t := s.Plan.Trains[entry]; trains > 0 {
		patch.Trains.Put(counted(t, trains))
	} else {
		patch.Trains.Remove(t.ID)
	}
	return patch
}

func counted(t plan.Train, trains int) plan.Train {
	t.Count = trains
	if trains == 1 {
		t.Count = 0
	}
	return t
}
