package maps_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

func surveyed(t *testing.T, text string) *plan.Layout {
	t.Helper()
	d := maps.Parse("line.yaml", []byte(text))
	if len(d.Problems) > 0 {
		t.Fatal(d.Problems)
	}
	if err := validator(t)([]byte(text)); err != nil {
		t.Error(err)
	}
	return d.Layout
}

func TestACurveIsLaidAsItsTableGivesIt(t *testing.T) {
	l := surveyed(t, `
nodes: {a: {at: [0, 0], heading: 10°30'}}
tracks:
  down:
    from: a
    chainage: 12k300m
    path: [{curve: {turn: right, radius: 400, length: 260, transition: [60, 40]}}]
`)
	down := l.Net.Tracks[0]
	if got := l.Chainage(0, down.Length).Metres(); math.Abs(got-12560) > 1e-3 {
		t.Errorf("it ends at chainage %v", got)
	}
	if got, want := down.Pose(down.Length).Heading(), track.Radians(10.5)-(260-60./2-40./2)/400; math.Abs(got-want) > 1e-8 {
		t.Errorf("it ends on a heading of %v, want %v", got, want)
	}
	for _, halfWay := range []track.Dist{30 * track.Metre, 240 * track.Metre} {
		if got := -1 / down.Pose(halfWay).Curvature; math.Abs(got-800) > 4 {
			t.Errorf("the radius at %v is %v", halfWay, got)
		}
	}
}

func TestALimitForOneDirectionSlowsOnlyTrainsGoingThatWay(t *testing.T) {
	const line = `
nodes: {a: {at: [0, 0]}}
tracks: {main: {from: a, path: [{straight: 3000}], limits: [{from: 0, to: 3000, speed: 30, facing: WAY}]}}
stations: {w: {platforms: {1: {track: main, from: 10, to: 150}}}, e: {platforms: {1: {track: main, from: 2850, to: 2990}}}}
trains: {t: {stops: STOPS}}
`
	for way, wants := range map[string][2]float64{"forward": {30, 100}, "backward": {100, 30}, "both": {30, 30}} {
		for i, stops := range []string{"[w, e]", "[e, w]"} {
			text := strings.NewReplacer("WAY", way, "STOPS", stops, "{1:", `{"1":`).Replace(line)
			w := sim.New(surveyed(t, text))
			w.Run(110 * time.Second)
			if got := float64(w.Trains()[0].Speed()); math.Abs(got-wants[i]) > 0.1 {
				t.Errorf("facing %s, calling at %s: %v km/h, want %v", way, stops, got, wants[i])
			}
		}
	}
}
