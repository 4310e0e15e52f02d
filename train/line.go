package train

import (
	"math"

	"railsim/track"
)

// Stretch is a length of line over which nothing changes.
type Stretch struct {
	End    track.Dist // on the train's odometer; it starts where the last one ends
	Limit  Speed
	Reason track.Reason
	Grade  Slope // positive uphill
	Curve  Slope // curve resistance, as the grade that would match it
}

// Line is the track from under a train's tail to as far as it may go. Its
// first and last stretches reach for ever, so it must not be empty.
type Line []Stretch

// Extend adds s to the end of the line.
func (l Line) Extend(s Stretch) Line {
	if n := len(l); n > 0 {
		last := l[n-1]
		last.End = s.End
		if last == s {
			l = l[:n-1]
		}
	}
	return append(l, s)
}

// Outlook is all that a driver needs to know until the head reaches Until.
type Outlook struct {
	Until track.Dist `json:"until"`
	// Limit is the lowest limit on any part of the train, or its top speed.
	Limit Speed `json:"limit"`
	// The lowest braking curve ahead falls below Limit at BrakeFrom, and would
	// reach zero at Zero. It leads down to the speed Target.
	BrakeFrom track.Dist `json:"brake_from"`
	Zero      track.Dist `json:"zero"`
	Target    Speed      `json:"target"`
	// The slope averaged under the train holds it back by Climb with the head
	// at From. That changes evenly, by ClimbRate / 2^44 for each nanometre.
	From      track.Dist `json:"from"`
	Climb     Accel      `json:"climb"`
	ClimbRate int64      `json:"climb_rate"`
}

const never track.Dist = math.MaxInt64 / 2

// climb returns what the slope takes from a train with its head at at.
func (o *Outlook) climb(at track.Dist) Accel {
	return o.Climb + Accel(o.ClimbRate*int64((at-o.From)>>20)>>24)
}

// Look reads the line for a train with its head at at, that must halt at stop.
func (p *Physics) Look(line Line, at, stop track.Dist) Outlook {
	o := Outlook{Until: never, Limit: p.top, Zero: stop, From: at}
	ahead := p.lookUnder(&o, line)

	// Curves of one deceleration never cross, so the one that reaches zero
	// first is the lowest all the way.
	reach, horizon := p.BrakingDistance(p.top)+track.Dist(p.top), o.Until
	for i := ahead; i < len(line) && line[i-1].End-reach < horizon; i++ {
		v := line[i].Limit
		if v >= p.top {
			continue
		}
		// A limit binds one step early, so that the step into it is within it.
		binds := line[i-1].End - track.Dist(v)
		if binds <= at {
			o.Limit = min(o.Limit, v)
			continue
		}
		o.Until = min(o.Until, binds)
		if zero := binds + p.BrakingDistance(v); zero < o.Zero {
			o.Zero, o.Target = zero, v
		}
	}
	o.BrakeFrom = o.Zero - p.BrakingDistance(o.Limit) - track.Dist(o.Limit)
	return o
}

// lookUnder fills in the limit and slope under the train, and returns the
// index of the first stretch that lies wholly ahead of it.
func (p *Physics) lookUnder(o *Outlook, line Line) int {
	head, tail := o.From, o.From-p.length
	last := len(line) - 1
	first := 0
	for first < last && line[first].End <= tail {
		first++
	}
	if first < last {
		o.Until = line[first].End + p.length
	}
	var rise int64 // millionths of a millimetre
	i := first
	for from := tail; ; i++ {
		s := &line[i]
		to := s.End
		if i == last || to > head {
			to = head
		}
		o.Limit = min(o.Limit, s.Limit)
		rise += int64(s.Grade+s.Curve) * int64((to-from)/track.Millimetre)
		from = to
		if i == last || s.End > head {
			break
		}
	}
	if i < last {
		o.Until = min(o.Until, line[i].End)
	}
	o.Climb = p.weight * Accel(rise/int64(p.length/track.Millimetre)) / 1e6
	change := p.weight * Accel(line[i].Grade+line[i].Curve-line[first].Grade-line[first].Curve) / 1e6
	o.ClimbRate = int64(change) << 24 / int64(p.length>>20)
	return i + 1
}
