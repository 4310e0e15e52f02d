package sim

import (
	"railsim/sim/internal/scenario"
	"railsim/track"
)

// Grade is how strictly a driver has chosen to be marked. The world narrows what
// counts as a good stop; it is for the program to hide its aids.
type Grade uint8

// The grades, easiest first.
const (
	Trainee   = Grade(scenario.Trainee)   // the scenario's own tolerance
	Qualified = Grade(scenario.Qualified) // ±1 m at most, and no advice
	Master    = Grade(scenario.Master)    // ±30 cm at most, and no braking curve either
)

func (g Grade) String() string { return [...]string{"trainee", "qualified", "master"}[min(g, Master)] }

// SetGrade chooses the driver's grade, until the player's train first moves.
type SetGrade struct {
	Grade Grade `json:"grade"`
}

func (c SetGrade) prepare(w *World) (func(), error) {
	switch {
	case c.Grade > Master:
		return nil, refuse(Unknown, "there is no grade %d", c.Grade)
	case w.judge.SetOff():
		return nil, refuse(NotAllowed, "the grade is fixed once the train has moved")
	}
	return func() { w.judge.Grade = scenario.Grade(c.Grade) }, nil
}

// Grade returns the driver's grade. It starts as Trainee.
func (w *World) Grade() Grade { return Grade(w.judge.Grade) }

// StopTolerance returns how near its mark a good stop is, at a grade.
func (w *World) StopTolerance(g Grade) track.Dist {
	return track.Dist(w.judge.ToleranceAt(scenario.Grade(min(g, Master))).Error) * track.Millimetre
}
