package coach

import (
	"cmp"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// figures are what a builder or a dispatcher had to show at the end of a game.
type figures struct {
	taken    time.Duration
	accounts *sim.Finance
	latest   []lateness // worst first
}

type lateness struct {
	train plan.Text
	by    time.Duration
}

func figuresOf(w *sim.World) figures {
	const mostTrains = 4
	all := figures{taken: (w.Now() - w.Begins()).Duration()}
	switch w.Game().Scenario.Plays() {
	case plan.RoleBuild:
		if accounts, kept := w.Finance(); kept {
			all.accounts = &accounts
		}
	case plan.RoleDispatch:
		for _, t := range w.Trains() {
			if t.Delay() >= time.Second && ranInGame(w, t) {
				all.latest = append(all.latest, lateness{t.Name(), t.Delay()})
			}
		}
		slices.SortStableFunc(all.latest, func(a, b lateness) int { return cmp.Compare(b.by, a.by) })
		all.latest = all.latest[:min(len(all.latest), mostTrains)]
	}
	return all
}

// ranInGame reports whether a train had yet to end its run when the game began.
func ranInGame(w *sim.World, t sim.Train) bool {
	_, goesOn := t.NextStop()
	last, called := t.LastCall()
	return goesOn || !called || last.Arrived >= w.Begins()
}

func (all figures) show(f *ui.Frame, column *ui.Rect) {
	if a := all.accounts; a != nil {
		f.Rule(column)
		f.Pair(column, f.T("loss.time"), f.Duration(all.taken.Seconds()), ui.Body)
		label, sum := spending(a.Built)
		f.Pair(column, f.T(label), lang.Money(sum), ui.Body)
		f.Pair(column, f.T("build.finance.profit"), lang.Money(a.FaresPerHour-a.RunningPerHour), ui.Body)
	}
	if len(all.latest) > 0 {
		f.Rule(column)
	}
	for _, late := range all.latest {
		f.Pair(column, f.Lang.Text(late.train), f.Delay(late.by.Seconds()), ui.Body.In(stage.DelayColour(late.by)))
	}
}

// spending returns the id of a label for the net cost of building, and a sum that
// is never negative: more can be removed from a map than was built on it.
func spending(built plan.Money) (label string, sum plan.Money) {
	if built < 0 {
		return "build.finance.refunded", -built
	}
	return "build.finance.built", built
}
