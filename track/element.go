package track

import (
	"math"

	"railsim/internal/phrase"
)

// Shape is how curvature grows along a transition.
type Shape int8

const (
	Clothoid      Shape = iota // evenly with distance
	HalfSine                   // gently at first and at last, as on the Shinkansen
	CubicParabola              // as y = ax³, on Japan's conventional lines
)

// fitTolerance is how far, in metres, Béziers may stray from the element that
// they stand for.
const fitTolerance = 2e-5

// element is the ideal form of a stretch of line: a straight, an arc, or a
// transition from one curvature to another. A cubic parabola is laid by
// [parabola], and needs none of the fitting here.
type element struct {
	length   float64
	from, to float64 // curvature
	shape    Shape
}

func (e element) straight() bool { return e.from == 0 && e.to == 0 }

// peak is the size of the curvature at the tighter end.
func (e element) peak() float64 { return max(math.Abs(e.from), math.Abs(e.to)) }

func (e element) parabolic() bool { return e.shape == CubicParabola && e.from != e.to && e.length > 0 }

// check reports a parabola that cannot be.
func (e element) check() error {
	switch {
	case !e.parabolic():
	case e.from*e.to < 0:
		return phrase.Errorf("a cubic parabola cannot turn both ways")
	case e.length > longestParabola(e.from, e.to)+1e-6:
		return phrase.Errorf("a cubic parabola of %.6g m would pass its tightest place; to a radius of %.6g m it can be %.6g m at most",
			e.length, 1/e.peak(), math.Floor(longestParabola(e.from, e.to)*100)/100)
	}
	return nil
}

func (e element) curvature(s float64) float64 {
	t := s / e.length
	if e.shape == HalfSine {
		t = float64((1 - Dir(float64(math.Pi*t)).X) / 2)
	}
	return lerp(e.from, e.to, t)
}

// turn is the change of heading over the first s metres.
func (e element) turn(s float64) float64 {
	t := s / e.length
	grown := float64(t * t / 2)
	if e.shape == HalfSine {
		grown = float64((t - Dir(float64(math.Pi*t)).Y/math.Pi) / 2)
	}
	return float64(e.from*s) + float64((e.to-e.from)*e.length*grown)
}

// advance integrates the displacement between two distances, for an element
// that starts out heading east. It is good to about 1e-12 of the distance.
func (e element) advance(from, to float64) Vec {
	length := to - from
	if e.straight() {
		return Vec{X: length}
	}
	if e.from == e.to {
		chord := 2 * Dir(float64(e.from*length/2)).Y / e.from
		return Dir(float64(e.from * (from + to) / 2)).Scale(chord)
	}
	steps := math.Ceil(3 * e.peak() * length)
	if e.shape == HalfSine {
		steps = max(steps, math.Ceil(8*length/e.length))
	}
	var sum Vec
	for i := 0.0; i < steps; i++ {
		for _, g := range gauss {
			sum = sum.Add(Dir(e.turn(lerp(from, to, (i+g.at)/steps))).Scale(g.weight))
		}
	}
	return sum.Scale(length / steps)
}

// follow returns the pose at the element's end.
func (e element) follow(start Pose) Pose {
	return Pose{
		start.Add(e.advance(0, e.length).Rotate(start.Dir)),
		start.Dir.Rotate(Dir(e.turn(e.length))),
		e.to,
	}
}

// fit returns Béziers that follow the element. Place, direction and curvature
// are exact at both ends, and continuous in between.
func (e element) fit(start Pose) []Bezier {
	end := e.follow(start)
	switch {
	case e.straight():
		return []Bezier{{start.Point, start.Lerp(end.Point, 1./3), start.Lerp(end.Point, 2./3), end.Point}}
	case e.from == e.to:
		return e.fitArc(start)
	}
	return e.fitTransition(start, end)
}

// fitArc cuts the arc into equal parts. Each handle has the length that gives
// the arc's own curvature at its end; a part that turns θ then strays by under
// R·θ⁶/9000.
func (e element) fitArc(start Pose) []Bezier {
	radius, whole := 1/e.peak(), float64(e.peak()*e.length)
	parts := math.Ceil(2 * whole)
	for {
		angle := whole / parts
		if cube := angle * angle * angle; radius*cube*cube/9000 <= fitTolerance {
			break
		}
		parts++
	}
	half := Dir(float64(whole / parts / 2))
	handle := 2. / 3 * radius * half.Y * (math.Sqrt(float64(half.X*half.X)+3) - half.X)

	curves := make([]Bezier, int(parts))
	from := start
	for i := range curves {
		to := element{float64(e.length * (float64(i+1) / parts)), e.from, e.to, Clothoid}.follow(start)
		curves[i] = Bezier{from.Point, from.Add(from.Dir.Scale(handle)), to.Add(to.Dir.Scale(-handle)), to.Point}
		from = to
	}
	return curves
}

// fitTransition lays a uniform cubic B-spline, whose curvature is continuous
// by construction. With knots h apart, each control point stands κh²/6 outside
// the true curve, which leaves an error of the order of h⁴(κ³ + κ″).
func (e element) fitTransition(start, end Pose) []Bezier {
	k, change := e.peak(), math.Abs(e.to-e.from)/e.length
	fourth, least := float64(k*k*k)+float64(k*change), 3.0
	if e.shape == HalfSine {
		fourth, least = fourth+5*change/e.length, 24
	}
	n := max(least, math.Ceil(8*k*e.length), math.Ceil(e.length*math.Sqrt(math.Sqrt(fourth/(50*fitTolerance)))))
	h := e.length / n

	offset := func(p Pose, along, across float64) Point {
		return p.Add(Vec{along, p.Curvature * h * h * across}.Rotate(p.Dir))
	}
	start.Curvature = e.from
	control := make([]Point, int(n)+1)
	at := start.Point
	for i := range control {
		s := float64(float64(i) * h)
		control[i] = offset(Pose{at, start.Dir.Rotate(Dir(e.turn(s))), e.curvature(s)}, 0, -1./6)
		at = at.Add(e.advance(s, s+h).Rotate(start.Dir))
	}
	// These two make the direction and curvature exact at the ends.
	control[1], control[len(control)-2] = offset(start, h, 1./3), offset(end, -h, 1./3)

	curves := make([]Bezier, int(n))
	for i := range curves {
		b := &curves[i]
		b[0], b[3] = start.Point, end.Point
		b[1], b[2] = control[i].Lerp(control[i+1], 1./3), control[i].Lerp(control[i+1], 2./3)
		if i > 0 {
			b[0] = curves[i-1][2].Lerp(b[1], 0.5)
			curves[i-1][3] = b[0]
		}
	}
	return curves
}
