package plan_test

import (
	"fmt"

	"railsim/sim/plan"
)

// A passing loop leaves the main line part way along, and finds its own way back.
func ExampleCompile() {
	p := &plan.Plan{
		Nodes: []plan.Node{
			{ID: "west", At: &plan.NodeAt{XY: &plan.XY{0, 0}}},
			{ID: "in", Track: "main", At: &plan.NodeAt{Along: 200}},
			{ID: "out", Track: "main", At: &plan.NodeAt{Along: 700}},
		},
		Tracks: []plan.Track{
			{ID: "main", From: "west", To: "east", Path: []plan.Piece{{Straight: 1000}}},
			{ID: "loop", From: "in", To: "out", Path: []plan.Piece{
				{Shift: &plan.Shift{Left: 4.5, Over: 80}}, {Straight: 340}, {Connect: &plan.Connect{}},
			}},
		},
	}
	layout, _ := plan.Compile(p)
	fmt.Println(len(layout.Net.Edges), "edges")

	var edit plan.Patch
	edit.Signals.Put(plan.Signal{ID: "s1", Track: "lop", At: 400})
	edited, _ := p.Apply(edit)
	_, problems := layout.Recompile(edited)
	fmt.Println(problems[0])
	// Output:
	// 4 edges
	// error: there is no track "lop" (did you mean "loop"?)
}
