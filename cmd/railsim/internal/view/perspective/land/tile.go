package land

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// A facet is one triangle of a tile.
type facet struct {
	corners [3]solid.Corner
	normal  solid.Vec
	wet     bool
	covered bool // it has the colour of a cover that hides all of it
}

func newTile(s *site, square stream.Square, parent *tile, roughness float64) *tile {
	h := newShaper(s, square, roughness)
	h.shape()
	t := &tile{square: square, parent: parent, origin: solid.Upright(railway.Raise(h.corner, 0)), shape: h.triangulation, low: math.Inf(1), high: math.Inf(-1)}
	for i := range h.samples {
		p := &h.samples[i]
		p.coarseZ = p.z
		if parent != nil {
			p.coarseZ = parent.look(h.onMap(p.Point), h.onMap(p.Point)).At.Z
		}
		t.low, t.high = min(t.low, p.z), max(t.high, p.z)
	}
	h.keepUnderTrack()
	facets := h.facets(parent)
	for i := range facets {
		for _, c := range facets[i].corners {
			t.corners = append(t.corners, c.Look)
		}
	}
	h.addCover(t, facets)
	h.addSkirts(t, facets)
	h.addSurface(&t.surface, facets)
	return t
}

// look returns how the tile looks at p, in the triangle that holds another place.
func (t *tile) look(p, in track.Point) solid.Look {
	origin := railway.Flat(t.origin.At)
	first, w := t.shape.locate(track.Point(in.Sub(origin)))
	if p != in {
		for i := range int32(3) {
			w[(i+2)%3] = max(t.shape.leftOf(first+i, track.Point(p.Sub(origin))), 0)
		}
	}
	c := t.corners[first : first+3]
	return blend(blend(c[0], c[1], w[1]/max(w[0]+w[1], 1e-12)), c[2], w[2]/(w[0]+w[1]+w[2]))
}

// facets shades the triangles: partly flat and partly smooth.
func (h *shaper) facets(parent *tile) []facet {
	const flatness = 0.4
	normals := make([]solid.Vec, len(h.samples))
	for i, s := range h.samples {
		normals[i] = h.normal(s.Point)
	}
	facets := make([]facet, len(h.starts)/3)
	for i := range facets {
		f, points := &facets[i], h.starts[3*i:3*i+3]
		var middle solid.Vec
		for j, point := range points {
			s := &h.samples[point]
			f.corners[j].At = railway.Raise(s.Point, s.z)
			middle = middle.Add(f.corners[j].At.Scale(1.0 / 3))
		}
		at := h.onMap(railway.Flat(middle))
		f.normal = f.corners[1].At.Sub(f.corners[0].At).Cross(f.corners[2].At.Sub(f.corners[0].At)).Unit()
		level, wet := h.Relief().Water(at)
		f.wet = wet && middle.Z < level+0.1+h.tolerance
		for j, point := range points {
			c, s := &f.corners[j], &h.samples[point]
			c.Normal = normals[point].Lerp(f.normal, flatness).Unit()
			c.Colour = bare(s.colour, c.Normal)
			if f.wet {
				c.Normal, c.Colour = solid.V(0, 0, 1), water
			}
			c.Coarse = c.Look
			if parent != nil && !f.wet {
				// A shore is not quite where the parent has it, and must not turn blue.
				if look := parent.look(h.onMap(s.Point), at); look.Colour != water {
					c.Coarse = look
				}
			}
			c.Coarse.At = railway.Raise(s.Point, s.coarseZ)
		}
	}
	h.findOutlines(facets)
	return facets
}

// findOutlines tells each side what lies beyond it, so that it is smoothed only
// on a skyline. Shores and sharp creases always are.
func (h *shaper) findOutlines(facets []facet) {
	for e, twin := range h.twins {
		f, other := &facets[e/3], &facets[e/3]
		if twin >= 0 {
			other = &facets[twin/3]
		}
		if f.wet == other.wet && f.normal.Dot(other.normal) > 0.95 {
			f.corners[e%3].Beyond = other.normal
		}
	}
}

// normal returns the direction in which the ground faces about a place.
func (h *shaper) normal(p track.Point) solid.Vec {
	at, over := h.onMap(p), h.side/40
	rise := func(d track.Vec) float64 { return h.height(at.Add(d)) - h.height(at.Add(d.Neg())) }
	return solid.V(-rise(track.Vec{X: over / 2}), -rise(track.Vec{Y: over / 2}), over).Unit()
}

func (f *facet) paint() solid.Paint {
	if f.wet {
		return solid.Paint{Colour: theme.White, Glow: solid.Mirror}
	}
	return solid.Flat(theme.White)
}

// addSurface leaves a hole wherever the ground would cross the inside of a tunnel.
func (h *shaper) addSurface(m *solid.Mesh, facets []facet) {
	var bores [][]plane
	var bounds []space.Rect
	for _, c := range h.chords {
		if c.Kind == relief.Tunnel {
			up, overlap := solid.Facing(c.A, c.B.Sub(c.A), 0).Up, c.B.Sub(c.A).Unit().Scale(0.2)
			p := strip(railway.Flat(c.A.Sub(overlap)), railway.Flat(c.B.Add(overlap)), railway.HalfBore+0.9)
			roof, floor := planeAt(c.A.Add(up.Scale(railway.BoreHeight+0.5)), up.Scale(-1)), planeAt(c.A.Add(up.Scale(-1)), up)
			bores, bounds = append(bores, append([]plane{roof, floor}, p.sides...)), append(bounds, p.bounds)
		}
	}
	index := space.NewIndex(bounds)
	var parts, left []polygon
	for i := range facets {
		f := &facets[i]
		parts = append(parts[:0], f.corners[:])
		for bore := range index.Overlapping(parts[0].bounds()) {
			left = left[:0]
			for _, part := range parts {
				left = h.without(left, part, bores[bore])
			}
			parts, left = left, parts
		}
		for _, part := range parts {
			m.Smooth(f.paint(), part...)
		}
	}
}

// addSkirts hangs a strip from each side on the border, down to below where a
// coarser neighbour may lie. That meets one of the tile's own forebears.
func (h *shaper) addSkirts(t *tile, facets []facet) {
	const spare, soundings = 2, 6 // tolerances, and places along a side
	for e, twin := range h.twins {
		if twin >= 0 {
			continue
		}
		f := &facets[e/3]
		a, b := f.corners[e%3], f.corners[next(int32(e))%3]
		depth := 0.0
		for i := range soundings + 1 {
			at := a.At.Lerp(b.At, float64(i)/soundings)
			p := h.onMap(railway.Flat(at))
			for forebear := t.parent; forebear != nil && forebear.square.Side <= 4*h.side; forebear = forebear.parent {
				depth = max(depth, at.Z-forebear.look(p, p).At.Z)
			}
		}
		a.Beyond = solid.Facing(a.At, b.At.Sub(a.At), 0).Left.Scale(-1)
		b.Beyond = a.Beyond
		lower := func(c solid.Corner) solid.Corner {
			c.At.Z = min(c.At.Z-depth, c.Coarse.At.Z) - spare*h.tolerance
			c.Coarse.At.Z = c.At.Z
			return c
		}
		t.surface.Smooth(f.paint(), lower(a), lower(b), b, a)
	}
}

// jitter returns a displacement of under half a unit each way, which depends on a place.
func jitter(p track.Point) track.Vec {
	dice := landscape.DiceAt(int(p.X), int(p.Y))
	return track.Vec{X: dice.Between(-0.35, 0.35), Y: dice.Between(-0.35, 0.35)}
}
