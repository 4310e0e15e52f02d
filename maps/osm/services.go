package osm

import (
	"cmp"
	"slices"
	"time"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/train"
)

// service is the trains of one line. If one of its trips ends where the other
// starts, that is the first, and the same train works both.
type service struct {
	trips    []trip // one, or out and back
	colour   plan.Colour
	stock    consist
	interval time.Duration

	mapped bool         // it is from route relations
	line   string       // that those share
	tags   extract.Tags // of the first
}

// turns reports whether a train that ends a trip goes on to work the next.
func (s *service) turns(i int) bool {
	return len(s.trips) == 2 && s.trips[i].turnsInto(s.trips[1-i])
}

// repeats reports whether the service is a shuttle, whose trains never leave the map.
func (s *service) repeats() bool { return s.turns(0) && s.turns(1) }

func (s *service) longDistance() bool {
	return slices.Contains([]string{"high_speed", "long_distance", "night", "car_shuttle"}, s.tags["service"])
}

// equip chooses the service's stock, and where that enters and leaves the map.
// It reports whether there is room for any trip.
func (s *service) equip(r *router) bool {
	s.stock = r.stockFor(s)
	var trips []trip
	for _, t := range s.trips {
		if t, ok := r.withEdgeCalls(t, s.stock.length()); ok {
			trips = append(trips, t)
		}
	}
	s.trips = trips
	return trips != nil
}

// wantedInterval is the mapped interval, or else a usual one for the kind of train.
func (s *service) wantedInterval() time.Duration {
	minutes := time.Duration(15)
	switch {
	case intervalOf(s.tags["interval"]) > 0:
		return max(intervalOf(s.tags["interval"]), 2*time.Minute)
	case s.longDistance():
		minutes = 60
	case s.stock.metro:
		minutes = 5
	case s.stock.kind == train.Tram || s.stock.kind == train.HighSpeed:
		minutes = 10
	case s.stock.kind == train.Freight:
		minutes = 30
	case s.mapped:
		minutes = 20
	}
	return minutes * time.Minute
}

const (
	shortDwell = 20 * time.Second // of trams and metros
	layover    = 2 * time.Minute
)

// dwell returns how long a train stands at a call of a trip. Where it turns,
// that counts as the end of the trip that brought it.
func (s *service) dwell(trip, call int) time.Duration {
	switch calls := s.trips[trip].calls; {
	case calls[call].station.edge || call == 0 && s.turns(len(s.trips)-1-trip):
		return 0
	case call == len(calls)-1 && s.turns(trip):
		return layover
	case s.stock.urban():
		return shortDwell
	}
	return plan.DefaultDwell
}

// margin is for how long a train holds a block before it comes to it, and while its tail clears it.
func (s *service) margin() time.Duration {
	if s.stock.urban() {
		return 20 * time.Second
	}
	return 45 * time.Second
}

// roundTime estimates how long the service's trips take together.
func (s *service) roundTime(r *railway) (sum time.Duration) {
	for i := range s.trips {
		sum += s.clockOf(r, i).total()
	}
	return sum
}

// priority lets fast trains go first, and freight last.
func (s *service) priority() int {
	return map[train.Kind]int{train.HighSpeed: 2, train.Express: 1, train.Freight: -1}[s.stock.kind]
}

// name returns what the trains of a trip are called. One that turns has one
// name for both ways: that of its trip from the terminus.
func (s *service) name(i int) plan.Text {
	if s.turns(i) && !s.repeats() {
		return cmp.Or(s.trips[1-i].name, s.trips[i].name)
	}
	return s.trips[i].name
}
