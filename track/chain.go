package track

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"railsim/internal/phrase"
)

// reach is how far from the origin a curve may lie, in metres. Beyond it a
// float64 is too coarse for the table's tolerance.
const reach = 1e8

// Chain is a line of Béziers, end to end, measured in metres from its start.
// A position is within 1 µm of the true distance along it. Distances beyond
// either end mean that end. A Chain never changes, and looking up a distance
// allocates nothing.
type Chain struct {
	curves []Bezier
	joints []float64
	length float64

	rows     []row
	buckets  []int32 // the row in which each bucket starts
	perMetre float64 // buckets to the metre
}

// CuspError reports a curve that stops dead and turns back, which no train
// could follow.
type CuspError struct {
	Curve int     // the index of the Bézier
	At    float64 // the distance along that Bézier
	Point Point
}

func (e *CuspError) Error() string {
	return fmt.Sprintf("the curve has a cusp at %v, %.1f m along it: it stops dead and turns back", e.Point, e.At)
}

// NewChain measures the curves. It does not check that they meet. A curve that
// turns back on itself gives a [*CuspError].
func NewChain(curves []Bezier) (*Chain, error) {
	if len(curves) == 0 {
		return nil, phrase.Errorf("the line has no curves")
	}
	c := &Chain{
		curves: make([]Bezier, 0, len(curves)),
		joints: make([]float64, 1, len(curves)+1),
		rows:   make([]row, 0, len(curves)),
	}
	for _, b := range curves {
		if err := c.add(b); err != nil {
			return nil, err
		}
	}
	c.index()
	return c, nil
}

// add measures one more curve. The chain must be indexed before it is used.
func (c *Chain) add(b Bezier) error {
	for _, p := range b {
		if !(math.Abs(p.X) <= reach && math.Abs(p.Y) <= reach) {
			return phrase.Errorf("the line runs more than %.0f km from the origin", reach/1000)
		}
	}
	if b.hull() < 1e-9 {
		return phrase.Errorf("the curve at %v has no length", b[0])
	}
	curve, start, from := len(c.curves), c.length, 0.0
	c.curves = append(c.curves, b)
	for _, t := range b.slowSpots(nil) {
		c.tabulate(curve, from, t)
		if b.turnsBack(t) {
			return &CuspError{curve, c.length - start, b.point(t)}
		}
		from = t
	}
	c.tabulate(curve, from, 1)
	c.joints = append(c.joints, c.length)
	return nil
}

// Length returns the chain's length in metres.
func (c *Chain) Length() float64 { return c.length }

// Beziers returns the curves, which the caller must not change.
func (c *Chain) Beziers() []Bezier { return slices.Clip(c.curves) }

// Joints returns the distance at which each curve starts, and then the chain's
// length. The caller must not change them.
func (c *Chain) Joints() []float64 { return slices.Clip(c.joints) }

// Point returns the place at distance s.
func (c *Chain) Point(s float64) Point {
	b, t := c.locate(s)
	return b.point(t)
}

// At returns the place, direction and curvature at distance s.
func (c *Chain) At(s float64) Pose {
	b, t := c.locate(s)
	at, dir, curvature := b.pose(t)
	return Pose{at, dir, curvature}
}

// Nearest returns the distance along the chain of the place closest to p, and
// how far that is from p.
func (c *Chain) Nearest(p Point) (s, dist float64) {
	// The nearest joint gives a bound that rules out most curves by their boxes.
	best, bestT, dist := 0, 0.0, math.Inf(1)
	for i := range c.curves {
		if d := c.curves[i][0].Dist(p); d < dist {
			best, dist = i, d
		}
	}
	for i := range c.curves {
		if b := &c.curves[i]; b.boxDist(p) < dist {
			if t, d := b.nearest(p); d < dist {
				best, bestT, dist = i, t, d
			}
		}
	}
	return c.distance(best, bestT), dist
}

// distance is the inverse of locate.
func (c *Chain) distance(curve int, t float64) float64 {
	if t == 0 || t == 1 {
		return c.joints[curve+int(t)]
	}
	after := sort.Search(len(c.rows), func(i int) bool {
		r := &c.rows[i]
		return int(r.curve) > curve || int(r.curve) == curve && r.t[0] > t
	})
	r := &c.rows[after-1]
	return min(r.start+c.curves[curve].length(r.t[0], t), c.length)
}
