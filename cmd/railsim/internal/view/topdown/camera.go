package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/track"
)

// The range of Camera.Zoom, in points to the metre.
const (
	MinZoom = 0.0002
	MaxZoom = 40.0
)

// Camera is a view of the map from above, with north at the top.
type Camera struct {
	Centre track.Point // the place in the middle of View
	Zoom   float64     // points to the metre
	View   Rect        // the part of the screen that shows the map
}

// ToScreen returns where a place appears.
func (c Camera) ToScreen(p track.Point) Pt {
	return canvas.XY(c.View.X+c.View.W/2+(p.X-c.Centre.X)*c.Zoom, c.View.Y+c.View.H/2-(p.Y-c.Centre.Y)*c.Zoom)
}

// ToWorld returns the place that appears at p.
func (c Camera) ToWorld(p Pt) track.Point {
	d := p.Sub(c.View.Centre())
	return track.Point{X: c.Centre.X + d.X/c.Zoom, Y: c.Centre.Y - d.Y/c.Zoom}
}

// Pan drags the map across the screen.
func (c *Camera) Pan(by Pt) { c.Centre = c.ToWorld(c.View.Centre().Sub(by)) }

// ZoomAt magnifies the map by factor, and keeps the place under the cursor there.
func (c *Camera) ZoomAt(cursor Pt, factor float64) {
	held := c.ToWorld(cursor)
	c.Zoom = clamp(c.Zoom*factor, MinZoom, MaxZoom)
	c.Pan(cursor.Sub(c.ToScreen(held)))
}

// Fit shows all from the south-west corner sw to the north-east corner ne,
// within a part of the screen, such as that which no panel covers.
func (c *Camera) Fit(sw, ne track.Point, within Rect) {
	const least = 100 // metres, so that a straight line or an empty map has a size
	c.Zoom = clamp(min(within.W/max(ne.X-sw.X, least), within.H/max(ne.Y-sw.Y, least)), MinZoom, MaxZoom)
	c.Centre = track.Point{X: (sw.X + ne.X) / 2, Y: (sw.Y + ne.Y) / 2}
	c.Pan(within.Centre().Sub(c.View.Centre()))
}

// Glide moves the share t of the way to another view. The zoom changes by
// equal ratios, and a place that both views show at the same spot stays there.
func (c *Camera) Glide(to Camera, t float64) {
	zoom := c.Zoom * math.Pow(to.Zoom/c.Zoom, t)
	if change := 1/to.Zoom - 1/c.Zoom; math.Abs(change*zoom) > 1e-6 {
		t = (1/zoom - 1/c.Zoom) / change
	}
	c.Centre.X += (to.Centre.X - c.Centre.X) * t
	c.Centre.Y += (to.Centre.Y - c.Centre.Y) * t
	c.Zoom = zoom
}

func clamp(v, lo, hi float64) float64 { return min(max(v, lo), hi) }
