package plan

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"railsim/track"
)

func nodeAt(id string, x, y Metres, heading Degrees) Node {
	return Node{ID: id, At: &NodeAt{XY: &XY{x, y}}, Heading: &heading}
}

func nodeOn(id, on string, at Metres) Node { return Node{ID: id, Track: on, At: &NodeAt{Along: at}} }

func between(id, from, to string, path ...Piece) Track {
	return Track{ID: id, From: from, To: to, Path: path}
}

func ahead(length Metres) Piece { return Piece{Straight: length} }
func aside(left Metres) Piece   { return Piece{Shift: &Shift{Left: left, Over: 80}} }

func plainLeft(radius Metres, angle Degrees) Piece {
	return Piece{Curve: &Curve{Turn: "left", Radius: radius, Angle: angle, Transition: &Auto[Metres]{}, Cant: &Auto[Millimetres]{}}}
}

func chord(x0, y0, x1, y1 Metres) Piece {
	return Piece{Bezier: &[4]XY{{x0, y0}, {(2*x0 + x1) / 3, (2*y0 + y1) / 3}, {(x0 + 2*x1) / 3, (y0 + 2*y1) / 3}, {x1, y1}}}
}

var joinUp = Piece{Connect: &Connect{}}

// loopLine runs east from the origin: 500 m to node a, 500 m of main line and
// loop to node b, and 500 m more.
func loopLine() *Plan {
	return &Plan{
		Nodes: []Node{nodeAt("west", 0, 0, 0)},
		Tracks: []Track{
			between("approach", "west", "a", ahead(500)),
			between("main", "a", "b", ahead(500)),
			between("loop", "a", "b", aside(4.5), ahead(340), joinUp),
			between("exit", "b", "east", ahead(500)),
		},
		Signals:  []Signal{{ID: "m1", Track: "main", At: 400}},
		Stations: []Station{{ID: "mid", Platforms: []Platform{{ID: "1", Track: "main", From: 150, To: 350}, {ID: "2", Track: "loop", From: 150, To: 350}}}},
	}
}

func compiled(t testing.TB, p *Plan) *Layout {
	t.Helper()
	l, problems := Compile(p)
	if len(problems) > 0 {
		t.Fatalf("problems: %v", problems)
	}
	return l
}

func wantNode(t *testing.T, l *Layout, id string, x, y, degrees float64) {
	t.Helper()
	n := l.Nodes[slices.IndexFunc(l.Nodes, func(n PlacedNode) bool { return n.ID == id })]
	if n.Dist(track.Point{X: x, Y: y}) > 1e-3 || degreesBetween(n.Dir, track.Dir(track.Radians(degrees))) > 1e-3 {
		t.Errorf("node %s is at %v, want [%g, %g] heading %g°", id, n.Pose, x, y, degrees)
	}
}

func TestTheOrderOfAPlanDoesNotMatter(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		p := loopLine()
		p.Nodes = append(p.Nodes, nodeOn("points", "loop", 200))
		p.Stations = nil
		p.Tracks = append(p.Tracks, between("spur", "points", "end", plainLeft(200, 90)))
		rng.Shuffle(len(p.Tracks), reflect.Swapper(p.Tracks))
		rng.Shuffle(len(p.Nodes), reflect.Swapper(p.Nodes))
		l := compiled(t, p)
		wantNode(t, l, "east", 1500, 0, 0)
		if end := l.Nodes[slices.IndexFunc(l.Nodes, func(n PlacedNode) bool { return n.ID == "end" })]; math.Abs(end.Y-204.5) > 1e-3 {
			t.Errorf("the spur ends at %v, want y = 204.5", end.Pose)
		}
	}
}

func TestTheLowestIDGivesANodeItsHeadingEvenIfItIsLaidLast(t *testing.T) {
	l := compiled(t, &Plan{
		Nodes: []Node{nodeAt("west", 0, 0, 0), nodeAt("east", 300, 0, 180)},
		Tracks: []Track{
			between("m", "west", "meet", ahead(100)),
			between("z", "east", "on", ahead(100)),
			between("a", "on", "meet", ahead(100)),
		},
	})
	wantNode(t, l, "meet", 100, 0, 180)
}

func TestATrackCannotPlaceTheNodeThatItDependsOn(t *testing.T) {
	l := compiled(t, &Plan{
		Nodes: []Node{nodeAt("west", 0, 0, 0)},
		Tracks: []Track{
			between("a", "top", "foot", plainLeft(100, 180)),
			between("b", "foot", "top", plainLeft(100, 180)),
			between("z", "west", "foot", ahead(300)),
		},
	})
	wantNode(t, l, "top", 300, 200, 180)
}

func TestReverseLeavesANodeAgainstItsHeading(t *testing.T) {
	p := loopLine()
	p.Tracks = append(p.Tracks, Track{ID: "back", From: "west", To: "far", Reverse: true, Path: []Piece{ahead(70)}})
	l := compiled(t, p)
	wantNode(t, l, "far", -70, 0, 180)
	if end, _ := l.Net.Advance(track.Position{Facing: track.Backward}, 10*track.Metre); end != (track.Position{Track: 4, At: 10 * track.Metre, Facing: track.Forward}) {
		t.Errorf("a train runs on to %v", end)
	}
}

func TestABalloonLoopConnectsToItsOwnTrack(t *testing.T) {
	right := plainLeft(150, 40)
	right.Curve.Turn = "right"
	l := compiled(t, &Plan{
		Nodes:  []Node{nodeAt("west", 0, 0, 0), nodeOn("neck", "balloon", 100)},
		Tracks: []Track{between("balloon", "west", "neck", ahead(400), right, plainLeft(150, 220), Piece{Connect: &Connect{Reverse: true}})},
	})
	start := track.Position{Facing: track.Forward}
	if end, left := l.Net.Advance(start, l.Length()+100*track.Metre); end != start.Reverse() || left != 0 {
		t.Errorf("a train ends at %v, %d short; want it back at the start, turned", end, left)
	}
}

func TestNodesAtOnePlaceOnATrackAreOneNode(t *testing.T) {
	p := loopLine()
	p.Nodes = append(p.Nodes, nodeOn("p", "exit", 200), nodeOn("q", "exit", 200.005), nodeOn("r", "exit", 500))
	if l := compiled(t, p); len(l.Net.Edges) != 5 {
		t.Errorf("edges are %v, want the exit cut once", l.Net.Edges)
	}
}

func TestPassesMakeASingleSlip(t *testing.T) {
	node := nodeAt("x", 0, 0, 0)
	node.Passes = [][2]string{{"w1", "e1"}, {"e2", "w2"}, {"w1", "e2"}}
	l := compiled(t, &Plan{Nodes: []Node{node}, Tracks: []Track{
		{ID: "w1", From: "x", Reverse: true, Path: []Piece{ahead(100)}},
		{ID: "w2", From: "x", Reverse: true, Path: []Piece{plainLeft(300, 20)}},
		between("e1", "x", "", ahead(100)), between("e2", "x", "", plainLeft(300, 20)),
	}})
	for edge, want := range []string{"e1 e2", "e2", "w1", "w1 w2"} {
		var got []string
		for _, w := range l.Net.Next(track.WayOf(edge, track.Backward)) {
			got = append(got, l.Net.Tracks[w.Edge()].Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s leads to %v, want %s", l.Net.Tracks[edge].Name, got, want)
		}
	}
}

func TestTwoLinesMayCrossAtANode(t *testing.T) {
	l := compiled(t, &Plan{Tracks: []Track{
		between("w", "", "x", chord(-100, 0, 0, 0)), between("e", "x", "", chord(0, 0, 100, 0)),
		between("s", "", "x", chord(-50, -50, 0, 0)), between("n", "x", "", chord(0, 0, 50, 50)),
	}})
	if next := l.Net.Next(0); len(next) != 1 || next[0].Edge() != 1 || len(l.Net.Fouls) == 0 {
		t.Errorf("w leads to %v, with fouls %v; want e alone, and a diamond", next, l.Net.Fouls)
	}
}

func TestACurveThatLeavesASwitchAbruptlySlowsOnlyItself(t *testing.T) {
	p := loopLine()
	p.Tracks = append(p.Tracks, between("spur", "b", "", plainLeft(400, 30)), between("whole", "east", "", ahead(50), plainLeft(400, 30)))
	tracks := compiled(t, p).Net.Tracks
	// Deficiency 11.8·V²/400 may jump by 100 mm at a switch. On plain line it
	// builds up over 14 m, at no more than 55 mm/s.
	atSwitch, plain := track.KMH(math.Floor(math.Sqrt(100*400/11.8))), track.KMH(math.Floor(math.Cbrt(55*14*3.6*400/11.8)))
	if got, within := tracks[4].LimitAt(100*track.Metre), tracks[5].LimitAt(150*track.Metre); got.Speed != atSwitch || within.Speed != plain {
		t.Errorf("the limit is %v after a switch and %v within a track, want %v and %v km/h", got, within, atSwitch, plain)
	}
	if len(tracks[1].Limits)+len(tracks[3].Limits) != 2 {
		t.Errorf("the main line is slowed: %v, %v", tracks[1].Limits, tracks[3].Limits)
	}
}

func TestPlatformsStandAwayFromTheOtherTrack(t *testing.T) {
	if p := compiled(t, loopLine()).Stations[0].Platforms; p[0].Left || !p[1].Left {
		t.Errorf("platforms are %+v; the loop is on the left of the main line", p)
	}
}

func TestWideCarsNeedMoreRoomOnlyWhereTheyCanGo(t *testing.T) {
	pair := func(name string, y Metres) []Track {
		return []Track{between(name, "", "", chord(0, y, 500, y)), between(name+"-beside", "", "", chord(0, y+3.5, 200, y+3.5))}
	}
	l := compiled(t, &Plan{
		Tracks: slices.Concat(pair("wide", 0), pair("usual", 100)),
		Stock:  []Stock{{ID: "broad", Width: 4.4}},
		Trains: []Train{{ID: "t", Stock: "broad", Track: "wide", At: new(Metres(300)), ConstantSpeed: new(KMH(10))}},
	})
	if len(l.FoulingZones(1)) != 1 || len(l.FoulingZones(3)) != 0 {
		t.Errorf("fouls are %v, want them beside the wide train alone", l.Net.Fouls)
	}
}

func TestRecompileGivesWhatCompileDoesAndKeepsUnmovedTracks(t *testing.T) {
	before := compiled(t, loopLine())
	var edit Patch
	edit.Tracks.Put(between("main", "a", "b", ahead(600)))
	p, _ := before.Plan.Apply(edit)
	after, _ := before.Recompile(p)
	fresh := compiled(t, p)
	if !reflect.DeepEqual(after.Net.Fouls, fresh.Net.Fouls) || !reflect.DeepEqual(after.Nodes, fresh.Nodes) || after.Length() != fresh.Length() {
		t.Error("Recompile and Compile differ")
	}
	for i, kept := range []bool{true, false, false, false} {
		if (after.Net.Tracks[i] == before.Net.Tracks[i]) != kept {
			t.Errorf("track %s: kept should be %v", p.Tracks[i].ID, kept)
		}
	}
}

// rings is the workload that SUMO is measured on, without its trains.
func rings(n int) *Plan {
	p := new(Plan)
	for i := range n {
		id := fmt.Sprint("r", i)
		p.Nodes = append(p.Nodes, nodeAt(id, Metres(i%32*7000), Metres(i/32*7000), 0))
		p.Tracks = append(p.Tracks, between(id, id, id, plainLeft(20000/(2*math.Pi), 360)))
		for k := range 20 {
			p.Signals = append(p.Signals, Signal{ID: fmt.Sprint(id, "-", k), Track: id, At: Metres(1000*k + 990)})
			if k%5 == 2 {
				p.Stations = append(p.Stations, Station{ID: fmt.Sprint(id, "-", k), Platforms: []Platform{{ID: "1", Track: id, From: Metres(1000*k + 700), To: Metres(1000*k + 850)}}})
			}
		}
	}
	return p
}

// longLine winds east in sections of about 5 km, each with a signalled loop.
func longLine(sections int) *Plan {
	p := &Plan{Nodes: []Node{nodeAt("n0", 0, 0, 0)}}
	for i := range sections {
		id := func(prefix string) string { return fmt.Sprint(prefix, i) }
		bend := func(turn string) Piece { return Piece{Curve: &Curve{Turn: turn, Radius: 800, Angle: 50}} }
		p.Nodes = append(p.Nodes, nodeOn(id("in"), id("line"), 100), nodeOn(id("out"), id("line"), 600))
		p.Tracks = append(p.Tracks,
			between(id("line"), id("n"), fmt.Sprint("n", i+1), ahead(1500), bend("left"), ahead(1400), bend("right")),
			between(id("loop"), id("in"), id("out"), aside(4.5), ahead(340), joinUp))
		p.Signals = append(p.Signals, Signal{ID: id("m"), Track: id("line"), At: 500}, Signal{ID: id("l"), Track: id("loop"), At: 400})
		p.Stations = append(p.Stations, Station{ID: id("s"), Platforms: []Platform{{ID: "1", Track: id("loop"), From: 120, To: 380}}})
	}
	return p
}

func BenchmarkCompile1000Rings(b *testing.B) {
	p := rings(1000)
	b.ReportAllocs()
	for b.Loop() {
		compiled(b, p)
	}
}

func BenchmarkEditOn500km(b *testing.B) {
	l := compiled(b, longLine(100))
	var edit Patch
	edit.Nodes.Put(nodeOn("points", "line50", 1000))
	edit.Tracks.Put(between("spur", "points", "", plainLeft(300, 90)))
	for b.Loop() {
		p, _ := l.Plan.Apply(edit)
		if _, problems := l.Recompile(p); len(problems) > 0 {
			b.Fatal(problems)
		}
	}
	b.ReportMetric(l.Length().Metres()/1000, "km")
}
