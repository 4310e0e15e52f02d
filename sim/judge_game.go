package sim

import (
	"time"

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
	News        []plan.Trouble // the events that have happened, oldest first

	Score  int    // out of 1,000
	Stars  int    // 1 to 3 once the game is won
	Losses []Loss // where the rest of the score went

	Stops    int       // how many stops have been marked
	Verdicts []Verdict // the last hundred of them, oldest first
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
}
