package canvas

import "math"

// Pt is a place or a displacement on the screen, in points, with y downwards.
// A point is one pixel on an ordinary screen, and more on a dense one.
type Pt struct{ X, Y float64 }

// XY returns Pt{x, y}.
func XY(x, y float64) Pt { return Pt{x, y} }

// Add returns p + q.
func (p Pt) Add(q Pt) Pt { return Pt{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Pt) Sub(q Pt) Pt { return Pt{p.X - q.X, p.Y - q.Y} }

// Scale returns k times p.
func (p Pt) Scale(k float64) Pt { return Pt{p.X * k, p.Y * k} }

// Len returns the length of p.
func (p Pt) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Dot returns the scalar product of p and q.
func (p Pt) Dot(q Pt) float64 { return p.X*q.X + p.Y*q.Y }

func (p Pt) cross(q Pt) float64 { return p.X*q.Y - p.Y*q.X }

// Left returns p turned a quarter to the left, as the player sees it.
func (p Pt) Left() Pt { return Pt{p.Y, -p.X} }

// Unit returns the direction of p, or east if it has none.
func (p Pt) Unit() Pt {
	if l := p.Len(); l > 0 {
		return p.Scale(1 / l)
	}
	return East
}

// East points to the right.
var East = Pt{X: 1}

// Rect is a part of the screen: its top left corner and its size, in points.
type Rect struct{ X, Y, W, H float64 }

// XYWH returns Rect{x, y, w, h}.
func XYWH(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Centre returns the middle of r.
func (r Rect) Centre() Pt { return Pt{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the x of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of r's lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Inset returns r with each edge moved in by d, or out if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Contains reports whether p is in r.
func (r Rect) Contains(p Pt) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}
