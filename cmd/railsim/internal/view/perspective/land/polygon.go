package land

import (
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

// A polygon is a convex part of the ground's surface.
type polygon []solid.Corner

// A plane bounds the places at which its value is not negative.
type plane struct {
	normal solid.Vec
	offset float64
}

func (p plane) value(at solid.Vec) float64 { return p.normal.Dot(at) + p.offset }

func planeAt(at, normal solid.Vec) plane { return plane{normal, -normal.Dot(at)} }

func (p plane) reverse() plane { return plane{p.normal.Scale(-1), -p.offset} }

// A patch is the upright prism on a convex part of the map.
type patch struct {
	sides  []plane
	bounds space.Rect
}

// strip returns the patch that spreads so far to each side of a line.
func strip(from, to track.Point, half float64) patch {
	side := to.Sub(from).Unit().Left().Scale(half)
	return newPatch([]track.Point{from.Add(side.Neg()), to.Add(side.Neg()), to.Add(side), from.Add(side)})
}

// newPatch returns the patch on a convex ring that runs counter-clockwise.
func newPatch(corners []track.Point) patch {
	p := patch{bounds: outline.Bounds(corners)}
	for i, c := range corners {
		in := corners[(i+1)%len(corners)].Sub(c).Left()
		p.sides = append(p.sides, planeAt(solid.V(c.X, c.Y, 0), solid.V(in.X, in.Y, 0)))
	}
	return p
}

// clip appends to dst the part of g that a plane bounds.
func (g polygon) clip(dst polygon, p plane) polygon {
	for i := range g {
		a, b := &g[i], &g[(i+1)%len(g)]
		va, vb := p.value(a.At), p.value(b.At)
		if va >= 0 {
			dst = append(dst, *a)
		}
		if va*vb < 0 {
			t := va / (va - vb)
			dst = append(dst, solid.Corner{Look: blend(a.Look, b.Look, t), Coarse: blend(a.Coarse, b.Coarse, t)})
		}
	}
	return dst
}

func blend(a, b solid.Look, t float64) solid.Look {
	return solid.Look{At: a.At.Lerp(b.At, t), Normal: a.Normal.Lerp(b.Normal, t), Colour: theme.Mix(a.Colour, b.Colour, t)}
}

// A clipper has the space in which to clip polygons.
type clipper [2]polygon

// within returns the part of g that all the planes bound, until the next call.
// It is nil if there is none.
func (c *clipper) within(g polygon, planes []plane) polygon {
	for i, p := range planes {
		g = g.clip(c[i%2][:0], p)
		c[i%2] = g
		if len(g) < 3 {
			return nil
		}
	}
	return g
}

// without appends to dst the parts of g that lie outside the planes' bounds.
func (c *clipper) without(dst []polygon, g polygon, planes []plane) []polygon {
	if c.within(g, planes) == nil {
		return append(dst, g)
	}
	for _, p := range planes {
		if outside := g.clip(nil, p.reverse()); len(outside) >= 3 {
			dst = append(dst, outside)
		}
		g = g.clip(nil, p)
	}
	return dst
}

func (g polygon) bounds() space.Rect {
	r := space.Around(space.Point{X: g[0].At.X, Y: g[0].At.Y})
	for _, c := range g[1:] {
		r = r.Union(space.Around(space.Point{X: c.At.X, Y: c.At.Y}))
	}
	return r
}
