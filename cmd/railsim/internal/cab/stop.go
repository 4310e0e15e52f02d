package cab

import (
	"math"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/train"
)

// showStop shows the stop that the train is at, or else the next: where, when,
// how far from the mark, and what to do about it.
func (r reading) showStop(f *ui.Frame, box ui.Rect, s *stage.Stage) {
	f.Rect(box, 7, theme.PanelHigh)
	note, colour := r.note(f, s)
	noteStyle, rim := ui.Style{Font: theme.Font{Size: 13, Bold: true}, Colour: colour}, 10.0
	if f.Compact() {
		noteStyle.Font, rim = theme.Small, 6
	}
	box = box.Inset(rim)
	words := func(column *ui.Rect) { f.Paragraph(column, note, noteStyle) }
	words(new(ui.CutBottom(&box, max(f.Measure(box.W, words), 36))))

	// What a long note or a narrow box leaves no room for is left out, the distance last.
	var top, times ui.Rect
	if box.H >= 44 {
		top = ui.CutTop(&box, 20)
	}
	if box.H >= 42 {
		times = ui.CutTop(&box, 18)
	}
	place := func(station, platform string) {
		if top.H == 0 {
			return
		}
		if long := f.T("cab.platform", "Platform", platform); platform != "" && ui.Strong.Width(station)+theme.Gap+ui.Small.Width(long) <= top.W {
			platform = long
		}
		f.Text(ui.CutRight(&top, min(ui.Small.Width(platform), 90)), platform, ui.Small)
		f.Text(top, station, ui.Strong.Fitting(station, top.W-4))
	}
	switch {
	case r.calling:
		place(s.StationName(f, r.call.Station), r.call.Platform)
		if times.H > 0 {
			f.Text(times, f.T("cab.arrived", "Time", lang.Clock(r.world.Clock(r.call.Arrived))), ui.Small)
		}
		r.showDistance(f, box, -r.call.Error.Metres())
	case r.isDue:
		place(f.Lang.Text(r.world.Layout().Stations[r.due.Station].Name), r.due.Platform)
		if due := r.due.Arrive; due != nil && times.H > 0 {
			r.showTime(f, times, f.T("cab.due", "Time", lang.Clock(r.world.Clock(*due))), *due)
		}
		if r.hasMark {
			r.showDistance(f, box, -r.stop.Error.Metres())
		}
	}
}

// showTime sets the clock against the timetable.
func (r reading) showTime(f *ui.Frame, line ui.Rect, label string, due sim.Tick) {
	left := (due - r.world.Now()).Seconds()
	text, colour := f.T("cab.in", "Time", f.Duration(left)), theme.Text
	if left <= -0.5 {
		text, colour = f.Delay(-left), theme.Bad
	}
	if ui.Small.Width(label)+4+ui.Small.Width(text) <= line.W {
		f.Text(line, label, ui.Small)
	}
	f.Text(line, text, ui.Small.In(colour).Right())
}

func (r reading) showDistance(f *ui.Frame, box ui.Rect, metres float64) {
	figures := ui.Style{Font: theme.Font{Size: min(math.Floor(box.H), 38), Bold: true}, Colour: theme.Text}.Right()
	if math.Abs(metres) <= r.tolerance {
		figures = figures.In(theme.Good)
	} else if metres < 0 && r.tolerance > 0 {
		figures = figures.In(theme.Bad)
	}
	f.Text(box, lang.Distance(metres), figures.Fitting(lang.Distance(metres), box.W))
}

// note returns the one thing that the driver most needs to know about the stop.
func (r reading) note(f *ui.Frame, s *stage.Stage) (string, theme.Colour) {
	notch := NotchName(r.train.Controls().Notch)
	switch miss := r.haltError(); {
	case r.status.Wait != "":
		return f.T("cab."+string(r.status.Wait), "Other", f.Lang.Text(r.world.TrainName(r.status.Other)), "Until", lang.Minute(r.status.Until)), theme.Accent
	case r.status.Kind == sim.Dwelling && !r.train.TakesPassengers():
		return f.T("cab.stands", "Time", f.Duration(float64(r.status.Until-s.Now()))), theme.Info
	case r.status.Kind == sim.Dwelling:
		return f.T("cab.doors", "Time", f.Duration(float64(r.status.Until-s.Now()))), theme.Info
	case r.status.Kind != sim.DrivenByPlayer && !(r.status.Kind.Waits() && r.stop.AtStation):
		return s.Words(f).Status(r.train), theme.Accent
	case r.train.Speed() == 0:
		id, colour := standingNote(r.stop, r.train.Controls().Reverse)
		if id == "" {
			return "", colour
		}
		return f.T(id, "Power", f.Control(power), "Reverse", f.Control(reverser), "Time", f.Duration(r.stop.CountsIn.Seconds())), colour
	case r.brakingForMark() && miss >= 0:
		return f.T("cab.stops-past", "Notch", notch, "Distance", lang.Distance(miss)), r.haltColour()
	case r.brakingForMark():
		return f.T("cab.stops-short", "Notch", notch, "Distance", lang.Distance(-miss)), r.haltColour()
	case r.halts && r.train.Controls().Notch < train.Coast:
		return f.T("cab.stops-in", "Notch", notch, "Distance", lang.Distance(r.halt)), theme.TextSoft
	}
	return "", theme.Text
}

// standingNote returns the id of the message for a train that stands and is
// free to move, if there is anything to say.
func standingNote(stop sim.Stopping, reversed bool) (id string, colour theme.Colour) {
	past, short := stop.Error > stop.Tolerance, stop.Error < -stop.Tolerance
	switch {
	case reversed && !stop.AtStation:
		return "cab.reversed", theme.Accent
	case reversed && past:
		return "cab.set-back", theme.Accent
	case reversed && short:
		return "cab.too-far-back", theme.Accent
	case reversed:
		return "cab.set-forward", theme.Good
	case !stop.Counting:
		return "cab.go", theme.Good
	case stop.CountsIn < time.Second: // It is too late to do anything.
	case past:
		return "cab.overrun", theme.Accent
	case short:
		return "cab.draw-up", theme.Accent
	}
	return "", theme.Text
}
