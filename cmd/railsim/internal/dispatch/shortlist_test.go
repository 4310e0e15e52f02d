package dispatch

import (
	"fmt"
	"testing"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

func TestOfManyTrainsTheBoardListsTheNearestInTheMapsOrder(t *testing.T) {
	const trains = 2*perFrame + 1
	nodes, tracks, services := "nodes:\n", "tracks:\n", "trains:\n"
	for i := range trains {
		nodes += fmt.Sprintf("  n%d: {at: [0, %d]}\n", i, 100*i)
		tracks += fmt.Sprintf("  r%d: {from: n%[1]d, path: [{straight: 200}]}\n", i)
		services += fmt.Sprintf("  t%d: {stock: railcar, track: r%[1]d, at: 100}\n", i)
	}
	doc := maps.Parse("yard.yaml", []byte(nodes+tracks+services))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	var s shortlist
	w, between := sim.New(doc.Layout), track.Point{X: 100, Y: 100*perFrame - 50}
	for frame := 1; frame < 3; frame++ {
		if _, _, done := s.advance(w, between, func(sim.Train) bool { return true }); done {
			t.Fatalf("frame %d looked at every train", frame)
		}
	}
	chosen, _, _ := s.advance(w, between, func(sim.Train) bool { return true })
	if len(chosen) != mostTrains {
		t.Fatalf("%d trains are listed", len(chosen))
	}
	for i, train := range chosen {
		if want := fmt.Sprint("t", perFrame-mostTrains/2+i); train.ID() != want {
			t.Errorf("row %d is %s, want %s", i, train.ID(), want)
		}
	}
}
