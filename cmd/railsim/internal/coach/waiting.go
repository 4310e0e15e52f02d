package coach

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// awaited returns the train that a scenario's driver is to drive, if it has yet
// to come.
func awaited(w *sim.World) (sim.Train, bool) {
	s := w.Layout().Plan.Scenario
	if s.Plays() != plan.RoleDrive {
		return sim.Train{}, false
	}
	t, _ := w.Train(s.Train)
	return t, !t.OnMap() && t.Status().Kind != sim.OffMap
}

// showWait tells a driver whose train has yet to come where it is, and ends
// fast-forward when it does.
func (c *Coach) showWait(f *ui.Frame) {
	s := c.stage
	t, waiting := awaited(s.World)
	if c.waiting && !waiting {
		s.Pace.RealTime()
	}
	began := waiting && !c.waiting
	c.waiting = waiting
	if !waiting {
		return
	}
	status := s.Words(f).Status(t)
	former, formed := s.World.Train(t.Service().FormedBy)
	if formed {
		status = f.T("coach.formed-by", "Train", f.Lang.Text(former.Name()))
	}
	switch start := s.World.Layout().Net.Pose(t.Service().Starts[0]).Point; {
	case began && formed && former.OnMap():
		s.Follow(former.ID())
		s.CloseIn()
	case began:
		around := track.Vec{X: 300, Y: 300}
		s.LookAtArea(start.Add(around.Neg()), start.Add(around))
	}
	s.SideStack(f, func(column *ui.Rect) {
		f.Row(column, f.T("train.yours-subject"), ui.Small)
		f.Row(column, f.Lang.Text(t.Name()), ui.Strong)
		f.Paragraph(column, status, ui.Body.In(theme.Accent))
		f.Paragraph(column, f.T("coach.waiting", "Faster", f.Control(c.keys["faster"])), ui.Small)
	})
}
