package trial

import (
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

func TestAnInspectionCarRunsToTheEndOfTheLineWhateverStandsInTheRealOne(t *testing.T) {
	doc := maps.Parse("line.yaml", []byte(`
nodes: {a: {at: [0, 0]}, b: {at: [0, 50]}, c: {at: [0, 100]}}
tracks:
  main: {from: a, path: [{straight: 1500}]}
  one-way: {from: b, direction: backward, path: [{straight: 1500}]}
  stub: {from: c, path: [{straight: 20}]}
signals: {home: {track: main, at: 700, manual: true}}
trains: {parked: {track: main, at: 1000}}`))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	inspect := func(id track.ID) (*sim.World, bool) {
		return Inspection(doc.Layout, track.Span{Track: id, To: doc.Layout.Net.Tracks[id].Length}, 25*3600, plan.Text{En: "End"})
	}
	for id, end := range []float64{1500, 0} {
		w, _ := inspect(track.ID(id))
		w.Run(4 * time.Minute)
		car, _ := w.Train(InspectionCar)
		if short := (car.Head().At.Metres() - end) * -float64(car.Head().Facing); short < 0 || short > 30 || car.Speed() != 0 {
			t.Errorf("on track %d it is at %v, doing %v km/h", id, car.Head(), car.Speed())
		}
	}
	if _, fits := inspect(2); fits {
		t.Error("a railcar fits on 20 m of track")
	}
}
