package scenario

import "railsim/sim/internal/score"

// Grade is how strictly a driver has chosen to be marked. The numbers are those
// of the public API.
type Grade uint8

// The grades.
const (
	Trainee Grade = iota
	Qualified
	Master
)

// Tolerance returns how strictly stops are marked.
func (j *Judge) Tolerance() score.Tolerance { return j.ToleranceAt(j.Grade) }

// ToleranceAt returns how strictly stops would be marked at a grade.
func (j *Judge) ToleranceAt(g Grade) score.Tolerance {
	tol := tolerance(j.rules)
	tol.Error = min(tol.Error, [...]int64{Trainee: tol.Error, Qualified: 1000, Master: 300}[g])
	return tol
}

// SetOff reports whether the player has moved a train.
func (j *Judge) SetOff() bool { return j.driving != nil && j.driving.run > 0 }
