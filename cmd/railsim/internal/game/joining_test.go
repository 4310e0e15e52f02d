package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

const morning = `
nodes: {w: {at: [0, 0]}}
tracks: {main: {from: w, path: [{straight: 1200}]}}
stations:
  A: {platforms: {"1": {track: main, from: 20, to: 120}}}
  B: {platforms: {"1": {track: main, from: 1000, to: 1100}}}
trains:
  t: {name: {en: Local, ja: 普通}, every: 10 min, until: "09:00", stops: [{station: A, depart: "08:01"}, B]}
`

const halfPastEight = plan.Clock(8*3600 + 30*60)

func (s *sitting) write(name, text string) (path string) {
	path = filepath.Join(s.TempDir(), name)
	s.must(os.WriteFile(path, []byte(text), 0o644))
	s.Cleanup(func() { s.screen.close() })
	return path
}

// joined waits for the game that is being joined, and returns it before its first frame.
func (s *sitting) joined() *play {
	s.Helper()
	for range 1000 {
		s.frames(1)
		if p, ok := s.next.(*play); ok {
			return p
		}
		s.sees("Running the day to")
	}
	s.Fatal("the game was never joined")
	return nil
}

func TestAGameJoinedAtATimeRestartsAndRewindsToThatTime(t *testing.T) {
	s := sit(t, t.TempDir())
	s.must(s.open(Options{Map: s.write("day.yaml", morning), From: new(halfPastEight), View: "map", Train: "t-4"}))
	p := s.joined()
	unbroken := sim.New(p.stage.World.Layout())
	unbroken.Run(30 * time.Minute)
	if p.stage.World.Hash() != unbroken.Hash() {
		t.Error("the world is not that of an unbroken run")
	}
	s.frames(100)
	s.sees("Local 08:31")

	p.restart()
	p = s.joined()
	if p.stage.Now() != halfPastEight {
		t.Errorf("it restarts at %v", p.stage.Now())
	}
	s.frames(100)
	p.rewindTo(0)
	for s.screen == p {
		s.frames(1)
	}
	if now := s.playing().stage.Now(); now != halfPastEight {
		t.Errorf("it rewinds to %v", now)
	}
}

func TestADriverIsBriefedAtTheScenariosTimeAndBoardsWhenTheTrainComes(t *testing.T) {
	s := sit(t, t.TempDir())
	s.must(s.open(Options{Map: s.write("day.yaml", morning+`scenario: {role: drive, train: t-4, from: "08:29", briefing: Take the fourth.}`)}))
	p := s.joined()
	s.frames(2)
	s.sees("Take the fourth.")
	s.click("Start")
	s.sees("Local 08:31")
	p.stage.World.Run(time.Minute)
	s.frames(2)
	if p.roles.driving != "t-4" {
		t.Errorf("the player is in the cab of %q", p.roles.driving)
	}

	recorded, err := encode(p.stage.World, store.Replay)
	s.must(err)
	s.switchTo(playReplay(s.shell, "game", recorded))
	if now := s.joined().stage.Now(); now != halfPastEight-60 {
		t.Errorf("its replay opens at %v", now)
	}
}

func TestJoiningCanBeCancelledAndLeavesNoGameInProgress(t *testing.T) {
	s := sit(t, t.TempDir())
	s.must(s.open(Options{Map: s.write("day.yaml", morning), From: new(plan.Clock(999 * 3600))}))
	s.tick(ui.Input{})
	s.click("Cancel")
	if _, ok := s.screen.(*title); !ok || len(s.library.inProgress()) > 0 {
		t.Errorf("the screen says %s", s.text())
	}
}

func TestASaveIsRunOnToALaterTimeButNotBack(t *testing.T) {
	s := sit(t, t.TempDir())
	w := s.play(s.write("day.yaml", morning)).stage.World
	w.Run(10 * time.Minute)
	data, err := encode(w, store.Save)
	s.must(err)
	save := s.write("day.save", string(data))
	if err := s.open(Options{Map: save, From: new(plan.Clock(8 * 3600))}); err == nil || !strings.Contains(err.Error(), "stands at 08:10") {
		t.Errorf("going back: %v", err)
	}
	s.must(s.open(Options{Map: save, From: new(halfPastEight)}))
	if now := s.joined().stage.Now(); now != halfPastEight {
		t.Errorf("it opens at %v", now)
	}
}

const outAndBack = `
nodes: {w: {at: [0, 0]}}
tracks: {main: {from: w, path: [{straight: 2200}]}}
stations:
  A: {platforms: {"1": {track: main, from: 20, to: 120}}}
  B: {name: Beach, platforms: {"1": {track: main, from: 1000, to: 1100}}}
  C: {platforms: {"1": {track: main, from: 2000, to: 2100}}}
trains:
  out: {name: Outward, forms: back, stops: [{station: A, depart: "08:01"}, {station: B, pass: "08:02:30"}, {station: C, arrive: "08:04"}]}
  back: {name: Return, stops: [{station: C, depart: "08:10"}, {station: B, pass: "08:11:30"}, A]}
`

func TestTheCardShowsAWorkingAndGoesOnToTheTrainThatIsFormed(t *testing.T) {
	s := sit(t, t.TempDir())
	s.must(s.open(Options{Map: s.write("day.yaml", outAndBack), Train: "out"}))
	s.frames(3)
	s.sees("Passes Beach  08:02 Next stop C  08:04 Then works Return")
	st := s.playing().stage
	st.World.Run(5 * time.Minute)
	s.frames(2)
	if st.Selected != "back" || !st.Following() {
		t.Errorf("%q is selected, and following is %v", st.Selected, st.Following())
	}
}

func TestTheDriverOfAFormedTrainWaitsForItsSet(t *testing.T) {
	s := sit(t, t.TempDir())
	s.must(s.open(Options{Map: s.write("day.yaml", outAndBack+`scenario: {role: drive, train: back, from: "08:02"}`)}))
	p := s.joined()
	s.frames(2)
	s.click("Start")
	s.sees("Its set comes in as Outward")
	p.stage.Pace.Shift(6)
	s.frames(40)
	s.sees("Return Passes Beach Due 08:11:30")
	if p.roles.driving != "back" || !p.stage.Riding() {
		t.Errorf("the player is in the cab of %q, and riding is %v", p.roles.driving, p.stage.Riding())
	}
	if p.stage.Pace.Speed() != 1 {
		t.Error("fast-forward goes on")
	}
}
