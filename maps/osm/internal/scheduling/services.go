// Package scheduling gives a map its trains where there is no feed: the lines of the
// data's route relations, and made-up ones on the rest. Each runs as often as its
// track has room for.
//
// A service is a trip and its return. A shuttle is one that never leaves the map.
package scheduling

import (
	"cmp"
	"slices"
	"time"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/signalling"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Add gives a plan its signals and trains, and returns it compiled.
func Add(p *plan.Plan, stations *stopping.Stations, s *mapped.Source, report *notes.List) (*plan.Layout, error) {
	routes := routing.NewRouter(stations, routing.FindEdges(stations, s))
	services := mappedServices(routes, s, report)
	services = append(services, inventServices(routes, len(services))...)
	signals := signalling.Place(stations.Rails, s, routes.Expected, report)
	p.Signals = signals.Plan()

	services = slices.DeleteFunc(services, func(s *Service) bool { return !s.equip(routes) })
	layout, services, err := bookServices(*p, routes, shareTrack(routes, signals, services, report), report)
	if err != nil {
		return nil, err
	}
	*p = *layout.Plan
	for _, service := range services {
		if service.mapped {
			report.Count(notes.Kept, "line(s), from route relations")
		} else {
			report.Count(notes.Invented, "service(s), where the data has no route")
		}
	}
	return layout, nil
}

// Service is the trains of one line. If one of its trips ends where the other
// starts, that is the first, and the same train works both.
type Service struct {
	Trips    []routing.Trip // one, or out and back
	colour   plan.Colour
	Stock    Consist
	interval time.Duration

	mapped bool         // it is from route relations
	line   string       // that those share
	tags   extract.Tags // of the first
}

// turns reports whether a train that ends a trip goes on to work the next.
func (s *Service) turns(i int) bool {
	return len(s.Trips) == 2 && s.Trips[i].TurnsInto(s.Trips[1-i])
}

// repeats reports whether the service is a shuttle, whose trains never leave the map.
func (s *Service) repeats() bool { return s.turns(0) && s.turns(1) }

func (s *Service) longDistance() bool {
	return slices.Contains([]string{"high_speed", "long_distance", "night", "car_shuttle"}, s.tags["service"])
}

// equip chooses the service's stock, and where that enters and leaves the map.
// It reports whether there is room for any trip.
func (s *Service) equip(r *routing.Router) bool {
	s.Stock = stockFor(r, s)
	var trips []routing.Trip
	for _, t := range s.Trips {
		if t, ok := r.WithEdgeCalls(t, s.Stock.Length()); ok {
			trips = append(trips, t)
		}
	}
	s.Trips = trips
	return trips != nil
}

// wantedInterval is the mapped interval, or else a usual one for the kind of train.
func (s *Service) wantedInterval() time.Duration {
	minutes := time.Duration(15)
	switch {
	case intervalOf(s.tags["interval"]) > 0:
		return max(intervalOf(s.tags["interval"]), 2*time.Minute)
	case s.longDistance():
		minutes = 60
	case s.Stock.Metro:
		minutes = 5
	case s.Stock.Kind == train.Tram || s.Stock.Kind == train.HighSpeed:
		minutes = 10
	case s.Stock.Kind == train.Freight:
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
func (s *Service) dwell(trip, call int) time.Duration {
	switch calls := s.Trips[trip].Calls; {
	case calls[call].Station.Edge || call == 0 && s.turns(len(s.Trips)-1-trip):
		return 0
	case call == len(calls)-1 && s.turns(trip):
		return layover
	case s.Stock.Urban():
		return shortDwell
	}
	return plan.DefaultDwell
}

// margin is for how long a train holds a block before it comes to it, and while its tail clears it.
func (s *Service) margin() time.Duration {
	if s.Stock.Urban() {
		return 20 * time.Second
	}
	return 45 * time.Second
}

// roundTime estimates how long the service's trips take together.
func (s *Service) roundTime(r *laid.Railway) (sum time.Duration) {
	for i := range s.Trips {
		sum += s.ClockOf(r, i).Total()
	}
	return sum
}

// priority lets fast trains go first, and freight last.
func (s *Service) priority() int {
	return map[train.Kind]int{train.HighSpeed: 2, train.Express: 1, train.Freight: -1}[s.Stock.Kind]
}

// name returns what the trains of a trip are called. One that turns has one
// name for both ways: that of its trip from the terminus.
func (s *Service) name(i int) plan.Text {
	if s.turns(i) && !s.repeats() {
		return cmp.Or(s.Trips[1-i].Name, s.Trips[i].Name)
	}
	return s.Trips[i].Name
}

// pair makes a service of a trip and its return, and takes their ways.
func pair(r *routing.Router, out, home routing.Trip) *Service {
	home = r.Turn(out, home)
	if turned := r.Turn(home, out); !out.TurnsInto(home) || turned.TurnsInto(home) {
		out = turned
	}
	r.Take(out)
	r.Take(home)
	if home.TurnsInto(out) && !out.TurnsInto(home) {
		out, home = home, out
	}
	return &Service{Trips: []routing.Trip{out, home}}
}

// oneWay makes a service of a trip alone, and takes its ways.
func oneWay(r *routing.Router, t routing.Trip) *Service {
	r.Take(t)
	return &Service{Trips: []routing.Trip{t}}
}

// withReturn makes a service of a trip, with a return if there is a way for one.
func withReturn(r *routing.Router, out routing.Trip, cost func(track.Way) float64) *Service {
	for _, w := range out.Ways {
		r.Load[w]++ // so that the return keeps off them where it can
	}
	home, ok := r.Back(out, cost)
	for _, w := range out.Ways {
		r.Load[w]--
	}
	if !ok {
		return oneWay(r, out)
	}
	home.Name = out.Name
	return pair(r, out, home)
}
