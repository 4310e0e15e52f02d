package coach

import (
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// awaited returns the train that a scenario's driver is to drive, if it has yet
// to come.
func awaited(w *sim.World) (sim.Train, bool) {
	s := w.Layout().Plan.Scenario
	if s.Plays() != plan.RoleDrive {
		return sim.Train{}, false
	}
	t, _ := w.Train(s.Train)
	return t, !t.OnMap() && t.Distance() == 0 && t.Status().Kind != sim.OffMap
}

// showWait tells a driver whose train has yet to come where it is, and ends
// fast-forward when it does.
func (c *Coach) showWait(f *ui.Frame) {
	s := c.stage
	t, waiting := awaited(s.World)
	switch {
	case waiting && !c.waiting:
		s.Look(s.World.Layout().Net.Pose(t.Service().Starts[0]).Point)
		s.CloseIn()
	case c.waiting && !waiting:
		s.Pace.RealTime()
	}
	c.waiting = waiting
	if !waiting {
		return
	}
	card := f.Stack(s.Free, ui.TopLeft, stage.SideWidth, func(column *ui.Rect) {
		f.Row(column, f.T("train.yours-subject"), ui.Small)
		f.Row(column, f.Lang.Text(t.Name()), ui.Strong)
		f.Paragraph(column, s.Words(f).Status(t), ui.Body.In(theme.Accent))
		f.Paragraph(column, c.words(f, plan.Text{En: f.T("coach.waiting")}), ui.Small)
	})
	ui.CutTop(&s.Free, card.H+theme.Gap)
}
