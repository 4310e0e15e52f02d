// Package lineside draws platforms, signals and signs in perspective.
//
// A head is the part of a signal or a sign that is read, and it stands on a
// post. At its true size a head is a pixel or two wide from 600 m, where an eye
// would still read it. So those that the ridden train must heed are drawn
// larger the further off they are.
package lineside

import (
	"math"
	"time"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// Objects draws what stands beside the line. Its zero value is ready.
type Objects struct {
	// Thinning, from 0 to 1, is the share of the detail to leave out. Far platforms grow plain.
	Thinning float64

	// Ridden, if it is set, is the train for whose way signs are put up.
	// Enlarge has them, and its signals, drawn to be read from afar.
	Ridden  *ride.Train
	Enlarge bool

	layout   *plan.Layout
	stations stations
	signals  signals
	boards   boards
}

// Draw adds what is in sight to a frame, with names in the given language.
func (o *Objects) Draw(f *solid.Frame, w *sim.World, lang string) {
	if l := w.Layout(); l != o.layout {
		o.layout, o.stations, o.signals, o.boards = l, newStations(l), newSignals(l), boards{}
	}
	var heeded heeded
	if o.Ridden != nil {
		o.boards.follow(w, o.Ridden.Train)
		o.boards.draw(f, w, o.Enlarge)
		if o.Enlarge {
			heeded.signals, heeded.mark = o.boards.line.Signals, o.boards.line.Mark
		}
	}
	forStations, forSignals := budget(4*time.Millisecond), budget(2*time.Millisecond)
	o.stations.draw(f, w, &forStations, lang, heeded.mark, max(600*math.Pow(1-o.Thinning, 3), 70))
	o.signals.draw(f, w, &forSignals, heeded.signals)
}

// A budget is the time that is left in a frame for building what has come into sight.
type budget time.Duration

// spend does a job, unless that must wait for a later frame.
func (b *budget) spend(job func()) {
	if *b > 0 {
		start := time.Now()
		job()
		*b -= budget(max(time.Since(start), 100*time.Microsecond)) // A browser's clock is coarse.
	}
}

// heeded is what is drawn larger.
type heeded struct {
	signals []int
	mark    track.Position
}

// around returns the square that reaches so far from the camera.
func around(f *solid.Frame, metres float64) space.Rect {
	return space.Around(space.Point{X: f.Camera.At.X, Y: f.Camera.At.Y}).Grow(metres)
}

// A post is a place beside the track for something that a driver reads.
type post struct {
	solid.Pose         // upright, at rail level, facing the way that the train runs
	side       float64 // 1 if it is on the left of its track, and -1 on the right
	aside      float64 // metres from the middle of the track
	foot       float64 // how far the ground is above rail level
	crowded    bool    // there is track on both sides of it
	dark       float64
}

// postAt finds room on the left of the track, or else on the right.
func postAt(l *plan.Layout, at track.Position) post {
	const usual, between = 2.75, 2.0
	rails := ride.OnRails(l, at)
	rails.Pitch, rails.Roll = 0, 0
	p := post{side: 1, aside: usual}
	free := func(side float64) bool {
		_, room := l.Net.Nearest(rails.At(0, side*usual, 0).Point)
		return room > usual-0.3
	}
	switch {
	case ride.ToTunnel(l, at) < 0:
		p.aside, p.dark = between, 0.7
	case free(1):
	case free(-1):
		p.side = -1
	default:
		p.aside, p.crowded = between, true
	}
	rails.Place = rails.At(0, p.side*p.aside, 0)
	p.Pose, p.foot = stock.Pose(rails), min(max(l.Relief().Ground(rails.Point)-rails.Z, -1.5), 0)
	return p
}

var (
	galvanised = solid.Flat(theme.Colour{R: 0x7d, G: 0x84, B: 0x8f, A: 0xff})
	backplate  = solid.Flat(theme.Mix(theme.Ink, theme.Panel, 0.6))
)

// lit returns a paint that can be read by night, as a reflector or a lamp can.
func lit(col theme.Colour) solid.Paint { return solid.Paint{Colour: col, Glow: solid.Luminous} }

// enlargement returns by how much to enlarge a head of some size, for it to
// span about so many of a picture's 720 lines from afar.
func enlargement(f *solid.Frame, at solid.Vec, size, lines float64) float64 {
	line := at.Dist(f.Camera.At) * 2 * math.Tan(f.Camera.FOV/2) / 720
	return math.Hypot(1, lines*line/size)
}

// fadeBeyond returns how far a thing has faded, if it goes over the last fifth of some distance.
func fadeBeyond(f *solid.Frame, at solid.Vec, metres float64) float64 {
	return max(5*at.Dist(f.Camera.At)/metres-4, 0)
}

// plate adds a regular polygon about the origin that faces an oncoming train.
// Its first corner is some angle clockwise from the top.
func plate(m *solid.Mesh, p solid.Paint, corners int, radius, turn float64) {
	m.Polygon(p, ring(corners, radius, turn, 1)...)
}

// plateBack adds the other side of a plate.
func plateBack(m *solid.Mesh, corners int, radius, turn float64) {
	m.Polygon(galvanised, ring(corners, radius, turn, -1)...)
}

func ring(corners int, radius, turn, way float64) []solid.Vec {
	points := make([]solid.Vec, corners)
	for i := range points {
		sin, cos := math.Sincos(way*2*math.Pi*float64(i)/float64(corners) - turn)
		points[i] = solid.V(0, radius*sin, radius*cos)
	}
	return points
}

// bar adds a rectangle that faces an oncoming train, y to its left and z up.
// Its right end is raised by an angle.
func bar(m *solid.Mesh, p solid.Paint, y, z, length, width, angle float64) {
	sin, cos := math.Sincos(angle)
	middle, along, up := solid.V(0, y, z), solid.V(0, -cos, sin).Scale(length/2), solid.V(0, sin, cos).Scale(width/2)
	m.Polygon(p, middle.Sub(along).Sub(up), middle.Add(along).Sub(up), middle.Add(along).Add(up), middle.Sub(along).Add(up))
}

// write adds lettering that faces an oncoming train, centred z up.
func write(m *solid.Mesh, col theme.Colour, text string, z, width, height float64) {
	m.Text(lit(col), text, solid.V(0, 0, z), solid.V(0, -width/2, 0), solid.V(0, 0, height/2))
}
