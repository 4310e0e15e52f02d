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
	l.relief.once.Do(func() { l.relief.Relief = relief.New(l.Net, l.Plan.Scenery.Terrain().OverWater) })
	return l.relief.Relief
}
