package cab

import (
	"math"

	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// reading is what the instruments show at one moment. Its distances are in
// metres, in the direction in which the train would move.
type reading struct {
	world  *sim.World
	train  sim.Train
	status sim.Status
	line   *sim.Lookout
	reach  float64 // how far ahead is worth showing

	call    sim.Call
	calling bool // the train is still at that stop, with its doors open

	due   sim.Due
	isDue bool

	stop      sim.Stopping
	hasMark   bool // the way to the next stop is known
	mark      float64
	tolerance float64 // of a good stop; 0 if the train has had no mark yet

	halt  float64 // where the present notch would stop the train
	halts bool    // and the driver's grade allows that to be shown
}

// read returns the reading that follows last.
func read(w *sim.World, t sim.Train, last reading) reading {
	r := reading{world: w, train: t, status: t.Status(), tolerance: last.tolerance}
	r.call, r.calling = t.LastCall()
	r.calling = r.calling && (r.status.Kind == sim.Dwelling || r.status.Kind == sim.Finished)
	r.due, r.isDue = t.NextStop()
	r.stop, r.hasMark = t.Stopping()
	if r.hasMark {
		r.mark, r.tolerance = -r.stop.Error.Metres(), r.stop.Tolerance.Metres()
	}
	if t.Controls().Reverse {
		r.mark = -r.mark
	}
	halt, halts := t.StoppingDistance()
	r.halt, r.halts = halt.Metres(), halts && t.Speed() > 0 && w.Grade() < sim.Master

	// Twice what it takes to brake from the limit, or else just beyond the mark.
	v := train.SpeedOf(max(t.Speed(), t.Limit())).MetresPerSecond()
	r.reach = v*v/t.Stock().Brake + 300
	if r.hasMark && (r.mark > 0 || r.stop.AtStation) {
		r.reach = min(r.reach, math.Abs(r.mark)*1.25+5)
	}
	for _, scale := range [...]float64{20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000} {
		if scale >= r.reach {
			r.reach = scale
			break
		}
	}
	r.line = t.Ahead(track.DistOf(min(r.reach*2.5, 30000)))
	return r
}

// zoom draws the camera back with speed, and in for a stop.
func (r reading) zoom() float64 {
	span := 190 + 5.5*float64(r.train.Speed())
	if r.hasMark {
		span = min(span, 130+1.5*math.Abs(r.mark))
	}
	if r.calling {
		span = 150
	}
	return 640 / span
}

// brakingForMark reports whether the train is braking, with its mark in sight.
func (r reading) brakingForMark() bool {
	return r.halts && r.hasMark && r.train.Controls().Notch < train.Coast && math.Abs(r.mark) < r.reach
}

// haltError returns how far past the mark the present notch would stop the
// train. Past and short are as the train faces, whichever way it moves.
func (r reading) haltError() float64 {
	if r.train.Controls().Reverse {
		return r.mark - r.halt
	}
	return r.halt - r.mark
}

func (r reading) haltColour() theme.Colour {
	switch miss := r.haltError(); {
	case !r.brakingForMark():
		return theme.TextSoft
	case math.Abs(miss) <= r.tolerance:
		return theme.Good
	case miss > 0:
		return theme.Bad
	}
	return theme.Accent
}
