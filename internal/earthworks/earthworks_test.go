package earthworks

import (
	"math"
	"testing"

	"railsim/maps"
	"railsim/track"
	"railsim/track/relief"
)

const ground = `scenery: {ground: {spacing: 1000, rows: ["50 50", "50 50"]}}`

func levelsOf(t *testing.T, text string) *Levels {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return Of(doc.Layout)
}

func TestAMapWithNoGroundHasNoLevels(t *testing.T) {
	if levelsOf(t, "nodes: {a: {at: [0, 0], height: 9}}\ntracks: {main: {from: a, path: [{straight: 100}]}}") != nil {
		t.Error("it has")
	}
}

func TestLevelsFollowTheGradesBothWaysFromAStatedHeight(t *testing.T) {
	v := levelsOf(t, ground+`
nodes:
  a: {at: [0, 0]}
  points: {track: main, at: 600, height: 60}
tracks:
  main: {from: a, path: [{straight: 1000}], grades: [{at: 200, permille: 10}, {at: 800, permille: -20}]}
  branch: {from: points, path: [{curve: {turn: left, radius: 500, angle: 40}}], grades: [{at: 0, permille: 5}]}`)
	for _, c := range []struct {
		track.ID
		at, want float64
	}{{0, 0, 56}, {0, 800, 62}, {0, 1000, 58}, {1, 200, 61}} {
		if got := v.Rail(c.ID, track.DistOf(c.at)); got != c.want {
			t.Errorf("track %d at %g m is at %g, not %g", c.ID, c.at, got, c.want)
		}
	}
	if len(v.Unstated()) > 0 {
		t.Error(v.Unstated())
	}
}

func TestTrackWithNoStatedHeightLiesOnTheLand(t *testing.T) {
	v := levelsOf(t, ground+"\nnodes: {a: {at: [0, 0]}}\ntracks: {main: {from: a, path: [{straight: 100}]}}")
	if math.Abs(v.Rail(0, 0)-50-relief.Formation) > 1e-6 || len(v.Unstated()) != 1 {
		t.Errorf("it is at %g, with %v unstated", v.Rail(0, 0), v.Unstated())
	}
}

func TestALineThatKeepsFallingGoesFromBridgeToTunnel(t *testing.T) {
	v := levelsOf(t, ground+`
nodes: {a: {at: [0, 0], height: 80.6}}
tracks: {main: {from: a, path: [{straight: 3000}], grades: [{at: 0, permille: -20}]}}`)
	// The formation starts 30 m up, and passes 12, 1, −1 and −18 m at these places.
	changes := []track.Dist{900, 1450, 1550, 2400, 3000}
	kinds := []relief.Kind{relief.Bridge, relief.Embankment, relief.AtGrade, relief.Cutting, relief.Tunnel}
	for _, s := range v.Sections(0) {
		if s.From >= changes[0]*track.Metre {
			changes, kinds = changes[1:], kinds[1:]
		}
		if s.Kind != kinds[0] {
			t.Fatalf("at %v it has %v, not %v", s.From, s.Kind, kinds[0])
		}
	}
}
