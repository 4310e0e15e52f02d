// Package stock draws trains in perspective.
//
// A design says how a car looks, and its model is the meshes built from that.
// A body's cross-section is a list of ribs, with a band of colour between each
// two. Markings and fittings fade out with distance, and leave the shell.
package stock

import (
	"math"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// Trains draws the trains of a world. Its zero value is ready.
type Trains struct {
	// Ridden, if it is set, is drawn as it is given, with its sway, and its
	// headlight shines. FromCab leaves out its first car, in which the eye is.
	Ridden  *ride.Train
	FromCab bool

	nearby ride.Nearby
	placed ride.Train
	models map[design]*model
	seen   []sighting
	cab    solid.Mesh
	cabFor theme.Colour // the livery in which that is trimmed
}

// A sighting is a car that was drawn.
type sighting struct {
	train      sim.Train
	pose       solid.Pose
	half, side float64
}

// sight is how far off a train is drawn, in metres. It fades over the last fifth.
const sight = 2500

// Draw adds the trains that are in sight to a frame, and may set its
// Headlight. Back is the share of a step by which the picture lags the world.
func (t *Trains) Draw(f *solid.Frame, w *sim.World, back float64) {
	t.seen = t.seen[:0]
	eye := track.Point{X: f.Camera.At.X, Y: f.Camera.At.Y}
	for _, train := range t.nearby.Find(w, eye, min(f.Far, sight)) {
		if t.Ridden != nil && t.Ridden.Train == train {
			continue
		}
		head := ride.OnRails(w.Layout(), train.Head())
		if f.Sees(Vec(head.Place), train.Stock().Length().Metres()+10) {
			t.placed.Place(w, train, back)
			t.drawTrain(f, w, &t.placed, 0, back)
		}
	}
	if r := t.Ridden; r != nil && len(r.Cars) > 0 {
		first := 0
		if t.FromCab {
			first = 1
			t.drawCab(f, w.Layout(), r)
		}
		t.drawTrain(f, w, r, first, back)
		nose := Pose(r.Nose())
		f.Headlight = solid.Headlight{At: nose.Place(solid.V(0, 0, 1.6)), Dir: nose.Forward, Strength: 1}
	}
}

// Vec returns a place as the renderer takes it.
func Vec(p ride.Place) solid.Vec { return solid.V(p.X, p.Y, p.Z) }

// Pose returns a pose as the renderer takes it.
func Pose(p ride.Pose) solid.Pose {
	return solid.Facing(Vec(p.Place), solid.V(p.Dir.X, p.Dir.Y, math.Tan(p.Pitch)), p.Roll)
}

func (t *Trains) drawTrain(f *solid.Frame, w *sim.World, r *ride.Train, first int, back float64) {
	const swayShows = 45 // metres
	l, last := w.Layout(), len(r.Cars)-1
	d := design{kind: r.Stock().Kind, livery: theme.Mix(topdown.Livery(r.Train), theme.White, 0.06), gauge: l.Net.Tracks[r.Cars[0].Under.Track].Gauge / 1000, alone: last == 0}
	doors := ride.DoorsOf(w, r.Train, back)
	for i := first; i <= last; i++ {
		c := &r.Cars[i]
		pose := Pose(c.Body)
		if !f.Sees(pose.At, c.Length/2+5) {
			continue
		}
		d.length, d.width, d.rank = c.Length, c.Width, min(i, last-i)
		m, away := t.model(d), pose.At.Dist(f.Camera.At)
		style := solid.Style{Dark: darkness(l, c.Under), Fade: max(5*away/sight-4, 0), Scale: m.scale}
		if i > last-i {
			pose = pose.Reverse()
		}
		if away < swayShows {
			f.AddStyled(&m.bogie, Pose(c.Bogies[0]), style)
			f.AddStyled(&m.bogie, Pose(c.Bogies[1]), style)
			f.AddStyled(&m.body, pose, style)
		} else {
			f.AddStyled(&m.whole, pose, style)
		}
		if doors.Open > 0 && away < markings {
			m.openDoors(f, pose, doors.Open, doors.Left == (i <= last-i))
		}
		if i == 0 {
			m.light(f, pose, headlight, style.Fade)
		}
		if i == last && d.alone {
			m.light(f, pose.Reverse(), theme.Stop, style.Fade)
		} else if i == last {
			m.light(f, pose, theme.Stop, style.Fade)
		}
		t.seen = append(t.seen, sighting{r.Train, pose, c.Length / 2, c.Width / 2})
	}
}

func (t *Trains) drawCab(f *solid.Frame, l *plan.Layout, r *ride.Train) {
	if livery := topdown.Livery(r.Train); livery != t.cabFor {
		t.cab, t.cabFor = cabFrame(livery), livery
	}
	pose := Pose(r.Nose())
	pose.At = f.Camera.At
	// Nothing casts a shadow, so a sun from behind is taken off again.
	sun := f.Light.Sunlight.Scale(float32(max(-f.Light.Sun.Dot(pose.Forward), 0)))
	shade := func(sun float32) uint8 { return uint8(255 / (1 + 1.3*sun)) }
	tint := theme.Colour{R: shade(sun.R), G: shade(sun.G), B: shade(sun.B), A: 255}
	f.AddStyled(&t.cab, pose, solid.Style{Tint: tint, Dark: darkness(l, r.Cars[0].Under), Layer: math.MaxInt8})
}

// darkness returns the share of daylight that a tunnel keeps from a place.
func darkness(l *plan.Layout, at track.Position) float64 {
	const dusk, lamps = 30, 0.3 // metres from the mouth, and the light that a train makes for itself
	return (1 - lamps) * min(max(-ride.ToTunnel(l, at)/dusk, 0), 1)
}

func (t *Trains) model(d design) *model {
	const most = 400
	m, ok := t.models[d]
	if !ok {
		if t.models == nil || len(t.models) >= most {
			t.models = map[design]*model{}
		}
		m = d.build()
		t.models[d] = m
	}
	return m
}

var (
	headlight = theme.Colour{R: 0xff, G: 0xf6, B: 0xd8, A: 0xff}
	vestibule = solid.Paint{Colour: theme.Colour{R: 0x74, G: 0x68, B: 0x60, A: 0xff}, Glow: solid.Window, Within: markings}
)

// light shows the pair of lamps at a car's front, to an eye that is before it.
func (m *model) light(f *solid.Frame, pose solid.Pose, col theme.Colour, fade float64) {
	facing := f.Camera.At.Sub(pose.Place(m.lamp.vec())).Unit().Dot(pose.Forward)
	if facing > 0.05 {
		for _, lamp := range [...]point{m.lamp, m.lamp.mirror()} {
			f.Lamp(theme.Fade(col, min(4*facing, 1-fade)), pose.Place(lamp.vec().Scale(m.scale)), 0.11*m.scale, 0.5+0.6*f.Light.Night)
		}
	}
}

// openDoors shows the doorways on one side, some share of the way open.
func (m *model) openDoors(f *solid.Frame, pose solid.Pose, open float64, left bool) {
	side := -1.0
	if left {
		side = 1
	}
	mesh, y := f.Scratch(), side*m.side
	for _, d := range m.doors {
		half := side * open * d.width / 2
		mesh.Polygon(vestibule, solid.V(d.x+half, y, d.sill), solid.V(d.x-half, y, d.sill), solid.V(d.x-half, y, d.head), solid.V(d.x+half, y, d.head))
	}
	f.AddStyled(mesh, pose, solid.Style{Layer: 1, Decal: true, Scale: m.scale})
}

// Pick returns the nearest train of the last frame that a ray meets, and how
// far off. The ray may miss by slack metres for each metre of its length.
func (t *Trains) Pick(from, dir solid.Vec, slack float64) (train sim.Train, distance float64) {
	const roof = 3.8
	distance = math.Inf(1)
	for _, s := range t.seen {
		grow := slack * from.Dist(s.pose.At)
		start := s.pose.Local(from)
		along := s.pose.Local(from.Add(dir)).Sub(start)
		enters, leaves := 0.0, distance
		for _, axis := range [...]struct{ start, along, half float64 }{
			{start.X, along.X, s.half}, {start.Y, along.Y, s.side}, {start.Z - roof/2, along.Z, roof / 2},
		} {
			a, b := (-axis.half-grow-axis.start)/axis.along, (axis.half+grow-axis.start)/axis.along
			enters, leaves = max(enters, min(a, b)), min(leaves, max(a, b))
		}
		if enters < leaves {
			train, distance = s.train, enters
		}
	}
	return train, distance
}
