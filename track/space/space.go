// Package space answers two questions about flat shapes: which of many lie
// near a place (Index), and whether two overlap (Rect and Box). It knows
// nothing of railways.
//
// Its Point has the same fields as track.Point and track.Vec, so each converts
// to the other. Products are wrapped in float64() to keep the compiler from
// fusing them, so every processor gives the same answers.
package space

import "math"

// Point is a place, or a direction, in metres.
type Point struct{ X, Y float64 }

func dot(a, b Point) float64   { return float64(a.X*b.X) + float64(a.Y*b.Y) }
func cross(a, b Point) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }

// Rect is an upright rectangle that includes its edges.
type Rect struct{ Min, Max Point }

// Around returns the smallest Rect that holds all the points.
func Around(first Point, rest ...Point) Rect {
	r := Rect{first, first}
	for _, p := range rest {
		r = r.Union(Rect{p, p})
	}
	return r
}

// Union returns the smallest Rect that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Within returns the part of r that is in s. If there is none, its Min is beyond its Max.
func (r Rect) Within(s Rect) Rect {
	return Rect{Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)}, Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)}}
}

// Grow moves each side of r outwards by margin.
func (r Rect) Grow(margin float64) Rect {
	margin = float64(margin) // not to be fused with a product of the caller's
	return Rect{Point{r.Min.X - margin, r.Min.Y - margin}, Point{r.Max.X + margin, r.Max.Y + margin}}
}

// Overlaps reports whether r and s have a point in common.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// distance returns how far p lies outside r.
func (r Rect) distance(p Point) float64 {
	d := Point{max(r.Min.X-p.X, 0, p.X-r.Max.X), max(r.Min.Y-p.Y, 0, p.Y-r.Max.Y)}
	return math.Sqrt(dot(d, d))
}

// Box is a rectangle at any angle, such as the outline of a car.
type Box struct {
	Centre                Point
	Along                 Point // a unit vector along its length
	HalfLength, HalfWidth float64
}

// Overlaps reports whether the insides of b and c have a point in common.
func (b Box) Overlaps(c Box) bool { return !b.separates(c) && !c.separates(b) }

// separates reports whether c lies wholly beyond one of b's four sides.
func (b Box) separates(c Box) bool {
	apart := Point{c.Centre.X - b.Centre.X, c.Centre.Y - b.Centre.Y}
	cos, sin := math.Abs(dot(b.Along, c.Along)), math.Abs(cross(b.Along, c.Along))
	along := b.HalfLength + float64(c.HalfLength*cos) + float64(c.HalfWidth*sin)
	across := b.HalfWidth + float64(c.HalfLength*sin) + float64(c.HalfWidth*cos)
	return math.Abs(dot(b.Along, apart)) >= along || math.Abs(cross(b.Along, apart)) >= across
}
