package ride

import (
	"math"

	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// How far a body gives under a steady acceleration of 1 m/s². These are soft
// springs, such as those of a commuter train.
const (
	swayPerUnit  = 0.042 // radians
	shiftPerUnit = 0.05  // metres sideways
	nodPerUnit   = 0.005 // radians

	bumpStop = 2.5 // m/s², beyond which the springs give no further
)

// An oscillation is a natural frequency in radians a second, and a damping
// ratio below 1.
type oscillation struct{ frequency, damping float64 }

var (
	swaying = oscillation{2 * math.Pi * 0.8, 0.2}
	nodding = oscillation{2 * math.Pi * 1.1, 0.3}
)

// A spring carries a mass under a load. Its stretch is measured as the steady
// load that would give it, in m/s².
type spring struct{ load, stretch, rate float64 }

// advance moves on by dt seconds, during which the load changes evenly to a new
// one. The solution is exact, so it is stable for any dt.
func (s *spring) advance(o oscillation, load, dt float64) {
	decay, ringing := o.frequency*o.damping, o.frequency*math.Sqrt(1-o.damping*o.damping)
	slope := (load - s.load) / dt
	lag := 2 * o.damping / o.frequency * slope
	free, freeRate := s.stretch-s.load+lag, s.rate-slope
	sin, cos := math.Sincos(ringing * dt)
	fade, k := math.Exp(-decay*dt), (freeRate+decay*free)/ringing
	s.load = load
	s.stretch = load - lag + fade*(free*cos+k*sin)
	s.rate = slope + fade*(freeRate*cos-(decay*k+ringing*free)*sin)
}

// Springs are the suspension of one train. They run on the world's clock, so a
// body moves alike at any frame rate and game speed.
type Springs struct {
	of     sim.Train
	at     float64  // the step that they have reached
	speed  float64  // in km/h, at that step
	across []spring // one for each bogie, stretched to the right
	along  spring   // stretched by gaining speed
	lead   track.Vec
	bogies []track.Position
}

// memory is how many steps it takes a swing to die away to a twentieth.
const memory = 150

// mostWork is how many steps of one bogie a frame may follow. Only the longest
// trains reach it, in fast-forward.
const mostWork = 8000

// Sway moves the bodies of a train that has just been placed, as its springs
// have moved since the last call.
func (s *Springs) Sway(w *sim.World, r *Train, back float64) {
	if len(r.Cars) == 0 {
		*s = Springs{}
		return
	}
	now, lead := float64(w.Now())-back, r.Cars[0].Body.Dir
	steps := now - s.at
	changedEnds := lead.Dot(s.lead) < 0
	leapt := steps < -1 || steps > memory || steps*float64(len(r.bogies)) > mostWork
	if s.of != r.Train || len(s.across) != len(r.bogies) || changedEnds || leapt {
		s.settle(w, r.Train, back)
	} else if steps > 0 {
		s.catchUp(w, back, steps)
	}
	s.at, s.speed, s.lead = now, float64(r.Speed()), lead

	for i := range r.Cars {
		c := &r.Cars[i]
		front, rear := s.across[2*i].stretch, s.across[2*i+1].stretch
		base := max(c.Bogies[0].Dist(c.Bogies[1].Place), 1)
		c.Body.Place = c.Body.At(0, -shiftPerUnit*(front+rear)/2, 0)
		c.Body.Dir = c.Body.Dir.Rotate(track.Dir(shiftPerUnit * (rear - front) / base))
		c.Body.Roll -= swayPerUnit * (front + rear) / 2
		c.Body.Pitch += nodPerUnit * s.along.stretch
	}
}

// Throw returns how hard the front of the train is swinging to the right, as
// the load that would swing it so far, in m/s². It is what is felt as a lurch.
func (s *Springs) Throw() float64 {
	if len(s.across) == 0 {
		return 0
	}
	return s.across[0].rate / swaying.frequency
}

// settle puts each spring at rest under its load.
func (s *Springs) settle(w *sim.World, t sim.Train, back float64) {
	s.of, s.bogies, s.across = t, t.Bogies(s.bogies[:0], back), s.across[:0]
	for _, at := range s.bogies {
		load := unbalanced(w.Layout().Net, at, t.Speed())
		s.across = append(s.across, spring{load: load, stretch: load})
	}
	s.along = spring{load: forward(t), stretch: forward(t)}
}

// catchUp follows the bogies over the track that they have covered in some
// steps, so that a long frame misses nothing between its ends.
func (s *Springs) catchUp(w *sim.World, back, steps float64) {
	t, parts := s.of, math.Ceil(steps)
	dt := steps * train.Step.Seconds()
	for left := parts - 1; left >= 0; left-- {
		ago := left / parts
		speed := float64(t.Speed()) + ago*(s.speed-float64(t.Speed()))
		s.bogies = t.Bogies(s.bogies[:0], back+ago*steps)
		for i, at := range s.bogies {
			s.across[i].advance(swaying, unbalanced(w.Layout().Net, at, track.KMH(speed)), dt/parts)
		}
	}
	s.along.advance(nodding, forward(t), dt)
}

// unbalanced returns the acceleration to the right that the cant leaves at a bogie.
func unbalanced(net *track.Network, at track.Position, speed track.KMH) float64 {
	t := net.Tracks[at.Track]
	curving := train.Curving{Curvature: net.Pose(at).Curvature, Cant: sign(at.Facing) * t.Cant(at.At), Gauge: t.Gauge}
	return min(max(curving.Unbalanced(train.SpeedOf(speed)), -bumpStop), bumpStop)
}

// forward returns a train's acceleration towards its front.
func forward(t sim.Train) float64 {
	a := min(max(t.Acceleration(), -bumpStop), bumpStop)
	if t.Controls().Reverse {
		return -a
	}
	return a
}
