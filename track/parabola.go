package track

import "math"

// A parabola is part of the cubic y = x³/3, enlarged by scale, that turns left.
// Its slope is x², so its curvature is 2x/(1 + x⁴)^1.5 before enlarging. The
// usual y = x³/6RX takes the divisor for 1, and so ends short of 1/R.
type parabola struct {
	scale    float64
	from, to float64 // values of x; the curve eases if to is the less
}

// parabolaPeak is the x at which the cubic is tightest, having turned 24.1°:
// the fourth root of 1/5. Beyond it, it is no transition.
const parabolaPeak = 0.668740304976422

func cubicCurvature(x float64) float64 {
	square := 1 + float64(x*x*x*x)
	return 2 * x / (square * math.Sqrt(square))
}

// cubicLength returns the length from the origin, to about 1e-10 of itself.
func cubicLength(x float64) float64 {
	const parts = 3
	sum := 0.0
	for i := range parts {
		for _, g := range gauss {
			u := x * (float64(i) + g.at) / parts
			sum += float64(g.weight * math.Sqrt(1+float64(u*u*u*u)))
		}
	}
	return float64(sum * x / parts)
}

// parabolaTo returns the parabola that ends at x, and has two curvatures at its
// ends, the tighter last.
func parabolaTo(x, easy, tight float64) parabola {
	p := parabola{scale: cubicCurvature(x) / tight, to: x}
	if easy > 0 {
		p.from = bisect(0, x, func(x float64) bool { return cubicCurvature(x) <= easy*p.scale })
	}
	return p
}

// longestParabola returns the most length over which a parabola can lead from
// one curvature to another: 0.69 of the radius, from the straight.
func longestParabola(from, to float64) float64 {
	from, to = math.Abs(from), math.Abs(to)
	return parabolaTo(parabolaPeak, min(from, to), max(from, to)).length()
}

// parabola returns the one that an element of that shape stands for, were it to
// turn left.
func (e element) parabola() parabola {
	easy, tight := min(math.Abs(e.from), math.Abs(e.to)), e.peak()
	x := bisect(0, parabolaPeak, func(x float64) bool { return parabolaTo(x, easy, tight).length() <= e.length })
	p := parabolaTo(x, easy, tight)
	if math.Abs(e.from) == tight {
		p.from, p.to = p.to, p.from
	}
	return p
}

func (p parabola) length() float64 {
	return float64(p.scale * math.Abs(cubicLength(p.to)-cubicLength(p.from)))
}

// turn returns the change of heading, in radians.
func (p parabola) turn() float64 { return turn(Vec{1, p.from * p.from}, Vec{1, p.to * p.to}) }

// bezier returns the parabola, which is one cubic exactly, from a pose. It turns
// left if side is 1, and right if it is −1.
func (p parabola) bezier(start Pose, side float64) Bezier {
	a, b := p.from, p.to
	ahead := Vec{1, float64(a * a)}.Unit()
	if b < a {
		ahead, side = ahead.Neg(), -side
	}
	// Each control point is the cubic's blossom at three of the ends.
	control := func(u, v, w float64) Point {
		d := Vec{(u+v+w)/3 - a, (float64(u*v*w) - float64(a*a*a)) / 3}.Scale(p.scale)
		return start.Add(Vec{ahead.Dot(d), side * ahead.Cross(d)}.Rotate(start.Dir))
	}
	return Bezier{start.Point, control(a, a, b), control(a, b, b), control(b, b, b)}
}

// layParabola lays an element of that shape. Its cant is `cant` at the curvature `peak`.
func (a *Alignment) layParabola(e element, cant, peak float64) error {
	const steps = 16
	curve, side := len(a.chain.curves), math.Copysign(1, e.from+e.to)
	p := e.parabola()
	b := p.bezier(a.end, side)
	if err := a.chain.add(b); err != nil {
		return err
	}
	a.end = Pose{b[3], a.end.Dir.Rotate(Dir(float64(side * p.turn()))), e.to}
	for i := 0.0; i <= steps; i++ {
		k := side * cubicCurvature(lerp(p.from, p.to, i/steps)) / p.scale
		switch i {
		case 0:
			k = e.from
		case steps:
			k = e.to
		}
		a.note(a.chain.distance(curve, i/steps), k, share(k, peak)*cant)
	}
	return nil
}
