package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
	"railsim/track/space"
)

// Pt and Rect are the canvas's.
type (
	Pt   = canvas.Pt
	Rect = canvas.Rect
)

// A view is a canvas seen through a camera: it draws things given in metres.
type view struct {
	*canvas.Canvas
	Camera
	seen space.Rect // the land on the screen, and a little more
	bold float64    // from 0 to 1: how far the railway's symbols are drawn larger than life
	*scratch
}

// scratch is working space. It is shared, because drawing is done on one
// goroutine, so that a frame allocates little.
type scratch struct {
	outline []Pt
	tracer  tracer
}

var shared scratch

func newView(c *canvas.Canvas, cam Camera) *view {
	const spare = 24 // points, for marks whose anchor is just out of sight
	return &view{Canvas: c, Camera: cam, scratch: &shared, seen: cam.ground(cam.View.Inset(-spare))}
}

// ground returns the land under a part of the screen.
func (c Camera) ground(r Rect) space.Rect {
	return space.Rect{Min: space.Point(c.ToWorld(canvas.XY(r.X, r.Bottom()))), Max: space.Point(c.ToWorld(canvas.XY(r.Right(), r.Y)))}
}

// misses reports whether a and b both lie beyond the same side of r.
func misses(a, b track.Point, r *space.Rect) bool {
	return a.X < r.Min.X && b.X < r.Min.X || a.X > r.Max.X && b.X > r.Max.X ||
		a.Y < r.Min.Y && b.Y < r.Min.Y || a.Y > r.Max.Y && b.Y > r.Max.Y
}

// shows reports whether anything within margin metres of p can be seen.
func (v *view) shows(p track.Point, margin float64) bool {
	r := &v.seen
	return p.X > r.Min.X-margin && p.X < r.Max.X+margin && p.Y > r.Min.Y-margin && p.Y < r.Max.Y+margin
}

// size returns a size in metres as points, but no fewer than least.
func (v *view) size(metres, least float64) float64 { return max(metres*v.Zoom, least) }

// grown rises smoothly from 0 to 1 as the zoom passes from one value to
// another, so that detail fades in and nothing pops.
func (v *view) grown(from, to float64) float64 {
	t := clamp((v.Zoom-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// octave returns the zoom's power of two, rounded up. What is cached for an
// octave is fine enough for any zoom in it.
func (v *view) octave() int { return int(math.Ceil(math.Log2(v.Zoom))) }

// toleranceAt returns how far a line drawn in an octave may stray, in metres.
func toleranceAt(octave int) float64 { return math.Ldexp(0.4, -octave) }

// onScreen returns a direction on the map as one on the screen.
func onScreen(dir track.Vec) Pt { return canvas.XY(dir.X, -dir.Y) }

// shadowFall returns where the shadow of something falls, given its length in points.
func shadowFall(length float64) Pt { return canvas.XY(0.6*length, 0.8*length) }

// A pen draws along a line, or beside it. Its sizes are in points.
type pen struct {
	colour theme.Colour
	width  float64
	left   float64 // how far to the left of the line
	blur   float64
	shift  Pt // for a shadow
}

// follow draws the visible parts of a traced line.
func (v *view) follow(line []mark, p pen) {
	if p.colour.A == 0 || p.width <= 0 {
		return
	}
	r := v.Ribbon(p.width, p.blur, p.colour)
	seen := v.seen.Grow((p.width + math.Abs(p.left)) / v.Zoom)
	through := func(m *mark) {
		across := onScreen(m.dir).Left()
		r.Through(v.ToScreen(m.Point).Add(p.shift).Add(across.Scale(p.left)), across)
	}
	for i := 1; i < len(line); i++ {
		a, b := &line[i-1], &line[i]
		if misses(a.Point, b.Point, &seen) {
			r.Lift()
			continue
		}
		if !r.Down() {
			through(a)
		}
		through(b)
	}
}

// every calls visit at each visible multiple of step metres along a traced line.
func (v *view) every(line []mark, step float64, visit func(s float64, at, dir Pt)) {
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		if misses(a.Point, b.Point, &v.seen) {
			continue
		}
		for n := math.Ceil(a.s / step); n*step < b.s; n++ {
			t := (n*step - a.s) / (b.s - a.s)
			if p := a.Lerp(b.Point, t); v.shows(p, 0) {
				visit(n*step, v.ToScreen(p), onScreen(a.dir.Scale(1-t).Add(b.dir.Scale(t))))
			}
		}
	}
}

// project returns points of the map as points on the screen, in scratch space.
func (v *view) project(line []track.Point) []Pt {
	v.outline = v.outline[:0]
	for _, p := range line {
		v.outline = append(v.outline, v.ToScreen(p))
	}
	return v.outline
}
