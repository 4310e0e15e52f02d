package scenario

import (
	"errors"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/score"
	"railsim/sim/plan"
)

// Save returns the judge's stored form.
func (j *Judge) Save() *savefile.Judge {
	s := &savefile.Judge{Grade: uint8(j.Grade)}
	if c := j.contest; c != nil {
		s.Contest = &savefile.Contest{
			Ending: uint8(c.Ending), Goals: savefile.Convert(c.Goals, func(g Goal) int { return int(g) }),
			Hints: c.hints, Showing: c.showing, Since: c.since, Dispatcher: c.dispatcher, Builder: savefile.Losses(c.builder),
			Baseline: savefile.Baseline(c.baseline),
		}
	}
	if d := j.driving; d != nil {
		s.Driving = &savefile.Driving{Train: d.train, Legs: d.legs, Run: d.run, Steps: d.Now.Steps, Overran: d.overran, Verdicts: savefile.Convert(d.Verdicts, saveVerdict)}
		account, curve := &s.Driving.Account, &s.Driving.Curve
		account.Leg, account.Stops, account.Lost = savefile.Leg(d.account.Leg), d.account.Stops, savefile.Losses(d.account.Lost)
		curve.Stride = d.Curve.Stride
		curve.Points = savefile.Convert(d.Curve.Points, func(p score.Point) savefile.CurvePoint { return savefile.CurvePoint(p) })
	}
	return s
}

func saveVerdict(v Verdict) savefile.Verdict {
	s := savefile.Verdict{
		Train: v.Train, Station: v.Station, Rating: uint8(v.Rating), At: v.At, Error: v.Error,
		Booked: v.Booked, Delay: v.Late.Duration(), Score: v.Losses.Score(),
	}
	for kind, points := range v.Losses {
		if points > 0 {
			s.Losses = append(s.Losses, savefile.Loss{Kind: uint8(kind), Points: points})
		}
	}
	return s
}

// Restore is the inverse of Save.
func Restore(l *plan.Layout, s *savefile.Judge) (*Judge, error) {
	j := New(l, 0)
	j.Grade = Grade(s.Grade)
	ok := j.Grade <= Master && (j.contest == nil) == (s.Contest == nil) && (s.Contest == nil || j.contest.restore(s.Contest))
	if ok && s.Driving != nil {
		j.driving, ok = restoreDriving(s.Driving)
	}
	if !ok {
		return nil, errors.New("its score does not fit its scenario")
	}
	return j, nil
}

func (c *Contest) restore(s *savefile.Contest) (fits bool) {
	c.Ending, c.Goals = Ending(s.Ending), savefile.Convert(s.Goals, func(g int) Goal { return Goal(g) })
	c.hints, c.showing, c.since, c.dispatcher, c.builder = s.Hints, s.Showing, s.Since, s.Dispatcher, score.Losses(s.Builder)
	c.baseline = Baseline(s.Baseline)
	return len(c.Goals) == len(c.rules.Goals) && c.Ending <= Gridlocked && (len(c.Goals) > 0 || c.Ending == Playing) &&
		0 <= c.hints && c.hints <= len(c.rules.Hints) && (c.hints > 0 || !c.showing)
}

func restoreDriving(s *savefile.Driving) (_ *Driving, fits bool) {
	d := &Driving{
		train: s.Train, legs: s.Legs, run: s.Run, overran: s.Overran,
		Now:     score.Point{At: millimetres(s.Run), Steps: s.Steps},
		account: score.Driver{Leg: score.Leg(s.Account.Leg), Stops: s.Account.Stops, Lost: score.Losses(s.Account.Lost)},
		Curve: score.Curve{
			Points: savefile.Convert(s.Curve.Points, func(p savefile.CurvePoint) score.Point { return score.Point(p) }), Stride: s.Curve.Stride,
		},
	}
	for _, saved := range s.Verdicts {
		v := Verdict{Train: saved.Train, Station: saved.Station, At: saved.At, Error: saved.Error, Booked: saved.Booked, Late: clock.Tick(saved.Delay / clock.Tick(1).Duration())}
		v.Rating = score.Rating(saved.Rating)
		for _, loss := range saved.Losses {
			if int(loss.Kind) >= len(v.Losses) {
				return nil, false
			}
			v.Losses[loss.Kind] = loss.Points
		}
		if v.Rating > score.Missed {
			return nil, false
		}
		d.Verdicts = append(d.Verdicts, v)
	}
	return d, true
}
