package dispatch

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/render"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

const (
	mostTrains = 40               // on the board and the diagram
	notice     = 15 * time.Minute // how long before it enters a train is listed
)

// board lists each train's next departure, earliest first.
type board struct {
	trains  []sim.Train
	rows    []departure
	wanting []int // the manual signals for which a train is waiting, or soon will be
	first   int
	next    float64 // when to refresh
}

// departure is a train's next, or its arrival at its last stop.
type departure struct {
	train         sim.Train
	at            plan.Clock // math.MaxInt32 if it keeps no timetable
	place, toward plan.Text
	platform      string
	wants         bool // a route from the player
}

// refresh looks at the trains a few times a second, which is as fast as anyone reads.
func (b *board) refresh(f *ui.Frame, s *stage.Stage) {
	if f.Time < b.next {
		return
	}
	b.next, b.trains = f.Time+0.2, inSight(s)
	b.rows, b.wanting = b.rows[:0], nil
	for _, t := range b.trains {
		row := nextDeparture(s.World, t)
		if signal, ok := wants(s.World, t); ok {
			b.wanting, row.wants = append(b.wanting, signal), true
		}
		b.rows = append(b.rows, row)
	}
	slices.SortStableFunc(b.rows, func(a, b departure) int { return cmp.Compare(a.at, b.at) })
}

// inSight returns the trains that are running or about to, and of many, those
// nearest to the camera.
func inSight(s *stage.Stage) (trains []sim.Train) {
	now := s.World.Now().Duration()
	var waiting []sim.Train
	for _, t := range s.World.Trains() {
		switch {
		case t.OnMap():
			trains = append(trains, t)
		case len(waiting) < mostTrains && t.Service().Enter < now+notice && t.Status().Kind != sim.OffMap:
			waiting = append(waiting, t)
		}
	}
	if len(trains) <= mostTrains {
		return append(trains, waiting[:min(len(waiting), mostTrains-len(trains))]...)
	}
	type near struct {
		sim.Train
		metres float64
	}
	all := make([]near, len(trains))
	for i, t := range trains {
		all[i] = near{t, s.World.Layout().Net.Pose(t.Head()).Sub(s.Camera.Centre).Len()}
	}
	slices.SortFunc(all, func(a, b near) int { return cmp.Compare(a.metres, b.metres) })
	for i := range mostTrains {
		trains[i] = all[i].Train
	}
	return trains[:mostTrains]
}

func nextDeparture(w *sim.World, t sim.Train) departure {
	d := departure{train: t, at: math.MaxInt32}
	stations, stops := w.Layout().Stations, t.Service().Stops
	if len(stops) == 0 {
		return d
	}
	d.toward = stations[stops[len(stops)-1].Station].Name
	due, isDue := t.NextStop()
	if call, ok := t.LastCall(); ok && !call.HasLeft {
		status := t.Status()
		i := slices.IndexFunc(stations, func(s plan.PlacedStation) bool { return s.ID == call.Station })
		if d.platform = call.Platform; i >= 0 {
			d.place = stations[i].Name
		}
		switch last := due.Stop - 1; {
		case isDue && last >= 0 && stops[last].Depart != nil && t.Service().Then != plan.Repeat:
			d.at = w.Clock(sim.Tick((*stops[last].Depart + t.Service().Shift) / sim.Step))
		case status.Kind == sim.Dwelling:
			d.at = status.Until
		}
	} else if isDue {
		d.place, d.platform = stations[due.Station].Name, due.Platform
		if at := cmp.Or(due.Depart, due.Arrive); at != nil {
			d.at = w.Clock(*at)
		}
	}
	if isDue && t.Service().Then == plan.Repeat { // A round has no last stop.
		d.toward = stations[due.Station].Name
		if d.toward == d.place {
			d.toward = stations[stops[(due.Stop+1)%len(stops)].Station].Name
		}
	}
	return d
}

// wants returns the manual signal at which a train's authority ends, if it is
// near and the train has further to go.
func wants(w *sim.World, t sim.Train) (signal int, ok bool) {
	const near, soon = 1200 * track.Metre, 40 // seconds
	status := t.Status()
	if status.Kind == sim.WaitingForPlayer {
		signal = slices.IndexFunc(w.Layout().Signals, func(s plan.PlacedSignal) bool { return s.ID == status.Where.En })
		if signal >= 0 {
			return signal, true
		}
	}
	due, isDue := t.NextStop()
	dwells := status.Kind == sim.Dwelling && status.Until > w.Clock(w.Now())+soon
	if !isDue || !due.Known || t.Held() || dwells {
		return 0, false
	}
	for _, s := range t.Ahead(near).Signals {
		if s.Aspect == sim.Stop {
			return s.Signal, w.Manual(s.Signal) && s.At < min(due.Distance, near)
		}
	}
	return 0, false
}

// The widths of the board's columns, but for the last.
var widths = [...]float64{70, 116, 146, 112, 58}

func (b *board) show(f *ui.Frame, card ui.Rect, s *stage.Stage) {
	f.Card(card)
	r := card.Inset(theme.Gap)
	heads := ui.CutTop(&r, 24).Inset(6)
	for i, id := range []string{"board.time", "board.train", "board.from", "board.for", "board.delay"} {
		f.Text(ui.CutLeft(&heads, widths[i]), f.T(id), ui.Small)
	}
	f.List(r, len(b.rows), 24, &b.first, func(i int, r ui.Rect) { b.rows[i].show(f, r, s) })
}

func (d departure) show(f *ui.Frame, r ui.Rect, s *stage.Stage) {
	t := d.train
	touch := f.Widget(r)
	if touch.Lit || t.ID() == s.Selected {
		f.Rect(r, 5, theme.PanelHigh)
	}
	if touch.Lit {
		s.Show.Hover = render.Hit{Kind: render.OnTrain, Train: t.ID()}
	}
	if touch.Worked {
		if s.Selected = t.ID(); t.OnMap() {
			if head := s.World.Layout().Net.Pose(t.Head()).Point; !s.Free.Contains(s.Camera.ToScreen(head)) {
				s.Look(head)
			}
		}
	}

	style := ui.Style{Font: theme.Font{Size: 13.5}, Colour: theme.Text}
	if !t.OnMap() {
		style = style.In(theme.TextSoft)
	}
	r = r.Inset(6)
	clock := "—"
	if d.at != math.MaxInt32 {
		clock = lang.Clock(d.at)
	}
	f.Text(ui.CutLeft(&r, widths[0]), clock, style.In(theme.Accent))
	name := ui.CutLeft(&r, widths[1])
	f.Rect(ui.CutLeft(&name, 4), 2, render.Livery(t))
	f.Text(name.Inset(6), t.ID(), style)
	f.Text(ui.CutLeft(&r, widths[2]), f.Lang.Text(d.place)+" "+d.platform, style)
	f.Text(ui.CutLeft(&r, widths[3]), f.Lang.Text(d.toward), style)
	late := int(t.Delay().Seconds())
	delay := fmt.Sprintf("+%d:%02d", late/60, late%60)
	if late == 0 {
		delay = f.T("time.punctual")
	}
	f.Text(ui.CutLeft(&r, widths[4]), delay, style.In(stage.DelayColour(t.Delay())))
	switch {
	case t.Held():
		f.Text(r, f.T("board.held"), ui.Small.In(theme.Info).Right())
	case d.wants:
		f.Text(r, f.T("board.wants"), ui.Small.In(theme.Fade(theme.Accent, 0.6+ui.Swing(f.Time/1.4))).Right())
	}
}
