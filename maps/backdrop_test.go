package maps_test

import (
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
)

// These maps are watched for as long as anyone likes, one behind the title screen.
func TestEveryTrainOfTheShowMapsKeepsRunning(t *testing.T) {
	for _, name := range []string{"branch", "junction"} {
		layout, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(layout)
		w.Run(2 * time.Second)
		if w.Trains()[0].Speed() == 0 {
			t.Errorf("%s: nothing moves at the start", name)
		}
		for range 6 {
			since := w.Now()
			w.Run(30 * time.Minute)
			for _, train := range w.Trains() {
				if call, _ := train.LastCall(); call.Arrived <= since {
					t.Fatalf("%s: %s has made no stop in half an hour: %v", name, train.ID(), train.Status())
				}
			}
		}
		if err := w.Summary().Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
