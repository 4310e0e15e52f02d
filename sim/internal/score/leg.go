package score

// Sample is a train's motion during one step.
type Sample struct {
	Speed, Limit int64 // mm/s
	Along        int64 // acceleration, mm/s²
	Across       int64 // acceleration that the cant leaves unbalanced, mm/s²
}

// What a leg forgives. Comfort is judged twice a second, so that the rounding
// of a single step is never felt.
const (
	stepsPerSecond = 50
	stepsPerBeat   = stepsPerSecond / 2

	speedGrace = 278 // mm/s: 1 km/h

	easyAlong      = 1100 // mm/s²
	easyJerkAlong  = 400  // mm/s² in a beat: 0.8 m/s³
	easyAcross     = 900  // mm/s²: a little over 130 mm of cant deficiency
	easyJerkAcross = 200  // mm/s² in a beat: a little over 55 mm/s of deficiency
)

// Leg is the running account of the drive to the next stop.
type Leg struct {
	Steps         int   // since the last beat
	Along, Across int64 // at the last beat

	Stolen      int64 // speed over the limit, summed by step
	Jolts, Sway int64 // mm/s² beyond what is easy, summed by beat
	Reds        int
	Protections int // times that train protection had to brake
}

// Ride accounts for one step.
func (l *Leg) Ride(s Sample) {
	l.Stolen += max(s.Speed-s.Limit-speedGrace, 0)
	l.Steps++
	if l.Steps == stepsPerBeat {
		l.feel(s.Along, s.Across)
	}
}

func (l *Leg) feel(along, across int64) {
	l.Jolts += beyond(along-l.Along, easyJerkAlong) + beyond(along, easyAlong)/4
	l.Sway += beyond(across-l.Across, easyJerkAcross) + beyond(across, easyAcross)/4
	l.Steps, l.Along, l.Across = 0, along, across
}

// beyond is how far the size of x exceeds a bound.
func beyond(x, bound int64) int64 { return max(max(x, -x)-bound, 0) }

// losses prices the leg so far. Overspeed is priced by the distance that it
// gains, at far more than the time saved can earn.
func (l *Leg) losses() Losses {
	return Losses{
		Overspeed:  ramp(l.Stolen/stepsPerSecond, 0, 120_000, 600),
		Reds:       ramp(int64(l.Reds), 0, 2, Full),
		Protection: ramp(int64(l.Protections), 0, 3, 450),
		Jolts:      ramp(l.Jolts, 0, 2000, 200),
		Sway:       ramp(l.Sway, 0, 1500, 300),
	}
}

// Tolerance is how strictly stops are marked.
type Tolerance struct {
	Error int64 // mm
	Delay int64 // ms
}

// Stop is how a leg ended.
type Stop struct {
	Missed bool  // the train ran through
	Error  int64 // mm past the mark
	Delay  int64 // ms late
}

// Verdict is the mark for one leg.
type Verdict struct {
	Rating Rating
	Losses Losses
}

// Rating is a verdict in one word.
type Rating uint8

// The ratings, best first.
const (
	Perfect Rating = iota
	Good
	Fair
	Poor
	Missed
)

// verdict marks a leg that ends in a stop.
func (l Leg) verdict(s Stop, tol Tolerance) Verdict {
	if s.Missed {
		// The leg earns nothing, but its faults are still told for what they were.
		losses := l.losses().capped()
		losses[Accuracy] = losses.Score()
		return Verdict{Missed, losses}
	}
	l.feel(0, l.Across) // the brake lets go all at once as the wheels stop
	miss, bullseye := max(s.Error, -s.Error), tol.Error/10

	losses := l.losses()
	losses[Accuracy] = ramp(miss, 0, tol.Error, 100) + ramp(miss, tol.Error, 5*tol.Error, 400)
	losses[Punctuality] = ramp(s.Delay, tol.Delay, tol.Delay+100_000, 500)
	losses = losses.capped()

	switch score := losses.Score(); {
	case miss <= bullseye && score >= 950:
		return Verdict{Perfect, losses}
	case miss <= tol.Error && score >= 750:
		return Verdict{Good, losses}
	case score >= 550:
		return Verdict{Fair, losses}
	}
	return Verdict{Poor, losses}
}

// capped scales the losses down to a total of Full, so that one bad leg cannot
// spoil the others.
func (l Losses) capped() Losses {
	total := 0
	for _, points := range l {
		total += points
	}
	return l.scaled(Full, max(total, Full))
}

// scaled multiplies each loss by a fraction. Scaling the running sum keeps the
// rounding from adding up.
func (l Losses) scaled(times, over int) Losses {
	sum, shared := 0, 0
	for kind := range l {
		sum += l[kind]
		l[kind] = sum*times/over - shared
		shared += l[kind]
	}
	return l
}
