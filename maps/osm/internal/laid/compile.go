package laid

import (
	"railsim/internal/phrase"
	"railsim/sim/plan"
)

// Compile compiles a plan, keeping what it can of an earlier layout. Warnings are no error.
func Compile(before *plan.Layout, p *plan.Plan) (*plan.Layout, error) {
	layout, problems := before.Recompile(p)
	return layout, FirstError(problems)
}

// FirstError returns nil if the problems are all warnings.
func FirstError(problems []plan.Problem) error {
	for _, problem := range problems {
		if !problem.Warning {
			return phrase.Errorf("no sound map could be made of it (%s); try a smaller area, or fewer kinds of railway", problem.Message)
		}
	}
	return nil
}

// FaultyTrains returns the ids of the trains that have any of some problems.
func FaultyTrains(problems []plan.Problem) map[string]bool {
	faulty := map[string]bool{}
	for _, problem := range problems {
		if len(problem.Path) > 1 && problem.Path[0] == "trains" {
			faulty[problem.Path[1]] = true
		}
	}
	return faulty
}
