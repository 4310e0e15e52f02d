package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

// keepsRunning fails unless every train makes a call in every period.
func keepsRunning(t fataler, w *sim.World, periods int, period time.Duration) {
	t.Helper()
	for range periods {
		since := w.Now()
		w.Run(period)
		wantNoIncident(t, w)
		for _, train := range w.Trains() {
			if last, _ := train.LastCall(); last.Arrived <= since {
				t.Fatalf("%s made no call in the %v before %v\n%s", train.ID(), period, w.Now().Duration(), statuses(w))
			}
		}
	}
}

func TestASingleLineRunsFourShuttlesMoreThanItHasLoops(t *testing.T) {
	eachLine(t, []int{1, 2, 3, 6}, func(t *testing.T, l singleLine) {
		w := worldOf(t, l.crowded(0b11_01_10_00_11_01).String())
		keepsRunning(t, w, 2, 2*time.Hour)
	})
}

func TestShuttlesKeepRunningHoweverTheyStartInTheLoops(t *testing.T) {
	eachLine(t, []int{1, 2}, func(t *testing.T, l singleLine) {
		for choice := 0; choice < 1<<(2*l.loops); choice += 2*l.loops - 1 { // a third of those with two loops
			keepsRunning(t, worldOf(t, l.crowded(choice).String()), 2, time.Hour)
		}
	})
}

func TestShuttlesCrossAtTheLoops(t *testing.T) {
	w := worldOf(t, singleLine{loops: 2, partWay: true}.crowded(0).String())
	crossed := map[byte]bool{}
	runUntil(t, w, time.Hour, func() bool {
		facing := map[string]track.Facing{}
		for _, train := range w.Trains() {
			facing[w.Layout().Net.Tracks[train.Head().Track].Name] = train.Head().Facing
		}
		for _, n := range []byte("12") {
			crossed[n] = crossed[n] || facing["main"+string(n)]*facing["loop"+string(n)] < 0
		}
		return crossed['1'] && crossed['2']
	})
}

func TestASaturatedRailwayAdmitsOnlyTheTrainsThatItCanKeepMoving(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		w := worldOf(t, saturated(seed))
		w.Run(3 * time.Hour)
		wantNoIncident(t, w)
		for _, train := range w.Trains() {
			if last, _ := train.LastCall(); train.OnMap() && (w.Now()-last.Arrived).Duration() > 90*time.Minute {
				t.Fatalf("%s is starved\n%s", train.ID(), statuses(w))
			}
		}
	}, 165, 442)
}

func finishes(t *testing.T, w *sim.World, ids ...string) {
	t.Helper()
	for _, id := range ids {
		train := trainOf(t, w, id)
		runUntil(t, w, 2*time.Hour, func() bool { return len(train.Calls()) == len(train.Service().Stops) })
	}
	wantNoIncident(t, w)
}

func TestOpposingTrainsNeverMeetOnASingleLineWithSignalsPartWay(t *testing.T) {
	s := singleLine{partWay: true}.sketch()
	add(&s.trains, "down: {track: west1, at: 130, facing: backward, stops: [east]}")
	add(&s.trains, "up: {track: east2, at: 130, facing: backward, stops: [west]}")
	w := worldOf(t, s.String())
	w.Run(time.Minute)
	const want = "waiting at east2: down holds the single line to west"
	if up := trainOf(t, w, "up"); up.Distance() > 20*track.Metre || up.Status().String() != want {
		t.Errorf("up has run %g m, and is %v; want %s", up.Distance().Metres(), up.Status(), want)
	}
	finishes(t, w, "down", "up")
}

func TestOfTwoTrainsThatAskOnOneTickTheFirstInTheMapGetsTheLine(t *testing.T) {
	for _, order := range [][2]string{{"west1", "west2"}, {"west2", "west1"}} {
		s := singleLine{}.sketch()
		for _, id := range order {
			add(&s.trains, "%s: {track: %[1]s, at: 115, facing: backward, stops: [east]}", id)
		}
		w := worldOf(t, s.String())
		w.Run(20 * time.Second)
		want := fmt.Sprintf("waiting at %s: %s holds the", order[1], order[0])
		if first, second := w.Trains()[0], w.Trains()[1]; first.Speed() == 0 || !strings.HasPrefix(second.Status().String(), want) {
			t.Errorf("want %s\n%s", want, statuses(w))
		}
		finishes(t, w, order[:]...)
	}
}

func TestTheSecondTrainForADeadEndWaitsWhereTheFirstCanGetOut(t *testing.T) {
	s := singleLine{loops: 1, partWay: true}.sketch()
	add(&s.stations, "bay: {platforms: {1: {track: east1, from: 130, to: 380}}}")
	for _, id := range []string{"west1", "west2"} {
		add(&s.trains, "%s: {track: %[1]s, at: 130, facing: backward, stops: [{station: bay, dwell: 10 min}, west]}", id)
	}
	w := worldOf(t, s.String())
	w.Run(13 * time.Minute)
	if at := trainOf(t, w, "west2").Status().Where.En; at != "main1e" && at != "loop1e" {
		t.Errorf("the second train is not in the loop\n%s", statuses(w))
	}
	finishes(t, w, "west1", "west2")
}

func TestALoopIsNotFilledWithTrainsThatFaceAFullLoop(t *testing.T) {
	s := singleLine{loops: 2}.sketch()
	for _, id := range []string{"west1", "west2"} {
		add(&s.trains, "%s: {track: %[1]s, at: 130, facing: backward, stops: [east], then: leave}", id)
	}
	for _, id := range []string{"main2", "loop2"} {
		add(&s.trains, `%s: {track: %[1]s, at: 110, facing: backward, stops: [west], then: leave}`, id)
	}
	finishes(t, worldOf(t, s.String()), "west1", "west2", "main2", "loop2")
}

func TestATrainTooLongForTheLoopIsNotSentToMeetThere(t *testing.T) {
	s := singleLine{loops: 1}.sketch()
	s.stock = []string{"long: {like: freight, cars: 20, car_length: 22}"}
	add(&s.trains, "goods: {stock: long, track: west1, at: 130, facing: backward, stops: [east], then: leave}")
	add(&s.trains, "other: {stock: long, track: east2, at: 130, facing: backward, stops: [west], then: leave}")
	for i, track := range s.tracks { // room for both at the termini
		s.tracks[i] = strings.NewReplacer("straight: 400}", "straight: 900}", "straight: 320}", "straight: 820}").Replace(track)
	}
	doc := maps.Parse("long.yaml", []byte(s.String()))
	for _, want := range []string{"but the loop on track", `but platform "1" of "east" is 250 m`} {
		if !strings.Contains(fmt.Sprint(doc.Problems), want) {
			t.Errorf("no warning says %q in %v", want, doc.Problems)
		}
	}
	finishes(t, sim.New(doc.Layout), "goods", "other")
}

func TestAStreamOfTrainsDoesNotStarveOneThatWaitsToGoTheOtherWay(t *testing.T) {
	s := singleLine{partWay: true}.sketch()
	add(&s.trains, `down: {stops: [{station: west, dwell: 5}, {station: east, platform: 1, dwell: 5}], every: 40}`)
	add(&s.trains, `up: {track: east2, at: 380, stops: [{station: east, depart: "08:05"}, west], then: leave}`)
	w := worldOf(t, s.String())
	up := trainOf(t, w, "up")
	runUntil(t, w, 20*time.Minute, func() bool { return len(up.Calls()) == 2 })
}

const plainLine = `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 4000}]}}
signals:
  e1: {track: line, at: 1000}
  e2: {track: line, at: 2500}
  w1: {track: line, at: 3000, facing: backward}
stations:
  west: {platforms: {1: {track: line, from: 50, to: 250}}}
  mid: {platforms: {1: {track: line, from: 1800, to: 2000}}}
  east: {platforms: {1: {track: line, from: 3750, to: 3950}}}
`

func TestAnUnavoidableDeadlockSaysWhoWaitsForWhom(t *testing.T) {
	w := worldOf(t, plainLine+`trains:
  a: {track: line, at: 250, stops: [east]}
  b: {track: line, at: 3750, facing: backward, stops: [west]}`)
	w.Run(10 * time.Minute)
	s := w.Summary()
	if !slices.Equal(s.Deadlocked, []string{"a", "b"}) || s.Collisions > 0 || s.Err() == nil || len(s.Incidents) != 2 {
		t.Fatalf("got %+v", s)
	}
	for i, other := range []string{"b", "a"} {
		if status := w.Trains()[i].Status(); status.Other != other {
			t.Errorf("got %v, want it to wait for %s", status, other)
		}
	}
}

func TestATrainBehindAFinishedOneIsBlockedAndNotDeadlocked(t *testing.T) {
	w := worldOf(t, plainLine+`trains:
  first: {track: line, at: 900, stops: [mid]}
  second: {track: line, at: 250, stops: [east]}`)
	w.Run(20 * time.Minute)
	wantNoIncident(t, w)
	second := trainOf(t, w, "second")
	if s := second.Status(); s.Kind != sim.Blocked || s.Other != "first" || second.Head().At != 995*track.Metre {
		t.Errorf("second is at %g m, %v", second.Head().At.Metres(), s)
	}
}

func TestATrainDoesNotFinishAcrossTheLineUntilOthersHavePassed(t *testing.T) {
	s := singleLine{loops: 1}.sketch()
	add(&s.stations, "halt: {platforms: {1: {track: line0, from: 500, to: 700}}}")
	add(&s.trains, "short: {track: west1, at: 130, facing: backward, stops: [halt]}")
	add(&s.trains, "through: {track: east1, at: 130, facing: backward, stops: [west]}")
	finishes(t, worldOf(t, s.String()), "through", "short")
}

func TestTrainsFindAFreePlatformAndAWayRoundAStandingTrain(t *testing.T) {
	for _, unsigned := range []bool{false, true} {
		s := singleLine{loops: 1, halts: true, unsigned: unsigned}.sketch()
		add(&s.trains, "slow: {track: main1, at: 380, stops: [{station: halt1, dwell: 1 h}, east]}")
		add(&s.trains, "caller: {track: west1, at: 130, facing: backward, stops: [halt1, east], then: leave}")
		add(&s.trains, "express: {track: west2, at: 130, facing: backward, stops: [east], then: leave}")
		w := worldOf(t, s.String())
		finishes(t, w, "caller", "express")
		if got := trainOf(t, w, "caller").Calls()[0].Platform; got != "2" || w.Now().Duration() > 15*time.Minute {
			t.Errorf("it called at platform %s, and both had arrived after %v", got, w.Now().Duration())
		}
	}
}

func TestReversingAstrideASignalKeepsTheTrackAndOthersReservations(t *testing.T) {
	s := singleLine{loops: 1}.sketch()
	add(&s.stations, "turn: {platforms: {1: {track: main1, from: 110, to: 150}}}")
	add(&s.trains, "turner: {track: main1, at: 150, stops: [{station: turn, dwell: 30, reverse: true}, west]}")
	add(&s.trains, "other: {track: east1, at: 130, facing: backward, stops: [west]}")
	w := worldOf(t, s.String())
	turner, other := trainOf(t, w, "turner"), trainOf(t, w, "other")
	head, tail := turner.Head(), turner.Tail()
	var route []track.Span
	runUntil(t, w, time.Hour, func() bool {
		if turner.Head() == head {
			route = other.Authority(nil)
		}
		return turner.Head() != head
	})
	if turner.Head() != tail.Reverse() || turner.Tail() != head.Reverse() {
		t.Errorf("it stood from %v to %v, and now from %v to %v", tail, head, turner.Tail(), turner.Head())
	}
	if now := other.Authority(nil); len(now) != len(route) || len(now) == 0 || now[len(now)-1].From != route[len(route)-1].From {
		t.Errorf("the other's route was %v, and is %v", route, now)
	}
	finishes(t, w, "turner", "other")
}

func TestASignalInsideAFoulingZoneIsNoPlaceToWait(t *testing.T) {
	s := singleLine{loops: 1}.crowded(0)
	add(&s.signals, "foul: {track: main1, at: 490}")
	add(&s.signals, "foul2: {track: loop1, at: 10, facing: backward}")
	in := inspector{t: t, w: worldOf(t, s.String())}
	for in.w.Now().Duration() < 30*time.Minute {
		in.step()
	}
	keepsRunning(t, in.w, 1, time.Hour)
}

func TestATrainThatOnlyStartsAtATerminusLeavesItAPlaceToWait(t *testing.T) {
	w := worldOf(t, generated(81))
	w.Run(time.Hour)
	for _, id := range []string{"t19", "t20"} {
		shuttle := trainOf(t, w, id)
		calls := len(shuttle.Calls())
		runUntil(t, w, 40*time.Minute, func() bool { return len(shuttle.Calls()) > calls+4 })
	}
}

// doubleTrack has a terminus at each end. Trains going east can cross from down
// to up at the west end, and from up to down at the east.
const doubleTrack = `
nodes:
  u: {at: [0, 0]}
  d: {at: [0, 4.5]}
  wa: {track: down, at: 300}
  wb: {track: up, at: 380}
  ea: {track: up, at: 4620}
  eb: {track: down, at: 4700}
stations:
  west: {platforms: {1: {track: up, from: 20, to: 220}, 2: {track: down, from: 20, to: 220}}}
  mid: {platforms: {1: {track: up, from: 2400, to: 2600}, 2: {track: down, from: 2400, to: 2600}}}
  east: {platforms: {1: {track: up, from: 4780, to: 4980}, 2: {track: down, from: 4780, to: 4980}}}
tracks:
  up: {from: u, path: [{straight: 5000}]}
  down: {from: d, path: [{straight: 5000}]}
  wx: {from: wa, to: wb, path: [connect]}
`

func TestOnDoubleTrackWithOneCrossoverAtEachEndTrainsKeepToTheirSide(t *testing.T) {
	w := worldOf(t, doubleTrack+`  ex: {from: ea, to: eb, path: [connect]}
trains:
  a: {track: up, at: 220, stops: [west, mid, east, mid], then: repeat}
  b: {track: down, at: 2400, facing: backward, stops: [mid, west, mid, east], then: repeat}`)
	keepsRunning(t, w, 4, 30*time.Minute)
	for _, train := range w.Trains() {
		calls := train.Calls()
		for i, call := range calls[1:] {
			if want := map[string]string{"west": "1", "east": "2"}[calls[i].Station]; call.Station == "mid" && call.Platform != want {
				t.Fatalf("%s came from %s to platform %s", train.ID(), calls[i].Station, call.Platform)
			}
		}
	}
}

func TestThreeTrainsShareTwoDeadEndLines(t *testing.T) {
	keepsRunning(t, worldOf(t, doubleTrack+`trains:
  a: {track: up, at: 220, stops: [west, mid, east, mid], then: repeat}
  b: {track: down, at: 4780, facing: backward, stops: [east, mid, west, mid], then: repeat}
  c: {track: up, at: 2600, stops: [mid, east, mid, west], then: repeat}`), 4, time.Hour)
}

func TestAPlatformThatTrainsOnlyStartFromCanStillBeArrivedAt(t *testing.T) {
	s := singleLine{loops: 1}.sketch()
	for _, id := range []string{"west1", "west2", "east1", "east2"} {
		add(&s.trains, "%s: {track: %[1]s, at: 130, facing: backward, stops: [%s], then: leave}", id, map[byte]string{'w': "east", 'e': "west"}[id[0]])
	}
	add(&s.trains, "main1: {track: main1, at: 370, stops: [east, west], then: leave}")
	finishes(t, worldOf(t, s.String()), "west1", "west2", "east1", "east2", "main1")
}
