package duty

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/advice"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func railway(name string) *Railway { return must(On(must(maps.Load(name)))) }

func unhurried(float64) bool { return true }

func (r *Railway) station(id string) int {
	return slices.IndexFunc(r.Layout.Stations, func(s plan.PlacedStation) bool { return s.ID == id })
}

// joined returns a world at the time when its player comes in.
func joined(l *plan.Layout) *sim.World {
	w := sim.New(l)
	w.Run(w.Begins().Duration())
	return w
}

// play gives a player a turn five times a second, until the game is over.
func play(t *testing.T, w *sim.World, turn func()) sim.Game {
	for !w.Game().Over() {
		if w.Now() > w.Begins()+2*hour {
			t.Fatal("the game does not end")
		}
		turn()
		w.Run(time.Second / 5)
	}
	return w.Game()
}

func obey(w *sim.World) func() {
	return func() {
		t, _ := w.Train(w.Layout().Plan.Scenario.Train)
		if now := advice.For(w, t); now.Action != "" && now.Notch != t.Controls().Notch {
			_ = w.Do(sim.Drive{Train: t.ID(), Controls: train.Controls{Notch: now.Notch}}) // The score tells.
		}
	}
}

func TestTheDeparturesAreTheTimetables(t *testing.T) {
	r := railway("coast")
	// Trains leave Tsubaki every 12 minutes from 05:30 to 22:54, and six go to the depot.
	calls := r.Departures()[r.station("tsubaki")]
	if want := (22*60+54-(5*60+30))/12 + 1 + 6; len(calls) != want {
		t.Fatalf("there are %d, want %d", len(calls), want)
	}
	if at, _ := calls[2].Leaves(); r.Booked(at).String() != "05:54:00" || len(r.Onward(calls[2])) != 15 {
		t.Errorf("the third leaves at %v, for %d stops", r.Booked(at), len(r.Onward(calls[2])))
	}
}

func TestADriverWhoObeysTheAdviceWinsAnyStretchAndItsReplayVerifies(t *testing.T) {
	for _, c := range []struct {
		railway, station string
		departure, stops int
	}{
		{"coast", "amimoto", 9, 3}, // a later run of a pattern, in a formed set
		{"lakeside", "", 0, 1},     // from where it appears
		{"branch", "", 0, 2},       // with no timetable
		{"first-stop", "", 0, 1},   // in place of a scenario
	} {
		t.Run(c.railway, func(t *testing.T) {
			r := railway(c.railway)
			from := r.Departures()[max(r.station(c.station), 0)][c.departure]
			w := joined(must(Drive{r, from, r.Onward(from)[c.stops-1]}.Prepare(unhurried)))
			driven, _ := w.Train(from.Service.ID)
			if call, _ := driven.LastCall(); !driven.Driven() || call.Station != r.Layout.Stations[from.Station()].ID || driven.Speed() > 0 {
				t.Fatalf("the train is %v", driven.Status())
			}
			if g := play(t, w, obey(w)); g.Stars < 2 || g.Stops != c.stops || !g.Verdicts[0].Booked {
				t.Errorf("%v with %d stars: %+v", g.Ending, g.Stars, g.Verdicts)
			}
			var file bytes.Buffer
			if err := errors.Join(w.Record(&file), must(sim.OpenReplay(&file)).Verify()); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestADriverWhoDawdlesIsLateEvenWithNoTimetable(t *testing.T) {
	r := railway("junction")
	from := r.Departures()[0][0]
	w := joined(must(Drive{r, from, r.Onward(from)[0]}.Prepare(unhurried)))
	w.Run(4 * time.Minute)
	if g := play(t, w, obey(w)); !slices.Contains(g.Losses, sim.Loss{Kind: sim.LossPunctuality, Points: 500}) {
		t.Errorf("the losses are %v", g.Losses)
	}
}

func TestATrainThatNeverGetsThereIsRefusedAndASurveyCanBeCancelled(t *testing.T) {
	doc := maps.Parse("", []byte(`
nodes: {w: {at: [0, 0]}}
tracks: {main: {from: w, path: [{straight: 2000}]}}
stations: {a: {platforms: {1: {track: main, from: 20, to: 120}}}, b: {platforms: {1: {track: main, from: 1800, to: 1900}}}}
trains: {t: {stops: [a, b]}, dead: {track: main, at: 1000}}`))
	r := must(On(doc.Layout))
	from := r.Departures()[0][0]
	d := Drive{r, from, r.Onward(from)[0]}
	if _, err := d.Prepare(unhurried); err != ErrNeverRuns {
		t.Errorf("the error is %v", err)
	}
	if _, err := d.Prepare(func(float64) bool { return false }); err != ErrCancelled {
		t.Errorf("the error is %v", err)
	}
	if signals := r.Signals(0); signals != nil {
		t.Errorf("plain line has signals to work: %v", signals)
	}
}

// shiftAt returns the shift of a station's second hour.
func shiftAt(r *Railway, station int) Shift { return Shift{r, station, r.Hours()[station][1].From} }

// busiest returns the station that has most signals to work.
func busiest(r *Railway) (station int) {
	for i := range signalbox.Stations(r.Layout) {
		if len(r.Signals(i)) > len(r.Signals(station)) {
			station = i
		}
	}
	return station
}

// leftOnAutomatic returns the same game, but with nobody at the signals.
func leftOnAutomatic(l *plan.Layout) *sim.World {
	p := *l.Plan
	p.Scenario = new(*p.Scenario)
	p.Scenario.Signals = nil
	return joined(must(recompile(l, &p)))
}

// copying returns a dispatcher who sets each route that another world's signalling does.
func copying(w, other *sim.World) func() {
	var routes []sim.SetRoute
	cleared := map[int]bool{}
	for i := range w.Layout().Signals {
		cleared[i] = other.Aspect(i) != sim.Stop
	}
	return func() {
		for other.Now() < w.Now()+second/5 {
			other.Step()
			for i, s := range w.Layout().Signals {
				clear := s.Manual && other.Aspect(i) != sim.Stop
				if clear && !cleared[i] {
					routes = append(routes, routeFrom(other, i))
				}
				cleared[i] = clear
			}
		}
		// A route that is refused keeps its place ahead of the later ones from its signal.
		waiting := map[string]bool{}
		routes = slices.DeleteFunc(routes, func(r sim.SetRoute) bool {
			waiting[r.Signal] = waiting[r.Signal] || w.Do(r) != nil
			return !waiting[r.Signal]
		})
	}
}

// routeFrom returns the longest route from a signal that is reserved for a train.
func routeFrom(w *sim.World, signal int) (best sim.SetRoute) {
	var reserved []track.Span
	for _, t := range w.Trains() {
		reserved = t.Authority(reserved)
	}
	var most track.Dist
	for _, to := range w.Destinations(signal) {
		route, length := sim.SetRoute{Signal: w.Layout().Signals[signal].ID, To: to}, track.Dist(0)
		for _, span := range w.RoutePath(route) {
			for _, held := range reserved {
				if held.Overlaps(span) {
					length += 2 * (min(held.To, span.To) - max(held.From, span.From))
				}
			}
			length -= span.Length()
		}
		if best.Signal == "" || length > most {
			best, most = route, length
		}
	}
	return best
}

func TestParIsWhatTheAutomaticSignallingScoresInTheGame(t *testing.T) {
	for _, name := range []string{"coast", "junction"} { // with a timetable, and with none
		r := railway(name)
		l := must(shiftAt(r, busiest(r)).Prepare(unhurried))
		s, w := l.Plan.Scenario, leftOnAutomatic(l)
		w.Run(time.Hour)
		g := w.Game()
		if miss := float64(*s.Par) - g.Late.Seconds(); len(s.Events) < 2 || miss < 0 || miss >= 1 || g.Score != 900 && g.Score != 901 {
			t.Errorf("%s: par is %v s after %d troubles, but it loses %v, and scores %d", name, *s.Par, len(s.Events), g.Late, g.Score)
		}
	}
}

func TestAShiftIsWonByHandAndNotByDoingNothingOrHandingItBack(t *testing.T) {
	r := railway("coast")
	l := must(shiftAt(r, busiest(r)).Prepare(unhurried))
	w := joined(l)
	own := l.Signals[r.Signals(busiest(r))[0]].ID
	if refusal, ok := errors.AsType[*sim.Refusal](w.Do(sim.SetManual{Signal: own})); !ok || refusal.Kind != sim.StaysManual {
		t.Errorf("handing a signal back gives %v", refusal)
	}
	if g := play(t, w, copying(w, leftOnAutomatic(l))); g.Stars < 3 {
		t.Errorf("copying the automatic routes: %v with %d, after %v", g.Ending, g.Score, g.Late)
	}
	w = joined(l)
	w.Run(time.Hour)
	if g := w.Game(); g.Ending != sim.LowScore {
		t.Errorf("doing nothing: %v with %d", g.Ending, g.Score)
	}
}

func TestATrainThatIsOverdueInAShiftIsNeverOnTime(t *testing.T) {
	r := railway("junction") // Only the shift gives its trains times.
	w := joined(must(shiftAt(r, busiest(r)).Prepare(unhurried)))
	w.Run(15 * time.Minute)
	var most time.Duration
	for _, train := range w.Trains() {
		if due, ok := train.NextStop(); ok && due.Arrive != nil {
			overdue := (w.Now() - *due.Arrive).Duration()
			most = max(most, overdue)
			if train.ExpectedDelay() < overdue {
				t.Errorf("%s is %v overdue, but expected %v late", train.ID(), overdue, train.ExpectedDelay())
			}
		}
	}
	if most == 0 {
		t.Error("no train was held at a signal")
	}
}

func TestAShiftIsTheSameEachTimeAndKeepsItsKeyWhenChosenFromItself(t *testing.T) {
	r := railway("junction")
	first := shiftAt(r, busiest(r))
	l := must(first.Prepare(unhurried))
	again := shiftAt(must(On(l)), first.Station)
	if again.Key() != first.Key() || !reflect.DeepEqual(must(again.Prepare(unhurried)).Plan, l.Plan) {
		t.Errorf("%s is not %s", again.Key(), first.Key())
	}
	if later := (Shift{r, first.Station, first.From + 3600}); later.Key() == first.Key() {
		t.Error("another hour has the same key")
	}
}
