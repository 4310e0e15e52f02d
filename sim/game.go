package sim

import (
	"bytes"
	"math"
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/scenario"
	"railsim/sim/internal/score"
	"railsim/sim/plan"
	"railsim/track"
)

// Game is how the player is doing. Outside a scenario it holds only the marks
// for the trains that the player has driven.
type Game struct {
	Scenario    *plan.Scenario // nil outside a scenario
	Ending      Ending
	Left        time.Duration  // until the time limit, if there is one
	Deadline    time.Duration  // until the time limit or any open goal's, whichever is first,
	HasDeadline bool           // if there is either
	Goals       []GoalProgress // in the scenario's order
	Hint        plan.Text      // the advice to show now, if any
	News        []plan.Trouble // the events that have happened or still held in the game, oldest first

	Score  int    // out of 1,000
	Stars  int    // 1 to 3 once the game is won
	Losses []Loss // where the rest of the score went

	Late time.Duration // a dispatcher's trains, beyond the tolerance and summed by arrival

	Run      SpeedSample // where a driver is now on the speed curve
	Stops    int         // how many stops have been marked
	Verdicts []Verdict   // the last hundred of them, oldest first
}

// Game returns how the player is doing. It is cheap enough to call each frame.
func (w *World) Game() Game {
	c, losses := w.judge.Standing(w.facts())
	g := Game{Score: losses.Score(), Losses: lossesOf(losses)}
	if d := w.judge.Driving(); d != nil {
		g.Stops, g.Run = d.Stops(), sampleOf(d.Now)
		for _, v := range d.Verdicts {
			g.Verdicts = append(g.Verdicts, Verdict{v.Train, v.Station, Rating(v.Rating), v.At, v.Error, v.Booked, v.Late.Duration(), v.Losses.Score(), lossesOf(v.Losses)})
		}
	}
	if c == nil {
		return g
	}
	s, now := w.Layout().Plan.Scenario, w.railway.Now()
	deadline, hasDeadline := c.Deadline(now)
	g.Scenario, g.Ending, g.Hint, g.News = s, Ending(c.Ending), c.Hint(), w.troubles.News(w.history.begins, now)
	g.Left, g.Deadline, g.HasDeadline = c.Left(now).Duration(), deadline.Duration(), hasDeadline
	g.Late = c.Late()
	g.Goals = make([]GoalProgress, len(s.Goals))
	for i, goal := range s.Goals {
		p := GoalProgress{Text: goal.Text, By: goal.By, Met: c.Goals[i] == scenario.Met, Missed: c.Goals[i] == scenario.Missed}
		p.Have, p.Need = w.facts().Count(&s.Goals[i].When)
		if p.Met {
			p.Have = p.Need
		}
		g.Goals[i] = p
	}
	if g.Won() {
		g.Stars = score.Stars(g.Score, s.Thresholds())
	}
	return g
}

func lossesOf(losses score.Losses) (list []Loss) {
	for kind, points := range losses {
		if points > 0 {
			list = append(list, Loss{LossKind(kind), points})
		}
	}
	return list
}

// Over reports whether the game has been won or lost.
func (g Game) Over() bool { return g.Ending != Playing }

// Won reports whether the game has been won.
func (g Game) Won() bool { return g.Ending == Won }

// Ending says how a game ended.
type Ending uint8

// The endings. All after Won are defeats.
const (
	Playing    Ending = iota
	Won               // every goal is met
	OutOfTime         // the time limit passed
	GoalMissed        // a goal can no longer be met
	LowScore          // the goals were met, but the score earns no star
	Wrecked           // a train collided, overturned or hit a buffer stop
	Gridlocked        // a dispatcher's trains wait for each other
)

func (e Ending) String() string {
	return [...]string{"playing", "won", "out-of-time", "goal-missed", "low-score", "wrecked", "gridlocked"}[e]
}

// GoalProgress is the state of one goal.
type GoalProgress struct {
	Text        plan.Text
	By          *plan.Clock
	Met, Missed bool
	Have, Need  int64 // for a goal that counts something; otherwise both 0
}

// Loss is points lost for one reason.
type Loss struct {
	Kind   LossKind
	Points int
}

// LossKind is a reason for losing points.
type LossKind uint8

// The kinds of loss.
const (
	LossAccuracy    = LossKind(score.Accuracy)    // stopping away from the mark
	LossPunctuality = LossKind(score.Punctuality) // arriving late
	LossOverspeed   = LossKind(score.Overspeed)   // going over the limit
	LossReds        = LossKind(score.Reds)        // passing a signal at danger
	LossProtection  = LossKind(score.Protection)  // being braked by train protection
	LossJolts       = LossKind(score.Jolts)       // discomfort along the train
	LossSway        = LossKind(score.Sway)        // discomfort across the train
	LossTime        = LossKind(score.Time)        // a builder's time
	LossSpending    = LossKind(score.Spending)    // a builder's money
	LossGoals       = LossKind(score.Goals)       // goals left unmet by a lost game
)

func (k LossKind) String() string {
	return [...]string{"accuracy", "punctuality", "overspeed", "reds", "protection", "jolts", "sway", "time", "spending", "goals"}[k]
}

// Verdict is the mark for one stop, and for the run up to it.
type Verdict struct {
	Train, Station string
	Rating         Rating
	At             track.Dist    // its place on the speed curve
	Error          track.Dist    // positive past the mark
	Booked         bool          // the stop has a time to keep
	Delay          time.Duration // negative if early
	Score          int           // out of 1,000
	Losses         []Loss
}

// Rating is a verdict in one word.
type Rating uint8

// The ratings, best first.
const (
	StopPerfect Rating = iota
	StopGood
	StopFair
	StopPoor
	StopMissed // the train ran through the station
)

func (r Rating) String() string {
	return [...]string{"perfect", "good", "fair", "poor", "missed"}[r]
}

// SpeedSample is one point of a speed curve.
type SpeedSample struct {
	At           track.Dist // run since the curve began
	Speed, Limit track.KMH
	Time         time.Duration // since the curve began
}

// SpeedCurve returns the speed of the train that the player last took over,
// from then on. It has at most 1,024 samples, however long the run.
func (w *World) SpeedCurve() []SpeedSample {
	if d := w.judge.Driving(); d != nil {
		return samplesOf(d.Curve)
	}
	return nil
}

// AutomaticCurve returns how the automatic driver would have run a scenario's
// train, to compare with SpeedCurve. It is nil unless the role is to drive. It
// plays the whole run in a world of its own, so keep the result.
func (w *World) AutomaticCurve() []SpeedSample {
	const longest = 6 * clock.Hour
	s := w.Layout().Plan.Scenario
	if s.Plays() != plan.RoleDrive {
		return nil
	}
	trial := w.atBoarding()
	trial.enact(HandBack{s.Train})
	t := trial.railway.Train(s.Train)

	var curve score.Curve
	start, lap, began := t.At(), t.Lap(), trial.railway.Now()
	for t.OnMap() && trial.railway.Now() < began+longest {
		curve.Add(scenario.CurvePoint(t, start, trial.railway.Now()-began))
		if t.Lap() > lap || t.Ended() || t.Speed() == 0 && trial.judge.GoalsMet() {
			break
		}
		trial.Step()
	}
	return samplesOf(curve)
}

// atBoarding returns another world, as this one was when a scenario's driver took
// the cab. A world that came from a save must run there again.
func (w *World) atBoarding() *World {
	if again, err := Restore(bytes.NewReader(w.boarded)); err == nil {
		return again
	}
	again := newWorld(w.Layout(), w.history.begins)
	for again.judge.Driving() == nil && again.Now() < w.Now() {
		again.Step()
	}
	return again
}

func samplesOf(c score.Curve) []SpeedSample {
	samples := make([]SpeedSample, len(c.Points))
	for i, p := range c.Points {
		samples[i] = sampleOf(p)
	}
	return samples
}

func sampleOf(p score.Point) SpeedSample {
	kmh := func(mmPerSecond int64) track.KMH { return track.KMH(math.Round(float64(mmPerSecond)*0.036) / 10) }
	return SpeedSample{track.Dist(p.At) * track.Millimetre, kmh(p.Speed), kmh(p.Limit), Tick(p.Steps).Duration()}
}
