package track

import "math"

// tableTolerance is how far, in metres, a look-up may land from the true
// distance at the places where it is tested. It is a quarter of the micrometre
// that Chain promises, as a margin for the places in between.
const tableTolerance = 0.25e-6

// row is one entry in the table from distance to parameter. Over a stretch of
// one curve, it gives the parameter as a quintic in the distance.
type row struct {
	start float64    // the distance along the chain at which the stretch starts
	t     [6]float64 // coefficients, in the distance from start
	curve int32
}

// parameter returns t at distance s along the chain. The terms are paired so
// that the processor can work on them side by side.
func (r *row) parameter(s float64) float64 {
	x := s - r.start
	xx := x * x
	low, mid, high := r.t[0]+float64(r.t[1]*x), r.t[2]+float64(r.t[3]*x), r.t[4]+float64(r.t[5]*x)
	return low + float64(xx*(mid+float64(xx*high)))
}

// tabulate appends the rows for one curve between two parameters, halving the
// stretch until one quintic holds it. Rows so gather where they are needed:
// beside a hairpin, or a handle of no length.
func (c *Chain) tabulate(curve int, from, to float64) {
	b := &c.curves[curve]
	var ts, ss [5]float64 // parameter and distance at the ends and the quarters
	ts[0] = from
	for i := 1; i < len(ts); i++ {
		ts[i] = lerp(from, to, float64(i)/4)
		ss[i] = ss[i-1] + b.length(ts[i-1], ts[i])
	}
	length := ss[4]
	if length == 0 {
		return
	}

	r := row{t: [6]float64{from, (to - from) / length}, curve: int32(curve)}
	if length > tableTolerance && to-from > 1e-12 {
		r.t = hermite(b, from, to, length)
		for i := 1; i <= 3; i++ {
			const rounding = 1e-15 // in t; no halving can cure it
			miss := (math.Abs(r.parameter(ss[i])-ts[i]) - rounding) * b.velocity(ts[i]).Len()
			if miss > tableTolerance || math.IsNaN(miss) {
				c.tabulate(curve, from, ts[2])
				c.tabulate(curve, ts[2], to)
				return
			}
		}
	}
	r.start = c.length
	c.rows = append(c.rows, r)
	c.length += length
}

// hermite returns the quintic t(s) that matches the curve's parameter and its
// first two derivatives at both ends of a stretch of length h.
func hermite(b *Bezier, from, to, h float64) [6]float64 {
	slopes := func(t float64) (first, halfSecond float64) {
		v := b.velocity(t)
		vv := v.Dot(v)
		return 1 / math.Sqrt(vv), -v.Dot(b.acceleration(t)) / (2 * vv * vv)
	}
	d0, e0 := slopes(from)
	d1, e1 := slopes(to)
	// What the start's parabola misses at the far end, in value, slope and bend.
	miss := Vec{
		X: ((to-from)/h-d0)/h - e0,
		Y: (d1-d0)/h - float64(2*e0),
	}
	bend := e1 - e0
	return [6]float64{
		from, d0, e0,
		(miss.Dot(Vec{10, -4}) + bend) / h,
		(miss.Dot(Vec{-15, 7}) - float64(2*bend)) / (h * h),
		(miss.Dot(Vec{6, -3}) + bend) / (h * h * h),
	}
}

// index divides the chain into equal buckets and notes the row in which each
// starts, so that a look-up seldom has more than one row to choose from.
func (c *Chain) index() {
	n := 2 * len(c.rows)
	c.perMetre = float64(n) / c.length
	c.buckets = make([]int32, n+2)
	for _, r := range c.rows[1:] {
		c.buckets[int(r.start*c.perMetre)+1]++
	}
	for i := 1; i < len(c.buckets); i++ {
		c.buckets[i] += c.buckets[i-1]
	}
}

// locate returns the curve and the parameter at distance s.
func (c *Chain) locate(s float64) (*Bezier, float64) {
	switch {
	case s >= c.length:
		return &c.curves[len(c.curves)-1], 1
	case !(s > 0):
		return &c.curves[0], 0
	}
	bucket := int(s * c.perMetre)
	lo, hi := c.buckets[bucket], c.buckets[bucket+1]
	for lo < hi {
		if mid := (lo + hi + 1) >> 1; c.rows[mid].start <= s {
			lo = mid
		} else {
			hi = mid - 1
		}
	}
	r := &c.rows[lo]
	return &c.curves[r.curve], r.parameter(s)
}
