package spline

import (
	"math"

	"railsim/track"
)

// curve is the cubic B-spline that stands for one Line. Its parameter is the
// distance along the surveyed line.
type curve struct {
	Line
	knots []float64
	pins  []int // the knot at each of the Line's pins
	first int32 // its first control point among the unknowns; it has len(knots)+2

	// At each end, the angle at which the survey has it leave another line.
	leaves [2]float64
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

// yield notes that the curve must take a direction at u. If that is one of its
// ends, it is the leg of a switch, and should bend so that the main line need not.
func (c *curve) yield(u float64, dir track.Vec) {
	if u == 0 || u == c.Length() {
		c.leaves[int(u/c.Length())] = math.Abs(c.direction(u).Cross(dir))
	}
}

// stiffness weighs change of curvature at u against distance from the survey.
// Its sixth root is the length over which the survey's noise is averaged away.
func (c *curve) stiffness(u float64) float64 {
	length := min(10+0.4*c.legAt(u).Speed, 60)
	for end, away := range [2]float64{u, c.Length() - u} {
		// A leg must curve the harder, the wider its angle, to stay within a metre.
		length = min(length, max(1.2/c.leaves[end], 6)+away/8)
	}
	return math.Pow(length, 6)
}

func (c *curve) legAt(u float64) Leg { return c.Legs[interval(c.Along, u)] }

// knot returns knot i, the end ones being repeated as far as need be.
func (c *curve) knot(i int) float64 { return c.knots[min(max(i, 0), len(c.knots)-1)] }

// blend is a weighted sum of four control points in a row.
type blend [4]term

func (b blend) scale(k float64) blend {
	for i := range b {
		b[i].coefficient *= k
	}
	return b
}

// plus needs both blends to be of the same control points.
func (b blend) plus(k float64, other blend) blend {
	for i := range b {
		b[i].coefficient += k * other[i].coefficient
	}
	return b
}

func sum(terms []term, control []track.Vec) (v track.Vec) {
	for _, t := range terms {
		v = v.Add(control[t.unknown].Scale(t.coefficient))
	}
	return v
}

// blossom is de Boor's algorithm on one span, with a parameter for each round.
// Three equal parameters give a place on the curve, and differences between
// unequal ones give its derivatives.
func (c *curve) blossom(span int, u [3]float64) (b blend) {
	w := [4]float64{3: 1} // the rounds run backwards, sharing out the weight
	for round := 3; round >= 1; round-- {
		for j := round; j <= 3; j++ {
			lo, hi := c.knot(span+j-3), c.knot(span+j+1-round)
			t := (u[round-1] - lo) / (hi - lo)
			w[j-1], w[j] = w[j-1]+(1-t)*w[j], t*w[j]
		}
	}
	for j := range b {
		b[j] = term{c.first + int32(span+j), w[j]}
	}
	return b
}

// derivative returns the curve's place at u, or its first, second or third derivative.
func (c *curve) derivative(order int, u float64) blend {
	span := interval(c.knots, u)
	h := c.knots[span+1] - c.knots[span]
	var difference func(order int, args [3]float64) blend
	difference = func(order int, args [3]float64) blend {
		if order == 0 {
			return c.blossom(span, args)
		}
		ahead := args
		ahead[order-1] += h
		return difference(order-1, ahead).plus(-1, difference(order-1, args)).scale(float64(4-order) / h)
	}
	return difference(order, [3]float64{u, u, u})
}

func (c *curve) value(order int, u float64, control []track.Vec) track.Vec {
	b := c.derivative(order, u)
	return sum(b[:], control)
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

// oneWillDo reports whether one Bézier follows some knots to within 3 cm, and
// their curvature to within a small part of the jump that the speed allows.
func (c *curve) oneWillDo(knots []knot) bool {
	first, last := knots[0], knots[len(knots)-1]
	b := hermite(first, last)
	for _, k := range knots {
		p, speed := b.Pose((k.u-first.u)/(last.u-first.u)), c.legAt(k.u).Speed
		if p.Dist(k.at) > 0.03 || math.Abs(p.Curvature-k.curvature) > min(25/(speed*speed*speed), 2e-4) {
			return false
		}
	}
	return true
}
