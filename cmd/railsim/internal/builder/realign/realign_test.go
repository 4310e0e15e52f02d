package realign

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"railsim/internal/earthworks"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

func compile(t *testing.T, text string) *plan.Layout {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

// single compiles a map of one track, which starts east from the origin.
func single(t *testing.T, path string) *plan.Layout {
	t.Helper()
	return compile(t, "nodes: {a: {at: [0, 0]}}\ntracks: {main: {from: a, path: ["+path+"]}}")
}

// laid returns a function that compiles a changed line.
func laid(t *testing.T) func(*Line, error) *plan.Layout {
	return func(line *Line, err error) *plan.Layout {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		patch, err := line.Patch()
		if err != nil {
			t.Fatal(err)
		}
		edited, _ := line.layout.Plan.Apply(patch)
		after, problems := line.layout.Recompile(edited)
		if after == nil {
			t.Fatal(problems)
		}
		return after
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6f, want %.6f", what, got, want)
	}
}

func reasonOf(_ *Line, err error) Reason {
	if o, ok := errors.AsType[*Obstacle](err); ok {
		return o.Reason
	}
	return ""
}

const rightAngle = "{straight: 800}, {curve: {turn: left, radius: 200, angle: 90, transition: 0}}, {straight: 800}"

func TestAWiderArcTakesItsTangentsFromTheStraights(t *testing.T) {
	line := Lines(single(t, rightAngle), 0)[0]
	near(t, "the corner's distance from [1000, 0]", line.Curves[0].Corner.Dist(track.Point{X: 1000}), 0, 1e-5)
	near(t, "the offset", line.Curves[0].Laid.Offset, 200*(math.Sqrt2-1), 1e-3)
	after := laid(t)(line.WithRadius(0, 500))
	if path := after.Plan.Tracks[0].Path; len(path) != 3 || path[0].Straight != 500 || path[2].Straight != 500 || path[1].Curve.Angle != 90 {
		t.Errorf("the path is %+v", path)
	}
	near(t, "the length", after.Net.Tracks[0].Chain.Length(), 1000+250*math.Pi, 1e-3)
}

// The surveyor's series for the shift p and the abscissa k give a tangent of (R + p)·tan(θ/2) + k.
func TestTransitionsLengthenTheTangentsAsTheTextbookSays(t *testing.T) {
	const r = 200.0
	shift := func(l float64) float64 { return l*l/(24*r) - math.Pow(l, 4)/(2688*r*r*r) }
	abscissa := func(l float64) float64 { return l/2 - l*l*l/(240*r*r) + math.Pow(l, 5)/(34560*r*r*r*r) }
	path := laid(t)(Lines(single(t, rightAngle), 0)[0].WithTransitions(0, 80, 30)).Plan.Tracks[0].Path
	// At a right angle, each tangent has the shift of the other transition.
	near(t, "the first straight", float64(path[0].Straight), 1000-r-shift(30)-abscissa(80), 2e-4)
	near(t, "the second straight", float64(path[2].Straight), 1000-r-shift(80)-abscissa(30), 2e-4)
}

func TestAutomaticValuesAreReadAsTheyAreLaid(t *testing.T) {
	// 11.8·100²/1000 is 118 mm, which at 55 mm/s and 27.8 m/s needs 59.6 m.
	for shape, transition := range map[string]float64{"clothoid": 60, "half-sine": 95} {
		c := Lines(single(t, "{straight: 9}, {curve: {turn: right, radius: 1000, angle: 30, shape: "+shape+"}}"), 0)[0].Curves[0]
		if c.Laid.Transitions != [2]float64{transition, transition} || c.Laid.Cant != 118 {
			t.Errorf("%s: %+v", shape, c.Laid)
		}
	}
}

// Its corners are at [1000, 0], [1000, 1000] and [2000, 1000].
const staircase = `{straight: 800}, {curve: {turn: left, radius: 200, angle: 90, transition: 0}},
  {straight: 600}, {curve: {turn: right, radius: 200, angle: 90, transition: 0}},
  {straight: 600}, {curve: {turn: left, radius: 200, angle: 90, transition: 0}}, {straight: 800}`

func TestMovingACornerTurnsItsNeighbours(t *testing.T) {
	line := Lines(single(t, staircase), 0)[0]
	// From [1000, 0] this place bears 60°, and [2000, 1000] bears 30° from it.
	to := track.Point{X: 1000 + 500*(math.Sqrt(3)-1), Y: 500 * (3 - math.Sqrt(3))}
	moved := Lines(laid(t)(line.WithCorner(1, to)), 0)[0]
	for i, want := range []plan.Degrees{60, -30, 60} {
		near(t, "a turn", float64(moved.Curves[i].turn()), float64(want), 0)
	}
	near(t, "the corner's miss", moved.Curves[1].Corner.Dist(to), 0, 1e-3)

	if past := Lines(laid(t)(line.WithCorner(1, track.Point{X: 1700, Y: 400})), 0)[0]; past.Curves[1].Turn != "left" {
		t.Error("a corner dragged across the line still turns right")
	}
}

func TestACurveThatComesToTurnLittleWidensAndKeepsItsTransitions(t *testing.T) {
	line := Lines(single(t, strings.ReplaceAll(staircase, "transition: 0", "transition: 60")), 0)[0]
	far := line.Legs(1)
	// Halfway along and this far aside, the corner turns by 0.05 rad, which needs 1,200 m for 60 m transitions.
	to := far[0].Lerp(far[1], 0.5).Add(far[1].Sub(far[0]).Left().Scale(math.Tan(0.025) / 2))
	c := Lines(laid(t)(line.WithCorner(1, to)), 0)[0].Curves[1]
	if c.Radius < 1195 || c.Radius > 1215 || c.Laid.Transitions != [2]float64{60, 60} {
		t.Errorf("its radius is %v, and its transitions %v", c.Radius, c.Laid.Transitions)
	}
}

func TestACornerNextToAnEndSlidesAlongItsLeg(t *testing.T) {
	moved := Lines(laid(t)(Lines(single(t, staircase), 0)[0].WithCorner(0, track.Point{X: 500, Y: -300})), 0)[0]
	near(t, "its y", moved.Curves[0].Corner.Y, 0, 1e-6)
	near(t, "its x", moved.Curves[0].Corner.X, 500, 0.15) // half a hundredth of a degree
}

func TestANeighbourTightensOnlyAsFarAsItMust(t *testing.T) {
	line := Lines(single(t, staircase), 0)[0]
	// At right angles, two radii share the 1,000 m between their corners.
	after := Lines(laid(t)(line.WithRadius(1, 872)), 0)[0]
	if a, b := after.Curves[0].Radius, after.Curves[2].Radius; a != 125 || b != 125 {
		t.Errorf("the neighbours have radii of %v and %v", a, b)
	}
	if got := reasonOf(line.WithRadius(1, 910)); got != NextCurve {
		t.Errorf("halving is not enough, but the reason is %q", got)
	}
}

func TestAChangeThatCannotBeMadeSaysWhy(t *testing.T) {
	const arc = "nodes: {a: {at: [0, 0]}, b: {track: main, at: %s}}\ntracks:\n  main: {from: a, path: [" + rightAngle + "]}\n" +
		"  spur: {from: b, path: [{curve: {turn: right, radius: 90, angle: 40}}]}\nstations: {s: {platforms: {1: {track: main, from: 1500, to: 1600}}}}"
	switchAt := func(at string) *Line { return Lines(compile(t, strings.Replace(arc, "%s", at, 1)), 0)[0] }
	free := Lines(single(t, rightAngle), 0)[0]
	for i, c := range []struct{ got, want Reason }{
		{reasonOf(free.WithRadius(0, 1000)), ""},
		{reasonOf(free.WithRadius(0, 1001)), TrackEnd},
		{reasonOf(free.WithRadius(0, 14)), TooTight},
		{reasonOf(free.WithTransitions(0, 314, 314)), ""}, // the arc is 100π long
		{reasonOf(free.WithTransitions(0, 315, 315)), LongTransitions},
		{reasonOf(free.WithCorner(0, track.Point{X: 900})), TrackEnd},
		{reasonOf(switchAt("600").WithRadius(0, 400)), ""},
		{reasonOf(switchAt("600").WithRadius(0, 401)), Switch},
		{reasonOf(switchAt("900").WithRadius(0, 201)), Switch},
		{reasonOf(switchAt("900").WithCant(0, new(plan.Millimetres(40)))), ""},
		{reasonOf(switchAt("100").WithRadius(0, 585)), ""}, // the platform starts 585.8 m from the corner
		{reasonOf(switchAt("100").WithRadius(0, 586)), Platform},
		{reasonOf(Lines(single(t, staircase), 0)[0].WithCorner(1, track.Point{X: 1500, Y: 500})), Straight},
	} {
		if c.got != c.want {
			t.Errorf("case %d gives %q, want %q", i, c.got, c.want)
		}
	}
	for path, want := range map[string]Reason{
		"{shift: {left: 9, over: 200}}":                  NotACurve,
		"{curve: {turn: left, radius: 200, angle: 180}}": Horseshoe,
		"{curve: {turn: left, radius: 50, length: 400}}": Horseshoe,
	} {
		l := single(t, path)
		if _, _, err := Find(Lines(l, 0), l, track.Position{At: 50 * track.Metre}); reasonOf(nil, err) != want {
			t.Errorf("%s gives %v", path, err)
		}
	}
}

func TestWhatLiesOnAMovedCurveStaysAbreast(t *testing.T) {
	before := compile(t, `
nodes: {a: {at: [0, 0]}}
tracks:
  main:
    from: a
    path: [`+rightAngle+`]
    limits: [{from: 100, to: 957.08, speed: 40}]
    grades: [{at: 0, permille: 20}]
signals: {middle: {track: main, at: 957.08}}`)
	after := laid(t)(Lines(before, 0)[0].WithRadius(0, 500)).Plan
	middle := 500 + 125*math.Pi // by symmetry
	near(t, "the signal", float64(after.Signals[0].At), middle, 0.1)
	near(t, "the limit's end", float64(after.Tracks[0].Limits[0].To), middle, 0.1)
	// 600 + 100π metres of climbing are now done in 250π.
	if g := after.Tracks[0].Grades; len(g) != 3 || g[0].Permille != 20 || g[2].Permille != 20 {
		t.Errorf("the grades are %v", g)
	} else {
		near(t, "the grade round the curve", float64(g[1].Permille), 20*(600+100*math.Pi)/(250*math.Pi), 0.02)
	}
}

// busy has all that a track can carry, and a second track with as much again.
const busy = `
gauge: 1067
nodes:
  a: {at: [10, 20], heading: 12, height: 30}
  in: {track: main, at: 200}
  out: {track: main, at: 4700}
  fork: {track: second, at: 4250}
tracks:
  main:
    from: a
    to: z
    speed: 110
    path:
      - straight_to: 900
      - curve: {turn: left, radius: 300, angle: 40}
      - straight: 500
      - curve: {turn: right, radius: 250, length: 330, transition: [60, 40], shape: cubic-parabola, cant: 70}
      - straight: 200
      - straight: 300
      - curve: {turn: left, radius: 400, angle: 50, shape: half-sine}
      - straight_to: 3500
      - curve: {turn: right, radius: 350, angle: 30, transition: 0}
      - straight_to: 5000
      - shift: {right: 6, over: 150}
      - straight_to: 5400
    grades: [{at: 0, permille: 5}, {at: 1500, permille: 22}, {at: 2900, permille: -12}]
    limits: [{from: 1000, to: 1020, speed: 40}, {from: 4800, to: 5400, speed: 60, facing: backward}]
    layer: [{from: 1900, to: 2100, layer: 1}]
  second:
    from: in
    to: out
    path: [{shift: {left: 4.5, over: 120}}, {parallel: {track: main, left: 4.5, from: 320, to: 4580}}, connect]
  spur: {from: fork, path: [{curve: {turn: left, radius: 200, angle: 30}}, {straight: 100}]}
signals:
  early: {track: main, at: 100}
  late: {track: second, at: 4300}
  moving: {track: second, at: 1700}
stations:
  west: {platforms: {1: {track: main, from: 10, to: 150}}}
  mid: {platforms: {1: {track: second, from: 4050, to: 4150}}}
  east: {platforms: {1: {track: main, from: 5250, to: 5400}}}
trains:
  waiting: {track: main, at: 5270, facing: backward, stops: [{station: east, depart: "09:00"}, west]}
scenery: {ground: {level: 30}}
`

// landmarks returns the place and the level of all that must not move.
func landmarks(l *plan.Layout) (marks [][3]float64) {
	levels := earthworks.Of(l)
	add := func(id track.ID, at track.Dist) {
		p := l.Net.Tracks[id].Pose(at)
		marks = append(marks, [3]float64{p.X, p.Y, levels.Rail(id, at)})
	}
	for id, t := range l.Net.Tracks {
		add(track.ID(id), 0)
		add(track.ID(id), t.Length)
	}
	for _, s := range l.Stations {
		add(s.Platforms[0].Track, s.Platforms[0].From)
		add(s.Platforms[0].Track, s.Platforms[0].To)
	}
	for _, s := range l.Signals[:2] {
		add(s.Track, s.At)
	}
	add(0, l.Plan.Tracks[0].Limits[1].From.Dist())
	return marks
}

func TestManyChangesMoveNothingThatIsPinnedAndEachCanBeUndone(t *testing.T) {
	random, w := rand.New(rand.NewPCG(1, 2)), sim.New(compile(t, busy))
	want, made := landmarks(w.Layout()), 0
	for range 80 {
		before := w.Layout()
		line := Lines(before, 0)[0]
		i := random.IntN(len(line.Curves))
		var err error
		switch c := line.Curves[i]; random.IntN(5) {
		case 0:
			line, err = line.WithRadius(i, plan.Metres(200+random.IntN(900)))
		case 1:
			line, err = line.WithTransitions(i, plan.Metres(random.IntN(120)), plan.Metres(random.IntN(120)))
		case 2:
			line, err = line.WithCant(i, new(plan.Millimetres(random.IntN(200))))
		default:
			line, err = line.WithCorner(i, c.Corner.Add(track.Vec{X: 50 * random.NormFloat64(), Y: 50 * random.NormFloat64()}))
		}
		if err != nil {
			continue
		}
		patch, err := line.Patch()
		if err == nil { // The train stands beyond the curves, so it is not in the way.
			err = w.Do(sim.Edit{Patch: patch})
		}
		if err != nil {
			t.Fatalf("change %d: %v", made, err)
		}
		made++
		for j, got := range landmarks(w.Layout()) {
			if math.Hypot(got[0]-want[j][0], got[1]-want[j][1]) > 0.005 || math.Abs(got[2]-want[j][2]) > 0.02 {
				t.Fatalf("after %d changes, landmark %d has gone from %v to %v", made, j, want[j], got)
			}
		}
		if o := Clash(before, w.Layout()); o != nil {
			t.Fatalf("change %d clashes at %v", made, o.At)
		}
		edited, undo := before.Plan.Apply(patch)
		if back, _ := edited.Apply(undo); !reflect.DeepEqual(back, before.Plan) || w.Can(sim.Edit{Patch: undo}) != nil {
			t.Fatalf("change %d cannot be undone", made)
		}
	}
	text, err := maps.Marshal(w.Layout().Plan)
	if made < 60 || err != nil || strings.Contains(string(text), "bezier") || strings.Count(string(text), "- curve:") < 4 {
		t.Errorf("%d changes were made, and saved (%v) as:\n%s", made, err, text)
	}
	if grades := w.Layout().Plan.Tracks[0].Grades; len(grades) > 20 {
		t.Errorf("three grades have become %d", len(grades))
	}
}

func TestACurveThatRunsIntoAnotherTrackClashes(t *testing.T) {
	before := compile(t, "nodes: {a: {at: [0, 0]}, b: {at: [800, 130]}}\ntracks: {main: {from: a, path: ["+rightAngle+"]}, other: {from: b, path: [{straight: 90}]}}")
	if Clash(before, laid(t)(Lines(before, 0)[0].WithRadius(0, 250))) != nil {
		t.Error("a curve that passes 60 m off clashes")
	}
	if Clash(before, laid(t)(Lines(before, 0)[0].WithRadius(0, 500))) == nil {
		t.Error("a curve that crosses does not clash")
	}
}
