package ride

import (
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// Nearby finds the trains round a place that moves. A train that is far off
// cannot be near again for a while, so most are not asked where they are.
type Nearby struct {
	world  *sim.World
	at     track.Point
	tick   sim.Tick
	radius float64

	stride  float64   // the most metres that any train covers in a step
	closing float64   // the most by which the place and a train can have closed, in all
	askAt   []float64 // for each train, the closing at which it may be near
	found   []sim.Train
}

// Find returns the trains that may have a car within radius of a place, in a
// slice that it uses again.
func (n *Nearby) Find(w *sim.World, at track.Point, radius float64) []sim.Train {
	trains := w.Trains()
	if w != n.world || len(trains) != len(n.askAt) {
		*n = Nearby{world: w, askAt: make([]float64, len(trains))}
		for _, t := range trains {
			top := 1.5 * t.Stock().MaxSpeed // A player can let it run away downhill.
			if constant := t.Service().Constant; constant != nil {
				top = *constant
			}
			n.stride = max(n.stride, float64(top)/3.6*train.Step.Seconds())
		}
	}
	n.closing += at.Dist(n.at) + max(radius-n.radius, 0) + float64(w.Now()-n.tick)*n.stride
	n.at, n.tick, n.radius, n.found = at, w.Now(), radius, n.found[:0]
	for i, t := range trains {
		if n.askAt[i] > n.closing || !t.OnMap() {
			continue
		}
		length := t.Stock().Length().Metres()
		gap := w.Layout().Net.Pose(t.Head()).Dist(at) - length - radius
		if gap <= 0 {
			n.found = append(n.found, t)
		}
		// It may also leave, and enter again anywhere.
		n.askAt[i] = n.closing + min(gap, longestUnasked+float64(i%longestUnasked))
	}
	return n.found
}

// longestUnasked is the closing, in metres, after which even the furthest trains
// start to be asked again.
const longestUnasked = 500
