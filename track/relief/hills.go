package relief

import (
	"math"
	"slices"
	"sync"

	"railsim/track"
	"railsim/track/space"
)

// Hill is high ground. Hills that overlap add up.
type Hill struct {
	Foot   []track.Point
	Height float64 // of its top above the land around it; 0 suits it to its width
}

type hills struct {
	domes []func() dome
	index *space.Index
}

// A dome is the smooth shape of a hill, from 0 at its foot to 1 at its top.
type dome struct {
	*Grid
	height, radius float64
}

const domeCells = 48 // across a hill's longer side

func newHills(all []Hill) hills {
	var h hills
	var rects []space.Rect
	for _, hill := range all {
		if len(hill.Foot) < 3 {
			continue
		}
		foot := space.NewPolygon(hill.Foot)
		r := foot.Bounds()
		spacing := max(r.Max.X-r.Min.X, r.Max.Y-r.Min.Y, 1) / domeCells
		r = r.Grow(mul(3, spacing))
		rects = append(rects, r)
		h.domes = append(h.domes, sync.OnceValue(func() dome { return newDome(foot, newGrid(r, spacing), hill.Height) }))
	}
	h.index = space.NewIndex(rects)
	return h
}

// newDome gives a hill the shape of a membrane that is held at its foot and
// blown up from below, which has no creases whatever the outline.
func newDome(foot *space.Polygon, g *Grid, height float64) dome {
	const (
		sweeps    = 80
		overshoot = 1.85
		steepness = 0.2 // height over radius, by default
	)
	var inside []int
	for i := g.Columns; i < len(g.Heights)-g.Columns; i++ {
		if foot.Holds(space.Point(g.point(i))) {
			inside = append(inside, i)
		}
	}
	z := g.Heights
	for range sweeps {
		for _, i := range inside {
			z[i] = lerp(z[i], mul(z[i-1]+z[i+1]+z[i-g.Columns]+z[i+g.Columns]+1, 0.25), overshoot)
		}
	}
	top := slices.Max(z)
	for _, i := range inside {
		t := max(z[i]/top, 0)
		z[i] = lerp(mul(t, t), ease(t), 0.4) // flares the foot
	}
	g.blur()
	radius := max(2*math.Sqrt(top)*g.Spacing, 1) // exact for a circle
	if height == 0 {
		height = min(mul(steepness, radius), 400)
	}
	return dome{g, height, radius}
}

func (h hills) at(p track.Point) (z float64) {
	for i := range h.index.Overlapping(space.Around(space.Point(p))) {
		d := h.domes[i]()
		if t := min(d.at(p), 1); t > 0 {
			spurs := 0.3 - mul(0.8, math.Abs(noise(turned(p), d.radius/1.6))) + mul(0.16, noise(p, d.radius/4))
			z += mul(d.height, t+mul(t*(1-t), spurs))
		}
	}
	return z
}
