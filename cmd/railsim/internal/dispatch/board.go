package dispatch

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// board lists each train's next departure, earliest first.
type board struct {
	trains  []sim.Train
	rows    []departure
	wanting []int // the manual signals for which a train is waiting, or soon will be
	urgent  []int // those of them at which a route could be set now
	roll    roll
	first   int
	next    float64 // when to refresh
}

// departure is the call that a train is making, or will make next.
type departure struct {
	train          sim.Train
	arrive, depart plan.Clock // either may be unbooked
	place, toward  plan.Text
	platform       string
	ready          plan.Clock // when a train that is standing can leave
	wants          bool       // a route from the player
}

// unbooked is later than any time.
const unbooked plan.Clock = math.MaxInt32

func (d departure) next() plan.Clock { return min(d.arrive, d.depart) }

// refresh looks at the trains a few times a second, which is as fast as anyone
// reads. It ends fast-forward when the player has a new route to set.
func (b *board) refresh(f *ui.Frame, s *stage.Stage) {
	if f.Time < b.next {
		return
	}
	trains, done := b.roll.call(s.World, s.Camera.Centre)
	if !done {
		return
	}
	known := b.urgent
	b.next, b.trains = f.Time+0.2/float64(s.Pace.Speed()), trains
	b.rows, b.wanting, b.urgent = b.rows[:0], nil, nil
	for _, t := range trains {
		b.rows = append(b.rows, nextDeparture(s.World, t))
	}
	if len(manualSignals(s.World)) > 0 { // Looking ahead is dear on a large map.
		b.findWants(s.World)
	}
	slices.SortStableFunc(b.rows, func(a, b departure) int { return cmp.Compare(a.next(), b.next()) })
	if f.Live() && slices.ContainsFunc(b.urgent, func(signal int) bool { return !slices.Contains(known, signal) }) {
		s.Pace.RealTime()
	}
}

func (b *board) findWants(w *sim.World) {
	for i, row := range b.rows {
		signal, ok := wants(w, row.train)
		if !ok {
			continue
		}
		b.rows[i].wants, b.wanting = true, append(b.wanting, signal)
		if settable(w, signal) {
			b.urgent = append(b.urgent, signal)
		}
	}
}

// settable reports whether any route from a signal is free.
func settable(w *sim.World, signal int) bool {
	return slices.ContainsFunc(w.Destinations(signal), func(to sim.Destination) bool {
		return w.Can(sim.SetRoute{Signal: w.Layout().Signals[signal].ID, To: to}) == nil
	})
}

func nextDeparture(w *sim.World, t sim.Train) departure {
	d := departure{train: t, arrive: unbooked, depart: unbooked}
	stations, service := w.Layout().Stations, t.Service()
	clock := func(t *sim.Tick) plan.Clock {
		if t == nil {
			return unbooked
		}
		return w.Clock(*t)
	}
	due, isDue := t.NextStop()
	onward := due.Stop // the first stop after this call
	if call, ok := t.LastCall(); ok && !call.HasLeft {
		if i := slices.IndexFunc(service.Stops, func(s plan.BookedStop) bool { return stations[s.Station].ID == call.Station }); i >= 0 {
			d.place, d.platform = stations[service.Stops[i].Station].Name, call.Platform
		}
		if status := t.Status(); status.Kind == sim.Dwelling {
			d.depart, d.ready = status.Until, status.Until
		}
		if due.Stop > 0 && service.Then != plan.Repeat && service.Stops[due.Stop-1].Depart != nil {
			d.depart = w.Clock(sim.Tick((*service.Stops[due.Stop-1].Depart + service.Shift) / sim.Step))
		}
	} else if isDue {
		d.place, d.platform, onward = stations[due.Station].Name, due.Platform, onward+1
		d.arrive, d.depart = clock(due.Arrive), clock(due.Depart)
	}
	if isDue {
		d.toward = destination(stations, service, onward, d.place)
	}
	return d
}

// destination returns the last of a service's stops before it turns back,
// looking on from one of them.
func destination(stations []plan.PlacedStation, s *plan.Service, onward int, here plan.Text) (last plan.Text) {
	stops := s.Stops[onward:]
	if s.Then == plan.Repeat {
		stops = slices.Concat(stops, s.Stops[:onward])
	}
	passed := map[plan.Text]bool{here: true}
	for _, stop := range stops {
		name := stations[stop.Station].Name
		if passed[name] && name != cmp.Or(last, here) {
			break
		}
		if !passed[name] {
			passed[name], last = true, name
		}
	}
	return last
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
var widths = [...]float64{72, 72, 104, 136, 110, 58}

func (b *board) show(f *ui.Frame, card ui.Rect, s *stage.Stage) {
	f.Card(card)
	r := card.Inset(theme.Gap)
	heads := ui.CutTop(&r, 24).Inset(6)
	for i, id := range []string{"board.arrive", "board.depart", "board.train", "board.from", "board.for", "board.delay"} {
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
		s.Show.Hover = topdown.Hit{Kind: topdown.OnTrain, Train: t.ID()}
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
	var cells [len(widths)]ui.Rect
	for i, width := range widths {
		cells[i] = ui.CutLeft(&r, width)
		ui.CutRight(&cells[i], 4)
	}
	for i, at := range []plan.Clock{d.arrive, d.depart} {
		if at == d.next() && at != unbooked {
			f.Text(cells[i], lang.Clock(at), style.In(theme.Accent))
		} else if at != unbooked {
			f.Text(cells[i], lang.Clock(at), style.In(theme.TextSoft))
		}
	}
	if due, _ := t.NextStop(); d.next() == unbooked && due.Known { // With no timetable, say how far it has to go.
		cells[0].W += cells[1].W
		f.Text(cells[0], f.T("board.away", "Distance", lang.Distance(due.Distance.Metres())), style.In(theme.TextSoft))
	}
	f.Rect(ui.CutLeft(&cells[2], 4), 2, topdown.Livery(t))
	ui.CutLeft(&cells[2], 6)
	f.Text(cells[2], t.ID(), style)
	f.Text(cells[3], f.Lang.Text(d.place)+" "+d.platform, style)
	f.Text(cells[4], f.Lang.Text(d.toward), style)
	late, delay := t.Delay().Round(time.Second), f.T("time.punctual")
	wait := time.Duration(d.ready-s.Now()) * time.Second
	detained := d.ready > d.depart && wait > 0
	if detained {
		late = max(late, time.Duration(d.ready-d.depart)*time.Second)
	}
	if late > 0 {
		delay = "+" + minutes(late)
	}
	f.Text(cells[5], delay, style.In(stage.DelayColour(late)))
	switch {
	case t.Held():
		f.Text(r, f.T("board.held"), ui.Small.In(theme.Info).Right())
	case d.wants:
		f.Text(r, f.T("board.wants"), ui.Small.In(theme.Fade(theme.Accent, 0.6+ui.Swing(f.Time/1.4))).Right())
	case detained:
		f.Text(r, f.T("board.ready", "Time", minutes(wait)), ui.Small.In(theme.Info).Right())
	}
}

// minutes writes a length of time as 2:05.
func minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
