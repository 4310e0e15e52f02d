package relief

import (
	"math"

	"railsim/track"
	"railsim/track/space"
)

// Scenery is what shapes the land.
type Scenery struct {
	// Ground is what the hills stand on and the water lies in. A grid of one
	// point is a gently rolling plain at that height. Nil is such a plain too,
	// but one that a [Relief] bends to follow the track.
	Ground *Grid
	Hills  []Hill
	Lakes  []Lake
	Rivers []River

	// Surveyed says that the shapes are those of a real place. Its plain does not
	// roll, and its water has steep banks in place of a made-up valley.
	Surveyed bool
}

// Land is the natural surface. It never changes, and several goroutines may use
// it at once.
type Land struct {
	stated   bool // the scenery has a Ground
	surveyed bool
	base     *Grid
	rolling  bool
	hills    hills
	waters   *waters
	levels   []float64 // by gauge of the waters
}

// NewLand works out the level of each lake and river. It keeps s's slices.
func NewLand(s Scenery) *Land {
	l := &Land{stated: s.Ground != nil, surveyed: s.Surveyed, base: s.Ground, hills: newHills(s.Hills), waters: newWaters(s)}
	if !l.stated {
		l.base = flatGrid(-aboveLand(0))
	}
	l.rolling = len(l.base.Heights) == 1 && !s.Surveyed
	l.levels = l.waters.settle(l.waters.ceilings(l.Plain))
	return l
}

// Height returns the height of the land. Under water, that is the bed.
func (l *Land) Height(p track.Point) float64 {
	const (
		bank, bankSlope = 0.8, 0.25 // the step up from the water's edge
		depth, bedSlope = 3, 0.25
	)
	plain := l.Plain(p)
	s := l.waters.shore(p, l.levels, plain)
	if s.wet {
		return s.level - min(mul(s.distance, bedSlope), depth)
	}
	upland := plain + l.hills.at(p)
	if s.distance >= l.waters.valley {
		return upland
	}
	near := 1 - s.distance/l.waters.valley
	return lerp(upland, s.level+min(mul(s.distance, bankSlope), bank), near*near*near)
}

// Water returns the level of the water at p, if there is any.
func (l *Land) Water(p track.Point) (level float64, ok bool) {
	if lake, ok := l.waters.lakeAt(p); ok {
		return l.waters.lakeLevel(lake, l.levels, l.Plain(p)), true
	}
	if len(l.waters.rivers) == 0 {
		return 0, false
	}
	if s := l.waters.shore(p, l.levels, l.Plain(p)); s.wet {
		return s.level, true
	}
	return 0, false
}

// Hills returns how far the hills raise the land at p.
func (l *Land) Hills(p track.Point) float64 { return l.hills.at(p) }

// GridBounds returns the land that the ground's grid covers.
func (l *Land) GridBounds() space.Rect {
	return space.Around(space.Point(l.base.SouthWest), space.Point(l.base.point(len(l.base.Heights)-1)))
}

// Plain returns the height of the land without its hills and water.
func (l *Land) Plain(p track.Point) float64 { return l.base.at(p) + l.undulation(p) }

// undulation is the rise and fall of a plain: within 5 m, and mostly within 2.
func (l *Land) undulation(p track.Point) float64 {
	if !l.rolling {
		return 0
	}
	return mul(3.2, noise(p, 830)) + mul(1.4, noise(turned(p), 310)) + mul(0.35, noise(p, 120))
}

// turned turns p about the origin, so that two noises do not line up.
func turned(p track.Point) track.Point {
	return track.Point(track.Vec(p).Rotate(track.Vec{X: 0.8, Y: 0.6}))
}

// noise is a smooth surface between −1 and 1, with bumps of about a size.
func noise(p track.Point, size float64) float64 {
	x, y := math.Floor(p.X/size), math.Floor(p.Y/size)
	u, v := ease(p.X/size-x), ease(p.Y/size-y)
	corner := func(dx, dy int64) float64 {
		h := uint64(int64(x)+dx)*0x9e3779b97f4a7c15 + uint64(int64(y)+dy)*0xc2b2ae3d27d4eb4f + uint64(size)
		h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
		h = (h ^ h>>29) * 0x94d049bb133111eb
		return mul(float64(int32(h>>32)), 1.0/(1<<31))
	}
	return lerp(lerp(corner(0, 0), corner(1, 0), u), lerp(corner(0, 1), corner(1, 1), u), v)
}
