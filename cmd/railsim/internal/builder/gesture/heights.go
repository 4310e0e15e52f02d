package gesture

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// stateHeight gives a node a height, whether the plan lists it, the patch puts
// it, or only a track names it.
func (s Site) stateHeight(patch *plan.Patch, id string, height float64) {
	stated := new(roundTo(plan.Metres(height), 0.001))
	for _, change := range slices.Backward(patch.Nodes) {
		if change.Put != nil && change.Put.ID == id {
			change.Put.Height = stated
			return
		}
	}
	node := plan.Node{ID: id}
	edited, _ := s.Plan.Apply(plan.Patch{Nodes: patch.Nodes})
	if i := slices.IndexFunc(edited.Nodes, func(n plan.Node) bool { return n.ID == id }); i >= 0 {
		node = edited.Nodes[i]
	}
	node.Height = stated
	patch.Nodes.Put(node)
}

// stateHeights writes down the level of any track whose map leaves that open,
// since it would otherwise shift as more is joined to it.
func (s levelled) stateHeights(patch *plan.Patch) {
	for _, node := range s.levels.Unstated() {
		p := s.Net.Start(s.Net.Nodes[node].Out[0])
		s.stateHeight(patch, s.Net.Nodes[node].Name, s.levels.Rail(p.Track, p.At))
	}
}

// keepLevels adds to a removal whatever keeps the remaining track at its level:
// its own grades for one that followed what has gone, and a height for any part
// that is cut off from the nodes that state one.
func (s Site) keepLevels(patch plan.Patch) plan.Patch {
	if !s.HasRelief() {
		return patch
	}
	after, sound := s.after(patch)
	if !sound {
		return patch
	}
	old := s.levelled()
	for id, t := range after.Plan.Tracks {
		was, _ := s.TrackID(t.ID)
		laid := after.Net.Tracks[id]
		if after.follows(track.ID(id)) && regradedAlong(s.Net.Tracks[was], laid).To > 0 {
			t.AutoGrades = false
			setGrades(&t, laid.Length, s.Net.Tracks[was].Grades)
			patch.Tracks.Put(t)
		}
	}
	for _, node := range after.levelled().levels.Unstated() {
		n := after.Net.Nodes[node]
		was, _ := s.TrackID(after.Net.Tracks[after.Net.Start(n.Out[0]).Track].Name)
		along, _ := s.Net.Tracks[was].Chain.Nearest(n.Point)
		s.stateHeight(&patch, n.Name, old.levels.Rail(was, track.DistOf(along)))
	}
	return patch
}
