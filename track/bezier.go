package track

import "math"

// Bezier is a cubic Bézier curve: its start, two handles and its end. Its
// parameter t runs from 0 to 1, but not evenly with distance; a [Chain] is
// measured in metres.
type Bezier [4]Point

// Point returns the place at parameter t.
func (b Bezier) Point(t float64) Point { return b.point(t) }

// Pose returns the place, direction and curvature at parameter t.
func (b Bezier) Pose(t float64) Pose {
	at, dir, curvature := b.pose(t)
	return Pose{at, dir, curvature}
}

// legs returns the legs of de Casteljau's construction at t: two after its
// first round, and the one after its second, which is a third of the velocity.
func (b *Bezier) legs(t float64) (first, second, last Vec) {
	u := 1 - t
	p, q, r := b[1].Sub(b[0]), b[2].Sub(b[1]), b[3].Sub(b[2])
	first, second = p.Scale(u).Add(q.Scale(t)), q.Scale(u).Add(r.Scale(t))
	return first, second, first.Scale(u).Add(second.Scale(t))
}

func (b *Bezier) point(t float64) Point {
	u := 1 - t
	return b[0].Add(b[1].Sub(b[0]).Scale(3 * u * u * t).
		Add(b[2].Sub(b[0]).Scale(3 * u * t * t)).
		Add(b[3].Sub(b[0]).Scale(t * t * t)))
}

// velocity is the first derivative.
func (b *Bezier) velocity(t float64) Vec {
	_, _, last := b.legs(t)
	return last.Scale(3)
}

// acceleration is the second derivative.
func (b *Bezier) acceleration(t float64) Vec {
	first, second, _ := b.legs(t)
	return second.Sub(first).Scale(6)
}

// pose returns the fields of a Pose. Apart they stay in registers; Go copies a
// struct of five words through memory at each return, which costs more than
// the arithmetic does.
func (b *Bezier) pose(t float64) (at Point, dir Vec, curvature float64) {
	first, second, last := b.legs(t)
	square := last.Dot(last)
	if square < 1e-19 {
		dir, curvature = b.atRest(t)
		return b.point(t), dir, curvature
	}
	k := 1 / math.Sqrt(square)
	return b.point(t), last.Scale(k), float64(2. / 3 * first.Cross(second) * k * (k * k))
}

// atRest serves where the derivative vanishes, as at a handle of no length.
// The direction has a limit there but the curvature need not, so that is taken
// from just beside.
func (b *Bezier) atRest(t float64) (dir Vec, curvature float64) {
	beside, toward := t+1e-4, b.acceleration(t)
	if t > 0.5 {
		beside, toward = t-1e-4, toward.Neg()
	}
	v := b.velocity(beside)
	speed := v.Len()
	if speed == 0 {
		return Vec{}, 0
	}
	if toward.Len() < 1e-6 {
		toward = v
	}
	return toward.Unit(), v.Cross(b.acceleration(beside)) / (speed * speed * speed)
}

// length integrates the speed between two parameters. They must be close
// enough for the speed to be smooth between them.
func (b *Bezier) length(from, to float64) float64 {
	sum := 0.0
	for _, g := range gauss {
		sum += float64(g.weight * b.velocity(lerp(from, to, g.at)).Len())
	}
	return float64(sum * (to - from))
}

// hull is the length of the control polygon, which the curve never exceeds.
func (b *Bezier) hull() float64 { return b[0].Dist(b[1]) + b[1].Dist(b[2]) + b[2].Dist(b[3]) }

// powers returns the curve as b[0] + c1·t + c2·t² + c3·t³.
func (b *Bezier) powers() (c1, c2, c3 Vec) {
	p, q, r := b[1].Sub(b[0]), b[2].Sub(b[1]), b[3].Sub(b[2])
	return p.Scale(3), q.Sub(p).Scale(3), r.Sub(q).Sub(q.Sub(p))
}

// slowSpots appends the parameters at which the speed dips to under half its
// mean. Hairpins and cusps lie there.
func (b *Bezier) slowSpots(dst []float64) []float64 {
	hull, chord := b.hull(), b[3].Sub(b[0]).Unit()
	if 6*min(b[1].Sub(b[0]).Dot(chord), b[2].Sub(b[1]).Dot(chord), b[3].Sub(b[2]).Dot(chord)) > hull {
		return dst
	}
	c1, c2, c3 := b.powers()
	v0, v1, v2 := c1, c2.Scale(2), c3.Scale(3)
	change := polynomial{v0.Dot(v1), v1.Dot(v1) + v0.Dot(v2.Scale(2)), 3 * v1.Dot(v2), 2 * v2.Dot(v2)}
	for _, t := range change.crossings(nil) {
		if 2*b.velocity(t).Len() < hull {
			dst = append(dst, t)
		}
	}
	return dst
}

// turnsBack reports whether the curve stops at t and leaves the way it came.
// Doubling back by less than the table's tolerance does not count.
func (b *Bezier) turnsBack(t float64) bool {
	const near = 1e-3
	at := b.point(t)
	return b.velocity(t).Len() < 1e-5*b.hull() &&
		b.velocity(max(t-near, 0)).Dot(b.velocity(min(t+near, 1))) < 0 &&
		min(at.Dist(b[0]), at.Dist(b[3])) > tableTolerance
}

// nearest returns the parameter of the place closest to p, and its distance.
// That is an end, or a root of the quintic (B − p)·B′.
func (b *Bezier) nearest(p Point) (t, dist float64) {
	c0 := b[0].Sub(p)
	c1, c2, c3 := b.powers()
	v0, v1, v2 := c1, c2.Scale(2), c3.Scale(3)
	approach := polynomial{
		c0.Dot(v0),
		c0.Dot(v1) + c1.Dot(v0),
		c0.Dot(v2) + c1.Dot(v1) + c2.Dot(v0),
		c1.Dot(v2) + c2.Dot(v1) + c3.Dot(v0),
		c2.Dot(v2) + c3.Dot(v1),
		c3.Dot(v2),
	}
	dist = math.Inf(1)
	for _, u := range approach.crossings(append(make([]float64, 0, 8), 0, 1)) {
		if d := b.point(u).Dist(p); d < dist {
			t, dist = u, d
		}
	}
	return t, dist
}

// boxDist returns the distance from p to a box that holds the curve.
func (b *Bezier) boxDist(p Point) float64 {
	outside := func(p, a, b, c, d float64) float64 { return max(min(a, b, c, d)-p, p-max(a, b, c, d), 0) }
	return Vec{outside(p.X, b[0].X, b[1].X, b[2].X, b[3].X), outside(p.Y, b[0].Y, b[1].Y, b[2].Y, b[3].Y)}.Len()
}
