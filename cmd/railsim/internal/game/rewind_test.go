package game

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/store"
	"railsim/sim"
)

// headOn has two trains that leave at 08:05, with a signal each, and one line between them.
const headOn = `
nodes: {w: {at: [0, 0]}}
tracks: {line: {from: w, path: [{straight: 3000}]}}
signals:
  east: {track: line, at: 140, manual: true}
  middle: {track: line, at: 1400}
  west: {track: line, at: 2860, facing: backward}
stations:
  a: {platforms: {1: {track: line, from: 20, to: 120}}}
  b: {platforms: {1: {track: line, from: 2880, to: 2980}}}
trains:
  down: {track: line, at: 120, stops: [{station: a, depart: "08:05"}, b]}
  up: {track: line, at: 2880, facing: backward, stops: [{station: b, depart: "08:05"}, a]}
`

// lockHeadOn sends one train at the other, and runs until 08:12.
func (s *sitting) lockHeadOn() {
	s.Helper()
	path := filepath.Join(s.TempDir(), "head-on.yaml")
	s.must(os.WriteFile(path, []byte(headOn), 0o644))
	w := s.play(path).stage.World
	s.Cleanup(func() { s.screen.close() })
	s.build("early")
	s.must(w.Do(sim.SetRoute{Signal: "east", To: sim.Destination{Signal: "middle"}}))
	w.Run(12*time.Minute - w.Now().Duration())
	s.frames(3)
}

// rewind clicks a button, and waits until the game has gone back or asks a question.
func (s *sitting) rewind(label string) {
	s.Helper()
	s.click(label)
	s.awaitRewind()
}

func (s *sitting) awaitRewind() {
	for strings.Contains(s.text(), "Rewinding…") {
		s.frames(1)
	}
	s.frames(2)
}

func TestARewoundGameGoesOnFromBeforeTheDeadlockAndItsReplayVerifies(t *testing.T) {
	s := sit(t, t.TempDir())
	s.lockHeadOn()
	s.sees("waiting for up")
	s.sees("waiting for down")
	s.rewind("Rewind to 08:04")
	w := s.world()
	if w.Now().Duration() != 4*time.Minute || !s.playing().stage.Pace.Paused || strings.Contains(s.text(), "Deadlock") {
		t.Fatalf("after %v the screen says: %s", w.Now().Duration(), s.text())
	}
	if !s.hasTrack("early") || !s.playing().draft.unsaved() || s.playing().draft.file == nil {
		t.Error("the game has forgotten what was built, that it is unsaved, or its file")
	}

	s.must(w.Do(sim.CancelRoute{Signal: "east"}))
	w.Run(5 * time.Minute)
	if down, _ := w.Train("down"); down.Distance().Metres() > 20 {
		t.Errorf("with its route cancelled, down has run %v", down.Distance())
	}
	recorded, err := encode(w, store.Replay)
	s.must(err)
	replay, err := sim.OpenReplay(bytes.NewReader(recorded))
	s.must(err)
	s.must(replay.Verify())
}

func TestRewindingAsksBeforeItTakesBackWhatWasBuilt(t *testing.T) {
	s := sit(t, t.TempDir())
	s.lockHeadOn()
	s.build("late")
	s.world().Run(2 * time.Minute)
	s.frames(3)
	s.rewind("Rewind to 08:04")
	s.click("Keep it as a save")
	s.frames(2)
	if s.hasTrack("late") || !s.hasTrack("early") || len(s.stored(store.Save)) != 1 {
		t.Errorf("want the earlier railway in play and the later one saved, but the screen says: %s", s.text())
	}
}

func TestAGameWhosePastNowRunsDifferentlyIsNotRewound(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play("../../../../sim/testdata/v1.save")
	p.rewindTo(p.stage.World.Now() / 2)
	s.frames(1)
	s.awaitRewind()
	s.sees("cannot be rewound")
	if s.playing() != p {
		t.Error("the game has been replaced")
	}
}
