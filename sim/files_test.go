package sim_test

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/train"
)

//go:embed testdata/every-piece.yaml
var everyPiece string

// played returns a world in which a player has driven for a while.
func played(t *testing.T) *sim.World {
	w := worldOf(t, everyPiece)
	w.Run(time.Minute)
	do(t, w, sim.TakeOver{Train: "out"})
	do(t, w, sim.Drive{Train: "out", Controls: train.Controls{Notch: 3}})
	w.Run(time.Minute)
	do(t, w, sim.HandBack{Train: "out"})
	w.Run(8 * time.Minute)
	return w
}

// The hash is the same on every processor. A change to it is a change to the
// rules: raise their version in save.go.
func TestLongRunHash(t *testing.T) {
	const want = "ce4ac4dff8d057488ea5dfbcac5c0a60"
	w := played(t)
	w.Run(6 * time.Hour)
	if got := w.Hash(); got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
	if s := w.Summary(); s.Collisions != 1 || len(s.Trains[0].Stops) < 30 || len(s.Trains[1].Stops) < 30 {
		t.Errorf("the run is not the one meant\n%s", statuses(w))
	}
}

func written(t *testing.T, write func(io.Writer) error) string {
	var b strings.Builder
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// resealed edits a file and gives it a true first line again.
func resealed(file, old, new string) io.Reader {
	head, body, _ := strings.Cut(file, "\n")
	body = strings.Replace(body, old, new, 1)
	return strings.NewReader(fmt.Sprintf("%s %d %x\n%s", strings.Join(strings.Fields(head)[:3], " "), len(body), sha256.Sum256([]byte(body)), body))
}

func TestADamagedSaveOrReplayIsRefusedWithAReason(t *testing.T) {
	w := played(t)
	for file, open := range map[string]func(io.Reader) error{
		written(t, w.Save):   func(r io.Reader) error { _, err := sim.Restore(r); return err },
		written(t, w.Record): func(r io.Reader) error { _, err := sim.OpenReplay(r); return err },
	} {
		for damaged, want := range map[string]string{
			file[:len(file)-1]:                       "cut short",
			file[:30]:                                "cut short",
			file + "\n":                              "altered",
			strings.Replace(file, "1067", "1068", 1): "altered",
			strings.Replace(file, " 1 ", " 99 ", 1):  "use a newer railsim",
			"":                                       "not a railsim",
			everyPiece:                               "not a railsim",
		} {
			if err := open(strings.NewReader(damaged)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestAReplayThatEndsDifferentlyFailsItsCheck(t *testing.T) {
	replay, err := sim.OpenReplay(resealed(written(t, played(t).Record), `"notch":3`, `"notch":4`))
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(); err == nil || errors.Is(err, sim.ErrOtherRules) {
		t.Errorf("got %v", err)
	}
}

func TestFilesFromOtherRulesStillOpenAndPlay(t *testing.T) {
	w := played(t)
	replay, err := sim.OpenReplay(resealed(strings.Replace(written(t, w.Record), `"notch":3`, `"notch":4`, 1), `{"rules":`, `{"rules":-`))
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(); !errors.Is(err, sim.ErrOtherRules) || replay.World().Now() != w.Now() {
		t.Errorf("got %v at tick %d", err, replay.World().Now())
	}
	old, err := sim.Restore(resealed(written(t, w.Save), `{"rules":`, `{"rules":-`))
	if err != nil {
		t.Fatal(err)
	}
	goesOnFrom(t, old, w)
}

// goesOnFrom checks that a world stands as another does, and that it runs.
func goesOnFrom(t *testing.T, w, like *sim.World) {
	for i, train := range w.Trains() {
		if other := like.Trains()[i]; train.Head() != other.Head() || len(train.Calls()) != len(other.Calls()) {
			t.Errorf("%s is at %v, want %v", train.ID(), train.Head(), other.Head())
		}
	}
	w.Run(time.Hour)
	if len(w.Trains()[0].Calls()) < len(like.Trains()[0].Calls())+4 {
		t.Error(statuses(w))
	}
}

var newFixtures = flag.String("fixtures", "", "write testdata/NAME.save and NAME.replay, for a new file format")

// Files of every released format must open for ever, so never rewrite these.
func TestFilesOfFormatOneStillOpen(t *testing.T) {
	if name := "testdata/" + *newFixtures; *newFixtures != "" {
		w := played(t)
		if err := errors.Join(os.WriteFile(name+".save", []byte(written(t, w.Save)), 0o644), os.WriteFile(name+".replay", []byte(written(t, w.Record)), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	read := func(name string) io.Reader {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return bytes.NewReader(data)
	}
	replay, err := sim.OpenReplay(read("v1.replay"))
	if err != nil {
		t.Fatal(err)
	}
	verified := replay.Verify()
	if verified != nil && !errors.Is(verified, sim.ErrOtherRules) {
		t.Error(verified)
	}
	w, err := sim.Restore(read("v1.save"))
	if err != nil {
		t.Fatal(err)
	}
	if w.Now().Duration() != 10*time.Minute || w.Now() != replay.World().Now() {
		t.Errorf("the save is at %v, and is not the end of the replay", w.Now().Duration())
	}
	goesOnFrom(t, w, resumed(t, w))
}
