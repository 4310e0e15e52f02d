package sim_test

import (
	"slices"
	"testing"
	"time"

	"railsim/sim"
)

// threeHalts is a plain line, with a signal beyond each of its first two platforms.
const threeHalts = `
nodes: {w: {at: [0, 0]}}
tracks: {line: {from: w, path: [{straight: 4200}]}}
signals: {a: {track: line, at: 140}, b: {track: line, at: 2120}}
stations:
  A: {platforms: {1: {track: line, from: 20, to: 120}}}
  B: {platforms: {1: {track: line, from: 2000, to: 2100}}}
  C: {platforms: {1: {track: line, from: 4000, to: 4100}}}
`

func wantStuck(t *testing.T, w *sim.World, at time.Duration, ids ...string) {
	t.Helper()
	w.Run(at - w.Now().Duration())
	if got := w.Summary().Stuck; !slices.Equal(got, ids) {
		t.Errorf("after %v the stuck trains are %q, want %q\n%s", at, got, ids, statuses(w))
	}
}

func TestATrainBehindOneThatNeverMovesIsStuckWithoutWaitingAnHour(t *testing.T) {
	w := worldOf(t, threeHalts+`
trains:
  dead: {track: line, at: 1500}
  t: {track: line, at: 120, stops: [A, C]}
expect: [{stuck: 0}, {stuck: 1}]`)
	wantStuck(t, w, 10*time.Minute, "t")
	if e := w.Summary().Expectations; e[0].Met || !e[1].Met {
		t.Errorf("one stuck train should fail stuck: 0 and meet stuck: 1, but got %+v", e)
	}
}

func TestATrainBehindABreakdownIsStuckOnlyIfNoRepairIsDue(t *testing.T) {
	const trains = threeHalts + `
trains:
  first: {track: line, at: 2100, stops: [B, C], then: leave}
  second: {track: line, at: 120, stops: [A, C], then: leave}
`
	wantStuck(t, worldOf(t, trains+`scenario: {role: dispatch, events: [{at: "08:00:10", fail: first, for: 30 min}]}`), 20*time.Minute)
	wantStuck(t, worldOf(t, trains+`scenario: {role: dispatch, events: [{at: "08:00:10", fail: first}]}`), 20*time.Minute, "second")
}

func TestATrainThatWaitsForItsTimeIsNotStuckButOneKeptOutForAnHourIs(t *testing.T) {
	w := worldOf(t, threeHalts+`
trains:
  booked: {track: line, at: 120, stops: [{station: A, depart: "11:00"}, C], then: leave}
  next: {enter: "08:30", stops: [A, C], then: leave}
  evening: {enter: "20:00", stops: [A, C], then: leave}`)
	wantStuck(t, w, 89*time.Minute)
	wantStuck(t, w, 90*time.Minute, "next")
	wantStuck(t, w, 4*time.Hour)
}

func TestAHeldTrainIsNotStuckAndItsWaitStartsWhenItIsReleased(t *testing.T) {
	w := worldOf(t, threeHalts+`trains: {t: {track: line, at: 120, stops: [A, C]}}`)
	do(t, w, sim.SetManual{Signal: "a", Manual: true})
	do(t, w, sim.Hold{Train: "t"})
	wantStuck(t, w, 2*time.Hour)
	do(t, w, sim.Hold{Train: "t", Release: true})
	wantStuck(t, w, 179*time.Minute)
	wantStuck(t, w, 181*time.Minute, "t")
}

func TestTheSummaryCountsThePassengersWhoHaveArrived(t *testing.T) {
	w := worldOf(t, threeHalts+`
towns: {a: {at: [70, 50], population: 9000}, c: {at: [4050, 50], population: 9000}}
trains: {t: {stops: [A, C], then: repeat}}`)
	w.Run(time.Hour)
	money, _ := w.Finance()
	if got := w.Summary().Passengers; got == 0 || got != money.Arrived {
		t.Errorf("the summary has %d passengers, and the accounts %d", got, money.Arrived)
	}
}
