package economy

import (
	"math"

	"railsim/sim/internal/journal"
	"railsim/sim/internal/travel"
	"railsim/sim/plan"
	"railsim/track"
)

// travelMap returns a layout as passengers see it. Each entry in the plan's
// trains is one line, however many trains work it.
func travelMap(l *plan.Layout) travel.Map {
	m := travel.Map{Lines: make([]travel.Line, len(l.Plan.Trains))}
	for _, town := range l.Plan.Towns {
		m.Towns = append(m.Towns, travelTown(town))
	}
	for _, s := range l.Stations {
		p := s.Platforms[0]
		middle := l.Net.Tracks[p.Track].Pose((p.From + p.To) / 2)
		m.Stations = append(m.Stations, travel.Station{ID: s.ID, Place: travelPlace(middle.Point), NoPassengers: s.NoPassengers})
	}
	for i := range l.Services {
		if s := &l.Services[i]; m.Lines[s.Entry].Stops == nil {
			line := travel.Line{Repeat: s.Then == plan.Repeat}
			for _, stop := range passengerStops(s) {
				if !stop.NoPassengers {
					line.Stops = append(line.Stops, stop.Station)
				}
			}
			m.Lines[s.Entry] = line
		}
	}
	return m
}

// passengerStops returns the stops of one lap: none for a train with no seats,
// and without the last if that is the next lap's first.
func passengerStops(s *plan.Service) []plan.BookedStop {
	switch last := len(s.Stops) - 1; {
	case s.Stock.Capacity == 0:
		return nil
	case s.Then == plan.Repeat && last > 0 && s.Stops[last].Station == s.Stops[0].Station:
		return s.Stops[:last]
	}
	return s.Stops
}

// passengerCall places a train that is at a station on its line. It reports
// false if nobody gets on or off there, or if an edit has taken the station off
// the line while the train stood there.
func passengerCall(l *plan.Layout, r journal.Report) (travel.Call, bool) {
	stops := passengerStops(r.Service)
	if len(stops) == 0 {
		return travel.Call{}, false
	}
	call, at := travel.Call{Train: r.Train, Line: r.Service.Entry}, r.Stop%len(stops)
	for _, stop := range stops[:at] {
		if !stop.NoPassengers {
			call.Stop++
		}
	}
	return call, !stops[at].NoPassengers && l.Stations[stops[at].Station].ID == r.Where
}

func travelTown(t plan.Town) travel.Town {
	return travel.Town{Place: travelPlace(t.At.Point()), Population: int64(t.Population), Radius: int64(t.Spread())}
}

func travelPlace(p track.Point) travel.Place {
	return travel.Place{X: int64(math.Round(p.X)), Y: int64(math.Round(p.Y))}
}

// TownsServed returns the towns whose people would walk to a station at p.
func TownsServed(towns []plan.Town, p track.Point) (served []int) {
	for i, town := range towns {
		if travelTown(town).Reaches(travelPlace(p)) {
			served = append(served, i)
		}
	}
	return served
}
