package dispatch

import (
	"math"
	"testing"

	"railsim/maps"
	"railsim/track"
)

func TestLoopsAndParallelTracksLieOnTheDiagramsAxisAndBranchesOffIt(t *testing.T) {
	doc := maps.Parse("line.yaml", []byte(`
nodes: {west: {at: [0, 0]}, beside: {at: [0, 15]}}
tracks:
  first: {from: west, to: a, path: [{straight: 3000}]}
  main: {from: a, to: b, path: [{straight: 1000}]}
  loop: {from: a, to: b, path: [{shift: {left: 5, over: 100}}, {straight: 800}, connect]}
  last: {from: b, to: east, path: [{straight: 6000}]}
  branch: {from: b, to: end, path: [{curve: {turn: right, radius: 500, angle: 60}}, {straight: 1000}]}
  apart: {from: beside, path: [{straight: 10000}]}
stations:
  west: {platforms: {"1": {track: first, from: 0, to: 200}}}
  east: {platforms: {"1": {track: last, from: 4000, to: 4200}}}
  halt: {platforms: {"1": {track: branch, from: 900, to: 1100}}}
`))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	at := func(name string, metres float64) track.Point {
		id, _ := doc.Layout.TrackID(name)
		return doc.Layout.Net.Tracks[id].Pose(track.DistOf(metres)).Point
	}
	line := newAxis(doc.Layout) // from 100 m to 8,100 m
	for p, want := range map[track.Point]float64{
		at("first", 100): 0, at("main", 100): 0.375, at("loop", 500): 0.425, at("apart", 6100): 0.75, at("last", 4100): 1,
	} {
		if got := line.place(p); math.Abs(got-want) > 0.001 {
			t.Errorf("%v is at %v, want %v", p, got, want)
		}
	}
	if line.place(at("branch", 1000)) != none {
		t.Error("the branch is on the axis")
	}
}
