package lang

import (
	"railsim/maps"
	"railsim/sim/plan"
)

// Problem returns what is wrong with a plan, and what to do about it. The hint
// may be empty.
func (l *Lang) Problem(p plan.Problem) (message, hint string) { return p.Message, p.Hint }

// MapProblem is like Problem, for a problem in a map's text.
func (l *Lang) MapProblem(p maps.Problem) (message, hint string) { return p.Message, p.Hint }
