package land

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
)

// A coverKey names a cover as tiles of one side draw it.
type coverKey struct {
	cover int
	side  float64
}

// simplifyCover returns the rings of a cover, as roughly as a size of tile needs.
func (s *site) simplifyCover(key coverKey) (rings [][]track.Point) {
	for i, ring := range s.country.Cover[key.cover].Rings {
		ring = outline.SimplifyRing(ring, key.side/(30+12_000/key.side))
		if math.Abs(outline.Area(ring)) > key.side*key.side/900 {
			rings = append(rings, ring)
		} else if i == 0 {
			return nil
		}
	}
	return rings
}

// surveyedCover lays the dry cover that a map has the outlines of. A facet that is
// wholly covered takes the colour itself, which costs nothing to draw.
func (c *coverer) surveyedCover() {
	all := c.country.Cover
	type piece struct {
		facet *facet
		cover *landscape.Cover
		ring  []track.Point
	}
	var pieces []piece
	topFirst := func(a, b int) int { return cmp.Or(all[b].Kind.Rank()-all[a].Kind.Rank(), b-a) }
	for _, i := range slices.SortedFunc(c.country.CoverIn(c.tile.square.Bounds()), topFirst) {
		cover := &all[i]
		if cover.Kind.Wet() {
			continue
		}
		rings := c.ringsOnTile(c.coverRings.get(coverKey{i, c.side}, c.simplifyCover))
		if rings == nil {
			continue
		}
		for j := range c.index.Overlapping(outline.Bounds(rings[0])) {
			f := &c.facets[j]
			if f.wet || f.covered {
				continue
			}
			parts, whole := partsOn(f, rings, min(c.side*c.side/3e6, 0.45))
			if whole {
				f.covered = true
				tint(f.corners[:], coverColour(cover))
				c.ploughCover(f.corners[:], cover)
			}
			for _, part := range parts {
				pieces = append(pieces, piece{f, cover, part})
			}
		}
	}
	for _, p := range slices.Backward(pieces) {
		if part := c.within(p.facet.corners[:], newPatch(p.ring).sides); part != nil {
			tint(part, coverColour(p.cover))
			for i := range part {
				part[i].Beyond = p.facet.normal // hard edges, as a facet has
			}
			c.tile.survey.Smooth(solid.Flat(theme.White), part...)
			c.ploughCover(part, p.cover)
		}
	}
}

// ringsOnTile returns the part of an area that is on the tile, relative to its corner.
func (c *coverer) ringsOnTile(rings [][]track.Point) (clipped [][]track.Point) {
	near, far := -1.0, c.side+1
	square := []track.Point{{X: near, Y: near}, {X: far, Y: near}, {X: far, Y: far}, {X: near, Y: far}}
	for i, ring := range rings {
		ring = outline.Clip(c.allLocal(ring), square)
		if ring != nil {
			clipped = append(clipped, ring)
		} else if i == 0 {
			return nil
		}
	}
	return clipped
}

// partsOn returns the convex parts of an area that lie on a facet, or else that it
// covers the whole. A share of the facet up to slight counts as nothing.
func partsOn(f *facet, rings [][]track.Point, slight float64) (parts [][]track.Point, whole bool) {
	triangle := []track.Point{railway.Flat(f.corners[0].At), railway.Flat(f.corners[1].At), railway.Flat(f.corners[2].At)}
	var clipped [][]track.Point
	for _, ring := range rings {
		ring = outline.Clip(ring, triangle)
		if ring != nil {
			clipped = append(clipped, ring)
		}
	}
	size, covered := outline.Area(triangle), 0.0
	for _, part := range outline.ConvexParts(clipped...) {
		if area := outline.Area(part); area > size/1000 {
			parts, covered = append(parts, part), covered+area
		}
	}
	if covered < slight*size/2 || covered > (0.99-slight)*size {
		return nil, covered > size/2
	}
	return parts, false
}

// tint colours a part of a facet, and keeps a little of the ground's own unevenness.
func tint(part polygon, colour theme.Colour) {
	for i := range part {
		p := &part[i]
		p.Colour, p.Coarse.Colour = theme.Mix(p.Colour, colour, 0.9), theme.Mix(p.Coarse.Colour, colour, 0.9)
	}
}

// ploughCover gives most fields furrows, along their longest side.
func (c *coverer) ploughCover(part polygon, cover *landscape.Cover) {
	if cover.Kind == plan.CoverField && cover.Shade < 0.7 && c.side <= furrowTiles {
		c.plough(part, coverColour(cover), c.local(cover.Rings[0][0]), landscape.LotAround(cover.Rings[0]).Dir)
	}
}

// strips lays the streams and then the roads that are wide enough to show on the tile.
func (c *coverer) strips() {
	for _, i := range slices.Sorted(c.country.StripsIn(c.tile.square.Bounds())) {
		strip := &c.country.Strips[i]
		if strip.Bridge || strip.Width < c.side/90 {
			continue
		}
		line, half := c.allLocal(outline.Simplify(strip.Line, c.side/200)), strip.Width/2
		sides, paint := mitres(line), solid.Flat(theme.White)
		if strip.Stream {
			paint.Glow = solid.Mirror
		}
		for j := 1; j < len(line); j++ {
			a, b, left, nextLeft := line[j-1], line[j], sides[j-1].Scale(half), sides[j].Scale(half)
			c.drape(newPatch([]track.Point{a.Add(left.Neg()), b.Add(nextLeft.Neg()), b.Add(nextLeft), a.Add(left)}), func(f *facet, part polygon) {
				if !f.wet {
					recolour(part, stripColour(strip))
					c.tile.survey.Smooth(paint, part...)
				}
			})
		}
	}
}

func (c *coverer) allLocal(line []track.Point) []track.Point {
	local := make([]track.Point, len(line))
	for i, p := range line {
		local[i] = c.local(p)
	}
	return local
}

// paved reports whether there is a road, a building or a town's hard ground near p.
func (s *site) paved(p track.Point, margin float64) bool {
	cover := s.country.CoverAt(p)
	return cover == plan.CoverPaving || cover == plan.CoverIndustry || !s.country.Unbuilt(p, margin)
}
