package savefile_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/savefile"
)

var replay = savefile.Replay{Rules: 1, Ticks: 50, Hash: "abc", Commands: []savefile.Command{{Tick: 7, Hold: &savefile.Hold{Train: "t"}}}}

func written(t *testing.T) string {
	var b strings.Builder
	if err := savefile.Write(&b, replay); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func read(file string) (savefile.Replay, error) {
	return savefile.Read[savefile.Replay](strings.NewReader(file))
}

func TestAFileReadsAsItWasWrittenAndOnlyAsItsOwnKind(t *testing.T) {
	file := written(t)
	if got, err := read(file); err != nil || !reflect.DeepEqual(got, replay) {
		t.Errorf("it reads as %+v, %v", got, err)
	}
	railtest.Equal(t, "it begins as a replay", savefile.KindReplay.Begins([]byte(file)), true)
	railtest.Equal(t, "it begins as a save", savefile.KindSave.Begins([]byte(file)), false)
	_, err := savefile.Read[savefile.Save](strings.NewReader(file))
	railtest.Equal(t, "read as a save", err, savefile.ErrOtherKind)
}

func TestAFileThatStopsAnywhereIsCutShort(t *testing.T) {
	file := written(t)
	for n := len("railsim replay "); n < len(file); n++ {
		if _, err := read(file[:n]); !errors.Is(err, savefile.ErrCutShort) {
			t.Fatalf("with %d bytes the error is %v", n, err)
		}
	}
}

func TestAFileWithAnyByteChangedOrAddedIsRefused(t *testing.T) {
	file := written(t)
	for i := range len(file) + 1 {
		changed := file[:i] + "#" + file[min(i+1, len(file)):]
		if _, err := read(changed); err == nil {
			t.Fatalf("%q was read", changed)
		}
	}
}

func TestALaterFormatIsTooNewWhateverFollowsItsNumber(t *testing.T) {
	if _, err := read("railsim replay 999 something else\n"); !errors.Is(err, savefile.ErrTooNew) {
		t.Errorf("the error is %v", err)
	}
}

func TestAHugeLengthIsRefusedForItsSize(t *testing.T) {
	_, err := read(fmt.Sprintf("railsim replay 1 %d 00\n{}", int64(1)<<40))
	if err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("the error is %v", err)
	}
}

func TestTheHashSeesATrainMoveButNotThePastBookings(t *testing.T) {
	state := savefile.State{Railway: &savefile.Railway{Trains: make([]savefile.Train, 1)}}
	train, before := &state.Railway.Trains[0], state.Hash()
	train.Bookings = []savefile.Booking{{Arrive: new(clock.Minute)}}
	railtest.Equal(t, "with a booking", state.Hash(), before)
	railtest.Equal(t, "bookings left in the state", len(train.Bookings), 1)
	train.At++
	railtest.Equal(t, "the same once it has moved", state.Hash() == before, false)
}

func TestConvertingKeepsNilApartFromEmpty(t *testing.T) {
	same := func(n int) int { return n }
	railtest.Equal(t, "nil is nil", savefile.Convert(nil, same) == nil, true)
	railtest.Equal(t, "empty is nil", savefile.Convert([]int{}, same) == nil, false)
}

func TestAStoredPathIsNeverEmpty(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	want := r.Ways("east-west", "loop-west")
	got, _ := savefile.Path(r.Graph, savefile.Runs(r.Graph, want))
	railtest.EqualLists(t, "a path", got, want)
	_, ok := savefile.Path(r.Graph, nil)
	railtest.Equal(t, "no runs are a path", ok, false)
}
