package sheet

import (
	"cmp"
	"slices"

	"railsim/sim/plan"
)

func stationsOf(t *plan.Train) []string {
	stations := make([]string, len(t.Stops))
	for i, s := range t.Stops {
		stations[i] = s.Station
	}
	return stations
}

// stationOrder returns a short list of stations in which each run's come in order.
func stationOrder(runs []plan.Train) (order []string, err error) {
	journeys := make([][]string, len(runs))
	for i := range runs {
		journeys[i] = stationsOf(&runs[i])
	}
	slices.SortStableFunc(journeys, func(a, b []string) int { return cmp.Compare(len(b), len(a)) })
	for _, journey := range journeys {
		if fitFrom(journey, order, 0) != nil {
			continue
		}
		if len(order)*len(journey) > maxGridCells {
			return nil, errGridTooLarge
		}
		order = merge(order, journey)
	}
	return order, nil
}

// merge returns the shortest list that holds both in order. A journey that has
// no leg in common with the list, as one the other way, goes after it.
func merge(order, journey []string) (merged []string) {
	// shared[i][j] is the most that order[i:] and journey[j:] have in common.
	shared := make([][]int32, len(order)+1)
	shared[len(order)] = make([]int32, len(journey)+1)
	for i := len(order) - 1; i >= 0; i-- {
		shared[i] = make([]int32, len(journey)+1)
		for j := len(journey) - 1; j >= 0; j-- {
			shared[i][j] = max(shared[i+1][j], shared[i][j+1])
			if order[i] == journey[j] {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	if shared[0][0] < 2 {
		if len(order) > 0 && order[len(order)-1] == journey[0] {
			journey = journey[1:]
		}
		return slices.Concat(order, journey)
	}
	i, j := 0, 0
	for i < len(order) && j < len(journey) {
		switch {
		case shared[i+1][j] == shared[i][j]:
			merged, i = append(merged, order[i]), i+1
		case order[i] == journey[j]:
			merged, i, j = append(merged, order[i]), i+1, j+1
		default:
			merged, j = append(merged, journey[j]), j+1
		}
	}
	return slices.Concat(merged, order[i:], journey[j:])
}

// fitFrom returns the earliest places in order[from:] for a journey's stations, or nil.
func fitFrom(journey, order []string, from int) (places []int) {
	for i := from; i < len(order); i++ {
		if order[i] != journey[len(places)] {
			continue
		}
		places = append(places, i)
		if len(places) == len(journey) {
			return places
		}
	}
	return nil
}

// tightestFit returns the places for a journey's stations that span the fewest rows.
func tightestFit(journey, order []string) (best []int) {
	span := func(places []int) int { return places[len(places)-1] - places[0] + 1 }
	for places := fitFrom(journey, order, 0); places != nil; places = fitFrom(journey, order, places[0]+1) {
		if best == nil || span(places) < span(best) {
			best = places
		}
		if span(best) == len(journey) {
			break
		}
	}
	return best
}
