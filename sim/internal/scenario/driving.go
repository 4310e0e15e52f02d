package scenario

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/score"
	"railsim/track"
	"railsim/train"
)

// Driving is the record of a player in the cab.
type Driving struct {
	Curve    score.Curve
	Now      score.Point // where the train is on it
	Verdicts []Verdict   // the last keptVerdicts

	train   string
	legs    int // that the train had to run when it was taken over
	run     track.Dist
	overran bool // the stop ahead is already marked as missed
	account score.Driver
}

const keptVerdicts = 100

// Verdict is the mark for one stop, and for the run up to it.
type Verdict struct {
	score.Verdict
	Train, Station string
	At             track.Dist // its place on the speed curve
	Error          track.Dist
	Booked         bool
	Late           clock.Tick
}

// Stops returns how many stops have been marked.
func (d *Driving) Stops() int { return d.account.Stops }

// board starts a leg and a speed curve from where a train is now.
func (d *Driving) board(train string, legs int, now score.Sample) {
	d.train, d.legs, d.run, d.Curve, d.overran = train, legs, 0, score.Curve{}, false
	d.Now = score.Point{Speed: now.Speed, Limit: now.Limit}
	d.account.Leg = score.Leg{Along: now.Along, Across: now.Across}
}

func (d *Driving) ride(s score.Sample, covered track.Dist) {
	d.run += covered
	d.account.Leg.Ride(s)
	d.Now = score.Point{At: millimetres(d.run), Speed: s.Speed, Limit: s.Limit, Steps: d.Now.Steps + 1}
	d.Curve.Add(d.Now)
}

func (d *Driving) read(r journal.Report, tol score.Tolerance) {
	switch r.Kind {
	case journal.Formed:
		d.train = r.Other
	case journal.PassedAtDanger:
		d.account.Leg.Reds++
	case journal.ProtectionBraked:
		d.account.Leg.Protections++
	case journal.Arrived, journal.Missed:
		if !d.overran && !r.Starts {
			d.markStop(r, tol)
		}
		d.overran = false
	}
}

func (d *Driving) markStop(r journal.Report, tol score.Tolerance) {
	stop := score.Stop{Missed: r.Kind == journal.Missed, Error: millimetres(r.Error), Delay: r.Late.Duration().Milliseconds()}
	if len(d.Verdicts) == keptVerdicts {
		d.Verdicts = slices.Delete(d.Verdicts, 0, 1)
	}
	d.Verdicts = append(d.Verdicts, Verdict{d.account.Stop(stop, tol), r.Train, r.Where, d.run, r.Error, r.Booked, r.Late})
}

// sample returns what a passenger in the leading car feels now.
func sample(t *railway.Train) score.Sample {
	s := score.Sample{Speed: perSecond(t.Speed()), Limit: perSecond(t.Outlook().Limit)}
	if t.Speed() > 0 {
		s.Along, s.Across = int64(1000*t.Motion().Accel.MetresPerSecond2()), int64(1000*t.Lateral())
	}
	return s
}

// CurvePoint returns a train's place on a speed curve that began some time ago, at
// a reading of its odometer.
func CurvePoint(t *railway.Train, start track.Dist, ago clock.Tick) score.Point {
	return score.Point{At: millimetres(t.At() - start), Speed: perSecond(t.Speed()), Limit: perSecond(t.Outlook().Limit), Steps: int64(ago)}
}

func millimetres(d track.Dist) int64 { return int64(d / track.Millimetre) }

// perSecond returns v in mm/s.
func perSecond(v train.Speed) int64 { return millimetres(track.Dist(v) * track.Dist(clock.Second)) }
