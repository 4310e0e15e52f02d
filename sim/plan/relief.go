package plan

import (
	"reflect"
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
	shapes := relief.Scenery{Ground: ground}
	for _, a := range s.Hills {
		shapes.Hills = append(shapes.Hills, relief.Hill{Foot: a.Shape(), Height: float64(a.Height)})
	}
	for _, a := range s.Water {
		shapes.Lakes = append(shapes.Lakes, a.Shape())
	}
	for _, r := range s.Rivers {
		shapes.Rivers = append(shapes.Rivers, relief.River{Course: r.Line(), Width: r.Breadth()})
	}
	return relief.NewLand(shapes)
}

// statedHeights returns the heights of the nodes that have one.
func (l *Layout) statedHeights() map[track.NodeID]float64 {
	byName := map[string]float64{}
	for _, n := range l.Plan.Nodes {
		if n.Height != nil {
			byName[n.ID] = float64(*n.Height)
		}
	}
	heights := map[track.NodeID]float64{}
	for id, n := range l.Net.Nodes {
		if z, ok := byName[n.Name]; ok {
			heights[track.NodeID(id)] = z
		}
	}
	return heights
}
