package sim_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

func TestRunningTimesAreWithinOnePercentOfTrainRuns(t *testing.T) {
	dir := os.Getenv("RAILSIM_REFERENCE_DATA")
	if dir == "" {
		t.Skip("RAILSIM_REFERENCE_DATA is not set")
	}
	file, err := os.Open(filepath.Join(dir, "runtime", "expected.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) != 10 {
		t.Fatal(len(rows), err)
	}
	for _, row := range rows[1:] {
		layout, err := maps.Load(filepath.Join(dir, "runtime", row[0]))
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(layout)
		w.Run(20 * time.Minute)
		got := w.Trains()[0].Calls()[0].Arrived.Seconds()
		want, _ := strconv.ParseFloat(row[1], 64)
		t.Logf("| %s | %.2f | %.2f | %+.2f %% |", row[0], want, got, 100*(got/want-1))
		near(t, row[0], got, want, want/100)
	}
}

func TestAConstantSpeedTrainCoversTheSameDistanceEachTickAcrossTracksAndSwitches(t *testing.T) {
	for _, start := range []string{"track: line0, at: 2000", "track: loop1, at: 300, facing: backward"} {
		s := singleLine{loops: 1}.sketch()
		add(&s.trains, "t: {%s, constant_speed: 72}", start)
		w := worldOf(t, s.String())
		train, net := w.Trains()[0], w.Layout().Net
		for range 5000 {
			before := net.Pose(train.Head())
			w.Step()
			near(t, "a step", net.Pose(train.Head()).Dist(before.Point), 0.4, 3e-6)
		}
		w.Run(time.Hour)
		if end := net.Tracks[train.Head().Track]; train.Speed() != 0 || train.Head().At != end.Length || end.Name[4] != '1' {
			t.Errorf("it is at %v on %s; want it halted at the buffer of the straight platform", train.Head(), end.Name)
		}
		wantNoIncident(t, w)
	}
}

func TestATrainStopsOnItsMarkOnAnyGrade(t *testing.T) {
	for _, permille := range []int{-80, -35, 0, 35, 70} {
		w := worldOf(t, fmt.Sprintf(`
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 3000}], grades: [{at: 1000, permille: %d}]}}
stations: {end: {platforms: {1: {track: line, from: 2800, to: 3000}}}}
trains: {t: {track: line, at: 100, stops: [end]}}`, permille))
		w.Run(10 * time.Minute)
		near(t, "the head", w.Trains()[0].Head().At.Metres(), 3000, 0.001)
		wantNoIncident(t, w)
	}
}

func TestATrainTooWeakForAGradeStallsAndSaysSo(t *testing.T) {
	w := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 9000}], grades: [{at: 1500, permille: 50}]}}
signals: {s: {track: line, at: 1000}}
stations: {top: {platforms: {1: {track: line, from: 8500, to: 9000}}}}
trains:
  goods: {stock: freight, track: line, at: 900, stops: [top]}
  behind: {track: line, at: 200, stops: [top]}`)
	w.Run(time.Hour)
	if goods, behind := w.Trains()[0].Status(), w.Trains()[1].Status(); goods.Kind != sim.StuckOnGrade || behind.Kind != sim.Blocked {
		t.Error(statuses(w))
	}
	if s := w.Summary(); len(s.Incidents) != 1 || s.Incidents[0].Kind != sim.Stalled {
		t.Errorf("the incidents are %v", s.Incidents)
	}
}

func TestSignalsShowClearCautionAndStopAheadOfATrain(t *testing.T) {
	w := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 4000}]}}
signals: {s0: {track: line, at: 500}, s1: {track: line, at: 1000}, s2: {track: line, at: 1500}}
stations: {end: {platforms: {1: {track: line, from: 3800, to: 4000}}}}
trains:
  t: {track: line, at: 400, stops: [end]}
  parked: {track: line, at: 1800}`)
	aspects := func() string { return fmt.Sprint(w.Aspect(0), w.Aspect(1), w.Aspect(2)) }
	if got := aspects(); got != "clear caution stop" {
		t.Errorf("the signals show %s", got)
	}
	runUntil(t, w, time.Minute, func() bool { return w.Trains()[0].Head().At > 500*track.Metre })
	if got := aspects(); got != "stop caution stop" {
		t.Errorf("once it has passed the first, the signals show %s", got)
	}
}

func TestATimetableIsKeptAcrossMidnightAndDelayIsMeasured(t *testing.T) {
	w := worldOf(t, plainLine+`start_time: "23:58"
trains:
  t:
    track: line
    at: 250
    then: leave
    stops:
      - {station: west, depart: "23:59"}
      - {station: mid, arrive: "24:00", depart: "00:05"}
      - {station: east, dwell: 45}`)
	w.Run(15 * time.Minute)
	train := w.Trains()[0]
	calls := train.Calls()
	near(t, "the first departure", calls[0].Departed.Seconds(), 60, 0)
	near(t, "the second", calls[1].Departed.Seconds(), 420, 0)
	near(t, "the delay", calls[1].Delay.Seconds(), calls[1].Arrived.Seconds()-120, 1e-9)
	near(t, "the last dwell", (calls[2].Departed - calls[2].Arrived).Seconds(), 45, 0)
	if train.OnMap() || calls[0].Delay != 0 {
		t.Errorf("it is %v, after %+v", train.Status(), calls)
	}
}

func TestAPatternRunsItsTimetableAgainUntilItsEnd(t *testing.T) {
	w := worldOf(t, plainLine+`trains:
  t: {stops: [{station: west, depart: "08:05"}, east], every: 10 min, until: "08:35"}
expect:
  - {train: t-4, arrives: east, by: "08:39"}
  - {max_delay: 0}
  - {train: t-4, arrives: east, by: "08:36"}`)
	w.Run(time.Hour)
	if len(w.Trains()) != 4 {
		t.Fatal(statuses(w))
	}
	for i, train := range w.Trains() {
		near(t, "a departure", train.Calls()[0].Departed.Seconds(), float64(300+600*i), 0)
	}
	// 3.7 km take over two minutes at 100 km/h.
	if e := w.Summary().Expectations; !e[0].Met || !e[1].Met || e[2].Met {
		t.Errorf("got %+v", e)
	}
}

func TestARepeatingTrainKeepsOnlyItsFirstLapsTimesUnlessItHasAPattern(t *testing.T) {
	const train = `trains: {t: {stops: [{station: west, depart: "08:05"}, east, west], then: repeat%s}}`
	plain, patterned := worldOf(t, plainLine+fmt.Sprintf(train, "")), worldOf(t, plainLine+fmt.Sprintf(train, `, every: 20 min, until: "08:30"`))
	plain.Run(time.Hour)
	patterned.Run(time.Hour)
	back := plain.Trains()[0].Calls()[2]
	near(t, "the dwell", (back.Departed - back.Arrived).Seconds(), 30, 0)
	calls := patterned.Trains()[0].Calls()
	near(t, "the second lap's start", calls[2].Departed.Seconds(), 25*60, 0)
	if len(calls) != 5 || plain.Trains()[0].Calls()[3].Station != "east" {
		t.Errorf("got %+v", calls)
	}
}

func TestATrainEntersAtItsTimeOrAsSoonAfterAsIsSafe(t *testing.T) {
	w := worldOf(t, plainLine+`trains:
  first: {track: line, at: 250, enter: "08:01", stops: [{station: west, dwell: 60}, east], then: leave}
  second: {track: line, at: 250, enter: "08:01", stops: [east], then: leave}`)
	first, second := w.Trains()[0], w.Trains()[1]
	runUntil(t, w, time.Hour, first.OnMap)
	near(t, "the first entry", w.Now().Seconds(), 60, 0)
	runUntil(t, w, time.Hour, second.OnMap)
	if tail := first.Tail().At.Metres(); tail < 250 || tail > 280 {
		t.Errorf("the second entered with the first's tail at %g m", tail)
	}
	finishes(t, w, "first", "second")
}

func TestOnlyTheLastThousandCallsAreKept(t *testing.T) {
	w := worldOf(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 100}]}}
stations: {a: {platforms: {1: {track: line, from: 0, to: 40}}}, b: {platforms: {1: {track: line, from: 60, to: 100}}}}
trains: {t: {stock: tram, stops: [{station: a, dwell: 0}, {station: b, dwell: 0}], then: repeat}}`)
	w.Run(6 * time.Hour)
	calls := resumed(t, w).Trains()[0].Calls()
	if len(calls) != 1000 || (w.Now()-calls[999].Arrived).Seconds() > 30 {
		t.Fatalf("there are %d calls", len(calls))
	}
	for i, call := range calls[1:] {
		if call.Arrived <= calls[i].Arrived || call.Station == calls[i].Station {
			t.Fatalf("%+v follows %+v", call, calls[i])
		}
	}
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	for _, yaml := range []string{rings(20), singleLine{loops: 2, partWay: true, halts: true}.crowded(0).String()} {
		w := worldOf(t, yaml)
		w.Run(9 * time.Hour)
		// The record of calls doubles a few times before it is full.
		if n := testing.AllocsPerRun(100, func() { w.Run(time.Minute) }); n > 0 {
			t.Errorf("a minute allocates %g times", n)
		}
	}
}

func TestTrainsThatCouldNotRunAreErrorsInTheMap(t *testing.T) {
	for trains, want := range map[string]string{
		"{x: {track: across, at: 1020}, y: {track: up, at: 1020}}":        `train "y" starts on top of train "x"`,
		"{x: {track: across, at: 500}, y: {track: across, at: 579}}":      `train "y" starts on top of train "x"`,
		"{x: {track: across, at: 30}}":                                    "its tail is 50 m beyond the buffer stop",
		"{x: {track: across, at: 100, stops: [a, a]}}":                    `cannot reach "a" from "a"`,
		"{x: {track: up, at: 100, stops: [a]}}":                           `cannot reach "a" from where it starts`,
		`{x: {stops: [a], every: 60, until: "09:00"}, x-2: {stops: [a]}}`: `both give a train named "x-2"`,
		`{x: {stops: [{station: a, arrive: "08:10", depart: "08:09"}]}}`:  "1 min before the one ahead of it",
	} {
		yaml := crossing(0) + "stations: {a: {platforms: {1: {track: across, from: 1500, to: 1700}}}}\ntrains: " + trains
		if err := maps.Parse("bad.yaml", []byte(yaml)).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", trains, err, want)
		}
	}
}

func TestTrainsEnterABusyRingAtTheFirstGap(t *testing.T) {
	s := &sketch{
		nodes:    []string{"a: {at: [0, 0]}"},
		tracks:   []string{"r: {from: a, to: a, path: [{curve: {turn: left, radius: 400, angle: 360, transition: 0}}]}"},
		stations: []string{"a: {platforms: {1: {track: r, from: 100, to: 220}}}", "b: {platforms: {1: {track: r, from: 1300, to: 1420}}}"},
		trains:   []string{"t: {stops: [a, b], then: repeat, count: 7}"},
	}
	for at := 250; at < 2500; at += 300 {
		add(&s.signals, "s%d: {track: r, at: %[1]d}", at)
	}
	w := worldOf(t, s.String())
	runUntil(t, w, 10*time.Minute, w.Trains()[6].OnMap)
	keepsRunning(t, w, 2, 20*time.Minute)
}
