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

	realigned bool
	journeys  [2]time.Duration // of a realigned line's train, before and after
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
		if w.Game().Scenario.Realigns() {
			all.realigned, all.journeys = true, journeysOf(w)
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

// journeysOf times the first train that a goal does, on the old line and on the new.
func journeysOf(w *sim.World) (times [2]time.Duration) {
	goals := w.Game().Scenario.Goals
	if i := slices.IndexFunc(goals, func(g plan.Goal) bool { return g.When.AboutTestRun() }); i >= 0 {
		old, _ := w.Layout().Recompile(w.Origin()) // The world began with it, so it compiles.
		for j, l := range [...]*plan.Layout{old, w.Layout()} {
			times[j] = l.TestRun(&l.Runs(goals[i].When.Train)[0]).Time
		}
	}
	return times
}

// ranInGame reports whether a train had yet to end its run when the game began.
func ranInGame(w *sim.World, t sim.Train) bool {
	_, goesOn := t.NextStop()
	last, called := t.LastCall()
	return goesOn || !called || last.Arrived >= w.Begins()
}

func (all figures) show(f *ui.Frame, column *ui.Rect) {
	if a := all.accounts; all.realigned {
		f.Rule(column)
		f.Pair(column, f.T("build.realign.old-line"), f.Duration(all.journeys[0].Seconds()), ui.Body)
		f.Pair(column, f.T("build.realign.new-line"), f.Duration(all.journeys[1].Seconds()), ui.Body)
		if a != nil {
			f.Pair(column, f.T("build.realign.cost"), lang.Money(a.Built), ui.Body)
		}
	} else if a != nil {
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
