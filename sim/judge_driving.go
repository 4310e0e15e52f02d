package sim

import (
	"math"
	"slices"

	"railsim/sim/internal/score"
	"railsim/track"
	"railsim/train"
)

// driving is the record of a player in the cab.
type driving struct {
	Train    string       `json:"train"`
	Legs     int          `json:"legs"` // that the train had to run when it was taken over
	Run      track.Dist   `json:"run"`
	Overran  bool         `json:"overran,omitempty"` // the stop ahead is already marked as missed
	Account  score.Driver `json:"account"`
	Curve    score.Curve  `json:"curve"`
	Verdicts []Verdict    `json:"verdicts,omitempty"`
}

const keptVerdicts = 100

func (d *driving) plausible() bool {
	return !slices.ContainsFunc(d.Verdicts, func(v Verdict) bool {
		return v.Rating > StopMissed || slices.ContainsFunc(v.Losses, func(l Loss) bool { return l.Kind > LossGoals })
	})
}

// board starts a leg and a speed curve from where a train is now.
func (d *driving) board(r *runner) {
	d.Train, d.Legs = r.service.ID, len(r.service.Stops)-int(r.authority().Leg)
	d.Run, d.Curve, d.Overran = 0, score.Curve{}, false
	s := r.sample()
	d.Account.Leg = score.Leg{Along: s.Along, Across: s.Across}
}

func (d *driving) ride(r *runner) {
	s := r.sample()
	d.Run += track.Dist(r.Speed)
	d.Account.Leg.Ride(s)
	d.Curve.Add(score.Point{At: millimetres(d.Run), Speed: s.Speed, Limit: s.Limit})
}

func (d *driving) notice(r *runner, e Event, tol score.Tolerance) {
	switch e.Kind {
	case PassedAtDanger:
		d.Account.Leg.Reds++
	case ProtectionBraked:
		d.Account.Leg.Protections++
	case Arrived, Missed:
		if !d.Overran {
			d.markStop(r, e, tol)
		}
		d.Overran = false
	}
}

func (d *driving) markStop(r *runner, e Event, tol score.Tolerance) {
	v := Verdict{Train: e.Train, Station: e.Where, At: d.Run}
	if e.Kind == Arrived {
		v.Error = track.Dist(r.lastCall().Error) * track.Millimetre
		v.Delay, v.Booked = r.lateness()
	}
	mark := d.Account.Stop(score.Stop{Missed: e.Kind == Missed, Error: millimetres(v.Error), Delay: v.Delay.Milliseconds()}, tol)
	v.Rating, v.Score, v.Losses = Rating(mark.Rating), mark.Losses.Score(), listLosses(mark.Losses)
	if len(d.Verdicts) == keptVerdicts {
		d.Verdicts = slices.Delete(d.Verdicts, 0, 1)
	}
	d.Verdicts = append(d.Verdicts, v)
}

// sample returns what a passenger in the leading car feels now.
func (r *runner) sample() score.Sample {
	s := score.Sample{Speed: perSecond(r.Speed), Limit: perSecond(r.outlook.Limit)}
	if r.Speed > 0 {
		across, _ := r.lateral(r.motion().At, r.Speed)
		s.Along, s.Across = int64(1000*r.Accel.MetresPerSecond2()), int64(1000*across)
	}
	return s
}

func millimetres(d track.Dist) int64 { return int64(d / track.Millimetre) }

// perSecond returns v in mm/s.
func perSecond(v train.Speed) int64 { return millimetres(track.Dist(v) * track.Dist(second)) }

// SpeedCurve returns the speed of the train that the player last took over,
// from then on. It has at most 1,024 samples, however long the run.
func (w *World) SpeedCurve() []SpeedSample {
	if w.judge.Driving == nil {
		return nil
	}
	return samplesOf(w.judge.Driving.Curve)
}

// AutomaticCurve returns how the automatic driver would have run a scenario's
// train, to compare with SpeedCurve. It is nil unless the role is to drive. It
// plays the whole run in a world of its own, so keep the result.
func (w *World) AutomaticCurve() []SpeedSample {
	const longest = 6 * 3600 * second
	s := w.Layout().Plan.Scenario
	if s == nil || s.Role != "drive" {
		return nil
	}
	layout, unplayed := *w.Layout(), *w.Layout().Plan
	layout.Plan, unplayed.Scenario, unplayed.Towns = &unplayed, nil, nil

	var curve score.Curve
	for shadow := New(&layout); shadow.Now() < longest; shadow.Step() {
		if shadow.Now()%second == 0 {
			makeTrouble(shadow, s.Events)
		}
		r := shadow.railway.byID[s.Train]
		if r.onMap() {
			curve.Add(score.Point{At: millimetres(r.motion().At), Speed: perSecond(r.Speed), Limit: perSecond(r.outlook.Limit)})
		}
		if r.Lap > 0 || r.Phase >= finished {
			break
		}
	}
	return samplesOf(curve)
}

func samplesOf(c score.Curve) []SpeedSample {
	kmh := func(mmPerSecond int64) track.KMH { return track.KMH(math.Round(float64(mmPerSecond)*0.036) / 10) }
	samples := make([]SpeedSample, len(c.Points))
	for i, p := range c.Points {
		samples[i] = SpeedSample{track.Dist(p.At) * track.Millimetre, kmh(p.Speed), kmh(p.Limit)}
	}
	return samples
}
