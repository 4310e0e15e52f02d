// Package train is one train with no world around it: its stock, the forces
// on it, the automatic driver, a player's controls, and where its cars stand.
//
// Stock is a kind of train. Effort is the pull at the wheels, and resistance
// is the Davis drag of rolling and air. A Line is the track that a train may
// use, seen only as limits and grades along the train's own odometer. A
// braking curve is the highest speed from which a target ahead can be met.
//
// Motion is in integers, so that a run is the same on every processor.
package train

import (
	"math"
	"time"

	"railsim/track"
)

// Step is how much time one step of motion takes.
const Step = 20 * time.Millisecond

const (
	stepsPerSecond = int64(time.Second / Step)
	gravity        = 9.80665 // m/s²
)

// Speed is the distance covered in one Step, in nanometres.
type Speed int64

// SpeedOf converts from km/h.
func SpeedOf(v track.KMH) Speed { return Speed(math.Round(float64(v) * 2e8 / 36)) }

// KMH returns v in km/h, to a millionth.
func (v Speed) KMH() track.KMH { return track.KMH(math.Round(float64(v)*0.18) / 1e6) }

// MetresPerSecond returns v in m/s.
func (v Speed) MetresPerSecond() float64 { return float64(v) / 2e7 }

// Accel is the change of Speed in one Step.
type Accel int64

// accelOf converts from m/s².
func accelOf(a float64) Accel { return Accel(math.Round(a * 4e5)) }

// MetresPerSecond2 returns a in m/s².
func (a Accel) MetresPerSecond2() float64 { return float64(a) / 4e5 }

// Slope is a rise over a distance, in millionths.
type Slope int32

// SlopeOf converts from ‰.
func SlopeOf(permille float64) Slope { return Slope(math.Round(permille * 1000)) }

// Permille returns s in ‰.
func (s Slope) Permille() float64 { return float64(s) / 1000 }
