package hud

import (
	"slices"

	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// A restart clears trains off the line, and has them start again from their
// first places. It is two edits, which leave the map and the money as they were.
type restart struct{ remove, putBack plan.Patch }

// planRestart returns the restart of some trains, which is empty if the world
// does not allow it. It compiles the map, so keep the result.
func planRestart(w *sim.World, trains []sim.Train) (r restart) {
	l := w.Layout()
	for _, t := range trains {
		// An edit cannot remove one run of a pattern, and to start them all again would wreck the timetable.
		sibling := func(s plan.Service) bool { return s.Entry == t.Service().Entry && s.ID != t.ID() }
		if !slices.ContainsFunc(l.Services, sibling) {
			r.remove.Trains.Remove(l.Plan.Trains[t.Service().Entry].ID)
		}
	}
	if r.remove.Empty() || w.Can(sim.Edit{Patch: r.remove}) != nil {
		return restart{}
	}
	_, r.putBack = l.Plan.Apply(r.remove)
	return r
}

// possible reports whether both edits would be accepted now. A railway in debt
// could not buy its trains back.
func (r restart) possible(w *sim.World) bool {
	money, _ := w.Finance()
	return !r.remove.Empty() && !(money.Limited && money.Cash < 0)
}

func (r restart) do(f *ui.Frame, s *stage.Stage) {
	if s.Do(f, sim.Edit{Patch: r.remove}) && s.Do(f, sim.Edit{Patch: r.putBack}) {
		s.Say(ui.Good, f.T("trouble.cleared"))
	}
}
