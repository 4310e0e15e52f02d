package sim_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// timetabled is west, halt1, halt2 and east, 2.9 km apart, with some trains.
func timetabled(trains ...string) string {
	s := singleLine{loops: 2, halts: true}.sketch()
	s.trains = trains
	return s.String()
}

const (
	outward = `out: {stock: railcar, livery: "#112233", forms: back, stops: [{station: west, depart: "08:01"}, {station: halt1, arrive: "+4:00"}]}`
	back    = `back: {name: Return, stops: [{station: halt1, depart: "08:07"}, {station: west, arrive: "+4:00"}]}`
)

func wantClock(t *testing.T, w *sim.World, what string, at sim.Tick, want string) {
	t.Helper()
	if got := w.Clock(at).String(); got != want {
		t.Errorf("%s at %s, not %s\n%s", what, got, want, statuses(w))
	}
}

// leftStop runs a world until a train has left one of its stops, and returns that call.
func leftStop(t *testing.T, w *sim.World, id string, stop int) sim.Call {
	t.Helper()
	train := trainOf(t, w, id)
	runUntil(t, w, time.Hour, func() bool { return w.Now()%50 == 0 && len(train.Calls()) > stop && train.Calls()[stop].HasLeft })
	return train.Calls()[stop]
}

func runToFinish(t *testing.T, w *sim.World, id string) {
	t.Helper()
	train := trainOf(t, w, id)
	runUntil(t, w, time.Hour, func() bool { return w.Now()%50 == 0 && train.Status().Kind == sim.Finished })
}

func TestAnArrivalBecomesTheTrainThatItFormsWhereItStands(t *testing.T) {
	w := worldOf(t, timetabled(outward, back))
	out, next := trainOf(t, w, "out"), trainOf(t, w, "back")
	var head track.Position
	runUntil(t, w, 10*time.Minute, func() bool {
		if out.OnMap() {
			head = out.Head()
		}
		return next.OnMap()
	})
	arrival, _ := out.LastCall()
	first, _ := next.LastCall()
	if successor, ok := out.Successor(); !ok || successor.ID() != "back" || out.OnMap() {
		t.Errorf("out is %v", out.Status())
	}
	if moved := next.Head().At - head.At; next.Head().Track != head.Track || moved < 0 || moved > track.Millimetre {
		t.Errorf("it was at %v, and is at %v", head, next.Head())
	}
	if first.Station != "halt1" || first.Platform != arrival.Platform || first.Arrived != arrival.Arrived || next.Distance() != 0 {
		t.Errorf("its first call is %+v, after %+v", first, arrival)
	}
	if s := next.Service(); s.Stock != out.Stock() || s.Livery != "#112233" || next.Name().En != "Return" {
		t.Errorf("it is %+v", s)
	}
	if got := out.Status().String(); got != "finished at halt1, and formed back" {
		t.Errorf("out is %q", got)
	}
	wantClock(t, w, "it left", leftStop(t, w, "back", 0).Departed, "08:07:00")
}

func TestALateTrainMakesItsReturnLate(t *testing.T) {
	w := worldOf(t, timetabled(outward, back))
	do(t, w, sim.Hold{Train: "out"})
	for range 2 { // before it is due, and after
		w.Run(4 * time.Minute)
		if s := trainOf(t, w, "back").Status(); s.Kind != sim.WaitingForSet || s.Other != "out" {
			t.Errorf("back is %v", s)
		}
	}
	do(t, w, sim.Hold{Train: "out", Release: true})
	left := leftStop(t, w, "back", 0)
	arrival, _ := trainOf(t, w, "out").LastCall()
	if stood := (left.Departed - arrival.Arrived).Duration(); stood < 30*time.Second || stood > 31*time.Second || left.Delay < 3*time.Minute {
		t.Errorf("it stood for %v, and left %v late", stood, left.Delay)
	}
}

func TestOrdersGivenToATrainHoldWhenItIsFormed(t *testing.T) {
	for _, orders := range [][2]sim.Command{
		{sim.Hold{Train: "back"}, sim.Hold{Train: "back", Release: true}},
		{sim.Fail{Train: "back"}, sim.Fail{Train: "back", Repair: true}},
	} {
		w := worldOf(t, timetabled(outward, back))
		do(t, w, orders[0])
		w.Run(10 * time.Minute)
		do(t, w, orders[1])
		wantClock(t, w, fmt.Sprintf("after %T it left", orders[0]), leftStop(t, w, "back", 0).Departed, "08:10:00")
		runToFinish(t, w, "back")
	}
}

// The terminus has one platform, so the second train may come in only behind the first's return.
func TestNoTrainIsSentAfterOneThatMustComeBackPastIt(t *testing.T) {
	s := singleLine{loops: 1, partWay: true, halts: true}.sketch()
	for _, n := range []string{"1", "2"} {
		add(&s.trains, `out%s: {stock: railcar, forms: back%[1]s, stops: [{station: west, depart: "08:0%[1]s"}, {station: east, platform: "1"}]}`, n)
		add(&s.trains, `back%s: {then: leave, stops: [{station: east, depart: "08:%[1]s5"}, west]}`, n)
	}
	w := worldOf(t, s.String())
	w.Run(40 * time.Minute)
	wantNoIncident(t, w)
	for _, id := range []string{"back1", "back2"} {
		if train := trainOf(t, w, id); len(train.Calls()) != 2 || train.OnMap() {
			t.Errorf("%s", statuses(w))
		}
	}
}

func TestATrainCanFormOneThatRepeats(t *testing.T) {
	for _, stops := range []string{"halt1, halt2", "halt1, halt2, halt1"} {
		w := worldOf(t, timetabled(
			`out: {stock: railcar, forms: shuttle, stops: [west, {station: halt1, platform: "2"}]}`,
			`shuttle: {then: repeat, stops: [`+stops+`]}`))
		w.Run(5 * time.Minute)
		again := resumed(t, w)
		w.Run(20 * time.Minute)
		again.Run(20 * time.Minute)
		if calls := trainOf(t, w, "shuttle").Calls(); len(calls) < 6 || w.Hash() != again.Hash() {
			t.Errorf("with %s it made %d calls%s", stops, len(calls), firstDifference(w, again))
		}
	}
}

// driveOneLeg works a train's handle, crudely, until it has made or missed its next stop.
func driveOneLeg(t *testing.T, w *sim.World, id string) {
	t.Helper()
	driven := trainOf(t, w, id)
	calls := len(driven.Calls())
	runUntil(t, w, 20*time.Minute, func() bool {
		if len(driven.Calls()) > calls {
			return true
		}
		notch := train.Notch(0)
		due, _ := driven.NextStop()
		switch v := float64(driven.Speed()) / 3.6; {
		case due.Known && due.Distance.Metres() < v*v/1.4+v+2:
			notch = train.FullBrake
		case v < 10:
			notch = train.FullPower
		}
		if notch != driven.Controls().Notch {
			do(t, w, sim.Drive{Train: id, Controls: train.Controls{Notch: notch}})
		}
		return false
	})
}

func TestAPlayerStaysInTheCabOfTheTrainThatIsFormed(t *testing.T) {
	w := worldOf(t, timetabled(outward, back))
	do(t, w, sim.TakeOver{Train: "out"})
	driveOneLeg(t, w, "out")
	if !trainOf(t, w, "back").Driven() || trainOf(t, w, "out").Driven() {
		t.Fatalf("%s", statuses(w))
	}
	w = resumed(t, w)
	driveOneLeg(t, w, "back")
	var marked []string
	for _, v := range w.Game().Verdicts {
		marked = append(marked, v.Train+" at "+v.Station)
	}
	if want := []string{"out at halt1", "back at west"}; !slices.Equal(marked, want) {
		t.Errorf("the stops marked are %q", marked)
	}
	wantNoIncident(t, w)

	var file bytes.Buffer
	if err := w.Record(&file); err != nil {
		t.Fatal(err)
	}
	replay, err := sim.OpenReplay(&file)
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(); err != nil {
		t.Error(err)
	}
}

func setForms(t *testing.T, w *sim.World, forms ...string) {
	t.Helper()
	var patch plan.Patch
	edited := w.Layout().Plan.Trains[0]
	edited.Forms = forms
	patch.Trains.Put(edited)
	do(t, w, sim.Edit{Patch: patch})
}

func TestAnEditCanJoinTwoTrainsUntilTheSecondHasBegun(t *testing.T) {
	apart := timetabled(strings.Replace(outward, "forms: back,", "", 1), strings.Replace(back, "name: Return", "stock: railcar", 1))
	for after, joined := range map[time.Duration]bool{2 * time.Minute: true, 5*time.Minute + 30*time.Second: true, 8 * time.Minute: false} {
		w := worldOf(t, apart)
		w.Run(after)
		setForms(t, w, "back")
		w = resumed(t, w)
		runToFinish(t, w, "back")
		if _, formed := trainOf(t, w, "out").Successor(); formed != joined || trainOf(t, w, "back").Delay() > 0 {
			t.Errorf("edited after %v:\n%s", after, statuses(w))
		}
	}
}

func TestATrainThatAnEditLeavesWithNoSetAppears(t *testing.T) {
	w := worldOf(t, timetabled(outward, back))
	w.Run(2 * time.Minute)
	setForms(t, w)
	runToFinish(t, w, "back")
	if s := trainOf(t, w, "out").Status(); s.Kind != sim.Finished {
		t.Errorf("out is %v", s)
	}
}

func TestATrainReversesOnATrackWithNoPlatform(t *testing.T) {
	w := worldOf(t, `
nodes: {foot: {at: [0, 0]}}
tracks:
  lower: {from: foot, to: points, path: [{straight: 600}]}
  spur: {from: points, path: [{straight: 100}]}
  upper: {from: points, reverse: true, path: [{curve: {turn: right, radius: 200, angle: 20}}, {straight: 500}]}
stations:
  valley: {platforms: {"1": {track: lower, from: 10, to: 70}}}
  summit: {platforms: {"1": {track: upper, from: 500, to: 560}}}
trains:
  climber: {stock: railcar, stops: [valley, spur, summit]}
`)
	runToFinish(t, w, "climber")
	// From 70 m to 5 m short of the spur's end, and then its 40 m tail leads to 560 m.
	if got, want := trainOf(t, w, "climber").Distance(), (530+95+55+560)*track.Metre; got != want {
		t.Errorf("it ran %v, not %v", got, want)
	}
}

func TestNobodyTravelsByEmptyStockOrAStopThatIsNotForPassengers(t *testing.T) {
	for change, travel := range map[[2]string]bool{
		{"", ""}: true,
		{"stock: railcar,", "stock: railcar, passengers: false,"}:    false,
		{"west, east,", "west, {station: east, passengers: false},"}: false,
		{"east: {platforms", "east: {passengers: false, platforms"}:  false,
		{"[west, east,", "[{station: line, dwell: 0}, west, east,"}:  true,
	} {
		w := worldOf(t, strings.Replace(twoTowns, change[0], change[1], 1))
		w.Run(30 * time.Minute)
		if carried := w.Summary().Passengers; carried > 0 != travel {
			t.Errorf("with %q, %d were carried", change[1], carried)
		}
	}
}

func TestASetThatStartsAtItsOnlyStopFormsItsTrainAtOnce(t *testing.T) {
	w := worldOf(t, timetabled(`stabled: {stock: railcar, track: loop1, at: 300, stops: [halt1], forms: back}`, back))
	runToFinish(t, w, "back")
	if calls := trainOf(t, w, "back").Calls(); len(calls) != 2 || calls[0].Platform != "2" || calls[0].Arrived != 0 {
		t.Errorf("its calls are %+v", calls)
	}
}
