package track

import (
	"math"

	"railsim/track/space"
)

// A sweep is a stretch of one edge, with the ground that cars on it may cover:
// everything within bulge + reach of the chord from p to q.
type sweep struct {
	Span
	edge  int32
	p, q  Point
	bulge float64 // the furthest that the centre line can be from the chord
	reach float64 // the furthest that a car can be from the centre line
}

// between returns the part of s between two places on it.
//
// A line of length l between points d apart stays inside the ellipse that has
// them as foci, so within √(l²−d²)/2 of the chord. On an arc that is only 15 %
// over the truth, and it needs no knowledge of the curve.
func (s sweep) between(from, to Dist, p, q Point) sweep {
	s.From, s.To, s.p, s.q = from, to, p, q
	l, chord := s.Length().Metres(), q.Sub(p)
	s.bulge = float64(math.Sqrt(max(0, float64(l*l)-chord.Dot(chord))) / 2)
	return s
}

// halves cuts s in two.
func (n *Network) halves(s sweep) (first, second sweep) {
	at := s.From + s.Length()/2/Micrometre*Micrometre
	mid := n.Tracks[s.Track].Chain.Point(at.Metres())
	return s.between(s.From, at, s.p, mid), s.between(at, s.To, mid, s.q)
}

// bounds returns a rectangle that overlaps that of any sweep which s fouls.
func (n *Network) bounds(s sweep) space.Rect {
	return space.Around(space.Point(s.p), space.Point(s.q)).Grow(s.bulge + max(s.reach, n.Tracks[s.Track].Clearance))
}

// clears reports whether the chords of s and t are at least a distance apart.
func (s *sweep) clears(t *sweep, distance float64) bool {
	square := distance * distance
	return s.squareTo(t.p) >= square && s.squareTo(t.q) >= square && t.squareTo(s.p) >= square && t.squareTo(s.q) >= square &&
		!(s.straddles(t) && t.straddles(s))
}

// straddles reports whether s's ends lie on opposite sides of t's line. An end
// within a micrometre of it does not count: rounding could put it either side.
func (s *sweep) straddles(t *sweep) bool {
	d := t.q.Sub(t.p)
	a, b := d.Cross(s.p.Sub(t.p)), d.Cross(s.q.Sub(t.p))
	return a*b < 0 && max(a*a, b*b) > 1e-12*d.Dot(d)
}

// squareTo returns the square of the distance from p to s's chord.
func (s *sweep) squareTo(p Point) float64 {
	d, v := s.q.Sub(s.p), p.Sub(s.p)
	if along := v.Dot(d); along > 0 {
		v = v.Sub(d.Scale(min(along/d.Dot(d), 1)))
	}
	return v.Dot(v)
}

// within returns the part of s whose chord is within radius of t's chord.
// The ground so near a chord is two discs and the band between them.
func (s *sweep) within(radius float64, t *sweep) (Span, bool) {
	d := s.q.Sub(s.p)
	square := d.Dot(d)
	if square == 0 {
		return s.Span, true
	}
	lo, hi := math.Inf(1), math.Inf(-1) // as fractions of s
	include := func(from, to float64) {
		from, to = max(from, 0), min(to, 1)
		if from <= to {
			lo, hi = min(lo, from), max(hi, to)
		}
	}
	for _, centre := range [2]Point{t.p, t.q} {
		v := centre.Sub(s.p)
		aside := d.Cross(v)
		if inside := float64(radius*radius*square) - float64(aside*aside); inside >= 0 {
			include((d.Dot(v)-math.Sqrt(inside))/square, (d.Dot(v)+math.Sqrt(inside))/square)
		}
	}
	if axis, v := t.q.Sub(t.p), s.p.Sub(t.p); axis.Len() > 0 {
		u := axis.Unit()
		from1, to1 := solve(u.Dot(v), u.Dot(d), 0, axis.Len())
		from2, to2 := solve(u.Cross(v), u.Cross(d), -radius, radius)
		include(max(from1, from2), min(to1, to2))
	}
	if lo > hi {
		return Span{}, false
	}
	// Rounding outwards keeps the parts of neighbouring sweeps in touch.
	l := s.Length().Metres()
	from, to := s.From+DistOf(lo*l)-Millimetre, s.From+DistOf(hi*l)+Millimetre
	return Span{s.Track, max(from, s.From), min(to, s.To)}, true
}

// solve returns the range of x for which start + rate·x is between lo and hi.
func solve(start, rate, lo, hi float64) (from, to float64) {
	switch {
	case rate != 0:
		a, b := (lo-start)/rate, (hi-start)/rate
		return min(a, b), max(a, b)
	case lo <= start && start <= hi:
		return math.Inf(-1), math.Inf(1)
	}
	return 1, 0
}
