package solid

import "math"

// Vec is a place or a displacement.
type Vec struct{ X, Y, Z float64 }

// V returns Vec{x, y, z}.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns k times v.
func (v Vec) Scale(k float64) Vec { return Vec{k * v.X, k * v.Y, k * v.Z} }

// Dot returns the scalar product of v and w.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the vector product of v and w.
func (v Vec) Cross(w Vec) Vec {
	return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance between v and w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Unit returns the direction of v, or the zero Vec if it has none.
func (v Vec) Unit() Vec {
	if l := v.Len(); l > 0 {
		return v.Scale(1 / l)
	}
	return Vec{}
}

// Lerp returns the place a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Pose is a place and an attitude: where a thing's origin is, and the unit
// vectors along which its own x, y and z lie.
type Pose struct{ At, Forward, Left, Up Vec }

// Upright returns the pose at a place that leaves the axes as they are.
func Upright(at Vec) Pose { return Pose{at, Vec{X: 1}, Vec{Y: 1}, Vec{Z: 1}} }

// Facing returns the pose that looks along forward, and leans to the left by
// roll radians.
func Facing(at, forward Vec, roll float64) Pose {
	forward = forward.Unit()
	left := Vec{X: -forward.Y, Y: forward.X}.Unit()
	if left == (Vec{}) {
		left = Vec{Y: 1}
	}
	up := forward.Cross(left)
	sin, cos := math.Sincos(roll)
	return Pose{at, forward, left.Scale(cos).Sub(up.Scale(sin)), up.Scale(cos).Add(left.Scale(sin))}
}

// Place returns where a point of the posed thing is.
func (p Pose) Place(v Vec) Vec { return p.At.Add(p.Turn(v)) }

// Turn returns where a direction of the posed thing points.
func (p Pose) Turn(v Vec) Vec {
	return p.Forward.Scale(v.X).Add(p.Left.Scale(v.Y)).Add(p.Up.Scale(v.Z))
}

// Local is the inverse of Place.
func (p Pose) Local(v Vec) Vec { return p.unturn(v.Sub(p.At)) }

func (p Pose) unturn(v Vec) Vec { return Vec{v.Dot(p.Forward), v.Dot(p.Left), v.Dot(p.Up)} }

// Carry returns the pose of a part that has the pose q within the posed thing.
func (p Pose) Carry(q Pose) Pose {
	return Pose{p.Place(q.At), p.Turn(q.Forward), p.Turn(q.Left), p.Turn(q.Up)}
}

// Reverse returns the same pose, turned half round about its own upright.
func (p Pose) Reverse() Pose { return Pose{p.At, p.Forward.Scale(-1), p.Left.Scale(-1), p.Up} }

// A point is a Vec at half the size, for use near an origin.
type point struct{ x, y, z float32 }

func (v Vec) point() point { return point{float32(v.X), float32(v.Y), float32(v.Z)} }

func (p point) vec() Vec { return Vec{float64(p.x), float64(p.y), float64(p.z)} }

func (p point) dot(q point) float32 { return p.x*q.x + p.y*q.y + p.z*q.z }

func (p point) sub(q point) point { return point{p.x - q.x, p.y - q.y, p.z - q.z} }

func (p point) lerp(q point, t float32) point {
	return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t, p.z + (q.z-p.z)*t}
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// The built-in min and max are several times slower than these, for they heed NaN.

func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func clamp(v, lo, hi float32) float32 { return lesser(greater(v, lo), hi) }
