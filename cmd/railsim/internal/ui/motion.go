package ui

import "math"

// Swing goes smoothly from 0 to 1 and back, as turns grows by 1.
func Swing(turns float64) float64 { return 0.5 - 0.5*math.Cos(2*math.Pi*turns) }

// Settle goes from 0 to 1 as t does, fast at first, and stays there.
func Settle(t float64) float64 {
	left := 1 - min(max(t, 0), 1)
	return 1 - left*left*left
}

// Share returns how much of the way to a target to go in this frame, so that
// most of it is gone in the given seconds, whatever the refresh rate.
func (cs *controls) Share(seconds float64) float64 { return 1 - math.Exp(-3*cs.Dt/seconds) }
