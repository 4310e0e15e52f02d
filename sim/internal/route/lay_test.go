package route

import (
	"slices"
	"strings"
	"testing"

	"railsim/sim/internal/railtest"
)

// opposing returns a train from each end of railtest.Loop to the other, the
// eastbound one first.
func opposing(n network) []Traveller {
	return []Traveller{{Itinerary: n.once("east"), Pose: n.at("west>300")}, {Itinerary: n.once("west"), Pose: n.at("east<700")}}
}

func (n network) flowAt(place string) Flow { return n.Flows()[n.Way(place).Section()] }

func TestATrainOnItsOwnIsGivenNoFlows(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.keepLeft()
	n.Lay(0, opposing(n)[:1], 0)
	railtest.Equal(t, "the greatest flow", slices.Max(n.Flows()), 0)
}

func TestOpposingTrainsGetOneTrackOfALoopEach(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.Lay(0, opposing(n), 0)
	railtest.Equal(t, "the first train's, on the quicker line", n.flowAt("main>300"), forward)
	railtest.Equal(t, "the second's", n.flowAt("loop>300"), backward)
	railtest.Equal(t, "the open line is single", n.SingleLine(n.Way("west>600").Section()), true)
	railtest.Equal(t, "the loop is single", n.SingleLine(n.Way("loop>300").Section()), false)
}

func TestALaterAttemptLetsAnotherTrainChooseFirst(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.Lay(0, opposing(n), len(standingCosts))
	railtest.Equal(t, "the quicker line", n.flowAt("main>300"), backward)
}

func TestFlowsKeepOffATrainThatStandsFacingThem(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	trains := opposing(n)
	trains[1].Pose, trains[1].Present = n.at("main<150"), true
	n.Lay(0, trains, 0)
	railtest.Equal(t, "the loop", n.flowAt("loop>300"), forward)
}

func TestFlowsKeepOffObstacles(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	n.block("main>300")
	n.Lay(0, opposing(n), 0)
	railtest.Equal(t, "the blocked line", n.flowAt("main>300"), 0)
	railtest.Equal(t, "the other", n.flowAt("loop>300"), bothWays)
}

func TestAShuttleGoesOutByOneTrackAndBackByTheOther(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	shuttle := Traveller{Itinerary: n.round("mid", "east", "mid", "west"), Pose: n.at("west>300")}
	n.Lay(0, []Traveller{shuttle, shuttle}, 0)
	tracks := []Flow{n.flowAt("main>300"), n.flowAt("loop>300")}
	slices.Sort(tracks)
	railtest.EqualLists(t, "the flows in the loop", tracks, []Flow{forward, backward})

	arrived := Pose{Body: n.Ways("east>900"), Leg: 2}
	railtest.Equal(t, "the terminus is a haven", n.Haven(shuttle.Itinerary, arrived), true)
}

func TestASparePlatformJoinsTheFlowThatCanUseIt(t *testing.T) {
	n := newNetwork(t, railtest.Loop)
	local := Traveller{Itinerary: n.once("mid", "east"), Pose: n.at("west>300")}
	n.Lay(0, []Traveller{local, local}, 0)
	railtest.Equal(t, "the spare platform is a haven", n.Haven(local.Itinerary, Pose{Body: n.Ways("loop>550"), Leg: 1}), true)
}

func TestOneWayTrackIsNeverGivenTheOtherFlow(t *testing.T) {
	n := newNetwork(t, strings.Replace(railtest.Loop, "main: {from: a,", "main: {direction: backward, from: a,", 1))
	n.Lay(0, opposing(n), 0)
	railtest.Equal(t, "the one-way track", n.flowAt("main>300"), backward)
}
