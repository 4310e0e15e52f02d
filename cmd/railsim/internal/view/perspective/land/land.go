// Package land draws the ground in perspective, and what grows and stands on it.
//
// The ground is a tree of square tiles, each half as wide as its parent. A tile
// has just the triangles that keep it within about two pixels of the relief from
// where it is seen. It starts out with its parent's shape and morphs to its own
// as the camera nears, and a skirt hangs from its border to close any gap.
//
// Trees and houses stand where package landscape puts them. Each has its own
// reach, the distance by which it has faded out, so they thin out gradually.
package land

import (
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/track"
)

// Land draws the country of one layout after another.
type Land struct {
	*site
	ground    ground
	woods     woods
	towns     towns
	buildings buildings
	bridges   roadBridges
}

// A site is what is known of one layout's country.
type site struct {
	*railway.Line
	country    *landscape.Country
	shores     shores
	quarters   memo[landscape.Address, *landscape.Quarter]
	fields     memo[landscape.Farm, []field]
	coverRings memo[coverKey, [][]track.Point]
}

// Use makes l draw a layout. If it is an edit of the last, the old country shows
// until the new has been made.
func (l *Land) Use(line *railway.Line, edit bool) {
	var before *landscape.Country
	if edit {
		before = l.country
	} else {
		*l = Land{}
	}
	country := landscape.NewCountry(line.Layout, before)
	l.site = &site{Line: line, country: country, shores: shores{scenery: line.Plan.Scenery, cover: country.Cover}}
	l.ground.use(l.site)
	l.woods.use(l.site)
	l.towns.use(l.site)
	l.buildings.use(l.site)
	l.bridges.use(l.site)
}

// DrawGround adds the ground and the water that are in sight. Roughness scales
// how far they may stray from the relief.
func (l *Land) DrawGround(v *stream.View, roughness float64) {
	if roughness != l.ground.roughness {
		l.ground.roughness = roughness
		l.ground.tiles.Outdate()
	}
	l.ground.draw(v)
}

// DrawGrowth adds the buildings, the road bridges and the trees.
func (l *Land) DrawGrowth(v *stream.View) {
	shadows := newShadows(v)
	l.buildings.draw(v, &shadows)
	l.bridges.draw(v)
	l.towns.draw(v, &shadows)
	l.woods.draw(v, &shadows)
	shadows.draw(v)
}

// surface returns the height of the ground, or of the water over it.
func (s *site) surface(p track.Point) float64 {
	z := s.Relief().Ground(p)
	if level, wet := s.Relief().Water(p); wet {
		return max(z, level)
	}
	return z
}

// A memo keeps results. It starts afresh when it holds far more than is ever in sight.
type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) get(key K, work func(K) V) V {
	value, ok := (*m)[key]
	if !ok {
		if *m == nil || len(*m) > 2000 {
			*m = memo[K, V]{}
		}
		value = work(key)
		(*m)[key] = value
	}
	return value
}

// ramp rises from 0 to 1 as v goes from one value to another.
func ramp(v, from, to float64) float64 { return min(max((v-from)/(to-from), 0), 1) }
