package maps_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

// winding climbs round two curves and through a tunnel. More tracks may follow it.
const winding = `
nodes:
  west: {at: [0, 0], height: 100}
  east: {height: 125}
  in: {track: down, at: 50}
  out: {track: down, at: 1400}
tracks:
  down:
    from: west
    to: east
    path:
      - straight: 300
      - curve: {turn: left, radius: 300, angle: 90, shape: cubic-parabola}
      - curve: {turn: right, radius: 500, length: 300}
      - straight_to: 1500
    grades: [{at: 0, permille: 25}, {at: 1000, permille: 0}]
    layer: [{from: 600, to: 900, layer: -1}]
`

func TestAParallelKeepsTheOffsetHeightCantAndLayerOfItsTrack(t *testing.T) {
	automatic := strings.Replace(winding, "[{at: 0, permille: 25}, {at: 1000, permille: 0}]", "auto", 1)
	for _, line := range []string{winding, automatic} {
		for second, left := range map[string]float64{
			"{path: [{parallel: {track: down, left: 3.8}}]}":                                                                      3.8,
			"{from: a, to: b, path: [{parallel: {track: down, left: 12, from: 1450, to: 100}}]}":                                  -12,
			"{from: in, to: out, path: [{shift: {right: 4, over: 90}}, {parallel: {track: down, right: 4, to: 1300}}, connect]}":  -4,
			"{from: out, reverse: true, path: [{shift: {right: 4, over: 90}}, {parallel: {track: down, right: 4}}]}":              4,
			"{path: [{parallel: {track: third, right: 4}}]}\n  third: {path: [{parallel: {track: down, left: 8, from: 0k100m}}]}": 4,
		} {
			l := surveyed(t, line+"  beside: "+second)
			down, beside := l.Net.Tracks[0], l.Net.Tracks[1]
			for at := 225 * track.Metre; at < 1300*track.Metre; at += 10 * track.Metre {
				on := down.Pose(at)
				along, off := beside.Chain.Nearest(on.Add(on.Dir.Left().Scale(left)))
				own := track.DistOf(along)
				z, _ := l.Relief().Rail(0, at)
				ownZ, _ := l.Relief().Rail(1, own)
				cant := beside.Cant(own) * on.Dir.Dot(beside.Pose(own).Dir)
				if off > 0.001 || math.Abs(ownZ-z) > 0.015 || math.Abs(cant-down.Cant(at)) > 0.2 || beside.LayerAt(own) != down.LayerAt(at) {
					t.Fatalf("%s\nat %v: %.4f m off, %.3f m higher, cant %.1f for %.1f, layer %d", second, at, off, ownZ-z, cant, down.Cant(at), beside.LayerAt(own))
				}
			}
		}
	}
}

func TestATracksOwnGradesAndLayersTakeOverFromThoseItCopies(t *testing.T) {
	up := surveyed(t, winding+`  up:
    path: [{parallel: {track: down, left: 4}}]
    grades: [{at: 200, permille: 24}]
    layer: [{from: 700, to: 800, layer: -2}]
`).Net.Tracks[1]
	got := []float64{math.Round(up.GradeAt(100*track.Metre).Permille*10) / 10, up.GradeAt(1200 * track.Metre).Permille}
	for _, at := range []track.Dist{500, 650, 750, 850} {
		got = append(got, float64(up.LayerAt(at*track.Metre)))
	}
	if want := []float64{25, 24, 0, -1, -2, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAParallelMovesWithItsTrackAndOnlyThen(t *testing.T) {
	l := surveyed(t, winding+"  up: {path: [{parallel: {track: down, left: 4}}]}")
	if same, _ := l.Recompile(l.Plan); same.Net.Tracks[1] != l.Net.Tracks[1] {
		t.Error("it was laid again")
	}
	down := l.Plan.Tracks[0]
	down.Path = append(slices.Clone(down.Path), plan.Piece{Straight: 100})
	var patch plan.Patch
	patch.Tracks.Put(down)
	edited, _ := l.Plan.Apply(patch)
	longer, _ := l.Recompile(edited)
	if gained := (longer.Net.Tracks[1].Length - l.Net.Tracks[1].Length).Metres(); math.Abs(gained-100) > 0.001 {
		t.Errorf("it grew by %v m", gained)
	}
}

func TestAMistakeInASurveyGivesOneProblemThatSaysWhatToDo(t *testing.T) {
	for tracks, want := range map[string]string{
		"a: {path: [{parallel: {track: dwon, left: 4}}]}":                                                                 `did you mean "down"`,
		"a: {path: [{parallel: {track: a, left: 4}}]}":                                                                    "parallel to itself",
		"a: {path: [{parallel: {track: down}}]}":                                                                          "either left or right",
		"a: {path: [{parallel: {track: down, left: 4, to: 1600}}]}":                                                       "ends at 1600 m",
		"a: {path: [{parallel: {track: down, left: 4, from: 9, to: 9}}]}":                                                 "a stretch of track",
		"a: {path: [{parallel: {track: down, left: 400}}]}":                                                               "radius is less",
		"a: {path: [{parallel: {track: down, left: 2}}]}":                                                                 "further apart",
		"a: {path: [{parallel: {track: b, left: 4}}]}\n  b: {path: [{parallel: {track: a, left: 4}}]}":                    "by way of a, b",
		"a: {from: in, path: [{shift: {left: 4, over: 90}}, {parallel: {track: down, right: 4}}]}":                        "from: 140.000, left: 4.000",
		"a: {path: [{parallel: {track: b, left: 4, to: 50}}]}\n  b: {from: east, path: [{straight: 1OO}, {straight: 1}]}": `"OO"`,
		"a: {from: east, path: [{straight: 100}, {straight_to: 99}]}":                                                     "1.000 m past",
		"a: {from: east, path: [{curve: {turn: left, radius: 300}}]}":                                                     "either an angle or a length",
		"a: {from: east, path: [{curve: {turn: left, radius: 300, angle: 9, length: 90}}]}":                               "either an angle or a length",
		"a: {from: east, path: [{curve: {turn: left, radius: 300, angle: 9°61'}}]}":                                       "under 60",
		"a: {from: east, path: [{curve: {turn: left, radius: 300, angle: 9, transition: [9]}}]}":                          "needs 2 values",
		"a: {from: east, chainage: 12000, path: [{straight: 100}], grades: [{at: 12045.5, permille: 1}]}":                 "write 12k045.5m",
		"a: {from: east, chainage: 12x, path: [{straight_to: 12k100m}], grades: [{at: 12k050m, permille: 1}]}":            `"x"`,
	} {
		d := maps.Parse("line.yaml", []byte(strings.Replace(winding, ", height: 100", "", 1)+"  "+tracks))
		if len(d.Problems) != 1 || !strings.Contains(d.Problems[0].Message+d.Problems[0].Hint, want) {
			t.Errorf("%s\ngot %v, want %q", tracks, d.Problems, want)
		}
	}
}

func TestASecondTrackMadeByCopyingAPathIsWarnedOf(t *testing.T) {
	// After the quarter turn, the 3.8 m between the two is all along the line.
	d := maps.Parse("line.yaml", []byte(`
nodes: {d: {at: [0, 0]}, u: {at: [0, -3.8]}}
tracks:
  down: {from: d, path: &p [{curve: {turn: left, radius: 300, angle: 90}}, {straight: 400}]}
  up: {from: u, path: *p}
`))
	if d.Layout == nil || len(d.Problems) != 1 || !strings.Contains(d.Problems[0].Hint, "parallel: {track: down") {
		t.Errorf("got %v", d.Problems)
	}
}

func TestAFastTurnoutOrAShallowDiamondMayFoulForLong(t *testing.T) {
	l := surveyed(t, `
nodes: {w: {at: [0, 0]}, points: {track: main, at: 100}, x: {at: [2000, -15], heading: 1.6}}
tracks:
  main: {from: w, path: [{straight: 4000}]}
  fast: {from: points, path: [{shift: {left: 4.5, over: 900}}]}
  across: {from: x, path: [{straight: 1200}]}
`)
	if zones := l.FoulingZones(0); len(zones) != 2 || zones[0].Length() < 500*track.Metre || zones[1].Length() < 200*track.Metre {
		t.Errorf("the zones are %v", zones)
	}
}
