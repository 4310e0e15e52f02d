package sim_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/train"
)

// A train at 72 km/h covers 20 m each second, whatever the curve.
func Example() {
	layout, err := maps.Load("bezier") // a bundled map, or the path of a file
	if err != nil {
		log.Fatal(err)
	}
	w := sim.New(layout)
	w.Run(10 * time.Second)
	fmt.Println(w.Trains()[0].Distance().Metres())
	// Output: 200
}

const shortLine = `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 3000}]}}
stations:
  west: {platforms: {1: {track: line, from: 0, to: 100}}}
  east: {platforms: {1: {track: line, from: 2900, to: 3000}}}
trains:
  local: {stops: [{station: west, depart: "08:01"}, east]}
expect:
  - {train: local, arrives: east, by: "08:04"}
`

func ExampleWorld_Summary() {
	doc := maps.Parse("short.yaml", []byte(shortLine))
	if err := doc.Err(); err != nil {
		log.Fatal(err)
	}
	w := sim.New(doc.Layout)
	w.Run(5 * time.Minute)
	local, _ := w.Train("local")
	fmt.Println(local.Status())
	fmt.Println(w.Summary().Err()) // a collision, a deadlock or a failed expectation
	// Output:
	// finished at east
	// <nil>
}

func ExampleWorld_Do() {
	w := sim.New(maps.Parse("short.yaml", []byte(shortLine)).Layout)
	power := sim.Drive{Train: "local", Controls: train.Controls{Notch: train.FullPower}}
	fmt.Println(w.Do(power))
	fmt.Println(w.Do(sim.TakeOver{Train: "local"}), w.Do(power))
	// Output:
	// train "local" is driven automatically; take it over first
	// <nil> <nil>
}

func ExampleRestore() {
	w := sim.New(maps.Parse("short.yaml", []byte(shortLine)).Layout)
	w.Run(90 * time.Second)
	var file bytes.Buffer
	if err := w.Save(&file); err != nil {
		log.Fatal(err)
	}
	again, err := sim.Restore(&file)
	if err != nil {
		log.Fatal(err)
	}
	w.Run(time.Minute)
	again.Run(time.Minute)
	fmt.Println(w.Hash() == again.Hash())
	// Output: true
}
