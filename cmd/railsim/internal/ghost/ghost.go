// Package ghost is a driver's best run, to drive against.
package ghost

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sort"

	"railsim/sim"
	"railsim/track"
)

// A Run is a train's progress from when its driver took the cab.
type Run []Point

// A Point is one moment of a run.
type Point struct {
	Seconds float64   `json:"s"`
	Metres  float64   `json:"m"`
	Speed   track.KMH `json:"v"`
}

// Of returns the run that a speed curve records.
func Of(curve []sim.SpeedSample) Run {
	run := make(Run, len(curve))
	for i, s := range curve {
		run[i] = Point{s.Time.Seconds(), s.At.Metres(), s.Speed}
	}
	return run
}

// Check returns why a stored run cannot be used, or nil.
func (r Run) Check() error {
	if !slices.IsSortedFunc(r, func(a, b Point) int { return cmp.Compare(a.Metres, b.Metres) }) {
		return errors.New("its run goes backwards")
	}
	return nil
}

// sets returns when the train leaves a point for the next. The curve has no point
// for the end of a stand, so that is worked back from an even acceleration.
func sets(a, b Point) float64 {
	if a.Speed > 0 || b.Speed == 0 {
		return a.Seconds
	}
	return max(a.Seconds, b.Seconds-2*(b.Metres-a.Metres)/(float64(b.Speed)/3.6))
}

// At returns where a run that is not empty is at a time.
func (r Run) At(seconds float64) Point {
	i := sort.Search(len(r), func(i int) bool { return r[i].Seconds > seconds })
	if i == 0 || i == len(r) {
		return r[max(i-1, 0)]
	}
	a, b := r[i-1], r[i]
	from := sets(a, b)
	if seconds <= from {
		return Point{seconds, a.Metres, a.Speed}
	}
	share := (seconds - from) / (b.Seconds - from)
	speed, covered := a.Speed+track.KMH(share)*(b.Speed-a.Speed), share
	if a.Speed+b.Speed > 0 {
		covered *= float64((a.Speed + speed) / (a.Speed + b.Speed))
	}
	return Point{seconds, a.Metres + covered*(b.Metres-a.Metres), speed}
}

// Lead returns by how many seconds another train, now at a point, is ahead of the
// run. It reports false if the run never came there.
func (r Run) Lead(now Point) (seconds float64, ok bool) {
	i := sort.Search(len(r), func(i int) bool { return r[i].Metres > now.Metres })
	if i == 0 || i == len(r) {
		return 0, false
	}
	a, b := r[i-1], r[i]
	share := (now.Metres - a.Metres) / (b.Metres - a.Metres)
	if a.Speed == 0 {
		share = math.Sqrt(share)
	}
	from := sets(a, b)
	return from + share*(b.Seconds-from) - now.Seconds, true
}

// Between returns the points that cover a stretch, with one beyond each end.
func (r Run) Between(from, to float64) Run {
	first := sort.Search(len(r), func(i int) bool { return r[i].Metres > from })
	last := sort.Search(len(r), func(i int) bool { return r[i].Metres >= to })
	return r[max(first-1, 0):min(max(last+1, first), len(r))]
}
