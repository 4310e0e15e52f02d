package vertical

import (
	"math"

	"railsim/maps/osm/internal/sparse"
	"railsim/track"
)

// Heights of the rails, in metres.
const (
	aboveLand   = 1   // in the open
	layerHeight = 7.5 // for each layer up or down
	tunnelCover = 4   // deeper still, in a tunnel
)

// Weights, for each metre of track. Missing the land by a metre weighs 1.
const (
	straightWeight = 3600 // on the slope, which makes a tunnel or a viaduct straight
	platformWeight = 1e6  // on the slope at a platform
	rulingWeight   = 3e8  // on any slope over the limit
	besideWeight   = 100
	clearWeight    = 10 // on too little depth for a tunnel, or height for a bridge
)

// A wish asks for a weighted sum of levels to have a value. As the levels change,
// it says which value, and how much that matters.
type wish struct {
	terms []sparse.Term
	want  func(sum float64) (value, weight float64)
}

func exactly(value, weight float64) func(float64) (float64, float64) {
	return func(float64) (float64, float64) { return value, weight }
}

// between has no weight while the sum is within its range.
func between(least, most, weight float64) func(float64) (float64, float64) {
	return func(sum float64) (float64, float64) {
		if least <= sum && sum <= most {
			return sum, 0
		}
		return min(max(sum, least), most), weight
	}
}

// roughly pulls no harder once the sum is out by more than a tolerance.
func roughly(value, tolerance, weight float64) func(float64) (float64, float64) {
	return func(sum float64) (float64, float64) { return value, weight / max(math.Abs(sum-value)/tolerance, 1) }
}

// levels returns the level of the rails at each post: the least-squares answer to
// all the wishes, with whatever is still too steep then planed off.
func (n *network) levels() []float64 {
	const rounds, damping = 24, 1e-3
	wishes := n.wishes()
	neighbours := make([][]int32, len(n.posts))
	for _, w := range wishes {
		for _, a := range w.terms {
			for _, b := range w.terms {
				if a.Unknown != b.Unknown {
					neighbours[a.Unknown] = append(neighbours[a.Unknown], b.Unknown)
				}
			}
		}
	}
	system, z := sparse.NewSystem(neighbours), make([]track.Vec, len(n.posts)) // only X is used
	for i, p := range n.posts {
		z[i].X = p.land + aboveLand
	}
	for range rounds {
		for _, w := range wishes {
			sum := 0.0
			for _, t := range w.terms {
				sum += t.Coefficient * z[t.Unknown].X
			}
			if value, weight := w.want(sum); weight > 0 {
				system.AddTarget(w.terms, track.Vec{X: value - sum}, weight)
			}
		}
		for i := range n.posts {
			system.AddTarget(levelAt(i), track.Vec{}, damping)
		}
		system.Solve(z)
	}
	return n.withinRulingGrades(z)
}

// withinRulingGrades returns the levels midway between the highest allowed line
// under z and the lowest over it. Where z is allowed already, that is z.
func (n *network) withinRulingGrades(z []track.Vec) []float64 {
	under, overNegated := make([]float64, len(z)), make([]float64, len(z))
	for i := range z {
		under[i], overNegated[i] = z[i].X, -z[i].X
	}
	rise := func(l *link) float64 { return l.steepest * l.length }
	n.lower(under, rise)
	n.lower(overNegated, rise)
	for i := range under {
		under[i] = (under[i] - overNegated[i]) / 2
	}
	return under
}

func levelAt(post int) []sparse.Term { return []sparse.Term{{Unknown: int32(post), Coefficient: 1}} }

// slopeFrom returns the terms of a link's slope away from one of its posts.
func (l *link) slopeFrom(post int) []sparse.Term {
	return []sparse.Term{{Unknown: int32(post), Coefficient: -1 / l.length}, {Unknown: int32(l.other(post)), Coefficient: 1 / l.length}}
}

func (s spot) level(sign float64) []sparse.Term {
	return []sparse.Term{{Unknown: int32(s.a), Coefficient: sign * (1 - s.share)}, {Unknown: int32(s.b), Coefficient: sign * s.share}}
}

func (n *network) wishes() (all []wish) {
	for i := range n.posts {
		all = append(all, n.wishesOfLand(i)...)
		all = append(all, n.wishesOfSmoothness(i)...)
	}
	for i := range n.links {
		const spare = 0.95 // of the limit, for a wish is never met exactly
		l, flat := &n.links[i], float64(straightWeight)
		if l.atPlatform && !n.Kinds[l.Track].InStreet {
			flat = platformWeight
		}
		all = append(all,
			wish{l.slopeFrom(l.a), exactly(0, flat*l.length)},
			wish{l.slopeFrom(l.a), between(-spare*l.steepest, spare*l.steepest, rulingWeight*l.length)})
	}
	for _, m := range n.meetings() {
		all = append(all, wish{append(m.upper.level(1), m.lower.level(-1)...), m.want()})
	}
	return all
}

// wishesOfLand keeps open track near the land, a bridge above it and a tunnel
// below. Those two part from it gradually, and otherwise run straight.
func (n *network) wishesOfLand(i int) []wish {
	const (
		noise = 2    // metres
		faint = 1e-4 // holds in place a line that is never on the ground
	)
	p := &n.posts[i]
	open, apart := p.land+aboveLand, p.fromOpen*p.ruling/2
	least, most := math.Inf(-1), math.Inf(1)
	switch {
	case p.layer == 0:
		return []wish{{levelAt(i), roughly(open, noise, p.length)}}
	case p.layer > 0:
		least = open + min(apart, layerHeight*float64(p.layer)-aboveLand)
	default:
		most = open - min(apart, tunnelCover-layerHeight*float64(p.layer))
	}
	return []wish{
		{levelAt(i), between(least, most, clearWeight*p.length)},
		{levelAt(i), roughly(min(max(open, least), most), noise, faint*p.length)},
	}
}

// wishesOfSmoothness asks for the same grade on both sides of a post, along each
// way through it. A faster line is smoothed over a longer distance.
func (n *network) wishesOfSmoothness(i int) (all []wish) {
	const shortest, perKMH = 60, 1.6 // metres
	links := n.posts[i].links
	heading := func(l *link) track.Vec { return n.posts[l.other(i)].Sub(n.posts[i].Point).Unit() }
	for k, first := range links {
		for _, second := range links[k+1:] {
			a, b := &n.links[first], &n.links[second]
			if len(links) == 2 || heading(a).Dot(heading(b)) < -0.5 {
				over := max(shortest, perKMH*float64(min(n.Net.Tracks[a.Track].Speed, n.Net.Tracks[b.Track].Speed)))
				all = append(all, wish{append(a.slopeFrom(i), b.slopeFrom(i)...), exactly(0, math.Pow(over, 4)*2/(a.length+b.length))})
			}
		}
	}
	return all
}

// want is the wish for how far the upper spot lies above the lower. Tracks side by
// side are level with one another, but part if one must climb to a bridge.
func (m meeting) want() func(float64) (float64, float64) {
	const firm, parting = 1e5, 1 // a weight, and metres
	switch {
	case m.stacked:
		return between(layerHeight, math.Inf(1), firm)
	case m.touching:
		return exactly(0, firm)
	}
	return func(sum float64) (float64, float64) {
		return 0, besideWeight * m.upper.length / (1 + math.Pow(sum/parting, 4))
	}
}
