package relief_test

import (
	"fmt"

	"railsim/track"
	"railsim/track/relief"
)

// A builder asks which works a line would need, before any track is laid.
func ExampleWorks() {
	land := relief.NewLand(relief.Scenery{
		Ground: &relief.Grid{Spacing: 1000, Columns: 2, Heights: []float64{100, 100}},
		Rivers: []relief.River{{Course: []track.Point{{X: 500, Y: -900}, {X: 500, Y: 900}}, Width: 60}},
	})
	line, _ := track.NewChain([]track.Bezier{{{X: 0}, {X: 300}, {X: 600}, {X: 900}}})
	for _, w := range relief.Works(land.Profile(line), func(track.Dist) float64 { return 105 }) {
		fmt.Println(w.Kind, "from", w.From, "to", w.To)
	}
	// Output:
	// embankment from 0 m to 465 m
	// bridge from 465 m to 535 m
	// embankment from 535 m to 900 m
}
