// Package osm makes a playable map from OpenStreetMap data.
//
// It goes in stages, each a package under internal. The file is read (extract)
// and its railway projected to metres (mapped). Smooth tracks are fitted to that
// (laying) and compiled (laid). They are given stations (stopping), heights
// (vertical), signals (signalling) and trains: a feed's (feeds), or else those of
// the route relations and some that are made up (routing, scheduling). The land
// beside them comes last (scenery).
package osm

import (
	"io"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/laying"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/scheduling"
	"railsim/sim/plan"
)

// credit is the notice that OpenStreetMap's licence asks of every map made from it.
const credit = "© OpenStreetMap contributors, ODbL 1.0"

// Options choose what is imported. The zero value takes all the working railways.
type Options struct {
	// Kinds are the values of the railway tag to take. The default is rail,
	// light_rail, subway, tram and narrow_gauge.
	Kinds []string

	// Box, unless it is zero, leaves out whatever lies outside it.
	Box Box

	// Heights, if there are any, give the map its hills and its grades. They must
	// cover all the track.
	Heights []Tile

	// NoScenery leaves out the towns, and all of the land but its heights.
	NoScenery bool

	// Timetable, if set, gives the trains. Otherwise they are those of the
	// data's route relations, or are made up.
	Timetable *Timetable

	// Progress, if set, is called as the work goes on, with the fraction done.
	Progress func(done float64)
}

// Box is an area, in degrees of longitude and latitude.
type Box struct{ West, South, East, North float64 }

// Import reads OSM XML, PBF, Overpass JSON or GeoJSON. The plan that it returns
// compiles, and has trains wherever there is room to run one.
func Import(r io.ReadSeeker, o Options) (*plan.Plan, *Report, error) {
	if o.Progress == nil {
		o.Progress = func(float64) {}
	}
	heights, err := readTiles(o.Heights)
	if err != nil {
		return nil, nil, err
	}
	data, err := extract.Read(r, func(done float64) { o.Progress(0.3 * done) })
	if err != nil {
		return nil, nil, err
	}
	o.Progress(0.3)

	report := new(Report)
	source, err := mapped.Read(data, o.Kinds, mapped.Box(o.Box), &report.notes)
	if err != nil {
		return nil, nil, err
	}
	report.Lon, report.Lat, report.Surveyed = source.Projection.Centre.Lon, source.Projection.Centre.Lat, source.Length
	p := &plan.Plan{Version: plan.Version, Credit: credit}
	p.Origin = &plan.Origin{Lat: plan.Degrees(report.Lat), Lon: plan.Degrees(report.Lon)}
	origins, strayed, err := laying.Lay(p, source, &report.notes, func(done float64) { o.Progress(0.3 + 0.4*done) })
	if err != nil {
		return nil, nil, err
	}
	report.Strayed = strayed
	addWiresAndPaving(p, origins)
	bare, err := laid.Compile(new(plan.Layout), scheduling.WithLargestCars(p))
	if err != nil {
		return nil, nil, err
	}
	o.Progress(0.8)

	rails := laid.New(bare, origins)
	report.measure(rails)
	full := *p
	stations, err := addStations(&full, rails, source, report)
	if err != nil {
		return nil, nil, err
	}
	if heights != nil {
		level, err := laid.Compile(bare, new(full))
		if err == nil {
			err = addHeights(&full, level, origins, source, heights, report)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	var layout *plan.Layout
	if o.Timetable != nil {
		layout, err = addTimetable(&full, o.Timetable, rails, source, report)
	} else {
		layout, err = scheduling.Add(&full, stations, source, &report.notes)
	}
	if err != nil {
		return nil, nil, err
	}
	o.Progress(0.9)
	if !o.NoScenery {
		if err := addScenery(&full, layout, source, report); err != nil {
			return nil, nil, err
		}
	}
	o.Progress(1)
	return &full, report, nil
}
