package plan

import (
	"sync"

	"railsim/track/relief"
)

// lazyRelief holds a Layout's relief, which a headless run never needs.
type lazyRelief struct {
	once sync.Once
	*relief.Relief
}

// Relief returns the heights of the track and the land. They are worked out on
// first use.
func (l *Layout) Relief() *relief.Relief {
	l.relief.once.Do(func() { l.relief.Relief = l.newRelief() })
	return l.relief.Relief
}

func (l *Layout) newRelief() *relief.Relief {
	site := relief.Site{Net: l.Net, Land: l.Plan.Scenery.land()}
	for _, s := range l.Stations {
		for _, p := range s.Platforms {
			site.Platforms = append(site.Platforms, p.Span)
		}
	}
	return relief.New(site)
}

func (s Scenery) land() *relief.Land {
	var shapes relief.Scenery
	for _, a := range s.Hills {
		shapes.Hills = append(shapes.Hills, relief.Hill{Foot: a.Shape()})
	}
	for _, a := range s.Water {
		shapes.Lakes = append(shapes.Lakes, a.Shape())
	}
	for _, r := range s.Rivers {
		shapes.Rivers = append(shapes.Rivers, relief.River{Course: r.Line(), Width: r.Breadth()})
	}
	return relief.NewLand(shapes)
}
