package spline

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

// sample is one place on the surveyed line that a curve should pass through.
type sample struct {
	at       float64 // along the curve
	length   float64 // of the line that it stands for
	place    blend
	surveyed track.Point

	weight float64
	boost  float64   // multiplies the weight, where the curve has strayed
	push   track.Vec // moves the target away from a neighbour
}

// mostBoost keeps a sample that cannot be met from bending the lines around it.
const mostBoost = 1e4

// sample chooses a curve's samples: some evenly along each span, and one at each
// end and sharp corner, which those would miss.
func (c *curve) sample() {
	type stretch struct{ at, length float64 }
	var chosen []stretch
	for span, to := range c.knots[1:] {
		from := c.knots[span]
		n := max(3, math.Ceil((to-from)/14))
		for i := 0.5; i < n; i++ {
			chosen = append(chosen, stretch{from + (to-from)*i/n, (to - from) / n})
		}
	}
	for _, u := range c.Along {
		if c.isEnd(u) || math.Abs(c.Turn(u, 5)) > 0.04 {
			chosen = append(chosen, stretch{u, 0})
		}
	}
	slices.SortFunc(chosen, func(a, b stretch) int { return cmp.Compare(a.at, b.at) })
	c.samples = make([]sample, len(chosen))
	for i, s := range chosen {
		weight := max(s.length, 1) * c.importance(s.at)
		c.samples[i] = sample{at: s.at, length: s.length, place: c.derivative(0, s.at), surveyed: c.Point(s.at), weight: weight, boost: 1}
	}
}

func (s *sample) stray(control []track.Vec) float64 {
	return track.Point(s.place.sum(control)).Dist(s.surveyed)
}

// pullBack weighs more heavily the samples from which the curves have strayed,
// and reports whether there were any.
func (f *fit) pullBack() (changed bool) {
	for _, c := range f.curves {
		for i := range c.samples {
			s := &c.samples[i]
			if over := s.stray(f.control) / mostStray; over > 1 {
				changed = changed || s.boost < mostBoost
				s.boost = min(s.boost*min(1.5*over*over*over, 6), mostBoost)
				s.push = s.push.Scale(0.5)
			}
		}
	}
	return changed
}
