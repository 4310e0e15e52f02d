package cab

import (
	"cmp"
	"math"
	"strings"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// reading is what the instruments show at one moment. Its distances are in
// metres, in the direction in which the train would move.
type reading struct {
	world  *sim.World
	train  sim.Train
	status sim.Status
	line   *sim.Lookout
	reach  float64 // how far ahead is worth showing

	call    sim.Call
	calling bool // the train is still at that stop, with its doors open

	due       sim.Due
	isDue     bool
	mark      float64 // if due.Known
	tolerance float64 // of a good stop

	halt  float64 // where the present notch would stop the train
	halts bool
}

// nearMark is how far from its mark, in metres, a train is still at the station.
const nearMark = 100

func read(w *sim.World, t sim.Train) reading {
	r := reading{world: w, train: t, status: t.Status(), tolerance: 2}
	if s := w.Layout().Plan.Scenario; s != nil {
		r.tolerance = cmp.Or(float64(s.StopTolerance), r.tolerance)
	}
	r.call, r.calling = t.LastCall()
	r.calling = r.calling && (r.status.Kind == sim.Dwelling || r.status.Kind == sim.Finished)
	r.due, r.isDue = t.NextStop()
	if r.mark = r.due.Distance.Metres(); t.Controls().Reverse {
		r.mark = -r.mark
	}
	halt, halts := t.StoppingDistance()
	r.halt, r.halts = halt.Metres(), halts && t.Speed() > 0

	// Twice what it takes to brake from the limit, or else just beyond the mark.
	v := float64(max(t.Speed(), t.Limit())) / 3.6
	r.reach = v*v/t.Stock().Brake + 300
	if r.due.Known && r.mark > -nearMark {
		r.reach = min(r.reach, math.Abs(r.mark)*1.25+5)
	}
	for _, scale := range [...]float64{20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000} {
		if scale >= r.reach {
			r.reach = scale
			break
		}
	}
	r.line = t.Ahead(track.DistOf(min(r.reach*2.5, 30000)))
	return r
}

// zoom draws the camera back with speed, and in for a stop.
func (r reading) zoom() float64 {
	span := 190 + 5.5*float64(r.train.Speed())
	if r.due.Known {
		span = min(span, 130+1.5*math.Abs(r.mark))
	}
	if r.calling {
		span = 150
	}
	return 640 / span
}

// aiming reports whether the train is braking, and its mark is what for.
func (r reading) aiming() bool {
	return r.halts && r.due.Known && r.train.Controls().Notch < train.Coast && r.mark < r.reach
}

func (r reading) haltColour() theme.Colour {
	switch miss := r.halt - r.mark; {
	case !r.aiming():
		return theme.TextSoft
	case math.Abs(miss) <= r.tolerance:
		return theme.Good
	case miss > 0:
		return theme.Bad
	}
	return theme.Accent
}

// showStop shows the stop that the train is at, or else the next: where, when,
// how far from the mark, and what to do about it.
func (r reading) showStop(f *ui.Frame, box ui.Rect, s *stage.Stage) {
	f.Rect(box, 7, theme.PanelHigh)
	box = box.Inset(10)
	advice, colour := r.advice(f)
	foot := ui.CutBottom(&box, 36)
	f.Paragraph(&foot, advice, ui.Style{Font: theme.Font{Size: 13, Bold: true}, Colour: colour})

	top, times := ui.CutTop(&box, 22), ui.CutTop(&box, 20)
	place := func(station, platform string) {
		if platform != "" {
			platform = f.T("cab.platform", "Platform", platform)
			f.Text(ui.CutRight(&top, min(ui.Small.Width(platform), 90)), platform, ui.Small)
		}
		f.Text(top, station, ui.Strong)
	}
	switch {
	case r.calling:
		place(s.StationName(f, r.call.Station), r.call.Platform)
		f.Text(times, f.T("cab.arrived", "Time", lang.Clock(r.world.Clock(r.call.Arrived))), ui.Small)
		r.showDistance(f, box, -r.call.Error.Metres())
	case r.isDue:
		place(f.Lang.Text(r.world.Layout().Stations[r.due.Station].Name), r.due.Platform)
		if r.due.Arrive != nil {
			r.showTime(f, times, *r.due.Arrive)
		}
		if r.due.Known {
			r.showDistance(f, box, r.due.Distance.Metres())
		}
	}
}

// showTime sets the clock against the timetable.
func (r reading) showTime(f *ui.Frame, line ui.Rect, due sim.Tick) {
	f.Text(ui.CutLeft(&line, 100), f.T("cab.due", "Time", lang.Clock(r.world.Clock(due))), ui.Small)
	if left := (due - r.world.Now()).Seconds(); left > -0.5 {
		f.Text(line, f.T("cab.in", "Time", f.Duration(left)), ui.Small.In(theme.Text).Right())
	} else {
		f.Text(line, f.Delay(-left), ui.Small.In(theme.Bad).Right())
	}
}

func (r reading) showDistance(f *ui.Frame, box ui.Rect, metres float64) {
	figures := ui.Style{Font: theme.Font{Size: 38, Bold: true}, Colour: theme.Text}.Right()
	if math.Abs(metres) <= r.tolerance {
		figures = figures.In(theme.Good)
	} else if metres < 0 {
		figures = figures.In(theme.Bad)
	}
	f.Text(box, lang.Distance(metres), figures)
}

// mayStart reports whether what the train waits for is still a block away.
func (r reading) mayStart() bool {
	waits := strings.HasPrefix(string(r.status.Kind), "waiting") || r.status.Kind == sim.GivingWay
	return waits && r.line.Authority.Metres() > nearMark
}

// advice returns the one thing that the driver most needs to know.
func (r reading) advice(f *ui.Frame) (string, theme.Colour) {
	standing, notch := r.train.Speed() == 0, notchName(r.train.Controls().Notch)
	switch miss := r.halt - r.mark; {
	case r.status.Kind == sim.Dwelling:
		return f.T("cab.doors", "Time", f.Duration(float64(r.status.Until-r.world.Clock(r.world.Now())))), theme.Info
	case r.status.Kind != sim.DrivenByPlayer && !r.mayStart():
		return stage.Status(f.Lang, r.status), theme.Accent
	case standing && r.due.Known && r.train.Controls().Reverse && math.Abs(r.mark) <= r.tolerance:
		return f.T("cab.set-forward", "Reverse", f.Cap(reverser)), theme.Accent
	case standing && r.due.Known && math.Abs(r.mark) <= r.tolerance:
		return "", theme.Text
	case standing && r.due.Known && r.mark < 0:
		return f.T("cab.overrun", "Reverse", f.Cap(reverser)), theme.Accent
	case standing && r.due.Known && r.mark < nearMark:
		return f.T("cab.draw-up", "Power", f.Cap(power)), theme.Accent
	case standing:
		return f.T("cab.go", "Power", f.Cap(power)), theme.Good
	case r.aiming() && miss >= 0:
		return f.T("cab.stops-past", "Notch", notch, "Distance", lang.Distance(miss)), r.haltColour()
	case r.aiming():
		return f.T("cab.stops-short", "Notch", notch, "Distance", lang.Distance(-miss)), r.haltColour()
	case r.halts && r.train.Controls().Notch < train.Coast:
		return f.T("cab.stops-in", "Notch", notch, "Distance", lang.Distance(r.halt)), theme.TextSoft
	}
	return "", theme.Text
}
