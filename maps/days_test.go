package maps_test

import (
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
)

// Their own expectations hold each train to its times.
func TestTheBundledDaysRunToTimeWithTheSetsThatTheirCyclesNeed(t *testing.T) {
	// Each route's cycle over its interval, in minutes.
	for name, sets := range map[string]int{
		"coast": 72 / 12, "lakeside": (80 + 40) / 10, "switchback": 60 / 30, "tramway": (24 + 24) / 6, "high-speed": (40 + 60) / 20,
	} {
		layout, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(layout.Sets()); got != sets {
			t.Errorf("%s needs %d sets, not %d", name, got, sets)
		}
		w := sim.New(layout)
		w.Run(19 * time.Hour)
		if err := w.Summary().Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for _, train := range w.Trains() {
			if s := train.Service(); len(train.Calls()) != len(s.Stops) || len(train.Passes()) != len(s.Passes) {
				t.Fatalf("%s: %s is %v", name, train.ID(), train.Status())
			}
		}
	}
}

func BenchmarkJoiningAtSixInTheEvening(b *testing.B) {
	for _, name := range []string{"coast", "lakeside"} {
		b.Run(name, func(b *testing.B) {
			layout, err := maps.Load(name)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				sim.New(layout).Run(18*time.Hour - time.Duration(layout.Start)*time.Second)
			}
		})
	}
}
