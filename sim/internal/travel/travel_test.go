package travel

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// row returns towns of 10,000 people, 5 km apart, each with a station at its centre.
func row(towns int, lines ...Line) Map {
	m := Map{Lines: lines}
	for i := range towns {
		at := Place{X: 5000 * int64(i)}
		m.Towns = append(m.Towns, Town{Place: at, Population: 10_000})
		m.Stations = append(m.Stations, Station{ID: fmt.Sprint(i), Place: at})
	}
	return m
}

func shuttle(stops ...int) Line { return Line{Stops: stops, Repeat: true} }

// railway runs one train on each line, like clockwork.
type railway struct {
	*Network
	ride     int64
	capacity int
}

var trainNames = []string{"a", "b", "c", "d"}

func (r railway) run(seconds int) {
	for range seconds {
		r.Second()
		for i, line := range r.m.Lines {
			lap := r.Now / (r.ride + dwell)
			at := Call{trainNames[i], i, int(lap) % len(line.Stops)}
			switch r.Now % (r.ride + dwell) {
			case 0:
				r.Arrive(at)
			case dwell:
				r.Depart(at, r.capacity)
			}
		}
	}
}

// hourly returns how many arrive in an hour, once people know the railway.
func (r railway) hourly() int64 {
	r.run(3 * 3600)
	_, _, before := r.Census()
	r.run(3600)
	_, _, after := r.Census()
	return after - before
}

func TestDemandSplitsByTheSquaresOfTheTimes(t *testing.T) {
	// Each way there are 10,000 × ½ × ½ = 2,500 trips an hour. The road takes
	// 300 + 600 s. The train takes a wait of 300 s and a ride of 300 s, so its
	// share is 9² / (9² + 6²).
	got := railway{New(row(2, shuttle(0, 1))), 270, 1000}.hourly()
	if want := int64(2 * 2500 * 81 / 117); got < want*99/100 || got > want*101/100 {
		t.Errorf("%d an hour, want %d", got, want)
	}
}

func TestAQuickerRailwayDrawsMorePeople(t *testing.T) {
	slow := railway{New(row(2, shuttle(0, 1))), 570, 1000}.hourly()
	quick := railway{New(row(2, shuttle(0, 1))), 270, 1000}.hourly()
	if quick <= slow {
		t.Errorf("quick %d, slow %d", quick, slow)
	}
}

func TestALongerWalkDrawsFewerPeopleAndTooLongAWalkNone(t *testing.T) {
	var got []int64
	for _, walk := range []int64{0, longestWalk, longestWalk + 1} {
		m := row(2, shuttle(0, 1))
		m.Stations[0].Y = walk
		got = append(got, railway{New(m), 270, 1000}.hourly())
	}
	if got[0] <= got[1] || got[1] == 0 || got[2] != 0 {
		t.Errorf("passengers by length of walk: %v", got)
	}
}

func TestBunchedTrainsAreWorseThanEvenOnes(t *testing.T) {
	headway := func(gaps ...int64) int64 {
		h := Hop{Headway: assumedHeadway}
		for _, gap := range slices.Repeat(gaps, 20) {
			h.departed(h.Last + gap)
		}
		return h.Headway
	}
	if even, bunched := headway(300, 300), headway(570, 30); even != 300 || bunched < 500 {
		t.Errorf("even %d, bunched %d", even, bunched)
	}
}

func TestTrainsCarryNoMoreThanTheirCapacity(t *testing.T) {
	// Twelve departures an hour, all full.
	if got := (railway{New(row(2, shuttle(0, 1))), 270, 50}).hourly(); got != 12*50 {
		t.Errorf("%d an hour, want 600", got)
	}
}

func TestPassengersChangeTrainsAndPayOnceOnArrival(t *testing.T) {
	m := row(3, shuttle(0, 1), shuttle(1, 2))
	m.Towns[1].Population = 0
	r := railway{New(m), 270, 1000}
	r.run(590)
	if r.Fares != 0 {
		t.Errorf("%d paid before anyone could arrive", r.Fares)
	}
	r.run(3600)
	if r.Arrived[0] == 0 || r.Arrived[2] == 0 {
		t.Fatalf("arrivals by town: %v", r.Arrived)
	}
	if want := (r.Arrived[0] + r.Arrived[2]) * (baseFare + 10*farePerKm); r.Fares != want {
		t.Errorf("fares %d, want %d", r.Fares, want)
	}
}

func TestNobodyBoardsATrainGoingTheWrongWay(t *testing.T) {
	m := row(3, shuttle(0, 1, 2, 1))
	m.Towns[2].Population = 0
	r := railway{New(m), 270, 1000}
	r.run(300 + dwell) // it has just left the middle for the empty town
	if load, left := r.Load("a"), r.Waiting(1); load != 0 || left == 0 {
		t.Errorf("%d aboard, %d left waiting", load, left)
	}
}

func TestPeopleGoHomeWhenTrainsStopComing(t *testing.T) {
	n := New(row(2, shuttle(0, 1)))
	for range 2*patience + 10 {
		n.Second()
	}
	if n.SetOut == 0 || n.WentHome != n.SetOut {
		t.Errorf("%d set out and %d went home", n.SetOut, n.WentHome)
	}
}

func TestAWeekOfOvercrowdingStaysBoundedAndAllocatesNothing(t *testing.T) {
	r := railway{New(row(4, shuttle(0, 1, 2, 1), shuttle(2, 3))), 270, 20}
	r.run(7 * 86400)
	for station := range r.Queues {
		if groups := len(r.Queues[station]); groups > 4*3 {
			t.Errorf("station %d has %d groups", station, groups)
		}
	}
	if waiting, _, _ := r.Census(); waiting > 2*4*fullStation {
		t.Errorf("%d are waiting", waiting)
	}
	if allocs := testing.AllocsPerRun(3, func() { r.run(3600) }); allocs != 0 {
		t.Errorf("%v allocations an hour", allocs)
	}
}

// anyMap keeps some of the stations of a row, in any order, and runs any lines between them.
func anyMap(t *rapid.T) Map {
	m := row(5)
	m.Stations = rapid.Permutation(m.Stations).Draw(t, "stations")[:rapid.IntRange(2, 5).Draw(t, "kept")]
	for range rapid.IntRange(0, len(trainNames)).Draw(t, "lines") {
		m.Lines = append(m.Lines, Line{
			Stops:  rapid.SliceOfN(rapid.IntRange(0, len(m.Stations)-1), 1, 5).Draw(t, "stops"),
			Repeat: rapid.Bool().Draw(t, "repeat"),
		})
	}
	return m
}

func TestNobodyIsLostOrMadeUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := railway{New(anyMap(t)), 70, rapid.IntRange(0, 300).Draw(t, "capacity")}
		t.Repeat(map[string]func(*rapid.T){
			"run":      func(t *rapid.T) { r.run(rapid.IntRange(1, 900).Draw(t, "seconds")) },
			"edit":     func(t *rapid.T) { r.Rebuild(anyMap(t)) },
			"withdraw": func(t *rapid.T) { r.Withdraw(rapid.SampledFrom(trainNames).Draw(t, "train")) },
			"": func(t *rapid.T) {
				waiting, riding, arrived := r.Census()
				if sum := waiting + riding + arrived + r.WentHome; sum != r.SetOut {
					t.Fatalf("%d set out, but %d are accounted for", r.SetOut, sum)
				}
			},
		})
	})
}

func TestAResumedNetworkGoesOnExactlyLikeTheUnbrokenOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		save := func(r railway) []byte {
			data, err := json.Marshal(r.State)
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
		unbroken := railway{New(anyMap(t)), 70, 100}
		unbroken.run(500)
		m := anyMap(t)
		unbroken.Rebuild(m)
		unbroken.run(rapid.IntRange(0, 500).Draw(t, "seconds"))

		var state State
		if err := json.Unmarshal(save(unbroken), &state); err != nil {
			t.Fatal(err)
		}
		n, err := Resume(m, &state)
		if err != nil {
			t.Fatal(err)
		}
		resumed := railway{n, 70, 100}
		unbroken.run(900)
		resumed.run(900)
		if a, b := save(unbroken), save(resumed); !slices.Equal(a, b) {
			t.Fatalf("unbroken %s\nresumed  %s", a, b)
		}
	})
}

func TestAStateFromAnotherMapIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*State){
		"a station fewer":       func(s *State) { s.Queues = s.Queues[1:] },
		"an unknown town":       func(s *State) { s.Queues[0] = []Group{{To: 9, People: 1}} },
		"an unknown station":    func(s *State) { s.Cabins["a"].Station = 9 },
		"a train with no cabin": func(s *State) { s.Cabins["a"] = nil },
		"no headway":            func(s *State) { s.Hops[0].Headway = 0 },
	} {
		m := row(2, shuttle(0, 1))
		r := railway{New(m), 70, 100}
		r.run(300)
		damage(r.State)
		if _, err := Resume(m, r.State); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
