package topdown

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// fleet finds the trains that are in sight.
type fleet struct {
	bogies []track.Position // scratch
	world  *sim.World
	fixes  []fix // in the order of the world's trains
	seen   []visibleTrain
	cars   []train.Car // of all those seen
	near   []sim.Train // those whose routes may be in sight
}

// A fix is where a train's head was at some time. It cannot have gone far
// since, which rules most trains out of a frame, or places them well enough,
// without asking the world.
type fix struct {
	train   sim.Train
	livery  theme.Colour
	length  float64 // metres
	perStep float64 // the most metres that it covers in a step

	known bool
	tick  sim.Tick
	point track.Point
	dir   track.Vec
}

// A visibleTrain is one on the screen.
type visibleTrain struct {
	*fix
	livery theme.Colour // as it looks now
	cars   []train.Car  // none if it is drawn as a token
}

const (
	tokenLength = 15   // points: a train that would be shorter is drawn as a token
	routeReach  = 3000 // metres: a train further out of sight has its route left out
	crowded     = 400  // with more trains in sight than this, each is drawn plainly
)

// load starts afresh with the trains of a world that is new to it.
func (f *fleet) load(w *sim.World) {
	if f.world == w && len(f.fixes) == len(w.Trains()) {
		return
	}
	*f = fleet{world: w}
	for _, t := range w.Trains() {
		top := 1.5 * t.Stock().MaxSpeed // a player can let it run away downhill
		if constant := t.Service().Constant; constant != nil {
			top = *constant
		}
		f.fixes = append(f.fixes, fix{
			train: t, livery: Livery(t), length: t.Stock().Length().Metres(), perStep: float64(top) / 3.6 * train.Step.Seconds(),
		})
	}
}

// locate brings a fix to within slack metres, and reports whether its train is on the map.
func (f *fleet) locate(x *fix, slack float64) bool {
	if !x.train.OnMap() {
		x.known = false
	} else if now := f.world.Now(); !x.known || f.maxDrift(x) > slack {
		pose := f.world.Layout().Net.Pose(x.train.Head())
		x.known, x.tick, x.point, x.dir = true, now, pose.Point, pose.Dir
	}
	return x.known
}

// maxDrift returns how far a train may be from its fix.
func (f *fleet) maxDrift(x *fix) float64 { return float64(f.world.Now()-x.tick) * x.perStep }

// findVisible finds the trains that a view shows, back by a share of a step.
func (f *fleet) findVisible(v *view, r *railway, back float64) {
	f.seen, f.cars, f.near = f.seen[:0], f.cars[:0], f.near[:0]
	for i := range f.fixes {
		x := &f.fixes[i]
		if x.known && !v.shows(x.point, f.maxDrift(x)+x.length+routeReach) {
			continue
		}
		// The slack varies so that the fixes do not all fall due in one frame.
		if !f.locate(x, (0.15+0.01*float64(i%16))/v.Zoom) {
			continue
		}
		if len(f.near) <= crowded && v.shows(x.point, routeReach) {
			f.near = append(f.near, x.train)
		}
		if !v.shows(x.point, x.length) {
			continue
		}
		s := visibleTrain{fix: x, livery: x.livery}
		if first := len(f.cars); x.length*v.Zoom >= tokenLength {
			f.cars = x.train.Cars(f.cars, back)
			s.cars = f.cars[first:]
			f.sinkInHills(s.cars, x.train, r, back)
		}
		f.seen = append(f.seen, s)
	}
}

// find returns a train that is in sight, or nil.
func (f *fleet) find(id string) *visibleTrain {
	for i := 0; i < len(f.seen) && id != ""; i++ {
		if f.seen[i].train.ID() == id {
			return &f.seen[i]
		}
	}
	return nil
}

// sinkInHills moves under the ground the cars that are in a tunnel with no layer.
func (f *fleet) sinkInHills(cars []train.Car, t sim.Train, r *railway, back float64) {
	if r.flat {
		return
	}
	f.bogies = t.Bogies(f.bogies[:0], back)
	for i := range cars {
		if cars[i].Layer == 0 && r.levelAt(f.bogies[2*i]) < 0 && r.levelAt(f.bogies[2*i+1]) < 0 {
			cars[i].Layer = -1
		}
	}
}
