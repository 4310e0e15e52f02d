package builder

import (
	"reflect"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/builder/trial"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// A forecast says whether the line has room for some trains of one service. It
// keeps a trial going, a little in each frame.
type forecast struct {
	layout  *plan.Layout
	service plan.Train // without its count
	trial   *trial.Trial
	trains  int
	running int // of this very service, which the trial's figure must not contradict
}

// update works on the forecast for a service. Call it once in a frame.
func (f *forecast) update(e *editor, service plan.Train) {
	f.trains, f.running = max(service.Count, 1), 0
	service.Count = 0
	if f.layout != e.Layout || !reflect.DeepEqual(f.service, service) {
		f.layout, f.service, f.trial = e.Layout, service, trial.New(e.Layout, service)
	}
	for entry, t := range e.Plan.Trains {
		if t.ID == service.ID && t.Stock == service.Stock && slices.Equal(t.Stops, service.Stops) {
			f.running = tally(e.stage.World, entry).running
		}
	}
	// A slow computer gives it as large a share of its longer frames.
	until := time.Now().Add(time.Duration(max(0.005, min(e.Dt/3, 0.03)) * float64(time.Second)))
	for !(f.trial.Counted && f.trial.Answers(f.trains)) && time.Now().Before(until) {
		f.trial.Advance()
	}
}

func (f *forecast) room() int     { return max(f.trial.Room, f.running) }
func (f *forecast) fits() bool    { return f.trains <= f.room() }
func (f *forecast) tooMany() bool { return !f.fits() && f.trial.Counted }

// show lays out the forecast, and marks on the map where building would help.
func (f *forecast) show(e *editor, column *ui.Rect) {
	ui.CutTop(column, theme.Gap/2)
	room := lang.Number(f.room())
	switch {
	case f.tooMany():
		id := [...]string{"build.room.none", "build.room.only-one", "build.room.only"}[min(f.room(), 2)]
		e.Paragraph(column, e.T(id, "N", room), ui.Small.In(theme.Accent))
		e.Paragraph(column, f.advice(e.words()), ui.Small.In(theme.Text))
		if remedy := f.trial.Remedy; remedy != nil {
			e.overlay.remedy = &remedy.Where
		}
	case !f.fits() || !f.trial.Counted && f.room() == 1:
		e.Paragraph(column, e.T("build.room.trying"), ui.Small)
	case f.room() == 1:
		e.Paragraph(column, e.T("build.room.single"), ui.Small)
	case f.trial.Counted && f.room() < trial.MostTrains:
		e.Paragraph(column, e.T("build.room.some", "N", room), ui.Small)
	default:
		e.Paragraph(column, e.T("build.room.at-least", "N", room), ui.Small)
	}
}

func (f *forecast) advice(w words) string {
	switch remedy := f.trial.Remedy; {
	case remedy != nil:
		return w.T("build.remedy."+string(remedy.Kind), "Station", w.station(remedy.Station), "Next", w.station(remedy.Next))
	case f.trial.Answers(f.trains):
		return w.T("build.remedy.none")
	}
	return w.T("build.remedy.seeking")
}
