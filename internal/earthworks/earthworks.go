// Package earthworks says how a layout's track meets the land, going by its
// grades and node heights as they are written. Unlike a relief.Relief, which is
// for pictures, it gives the same answers on every processor, and new track
// never moves old. So prices and the builder's previews both come from it.
//
// A system is track that is joined together. A section is about five metres of
// one track, with the land under it. Heights are in metres.
package earthworks

import (
	"slices"
	"sort"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// Levels is the level of the rails all over one layout.
type Levels struct {
	layout   *plan.Layout
	rises    [][]track.Dist // by track: from its start to the start of each grade
	nodes    []track.Dist
	unstated []track.NodeID
}

// Of returns a layout's levels, or nil if its map has no ground of its own.
func Of(l *plan.Layout) *Levels {
	if l.Plan.Scenery.Ground == nil {
		return nil
	}
	v := &Levels{layout: l, rises: make([][]track.Dist, len(l.Net.Tracks))}
	for id, t := range l.Net.Tracks {
		var sum track.Dist
		for _, g := range t.Grades {
			v.rises[id] = append(v.rises[id], sum)
			sum += riseOver(g.To-g.From, g.Permille)
		}
	}
	v.levelNodes()
	return v
}

func riseOver(length track.Dist, permille float64) track.Dist {
	return track.DistOf(length.Metres() * permille / 1000)
}

// rise returns how far a track has climbed at a distance along it.
func (v *Levels) rise(t track.ID, at track.Dist) track.Dist {
	grades := v.layout.Net.Tracks[t].Grades
	i := sort.Search(len(grades)-1, func(i int) bool { return at < grades[i].To })
	return v.rises[t][i] + riseOver(at-grades[i].From, grades[i].Permille)
}

// Start returns the level at which a track starts.
func (v *Levels) Start(t track.ID) track.Dist {
	first, _ := v.layout.Net.EdgesOf(t)
	return v.nodes[v.layout.Net.Edges[first].Nodes[0]]
}

// Rail returns the level of the rails, with no vertical curves.
func (v *Levels) Rail(t track.ID, at track.Dist) float64 {
	return (v.Start(t) + v.rise(t, at)).Metres()
}

// Unstated returns a named node of each system in which none states a height.
// Such a system is put where half of its nodes are above the land.
func (v *Levels) Unstated() []track.NodeID { return v.unstated }

// levelNodes goes through the tracks in order. Where grades do not close, the
// earlier track is believed.
func (v *Levels) levelNodes() {
	net := v.layout.Net
	datum := len(net.Nodes)
	joined := newSystems(datum + 1)
	stated := map[string]track.Dist{}
	for _, n := range v.layout.Plan.Nodes {
		if n.Height != nil {
			stated[n.ID] = n.Height.Dist()
		}
	}
	for id, n := range net.Nodes {
		if z, ok := stated[n.Name]; ok {
			joined.join(datum, id, z)
		}
	}
	for _, e := range net.Edges {
		joined.join(int(e.Nodes[0]), int(e.Nodes[1]), v.rise(e.Track, e.To)-v.rise(e.Track, e.From))
	}
	for _, nodes := range joined.apartFrom(datum) {
		v.setOnLand(joined, datum, nodes)
	}
	_, zero := joined.find(datum)
	v.nodes = make([]track.Dist, len(net.Nodes))
	for id := range v.nodes {
		_, z := joined.find(id)
		v.nodes[id] = z - zero
	}
}

func (v *Levels) setOnLand(joined systems, datum int, nodes []int) {
	net := v.layout.Net
	root, _ := joined.find(nodes[0])
	levels := make([]track.Dist, len(nodes))
	for i, id := range nodes {
		_, above := joined.find(id)
		levels[i] = track.DistOf(v.layout.Land().Height(net.Nodes[id].Point)+relief.Formation) - above
	}
	slices.Sort(levels)
	joined.join(datum, root, levels[len(levels)/2])
	if i := slices.IndexFunc(nodes, func(id int) bool { return net.Nodes[id].Name != "" }); i >= 0 {
		v.unstated = append(v.unstated, track.NodeID(nodes[i]))
	}
}

// Section is a short stretch of track, as it is at its middle.
type Section struct {
	relief.Spot
	Rail float64
	Kind relief.Kind
}

// Height returns how far the formation is above the land, to the centimetre.
func (s Section) Height() track.Dist {
	const centimetre = 10 * track.Millimetre
	return track.DistOf(s.Rail-relief.Formation-s.Land) / centimetre * centimetre
}

// Sections covers a track from end to end. A layer above or below the ground is
// a bridge or a tunnel, and the rest is whatever the land calls for.
func (v *Levels) Sections(id track.ID) []Section {
	t := v.layout.Net.Tracks[id]
	spots := v.layout.Land().Profile(t.Chain)
	rail := func(at track.Dist) float64 { return v.Rail(id, at) }
	sections := make([]Section, 0, len(spots))
	for _, layer := range t.Layers {
		count := sort.Search(len(spots), func(i int) bool { return middle(spots[i]) >= layer.To })
		works := []relief.Work{{To: t.Length, Kind: relief.Bridge}}
		if layer.Level < 0 {
			works[0].Kind = relief.Tunnel
		} else if layer.Level == 0 {
			works = relief.Works(spots[:count], rail)
		}
		for _, s := range spots[:count] {
			for len(works) > 1 && works[0].To <= s.From {
				works = works[1:]
			}
			sections = append(sections, Section{s, rail(middle(s)), works[0].Kind})
		}
		spots = spots[count:]
	}
	return sections
}

func middle(s relief.Spot) track.Dist { return (s.From + s.To) / 2 }
