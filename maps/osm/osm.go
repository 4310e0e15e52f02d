// Package osm makes a playable map from OpenStreetMap data.
//
// It goes in stages. The ways are projected to metres and cut into links,
// which run from junction to junction. Links that continue one another are
// joined into strokes, and smooth lines are fitted through those. The lines
// are cut at each switch into the map's tracks. Platforms are then placed clear
// of the fouling zones, services are given their routes, signals are set up,
// and each service runs as often as its track has room for.
//
// The source is the railway as the data has it: straight legs between vertices.
// A slip is a crossing at which trains can also change lines: both ways at a
// double slip, and one at a single slip. A berth is a stretch of track on which
// a train can stand without fouling another. A face is a stretch of track beside a
// mapped platform. The edge is where a line runs out of the data. A trip is a
// journey in one direction, and a service is a trip and its return.
package osm

import (
	"io"

	"railsim/internal/phrase"
	"railsim/maps/osm/internal/extract"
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

func (b Box) holds(p extract.Place) bool {
	between := b.West <= p.Lon && p.Lon <= b.East
	if b.West > b.East { // it lies across the 180th meridian
		between = b.West <= p.Lon || p.Lon <= b.East
	}
	return b == Box{} || between && b.South <= p.Lat && p.Lat <= b.North
}

// nowhere is a box from which to grow one.
var nowhere = Box{West: 360, South: 90, East: -360, North: -90}

// with returns b, grown to hold p.
func (b Box) with(p extract.Place) Box {
	return Box{min(b.West, p.Lon), min(b.South, p.Lat), max(b.East, p.Lon), max(b.North, p.Lat)}
}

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
	source, err := newSource(data, o, report)
	if err != nil {
		return nil, nil, err
	}
	strokes := joinStrokes(source, report)
	if len(strokes.list) == 0 {
		return nil, nil, phrase.Errorf("its railways are all under %g m long", shortestLink)
	}
	p := &plan.Plan{Version: plan.Version, Credit: credit}
	p.Origin = &plan.Origin{Lat: plan.Degrees(report.Lat), Lon: plan.Degrees(report.Lon)}
	origins := layTracks(p, strokes, report, func(done float64) { o.Progress(0.3 + 0.4*done) })
	addWiresAndPaving(p, origins)
	bare, err := compile(new(plan.Layout), withLargestCars(p))
	if err != nil {
		return nil, nil, err
	}
	o.Progress(0.8)

	rails := newRailway(bare, origins)
	report.measure(rails)
	full := *p
	stations, err := addStations(&full, rails, source, report)
	if err != nil {
		return nil, nil, err
	}
	if heights != nil {
		level, err := compile(bare, new(full))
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
		layout, err = addServices(&full, stations, source, report)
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

func compile(before *plan.Layout, p *plan.Plan) (*plan.Layout, error) {
	layout, problems := before.Recompile(p)
	return layout, firstError(problems)
}

// firstError returns nil if the problems are all warnings.
func firstError(problems []plan.Problem) error {
	for _, problem := range problems {
		if !problem.Warning {
			return phrase.Errorf("no sound map could be made of it (%s); try a smaller area, or fewer kinds of railway", problem.Message)
		}
	}
	return nil
}
