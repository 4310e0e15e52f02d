package plan

import (
	"reflect"
	"slices"
	"sync"

	"railsim/track"
	"railsim/track/relief"
)

// Relief returns the heights of the track and the land, for pictures. They are
// worked out on first use.
func (l *Layout) Relief() *relief.Relief { return l.relief() }

// Land returns the land as the scenery alone gives it, whatever track is laid.
// It is the Relief's land too, if the scenery has a ground.
func (l *Layout) Land() *relief.Land { return l.land() }

// prepareRelief checks the scenery, and leaves the rest until it is asked for.
func (l *Layout) prepareRelief(old *Layout, r *report) {
	scenery := l.Plan.Scenery
	if old.Plan != nil && reflect.DeepEqual(old.Plan.Scenery, scenery) {
		l.land = old.land
	} else {
		checkAreas("water", scenery.Water, r)
		checkAreas("woods", scenery.Woods, r)
		scenery.checkSurvey(r)
		grid := readGrid(scenery.Ground, r)
		l.land = sync.OnceValue(func() *relief.Land { return scenery.land(grid) })
	}
	l.relief = sync.OnceValue(func() *relief.Relief {
		site := relief.Site{Net: l.Net, Heights: l.statedHeights(), Land: l.land()}
		for _, s := range l.Stations {
			for _, p := range s.Platforms {
				site.Platforms = append(site.Platforms, p.Span)
			}
		}
		return relief.New(site)
	})
}

func checkAreas(key string, areas []Area, r *report) {
	for i, a := range areas {
		if a.Height != 0 {
			r.errorf(keyPath{"scenery", key}.index(i).key("height"), "only a hill has a height").hintf("remove it")
		}
	}
}

func (s Scenery) land(ground *relief.Grid) *relief.Land {
	shapes := relief.Scenery{Ground: ground, Surveyed: s.Surveyed()}
	for _, a := range s.Hills {
		shapes.Hills = append(shapes.Hills, relief.Hill{Foot: a.Shape(), Height: float64(a.Height)})
	}
	for _, a := range s.Water {
		shapes.Lakes = append(shapes.Lakes, relief.Lake{Shores: [][]track.Point{a.Shape()}})
	}
	for _, c := range s.Cover {
		if c.Kind.Wet() {
			shapes.Lakes = append(shapes.Lakes, relief.Lake{Shores: c.Rings(), Flowing: c.Kind == CoverRiver})
		}
	}
	for _, r := range s.Rivers {
		shapes.Rivers = append(shapes.Rivers, relief.River{Course: r.Line(), Width: r.Breadth()})
	}
	return relief.NewLand(shapes)
}

// statedHeights returns the heights of the nodes that have one. Where several
// nodes of the plan coincide, the first that has a height gives it.
func (l *Layout) statedHeights() map[track.NodeID]float64 {
	heights := map[track.NodeID]float64{}
	for _, n := range slices.Backward(l.Plan.Nodes) {
		if id, ok := l.nodeIDs[n.ID]; ok && n.Height != nil {
			heights[id] = float64(*n.Height)
		}
	}
	return heights
}

// nodeIDs returns the network's node for each junction: the nearer end of the
// edge that it lies on.
func nodeIDs(net *track.Network, junctions []track.Junction) map[string]track.NodeID {
	ids := make(map[string]track.NodeID, len(junctions))
	for _, j := range junctions {
		if len(j.Places) == 0 {
			continue
		}
		at := j.Places[0]
		e := net.Edges[net.WayAt(at).Edge()]
		ids[j.Name] = e.Nodes[0]
		if e.To-at.At < at.At-e.From {
			ids[j.Name] = e.Nodes[1]
		}
	}
	return ids
}
