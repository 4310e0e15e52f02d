package sim_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// fourStations is a plain line with a station every 2 km, and the given train.
func fourStations(train string) string {
	s := &sketch{nodes: []string{"w: {at: [0, 0]}"}, tracks: []string{"m: {from: w, speed: 72, path: [{straight: 6500}]}"}, trains: []string{"t: " + train}}
	for i, name := range []string{"A", "B", "C", "D"} {
		add(&s.stations, `%s: {platforms: {"1": {track: m, from: %d, to: %d}}}`, name, 2000*i+20, 2000*i+140)
	}
	return s.String()
}

func changeStops(t *testing.T, w *sim.World, change func([]plan.Stop) []plan.Stop) {
	t.Helper()
	var patch plan.Patch
	edited := w.Layout().Plan.Trains[0]
	edited.Stops = change(slices.Clone(edited.Stops))
	patch.Trains.Put(edited)
	do(t, w, sim.Edit{Patch: patch})
}

func callsOf(t sim.Train) (stations string) {
	for _, c := range t.Calls() {
		stations += c.Station
	}
	return stations
}

func TestATrainKeepsItsPlaceWhenItsStopsAreEdited(t *testing.T) {
	for _, c := range []struct {
		before, after string
		made          int // calls, when the edit comes
		running       bool
		want          string
	}{
		{"ABCB", "ABCDCB", 3, true, "ABCBABCDC"},
		{"ABCB", "ABCDCB", 3, false, "ABCDCBA"},
		{"ABCB", "ABCDCB", 2, true, "ABCDCBA"},
		{"ABCDCB", "ABCB", 4, true, "ABCDCBABCB"},
		{"ABCB", "ACB", 3, true, "ABCBACB"},
		{"BCDC", "ABCDCB", 3, true, "BCDCBAB"},
	} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			var names []string
			for _, name := range c.before {
				names = append(names, string(name)+",")
			}
			w := worldOf(t, fourStations(fmt.Sprintf("{then: repeat, stops: %v}", names)))
			train := trainOf(t, w, "t")
			runUntil(t, w, time.Hour, func() bool { return len(train.Calls()) == c.made && (!c.running || train.Speed() > 30) })
			changeStops(t, w, func([]plan.Stop) (stops []plan.Stop) {
				for _, name := range c.after {
					stops = append(stops, plan.Stop{Station: string(name)})
				}
				return stops
			})
			runUntil(t, w, time.Hour, func() bool { return len(train.Calls()) == len(c.want) })
			if got := callsOf(train); got != c.want {
				t.Errorf("it called at %s", got)
			}
		})
	}
}

func TestAStandingTrainTakesUpANewDepartureTime(t *testing.T) {
	for _, minute := range []plan.Clock{3, 20} {
		w := worldOf(t, fourStations(`{stops: [{station: A, depart: "08:10"}, B]}`))
		w.Run(time.Minute)
		depart := 8*3600 + 60*minute
		changeStops(t, w, func(stops []plan.Stop) []plan.Stop { stops[0].Depart = &depart; return stops })
		w.Run(30 * time.Minute)
		if c := trainOf(t, w, "t").Calls()[0]; w.Clock(c.Departed) != depart || w.Clock(c.Booked.Depart) != depart || c.Delay > time.Second {
			t.Errorf("booked for %v, the call was %+v", depart, c)
		}
	}
}

func TestAFinishedTrainKeepsTheTimesOfStopsThatAreAdded(t *testing.T) {
	w := worldOf(t, fourStations(`{stops: [A, B]}`))
	w.Run(10 * time.Minute)
	depart := plan.Clock(8*3600 + 30*60)
	changeStops(t, w, func(stops []plan.Stop) []plan.Stop {
		return append(stops, plan.Stop{Station: "C", Depart: &depart}, plan.Stop{Station: "D"})
	})
	w.Run(time.Hour)
	if calls := trainOf(t, w, "t").Calls(); len(calls) != 4 || w.Clock(calls[2].Departed) != depart {
		t.Errorf("the calls were %+v", calls)
	}
}

func TestBookedTimesAndTrailsSurviveASave(t *testing.T) {
	w := worldOf(t, fourStations(`{stops: [{station: A, depart: "08:01"}, {station: B, arrive: "08:04"}, C]}`))
	w.Run(5 * time.Minute)
	train := trainOf(t, resumed(t, w), "t")
	const minute = sim.Tick(time.Minute / sim.Step)
	if got := train.Calls(); got[0].Booked != (sim.Booking{Depart: minute, HasDepart: true}) || got[1].Booked != (sim.Booking{Arrive: 4 * minute, HasArrive: true}) {
		t.Errorf("the calls are %+v", got)
	}
	trail := train.Trail(nil)
	if middle := 140 - train.Stock().Length().Metres()/2; len(trail) != 101 || trail[0].Point.X != middle || trail[100].Tick != 5*minute {
		t.Errorf("%d fixes, from %+v", len(trail), trail[0])
	}
}

func TestAFailedTrainSaysWhenItIsRepairedAndHowLateItWillBe(t *testing.T) {
	w := worldOf(t, fourStations(`{stops: [{station: A, depart: "08:00"}, {station: B, arrive: "08:03"}]}`)+
		`scenario: {role: dispatch, events: [{at: "08:01", fail: t, for: 5 min}]}`)
	w.Run(2 * time.Minute)
	train := trainOf(t, w, "t")
	if s := train.Status(); s.Kind != sim.BrokenDown || s.Until.String() != "08:06:00" {
		t.Errorf("the status is %+v", s)
	}
	expected := train.ExpectedDelay()
	w.Run(10 * time.Minute)
	if last, _ := train.LastCall(); (last.Delay-expected).Abs() > time.Second || expected < 3*time.Minute {
		t.Errorf("it was expected %v late, and was %v", expected, last.Delay)
	}
}

func TestAHeldTrainThatHasNotEnteredSaysThatItIsHeld(t *testing.T) {
	w := worldOf(t, fourStations(`{enter: "08:01", stops: [A, B]}`))
	do(t, w, sim.Hold{Train: "t"})
	w.Run(2 * time.Minute)
	if s := trainOf(t, w, "t").Status(); s.Kind != sim.HeldByPlayer || s.Station != "A" {
		t.Errorf("the status is %+v", s)
	}
}

func TestARefusedRouteNamesTheRouteOrClosureInItsWay(t *testing.T) {
	w := worldOf(t, singleLine{loops: 1}.sketch().String())
	refusal := func(c sim.Command) *sim.Refusal {
		r, ok := errors.AsType[*sim.Refusal](w.Do(c))
		if !ok {
			t.Fatalf("%+v was not refused", c)
		}
		return r
	}
	do(t, w, sim.ClosePlatform{Station: "east", Platform: "2"})
	if r := refusal(sim.SetRoute{Signal: "main1e", To: sim.Destination{Station: "east", Platform: "2"}}); r.Closed != (sim.PlatformRef{Station: "east", Platform: "2"}) {
		t.Errorf("got %+v", r)
	}
	do(t, w, sim.SetRoute{Signal: "main1e", To: sim.Destination{Station: "east", Platform: "1"}})
	if r := refusal(sim.SetRoute{Signal: "loop1e", To: sim.Destination{Station: "east", Platform: "1"}}); r.Route != "main1e" {
		t.Errorf("got %+v", r)
	}
}

func TestAStopAwayFromTheMarkCountsDownEightSeconds(t *testing.T) {
	w := worldOf(t, fourStations(`{stops: [A, B]}`))
	tr := trainOf(t, w, "t")
	runUntil(t, w, time.Hour, func() bool { due, _ := tr.NextStop(); return due.Known && due.Distance < 90*track.Metre })
	do(t, w, sim.TakeOver{Train: "t"})
	do(t, w, sim.Drive{Train: "t", Controls: train.Controls{Notch: train.Emergency}})
	runUntil(t, w, time.Minute, func() bool { return tr.Speed() == 0 })
	s, _ := tr.Stopping()
	if !s.Counting || s.Error > -10*track.Metre || s.CountsIn != 8*time.Second-sim.Step {
		t.Fatalf("got %+v", s)
	}
	w.Run(s.CountsIn - sim.Step)
	if before := len(tr.Calls()); before != 1 {
		t.Errorf("the stop counted early")
	}
	w.Step()
	if len(tr.Calls()) != 2 {
		t.Errorf("the stop did not count")
	}
}

func TestTheGameFollowsACommandWithoutAStep(t *testing.T) {
	w := worldOf(t, singleLine{loops: 1}.sketch().String()+`scenario:
  role: dispatch
  time_limit: 10 min
  goals: [{text: clear, when: {cleared: main1e}, by: "08:02"}, {text: never, when: {time: "09:00"}}]
  hints: [{text: set it, until: {cleared: main1e}}]`)
	if g := w.Game(); g.Hint.En != "set it" || g.Deadline != 2*time.Minute {
		t.Errorf("at first the game is %+v", g)
	}
	do(t, w, sim.SetRoute{Signal: "main1e", To: sim.Destination{Station: "east", Platform: "1"}})
	if g := w.Game(); g.Hint.En != "" || !g.Goals[0].Met || g.Deadline != 10*time.Minute {
		t.Errorf("then the game is %+v", g)
	}
}

func TestSignalsAndStationsAreFoundByID(t *testing.T) {
	w := worldOf(t, singleLine{loops: 1}.sketch().String())
	do(t, w, sim.SetRoute{Signal: "main1e", To: sim.Destination{Station: "east", Platform: "1"}})
	signal, _ := w.Signal("main1e")
	station, _ := w.Station("east")
	_, phantom := w.Signal("east")
	if signal.Aspect != sim.Caution || signal.Position.At != 400*track.Metre || len(station.Platforms) != 2 || phantom {
		t.Errorf("got %+v and %+v", signal, station)
	}
}

func TestBogiesStandUnderTheirCars(t *testing.T) {
	w := played(t)
	for _, tr := range w.Trains() {
		bogies := tr.Bogies(nil, 0.5)
		for i, car := range tr.Cars(nil, 0.5) {
			if net := w.Layout().Net; net.Pose(bogies[2*i]).Dist(car.Front) > 1e-6 || net.Pose(bogies[2*i+1]).Dist(car.Rear) > 1e-6 {
				t.Errorf("car %d of %s is off its bogies", i, tr.ID())
			}
		}
	}
}
