package sim_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// refused fails unless a command is refused as wanted, and changes nothing.
func refused(t *testing.T, w *sim.World, c sim.Command, kind sim.RefusalKind, culprit string) {
	t.Helper()
	before := w.Hash()
	if r, ok := errors.AsType[*sim.Refusal](w.Do(c)); !ok || r.Kind != kind || r.Train != culprit || w.Hash() != before {
		t.Fatalf("%+v: got %#v, want %s by %q", c, r, kind, culprit)
	}
}

func handle(n train.Notch, reverse bool) sim.Drive {
	return sim.Drive{Train: "t", Controls: train.Controls{Notch: n, Reverse: reverse}}
}

func TestTheStoppingDistanceIsWhereTheNotchStopsTheTrain(t *testing.T) {
	w, driver := driven(t, plainLine+"trains: {t: {track: line, at: 300, stops: [east]}}", true)
	w.Run(20 * time.Second)
	do(t, w, handle(-4, false))
	want, _ := driver.StoppingDistance()
	from := driver.Distance()
	runUntil(t, w, time.Minute, func() bool { return driver.Speed() == 0 })
	near(t, "the distance", (driver.Distance() - from).Metres(), want.Metres(), 0.001)
}

func TestADriverWhoOvershootsCanSetBackToTheMark(t *testing.T) {
	w, driver := driven(t, plainLine+"trains: {t: {track: line, at: 1500, stops: [mid, east]}}", true)
	brakeTo := func(target float64, reverse bool) {
		runUntil(t, w, 2*time.Minute, func() bool {
			due, _ := driver.NextStop()
			v, left := float64(driver.Speed())/3.6, due.Distance.Metres()-target
			return v*v/1.8+v >= max(left, -left)
		})
		do(t, w, handle(train.FullBrake, reverse))
		runUntil(t, w, time.Minute, func() bool { return driver.Speed() == 0 })
	}
	brakeTo(-50, false)
	do(t, w, handle(1, true))
	w.Run(5 * time.Second)
	refused(t, w, handle(0, false), sim.StillMoving, "")
	brakeTo(0, true)
	do(t, w, handle(train.FullBrake, false))
	w.Run(time.Second)
	call, _ := driver.LastCall()
	near(t, "the error", call.Error.Metres(), driver.Head().At.Metres()-2000, 0.001)
	near(t, "the head", driver.Head().At.Metres(), 2000, 3)
	do(t, w, sim.HandBack{Train: "t"})
	finishes(t, w, "t")
}

func TestADriverWhoRunsThroughAStopGoesOnToTheNext(t *testing.T) {
	w, driver := driven(t, plainLine+"trains: {t: {track: line, at: 1500, stops: [mid, east]}}", true)
	runUntil(t, w, time.Minute, func() bool { return driver.Head().At > 2150*track.Metre })
	do(t, w, sim.HandBack{Train: "t"})
	w.Run(5 * time.Minute)
	if calls := driver.Calls(); len(calls) != 1 || calls[0].Station != "east" {
		t.Errorf("it called at %+v", calls)
	}
}

func signalbox(t *testing.T) *sim.World {
	s := singleLine{loops: 1, halts: true}.sketch()
	add(&s.signals, "home: {track: line0, at: 2000, manual: true}")
	add(&s.trains, "t: {track: line0, at: 200, stops: [{station: halt1, platform: 1}, east]}")
	return worldOf(t, s.String())
}

func TestATrainWaitsAtAManualSignalAndTakesTheRouteThatIsSet(t *testing.T) {
	w := signalbox(t)
	w.Run(5 * time.Minute)
	if s := w.Trains()[0].Status(); s.Kind != sim.WaitingForPlayer || s.Where.En != "home" {
		t.Fatal(s)
	}
	refused(t, w, sim.SetRoute{Signal: "main1w", To: sim.Destination{Station: "west", Platform: "1"}}, sim.Occupied, "t")
	refused(t, w, sim.SetRoute{Signal: "home", To: sim.Destination{Signal: "west1"}}, sim.NoPath, "")
	do(t, w, sim.SetRoute{Signal: "home", To: sim.Destination{Signal: "loop1e"}})
	refused(t, w, sim.SetRoute{Signal: "home", To: sim.Destination{Signal: "main1e"}}, sim.AlreadySet, "")
	finishes(t, w, "t")
	if got := w.Trains()[0].Calls()[0].Platform; got != "2" || len(w.Routes(nil)) > 0 {
		t.Errorf("it called at platform %s, and %v is still set", got, w.Routes(nil))
	}
}

func TestARouteCanBeCancelledUntilATrainIsTooNearToStop(t *testing.T) {
	w := signalbox(t)
	set, cancel := sim.SetRoute{Signal: "home", To: sim.Destination{Signal: "main1e"}}, sim.CancelRoute{Signal: "home"}
	line, _ := w.Layout().TrackID("line0")
	toe := w.Layout().Net.WayAt(track.Position{Track: line, Facing: track.Forward})
	refused(t, w, cancel, sim.NothingSet, "")
	do(t, w, set)
	refused(t, w, sim.ThrowSwitch{Toe: toe}, sim.SwitchLocked, "")
	do(t, w, cancel)
	before, _ := w.Switch(toe)
	do(t, w, sim.ThrowSwitch{Toe: toe})
	if after, locked := w.Switch(toe); after == before || locked {
		t.Error("the switch has not moved")
	}
	do(t, w, set)
	runUntil(t, w, 5*time.Minute, func() bool { return w.Trains()[0].Head().At > 1800*track.Metre })
	refused(t, w, cancel, sim.ApproachLocked, "t")
	refused(t, w, sim.ThrowSwitch{Toe: toe}, sim.SwitchLocked, "t")
}

func TestHeldAndFailedTrainsStandUntilTheyAreLetGo(t *testing.T) {
	for _, c := range [][2]sim.Command{
		{sim.Hold{Train: "t"}, sim.Hold{Train: "t", Release: true}},
		{sim.Fail{Train: "t"}, sim.Fail{Train: "t", Repair: true}},
	} {
		w := worldOf(t, plainLine+"trains: {t: {track: line, at: 250, stops: [mid, east]}}")
		w.Run(20 * time.Second)
		do(t, w, c[0])
		w.Run(time.Hour)
		if train := w.Trains()[0]; train.Speed() > 0 || train.Head().At > 2000*track.Metre {
			t.Errorf("after %+v it is %v", c[0], train.Status())
		}
		do(t, w, c[1])
		finishes(t, w, "t")
	}
}

func TestATrainBookedAtAClosedPlatformUsesAnother(t *testing.T) {
	w := signalbox(t)
	do(t, w, sim.ClosePlatform{Station: "halt1", Platform: "1"})
	do(t, w, sim.SetManual{Signal: "home"})
	finishes(t, w, "t")
	if got := w.Trains()[0].Calls()[0].Platform; got != "2" {
		t.Errorf("it called at platform %s", got)
	}
}

func TestTrackInUseCannotBeRemovedOrChangedButCanBeLengthened(t *testing.T) {
	w := worldOf(t, plainLine+"trains: {t: {track: line, at: 250, stops: [mid, east]}}")
	w.Run(30 * time.Second)
	view, line := w.Trains()[0], w.Layout().Plan.Tracks[0]
	var remove, move, lengthen plan.Patch
	remove.Tracks.Remove("line")
	move.Nodes.Put(plan.Node{ID: "a", At: &plan.NodeAt{XY: &plan.XY{0, 10}}})
	line.Path = []plan.Piece{line.Path[0], {Straight: 500}}
	lengthen.Tracks.Put(line)
	refused(t, w, sim.Edit{Patch: remove}, sim.TrackInUse, "t")
	refused(t, w, sim.Edit{Patch: move}, sim.TrackInUse, "t")
	do(t, w, sim.Edit{Patch: lengthen})
	finishes(t, w, "t")
	near(t, "the head", view.Head().At.Metres(), 3950, 0)
}

func TestATrainStillStopsWhenItsPlatformIsMovedWhileItBrakes(t *testing.T) {
	for _, to := range []plan.Metres{1200, 1900, 2300, 3000} {
		w := worldOf(t, plainLine+"trains: {t: {track: line, at: 250, stops: [mid, east]}}")
		runUntil(t, w, 5*time.Minute, func() bool { return w.Trains()[0].Status().Kind == sim.BrakingForStop })
		var patch plan.Patch
		patch.Stations.Put(plan.Station{ID: "mid", Platforms: []plan.Platform{{ID: "1", Track: "line", From: to - 200, To: to}}})
		do(t, w, sim.Edit{Patch: patch})
		runUntil(t, w, 5*time.Minute, func() bool { return len(w.Trains()[0].Calls()) == 1 })
		// It cannot stop sooner than it was going to.
		near(t, "the head", w.Trains()[0].Head().At.Metres(), float64(max(to, 2000)), 1)
		finishes(t, w, "t")
	}
}

// whim returns any command at all.
func whim(r *rand.Rand, w *sim.World) sim.Command {
	l := w.Layout()
	id, station := l.Services[r.IntN(len(l.Services))].ID, l.Plan.Stations[r.IntN(len(l.Stations))]
	platform, signal, yes := station.Platforms[r.IntN(len(station.Platforms))], "none", r.IntN(3) > 0
	to := sim.Destination{Station: station.ID, Platform: platform.ID}
	if len(l.Signals) > 0 {
		i := r.IntN(len(l.Signals))
		if all := w.Destinations(i); len(all) > 0 && yes {
			to = all[r.IntN(len(all))]
		}
		signal = l.Signals[i].ID
	}
	var unsignal, move, restop plan.Patch
	unsignal.Signals.Remove(signal)
	platform.To = plan.Metres(300 + r.IntN(260))
	move.Stations.Put(plan.Station{ID: station.ID, Platforms: []plan.Platform{platform}})
	changed := l.Plan.Trains[r.IntN(len(l.Plan.Trains))]
	changed.Stops, changed.Then = l.Plan.Trains[r.IntN(len(l.Plan.Trains))].Stops, []string{"stay", "repeat", "leave"}[r.IntN(3)]
	restop.Trains.Put(changed)
	drive := sim.Drive{Train: id, Controls: train.Controls{Notch: train.Notch(r.IntN(16) - 10 + r.IntN(6)), Reverse: !yes}}
	all := []sim.Command{
		sim.TakeOver{Train: id}, sim.HandBack{Train: id}, drive, drive, drive, drive, sim.SetProtection{On: yes},
		sim.Hold{Train: id, Release: yes}, sim.Fail{Train: id, Repair: yes},
		sim.SetRoute{Signal: signal, To: to}, sim.CancelRoute{Signal: signal}, sim.SetManual{Signal: signal, Manual: !yes},
		sim.ThrowSwitch{Toe: track.Way(r.IntN(2 * len(l.Net.Edges)))}, sim.ClosePlatform{Station: station.ID, Platform: platform.ID, Reopen: yes},
		sim.Edit{Patch: []plan.Patch{unsignal, move, restop}[r.IntN(3)]},
	}
	return all[r.IntN(len(all))]
}

func TestWhateverAPlayerDoesSavesAndReplaysEndAlike(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 2))
		watched := worldOf(t, generated(seed))
		saved := resumed(t, watched)
		for i := range 150 {
			c, d := whim(r, watched), time.Duration(r.IntN(1000))*sim.Step
			if (watched.Do(c) == nil) != (saved.Do(c) == nil) {
				t.Fatalf("only one of the worlds refused %+v", c)
			}
			if i%10 == 0 {
				saved = resumed(t, saved)
			}
			watched.Run(d)
			saved.Run(d)
			// Looking must change nothing, as a game at top speed looks less often.
			for _, train := range watched.Trains() {
				_, _, _ = train.Status(), train.Ahead(2*track.Kilometre), train.Cars(nil, 0.5)
				train.NextStop()
			}
			if i%10 == 9 && watched.Hash() != saved.Hash() {
				t.Fatalf("the worlds have parted by command %d: %s", i, firstDifference(watched, saved))
			}
		}
		var file bytes.Buffer
		if err := saved.Record(&file); err != nil {
			t.Fatal(err)
		}
		replay, err := sim.OpenReplay(&file)
		if err == nil {
			err = replay.Verify()
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestEditsThatWouldEndangerATrainAreRefused(t *testing.T) {
	w := worldOf(t, crossing(1)+`stations:
  a: {platforms: {1: {track: across, from: 1800, to: 2000}}}
  b: {platforms: {1: {track: up, from: 1800, to: 2000}}}
trains: {p: {track: across, at: 100, stops: [a]}, q: {track: up, at: 100, stops: [b]}}`)
	w.Run(30 * time.Second)
	for _, change := range []func(*plan.Track){
		func(up *plan.Track) { up.Layer = plan.Layers{} },
		func(up *plan.Track) { up.Speed = 20 },
		func(up *plan.Track) { up.Gauge = 1067 },
	} {
		var patch plan.Patch
		up := w.Layout().Plan.Tracks[1]
		change(&up)
		patch.Tracks.Put(up)
		refused(t, w, sim.Edit{Patch: patch}, sim.TrackInUse, "q")
	}
}

func TestAFinishedTrainLeavesWhenItIsEditedTo(t *testing.T) {
	w := worldOf(t, plainLine+"trains: {t: {track: line, at: 250, stops: [mid]}}")
	finishes(t, w, "t")
	var patch plan.Patch
	leaving := w.Layout().Plan.Trains[0]
	leaving.Then = "leave"
	patch.Trains.Put(leaving)
	do(t, w, sim.Edit{Patch: patch})
	runUntil(t, w, time.Minute, func() bool { return !w.Trains()[0].OnMap() })
}

func TestWhatIsLeftOfARouteGoesWithTheTrainThatLeavesTheMap(t *testing.T) {
	w := worldOf(t, plainLine+"trains: {t: {track: line, at: 250, stops: [mid], then: leave}}")
	do(t, w, sim.SetRoute{Signal: "e1", To: sim.Destination{Signal: "e2"}})
	runUntil(t, w, time.Hour, func() bool { return !w.Trains()[0].OnMap() })
	if left := w.Routes(nil); len(left) > 0 {
		t.Errorf("%v is still set", left)
	}
}

func TestACrowdedLineRecoversFromABreakdownOrAClosure(t *testing.T) {
	for _, trouble := range [][2]sim.Command{
		{sim.Fail{Train: "west1"}, sim.Fail{Train: "west1", Repair: true}},
		{sim.ClosePlatform{Station: "east", Platform: "1"}, sim.ClosePlatform{Station: "east", Platform: "1", Reopen: true}},
	} {
		for minutes := range 12 {
			w := worldOf(t, singleLine{loops: 2, partWay: true}.crowded(minutes).String())
			w.Run(time.Duration(minutes) * time.Minute)
			do(t, w, trouble[0])
			w.Run(10 * time.Minute)
			do(t, w, trouble[1])
			w.Run(30 * time.Minute)
			since := w.Now()
			w.Run(time.Hour)
			for _, train := range w.Trains() {
				if last, _ := train.LastCall(); last.Arrived < since {
					t.Fatalf("%+v after %d minutes:\n%s", trouble[0], minutes, statuses(w))
				}
			}
		}
	}
}
