package diagram

import (
	"math"
	"slices"
	"sort"

	"railsim/sim/plan"
	"railsim/track"
)

// sameTrack is how near, in metres, the ways into and out of a switchback must be
// for a train's place not to tell which it is on.
const sameTrack = 20.0

// isSwitchback reports whether a train that has come one way, and reverses to
// go another, parts from the first way before it comes to any station.
func isSwitchback(l *plan.Layout, in, out []sample) bool {
	near := func(way []sample, p track.Point) bool {
		return slices.ContainsFunc(way, func(s sample) bool { return s.Dist(p) < sameTrack })
	}
	if near(in, out[len(out)-1].Point) || near(out, in[0].Point) {
		return false
	}
	for _, station := range l.Stations {
		here, passed := false, false
		for _, p := range station.Platforms {
			middle := middleOf(l, p)
			here = here || middle.Dist(out[0].Point) < p.Length().Metres()
			passed = passed || near(out, middle) && near(in, middle)
		}
		if passed && !here {
			return false
		}
	}
	return true
}

// A switchback is a place at which the axis reverses. For reach metres on either
// side of it, the axis lies on the same track twice.
type switchback struct {
	sample int // its index
	at     float64
	reach  float64
}

func (s switchback) holds(at float64) bool { return math.Abs(at-s.at) <= s.reach }

// mirror returns the other place on the axis that is the same place on the track.
func (s switchback) mirror(at float64) float64 { return 2*s.at - at }

// findSwitchbacks returns those of an axis.
func findSwitchbacks(samples []sample) (found []switchback) {
	const step = 5 // metres
	length := samples[len(samples)-1].along
	for i, apex := range samples {
		if !apex.reverses || i == 0 || i == len(samples)-1 {
			continue
		}
		s := switchback{sample: i, at: apex.along}
		for s.reach < min(s.at, length-s.at) && pointAt(samples, s.at-s.reach).Dist(pointAt(samples, s.at+s.reach)) < sameTrack {
			s.reach += step
		}
		found = append(found, s)
	}
	return found
}

func pointAt(samples []sample, along float64) track.Point {
	i := sort.Search(len(samples)-2, func(i int) bool { return samples[i+1].along >= along })
	from, to := samples[i], samples[i+1]
	return from.Lerp(to.Point, (along-from.along)/(to.along-from.along))
}

// continueLine returns where to go on with a line to a place. Within a switchback
// that is on the side from which the train came. If the train then leaves by the
// other side, the line's end is moved over, from where it reversed.
func (a *Axis) continueLine(line Line, at float64) float64 {
	last := line[len(line)-1].At
	for _, s := range a.switchbacks {
		if !s.holds(at) && !s.holds(last) || s.cameFromBeyond(line) == (at > s.at) {
			continue
		}
		if s.holds(at) {
			return s.mirror(at)
		}
		s.moveOver(line)
	}
	return at
}

// cameFromBeyond reports whether a line was last on the far side of the switchback.
func (s switchback) cameFromBeyond(line Line) bool {
	for _, m := range slices.Backward(line) {
		if m.At != s.at {
			return m.At > s.at
		}
	}
	return false
}

// moveOver mirrors the marks that come after a line's closest approach.
func (s switchback) moveOver(line Line) {
	closest := len(line) - 1
	for i := closest; i >= 0 && s.holds(line[i].At); i-- {
		if math.Abs(line[i].At-s.at) <= math.Abs(line[closest].At-s.at) {
			closest = i
		}
	}
	for i := closest; i < len(line); i++ {
		line[i].At = s.mirror(line[i].At)
	}
}
