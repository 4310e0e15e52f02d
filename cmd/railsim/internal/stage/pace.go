package stage

import (
	"math"
	"time"

	"railsim/train"
)

// speeds are the multiples of real time at which the world can run.
var speeds = [...]int{1, 2, 4, 8, 16, 64, 256, 1024}

// Pace turns the time between frames into whole steps of the world.
type Pace struct {
	Paused bool
	level  int     // an index into speeds
	owed   float64 // the part of a step that real time is ahead by
	lag    float64 // the share of steps lately given up
}

// Speed returns the multiple of real time that the player has asked for.
func (p *Pace) Speed() int { return speeds[p.level] }

// Achieved returns the multiple that the computer has lately kept up.
func (p *Pace) Achieved() int { return max(int(math.Round(float64(p.Speed())*(1-p.lag))), 1) }

// Shift goes to a faster speed, or with a negative number a slower.
func (p *Pace) Shift(by int) { p.level, p.lag = min(max(p.level+by, 0), len(speeds)-1), 0 }

// RealTime ends fast-forward.
func (p *Pace) RealTime() { p.Shift(-p.level) }

// Back returns how far before the last step to draw the world, as a share of a
// step, for motion to be even at any refresh rate.
func (p *Pace) Back() float64 { return 1 - p.owed }

// Advance takes the steps that fall due in dt seconds, until step returns false.
// Once spent says that the frame has no more time, it gives up the rest, so the
// world slows down and the controls do not.
func (p *Pace) Advance(dt float64, step, spent func() bool) {
	if p.Paused {
		return
	}
	due, owed := math.Modf(p.owed + dt*float64(p.Speed())*float64(time.Second/train.Step))
	p.owed = owed
	taken := 0.0
	for taken < due {
		taken++
		if !step() {
			return
		}
		if spent() {
			break
		}
	}
	if due > 0 {
		p.lag += (1 - taken/due - p.lag) * min(2*dt, 1)
	}
}
