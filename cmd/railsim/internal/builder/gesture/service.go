package gesture

import (
	"slices"

	"railsim/sim/plan"
)

// Service runs trains through stations, given by id, and back again for ever.
// If the last station is the first, they go round instead.
func (s Site) Service(stations []string, stock string, trains int) (patch plan.Patch, err error) {
	n := len(stations)
	round := n > 0 && stations[0] == stations[n-1]
	if n < 2 || round && n < 3 {
		return patch, TooFewStops
	}
	calls, far := stations[:n-1], stations[n/2]
	if !round {
		back := slices.Clone(stations[1:])
		slices.Reverse(back)
		calls, far = slices.Concat(calls, back), stations[n-1]
	}
	t := plan.Train{Stock: stock, Then: "repeat", ID: s.serviceID(stations[0] + "-" + far)}
	for _, id := range calls {
		t.Stops = append(t.Stops, plan.Stop{Station: id})
	}
	patch.Trains.Put(counted(t, trains))
	return patch, nil
}

// serviceID makes an id unique. It does not end in "-2", which is how a
// service's second train is named.
func (s Site) serviceID(id string) string {
	taken := func(id string) bool {
		return slices.ContainsFunc(s.Plan.Trains, func(t plan.Train) bool { return t.ID == id })
	}
	if !taken(id) {
		return id
	}
	return unused(id+"-relief", taken)
}

// Recount changes how many trains work an entry of the plan's list. None removes it.
func (s Site) Recount(entry, trains int) (patch plan.Patch) {
	if t := s.Plan.Trains[entry]; trains > 0 {
		patch.Trains.Put(counted(t, trains))
	} else {
		patch.Trains.Remove(t.ID)
	}
	return patch
}

func counted(t plan.Train, trains int) plan.Train {
	if t.Count = trains; trains == 1 {
		t.Count = 0
	}
	return t
}
