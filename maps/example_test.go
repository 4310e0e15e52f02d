package maps_test

import (
	"fmt"
	"log"

	"railsim/maps"
	"railsim/sim/plan"
)

func ExampleLoad() {
	layout, err := maps.Load("starter") // or the path of a file
	if err != nil {
		log.Fatal(err)
	}
	for _, station := range layout.Stations {
		fmt.Println(station.Name.In("en"))
	}
	// Output:
	// Ashby
	// Brook
}

func ExampleParse() {
	doc := maps.Parse("hill.yaml", []byte(`
nodes: {west: {at: [0, 0]}}
tracks:
  main: {sped: 80, from: west, path: [{straight: 500}]}
`))
	fmt.Println(doc.Err())
	// Output:
	// hill.yaml:4:10: error: track "main" has no key "sped"
	//       main: {sped: 80, from: west, path: [{straight: 500}]}
	//              ^
	//     hint: did you mean "speed"?
}

func ExampleDocument_Marshal() {
	doc := maps.Parse("hill.yaml", []byte(`# The hill line.
tracks:
  main: {path: [{straight: 1.2 km}]}   # to the summit
`))
	var patch plan.Patch
	patch.Signals.Put(plan.Signal{ID: "s1", Track: "main", At: 600})
	edited, _ := doc.Plan.Apply(patch)

	text, err := doc.Marshal(edited)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", text)
	// Output:
	// # The hill line.
	// tracks:
	//   main: {path: [{straight: 1.2 km}]}   # to the summit
	//
	// signals:
	//   s1: {track: main, at: 600}
}
