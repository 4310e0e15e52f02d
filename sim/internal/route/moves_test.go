package route

import (
	"slices"
	"strings"
	"testing"

	"railsim/sim/internal/railtest"
	"railsim/sim/internal/section"
	"railsim/track"
)

// wantMoves checks where a train's moves end, in order, and returns them.
func wantMoves(t *testing.T, n network, it *Itinerary, p Pose, ends ...string) []Move {
	t.Helper()
	moves, _ := n.Moves(it, p)
	if !slices.EqualFunc(moves, ends, func(m Move, place string) bool { return end(m) == n.Way(place) }) {
		t.Fatalf("the moves are %v, want them to end at %q", moves, ends)
	}
	return moves
}

func TestAMoveEndsAtTheNextSignalThatFacesTheTrain(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	moves := wantMoves(t, n, n.once("east"), n.at("west>300"), "west-east")
	railtest.EqualLists(t, "its ways", moves[0].Ways, n.Ways("west>300", "west-east")[1:])
	railtest.Equal(t, "it arrives", moves[0].Arrives, false)
}

func TestAMoveEndsAtAMarkOnlyOfTheNextStop(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	moves := wantMoves(t, n, n.once("mid"), n.at("west-east"), "main>550", "loop>550")
	railtest.Equal(t, "both arrive", moves[0].Arrives && moves[1].Arrives, true)
	wantMoves(t, n, n.once("east"), n.at("west-east"), "main-east", "loop-east")
}

func TestTheStraightLineIsBestAndTheLoopFair(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	moves := wantMoves(t, n, n.once("east"), n.at("west-east"), "main-east", "loop-east")
	railtest.EqualLists(t, "fits", []Fit{moves[0].Fit, moves[1].Fit}, []Fit{Best, Fair})
}

func TestASlowerLineWithTheFlowBeatsAQuickerOneAgainstIt(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.keepLeft()
	moves := wantMoves(t, n, n.once("east"), n.at("west-east"), "loop-east", "main-east")
	railtest.Equal(t, "the fit against the flow", moves[1].Fit, Detour)
}

func TestRunningAgainstTheFlowBeatsAnObstacleUntilThatGoes(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.keepLeft()
	it := n.once("east")
	n.block("loop>300")
	railtest.Equal(t, "with the loop blocked", n.forecast(it, "west-east"), "west main east")
	n.block()
	railtest.Equal(t, "with it clear", n.forecast(it, "west-east"), "west loop east")
}

func TestATrainIsStillRoutedTowardsAnObstacleThatItCannotAvoid(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.block("east>300")
	railtest.Equal(t, "its route", n.forecast(n.once("east"), "west-east"), "west main east")
}

func TestAnObstacleMattersIfTheServicesUseItsTrackOrItGoes(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.flowAlong(n.Ways("west>1", "main>1", "east>999"))
	railtest.Equal(t, "on unused track", n.block("loop>300"), false)
	railtest.Equal(t, "on track in use", n.block("loop>300", "main>300", "main>300"), true)
	railtest.Equal(t, "the same again", n.block("main>300", "loop>300"), false)
	railtest.Equal(t, "lifted from unused track", n.block("main>300"), true)
}

func TestAShortPlatformIsADetour(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	stop := Stop{Marks: []Mark{{Way: n.Way("main>550"), Short: true}, {Way: n.Way("loop>550")}}}
	it := n.Prepare(0, Itinerary{Stops: []Stop{stop}, Again: 1})
	moves := wantMoves(t, n, it, n.at("west-east"), "loop>550", "main>550")
	railtest.Equal(t, "its fit", moves[1].Fit, Detour)
}

func TestWithNoSignalsThereIsStillAMoveRoundEachPlatform(t *testing.T) {
	before, _, _ := strings.Cut(railtest.Loop, "signals:")
	_, after, _ := strings.Cut(railtest.Loop, "stations:")
	n := newNetwork(t, before+"stations:"+after)
	moves := wantMoves(t, n, n.once("east"), n.at("west>300"), "east>900", "east>900")
	railtest.Equal(t, "the second", n.Tracks(moves[1].Ways), "west loop east")
}

func TestATrainReversesFromItsTailOnlyIfItsStopIsBehindIt(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	pose := n.at("east>700", "east>900")
	moves := wantMoves(t, n, n.once("west"), pose, "east-west")
	railtest.EqualLists(t, "its ways", moves[0].Ways, n.Ways("east<500", "east-west")[1:])
	_, reverse := n.Moves(n.once("west"), pose)
	railtest.Equal(t, "it reverses", reverse, true)

	pose = n.at("main>550")
	pose.Turn = true
	_, reverse = n.Moves(n.once("east"), pose)
	railtest.Equal(t, "told to reverse away from its stop, it does", reverse, false)
}

const ring = `
nodes:
  a: {at: [0, 0], heading: 0}
tracks:
  ring: {from: a, to: a, path: [{curve: {turn: left, radius: 1000, angle: 360, transition: 0}}]}
stations:
  first: {platforms: {"1": {track: ring, from: 100, to: 300}}}
  second: {platforms: {"1": {track: ring, from: 1100, to: 1300}}}
`

func TestOnARingATrainReversesOnlyIfItIsToldTo(t *testing.T) {
	n := newNetwork(t, ring)
	for turn, mark := range map[bool]string{false: "ring>300", true: "ring<100"} {
		wantMoves(t, n, n.once("first"), Pose{Body: n.Ways("ring>1300"), Turn: turn}, mark)
	}
}

func TestATrainAtItsOnlyStopGoesRightRound(t *testing.T) {
	n := newNetwork(t, ring)
	moves := wantMoves(t, n, n.round("first"), n.at("ring>300"), "ring>300")
	railtest.Equal(t, "its length", n.Total(moves[0].Ways), n.Net.Tracks[0].Length)
}

func TestThereIsNoMoveAgainstOneWayTrackOrAfterTheLastStop(t *testing.T) {
	n := newNetwork(t, strings.Replace(railtest.Loop, "to: e,", "to: e, direction: backward,", 1))
	wantMoves(t, n, n.once("east"), n.at("west-east"))
	wantMoves(t, n, n.once("mid"), Pose{Body: n.Ways("west-east"), Leg: 1})
}

func TestAPlatformFromWhichTheNextStopCannotBeReachedIsNotOffered(t *testing.T) {
	// The loop becomes a bay that a train can enter, but never leave.
	n := newNetwork(t, strings.Replace(strings.Replace(railtest.Loop, ", {shift: {right: 5, over: 100}}", "", 1),
		"loop: {from: a, to: b,", "loop: {from: a, direction: forward,", 1))
	wantMoves(t, n, n.once("mid"), n.at("west-east"), "main>550", "loop>550")
	wantMoves(t, n, n.once("mid", "east"), n.at("west-east"), "main>550")
}

func TestAPlatformThatCanBeLeftOnlyAgainstTheFlowComesLast(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	it := n.once("mid", "east")
	wantMoves(t, n, it, n.at("west-east"), "main>550", "loop>550")
	n.flowAlong(n.Ways("main<690"))
	wantMoves(t, n, it, n.at("west-east"), "loop>550", "main>550")
}

func TestAHavenIsOnTrackThatFlowsOnlyTheTrainsOwnWay(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.keepLeft()
	for name, c := range map[string]struct {
		pose Pose
		want bool
	}{
		"in its own loop":               {n.at("loop>300", "loop-east"), true},
		"on the opposing trains' line":  {n.at("main>300", "main-east"), false},
		"on the single line":            {n.at("west-east"), false},
		"with its tail across a switch": {n.at("loop>20", "loop-east"), false},
	} {
		railtest.Equal(t, name, n.Haven(n.once("east"), c.pose), c.want)
	}
}

func TestAPlaceIsNoHavenIfTheWayOnIsAgainstTheFlow(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.flowAlong(n.Ways("west>1", "loop-east"), n.Ways("east<300"))
	railtest.Equal(t, "haven", n.Haven(n.once("east"), n.at("loop>300", "loop-east")), false)
}

func TestAForecastRunsToTheStopButNotThroughAReversal(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	path, arrives := n.Forecast(nil, n.once("east"), n.Way("west>300"), 0)
	railtest.EqualLists(t, "the path", path, n.Ways("west>300", "main>1", "east>900")[1:])
	railtest.Equal(t, "it arrives", arrives, true)
	path, arrives = n.Forecast(nil, n.once("west"), n.Way("east>900"), 0)
	railtest.Equal(t, "it goes anywhere backwards", arrives || len(path) > 0, false)
}

func TestBetweenTakesTheQuickestOpenPathWhateverTheFlows(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.keepLeft()
	for shut, want := range map[string]string{"west>1": "west main east", "main>300": "west loop east", "east>100": ""} {
		path := n.Between(n.Way("west-east"),
			func(w section.Way) bool { return w == n.Way("east-east") },
			func(w section.Way) bool { return w != n.Way(shut) })
		railtest.Equal(t, "with "+shut+" shut", n.Tracks(path), want)
	}
}

func TestAJourneyCompletesIfSomeLineIsLeftFreeOnEveryLeg(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	it, start := n.once("mid", "east", "west"), n.at("west>300")
	for taken, want := range map[string]bool{"main>300": true, "loop>300": true, "main>20": false, "east>600": false, "east>999": true} {
		railtest.Equal(t, "with a train at "+taken, n.Completes(it, start, n.Ways(taken)), want)
	}
	n.block("loop>300")
	railtest.Equal(t, "with a train in one that has broken down", n.Completes(it, start, n.Ways("main>300")), true)
}

func TestATrainAtASignalRestsFurtherBackThanAtAMark(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	path := n.Ways("west>1", "west-east") // its last way is 300 m long
	railtest.Equal(t, "ways at a mark", len(Rest(n.Graph, path, 300*track.Metre, true)), 1)
	railtest.Equal(t, "ways at a signal", len(Rest(n.Graph, path, 300*track.Metre, false)), 2)
}

func TestOnlyEqualStopsShareAnItinerary(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	it := n.once("mid", "east")
	railtest.Equal(t, "the same stops", n.once("mid", "east"), it)
	for name, change := range map[string]func(*Itinerary){
		"it repeats":          func(it *Itinerary) { it.Again = 0 },
		"it leaves":           func(it *Itinerary) { it.Leaves = true },
		"it reverses":         func(it *Itinerary) { it.Stops[0].Reverse = true },
		"a platform is short": func(it *Itinerary) { it.Stops[1].Marks[0].Short = true },
		"it has other marks":  func(it *Itinerary) { it.Stops[0].Others = n.Ways("west>300") },
	} {
		other := Itinerary{Stops: n.stops([]string{"mid", "east"}), Again: 2}
		change(&other)
		railtest.Equal(t, "shared though "+name, n.Prepare(0, other) == it, false)
	}
}
