package scenario

import (
	"fmt"
	"slices"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/score"
	"railsim/sim/plan"
	"railsim/track"
)

// layoutOf returns a map that starts at midnight, and has nothing but a scenario.
func layoutOf(s plan.Scenario) *plan.Layout { return &plan.Layout{Plan: &plan.Plan{Scenario: &s}} }

func arrived(station string) plan.Condition { return plan.Condition{Arrived: station} }

// reached returns the facts of a train that has called at some stations.
func reached(stations ...string) func(*plan.Condition) bool {
	return func(c *plan.Condition) bool { return slices.Contains(stations, c.Arrived) }
}

func event(kind journal.Kind, where string) journal.Report {
	return journal.Report{Event: journal.Event{Kind: kind, Train: "t", Where: where}, Driven: true}
}

// twoGoals is a game of ten minutes, in which a must be reached within five.
func twoGoals(role string) *plan.Layout {
	return layoutOf(plan.Scenario{
		Role: role, Train: "t", TimeLimit: 600, Stars: &[3]int{500, 700, 900},
		Goals: []plan.Goal{{When: arrived("a"), By: new(plan.Clock(300))}, {When: arrived("b")}},
	})
}

func TestHowAContestEnds(t *testing.T) {
	for name, c := range map[string]struct {
		minute   clock.Tick
		stations []string
		points   int
		want     Ending
	}{
		"nothing yet":          {4, nil, 1000, Playing},
		"a goal's time passes": {5, []string{"b"}, 1000, GoalMissed},
		"both, just in time":   {5, []string{"a", "b"}, 500, Won},
		"both, with no star":   {5, []string{"a", "b"}, 499, LowScore},
		"the limit passes":     {10, []string{"a"}, 1000, OutOfTime},
	} {
		contest := newContest(twoGoals("drive"), 0)
		contest.follow(c.minute*clock.Minute, 0, reached(c.stations...))
		contest.decide(c.minute*clock.Minute, c.points)
		railtest.Equal(t, name, contest.Ending, c.want)
	}
}

func TestAGoalStaysMetAndItsTimeNoLongerCounts(t *testing.T) {
	c := newContest(twoGoals("drive"), 0)
	left, _ := c.Deadline(clock.Minute)
	railtest.Equal(t, "time left before", left, 4*clock.Minute)
	c.follow(clock.Minute, 0, reached("a"))
	c.follow(6*clock.Minute, 0, reached())
	railtest.EqualLists(t, "goals", c.Goals, []Goal{Met, Open})
	left, _ = c.Deadline(6 * clock.Minute)
	railtest.Equal(t, "time left after", left, 4*clock.Minute)
}

func TestRunningThroughAGoalsStationMissesIt(t *testing.T) {
	c := newContest(twoGoals("drive"), 0)
	c.read(event(journal.Missed, "b"))
	railtest.EqualLists(t, "goals", c.Goals, []Goal{Open, Missed})
}

func TestAnAccidentEndsAnyGameWithGoalsAndADeadlockOnlyADispatchers(t *testing.T) {
	for _, c := range []struct {
		layout *plan.Layout
		kind   journal.Kind
		want   Ending
	}{
		{twoGoals("build"), journal.Collision, Wrecked},
		{twoGoals("drive"), journal.Overturned, Wrecked},
		{twoGoals("dispatch"), journal.Deadlock, Gridlocked},
		{twoGoals("build"), journal.Deadlock, Playing},
		{layoutOf(plan.Scenario{Role: "build"}), journal.Collision, Playing},
	} {
		j := New(c.layout, 0)
		j.Read(Facts{}, []journal.Report{event(c.kind, "")})
		railtest.Equal(t, string(c.kind), j.contest.Ending, c.want)
	}
}

func TestHintsComeInOrderAndGiveWayToLaterOnes(t *testing.T) {
	c := newContest(layoutOf(plan.Scenario{Role: "drive", Hints: []plan.Hint{
		{Text: plan.Text{En: "welcome"}},
		{Text: plan.Text{En: "go to a"}, Until: arrived("a")},
		{Text: plan.Text{En: "at b"}, When: arrived("b"), Until: arrived("z")},
		{Text: plan.Text{En: "at c"}, When: arrived("c")},
		{Text: plan.Text{En: "at d"}, When: arrived("d")},
	}}), 0)
	for _, step := range []struct {
		second   clock.Tick
		stations []string
		want     string
	}{
		{0, nil, "welcome"}, {11, nil, "welcome"}, {12, nil, ""},
		{13, nil, "go to a"}, {99, nil, "go to a"}, {100, []string{"a"}, ""}, {101, nil, ""},
		{200, []string{"b"}, "at b"},
		{300, []string{"c", "d"}, "at d"}, {312, []string{"b", "c", "d"}, ""},
	} {
		c.follow(step.second*clock.Second, 0, reached(step.stations...))
		railtest.Equal(t, fmt.Sprint("the hint at second ", step.second), c.Hint().En, step.want)
	}
}

var troubled = layoutOf(plan.Scenario{Role: "dispatch", Events: []plan.Trouble{
	{At: 60, Fail: "t", For: 120}, {At: 100, Delay: "u", For: 30}, {At: 200, Close: "a"},
}})

func TestTroubleBeginsAndEndsOnTimeButADelayIsOrderedOnceAndEarly(t *testing.T) {
	var got []string
	for now := range clock.Hour {
		for _, o := range TroublesOf(troubled).Due(now) {
			got = append(got, fmt.Sprint(now.Duration(), " ", o.Fail+o.Delay+o.Close, " ", o.Ends))
		}
	}
	railtest.EqualLists(t, "orders", got, []string{"1m0s t false", "1m39s u false", "3m0s t true", "3m20s a false"})
}

func TestARepairIsKnownOnlyWhileTheTrainIsBrokenDown(t *testing.T) {
	for second, want := range map[clock.Tick]clock.Tick{59: 0, 60: 3 * clock.Minute, 181: 0} {
		at, _ := TroublesOf(troubled).Repair("t", second*clock.Second)
		railtest.Equal(t, "the repair", at, want)
	}
}

func TestADispatcherIsNotMarkedDownForTheScenariosOwnDelay(t *testing.T) {
	c, r := newContest(troubled, 0), event(journal.Arrived, "a")
	r.Tick, r.Booked, r.Late = 10*clock.Minute, true, 170*clock.Second
	c.read(r)
	// The breakdown accounts for 120 s, and 30 s is tolerated.
	railtest.Equal(t, "milliseconds late", c.dispatcher.Late, 20_000)
}

func TestOnlyTheStopsThatThePlayerDrivesAreMarked(t *testing.T) {
	j := New(twoGoals("drive"), 0)
	j.driving = &Driving{train: "t"}
	driven, automatic, other := event(journal.Arrived, "a"), event(journal.Arrived, "b"), event(journal.Arrived, "c")
	driven.Error, automatic.Driven, other.Train = track.Metre, false, "u"
	j.Read(Facts{}, []journal.Report{driven, automatic, other, event(journal.Missed, "d"), event(journal.Collision, ""), driven})
	verdicts := j.Driving().Verdicts
	if len(verdicts) != 2 {
		t.Fatalf("the verdicts are %v", verdicts)
	}
	railtest.Equal(t, "the first stop's error", verdicts[0].Error, track.Metre)
	railtest.Equal(t, "the second's rating", verdicts[1].Rating, score.Missed)

	restored, err := Restore(twoGoals("drive"), j.Save())
	if err != nil {
		t.Fatal(err)
	}
	railtest.EqualLists(t, "the verdicts after a save", restored.Driving().Verdicts, verdicts)
	railtest.Equal(t, "the ending after a save", restored.contest.Ending, Wrecked)
}

func TestAStoredContestFitsOnlyItsOwnScenario(t *testing.T) {
	for _, l := range []*plan.Layout{troubled, {Plan: new(plan.Plan)}} {
		if _, err := Restore(l, New(twoGoals("drive"), 0).Save()); err == nil {
			t.Error("it was restored")
		}
	}
}

func TestAnExpectationNotesItsTrainsFirstArrival(t *testing.T) {
	expected, arrivals := []plan.Expect{{Train: "t", Arrives: "a"}, {Train: "u", Arrives: "a"}}, Arrivals{At: make([]*clock.Tick, 2)}
	for now, kind := range []journal.Kind{journal.Missed, journal.Arrived, journal.Arrived} {
		r := event(kind, "a")
		r.Tick = clock.Tick(now)
		arrivals.Read(expected, []journal.Report{r})
	}
	railtest.Equal(t, "its own train's", *arrivals.At[0], 1)
	railtest.Equal(t, "another's", arrivals.At[1], nil)
}
