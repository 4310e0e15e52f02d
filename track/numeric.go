package track

import "math"

// polynomial holds coefficients, the constant first.
type polynomial []float64

func (p polynomial) at(x float64) float64 {
	y := 0.0
	for i := len(p) - 1; i >= 0; i-- {
		y = float64(y*x) + p[i]
	}
	return y
}

// crossings appends the places in (0, 1) where p, of degree five at most,
// changes sign. Between two crossings of its derivative it can do so only once.
func (p polynomial) crossings(dst []float64) []float64 {
	if len(p) < 2 {
		return dst
	}
	var slope, turns [5]float64
	for i, c := range p[1:] {
		slope[i] = float64(i+1) * c
	}
	from := 0.0
	for _, to := range append(polynomial(slope[:len(p)-1]).crossings(turns[:0]), 1) {
		if a, b := p.at(from), p.at(to); a < 0 && b >= 0 || a > 0 && b <= 0 {
			if x := bisect(from, to, func(x float64) bool { return p.at(x)*a > 0 }); x > 0 {
				dst = append(dst, x)
			}
		}
		from = to
	}
	return dst
}

// bisect returns the last value on the way from good to bad at which ok holds,
// to within 2⁻⁴⁸ of the distance between them.
func bisect(good, bad float64, ok func(float64) bool) float64 {
	for range 48 {
		if mid := float64((good + bad) / 2); ok(mid) {
			good = mid
		} else {
			bad = mid
		}
	}
	return good
}

// gauss is the five-point Gauss–Legendre rule on [0, 1], which integrates
// polynomials up to degree nine exactly.
var gauss = [5]struct{ at, weight float64 }{
	{0.5 - 0.45308992296933199640, 0.11846344252809454376},
	{0.5 - 0.26923465505284154552, 0.23931433524968323402},
	{0.5, 64. / 225},
	{0.5 + 0.26923465505284154552, 0.23931433524968323402},
	{0.5 + 0.45308992296933199640, 0.11846344252809454376},
}

// lerp returns the value a fraction t of the way from a to b.
func lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// triple is three unknowns, or how far they miss three equations.
type triple [3]float64

func (a triple) plus(k float64, b triple) triple {
	return triple{a[0] + float64(k*b[0]), a[1] + float64(k*b[1]), a[2] + float64(k*b[2])}
}

func (a triple) size() float64 { return math.Abs(a[0]) + math.Abs(a[1]) + math.Abs(a[2]) }

func determinant(a, b, c triple) float64 {
	minor := func(p, q triple) float64 { return Vec{p[1], p[2]}.Cross(Vec{q[1], q[2]}) }
	return float64(a[0]*minor(b, c)) - float64(b[0]*minor(a, c)) + float64(c[0]*minor(a, b))
}

// newton moves x until miss(x) is under 1e-12, by Newton's method with steps
// halved until they help. Where x makes no sense, miss returns NaN.
func newton(x triple, miss func(triple) triple) (_ triple, ok bool) {
	now := miss(x)
	for range 40 {
		if !(now.size() >= 1e-12) {
			break
		}
		const nudge = 1e-7
		var slope [3]triple
		for i := range x {
			beside := x
			beside[i] += nudge
			slope[i] = miss(beside).plus(-1, now)
		}
		step := triple{ // Cramer's rule
			determinant(now, slope[1], slope[2]),
			determinant(slope[0], now, slope[2]),
			determinant(slope[0], slope[1], now),
		}
		k := -nudge / determinant(slope[0], slope[1], slope[2])
		next := miss(x.plus(k, step))
		for halved := 0; !(next.size() < now.size()); halved++ {
			if halved == 12 {
				return x, false
			}
			k /= 2
			next = miss(x.plus(k, step))
		}
		x, now = x.plus(k, step), next
	}
	return x, now.size() < 1e-12
}
