package trial

import (
	"math/rand/v2"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A line is a straight railway, built with the player's tools.
type line struct {
	testing.TB
	gesture.Site
	stations []string
}

// newLine lays track with stations 3 km apart, the first and last at its ends.
func newLine(t testing.TB, stations int) *line {
	empty, _ := plan.Compile(new(plan.Plan))
	l := &line{TB: t, Site: gesture.Site{Layout: empty}}
	l.build(gesture.Lay(l.Site, l.Snap(track.Point{}, 3), l.Snap(track.Point{X: 3000 * float64(stations-1)}, 3), gesture.Style{}))
	for i := range stations {
		l.build(gesture.AddPlatform(l.Site, l.on(3000*float64(i)), 120))
		l.stations = append(l.stations, l.Stations[i].ID)
	}
	return l
}

func (l *line) on(x float64) gesture.Anchor {
	a, _ := l.SnapToTrack(track.Point{X: x, Y: 1}, 50)
	return a
}

func (l *line) build(patch plan.Patch, err error) {
	l.Helper()
	preview := l.Preview(patch)
	if err != nil || preview.After == nil {
		l.Fatal(err, preview.Problems)
	}
	l.Layout = preview.After
}

func (l *line) service(stations []string) plan.Train {
	patch, _ := gesture.AddService(l.Site, stations, "railcar", 1)
	return *patch.Trains[0].Put
}

// try finishes the trial of a new service.
func (l *line) try(stations ...string) *Trial {
	t := New(l.Layout, l.service(stations))
	for !t.Answers(MostTrains) {
		t.Advance()
	}
	return t
}

func TestAPlainSingleLineWorksOneTrainAndALoopWouldHelp(t *testing.T) {
	l := newLine(t, 2)
	got := l.try(l.stations...)
	if got.Room != 1 || got.Remedy == nil || got.Remedy.Kind != PassingLoop {
		t.Fatalf("room for %d, with remedy %+v", got.Room, got.Remedy)
	}
	l.Layout = got.Remedy.build(l.Site)
	if room := l.try(l.stations...).Room; room < 2 {
		t.Errorf("with the loop there is room for %d", room)
	}
}

func TestALoopAtAStationIsPreferredToOneBetweenStations(t *testing.T) {
	l := newLine(t, 3)
	if r := l.try(l.stations...).Remedy; r == nil || r.Kind != StationLoop || r.Station != l.stations[1] {
		t.Errorf("got %+v", r)
	}
}

func TestAnotherServiceTakesUpTheRoom(t *testing.T) {
	l := newLine(t, 2)
	l.build(gesture.AddService(l.Site, l.stations, "railcar", 1))
	if room := l.try(l.stations[1], l.stations[0]).Room; room != 0 {
		t.Errorf("room for %d on a single line that has a train", room)
	}
}

func TestAServiceKeepsItsRoomWhileALaterOneWaitsToEnter(t *testing.T) {
	l := newLine(t, 2)
	l.build(gesture.AddService(l.Site, l.stations, "railcar", 1))
	l.build(gesture.AddService(l.Site, []string{l.stations[1], l.stations[0]}, "railcar", 1))
	for i, want := range []int{1, 0} {
		trial := New(l.Layout, l.Plan.Trains[i])
		for !trial.Counted {
			trial.Advance()
		}
		if trial.Room != want {
			t.Errorf("service %d has room for %d, want %d", i, trial.Room, want)
		}
	}
}

// The player buys trains one at a time, at any moment, on lines with loops anywhere.
func TestAllTheTrainsForWhichThereWasRoomRunInTheGame(t *testing.T) {
	for seed := range uint64(6) {
		rng := rand.New(rand.NewPCG(seed, 5))
		l := newLine(t, 2+rng.IntN(3))
		for i, id := range l.stations {
			if rng.IntN(2) == 0 {
				l.build(gesture.LoopAt(l.Site, id, true))
			}
			if i > 0 && rng.IntN(3) == 0 {
				l.build(gesture.LoopBetween(l.Site, l.stations[i-1], id, true))
			}
		}
		room, service, w := l.try(l.stations...).Room, l.service(l.stations), sim.New(l.Layout)
		for service.Count = 1; service.Count <= room; service.Count++ {
			var patch plan.Patch
			patch.Trains.Put(service)
			if err := w.Do(sim.Edit{Patch: patch}); err != nil {
				t.Fatal(err)
			}
			w.Run(time.Duration(rng.IntN(600)) * time.Second)
		}
		w.Run(2 * time.Hour)
		running := 0
		for _, train := range w.Trains() {
			if train.OnMap() {
				running++
			}
		}
		if running != room {
			t.Errorf("seed %d: the trial said %d, and %d run", seed, room, running)
		}
	}
}
