package timetable

import (
	"strings"
	"testing"
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/savefile"
	"railsim/sim/plan"
	"railsim/track"
)

// service returns one with no times, which calls at a station for each letter.
func service(stations string, then plan.Then) *plan.Service {
	s := &plan.Service{ID: "t", Then: then}
	for _, station := range stations {
		s.Stops = append(s.Stops, plan.BookedStop{Station: int(station)})
	}
	return s
}

// timed is service with stop i booked from 10i to 10i+2 minutes.
func timed(stations string, then plan.Then) *plan.Service {
	s := service(stations, then)
	for i := range s.Stops {
		at := time.Duration(10*i) * time.Minute
		s.Stops[i].Arrive, s.Stops[i].Depart = new(at), new(at+2*time.Minute)
	}
	return s
}

func begun(s *plan.Service) *Working {
	w := New(s, new(Platforms))
	w.Begin()
	return &w
}

func at(minute clock.Tick) Time { return Time{minute * clock.Minute, true} }

func TestTheStopAfterTheLastDependsOnWhatTheTrainThenDoes(t *testing.T) {
	railtest.Equal(t, "it stays", After(service("abc", plan.Stay), 2), 3)
	railtest.Equal(t, "it repeats", After(service("abc", plan.Repeat), 2), 0)
	railtest.Equal(t, "it repeats from where it ends", After(service("aba", plan.Repeat), 2), 1)
	railtest.Equal(t, "it repeats its only stop", After(service("a", plan.Repeat), 0), 0)
}

func TestARoundsLastStopReversesAndDepartsAsItsFirstDoes(t *testing.T) {
	s := timed("aba", plan.Repeat)
	s.Every, s.Stops[0].Reverse, s.Stops[2].Depart = 30*time.Minute, true, nil
	railtest.Equal(t, "it reverses", Reverses(s, 2), true)
	railtest.Equal(t, "its times", begun(s).Booking(2), Booking{at(20), at(32)})
}

func TestOnlyAPatternsTimesBindAfterTheFirstLap(t *testing.T) {
	for every, want := range map[time.Duration]Booking{0: {}, time.Hour: {at(75), at(77)}} {
		s := timed("ab", plan.Repeat)
		s.Every, s.Shift = every, 5*time.Minute
		w := begun(s)
		railtest.Equal(t, "the first lap", w.Booking(1), Booking{at(15), at(17)})
		w.MoveOn(1)
		railtest.Equal(t, "the second", w.Booking(1), want)
	}
}

func TestATrainLeavesAfterItsDwellButNotBeforeItsTime(t *testing.T) {
	for name, c := range map[string]struct {
		arrival Arrival
		want    clock.Tick
	}{
		"early":               {Arrival{Tick: 0}, 2 * clock.Minute},
		"late":                {Arrival{Tick: 5 * clock.Minute}, 5*clock.Minute + 30*clock.Second},
		"late, and it starts": {Arrival{Tick: 5 * clock.Minute, Starts: true}, 5 * clock.Minute},
	} {
		w := begun(timed("ab", plan.Stay))
		w.Arrive(c.arrival)
		railtest.Equal(t, name, w.Ready(), c.want)
	}
}

func TestADetainedTrainWaitsForTheLatestOrder(t *testing.T) {
	w := begun(service("ab", plan.Stay))
	w.Arrive(Arrival{})
	w.Phase = Leaving
	w.Detain(9 * clock.Minute)
	w.Detain(4 * clock.Minute)
	railtest.Equal(t, "ready", w.Ready(), 9*clock.Minute)
	railtest.Equal(t, "phase", w.Phase, Dwelling)
}

func TestAWorkingFinishesWhenItStaysOrHasRunItsLaps(t *testing.T) {
	for _, c := range []struct {
		then       plan.Then
		laps, want int
	}{{plan.Stay, 0, 1}, {plan.Repeat, 3, 3}, {plan.Repeat, 0, 10}} {
		s := service("ab", c.then)
		s.Laps = c.laps
		w := begun(s)
		for !w.Ended() && w.Lap() < 10 {
			w.Arrive(Arrival{Stop: 0})
			w.Arrive(Arrival{Stop: 1})
		}
		railtest.Equal(t, "laps", w.Lap(), c.want)
	}
}

func TestDelayGrowsWhileATrainIsOverdueAndIsMadeUpOnArriving(t *testing.T) {
	w := begun(timed("abc", plan.Stay))
	w.Arrive(Arrival{Tick: clock.Minute})
	railtest.Equal(t, "on arriving", w.Delay(clock.Minute, 1), clock.Minute)
	railtest.Equal(t, "overdue to leave", w.Delay(5*clock.Minute, 1), 3*clock.Minute)
	w.Depart(6 * clock.Minute)
	railtest.Equal(t, "on the way", w.Delay(8*clock.Minute, 1), 4*clock.Minute)
	railtest.Equal(t, "overdue to arrive", w.Delay(15*clock.Minute, 1), 5*clock.Minute)
	w.Arrive(Arrival{Tick: 9 * clock.Minute, Stop: 1})
	railtest.Equal(t, "early", w.Delay(9*clock.Minute, 2), 0)
	railtest.Equal(t, "the worst", w.WorstDelay(9*clock.Minute, 2), 4*clock.Minute)
}

func TestTheLastCallsAreKeptInOrderAndSurviveASave(t *testing.T) {
	s := timed("ab", plan.Repeat)
	s.Every = time.Hour
	w := begun(s)
	for i := range keptCalls + 7 {
		w.Arrive(Arrival{Tick: clock.Tick(i), Stop: int32(i % 2), Platform: Platform{"ab"[i%2:][:1], "1"}, Error: -track.Metre})
		w.Depart(clock.Tick(i + 1))
	}
	var saved savefile.Train
	w.Save(&saved)
	restored := New(s, RestorePlatforms(w.Calls.platforms.Save()))
	railtest.Equal(t, "it is restored", restored.Restore(&saved), true)
	for _, calls := range []*Calls{&w.Calls, &restored.Calls} {
		railtest.Equal(t, "calls kept", calls.Len(), keptCalls)
		railtest.Equal(t, "the oldest", calls.At(0), Call{
			Platform: Platform{"b", "1"}, Arrived: 7, Departed: Time{8, true}, Booked: Booking{at(190), at(192)}, Error: -track.Metre,
		})
		last, _ := calls.Last()
		railtest.Equal(t, "the latest", last.Arrived, keptCalls+6)
	}
}

func TestAStoredWorkingThatMakesNoSenseIsRefused(t *testing.T) {
	for name, saved := range map[string]savefile.Train{
		"another train's":        {ID: "u"},
		"an unknown phase":       {ID: "t", Phase: uint8(Gone) + 1},
		"at a stop with no call": {ID: "t", Phase: uint8(Dwelling)},
		"calls missing":          {ID: "t", CallCount: 1},
		"an unknown platform":    {ID: "t", CallCount: 1, Calls: []savefile.Call{{}}},
	} {
		railtest.Equal(t, name, begun(service("ab", plan.Stay)).Restore(&saved), false)
	}
}

// rebook gives a working another service, while the train makes for a stop.
func rebook(w *Working, s *plan.Service, leg int32, committed bool) (int32, bool) {
	ids := func(s *plan.Service) []string {
		return savefile.Convert(s.Stops, func(stop plan.BookedStop) string { return string(rune(stop.Station)) })
	}
	edit := Edit{Was: w.Service, Before: ids(w.Service), After: ids(s), Leg: leg, Committed: committed}
	w.Service = s
	return w.Rebook(edit)
}

func TestARunningTrainKeepsItsStopThroughAnEdit(t *testing.T) {
	// A capital marks the stop that the train makes for.
	for _, c := range []struct {
		before, after string
		same          bool
	}{
		{"abCd", "xabCd", true},
		{"abCd", "abxCd", true},
		{"abCd", "Cd", true},
		{"abCd", "dCba", true},
		{"abCd", "abD", false},
		{"abCd", "abXd", false},
		{"abcD", "abC", false},
		{"abcBa", "axbcBa", true},
		{"abcBa", "xbcBy", true},
		{"aB", "Xy", false},
	} {
		capital := func(s string) int32 { return int32(strings.IndexFunc(s, func(r rune) bool { return r < 'a' })) }
		w := begun(service(strings.ToLower(c.before), plan.Stay))
		leg, same := rebook(w, service(strings.ToLower(c.after), plan.Stay), capital(c.before), true)
		railtest.Equal(t, c.before+" to "+c.after, leg, capital(c.after))
		railtest.Equal(t, c.after+" is the same stop", same, c.same)
	}
}

func TestAStandingTrainTakesInANewNextStopUnlessItHoldsTrack(t *testing.T) {
	for committed, want := range map[bool]int32{false: 1, true: 2} {
		w := begun(service("ab", plan.Stay))
		w.Arrive(Arrival{})
		leg, same := rebook(w, service("axb", plan.Stay), 1, committed)
		railtest.Equal(t, "its next stop", leg, want)
		railtest.Equal(t, "it is the same", same, committed)
	}
}

func TestAStandingTrainTakesItsNewDepartureTime(t *testing.T) {
	w := begun(service("ab", plan.Stay))
	w.Arrive(Arrival{})
	rebook(w, timed("ab", plan.Stay), 1, false)
	railtest.Equal(t, "ready", w.Ready(), 2*clock.Minute)
}

func TestAFinishedTrainGoesOnIfItIsGivenAnotherStop(t *testing.T) {
	w := begun(service("ab", plan.Stay))
	w.Arrive(Arrival{Stop: 1})
	leg, _ := rebook(w, service("abc", plan.Stay), 2, false)
	railtest.Equal(t, "its next stop", leg, 2)
	railtest.Equal(t, "phase", w.Phase, Dwelling)
	railtest.Equal(t, "laps", w.Lap(), 0)
}

func TestATrainFinishesIfTheStopsAfterItsOwnAreTakenAway(t *testing.T) {
	for _, left := range []string{"ab", ""} {
		w := begun(service("abc", plan.Stay))
		w.Arrive(Arrival{Stop: 1})
		rebook(w, service(left, plan.Stay), 2, false)
		railtest.Equal(t, "phase", w.Phase, Finished)
	}
}
