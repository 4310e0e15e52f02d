package track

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
	{0.5 - 0.45307992296933199640, 0.11846344252809454376},
	{0.5 - 0.26923465505284154552, 0.23931433524968323402},
	{0.5, 64. / 225},
	{0.5 + 0.26923465505284154552, 0.23931433524968323402},
	{0.5 + 0.45307992296933199640, 0.11846344252809454376},
}

// lerp returns the value a fraction t of the way from a to b.
func lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }
