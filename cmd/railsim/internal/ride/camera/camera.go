// Package camera decides where a train is seen from. It draws nothing.
//
// The eye is where a camera is and how it is turned, and its field is the
// angle from the top of the picture to the bottom. A shot is the two together.
// A boom holds an eye at some distance from the train.
package camera

import (
	"math"

	"railsim/cmd/railsim/internal/ride"
	"railsim/sim"
	"railsim/track"
)

// Kind is a way of watching a train.
type Kind uint8

// The kinds of camera.
const (
	Cab      Kind = iota // from the driver's seat
	Chase                // from behind and above
	Lineside             // from the ground ahead, until the train has gone by
	Orbit                // from wherever the player puts it
)

// Shot is what a camera sees in one frame.
type Shot struct {
	Eye   ride.Pose
	Field float64
}

// Input is the time that a frame took, and what the player did in it.
type Input struct {
	Dt       float64 // real seconds
	Pace     float64 // the world's seconds to each of those
	Left, Up float64 // radians by which to turn the picture
	Zoom     float64 // the logarithm of how much closer to go
	Holding  bool    // the view is held where it has been turned
	NoSway   bool    // the cars do not sway
}

// Camera follows one train. Its zero value is in the cab.
type Camera struct {
	Train ride.Train // as the last shot saw it

	kind     Kind
	springs  ride.Springs
	seat     seat
	boom     boom
	lineside lineside
}

// Kind returns the kind of camera in use.
func (c *Camera) Kind() Kind { return c.kind }

// Use changes to a kind of camera, as it is before the player moves it.
func (c *Camera) Use(k Kind) { c.kind, c.seat, c.boom, c.lineside = k, seat{}, boom{}, lineside{} }

// Follow returns the next shot of a train, as that was a fraction back of a
// step ago. It reports false if the train is not on the map.
func (c *Camera) Follow(w *sim.World, t sim.Train, back float64, in Input) (Shot, bool) {
	if t != c.Train.Train {
		c.lineside, c.boom.start, c.boom.lift = lineside{}, track.Vec{}, 0
	}
	c.Train.Place(w, t, back)
	if len(c.Train.Cars) == 0 {
		return Shot{}, false
	}
	if in.NoSway {
		c.springs = ride.Springs{}
	} else {
		c.springs.Sway(w, &c.Train, back)
	}
	switch c.kind {
	case Cab:
		shot, lead := c.seat.shot(&c.Train, c.springs.Throw(), in), &c.Train.Cars[0]
		if overturned := math.Abs(lead.Body.Roll) > 1; overturned && ride.ToTunnel(w.Layout(), lead.Under) > 0 {
			shot.Eye.Z = max(shot.Eye.Z, surface(w.Layout().Relief(), shot.Eye.Point)+headroom/2)
		}
		return shot, true
	case Lineside:
		if shot, ok := c.lineside.shot(w.Layout(), &c.Train, in); ok {
			return shot, true
		}
	}
	return c.boom.shot(w.Layout(), &c.Train, c.kind == Orbit, in), true
}

// lookAt returns an upright eye at one place that is turned to another.
func lookAt(eye, target ride.Place) ride.Pose {
	flat := target.Sub(eye.Point)
	return ride.Pose{Place: eye, Dir: flat.Unit(), Pitch: math.Atan2(target.Z-eye.Z, flat.Len())}
}

// share returns how much of the way a thing goes in dt, if it takes about so many seconds.
func share(dt, seconds float64) float64 { return 1 - math.Exp(-3*dt/seconds) }

func clamp(v, lo, hi float64) float64 { return min(max(v, lo), hi) }
