package track

import (
	"fmt"
	"math"
)

// Geometry must give the same bits on every processor, so it uses only the
// operations that IEEE 754 rounds exactly: + − × ÷ and the square root. Go may
// fuse x*y+z into one instruction that rounds differently; writing
// float64(x*y) forbids that.

// Point is a place, in metres: X is east and Y is north.
type Point struct{ X, Y float64 }

// Add returns the place that is v away from p.
func (p Point) Add(v Vec) Point { return Point{p.X + v.X, p.Y + v.Y} }

// Sub returns the displacement from q to p.
func (p Point) Sub(q Point) Vec { return Vec{p.X - q.X, p.Y - q.Y} }

// Dist returns the distance between p and q.
func (p Point) Dist(q Point) float64 { return p.Sub(q).Len() }

// Lerp returns the place a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Scale(t)) }

// String writes p as a map would, to the centimetre.
func (p Point) String() string {
	cm := func(m float64) float64 { return math.Round(m*100)/100 + 0 } // +0 turns −0 into 0
	return fmt.Sprintf("[%.12g, %.12g]", cm(p.X), cm(p.Y))
}

// Vec is a displacement in metres or, at length 1, a direction.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Neg returns −v.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Scale returns k·v.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns the cross product, which is positive if w points to the left of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns the direction of v, or the zero Vec if it has none.
func (v Vec) Unit() Vec {
	n := v.Len()
	if n == 0 {
		return Vec{}
	}
	return Vec{v.X / n, v.Y / n}
}

// Left returns v turned a quarter turn counter-clockwise.
func (v Vec) Left() Vec { return Vec{-v.Y, v.X} }

// Rotate returns v turned by the angle of the direction dir.
func (v Vec) Rotate(dir Vec) Vec { return v.Scale(dir.X).Add(v.Left().Scale(dir.Y)) }

// AngleTo returns the turn from v to w in radians, in [−π, π], positive to the left.
func (v Vec) AngleTo(w Vec) float64 { return Vec{v.Dot(w), v.Cross(w)}.Angle() }

// Pose is a place on a line, and how the line runs there.
type Pose struct {
	Point
	Dir       Vec     // of length 1
	Curvature float64 // in 1/m, positive to the left
}

// Heading returns the direction in radians, counter-clockwise from east.
func (p Pose) Heading() float64 { return p.Dir.Angle() }

// Reverse returns the same place as seen by a train going the other way.
func (p Pose) Reverse() Pose { return Pose{p.Point, p.Dir.Neg(), -p.Curvature} }

// String writes the place and the heading in degrees.
func (p Pose) String() string {
	return fmt.Sprintf("%v heading %.2f°", p.Point, p.Heading()*180/math.Pi)
}
