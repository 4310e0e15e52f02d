package main

import (
	"fmt"
	"math"

	"railsim/sim/plan"
)

// rings lays out a grid of one-way rings of 20 km, each with 20 signals, four
// stations and ten trains.
func rings(n int) (*plan.Layout, error) {
	const length, pitch = 20000, 7000
	columns := int(math.Ceil(math.Sqrt(float64(n) * width / height)))
	p := new(plan.Plan)
	for r := range n {
		id := fmt.Sprint("ring", r)
		at := plan.XY{plan.Metres(r % columns * pitch), plan.Metres(r / columns * pitch)}
		circle := &plan.Curve{Turn: "left", Radius: length / (2 * math.Pi), Angle: 360, Transition: &plan.Auto[plan.Metres]{}}
		p.Nodes = append(p.Nodes, plan.Node{ID: id, At: &plan.NodeAt{XY: &at}})
		p.Tracks = append(p.Tracks, plan.Track{ID: id, From: id, To: id, Direction: "forward", Path: []plan.Piece{{Curve: circle}}})
		for i := range 20 {
			p.Signals = append(p.Signals, plan.Signal{ID: fmt.Sprint(id, "-", i), Track: id, At: plan.Metres(1000*i + 990)})
		}
		var stops []plan.Stop
		for i := range 4 {
			from, name := plan.Metres(5000*i+2600), fmt.Sprint(id, "-", i)
			p.Stations = append(p.Stations, plan.Station{ID: name, Platforms: []plan.Platform{{ID: "1", Track: id, From: from, To: from + 200}}})
			stops = append(stops, plan.Stop{Station: name})
		}
		for i := range 10 {
			head := plan.Metres(2000*i + 500)
			p.Trains = append(p.Trains, plan.Train{ID: fmt.Sprint(id, "-", i), Track: id, At: &head, Stops: stops, Then: "repeat"})
		}
	}
	layout, problems := plan.Compile(p)
	if layout == nil {
		return nil, fmt.Errorf("the rings do not compile: %s", problems[0].Message)
	}
	return layout, nil
}
