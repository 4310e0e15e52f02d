package dispatch

import (
	"math"
	"testing"

	"railsim/maps"
	"railsim/track"
)

func TestLoopsLieOnTheDiagramsAxisAndBranchesOffIt(t *testing.T) {
	doc := maps.Parse("line.yaml", []byte(`
nodes: {west: {at: [0, 0]}}
tracks:
  first: {from: west, to: a, path: [{straight: 3000}]}
  main: {from: a, to: b, path: [{straight: 1000}]}
  loop: {from: a, to: b, path: [{shift: {left: 5, over: 100}}, {straight: 800}, connect]}
  last: {from: b, to: east, path: [{straight: 6000}]}
  branch: {from: b, to: end, path: [{curve: {turn: right, radius: 500, angle: 60}}, {straight: 1000}]}
`))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	at := func(name string, metres float64) track.Position {
		id, _ := doc.Layout.TrackID(name)
		return track.Position{Track: id, At: track.DistOf(metres), Facing: track.Forward}
	}
	line := newAxis(doc.Layout.Net, at("branch", 0))
	for p, want := range map[track.Position]float64{
		at("first", 0): 0, at("main", 500): 0.35, at("loop", 500): 0.35, at("last", 6000): 1,
	} {
		if got := line.place(p); math.Abs(got-want) > 0.001 {
			t.Errorf("%v is at %v, want %v", p, got, want)
		}
	}
	if line.place(at("branch", 1000)) != none {
		t.Error("the branch is on the axis")
	}
}
