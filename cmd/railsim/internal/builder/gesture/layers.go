package gesture

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// layers returns the bridges and tunnels of a line, and the ground between them.
// Tracks foul only on one layer, so the line shares that of any track at its
// level, and differs from any that it passes over or under.
func (p Profile) layers(task grading.Task, line grading.Line) []track.Layer {
	const (
		margin = 3 // sections, on each side of a crossing
		bank   = 8 // sections, by which a tunnel reaches beyond the water over it
	)
	spots := make([]relief.Spot, len(p))
	for i, section := range p {
		spots[i] = section.Spot
	}
	works, levels := relief.Works(spots, line.At), make([]int, len(p))
	for i, section := range p {
		if works[0].To <= section.From {
			works = works[1:]
		}
		switch {
		case i < len(task.Spots) && task.Spots[i].Layer != 0:
			levels[i] = task.Spots[i].Layer
		case task.OnLayer(section.Spot, line.At(section.middle())):
			levels[i] = task.Layer
		case works[0].Kind == relief.Bridge:
			levels[i] = 1
		case works[0].Kind == relief.Tunnel:
			levels[i] = -1
		}
	}
	near := func(i, sections int) []int { return levels[max(i-sections, 0):min(i+sections+1, len(p))] }
	for i, section := range p {
		if section.Wet && line.At(section.middle()) < section.Water {
			around := near(i, bank)
			for j := range around {
				around[j] = -1
			}
		}
	}
	for i, section := range p {
		rail := line.At(section.middle())
		for _, n := range slices.Backward(section.Others) { // the nearest has the last word
			switch {
			case !n.touches():
			case n.atLevel(rail) && n.Parallel():
				levels[i] = n.layer
			default:
				around := near(i, margin)
				for j, layer := range around {
					around[j] = n.layerToCross(rail, layer)
				}
			}
		}
	}
	layers := make([]track.Layer, len(p))
	for i, section := range p {
		layers[i] = track.Layer{From: section.From, To: section.To, Level: levels[i]}
	}
	return layers
}

// layerToCross returns the layer on which rails at a level cross the neighbour,
// given the one that the land calls for.
func (n Neighbour) layerToCross(rail float64, layer int) int {
	switch {
	case n.atLevel(rail):
		return n.layer
	case layer != n.layer:
		return layer
	case layer > 0, layer == 0 && rail > n.Rail:
		return layer + 1
	}
	return layer - 1
}

// setLayers replaces a track's layers over the stretch that the new ones cover.
func setLayers(t *plan.Track, length track.Dist, layers []track.Layer) {
	// Rounding up lets a range reach the very end of its track.
	at := func(d track.Dist) plan.Metres { return plan.Metres(math.Ceil(d.Metres()*100-1e-6)/100 + 0) }
	from, to := at(layers[0].From), at(layers[len(layers)-1].To)
	old := slices.SortedFunc(slices.Values(t.Layer.Ranges), func(a, b plan.LayerRange) int { return cmp.Compare(a.From, b.From) })
	if len(old) == 0 {
		old = []plan.LayerRange{{To: at(length), Layer: t.Layer.All}}
	}
	var all []plan.LayerRange
	add := func(from, to plan.Metres, layer int) {
		switch last := len(all) - 1; {
		case layer == 0 || from >= to:
		case last >= 0 && all[last].Layer == layer && all[last].To == from:
			all[last].To = to
		default:
			all = append(all, plan.LayerRange{From: from, To: to, Layer: layer})
		}
	}
	for _, l := range old {
		add(l.From, min(l.To, from), l.Layer)
	}
	for _, l := range layers {
		if l.From < length {
			add(at(l.From), at(l.To), l.Level)
		}
	}
	for _, l := range old {
		add(max(l.From, to), l.To, l.Layer)
	}
	t.Layer = plan.Layers{Ranges: all}
	if len(all) == 1 && all[0].From == 0 && all[0].To >= at(length) {
		t.Layer = plan.Layers{All: all[0].Layer}
	}
}
