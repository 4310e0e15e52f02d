package osm

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

func TestTrainsKeepToTheSideThatTheDataShows(t *testing.T) {
	double := func() *sketch { return newSketch().way("", pts(0, 0, 5000, 0)).way("", pts(0, 4.5, 5000, 4.5)) }
	left := double().way("oneway=yes", pts(0, 904.5, 3000, 904.5)).way("oneway=yes", pts(3000, 900, 0, 900))
	for y, s := range map[float64]*sketch{0: double(), 4.5: left} {
		m := s.imported(t)
		eastward, found := m.at(2500, y), false
		for _, service := range m.Services {
			if start := service.Starts[0]; start.Track == eastward.Track {
				found = true
				if start.Facing != eastward.Facing || service.Then != plan.Leave {
					t.Errorf("%s does not only run east along y = %v", service.ID, y)
				}
			}
		}
		if !found {
			t.Errorf("no train runs along y = %v", y)
		}
	}
}

// callsOf returns the stations of each train that keeps running, by its id.
func (m imported) callsOf() map[string]string {
	calls := map[string]string{}
	for _, t := range m.Plan.Trains {
		var stations []string
		for _, stop := range t.Stops {
			stations = append(stations, stop.Station)
		}
		if t.Every > 0 || t.Then == "repeat" {
			calls[t.ID] = strings.Join(stations, ", ")
		}
	}
	return calls
}

func (m imported) wantCalls(t *testing.T, want ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Values(m.callsOf())); !slices.Equal(got, want) {
		t.Errorf("got trains that call at %q, want %q", got, want)
	}
}

func TestTrainsLeaveAtTheEdgeAndCallAtNoMadeUpHalt(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 5000, 0, 30000, 0)).node(5000, 0, "railway=stop,name=Ash").imported(t)
	m.wantStations(t, "Ash")
	m.wantCalls(t, "East edge, Ash, West edge", "West edge, Ash, East edge")
	m.wantAllToEnter(t, 3*time.Hour)
}

func TestTrainsTurnAtATerminusAndNotAtABufferStopBeyondIt(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 2000, 0, 5000, 0, 9000, 0)).node(0, 0, "railway=buffer_stop").
		node(2000, 0, "railway=stop,name=Ash").node(5000, 0, "railway=stop,name=Birch").imported(t)
	m.wantCalls(t, "East edge, Birch, Ash, Birch, East edge")
}

func TestShuttlesOnASingleLineCrossAtItsLoop(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 150, 0, 9000, 0, 9200, 0, 9400, 0, 18850, 0, 19000, 0)).
		way("service=siding", pts(9000, 0, 9050, 4.5, 9350, 4.5, 9400, 0)).
		node(150, 0, "railway=stop,name=Ash").node(9200, 20, "railway=station,name=Birch").node(18850, 0, "railway=stop,name=Cedar").imported(t)
	if len(m.Services) != 2 || m.Services[0].Then != plan.Repeat || m.Services[1].Then != plan.Repeat {
		t.Errorf("got trains %v, want two shuttles", m.callsOf())
	}
	m.wantLively(t)
}

func TestStockSuitsTheLine(t *testing.T) {
	for tags, want := range map[string]train.Kind{
		"maxspeed=300": train.HighSpeed, "maxspeed=160": train.Express, "maxspeed=100": train.EMU, "electrified=no": train.Railcar,
		"railway=tram": train.Tram, "railway:traffic_mode=freight": train.Freight,
	} {
		if got := newSketch().way(tags, pts(0, 0, 12000, 0)).imported(t).Services[0].Stock.Kind; got != want {
			t.Errorf("%s: got %s, want %s", tags, got, want)
		}
	}
}

func TestTrainsFitTheirPlatformsAndTheirLoops(t *testing.T) {
	// The import fails a test with any warning, and these would each give one.
	for what, s := range map[string]*sketch{
		"platform": newSketch().way("", pts(plainLine(0)...)).way("railway=platform", pts(box(2970, 1.7, 3040, 5)...)).node(3000, 0, "railway=stop"),
		"loop":     newSketch().way("", pts(0, 0, 3000, 0, 3150, 0, 6000, 0)).way("service=siding", pts(3000, 0, 3040, 4.5, 3110, 4.5, 3150, 0)),
	} {
		if m := s.imported(t); len(m.Services) == 0 || m.Services[0].Stock.Length() > 80*track.Metre {
			t.Errorf("with a short %s, got trains %v and stock %v", what, m.callsOf(), m.Plan.Stock)
		}
	}
}

// threeStations is a double line from a terminus at Ash, through Birch and Cedar, to the edge.
func threeStations() *sketch {
	s := newSketch().way("", pts(0, 0, 150, 0, 500, 0, 600, 0)).way("", pts(600, 0, 3000, 0, 6000, 0, 9000, 0)).
		way("", pts(9000, 4.5, 6000, 4.5, 3000, 4.5, 700, 4.5, 600, 4.5, 500, 0)).node(150, 0, "railway=stop,name=Ash")
	for _, y := range []float64{0, 4.5} {
		s.node(3000, y, "railway=stop,name=Birch").node(6000, y, "railway=stop,name=Cedar")
	}
	return s
}

func TestRouteRelationsGiveTheLinesTheirNamesColoursAndStops(t *testing.T) {
	m := threeStations().
		route("ref=RE1,name=RE1 to Faraway,colour=#0F0,interval=00:12", pts(150, 0, 6000, 0, 99999, 0), 1, 2, 99).
		route("ref=RE1,name=RE1 to Ash", pts(99999, 0, 6000, 4.5, 150, 0), 98, 3, 1).imported(t)
	m.wantCalls(t, "East edge, Cedar, Ash, Cedar, East edge")
	if got := m.Plan.Trains[0]; got.ID != "RE1" || got.Name.En != "RE1 to Faraway" || got.Livery != "#00ff00" || got.Every != 12*60 {
		t.Errorf("got %+v", got)
	}
	m.wantReported(t, "1 line, from route relations")
	m.wantLively(t)
}

func TestLineThatIsMappedOneWayAlsoComesBack(t *testing.T) {
	m := threeStations().route("name=Local,colour=teal", pts(150, 0, 3000, 0, 6000, 0, 99999, 0), 1, 2, 99).imported(t)
	m.wantCalls(t, "East edge, Cedar, Birch, Ash, Birch, Cedar, East edge")
	if got := m.Plan.Trains[0].Livery; got != "#008080" {
		t.Errorf("got livery %s", got)
	}
}

func TestNoMoreTrainsAreBookedThanASingleLineCanTake(t *testing.T) {
	// A train needs over 7 minutes for the 12 km, so under 9 an hour can run, of the 72 that are asked for.
	s := newSketch().way("", pts(0, 0, 6000, 0, 12000, 0)).node(6000, 0, "railway=stop,name=Ash")
	for _, ref := range []string{"A", "B", "C"} {
		s.route("interval=5,ref="+ref, pts(-99999, 0, 6000, 0, 99999, 0), 98, 1, 99)
	}
	m, hourly := s.imported(t), 0.0
	for _, train := range m.Plan.Trains {
		if train.Every > 0 {
			hourly += 3600 / float64(train.Every)
		}
	}
	if hourly < 3 || hourly > 8 {
		t.Errorf("%v trains run in an hour", hourly)
	}
	m.wantAllToEnter(t, 6*time.Hour)
}

// wantAllToEnter runs the map, and wants no train to be stuck, nor kept off it for a quarter of an hour.
func (m imported) wantAllToEnter(t *testing.T, d time.Duration) {
	t.Helper()
	w := sim.New(m.Layout)
	w.Run(d)
	summary := w.Summary()
	if summary.Collisions > 0 || len(summary.Stuck) > 0 {
		t.Errorf("got %d collisions, and %v stuck", summary.Collisions, summary.Stuck)
	}
	for _, s := range m.Services {
		if train, _ := w.Train(s.ID); s.Enter < d-15*time.Minute && train.Distance() == 0 {
			t.Errorf("%s was due at %v: %v", s.ID, s.Enter, train.Status())
		}
	}
}

func TestTunnelsOneOverTheOtherStayTwoLines(t *testing.T) {
	m := newSketch().way("railway=subway,oneway=yes,layer=-1", pts(0, 0, 900, 0, 1000, 2, 1200, 2, 1400, 2, 1500, 0, 2400, 0)).
		way("railway=subway,oneway=yes,layer=-2", pts(2400, 4, 1500, 4, 1400, 2, 1200, 2, 1000, 2, 900, 4, 0, 4)).
		node(1200, 2, "railway=stop,name=Ash").imported(t)
	if len(m.Net.Tracks) != 2 || len(m.Net.Fouls) > 0 || len(m.Stations[0].Platforms) != 2 {
		t.Errorf("got %d tracks, %d fouls and platforms %v", len(m.Net.Tracks), len(m.Net.Fouls), m.Stations[0].Platforms)
	}
}

func TestTunnelsThatCrossOnOneLayerWithNoNodeDoNotMeet(t *testing.T) {
	const tunnel = "railway=subway,tunnel=yes,layer=-2"
	m := newSketch().way(tunnel, pts(-900, 0, 900, 0)).way(tunnel, pts(0, -900, 0, 900)).way(tunnel, pts(18, 900, 18, -900)).imported(t)
	for _, c := range []struct {
		x, y  float64
		layer int
	}{{-500, 0, -2}, {0, 500, -3}, {18, 500, -3}} {
		if at := m.at(c.x, c.y); m.Net.Tracks[at.Track].LayerAt(at.At) != c.layer {
			t.Errorf("the track at %v, %v is on layer %d, want %d", c.x, c.y, m.Net.Tracks[at.Track].LayerAt(at.At), c.layer)
		}
	}
	if len(m.Net.Fouls) > 0 {
		t.Errorf("the lines foul: %v", m.Net.Fouls)
	}
}

func TestTramwayThatJoinsARailwayLeavesRoomForItsCars(t *testing.T) {
	s := newSketch().way("", pts(0, 0, 5000, 0)).way("railway=tram", pts(5000, 0, 5500, 0, 7000, 0)).way("railway=tram", pts(5500, 0, 5600, 2.85, 7000, 2.85))
	if m := s.imported(t); len(m.Net.Fouls) > 2 {
		t.Errorf("they foul at %v", m.Net.Fouls)
	}
}
