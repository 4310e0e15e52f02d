// Package clock is the simulation's time. A tick is one step of 20 ms.
package clock

import (
	"time"

	"railsim/train"
)

// Tick is a number of steps, or the time that many steps after the map's start.
type Tick int64

// Common lengths of time.
const (
	Second = Tick(time.Second / train.Step)
	Minute = 60 * Second
	Hour   = 60 * Minute
	Year   = 366 * 24 * Hour
)

// Ticks rounds d up to whole steps.
func Ticks(d time.Duration) Tick { return Tick((d + train.Step - 1) / train.Step) }

// Duration returns t as a length of time.
func (t Tick) Duration() time.Duration { return time.Duration(t) * train.Step }
