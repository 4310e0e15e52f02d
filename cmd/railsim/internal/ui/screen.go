package ui

import "railsim/cmd/railsim/internal/theme"

// Sizes, in points.
const (
	// A desktop's window opens at this size.
	WindowWidth, WindowHeight = 1280, 720

	// A screen is never smaller than one of these.
	LeastSide          = 320
	leastUprightHeight = 568
	leastFlatWidth     = 640

	LeastTarget = 44 // for a finger
)

// Density returns the pixels to the point for a screen of the given pixels, of
// which the system counts device to its own point. A large window is spent
// partly on larger panels, and partly on more map. Everything is then enlarged
// by a factor, as far as there is room.
func Density(width, height, device, enlarged float64) float64 {
	spare := max(min(width/WindowWidth, height/WindowHeight)-device, 0)
	most := max(min(width/LeastSide, height/leastUprightHeight), min(width/leastFlatWidth, height/LeastSide))
	return min((device+spare*2/3)*enlarged, most)
}

// Shape is a class of screens that share a layout.
type Shape uint8

// The shapes.
const (
	Wide    Shape = iota // at least 1000 by 600: a desktop, or a tablet on its side
	Upright              // at least 320 by 568
	Flat                 // at least 640 by 320: a phone on its side
)

// Shape returns the screen's shape.
func (f *Frame) Shape() Shape {
	switch s := f.Screen; {
	case s.W >= 1000 && s.H >= 600:
		return Wide
	case s.W < s.H || s.W < leastFlatWidth-0.5:
		return Upright
	}
	return Flat
}

// Compact reports whether the screen is Upright or Flat.
func (f *Frame) Compact() bool { return f.Shape() != Wide }

// Room returns the screen less its margin.
func (f *Frame) Room() Rect {
	if f.Compact() {
		return f.Screen.Inset(theme.Gap)
	}
	return f.Screen.Inset(theme.Pad)
}

// ForFingers reports whether widgets are sized for fingers. On a compact screen they always are.
func (f *Frame) ForFingers() bool { return f.OnTouch() || f.Compact() }

// Target returns a widget's width or height, given the one that suits a mouse.
func (f *Frame) Target(size float64) float64 {
	if f.ForFingers() {
		return max(size, LeastTarget)
	}
	return size
}
