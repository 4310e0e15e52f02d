package osm

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// addStations gives a plan its stations and its name.
func addStations(p *plan.Plan, rails *railway, s *source, report *Report) (*stations, error) {
	markers := findMarkers(s)
	stations, err := placeStations(rails, s, markers, report)
	if err != nil {
		return nil, err
	}
	p.Name, p.Stations = mapName(stations, markers), stations.plan()
	return stations, nil
}

// addServices gives a plan its signals and trains, and returns it compiled.
func addServices(p *plan.Plan, stations *stations, s *source, report *Report) (*plan.Layout, error) {
	routes := newRouter(stations, findEdges(stations, s))
	services := mappedServices(routes, s, report)
	services = append(services, inventServices(routes, len(services))...)
	signals := placeSignals(stations.rails, s, routes.expected, report)
	p.Signals = signals.plan()

	services = slices.DeleteFunc(services, func(s *service) bool { return !s.equip(routes) })
	layout, services, err := bookServices(*p, routes, shareTrack(routes, signals, services, report), report)
	if err != nil {
		return nil, err
	}
	*p = *layout.Plan
	for _, service := range services {
		if service.mapped {
			report.count(kept, "line(s), from route relations")
		} else {
			report.count(invented, "service(s), where the data has no route")
		}
	}
	return layout, nil
}

// addTimetable gives a plan its signals and a day's trains, and returns it compiled.
func addTimetable(p *plan.Plan, day *Timetable, rails *railway, s *source, report *Report) (*plan.Layout, error) {
	wrong := rails.wrongSide()
	p.Signals = placeSignals(rails, s, func(w track.Way) bool { return rails.open(w) && !wrong[w] }, report).plan()
	layout, err := compile(rails.Layout, new(*p))
	if err != nil {
		return nil, err
	}
	layout, report.timetable, err = day.AddTo(layout)
	if err != nil {
		return nil, err
	}
	*p = *layout.Plan
	return layout, nil
}
