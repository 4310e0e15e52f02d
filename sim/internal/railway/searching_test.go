package railway_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"railsim/maps"
	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railgen"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/timetable"
)

func bundled(t *testing.T, name string) string {
	text, err := maps.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// disrupt closes a platform and fails a train, for five minutes in every ten.
func disrupt(rw *railway.Railway) {
	const period = 5 * clock.Minute
	if now := rw.Now(); now%period == 0 && now > 0 {
		begins, station := now/period%2 == 1, rw.Layout.Stations[int((now-period)/(2*period))*3%len(rw.Layout.Stations)]
		rw.SetClosed(timetable.Platform{Station: station.ID, Platform: station.Platforms[0].ID}, begins)
		for i := range rw.Trains {
			if t := &rw.Trains[i]; t.OnMap() && t.Failed != begins {
				t.SetFailed(begins)
				break
			}
		}
	}
}

func TestNoStepSearchesForLongThoughAWholeDayIsProved(t *testing.T) {
	rw, most, all := open(t, bundled(t, "lakeside")), 0, 0
	for rw.Now() < clock.Hour {
		disrupt(rw)
		step(rw)
		most, all = max(most, rw.Regulator.Work()), all+rw.Regulator.Work()
	}
	// Twelve sets come out, and the last of them alone takes a move for each of 4,000 calls.
	if most > 3000 || all < 10*most {
		t.Errorf("one step tried %d moves, of %d in all", most, all)
	}
	sets := 0
	for i := range rw.Trains {
		if rw.Trains[i].OnMap() {
			sets++
		}
	}
	if want := len(rw.Layout.Sets()); sets != want {
		t.Errorf("%d sets are out, of %d", sets, want)
	}
}

func stored(t *testing.T, rw *railway.Railway) []byte {
	text, err := json.Marshal(rw.Save())
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// openRestorable returns a railway, and a way to restore what it saves.
func openRestorable(t *testing.T, yaml string) (*railway.Railway, func(*savefile.Railway) (*railway.Railway, error)) {
	layout, platforms := railtest.Layout(t, yaml), new(timetable.Platforms)
	records := func() railway.Records { return railway.Records{Journal: new(journal.Journal), Platforms: platforms} }
	return railway.New(layout, records()), func(s *savefile.Railway) (*railway.Railway, error) {
		again, err := railway.Restore(layout, records(), s)
		if err == nil {
			again.Resume()
		}
		return again, err
	}
}

func TestARailwaySavedInTheMiddleOfASearchGoesOnAsItWouldHave(t *testing.T) {
	seen := map[string]int{}
	for _, yaml := range []string{bundled(t, "tramway"), railgen.Railway(318), railgen.Railway(450)} {
		rw, restore := openRestorable(t, yaml)
		for ; rw.Now() < clock.Hour; step(rw) {
			disrupt(rw)
			if !rw.Regulator.Searching() {
				continue
			}
			saved := rw.Save()
			s := saved.Intent.Search
			kind := fmt.Sprintf("on the map %t, a move %t, a promise %t, afresh %t", rw.Trains[s.Train].OnMap(), len(s.Path) > 0, s.First, s.Afresh)
			// Each is saved at a later turn than the last of its kind.
			if s.Turns <= 2*seen[kind] || rw.Now()%(5*clock.Minute) > 4*clock.Minute {
				continue
			}
			seen[kind]++
			again, err := restore(saved)
			if err != nil {
				t.Fatal(err)
			}
			for range 5 * clock.Second {
				step(rw)
				step(again)
			}
			if !slices.Equal(stored(t, rw), stored(t, again)) {
				t.Fatalf("saved at %v, in turn %d of a search (%s), it ran differently", saved.Now.Duration(), s.Turns, kind)
			}
		}
	}
	// To enter, to have room made, to move, to be promised a move, and to go round a closure.
	if len(seen) < 5 {
		t.Errorf("only these searches were paused: %v", seen)
	}
}

func TestASetComesOutAtAnotherPlatformIfItsFirstIsClosed(t *testing.T) {
	rw := open(t, bundled(t, "lakeside"))
	due := rw.Train("express-down-2")
	for rw.Now() < clock.Ticks(due.Service.Enter)-clock.Second {
		step(rw)
	}
	rw.SetClosed(timetable.Platform{Station: "castle", Platform: "1"}, true)
	for range 5 * clock.Second {
		step(rw)
	}
	if !due.OnMap() || rw.Regulator.Searching() {
		t.Errorf("out: %t; still searching: %t", due.OnMap(), rw.Regulator.Searching())
	}
}

func TestNothingIsPromisedToATrainThatIsHeldWhileItsMoveIsSought(t *testing.T) {
	rw, held := open(t, bundled(t, "lakeside")), 0
	for ; held < 2 && rw.Now() < 2*clock.Hour; step(rw) {
		if !rw.Regulator.Searching() {
			continue
		}
		train := &rw.Trains[rw.Save().Intent.Search.Train]
		if train.OnMap() {
			held++
			train.SetHeld(true)
		}
		for rw.Regulator.Searching() {
			step(rw)
		}
		if train.Held && slices.ContainsFunc(rw.Save().Intent.Proof, func(m savefile.Move) bool { return m.Promised && m.Train == int32(train.ID) }) {
			t.Fatalf("%s has a promise", train.Service.ID)
		}
		train.SetHeld(false)
	}
	if held < 2 {
		t.Errorf("only %d searches for a move were paused", held)
	}
}

func TestARailwayWithAClosureIsStoredAsItWasRestored(t *testing.T) {
	for seed := range uint64(25) {
		rw, restore := openRestorable(t, railgen.Railway(seed))
		for ; rw.Now() < 20*clock.Minute; step(rw) {
			disrupt(rw)
			if rw.Now()%(2*clock.Minute) != 0 {
				continue
			}
			if again, err := restore(rw.Save()); err != nil || !slices.Equal(stored(t, rw), stored(t, again)) {
				t.Fatalf("seed %d differs at %v (%v)", seed, rw.Now().Duration(), err)
			}
		}
	}
}

func TestATrainForWhichNoRoomCanBeMadeGoesOnAskingToEnter(t *testing.T) {
	rw, longest := open(t, railgen.Railway(360)), clock.Tick(0)
	asked := make([]clock.Tick, len(rw.Trains))
	for ; rw.Now() < 2*clock.Hour; step(rw) {
		for i := range rw.Trains {
			if t := &rw.Trains[i]; t.OnMap() || t.Ready() <= rw.Now()+1 {
				asked[i] = rw.Now()
			}
			longest = max(longest, rw.Now()-asked[i])
		}
	}
	if longest < clock.Minute || longest > 8*clock.Minute {
		t.Errorf("the longest that a train was put off is %v", longest.Duration())
	}
}

func TestASavedSearchThatDoesNotFitIsRefused(t *testing.T) {
	rw, restore := openRestorable(t, bundled(t, "tramway"))
	for !rw.Regulator.Searching() {
		step(rw)
	}
	if _, err := restore(rw.Save()); err != nil {
		t.Fatal(err)
	}
	for name, spoil := range map[string]func(*savefile.Search){
		"no such train":       func(s *savefile.Search) { s.Train = -1 },
		"a train that is off": func(s *savefile.Search) { s.Train = int32(len(rw.Trains) - 1) },
		"no such attempt":     func(s *savefile.Search) { s.Attempt = -1 },
		"another place":       func(s *savefile.Search) { s.Path[0].From, s.Path[0].To = s.Path[0].To, s.Path[0].From },
	} {
		saved := rw.Save()
		spoil(saved.Intent.Search)
		if _, err := restore(saved); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestEveryTrainThatStartsOnARealisticRailwayHasAPlanBeforeTheFirstStep(t *testing.T) {
	// The plainer searches leave a train without one in these.
	for _, seed := range []uint64{17, 382, 1178, 2572, 2627, 4197} {
		rw := open(t, railgen.Railway(seed))
		proof := rw.Save().Intent.Proof
		for i := range rw.Trains {
			if rw.Trains[i].OnMap() && !slices.ContainsFunc(proof, func(m savefile.Move) bool { return int(m.Train) == i }) {
				t.Errorf("seed %d: %s has none", seed, rw.Trains[i].Service.ID)
			}
		}
	}
}
