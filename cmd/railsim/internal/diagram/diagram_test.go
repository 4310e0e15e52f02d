package diagram

import (
	"math"
	"slices"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// The main line runs east along y = 0, with stations at 100, 3,500 and 8,100 m.
const line = `
start_time: "08:00"
nodes: {west: {at: [0, 0]}, beside: {at: [0, 15]}}
tracks:
  first: {from: west, to: a, path: [{straight: 3000}]}
  main: {from: a, to: b, path: [{straight: 1000}]}
  loop: {from: a, to: b, path: [{shift: {left: 5, over: 100}}, {straight: 800}, connect]}
  last: {from: b, to: east, path: [{straight: 6000}]}
  branch: {from: b, to: end, path: [{curve: {turn: right, radius: 500, angle: 60}}, {straight: 1000}]}
  apart: {from: beside, path: [{straight: 10000}]}
stations:
  west: {platforms: {"1": {track: first, from: 0, to: 200}}}
  mid: {platforms: {"1": {track: main, from: 400, to: 600}}}
  east: {platforms: {"1": {track: last, from: 4000, to: 4200}}}
  halt: {platforms: {"1": {track: branch, from: 900, to: 1100}}}
trains:
  short: {track: last, at: 2000, stops: [east]}
  long: {track: main, at: 420, facing: backward, stops: [mid, west, east], then: repeat}
  country: {track: first, at: 190, stops: [west, halt]}
`

const ring = `
nodes: {a: {at: [0, 0]}}
tracks: {ring: {from: a, to: a, path: [{curve: {turn: left, radius: 500, angle: 360, transition: 0}}]}}
trains: {round: {track: ring, at: 100, constant_speed: 72}}
`

func compile(t *testing.T, text string) *plan.Layout {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

func pointOn(l *plan.Layout, name string, metres float64) track.Point {
	id, _ := l.TrackID(name)
	return l.Net.Tracks[id].Pose(track.DistOf(metres)).Point
}

func stationsOn(l *plan.Layout, a *Axis) (ids []string) {
	for _, s := range a.Stations {
		ids = append(ids, l.Stations[s.Index].ID)
	}
	return ids
}

func TestLoopsAndParallelTracksLieOnTheAxisAndBranchesOffIt(t *testing.T) {
	l := compile(t, line)
	a := NewAxis(l, MainService(l)) // from 100 m to 8,100 m
	for _, c := range []struct {
		track    string
		at, want float64
	}{
		{"first", 0, -100}, {"first", 100, 0}, {"main", 100, 3000}, {"loop", 500, 3400},
		{"apart", 6100, 6000}, {"last", 4100, 8000}, {"last", 4130, 8030}, {"last", 4400, 8300},
	} {
		if got, on := a.Place(pointOn(l, c.track, c.at)); !on || math.Abs(got-c.want) > 1 {
			t.Errorf("%s at %v is %v along the axis (%v), want %v", c.track, c.at, got, on, c.want)
		}
	}
	for _, off := range []track.Point{pointOn(l, "branch", 1000), pointOn(l, "last", 4600)} {
		if _, on := a.Place(off); on {
			t.Errorf("%v is on the axis", off)
		}
	}
}

func TestTheAxisFollowsItsServiceAndListsStationsInTheMapsOrder(t *testing.T) {
	l := compile(t, line)
	for i, want := range [][]string{{"east"}, {"west", "mid", "east"}, {"west", "mid", "halt"}} {
		if got := stationsOn(l, NewAxis(l, &l.Services[i])); !slices.Equal(got, want) {
			t.Errorf("along %s the stations are %v, want %v", l.Services[i].ID, got, want)
		}
	}
}

func TestARingsAxisGoesRoundOnce(t *testing.T) {
	l := compile(t, ring)
	if got, want := NewAxis(l, MainService(l)).Length, 2*math.Pi*500; got > want || got < want-abreast {
		t.Errorf("the axis is %v m long, want just under %v", got, want)
	}
}

func TestEveryBundledServiceHasAnAxisWithTwoOfItsStops(t *testing.T) {
	for _, name := range maps.Railways() {
		l, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for i := range l.Services {
			s := &l.Services[i]
			a, on := NewAxis(l, s), map[int]bool{}
			for _, stop := range s.Stops {
				if _, ok := a.Station(stop.Station); ok {
					on[stop.Station] = true
				}
			}
			if len(on) < min(len(s.Stops), 2) {
				t.Errorf("%s: the axis of %s has only %v", name, s.ID, stationsOn(l, a))
			}
		}
	}
}

func TestATraceBreaksWhereATrainComesRoundToTheStart(t *testing.T) {
	l := compile(t, ring)
	a := NewAxis(l, MainService(l))
	var trace Trace
	for metres := 1000.0; metres < 5000; metres += 50 {
		trace.Add(a, time.Duration(metres)*time.Second, pointOn(l, "ring", math.Mod(metres, 2*math.Pi*500)), 50)
	}
	if len(trace.Lines) != 2 {
		t.Fatalf("passing the start once made %d lines", len(trace.Lines))
	}
	trace.Forget(4000 * time.Second)
	if len(trace.Lines) != 1 || trace.Lines[0][0].Time != 4000*time.Second {
		t.Errorf("after forgetting, the lines are %v", trace.Lines)
	}
}

func TestATrainThatOnlyCrossesTheAxisLeavesNoLine(t *testing.T) {
	l := compile(t, line)
	a := NewAxis(l, MainService(l))
	var trace Trace
	for y := -200.0; y <= 200; y += 20 {
		trace.Add(a, time.Duration(y+200)*time.Second, track.Point{X: 2000 + y/2, Y: y}, 23)
	}
	if len(trace.Lines) != 0 {
		t.Errorf("the lines are %v", trace.Lines)
	}
}

func TestATimetableHasALineForEachLapInView(t *testing.T) {
	l := compile(t, line)
	s := plan.Service{Every: 10 * time.Minute, Laps: 6, Stops: []plan.BookedStop{
		{Station: 0, Depart: new(time.Minute)},
		{Station: 3, Arrive: new(2 * time.Minute)}, // off the axis
		{Station: 2, Arrive: new(8 * time.Minute)},
	}}
	laps := NewAxis(l, MainService(l)).Timetable(&s, 19*time.Minute, 35*time.Minute)
	if len(laps) != 2 {
		t.Fatalf("the laps are %v, want those that start at 21 and 31 min", laps)
	}
	if end := laps[1][1]; laps[0][0].Time != 21*time.Minute || end.Time != 38*time.Minute || math.Abs(end.At-8000) > 1 {
		t.Errorf("the laps are %v", laps)
	}
}

// The line climbs east, back west and east again. Each stub is 200 m long, with a
// platform whose middle is 140 m along it.
const zigzag = `
nodes: {foot: {at: [0, 0]}}
tracks:
  one: {from: foot, to: a, path: [{straight: 1000}]}
  stub-a: {from: a, path: [{straight: 200}]}
  two: {from: a, reverse: true, to: b, path: [{curve: {turn: right, radius: 400, length: 100, transition: 0}}, {straight: 900}]}
  stub-b: {from: b, path: [{straight: 200}]}
  three: {from: b, reverse: true, path: [{curve: {turn: left, radius: 400, length: 100, transition: 0}}, {straight: 900}]}
stations:
  foot: {platforms: {"1": {track: one, from: 0, to: 100}}}
  lower: {platforms: {"1": {track: stub-a, from: 90, to: 190}}}
  upper: {platforms: {"1": {track: stub-b, from: 90, to: 190}}}
  top: {platforms: {"1": {track: three, from: 850, to: 950}}}
trains:
  t: {stock: railcar, stops: [foot, lower, upper, top, upper, lower, foot]}
`

func TestTheAxisFollowsSwitchbacks(t *testing.T) {
	l := compile(t, zigzag)
	a := NewAxis(l, MainService(l))
	if got := stationsOn(l, a); !slices.Equal(got, []string{"foot", "lower", "upper", "top"}) {
		t.Fatalf("the stations are %v", got)
	}
	for i, want := range []float64{950 + 140, 140 + 1000 + 140, 140 + 900} {
		if got := a.Stations[i+1].Middle() - a.Stations[i].Middle(); math.Abs(got-want) > 1 {
			t.Errorf("leg %d is %v m long, want %v", i, got, want)
		}
	}
}

func TestATrainsLineGoesOnThroughASwitchbackInEitherDirection(t *testing.T) {
	l := compile(t, zigzag)
	a, w := NewAxis(l, MainService(l)), sim.New(l)
	var trace Trace
	for train := w.Trains()[0]; train.Status().Kind != sim.Finished; w.Run(time.Second) {
		trace.Add(a, w.Now().Duration(), Middle(l.Net, train), 30)
	}
	if len(trace.Lines) != 1 {
		t.Fatalf("the run makes %d lines", len(trace.Lines))
	}
	var up, down float64
	for i, m := range trace.Lines[0][1:] {
		move := m.At - trace.Lines[0][i].At
		up, down = up+max(move, 0), down+max(-move, 0)
	}
	// It stops up to 50 m from the middle of each end's platform.
	if math.Abs(up-3410) > 100 || math.Abs(down-3410) > 100 {
		t.Errorf("the line goes %v m one way and %v m the other, want 3,410 m each", up, down)
	}
}

func TestChosenStationsGiveTheLineBetweenThemInTheirOrder(t *testing.T) {
	l := compile(t, line)
	const west, mid, east, halt = 0, 1, 2, 3
	if got := NewAxis(l, MainService(l)).Between([]int{west, halt}); got != nil {
		t.Errorf("the main line has %v", got)
	}
	var got []int
	for _, s := range AxisThrough(l, []int{halt, west}).Between([]int{halt, west}) {
		got = append(got, s.Index)
	}
	if !slices.Equal(got, []int{halt, mid, west}) {
		t.Errorf("from the halt to the west are stations %v", got)
	}
	if AxisThrough(l, []int{halt, east}) != nil {
		t.Error("there is a line from one branch to the other")
	}
}
