package spline

import (
	"math"

	"railsim/maps/osm/internal/sparse"
	"railsim/track"
)

// curve is the cubic B-spline that stands for one Line. Its parameter is the
// distance along the surveyed line.
type curve struct {
	Line
	knots []float64
	pins  []int // the knot at each of the Line's pins
	first int32 // its first control point among the unknowns; it has len(knots)+2

	yields  []float64 // the joints at which it takes another curve's direction
	meets   []meeting
	bends   []bend   // by span
	samples []sample // in order
}

// A meeting is a joint with another curve.
type meeting struct {
	at    float64
	other *curve
}

func newCurve(l Line, first int) *curve {
	c := &curve{Line: l, knots: []float64{0}, pins: []int{0}, first: int32(first)}
	for i, pin := range l.Pins[1:] {
		from, to := l.Along[l.Pins[i]], l.Along[pin]
		fastest := 0.0
		for _, leg := range l.Legs[l.Pins[i]:pin] {
			fastest = max(fastest, leg.Speed)
		}
		n := math.Ceil((to - from) / longestSpan(fastest))
		for k := 1.0; k <= n; k++ {
			c.divide(to-(to-from)*(n-k)/n, k == 1, k == n)
		}
		c.pins = append(c.pins, len(c.knots)-1)
	}
	return c
}

// longestSpan is the most distance between knots at a speed in km/h.
func longestSpan(speed float64) float64 { return min(max(0.7*speed, 20), 100) }

// divide adds knots up to a distance: closer together where the line is slow
// or winding, and next to a pin, where it may have to turn sharply.
func (c *curve) divide(to float64, pinBefore, pinAfter bool) {
	from := c.knots[len(c.knots)-1]
	mid, length := (from+to)/2, to-from
	tooLong := length > 1.01*longestSpan(c.legAt(mid).Speed) ||
		pinBefore && pinAfter ||
		(pinBefore || pinAfter) && length > 20 ||
		math.Abs(c.Turn(mid, length/2)) > 0.15 ||
		c.ragged(from, to)
	if tooLong && length > 6 {
		c.divide(mid, pinBefore, false)
		c.divide(to, false, pinAfter)
		return
	}
	c.knots = append(c.knots, to)
}

// ragged reports whether the surveyed line between two distances is far from
// any parabola.
func (c *curve) ragged(from, to float64) bool {
	a, b := c.Point(from), c.Point(to)
	sag := c.Point((from + to) / 2).Sub(a.Lerp(b, 0.5))
	for i := interval(c.Along, from) + 1; c.Along[i] < to; i++ {
		t := (c.Along[i] - from) / (to - from)
		if a.Lerp(b, t).Add(sag.Scale(4*t*(1-t))).Dist(c.Points[i]) > mostStray {
			return true
		}
	}
	return false
}

// isEnd reports whether u is at either end of the curve.
func (c *curve) isEnd(u float64) bool { return u == 0 || u == c.Length() }

// importance scales all the targets of a curve at u, which decides who gives way
// where curves are tied together: the slower, and above all one that yields
// nearby. So a through line hardly feels the legs of its switches.
func (c *curve) importance(u float64) float64 {
	const least, reach = 0.003, 500
	share := 1.0
	for _, at := range c.yields {
		share = min(share, least+(u-at)*(u-at)/(reach*reach))
	}
	speed := c.legAt(u).Speed / 100
	return share * speed * speed
}

// stiffness weighs change of curvature at u. Beside the weight of the survey,
// its sixth root is the length over which the survey's noise is averaged away.
// That is in proportion to the speed, as the wiggle that a train can take is.
func (c *curve) stiffness(u float64) float64 {
	length := 10 + 0.4*c.legAt(u).Speed
	cube := length * length * length
	return cube * cube * c.importance(u)
}

// speedThrough is the lower of the speeds on the two sides of u.
func (c *curve) speedThrough(u float64) float64 { return min(c.legAt(u-1).Speed, c.legAt(u+1).Speed) }

func (c *curve) legAt(u float64) Leg { return c.Legs[interval(c.Along, u)] }

// knot returns knot i, the end ones being repeated as far as need be.
func (c *curve) knot(i int) float64 { return c.knots[min(max(i, 0), len(c.knots)-1)] }

// blend is a weighted sum of four control points in a row.
type blend struct {
	first   int32
	weights [4]float64
}

func (b blend) scale(k float64) blend {
	for i := range b.weights {
		b.weights[i] *= k
	}
	return b
}

// minus needs both blends to be of the same control points.
func (b blend) minus(other blend) blend {
	for i := range b.weights {
		b.weights[i] -= other.weights[i]
	}
	return b
}

func (b *blend) sum(control []track.Vec) (v track.Vec) {
	for i, p := range control[b.first : b.first+4] {
		v.X += b.weights[i] * p.X
		v.Y += b.weights[i] * p.Y
	}
	return v
}

func (b blend) terms() []sparse.Term {
	terms := make([]sparse.Term, len(b.weights))
	for i, w := range b.weights {
		terms[i] = sparse.Term{Unknown: b.first + int32(i), Coefficient: w}
	}
	return terms
}

// blossom is de Boor's algorithm on one span, with a parameter for each round.
// Three equal parameters give a place on the curve, and differences between
// unequal ones give its derivatives.
func (c *curve) blossom(span int, u [3]float64) blend {
	w := [4]float64{3: 1} // the rounds run backwards, sharing out the weight
	for round := 3; round >= 1; round-- {
		for j := round; j <= 3; j++ {
			lo, hi := c.knot(span+j-3), c.knot(span+j+1-round)
			t := (u[round-1] - lo) / (hi - lo)
			w[j-1], w[j] = w[j-1]+(1-t)*w[j], t*w[j]
		}
	}
	return blend{c.first + int32(span), w}
}

// derivative returns the curve's place at u, or its first, second or third derivative.
func (c *curve) derivative(order int, u float64) blend {
	span := interval(c.knots, u)
	return c.difference(span, order, [3]float64{u, u, u})
}

func (c *curve) difference(span, order int, u [3]float64) blend {
	if order == 0 {
		return c.blossom(span, u)
	}
	h, ahead := c.knots[span+1]-c.knots[span], u
	ahead[order-1] += h
	return c.difference(span, order-1, ahead).minus(c.difference(span, order-1, u)).scale(float64(4-order) / h)
}

func (c *curve) value(order int, u float64, control []track.Vec) track.Vec {
	b := c.derivative(order, u)
	return b.sum(control)
}

// sections returns the curve as Béziers, from each pin to the next. Each stands
// for as many spans as it can, to keep the map small.
func (c *curve) sections(control []track.Vec) (sections [][]track.Bezier) {
	knots := make([]knot, len(c.knots))
	for i, u := range c.knots {
		v := c.value(1, u, control)
		knots[i] = knot{u, track.Point(c.value(0, u, control)), v, v.Cross(c.value(2, u, control)) / math.Pow(v.Len(), 3)}
	}
	for i, last := range c.pins[1:] {
		var curves []track.Bezier
		for from, to := c.pins[i], 0; from < last; from = to {
			to = from + 1
			for next := to + 1; next <= min(last, to+3, from+32); next++ {
				if c.oneWillDo(knots[from : next+1]) {
					to = next
				}
			}
			curves = append(curves, hermite(knots[from], knots[to]))
		}
		sections = append(sections, curves)
	}
	return sections
}

// knot is the fitted curve at one of its knots.
type knot struct {
	u         float64
	at        track.Point
	velocity  track.Vec
	curvature float64
}

// hermite is the Bézier between two knots. If they are neighbours, it is the
// spline's own span.
func hermite(a, b knot) track.Bezier {
	third := (b.u - a.u) / 3
	return track.Bezier{a.at, a.at.Add(a.velocity.Scale(third)), b.at.Add(b.velocity.Scale(-third)), b.at}
}

// Unfelt returns an error in curvature that does not matter at a speed in km/h:
// about a tenth of the jump that is allowed.
func Unfelt(speed float64) float64 { return 25 / (speed * speed * speed) }

// oneWillDo reports whether one Bézier follows some knots to within 3 cm, and
// their curvature too closely to be felt.
func (c *curve) oneWillDo(knots []knot) bool {
	first, last := knots[0], knots[len(knots)-1]
	b := hermite(first, last)
	for _, k := range knots {
		p, speed := b.Pose((k.u-first.u)/(last.u-first.u)), c.legAt(k.u).Speed
		if p.Dist(k.at) > 0.03 || math.Abs(p.Curvature-k.curvature) > min(Unfelt(speed), 2e-4) {
			return false
		}
	}
	return true
}
