package osm

import (
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/signalling"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

// addStations gives a plan its stations and its name.
func addStations(p *plan.Plan, rails *laid.Railway, s *mapped.Source, report *Report) (*stopping.Stations, error) {
	markers := mapped.FindMarkers(s)
	stations, err := stopping.Place(rails, s, markers, &report.notes)
	if err != nil {
		return nil, err
	}
	p.Name, p.Stations = stopping.MapName(stations, markers), stations.Plan()
	return stations, nil
}

// addTimetable gives a plan its signals and a day's trains, and returns it compiled.
func addTimetable(p *plan.Plan, day *Timetable, rails *laid.Railway, s *mapped.Source, report *Report) (*plan.Layout, error) {
	wrong := rails.WrongSide()
	p.Signals = signalling.Place(rails, s, func(w track.Way) bool { return rails.Open(w) && !wrong[w] }, &report.notes).Plan()
	layout, err := laid.Compile(rails.Layout, new(*p))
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
