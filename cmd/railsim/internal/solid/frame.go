package solid

import (
	"cmp"
	"image"
	"image/color"
)

// Frame is all that one picture shows. Keep it from picture to picture, and it
// soon stops allocating.
type Frame struct {
	Camera    Camera
	Light     Light
	Headlight Headlight
	Far       float64 // the distance at which haze hides everything
	Exact     bool    // spend a third pass on clean lines where surfaces cut through each other

	lens    lens
	items   []item
	scratch []*Mesh
	lent    int // how many of scratch are in use
}

// Style is how one copy of a mesh is drawn. The zero Style draws it as it is.
type Style struct {
	Dark   float64     // as in Paint, for all of it
	Fade   float64     // 1 makes it invisible
	Tint   color.NRGBA // multiplies its colours, unless it is the zero colour
	Scale  float64     // unless it is 0
	Reach  float64     // scales each Paint.Within, unless it is 0
	Morph  float64     // see Corner.Coarse
	Smear  float64     // blurs its grids along u, by this many squares
	Glance float64     // a smooth decal has faded out when seen at this slope; at least 1 in 500
	Layer  int8        // lower layers are painted first
	Decal  bool        // it lies on another surface, and so hides nothing
}

// An item is a mesh that is in sight.
type item struct {
	mesh  *Mesh
	pose  Pose
	style Style
	dist  float32 // of its middle
}

// Begin empties the frame, for a picture of the given pixels.
func (f *Frame) Begin(picture image.Rectangle, c Camera, l Light, far float64) {
	clear(f.items)
	*f = Frame{Camera: c, Light: l, Far: far, lens: newLens(c, picture), items: f.items[:0], scratch: f.scratch}
}

// Sees reports whether anything within radius of centre may show.
func (f *Frame) Sees(centre Vec, radius float64) bool {
	d := centre.Sub(f.Camera.At)
	return f.lens.sees(f.Camera.view(d).point(), float32(radius)) && d.Dot(d) < (f.Far+radius)*(f.Far+radius)
}

// Pixel returns how many metres one pixel covers at a place.
func (f *Frame) Pixel(at Vec) float64 { return at.Dist(f.Camera.At) / float64(f.lens.focal) }

// Add shows a mesh, which must not change until the frame has been drawn.
// A mesh that is out of sight costs next to nothing.
func (f *Frame) Add(m *Mesh, at Pose) { f.AddStyled(m, at, Style{}) }

// AddStyled is Add in a style.
func (f *Frame) AddStyled(m *Mesh, at Pose, s Style) {
	s.Scale, s.Reach, s.Glance = cmp.Or(s.Scale, 1), cmp.Or(s.Reach, 1), max(s.Glance, 1.0/500)
	middle := at.Place(m.min.Add(m.max).Scale(s.Scale / 2))
	if m.Len() > 0 && s.Fade < 1 && f.Sees(middle, s.Scale*m.min.Dist(m.max)/2) {
		f.items = append(f.items, item{m, at, s, float32(middle.Dist(f.Camera.At))})
	}
}

// Scratch returns an empty mesh that lasts until the next Begin, for what
// changes from frame to frame. Fill it, and then add it.
func (f *Frame) Scratch() *Mesh {
	if f.lent == len(f.scratch) {
		f.scratch = append(f.scratch, new(Mesh))
	}
	m := f.scratch[f.lent]
	f.lent++
	m.Reset()
	return m
}

// Lamp shows a light with a halo. However far off, its radius is at least so
// many pixels of a picture 720 pixels high. It is drawn a little in front of
// its place, so that its own housing does not hide it.
func (f *Frame) Lamp(c color.NRGBA, at Vec, radius, leastPixels float64) {
	const nearer = 0.985
	radius = max(radius, leastPixels*at.Dist(f.Camera.At)/f.Camera.focal(720))
	m, faint := f.Scratch(), c
	faint.A = uint8(float64(c.A) * (0.35 + 0.4*f.Light.Night))
	m.Halo(faint, Vec{}, radius*(2.6+2.4*f.Light.Night))
	m.Ball(Paint{Colour: c, Glow: Luminous}, Vec{}, radius)
	f.AddStyled(m, Upright(f.Camera.At.Lerp(at, nearer)), Style{Scale: nearer, Layer: 1})
}
