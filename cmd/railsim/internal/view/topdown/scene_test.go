package topdown

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/canvas/canvastest"
	"railsim/cmd/railsim/internal/theme"
	"railsim/maps"
	"railsim/sim"
	"railsim/track"
	"railsim/track/relief"
)

// In this map the line along y = 0 has a station, a signal, a switch, a
// river and a tunnel, and a blue train stands across it under a bridge.
const sampler = `
nodes:
  west: {at: [0, 0]}
  fork: {track: main, at: 500}
  south: {at: [200, -300], heading: 90}
tracks:
  main: {from: west, to: east, path: [{straight: 2000}], layer: [{from: 190, to: 210, layer: 1}, {from: 1500, to: 1700, layer: -1}]}
  spur: {from: fork, to: end, path: [{shift: {left: 30, over: 200}}]}
  under: {from: south, to: north, path: [{straight: 600}]}
signals:
  home: {track: main, at: 450}
stations:
  halt: {platforms: {"1": {track: main, from: 280, to: 420, side: right}}}
trains:
  blue: {livery: "#0000ff", track: under, at: 330, constant_speed: 0}
scenery:
  rivers: [{course: [[1000, -500], [1000, 500]], width: 60}]
`

func TestMain(m *testing.M) { canvastest.Main(m) }

func worldOf(t *testing.T, text []byte) *sim.World {
	doc := maps.Parse("test.yaml", text)
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return sim.New(doc.Layout)
}

func bundled(t *testing.T, name string) *sim.World {
	text, err := maps.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	return worldOf(t, text)
}

func lookingAt(x, y, zoom float64) Camera {
	return Camera{Centre: track.Point{X: x, Y: y}, Zoom: zoom, View: screen}
}

func picture(t *testing.T, s *Scene, cam Camera, w *sim.World, o Options) *image.RGBA {
	return canvastest.Paint(t, screen, 1, func(c *canvas.Canvas) { s.Draw(c, cam, w, o) })
}

// blues counts the pixels of the blue train's livery in a part of a picture.
func blues(p *image.RGBA, r Rect) (n int) {
	for y := int(r.Y); y < int(r.Bottom()); y++ {
		for x := int(r.X); x < int(r.Right()); x++ {
			if c := p.RGBAAt(x, y); c.B > 200 && c.R < 60 && c.G < 60 {
				n++
			}
		}
	}
	return n
}

func TestATrainIsEasyToSeeAtEveryZoom(t *testing.T) {
	w := worldOf(t, []byte(sampler))
	var s Scene
	for zoom := MinZoom; zoom <= MaxZoom; zoom *= 1.6 {
		if n := blues(picture(t, &s, lookingAt(200, -20, zoom), w, Options{}), screen); n < 50 {
			t.Errorf("at zoom %.4f only %d pixels show the livery", zoom, n)
		}
	}
}

func TestABridgeHidesTheTrainBeneathIt(t *testing.T) {
	p := picture(t, new(Scene), lookingAt(200, 0, 10), worldOf(t, []byte(sampler)), Options{})
	under, beside := blues(p, canvas.XYWH(300, 160, 40, 40)), blues(p, canvas.XYWH(300, 80, 40, 40))
	if under > 0 || beside == 0 {
		t.Errorf("%d pixels of the train under the bridge, and %d beside it", under, beside)
	}
}

func TestTrackOverWaterBecomesABridge(t *testing.T) {
	l := worldOf(t, []byte(sampler)).Layout()
	var bridges []section
	for _, s := range newRailway(l).sectionsOf(0) {
		if s.work == relief.Bridge && s.level == 0 {
			bridges = append(bridges, s)
		}
	}
	// The banks are at 970 m and 1,030 m.
	if len(bridges) != 1 || math.Abs(bridges[0].from-965) > 5 || math.Abs(bridges[0].to-1035) > 5 {
		t.Errorf("bridges: %+v", bridges)
	}
}

func TestATrainGoesUnderAHillThatHasNoLayer(t *testing.T) {
	const hill = `
  hills: [{outline: [[0, -150], [400, -150], [400, 200], [0, 200]], height: 80}]`
	livery := func(yaml string) int {
		return blues(picture(t, new(Scene), lookingAt(200, 0, 4), worldOf(t, []byte(yaml)), Options{}), screen)
	}
	// In a tunnel only the train's outline keeps its livery.
	tunnel := livery(strings.Replace(sampler, "{from: south,", "{layer: -1, from: south,", 1))
	open, under := livery(sampler), livery(sampler+hill)
	if tunnel >= open/2 || max(under-tunnel, tunnel-under) > tunnel/10 {
		t.Errorf("%d pixels of the train in the open, %d in a tunnel and %d under the hill", open, tunnel, under)
	}
}

func TestAspectsDifferInShapeAsWellAsColour(t *testing.T) {
	const size = 14
	// bar marks the pixels, well inside the lamp, whose brightness is not the lamp's.
	bar := func(a sim.Aspect) (marked []bool) {
		p := canvastest.Paint(t, screen, 1, func(c *canvas.Canvas) { SignalHead(c, canvas.XY(size/2, size/2), size, a) })
		var greys []int
		for i := range size * size {
			if x, y := i%size, i/size; (canvas.XY(float64(x)+0.5-size/2, float64(y)+0.5-size/2)).Len() < 0.33*size {
				c := p.RGBAAt(x, y)
				greys = append(greys, (3*int(c.R)+6*int(c.G)+int(c.B))/10)
			}
		}
		lamp := slices.Sorted(slices.Values(greys))[len(greys)/2]
		for _, g := range greys {
			marked = append(marked, max(g-lamp, lamp-g) > 50)
		}
		return marked
	}
	aspects := []sim.Aspect{sim.Stop, sim.Caution, sim.Clear}
	for i, a := range aspects {
		for _, b := range aspects[:i] {
			differ, other := 0, bar(b)
			for n, marked := range bar(a) {
				if marked != other[n] {
					differ++
				}
			}
			if differ < 12 {
				t.Errorf("in grey, %v and %v differ in shape by %d pixels", a, b, differ)
			}
		}
	}
}

func TestPickFindsWhatWasDrawnThere(t *testing.T) {
	w, cam := worldOf(t, []byte(sampler)), lookingAt(380, 0, 1.5)
	var s Scene
	if got := s.Pick(screen.Centre()); got.Kind != Nothing {
		t.Errorf("before any frame: %+v", got)
	}
	picture(t, &s, cam, w, Options{Dispatch: true})
	for _, c := range []struct {
		x, y float64
		want Kind
	}{
		{200, -30, OnTrain}, {459, 7, OnSignal}, {502, 0, OnSwitch}, {350, -4, OnStation}, {250, 1, OnTrack}, {350, 60, Nothing},
	} {
		got := s.Pick(cam.ToScreen(track.Point{X: c.x, Y: c.y}))
		onLine := got.Kind == OnTrack || got.Kind == OnStation
		if got.Kind != c.want || got.Kind == OnTrain && got.Train != "blue" || onLine && math.Abs(got.Position.At.Metres()-c.x) > 0.01 {
			t.Errorf("at [%v, %v]: %+v, want kind %d", c.x, c.y, got, c.want)
		}
	}
}

func TestASignalNeverStandsOnAnotherTrack(t *testing.T) {
	w := bundled(t, "junction")
	l := w.Layout()
	var s Scene
	for zoom := 1.0; zoom < 8; zoom *= 1.2 {
		cam := lookingAt(260, 0, zoom) // the four platforms' starting signals
		picture(t, &s, cam, w, Options{Dispatch: true})
		for i, signal := range l.Signals[:4] {
			at := s.signals.heads[slices.IndexFunc(s.signals.heads, func(h head) bool { return h.signal == i })].at
			if nearest, _ := l.Net.Nearest(cam.ToWorld(at)); nearest.Track != signal.Track || s.Pick(at).Signal != i {
				t.Errorf("at zoom %.1f, %s stands by %s", zoom, signal.ID, l.Net.Tracks[nearest.Track].Name)
			}
		}
	}
}

func TestAConflictIsMarkedWhereItIs(t *testing.T) {
	w, cam := worldOf(t, []byte(sampler)), lookingAt(1250, 0, 1)
	p := picture(t, new(Scene), cam, w, Options{Conflict: []track.Span{{From: 1100 * track.Metre, To: 1200 * track.Metre}}})
	for x, want := range map[float64]bool{1080: false, 1110: true, 1190: true, 1220: false} {
		at := cam.ToScreen(track.Point{X: x, Y: 4})
		red := false
		for dx := -5; dx <= 5; dx++ { // One pixel may fall on a white cross.
			c := p.RGBAAt(int(at.X)+dx, int(at.Y))
			red = red || c.R == theme.Stop.R && c.G == theme.Stop.G
		}
		if red != want {
			t.Errorf("at %v m, red is %t", x, red)
		}
	}
}

func TestLabelsKeepClearOfOneAnotherAndOfPanels(t *testing.T) {
	w, panel := bundled(t, "junction"), canvas.XYWH(0, 250, 300, 110)
	var s Scene
	most := 0
	for zoom := 0.01; zoom < 3; zoom *= 1.7 {
		for _, lang := range []string{"en", "ja"} {
			picture(t, &s, lookingAt(1500, 100, zoom), w, Options{Lang: lang, Dispatch: true, Covered: []Rect{panel}})
			taken := []Rect{panel}
			for _, l := range s.labels.lines {
				width := l.font.Width(l.text)
				r := canvas.XYWH(l.at.X-width/2, l.at.Y-l.font.Size/2, width, l.font.Size)
				if slices.ContainsFunc(taken, r.Overlaps) || !screen.Contains(canvas.XY(r.X, r.Y)) || !screen.Contains(canvas.XY(r.Right(), r.Bottom())) {
					t.Errorf("at zoom %.3f, %q is covered or cut", zoom, l.text)
				}
				taken = append(taken, r)
			}
			most = max(most, len(s.labels.lines))
		}
	}
	if most < 8 {
		t.Errorf("no frame had more than %d labels", most)
	}
}

func TestTheCreditShowsEvenWithoutLabels(t *testing.T) {
	const credit = "© The surveyors"
	var s Scene
	picture(t, &s, lookingAt(0, 0, 1), worldOf(t, []byte(sampler+"credit: "+credit)), Options{NoLabels: true, Covered: []Rect{canvas.XYWH(0, 300, 640, 60)}})
	if lines := s.labels.lines; len(lines) != 1 || lines[0].text != credit || lines[0].at.Y > 300 {
		t.Errorf("written: %v", lines)
	}
}

func TestAFrameDoesNotDependOnTheFramesBeforeIt(t *testing.T) {
	w, cam := bundled(t, "junction"), lookingAt(1400, 150, 0.8)
	var used Scene
	picture(t, &used, cam, bundled(t, "branch"), Options{})
	for _, other := range []Camera{lookingAt(0, 0, 0.1), lookingAt(4000, 900, 6), lookingAt(1350, 150, 0.7)} {
		picture(t, &used, other, w, Options{})
		w.Run(10 * time.Second)
	}
	got, want := picture(t, &used, cam, w, Options{}), picture(t, new(Scene), cam, w, Options{})
	const rounding = 8 // a straight may be cut into segments at other places
	if !slices.EqualFunc(got.Pix, want.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= rounding }) {
		t.Error("the pictures differ")
	}
}

func TestTheCombStandsOutsideACurveInProportionToItsCurvature(t *testing.T) {
	// reach returns how far south of a left-hand arc, at its middle, the comb goes.
	reach := func(radius float64) (points int) {
		const k = 0.2 / 3 // the handles of a Bézier that turns by 0.2 rad
		ends := track.Dir(0.1)
		a, d := track.Point{X: -radius * ends.Y, Y: radius * (1 - ends.X)}, track.Point{X: radius * ends.Y, Y: radius * (1 - ends.X)}
		chain, err := track.NewChain([]track.Bezier{{a, a.Add(track.Dir(-0.1).Scale(k * radius)), d.Add(ends.Scale(-k * radius)), d}})
		if err != nil {
			t.Fatal(err)
		}
		p := canvastest.Paint(t, screen, 1, func(c *canvas.Canvas) { Comb(c, lookingAt(0, 0, 1), chain) })
		for y := range 180 {
			if p.RGBAAt(320, 180+y).A > 0x80 {
				points = y
			}
		}
		return points
	}
	if gentle, tight := reach(1200), reach(600); gentle < 10 || math.Abs(float64(tight-2*gentle)) > 3 {
		t.Errorf("the comb reaches %d points at 1,200 m, and %d at 600 m", gentle, tight)
	}
}

func TestOddSceneryIsDrawnWithoutHarm(t *testing.T) {
	w := worldOf(t, []byte(`
nodes: {n: {at: [0, 0]}}
tracks: {main: {from: n, path: [{straight: 300}]}}
towns:
  empty: {at: [0, 0], population: 0}
  vast: {at: [100, 0], population: 50000000}
scenery:
  water: [{outline: [[0, 0], [500, 500], [500, 0], [0, 500]]}, {outline: [[9, 9], [9, 9], [9, 9]]}]
  hills: [{outline: [[0, 0], [100, 0], [200, 0]]}, {outline: [[-9e7, 0], [9e7, 0], [0, 9e7]]}]
  woods: [{outline: [[0, 0], [0, 0.001], [0.001, 0]]}]
  rivers: [{course: [[0, 0], [0, 0]]}, {course: [[0, 0], [300, 0], [0, 0]]}]
`))
	var s Scene
	for zoom := MinZoom; zoom <= MaxZoom; zoom *= 3 {
		p := picture(t, &s, lookingAt(100, 100, zoom), w, Options{})
		if c := p.RGBAAt(10, 10); c.A != 0xff || c.G < 0x90 {
			t.Errorf("at zoom %.4f the land is %v", zoom, c)
		}
	}
}

func TestAStationsNameBoardPicksTheStationAndNoPlatform(t *testing.T) {
	w := worldOf(t, []byte(sampler))
	var s Scene
	picture(t, &s, lookingAt(380, 0, 1.5), w, Options{})
	i := slices.IndexFunc(s.labels.lines, func(l line) bool { return l.text == w.Layout().Stations[0].Name.En })
	if i < 0 {
		t.Fatal("the station has no name board")
	}
	if got := s.Pick(s.labels.lines[i].at); got != (Hit{Kind: OnStationName}) {
		t.Errorf("got %+v", got)
	}
}
