package plan

import (
	"railsim/track"
	"railsim/track/space"
)

// Terrain says what kind of land lies at a place, by the very shapes that the
// game draws. It gives the same answers on every processor.
type Terrain struct {
	water, woods, hills region
	cover               region
	kinds               []CoverKind // by patch of the cover
}

// Terrain indexes the scenery.
func (s Scenery) Terrain() *Terrain {
	t := &Terrain{water: newRegion(patchesOf(s.Water, s.Rivers)), woods: newRegion(patchesOf(s.Woods, nil)), hills: newRegion(patchesOf(s.Hills, nil))}
	var patches []patch
	for _, c := range s.Cover {
		if rings := c.Rings(); len(rings[0]) >= 3 {
			patches, t.kinds = append(patches, polygon{space.NewPolygon(rings...)}), append(t.kinds, c.Kind)
		}
	}
	t.cover = newRegion(patches)
	return t
}

// CoverAt returns the kind of the uppermost cover at p, or "" if there is none.
func (t *Terrain) CoverAt(p track.Point) (top CoverKind) {
	for i := range t.cover.index.Overlapping(space.Around(space.Point(p))) {
		if t.kinds[i].Rank() > top.Rank() && t.cover.patches[i].holds(p) {
			top = t.kinds[i]
		}
	}
	return top
}

// OverWater reports whether p is in a lake, a sea or a river.
func (t *Terrain) OverWater(p track.Point) bool { return t.water.holds(p) || t.CoverAt(p).Wet() }

// InWood reports whether p is in a wood.
func (t *Terrain) InWood(p track.Point) bool { return t.woods.holds(p) || t.CoverAt(p) == CoverWood }

// OnHill reports whether p is on a hill.
func (t *Terrain) OnHill(p track.Point) bool { return t.hills.holds(p) }

// A region is land that is made up of patches.
type region struct {
	patches []patch
	index   *space.Index
}

// A patch is a polygon, or one straight reach of a river.
type patch interface {
	bounds() space.Rect
	holds(track.Point) bool
}

func patchesOf(areas []Area, rivers []River) (patches []patch) {
	for _, a := range areas {
		if shape := a.Shape(); len(shape) >= 3 {
			patches = append(patches, polygon{space.NewPolygon(shape)})
		}
	}
	for _, r := range rivers {
		line := r.Line()
		for i := 1; i < len(line); i++ {
			patches = append(patches, riverReach{line[i-1], line[i], r.Breadth()})
		}
	}
	return patches
}

func newRegion(patches []patch) region {
	bounds := make([]space.Rect, len(patches))
	for i, p := range patches {
		bounds[i] = p.bounds()
	}
	return region{patches, space.NewIndex(bounds)}
}

func (c region) holds(p track.Point) bool {
	for i := range c.index.Overlapping(space.Around(space.Point(p))) {
		if c.patches[i].holds(p) {
			return true
		}
	}
	return false
}

type riverReach struct {
	from, to track.Point
	breadth  float64
}

func (r riverReach) bounds() space.Rect {
	return space.Around(space.Point(r.from), space.Point(r.to)).Grow(r.breadth / 2)
}

func (r riverReach) holds(p track.Point) bool {
	d := r.to.Sub(r.from)
	return p.Dist(r.from.Lerp(r.to, min(max(p.Sub(r.from).Dot(d)/d.Dot(d), 0), 1))) <= r.breadth/2
}

type polygon struct{ *space.Polygon }

func (g polygon) bounds() space.Rect       { return g.Bounds() }
func (g polygon) holds(p track.Point) bool { return g.Holds(space.Point(p)) }
