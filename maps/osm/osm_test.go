package osm

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/track"
)

func wantNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s = %.8g, want %.8g within %g", what, got, want, within)
	}
}

func (m imported) wantReported(t *testing.T, words ...string) {
	t.Helper()
	for _, w := range words {
		if !strings.Contains(m.report.String(), w) {
			t.Errorf("the report does not say %q:\n%v", w, m.report)
		}
	}
}

// wantLively runs the map for an hour. No train may come to harm, nor be
// standing for a quarter of an hour.
func (m imported) wantLively(t *testing.T) {
	t.Helper()
	w, moved := sim.New(m.Layout), map[string]track.Dist{}
	for range 4 {
		w.Run(15 * time.Minute)
		running := 0
		for _, train := range w.Trains() {
			if before, was := moved[train.ID()]; train.OnMap() {
				running++
				if was && train.Distance() == before {
					t.Errorf("%s is stuck: %v", train.ID(), train.Status())
				}
				moved[train.ID()] = train.Distance()
			}
		}
		if running == 0 {
			t.Error("no train is on the map")
		}
	}
	if s := w.Summary(); s.Collisions > 0 || len(s.Deadlocked) > 0 || len(s.Incidents) > 0 {
		t.Errorf("got %d collisions, %v deadlocked, and %v", s.Collisions, s.Deadlocked, s.Incidents)
	}
}

// arc draws a noisy circle round [0, 1000], a point every 30 m or so.
func arc(radius, angle, noise float64, seed uint64) (points []track.Point) {
	r := rand.New(rand.NewPCG(seed, 1))
	for a := 0.0; a < angle; a += (20 + 20*r.Float64()) / radius {
		points = append(points, track.Point{Y: 1000}.Add(track.Dir(a-2).Scale(radius+noise*r.NormFloat64())))
	}
	return points
}

func TestNoisyCurveKeepsItsRadiusAndItsSpeed(t *testing.T) {
	points := arc(1000, 2, 0.3, 1)
	m := newSketch().way("maxspeed=140", points).imported(t)
	line := m.Net.Tracks[0]
	for at := 100 * track.Metre; at < line.Length-100*track.Metre; at += 10 * track.Metre {
		wantNear(t, "radius", math.Abs(1/line.Pose(at).Curvature), 1000, 100)
	}
	for _, p := range points {
		_, dist := m.nearest(p.X, p.Y)
		wantNear(t, "distance from a mapped point", dist, 0, 1.5)
	}
	if len(line.Limits) != 1 || line.Limits[0].Speed != 140 {
		t.Errorf("got limits %v, want 140 km/h throughout", line.Limits)
	}
}

func TestParallelTracksDoNotFoul(t *testing.T) {
	// The noise alone brings them within 3 m in places.
	m := newSketch().way("maxspeed=60", arc(1000, 2, 0.3, 1)).way("maxspeed=60", arc(1003.6, 2, 0.3, 2)).imported(t)
	if len(m.Net.Fouls) > 0 {
		t.Errorf("they foul at %v", m.Net.Fouls)
	}
}

func TestTinyWayIsMergedAndTheLineStaysConnected(t *testing.T) {
	for _, end := range pts(500.09, 0, 500, 0.09, 499.91, 0) { // ahead, aside and behind
		m := newSketch().way("", pts(0, 0, 500, 0)).way("", pts(500, 0, end.X, end.Y)).way("", pts(end.X, end.Y, 1000, 0)).imported(t)
		if len(m.Net.Tracks) != 1 || m.Net.Tracks[0].Limits[0].Speed < 100 || len(m.Net.Tracks[0].Limits) > 1 {
			t.Errorf("to %v: got %d tracks, with limits %v", end, len(m.Net.Tracks), m.Net.Tracks[0].Limits)
		}
		m.wantReported(t, "merged    1 segment under 0.5 m")
	}
}

func TestSwitchesNineCentimetresApartBecomeOneNode(t *testing.T) {
	m := newSketch().way("", pts(0, 0, 500, 0, 500.09, 0, 1000, 0)).way("", pts(500, 0, 0, 50)).way("", pts(500.09, 0, 1000, 50)).imported(t)
	if m.switches() != 1 || !m.leads(m.at(100, 40), m.at(900, 40)) || !m.leads(m.at(100, 0), m.at(900, 0)) {
		t.Errorf("got %d switches, or a move is lost", m.switches())
	}
}

func TestCrossingsAllowTheMovesThatTheirTagsSay(t *testing.T) {
	for tags, want := range map[string]int{
		"railway=railway_crossing":                  2,
		"railway=switch,railway:switch=single_slip": 3,
		"railway=switch,railway:switch=double_slip": 4,
		"": 4, // nothing is tagged, and it is as flat as a slip
	} {
		m := newSketch().node(0, 0, tags).way("", pts(-400, 0, 0, 0, 400, 0)).way("", pts(-400, -44, 0, 0, 400, 44)).imported(t)
		moves := 0
		for _, from := range []track.Position{m.at(-300, 0), m.at(-300, -33)} {
			for _, to := range []track.Position{m.at(300, 0), m.at(300, 33)} {
				if m.leads(from, to) {
					moves++
				}
			}
		}
		if moves != want || !m.leads(m.at(-300, 0), m.at(300, 0)) || !m.leads(m.at(-300, -33), m.at(300, 33)) || len(m.Net.Fouls) == 0 {
			t.Errorf("%q allows %d moves, want %d with both straight ones", tags, moves, want)
		}
	}
}

func TestSharpCornersAndOtherGaugesDoNotConnect(t *testing.T) {
	m := newSketch().way("gauge=1435", pts(0, 0, 500, 0, 1000, 0)).way("", pts(500, 0, 500, 500, 0, 500)).
		way("gauge=1000", pts(500, 0, 1500, -100)).imported(t)
	if len(m.Net.Tracks) != 4 || m.switches() != 0 || m.Net.Tracks[m.at(1400, -90).Track].Gauge != 1000 {
		t.Errorf("got %d tracks and %d switches", len(m.Net.Tracks), m.switches())
	}
	m.wantReported(t, "at too sharp an angle")
}

func TestRingStaysClosed(t *testing.T) {
	points := arc(300, 2*math.Pi-0.05, 0.1, 3)
	m := newSketch().way("", append(points, points[0])).imported(t)
	if len(m.Net.Tracks) != 1 || m.Net.IsBufferStop(0) || len(m.Plan.Trains) == 0 {
		t.Errorf("got %d tracks and %d trains", len(m.Net.Tracks), len(m.Plan.Trains))
	}
	wantNear(t, "length", m.Length().Metres(), 600*math.Pi, 3)
}

func TestTagsCarryOver(t *testing.T) {
	const main, onto = "railway=signal,railway:signal:main=hp,railway:signal:direction=", "gauge=1067,oneway=-1,"
	m := newSketch().
		way("gauge=1067,maxspeed=50 mph", pts(0, 0, 300, 0, 600, 0, 1000, 0)).
		way("gauge=1067,maxspeed=60,bridge=yes", pts(1000, 0, 1200, 0)).
		way(onto+"maxspeed:forward=30,maxspeed:backward=90,tunnel=yes,layer=-2", pts(2000, 0, 1500, 0, 1200, 0)).
		node(300, 0, "railway=stop,local_ref=3,name=東京,name:ja=東京,name:en=Tokyo").
		node(600, 0, main+"forward").node(1500, 0, main+"backward").
		node(1800, 15, `railway=halt,name=Ash: "#1"`).imported(t)

	line := m.Net.Tracks[0]
	if east := m.at(0, 0).Facing; line.Gauge != 1067 || line.Only != east || !strings.Contains(m.Plan.Credit, "OpenStreetMap") {
		t.Errorf("got gauge %v, direction %v and credit %q", line.Gauge, line.Only, m.Plan.Credit)
	}
	for x, want := range map[float64][2]int{990: {80, 0}, 1010: {60, 1}, 1190: {60, 1}, 1210: {90, -2}} {
		if at := m.at(x, 0).At; int(line.LimitAt(at).Speed) != want[0] || line.LayerAt(at) != want[1] {
			t.Errorf("at %v m: speed %v and layer %v, want %v", x, line.LimitAt(at).Speed, line.LayerAt(at), want)
		}
	}
	for i, x := range []float64{600, 1500} {
		if len(m.Signals) != 2 || m.Signals[i].Facing != m.at(x, 0).Facing {
			t.Fatalf("got signals %v, want two that face east", m.Signals)
		}
		wantNear(t, "signal", m.Signals[i].At.Metres(), x, 1.1)
	}
	tokyo, ash := m.Stations[0], m.Stations[1]
	if tokyo.Name.En != "Tokyo" || tokyo.Name.Ja != "東京" || tokyo.Platforms[0].ID != "3" || ash.ID != `Ash: "#1"` {
		t.Errorf("got stations %v", m.Stations)
	}
	wantNear(t, "platform", (tokyo.Platforms[0].From+tokyo.Platforms[0].To).Metres()/2, 300, 1.1)
}

func TestKindsAndBoxChooseWhatIsTaken(t *testing.T) {
	text := newSketch().way("", pts(0, 0, 1000, 0, 3000, 0)).way("railway=tram", pts(0, 50, 500, 50)).way("railway=disused", pts(0, 99, 200, 99)).xml()
	for want, o := range map[float64]Options{
		3500: {},
		700:  {Kinds: []string{"tram", "disused"}},
		1500: {Box: Box{-1, -1, 1500 / degreeEast, 1}},
	} {
		wantNear(t, "length", importText(t, text, o).Length().Metres(), want, 0.1)
	}
}

func TestWayWithMissingNodesKeepsTheRest(t *testing.T) {
	text := newSketch().way("", pts(0, 0, 300, 0, 400, 0, 500, 0, 900, 0)).xml()
	m := importText(t, strings.Replace(text, `<node id="3"`, `<node id="99"`, 1), Options{})
	wantNear(t, "length", m.Length().Metres(), 700, 0.1)
	m.wantReported(t, "1 stretch of way whose nodes the file lacks")
}

func TestDataWithNoUsableRailwaySaysWhy(t *testing.T) {
	line := newSketch().way("", pts(0, 0, 500, 0)).xml()
	for _, c := range []struct {
		text, want string
		options    Options
	}{
		{text: "<osm></osm>", want: "it has no railway"},
		{text: strings.ReplaceAll(line, `"rail"`, `"abandoned"`), want: "only abandoned"},
		{text: strings.ReplaceAll(line, `<node id="`, `<node id="9`), want: "not their nodes"},
		{text: line, want: "inside the box; as west,south,east,north, its railway lies at about 0.000,0.000,", options: Options{Box: Box{10, 10, 11, 11}}},
		{text: newSketch().way("", pts(0, 0, 1, 0)).xml(), want: "all under 1.5 m"},
		{text: newSketch().way("", pts(0, 0, 9e6, 0)).xml(), want: "too far for one flat map"},
	} {
		if _, _, err := Import(strings.NewReader(c.text), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestTangledDataStillMakesASoundMap(t *testing.T) {
	for seed := range uint64(25) {
		r, s := rand.New(rand.NewPCG(seed, 2)), newSketch()
		cell := []float64{0.4, 2, 8, 40, 200}[seed%5]
		for range 12 {
			points := pts(float64(r.IntN(20)), float64(r.IntN(4)))
			for range 1 + r.IntN(8) {
				points = append(points, track.Point{X: points[len(points)-1].X + float64(r.IntN(7)-1), Y: float64(r.IntN(4))})
			}
			for i, p := range points {
				points[i] = track.Point{X: p.X * cell, Y: p.Y * cell / 4}
			}
			s.way([]string{"", "maxspeed=200", "service=yard", "railway=tram,oneway=yes", "bridge=yes"}[r.IntN(5)], points)
			s.node(points[1].X, points[1].Y, []string{"railway=switch,railway:switch=single_slip", "railway=stop", "railway=railway_crossing"}[r.IntN(3)])
		}
		if _, _, err := Import(strings.NewReader(s.xml()), Options{}); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestHundredsOfSwitchesAndNoSignalsImportAndRun(t *testing.T) {
	var done []float64
	m := importText(t, winding(4, 30).xml(), Options{Progress: func(f float64) { done = append(done, f) }})
	if m.switches() != 240 || len(m.Signals) < 480 || len(m.Plan.Trains) < 4 {
		t.Errorf("got %d switches, %d signals and %d trains", m.switches(), len(m.Signals), len(m.Plan.Trains))
	}
	m.wantReported(t, "240 switches", "signals, on lines where the data has few or none")
	m.wantLively(t)
	if !slices.IsSorted(done) || done[len(done)-1] != 1 {
		t.Errorf("progress went %v", done)
	}
}

// BenchmarkImport imports 2,000 km of track with 4,000 switches.
func BenchmarkImport(b *testing.B) {
	text := winding(20, 100).xml()
	for b.Loop() {
		if _, _, err := Import(strings.NewReader(text), Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
