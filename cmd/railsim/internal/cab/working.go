package cab

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// showWorking is the card with the train's name, its next passing time, and the
// train that it forms. A train that has none of those goes without.
func (r reading) showWorking(f *ui.Frame, room ui.Rect) {
	service := r.train.Service()
	name := f.Lang.Text(service.Name)
	if name == service.ID && len(service.Passes) == 0 && service.Forms == "" && service.FormedBy == "" {
		return
	}
	// In a scored drive, only a passing time is worth the room.
	if s := r.world.Layout().Plan.Scenario; s.Plays() == plan.RoleDrive && len(s.Goals) > 0 && len(service.Passes) == 0 {
		return
	}
	f.Stack(room, ui.BottomLeft, room.W, func(column *ui.Rect) {
		f.Row(column, name, ui.Strong)
		if station, at, ok := r.train.NextPass(); ok {
			f.Pair(column, f.T("train.passes"), f.Lang.Text(r.world.Layout().Stations[station].Name), ui.Body)
			r.showTime(f, ui.CutTop(column, 20), f.T("cab.pass-due", "Time", lang.Clock(r.world.Clock(at))), at)
		}
		if service.Forms != "" {
			f.Pair(column, f.T("train.forms"), f.Lang.Text(r.world.TrainName(service.Forms)), ui.Body)
		}
	})
}

// showPass stands for showWorking on a compact screen, with only the next passing time.
func (r reading) showPass(f *ui.Frame, d *desk) {
	if station, at, ok := r.train.NextPass(); ok {
		name := f.Lang.Text(r.world.Layout().Stations[station].Name)
		d.tab(f, f.T("cab.pass", "Station", name, "Time", lang.Clock(r.world.Clock(at))), ui.Small.In(theme.Text), theme.Panel)
	}
}
