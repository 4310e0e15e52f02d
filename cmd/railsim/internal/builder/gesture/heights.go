package gesture

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// stateHeight gives a node a height, whether the plan lists it, the patch puts
// it, or only a track names it.
func stateHeight(s Site, patch *plan.Patch, id string, height float64) {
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

// stateHeights writes down the present level of any old track that a patch would
// leave with no stated height, since it would otherwise shift.
func (s levelled) stateHeights(patch *plan.Patch, after Site) {
	for _, node := range after.levelled().levels.Unstated() {
		n := after.Net.Nodes[node]
		for _, way := range n.Out {
			if was, old := s.TrackID(after.Net.Tracks[after.Net.Start(way).Track].Name); old {
				along, _ := s.Net.Tracks[was].Chain.Nearest(n.Point)
				stateHeight(s.Site, patch, n.Name, s.levels.Rail(was, track.DistOf(along)))
				break
			}
		}
	}
}

// keepLevels adds to a removal whatever keeps the remaining track at its level:
// its own grades for one that followed what has gone, and a height for any part
// that is cut off from the nodes that state one.
func keepLevels(s Site, patch plan.Patch) plan.Patch {
	if !s.HasRelief() {
		return patch
	}
	after, sound := siteAfter(s, patch)
	if !sound {
		return patch
	}
	for id, t := range after.Plan.Tracks {
		was, _ := s.TrackID(t.ID)
		if follows(after, track.ID(id)) && regradedAlong(s.Net.Tracks[was], after.Net.Tracks[id]).To > 0 {
			writeOutLevels(s, &t, was)
			patch.Tracks.Put(t)
		}
	}
	s.levelled().stateHeights(&patch, after)
	return patch
}
