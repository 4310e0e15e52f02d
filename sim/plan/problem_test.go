package plan

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// A mistake is one change to loopLine, and the one problem that it must cause.
type mistake struct {
	name   string
	change func(p *Plan)
	path   string
	says   string
}

func addTrack(t Track) func(*Plan) { return func(p *Plan) { p.Tracks = append(p.Tracks, t) } }
func addNode(n Node) func(*Plan)   { return func(p *Plan) { p.Nodes = append(p.Nodes, n) } }

var mistakes = []mistake{
	{"misspelt node", func(p *Plan) { p.Tracks[0].From = "wset" }, "tracks.approach.from", `did you mean "west"?`},
	{"misspelt track", func(p *Plan) { p.Signals[0].Track = "Mian" }, "signals.m1.track", `did you mean "main"?`},
	{"track like no other", func(p *Plan) { p.Signals[0].Track = "quarry" }, "signals.m1.track", `choose from "approach", "main", "loop", "exit"`},
	{"node like no other", addTrack(between("x", "quarry", "", ahead(1))), "tracks.x.from", "(list it under nodes"},
	{"endless spiral", addTrack(between("x", "east", "", Piece{Spiral: &Spiral{Length: 100, ToRadius: 0.001, Turn: "left"}})), "tracks.x.path.0", "ten times (check"},
	{"node on no track", addNode(nodeOn("n", "exti", 5)), "nodes.n.track", `did you mean "exit"?`},
	{"node past the end", addNode(nodeOn("n", "exit", 640)), "nodes.n.at", `at 640 m, but track "exit" is 500 m long`},
	{"node with a distance alone", addNode(nodeOn("n", "", 5)), "nodes.n.at", "along no track"},
	{"no start", func(p *Plan) { p.Tracks[0].From = "" }, "tracks.approach", "where track \"approach\" starts"},
	{"circular placing", func(p *Plan) { p.Nodes[0] = nodeOn("west", "exit", 10) }, "tracks.approach.from", "depends on that same track"},
	{"gap at a node", addTrack(between("short", "a", "b", ahead(499.75))), "tracks.short.to", "0.25 m from node \"b\""},
	{"overrun of a node", addTrack(between("over", "a", "b", ahead(520))), "tracks.over.to", "run past the node"},
	{"gap between pieces", addTrack(between("x", "east", "", ahead(100), chord(1600, 0.02, 1700, 0.02))), "tracks.x.path.1", "gap of 0.02 m"},
	{"kink at a node", addTrack(between("x", "east", "", chord(1500, 0, 1600, 100))), "tracks.x.from", "kink of 45°"},
	{"kink at a switch", addTrack(between("x", "b", "", chord(1000, 0, 1100, -1))), "tracks.x.from", "kink of 0.5729°"},
	{"kink between pieces", addTrack(between("x", "east", "", ahead(100), chord(1600, 0, 1600, 50))), "tracks.x.path.1", "kink of 90°"},
	{"cusp", addTrack(between("x", "", "", Piece{Bezier: &[4]XY{{0, 100}, {100, 200}, {0, 200}, {100, 100}}})), "tracks.x.path.0", "cusp at [50, 175]"},
	{"no room to connect", func(p *Plan) { p.Tracks[2].Path[1].Straight = 418 }, "tracks.loop.path.2", "cannot connect"},
	{"piece after connect", func(p *Plan) { p.Tracks[2].Path[1] = joinUp }, "tracks.loop.path.1", "nothing can follow"},
	{"empty piece", func(p *Plan) { p.Tracks[0].Path = []Piece{{}} }, "tracks.approach.path.0", "exactly one of"},
	{"empty path", func(p *Plan) { p.Tracks[0].Path = nil }, "tracks.approach.path", "missing or empty"},
	{"not a number", func(p *Plan) { p.Tracks[0].Path[0].Straight = Metres(math.NaN()) }, "tracks.approach.path.0.straight", "not a number"},
	{"no radius", addTrack(between("x", "east", "", plainLeft(0, 10))), "tracks.x.path.0.curve.radius", "at least 5"},
	{"id twice", addTrack(between("exit", "east", "", ahead(1))), "tracks.exit", "two entries"},
	{"too long", addTrack(between("x", "east", "", ahead(6e7), ahead(6e7))), "tracks.x.path.1", "100,000 km"},
	{"signal past the end", func(p *Plan) { p.Signals[0].At = 640 }, "signals.m1.at", `signal "m1" is at 640 m, but track "main" is 500 m long`},
	{"platform backwards", func(p *Plan) { p.Stations[0].Platforms[0].To = 100 }, "stations.mid.platforms.1.to", "from 150 m to 100 m"},
	{"limit past the end", func(p *Plan) { p.Tracks[0].Limits = []Limit{{From: 400, To: 600, Speed: 40}} }, "tracks.approach.limits.0.to", "ends at 600 m"},
	{"grades out of order", func(p *Plan) { p.Tracks[0].Grades = []Grade{{300, 1}, {200, 2}} }, "tracks.approach.grades.1.at", "in order"},
	{"layers overlap", func(p *Plan) { p.Tracks[0].Layer.Ranges = []LayerRange{{50, 90, 2}, {0, 60, 1}} }, "tracks.approach.layer.0.from", "inside another"},
	{"pass to a stranger", addNode(Node{ID: "b", Passes: [][2]string{{"main", "approach"}}}), "nodes.b.passes.0.1", "does not meet"},
	{"pass on one side", addNode(Node{ID: "b", Passes: [][2]string{{"main", "loop"}}}), "nodes.b.passes.0", "same side"},
	{"break of gauge", func(p *Plan) { p.Tracks[3].Gauge = 1067 }, "tracks.exit.from", "warning: trains cannot pass"},
	{"ends that only touch", addTrack(between("x", "other", "", chord(1500, 0, 1600, 0))), "tracks.x.from", "warning: track \"x\" starts where track \"exit\" ends"},
}

func TestEachMistakeIsOneProblemThatSaysWhereAndWhat(t *testing.T) {
	for _, m := range mistakes {
		p := loopLine()
		m.change(p)
		l, problems := Compile(p)
		if len(problems) != 1 || strings.Join(problems[0].Path, ".") != m.path || !strings.Contains(problems[0].String(), m.says) {
			t.Errorf("%s: got %+v\nwant one problem at %s that says %s", m.name, problems, m.path, m.says)
		} else if (l != nil) != problems[0].Warning {
			t.Errorf("%s: a layout should come with a warning and not with an error", m.name)
		}
	}
}

func TestTooManyTrackEndsAtANodeNamesTheLimit(t *testing.T) {
	p := &Plan{Nodes: []Node{nodeAt("hub", 0, 0, 0)}}
	for i := range 65 {
		p.Tracks = append(p.Tracks, between(fmt.Sprint("t", i), "hub", "", plainLeft(Metres(100+10*i), 10)))
	}
	if _, problems := Compile(p); len(problems) != 1 || problems[0].Message != "65 track ends meet at [0, 0], and the most at one node is 64" {
		t.Errorf("with 65 ends: got %v", problems)
	}
	p.Tracks = p.Tracks[:64]
	if l, problems := Compile(p); l == nil {
		t.Errorf("with 64 ends: got %v", problems)
	}
}

func TestUnrelatedMistakesAreReportedTogether(t *testing.T) {
	p := loopLine()
	p.Tracks[3].From = "bb"
	p.Signals[0].At = 640
	p.Stations[0].Platforms[1].Track = "lop"
	if _, problems := Compile(p); len(problems) != 3 {
		t.Errorf("got %v, want three problems", problems)
	}
}

func TestAWarningSaysHowFarInsideAFoulingZone(t *testing.T) {
	// The branch is 3.2 m from the main line √(303.2² − 300²) = 43.9 m after the points.
	p := &Plan{
		Nodes:  []Node{nodeAt("west", 0, 0, 0), nodeOn("points", "main", 400)},
		Tracks: []Track{between("main", "west", "", ahead(1000)), between("branch", "points", "", plainLeft(300, 30))},
		Signals: []Signal{
			{ID: "inside", Track: "main", At: 430, Facing: "backward"},
			{ID: "clear", Track: "main", At: 445, Facing: "backward"},
			{ID: "toe", Track: "main", At: 400},
		},
		Stations: []Station{{ID: "s", Platforms: []Platform{{ID: "1", Track: "main", From: 200, To: 410}}}},
	}
	l, problems := Compile(p)
	if got := fmt.Sprint(problems); len(problems) != 2 || !strings.Contains(got, `"inside" is 13.9 m inside`) ||
		!strings.Contains(got, "444 m or more") || !strings.Contains(got, "ends 10 m inside") {
		t.Fatalf("got %v", problems)
	}
	if s := l.Signals; !s[0].Fouling || s[1].Fouling || s[2].Fouling {
		t.Errorf("only the first of %v is fouling", s)
	}
}

// spoil changes a few of the values that v holds to awkward ones.
func spoil(rng *rand.Rand, v reflect.Value) {
	numbers := []float64{0, -1, 1e-9, 0.001, 0.011, 5, 14, 90, 180, 360, 499.999, 500, 3600, 1e5, 1e300, math.Inf(-1), math.NaN()}
	names := []string{"", "west", "a", "b", "east", "n", "main", "loop", "exit", "x", "left", "backward", "half-sine"}
	now := rng.IntN(90) == 0
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			spoil(rng, field)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			spoil(rng, v.Index(i))
		}
		if now && v.Kind() == reflect.Slice {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		}
	case reflect.Pointer:
		if !v.IsNil() || now {
			own := reflect.New(v.Type().Elem())
			if !v.IsNil() {
				own.Elem().Set(v.Elem())
			}
			v.Set(own)
			spoil(rng, own.Elem())
		}
	case reflect.Float64:
		if now || v.Float() != 0 && rng.IntN(12) == 0 {
			v.SetFloat(numbers[rng.IntN(len(numbers))])
		}
	case reflect.String:
		if now {
			v.SetString(names[rng.IntN(len(names))])
		}
	case reflect.Bool:
		v.SetBool(now)
	}
}

func FuzzAnyPlanGivesALayoutOrAnError(f *testing.F) {
	for seed := range uint64(1000) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 3))
		p := loopLine()
		p.Tracks = append(p.Tracks, between("spur", "east", "", plainLeft(300, 30), Piece{Spiral: &Spiral{Length: 50, ToRadius: 200, Turn: "right"}}))
		p.Trains = []Train{{ID: "t", Track: "approach", At: new(Metres(200)), Stops: []Stop{{Station: "mid"}}}}
		if i := rng.IntN(2 * len(mistakes)); i < len(mistakes) {
			mistakes[i].change(p)
		}
		spoil(rng, reflect.ValueOf(p).Elem())
		if l, problems := Compile(p); (l == nil) != report(problems).failed() {
			t.Errorf("layout %v with problems %v", l, problems)
		}
	})
}
