package diagram

import (
	"cmp"
	"math"
	"slices"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// Mark is a place on the axis, at a time since the map's start.
type Mark struct {
	Time time.Duration
	At   float64
}

// Line is marks to be joined, in order of time.
type Line []Mark

// Timetable returns a line through a service's booked times on the axis, for
// each lap that has some of it between two times.
func (a *Axis) Timetable(s *plan.Service, from, to time.Duration) (laps []Line) {
	var first Line
	for _, stop := range s.Stops {
		station, on := a.Station(stop.Station)
		for _, booked := range []*time.Duration{stop.Arrive, stop.Depart} {
			if on && booked != nil {
				first = append(first, Mark{*booked + s.Shift, station.Middle()})
			}
		}
	}
	for _, pass := range s.Passes {
		if station, on := a.Station(pass.Station); on {
			first = append(first, Mark{pass.At + s.Shift, station.Middle()})
		}
	}
	slices.SortStableFunc(first, func(m, n Mark) int { return cmp.Compare(m.Time, n.Time) })
	for lap := 0; lap < max(s.Laps, 1) && first != nil; lap++ {
		later := time.Duration(lap) * s.Every
		if first[0].Time+later > to {
			break
		}
		if first[len(first)-1].Time+later < from {
			continue
		}
		line := slices.Clone(first)
		for i := range line {
			line[i].Time += later
		}
		laps = append(laps, line)
	}
	return laps
}

// Trace is what one train did on an axis. Its zero value is empty.
type Trace struct {
	Lines   []Line
	open    bool    // the train is still on the last line
	covered float64 // how far that line has gone along the axis
}

// Middle returns the one point of a train that does not jump when it reverses.
func Middle(net *track.Network, t sim.Train) track.Point {
	return net.Pose(t.Head()).Lerp(net.Pose(t.Tail()).Point, 0.5)
}

// Add notes where the train's middle is, and how many metres it has run since
// the last time.
func (t *Trace) Add(a *Axis, now time.Duration, middle track.Point, run float64) {
	at, on := a.Place(middle)
	if t.open {
		line := &t.Lines[len(t.Lines)-1]
		if on {
			at = a.continueLine(*line, at)
		}
		// A longer move than the train has made means that it has come round to the start.
		if move := math.Abs(at - (*line)[len(*line)-1].At); on && move <= run+abreast {
			*line, t.covered = append(*line, Mark{now, at}), t.covered+move
			return
		}
		if t.covered < 4*abreast { // It merely crossed the axis.
			t.Lines = t.Lines[:len(t.Lines)-1]
		}
	}
	t.open, t.covered = on, 0
	if on {
		t.Lines = append(t.Lines, Line{{now, at}})
	}
}

// Forget drops the marks from before a time, but for the train's latest.
func (t *Trace) Forget(before time.Duration) {
	for len(t.Lines) > 0 && t.Lines[0][0].Time < before {
		switch {
		case len(t.Lines[0]) > 1:
			t.Lines[0] = t.Lines[0][1:]
		case len(t.Lines) == 1 && t.open:
			return
		default:
			t.Lines = t.Lines[1:]
		}
	}
}
