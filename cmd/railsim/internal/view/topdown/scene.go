package topdown

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// Options say how to draw one frame.
type Options struct {
	Back     float64 // the share of a step by which the picture lags the world
	Lang     string  // for names
	Overlay  bool    // show the geometry
	NoLabels bool    // write nothing but the map's credit
	Dispatch bool    // show signals, switches and trains' ids at any zoom

	Selected  string            // a train's id
	Hover     Hit               // what the cursor is on
	Conflict  []track.Span      // in red: why something was refused
	Preview   []track.Span      // in amber: what a click would do
	Offered   []int             // signals that can be clicked next
	Chosen    []int             // the signal from which a route is being set, if any
	Platforms []sim.PlatformRef // that can be clicked next
	Alerts    []Alert           // trains in trouble
	Covered   []Rect            // panels, of which labels keep clear
}

// Scene draws a world. Its zero value is ready, and it may be given any world
// in any frame. It keeps what it has worked out until the layout changes.
type Scene struct {
	*layers
	routes  routes
	labels  labels
	minimap minimap
	alerts  []Alert // of the last frame, for the minimap
	levels  []int   // scratch
}

// layers holds all that is known about how to draw one layout.
type layers struct {
	layout    *plan.Layout
	land      *land
	fields    *fields
	woods     *woods
	towns     *towns
	buildings *buildings
	railway   *railway
	stations  *stations
	signals   *signals
	ends      *ends
	fleet     *fleet
	last      *view // what Pick looks through
}

func (s *Scene) prepare(w *sim.World) {
	if s.layers == nil || s.layout != w.Layout() {
		s.layers = newLayers(w.Layout(), s.layers)
	}
	s.fleet.load(w)
}

func newLayers(l *plan.Layout, old *layers) *layers {
	railway := newRailway(l)
	var country *landscape.Country
	if old != nil {
		country = old.towns.country
	}
	country = landscape.NewCountry(l, country)
	var land *land
	if old != nil && old.land.survey.Survey == country.Survey {
		land = old.land.withTowns(country) // an edit leaves the scenery as it was
	} else {
		land = newLand(l, country).withTowns(country)
	}
	return &layers{
		layout: l, land: land, railway: railway,
		towns: &towns{country: country}, fields: &fields{country: country}, woods: &woods{country: country, land: land},
		buildings: &buildings{country: country},
		stations:  newStations(l, railway), signals: newSignals(l), ends: newEnds(railway), fleet: new(fleet),
	}
}

// Draw covers the canvas with the world as the camera sees it.
func (s *Scene) Draw(c *canvas.Canvas, cam Camera, w *sim.World, o Options) {
	s.prepare(w)
	s.alerts = o.Alerts
	c.Clear(theme.Paper)
	if cam.Zoom <= 0 {
		return
	}
	v := newView(c, cam)
	v.bold, s.last = boldness(v, s.layout.Net), v

	runs := s.railway.visible(v)
	s.stations.findVisible(v)
	s.ends.findVisible(v, &o)
	s.signals.place(v, &o)
	s.fleet.findVisible(v, s.railway, o.Back)
	s.fleet.wreck(o.Alerts)
	s.routes.gather(w, s.fleet.near)

	s.drawCountry(v)
	drawProtected(v, protectedLand(s.layout))
	if !s.railway.flat {
		drawEarthworks(v, s.layout.Relief(), runs)
	}
	s.drawLevels(v, w, runs, &o)
	s.fleet.drawTokens(v)
	highlight(v, s.layout.Net, o.Preview, theme.Accent)
	highlight(v, s.layout.Net, o.Conflict, theme.Stop)
	crossOut(v, s.layout.Net, o.Conflict)
	if o.Overlay {
		drawOverlay(v, runs)
	}
	s.signals.draw(v, w, &o)
	s.drawLabels(v, w, &o)
}

// drawCountry draws all that is not railway. A map with no scenery is ruled paper.
func (s *Scene) drawCountry(v *view) {
	if s.land.bare() {
		drawGrid(v)
		return
	}
	s.fields.draw(v)
	s.land.draw(v)
	if !s.land.surveyed() {
		drawGrid(v)
	}
	s.towns.draw(v)
	s.buildings.draw(v)
	s.woods.draw(v)
}

// drawLevels draws the railway from the deepest tunnel to the highest bridge,
// each level with its trains, so that one passes under another.
func (s *Scene) drawLevels(v *view, w *sim.World, all []run, o *Options) {
	s.levels = append(s.levels[:0], 0)
	for _, r := range all {
		s.levels = append(s.levels, r.level)
	}
	slices.Sort(s.levels)
	rest := all
	for _, level := range slices.Compact(s.levels) {
		n, _ := slices.BinarySearchFunc(rest, level+1, func(r run, level int) int { return cmp.Compare(r.level, level) })
		runs := rest[:n]
		rest = rest[n:]

		if level == 0 {
			drawWingWalls(v, all)
		}
		drawBed(v, runs)
		s.stations.drawPlatforms(v, level)
		s.routes.draw(v, s.railway, level)
		drawRails(v, runs)
		s.ends.draw(v, w, level)
		s.stations.drawFurniture(v, w, level)
		s.stations.drawClosures(v, w.Closed(), level)
		s.stations.drawMarks(v, level)
		s.ends.drawLevers(v, w, o, level)
		for _, a := range o.Alerts {
			s.fleet.drawHalo(v, level, a.Train, theme.Fade(theme.Stop, 0.75))
		}
		s.fleet.drawHalo(v, level, o.Hover.Train, theme.White)
		s.fleet.drawHalo(v, level, o.Selected, theme.Accent)
		s.fleet.drawLevel(v, level)
		if level == 0 {
			drawPortals(v, all)
			s.land.survey.drawBridges(v)
		}
	}
}

func (s *Scene) drawLabels(v *view, w *sim.World, o *Options) {
	l := &s.labels
	l.reset(v.View, o.Covered, s.railway.runs)
	defer l.flush(v.Canvas)
	l.credit(v, s.layout.Plan.Credit)
	if o.NoLabels {
		return
	}
	l.scaleBar(v)
	for _, h := range s.signals.heads {
		l.taken = append(l.taken, canvas.XYWH(h.at.X, h.at.Y, 0, 0).Inset(-s.signals.size/2))
	}
	l.nameStations(v, s.stations, w, o.Lang)
	l.numberPlatforms(v, s.stations)
	l.nameTrains(v, s.fleet, o)
	l.nameProtected(v, s.layout, o.Lang)
	l.nameTowns(v, s.towns.country, s.layout.Plan.Towns, o.Lang)
}
