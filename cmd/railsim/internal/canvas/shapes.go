package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/theme"
)

// Rect fills r, with corners of the given radius.
func (c *Canvas) Rect(r Rect, radius float64, col theme.Colour) {
	c.Box(r.Centre(), East, r.W, r.H, radius, col)
}

// Shadow draws the soft shadow of a card that is about to be drawn at r.
func (c *Canvas) Shadow(r Rect, radius, blur float64) {
	c.SoftBox(r.Centre().Add(Pt{blur / 8, blur / 4}), East, r.W, r.H, radius+blur/2, blur, theme.Shadow)
}

// Frame draws a line just inside the edge of r.
func (c *Canvas) Frame(r Rect, radius, width float64, col theme.Colour) {
	r = r.Inset(width / 2)
	radius = max(min(radius-width/2, r.W/2, r.H/2), 0)
	in := r.Inset(radius)
	c.outline = c.outline[:0]
	for i, corner := range [...]Pt{{in.Right(), in.Bottom()}, {in.X, in.Bottom()}, {in.X, in.Y}, {in.Right(), in.Y}} {
		c.outline = appendArc(c.outline, corner, radius, float64(i)*math.Pi/2, float64(i+1)*math.Pi/2)
	}
	c.Loop(c.outline, width, col)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Pt, radius float64, col theme.Colour) {
	r := radius * c.density
	if r < 0.5 || r > 5 {
		c.Box(centre, East, 2*radius, 2*radius, radius, col)
		return
	}
	// A small disc costs by its triangles, not its pixels, and one will hold it.
	const root3 = 1.7320508075688772
	ink, first := inked(col, 1, 0, 0, r, 1), uint32(len(c.vertices))
	v := c.grow(3)
	centre, r = centre.Scale(c.density), r+0.5
	for i, corner := range [...]Pt{{0, -2 * r}, {root3 * r, r}, {-root3 * r, r}} {
		place(&v[i], &ink, centre.Add(corner), corner.X, corner.Y)
	}
	c.indices = append(c.indices, first, first+1, first+2)
}

// Ring draws a circle.
func (c *Canvas) Ring(centre Pt, radius, width float64, col theme.Colour) {
	c.outline = appendArc(c.outline[:0], centre, radius, 0, 2*math.Pi)
	c.Loop(c.outline, width, col)
}

// Arc draws part of a circle. Angles are in radians, clockwise from east.
func (c *Canvas) Arc(centre Pt, radius, from, to, width float64, col theme.Colour) {
	c.outline = appendArc(c.outline[:0], centre, radius, from, to)
	c.Polyline(c.outline, width, col)
}

// appendArc keeps within an eighth of a point of the circle, up to a radius
// larger than any screen.
func appendArc(pts []Pt, centre Pt, radius, from, to float64) []Pt {
	n := 1 + int(min(math.Abs(to-from)*math.Sqrt(max(radius, 0)), 512))
	for i := range n + 1 {
		sin, cos := math.Sincos(from + (to-from)*float64(i)/float64(n))
		pts = append(pts, centre.Add(Pt{cos, sin}.Scale(radius)))
	}
	return pts
}

// Line draws a straight line with round ends.
func (c *Canvas) Line(a, b Pt, width float64, col theme.Colour) {
	d := b.Sub(a)
	c.Box(a.Add(d.Scale(0.5)), d.Unit(), d.Len()+width, width, width/2, col)
}

// Polyline draws a line through pts, cut square at its ends.
func (c *Canvas) Polyline(pts []Pt, width float64, col theme.Colour) {
	c.stroke(pts, false, width, col)
}

// Loop draws a line through pts and back to the first.
func (c *Canvas) Loop(pts []Pt, width float64, col theme.Colour) {
	c.stroke(pts, true, width, col)
}

// Dashed draws a line through pts, in dashes and gaps of the given length.
func (c *Canvas) Dashed(pts []Pt, width, dash float64, col theme.Colour) {
	view, phase := c.Bounds().Inset(-dash-width), 0.0
	for i := 1; i < len(pts) && dash > 0; i++ {
		a, d := pts[i-1], pts[i].Sub(pts[i-1])
		length, dir := d.Len(), d.Unit()
		// A segment may be far longer than the screen: visit only the near part.
		mid, reach := view.Centre().Sub(a).Dot(dir), (view.W+view.H)/2
		skipped := max(math.Floor((mid-reach)/(2*dash)), 0) * 2 * dash
		for s := skipped - phase; s < min(length, mid+reach); s += 2 * dash {
			from, to := max(s, 0), min(s+dash, length)
			if p := a.Add(dir.Scale((from + to) / 2)); view.Contains(p) {
				c.Box(p, dir, to-from, width, 0, col)
			}
		}
		phase = math.Mod(phase+length, 2*dash)
	}
}

func (c *Canvas) stroke(pts []Pt, closed bool, width float64, col theme.Colour) {
	for closed && len(pts) > 1 && coincide(pts[0], pts[len(pts)-1]) {
		pts = pts[:len(pts)-1]
	}
	n := len(pts)
	if n < 2 {
		return
	}
	r := c.Ribbon(width, 0, col)
	var in Pt // the direction in which the line reaches the present point
	last := n - 1
	if closed {
		in, last = pts[0].Sub(pts[n-1]).Unit(), n
	}
	for i := 0; i <= last; i++ {
		p, next, out := pts[i%n], pts[(i+1)%n], in
		if !coincide(p, next) && (closed || i < last) {
			out = next.Sub(p).Unit()
		} else if i < last {
			continue
		}
		if in == (Pt{}) {
			in = out
		}
		if cos := in.Dot(out); cos > -0.5 {
			r.Through(p, in.Add(out).Left().Scale(1/(1+cos)))
		} else { // a mitre would be a long spike
			r.Through(p, in.Left())
			r.Lift()
			r.Through(p, out.Left())
		}
		in = out
	}
}

func coincide(a, b Pt) bool { return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) < 1e-3 }

// A Ribbon is a line being drawn, one cross-section at a time.
type Ribbon struct {
	canvas *Canvas
	ink    ebiten.Vertex
	half   float64 // in pixels, with the fading edge
	down   bool
}

// endless is a half length that no shape reaches, so that it has no ends.
const endless = 1e6

// Ribbon starts a line whose edges fade over blur points.
func (c *Canvas) Ribbon(width, blur float64, col theme.Colour) Ribbon {
	half, edge := max(width*c.density, 1)/2, max(blur*c.density, 1)
	return Ribbon{canvas: c, ink: inked(col, min(width*c.density, 1), endless, half, 0, 1/edge), half: half + edge/2}
}

// Through extends the ribbon to p, where across is its normal.
func (r *Ribbon) Through(p, across Pt) {
	p, across = p.Scale(r.canvas.density), across.Scale(r.half)
	v := r.canvas.grow(2)
	place(&v[0], &r.ink, p.Sub(across), 0, -r.half)
	place(&v[1], &r.ink, p.Add(across), 0, r.half)
	if r.down {
		r.canvas.stitch()
	}
	r.down = true
}

// Lift leaves a gap before the next cross-section.
func (r *Ribbon) Lift() { r.down = false }

// Down reports whether the next cross-section will join the last.
func (r *Ribbon) Down() bool { return r.down }

// Polygon fills any outline that does not cross itself.
func (c *Canvas) Polygon(pts []Pt, col theme.Colour) {
	if len(pts) < 3 {
		return
	}
	c.Fill(pts, Triangulate(pts), col)
	c.Feather(pts, col)
}

// Fill draws hard-edged triangles, given as indices into pts.
func (c *Canvas) Fill(pts []Pt, triangles []uint32, col theme.Colour) {
	ink, first := inked(col, 1, endless, endless, 0, 1), uint32(len(c.vertices))
	v := c.grow(len(pts))
	for i, p := range pts {
		place(&v[i], &ink, p.Scale(c.density), 0, 0)
	}
	for _, i := range triangles {
		c.indices = append(c.indices, first+i)
	}
}

// Convex fills a convex outline, with hard edges.
func (c *Canvas) Convex(pts []Pt, col theme.Colour) {
	first := uint32(len(c.vertices))
	c.Fill(pts, nil, col)
	for i := first + 2; i < first+uint32(len(pts)); i++ {
		c.indices = append(c.indices, first, i-1, i)
	}
}

// Feather smooths a filled outline with a fringe that fades outwards.
func (c *Canvas) Feather(pts []Pt, col theme.Colour) {
	const fringe = 0.8 // pixels
	ink, n := inked(col, 1, endless, 1, 0, 1), len(pts)
	outwards := math.Copysign(fringe, signedArea(pts))
	for i := range n + 1 {
		p := pts[i%n]
		in, out := p.Sub(pts[(i+n-1)%n]).Unit(), pts[(i+1)%n].Sub(p).Unit()
		mitre := in.Add(out).Left().Scale(outwards / max(1+in.Dot(out), 0.5))
		p = p.Scale(c.density)
		// The shader is opaque half a pixel inside the shape, and clear half a pixel out.
		v := c.grow(2)
		place(&v[0], &ink, p, 0, 0.5)
		place(&v[1], &ink, p.Add(mitre), 0, 1.5)
		if i > 0 {
			c.stitch()
		}
	}
}
