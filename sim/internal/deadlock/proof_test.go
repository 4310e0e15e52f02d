package deadlock_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/route"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/section"
	"railsim/track"
)

// A line is railtest.Loop with a proof on it.
type line struct {
	*railtest.Railway
	*deadlock.Proof
	t      *testing.T
	router *route.Router
	stops  []*route.Itinerary
}

// A service is a place for a train's head, and the stations at which it calls.
type service struct {
	at, stops string
	repeats   bool
}

const length = 60 * track.Metre

// newLine puts trains on the line, with no plans.
func newLine(t *testing.T, services ...service) *line {
	l := &line{Railway: railtest.New(t, railtest.Loop), t: t}
	l.router = route.New(l.Graph)
	l.Proof = deadlock.New(l.Graph, l.router, len(services))
	var travellers []route.Traveller
	for i, s := range services {
		it := route.Itinerary{Leaves: !s.repeats}
		for name := range strings.FieldsSeq(s.stops) {
			it.Stops = append(it.Stops, l.stop(name))
		}
		if !s.repeats {
			it.Again = int32(len(it.Stops))
		}
		l.stops = append(l.stops, l.router.Prepare(0, it))
		pose := route.Pose{Body: []section.Way{l.Way(s.at)}}
		l.Describe(deadlock.Train(i), l.stops[i], length)
		l.Place(deadlock.Train(i), pose, false)
		travellers = append(travellers, route.Traveller{Itinerary: l.stops[i], Pose: pose, Present: true})
	}
	l.router.Lay(0, travellers, 0)
	return l
}

func (l *line) stop(name string) (stop route.Stop) {
	for _, station := range l.Layout.Stations {
		for _, p := range station.Platforms {
			if station.ID == name {
				for _, w := range slices.Concat(l.Arriving(p.Mark(track.Forward)), l.Arriving(p.Mark(track.Backward))) {
					stop.Marks = append(stop.Marks, route.Mark{Way: w})
				}
			}
		}
	}
	return stop
}

// proveAll reports whether every train gets a plan.
func (l *line) proveAll() bool {
	for attempt := range 20 {
		proven := true
		for t := range deadlock.Train(len(l.stops)) {
			proven = (!l.Unproven(t) || l.Prove(t, attempt)) && proven
		}
		l.wantSound()
		if proven {
			return true
		}
	}
	return false
}

func (l *line) wantSound() {
	l.t.Helper()
	if err := deadlock.Check(l.Proof); err != nil {
		l.t.Fatal(err)
	}
}

// steps returns a train's steps whose track is free.
func (l *line) steps(t deadlock.Train) (steps []deadlock.Step) {
	moves, reverse := l.router.Moves(l.stops[t], l.Pose(t))
	for _, m := range moves {
		if l.RestingOn(t, m.Ways) == deadlock.Nobody {
			steps = append(steps, deadlock.Step{Train: t, Reverse: reverse, Arrives: m.Arrives, Ways: m.Ways})
		}
	}
	return steps
}

func (l *line) paths(t deadlock.Train) (paths [][]section.Way) {
	moves, _ := l.router.Moves(l.stops[t], l.Pose(t))
	for _, m := range moves {
		paths = append(paths, m.Ways)
	}
	return paths
}

func TestATrainMayNotEnterASingleLineThatAnotherHasToComeOutOf(t *testing.T) {
	l := newLine(t, service{"main-east", "east", false}, service{"east<800", "west", false})
	railtest.Equal(t, "proven", l.proveAll(), true)
	// The track to the next signal is free, but there the two would face each other.
	for attempt := range 10 {
		railtest.Equal(t, "the answer", l.Try(l.steps(0)[0], attempt), deadlock.Answer{Blocker: 1})
	}
	railtest.Equal(t, "the other train's move", l.Try(l.steps(1)[0], 0).OK, true)
}

func TestWhateverIsGrantedTheProofHoldsAndSomethingCanMove(t *testing.T) {
	for seed := range uint64(20) {
		l := newLine(t, service{"west>200", "east west", true}, service{"east<800", "mid west mid east", true}, service{"main-east", "east mid west", false})
		railtest.Equal(t, "proven", l.proveAll(), true)
		random, stops := rand.New(rand.NewPCG(seed, 0)), [3]int{}
		for range 600 {
			train := deadlock.Train(random.IntN(3))
			if steps := l.steps(train); len(steps) > 0 {
				if step := steps[random.IntN(len(steps))]; l.Try(step, random.IntN(5)).OK && step.Arrives {
					stops[train]++
				}
			}
			l.wantSound()
		}
		if stops[0] < 4 || stops[1] < 4 || stops[2] != 3 {
			t.Errorf("seed %d: the trains made %v stops", seed, stops)
		}
	}
}

func TestNothingGoesAheadOfAPromise(t *testing.T) {
	newRace := func() *line {
		l := newLine(t, service{"main-east", "east", false}, service{"loop-east", "east", false})
		railtest.Equal(t, "proven", l.proveAll(), true)
		return l
	}
	for first := range deadlock.Train(2) {
		l := newRace()
		railtest.Equal(t, "with no promise, either goes", l.Try(l.steps(first)[0], 1).OK, true)

		l = newRace()
		railtest.Equal(t, "promised", l.Promise(first, 1, deadlock.Terms{Most: 10, Busy: nobody}), true)
		railtest.Equal(t, "the other", l.Try(l.steps(1 - first)[0], 1), deadlock.Answer{Blocker: first, Promised: true})
		railtest.Equal(t, "the promised", l.Try(l.steps(first)[0], -1).OK, true)
	}
}

func TestOnlyAPromiseThatMayGoFirstTakesThePlaceOfAnother(t *testing.T) {
	l := newLine(t, service{"main-east", "east", false}, service{"loop-east", "east", false})
	l.proveAll()
	terms := deadlock.Terms{Most: 10, Busy: nobody}
	l.Promise(0, 1, terms)
	l.Promise(1, 1, terms)
	railtest.Equal(t, "promised second", l.Try(l.steps(1)[0], 1), deadlock.Answer{Blocker: 0, Promised: true})
	terms.First = true
	l.Promise(1, 1, terms)
	l.wantSound()
	railtest.Equal(t, "promised first", l.Try(l.steps(1)[0], -1).OK, true)
}

func TestRoomThatIsReservedIsKeptForItsTrain(t *testing.T) {
	l := newLine(t, service{"main-east", "east", false}, service{"east<800", "west", false})
	place := route.Pose{Body: slices.Clone(l.Pose(1).Body)}
	l.Remove(1)
	l.proveAll()
	railtest.Equal(t, "reserved", l.Reserve(1, place, 1, deadlock.Terms{Most: 1, Busy: nobody}), true)
	l.wantSound()
	railtest.Equal(t, "the other takes the single line", l.Try(l.steps(0)[0], 1).OK, false)
	railtest.Equal(t, "it appears", l.Admit(1, place, -1).OK, true)
	railtest.Equal(t, "it is still to", l.Reserved(1), false)
	l.wantSound()
}

func TestAPlanThatHasBeenRunToItsEndIsNoLongerOutdated(t *testing.T) {
	l := newLine(t, service{"main-east", "east", false})
	l.proveAll()
	l.Outdate(0)
	for step, _, ok := l.Next(0); ok; step, _, ok = l.Next(0) {
		railtest.Equal(t, "outdated with a move to make", l.Outdated(0), true)
		l.Try(step, -1)
	}
	railtest.Equal(t, "outdated at the end", l.Outdated(0), false)
}

func nobody(deadlock.Train) bool { return false }

func TestTrainsThatFaceEachOtherAreLockedAndOneBehindAWreckIsNot(t *testing.T) {
	l := newLine(t, service{"east-east", "east", false}, service{"east<800", "west", false}, service{"west-east", "mid", false})
	railtest.Equal(t, "proven", l.proveAll(), false)
	railtest.EqualLists(t, "the circle", deadlock.Locked(l.Proof, 0, l.paths), []deadlock.Wait{{Train: 0, For: 1}, {Train: 1, For: 0}})
	railtest.Equal(t, "a train that can finish", len(deadlock.Locked(l.Proof, 2, l.paths)), 0)
	l.Place(1, l.Pose(1), true)
	railtest.Equal(t, "a train that is blocked", len(deadlock.Locked(l.Proof, 0, l.paths)), 0)
}

func TestATrainThatStopsForGoodLeavesUnprovenOnlyThoseThatItCutsOff(t *testing.T) {
	l := newLine(t, service{"east-east", "east", false}, service{"main-east", "east", false}, service{"west-east", "mid", false})
	railtest.Equal(t, "proven", l.proveAll(), true)
	l.Place(0, l.Pose(0), true)
	l.wantSound()
	l.proveAll()
	railtest.Equal(t, "the train behind it", l.Unproven(1), true)
	railtest.Equal(t, "the train that ends short of it", l.Unproven(2), false)
}

func TestASavedProofIsRefusedUnlessItHolds(t *testing.T) {
	services := []service{{"main-east", "east", false}, {"east<800", "west", false}}
	l := newLine(t, services...)
	l.proveAll()
	poses, moves := deadlock.Save(l.Proof)
	if err := deadlock.Restore(newLine(t, services...).Proof, poses, moves); err != nil {
		t.Error(err)
	}
	slices.SortStableFunc(moves, func(a, b savefile.Move) int { return int(a.Train - b.Train) })
	if err := deadlock.Restore(newLine(t, services...).Proof, poses, moves); err == nil || !strings.Contains(err.Error(), "runs into") {
		t.Errorf("with the wrong train first, got %v", err)
	}
}
