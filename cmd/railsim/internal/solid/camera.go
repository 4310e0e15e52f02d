package solid

import (
	"image"
	"math"
)

// Near is the least depth at which anything is drawn.
const Near = 0.2

// Camera looks along its pose's Forward.
type Camera struct {
	Pose
	FOV float64 // the angle from the top of the picture to the bottom, in radians
}

// LookAt returns a level camera.
func LookAt(from, to Vec, fov float64) Camera { return Camera{Facing(from, to.Sub(from), 0), fov} }

// Project returns where p shows in a picture of the given size, from its top
// left corner. It is not ok if p is behind the camera.
func (c Camera) Project(p Vec, width, height float64) (x, y float64, ok bool) {
	v := c.Local(p)
	k := c.focal(height) / v.X
	return width/2 - k*v.Y, height/2 - k*v.Z, v.X >= Near
}

// Ray returns the direction of what shows at a place in the picture.
func (c Camera) Ray(x, y, width, height float64) Vec {
	return c.Turn(Vec{c.focal(height), width/2 - x, height/2 - y}).Unit()
}

func (c Camera) focal(height float64) float64 { return height / 2 / math.Tan(c.FOV/2) }

// view returns a direction in view space: x to the right, y down and z ahead.
func (c *Camera) view(d Vec) Vec { return Vec{-d.Dot(c.Left), -d.Dot(c.Up), d.Dot(c.Forward)} }

// A lens turns view space into pixels.
type lens struct {
	focal, x, y  float32 // x and y are the middle of the picture
	wide, high   float32 // the tangents of half the angles of view
	wideS, highS float32 // and their secants
}

func newLens(c Camera, picture image.Rectangle) lens {
	w, h := float32(picture.Dx()), float32(picture.Dy())
	l := lens{focal: float32(c.focal(float64(h))), x: float32(picture.Min.X) + w/2, y: float32(picture.Min.Y) + h/2}
	l.wide, l.high = (w/2+1)/l.focal, (h/2+1)/l.focal
	l.wideS, l.highS = sqrt(1+l.wide*l.wide), sqrt(1+l.high*l.high)
	return l
}

// sees reports whether a sphere in view space may show.
func (l *lens) sees(p point, radius float32) bool {
	w, h := p.z*l.wide+radius*l.wideS, p.z*l.high+radius*l.highS
	return p.z > -radius && p.x < w && -p.x < w && p.y < h && -p.y < h
}

// outside returns a bit for each side of the view beyond which p lies.
func (l *lens) outside(p point) (sides uint8) {
	w, h := p.z*l.wide, p.z*l.high
	if p.x > w {
		sides |= 1
	}
	if -p.x > w {
		sides |= 2
	}
	if p.y > h {
		sides |= 4
	}
	if -p.y > h {
		sides |= 8
	}
	if p.z < Near {
		sides |= 16
	}
	return sides
}
