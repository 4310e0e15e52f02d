package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// afterCrash returns a new run of the game, as if this one had been killed.
func (s *sitting) afterCrash() *sitting {
	s.store.Wait()
	return sit(s.TB, s.dir)
}

func (s *sitting) world() *sim.World { return s.playing().stage.World }

func (s *sitting) hasTrack(id string) bool {
	_, ok := s.world().Layout().TrackID(id)
	return ok
}

func (s *sitting) stored(kind store.Kind) (games []store.Game) {
	all, err := s.store.Games()
	s.must(err)
	for _, g := range all {
		if g.Kind == kind {
			games = append(games, g)
		}
	}
	return games
}

func (s *sitting) choose(label string) {
	s.Helper()
	s.press(ebiten.KeyEscape)
	s.click(label)
}

func (s *sitting) drop(name, text string) {
	s.openDropped(fstest.MapFS{name: {Data: []byte(text)}})
	s.frames(1)
}

// continued returns the sandbox with a track called "mine", opened by Continue.
func continued(t *testing.T) *sitting {
	s := sit(t, t.TempDir())
	s.play("sandbox")
	s.build("mine")
	s.frames(1)
	s = s.afterCrash()
	s.click("Continue")
	return s
}

// almostWin opens a bundled replay's game, within a second of its win.
func (s *sitting) almostWin(name string) {
	file, err := os.Open("../../../../maps/" + name + ".replay")
	s.must(err)
	defer file.Close()
	r, err := sim.OpenReplay(file)
	s.must(err)
	var save []byte
	for !r.Done() && !r.World().Game().Over() {
		if now := r.World().Now(); now%50 == 0 && r.Length()-now < 500 {
			save, err = encode(r.World(), store.Save)
			s.must(err)
		}
		r.Step()
	}
	s.drop("almost.save", string(save))
}

func TestAnEditIsStoredAtOnceWithItsUndoHistory(t *testing.T) {
	s := continued(t)
	if !s.hasTrack("mine") {
		t.Fatal("the track is gone")
	}
	s.press(ebiten.KeyControl, ebiten.KeyZ)
	if s.hasTrack("mine") {
		t.Fatal("undo did nothing")
	}
	s = s.afterCrash()
	s.click("Continue")
	s.press(ebiten.KeyControl, ebiten.KeyY)
	if !s.hasTrack("mine") || len(s.stored(store.InProgress)) != 1 {
		t.Errorf("redo did nothing, or the games in progress are %v", s.stored(store.InProgress))
	}
}

func TestContinueOpensTheNewestStateHoweverTheGameWasLeft(t *testing.T) {
	for how, leave := range map[string]func(*sitting){
		"quit":   func(s *sitting) { s.quit() },
		"hidden": func(s *sitting) { s.hidden() },
		"menu":   func(s *sitting) { s.choose("Main menu") },
		"pause":  func(s *sitting) { s.press(ebiten.KeySpace) },
		"a drop": func(s *sitting) { s.drop("line.yaml", "scenario: {role: build}\n"+line) },
	} {
		s := sit(t, t.TempDir())
		w := s.play("first-stop").stage.World
		s.press(ebiten.KeyF5)
		s.press(ebiten.KeyArrowUp)
		s.frames(60)
		leave(s)
		s = s.afterCrash()
		s.click("Continue")
		if s.world().Hash() != w.Hash() || s.playing().entry.Name != "first-stop" {
			t.Errorf("%s: Continue opened tick %d, not %d", how, s.world().Now(), w.Now())
		}
	}
}

func TestARunningGameIsStoredEveryFewSecondsUnlessItIsLarge(t *testing.T) {
	for padding, want := range map[int]int{0: 1, largeWorld: 0} {
		s := sit(t, t.TempDir())
		s.drop("line.yaml", line+"credit: x"+strings.Repeat("x", padding))
		s.playing()
		s.frames(300)
		if got := len(s.stored(store.InProgress)); got != want {
			t.Errorf("with %d more bytes, %d games are stored after 6 s", padding, got)
		}
	}
}

func TestEachMapKeepsItsOwnGame(t *testing.T) {
	s := continued(t)
	s.choose("Main menu")
	s.click("First stop")
	s.click("Start")
	s.frames(10)
	s.choose("Main menu")
	s.click("Build")
	s.click(s.lang.Text(s.stored(store.InProgress)[1].Title))
	s.sees("You have a game on this map")
	s.click("Continue")
	if !s.hasTrack("mine") {
		t.Error("the railway is gone")
	}
}

func TestANewGameReplacesAnOldOneButNeverAnUnsavedRailway(t *testing.T) {
	s := continued(t)
	for _, name := range []string{"sandbox", "junction", "sandbox", "junction"} {
		s.quit()
		s = s.afterCrash()
		s.play(name)
	}
	s.quit()
	if games := s.stored(store.InProgress); len(games) != 3 || !games[2].Unsaved {
		t.Errorf("want the junction, the new sandbox and the railway, but the games are %+v", games)
	}
}

func TestTryingAgainAfterContinueAsksAboutTheRailway(t *testing.T) {
	for answer, want := range map[string]struct {
		inPlay bool
		saves  int
	}{"Cancel": {true, 0}, "Keep it as a save": {false, 1}, "Discard it": {false, 0}} {
		s := continued(t)
		s.choose("Try again")
		s.click(answer)
		if s.hasTrack("mine") != want.inPlay || len(s.stored(store.Save)) != want.saves {
			t.Errorf("%s: the track is in play: %v; the saves are %v", answer, s.hasTrack("mine"), s.stored(store.Save))
		}
	}
}

func TestTryingAgainAfterContinueStartsAMapWithNoScenarioAfresh(t *testing.T) {
	for _, open := range []func(*sitting){
		func(s *sitting) { s.play("junction") },
		func(s *sitting) { s.drop("line.yaml", line) },
	} {
		s := sit(t, t.TempDir())
		open(s)
		s.world().Run(time.Minute)
		s.quit()
		s = s.afterCrash()
		s.click("Continue")
		s.playing().stage.Retry()
		s.frames(1)
		if now := s.world().Now(); now > 1 {
			t.Errorf("the game began again at tick %d", now)
		}
	}
}

func TestAFinishedDriveIsNotOfferedAgain(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("first-stop")
	s.quit()
	s = s.afterCrash()
	s.click("Continue")
	s.world().Run(10 * time.Minute)
	s.frames(200)
	s.hidden()
	s.click("Main menu")
	if strings.Contains(s.text(), "Continue") {
		t.Error("the title screen offers it")
	}
}

func TestWhatIsBuiltAfterAWinIsKept(t *testing.T) {
	s := sit(t, t.TempDir())
	s.almostWin("first-line")
	s.world().Run(2 * time.Second)
	s.frames(200)
	s.click("Look around")
	s.build("later")
	s.frames(1)
	s = s.afterCrash()
	s.click("Continue")
	s.frames(200)
	if !s.world().Game().Won() || !s.hasTrack("later") || !s.dialogs.Empty() {
		t.Errorf("the screen says: %s", s.text())
	}
}

func TestAMapsCommentsAndItsFileSurviveARestart(t *testing.T) {
	s := sit(t, t.TempDir())
	path := s.edit()
	s.frames(1)
	s = s.afterCrash()
	s.click("Continue")
	defer s.screen.close()
	s.press(ebiten.KeyControl, ebiten.KeyS)
	if text := s.file(path); !strings.HasPrefix(text, "# my line\n") || !strings.Contains(text, "main: {from: a, path: [{straight: 2000}]}") || !strings.Contains(text, "built") {
		t.Errorf("the file holds:\n%s", text)
	}
}

func TestTwoWindowsKeepTheirOwnRailways(t *testing.T) {
	left := continued(t)
	right := left.afterCrash()
	right.click("Continue")
	left.build("left")
	right.build("right")
	left.quit()
	right.quit()
	s := right.afterCrash()
	found := map[bool]bool{}
	for _, g := range s.stored(store.InProgress) {
		s := s.afterCrash()
		s.library.open(g)
		s.frames(1)
		found[s.hasTrack("left")] = s.hasTrack("left") != s.hasTrack("right")
	}
	if !found[true] || !found[false] {
		t.Errorf("the games are %+v", s.stored(store.InProgress))
	}
}

func TestASaveCanBeNamedRenamedAndDeleted(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("first-stop")
	name := func(more string) {
		s.tick(ui.Input{Typed: []rune(more)})
		s.press(ebiten.KeyEnter)
	}
	s.choose("Save the game")
	name(" 一")
	s.press(ebiten.KeyF9)
	for _, text := range []string{"First stop 一", "Score so far 1,000", s.stored(store.Save)[0].Time.Format(time.DateTime)} {
		s.sees(text)
	}
	s.click("Rename")
	name("番")
	s.sees("First stop 一番")
	s.click("Delete")
	s.press(ebiten.KeyEnter)
	if saves := s.stored(store.Save); len(saves) != 1 || saves[0].Name != "First stop 一番" || len(saves[0].Picture.Tracks) == 0 {
		t.Fatalf("Enter should cancel, but the saves are %+v", saves)
	}
	s.click("Delete")
	s.click("Delete")
	s.sees("Nothing here yet")
}

func TestTheFirstReleasesGamesAreCarriedOver(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/released")); err != nil {
		t.Fatal(err)
	}
	s := sit(t, dir)
	s.play("sandbox") // which must not take the place of the railway
	s.choose("Main menu")
	games := s.stored(store.InProgress)
	if len(games) != 2 || games[1].Map.Bundled != "sandbox" {
		t.Fatalf("the games in progress are %+v", games)
	}
	s.library.open(games[1])
	s.frames(1)
	if !s.hasTrack("line-1") {
		t.Error("the autosave has lost its track")
	}
	s.press(ebiten.KeyF9)
	s.click("Seaholme Junction")
	if s.playing().mapID.Bundled != "junction" || s.world().Now() == 0 {
		t.Errorf("the save opened %+v at tick %d", s.playing().mapID, s.world().Now())
	}
}

func TestADamagedGameIsSetAside(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("first-stop")
	s.quit()
	path := filepath.Join(s.dir, s.stored(store.InProgress)[0].File)
	s.must(os.WriteFile(path, []byte("rubbish"), 0o644))
	s = s.afterCrash()
	s.click("Continue")
	s.sees("has been set aside")
	s.click("OK")
	if s.file(path+".damaged") != "rubbish" || strings.Contains(s.text(), "Continue") {
		t.Errorf("the title screen says: %s", s.text())
	}
}

func TestAStoreThatCannotBeWrittenIsShownUntilItCanAndLeavingAsks(t *testing.T) {
	s := sit(t, filepath.Join(t.TempDir(), "railsim"))
	s.play("sandbox")
	s.must(os.RemoveAll(s.dir))
	s.must(os.WriteFile(s.dir, nil, 0o644)) // a file where the folder should be
	wait := func(frames int) {
		s.frames(frames)
		s.store.Wait()
		s.frames(1)
	}
	s.build("mine")
	wait(1)
	s.sees("Your game is not being saved")
	s.choose("Main menu")
	s.sees("will be lost")
	s.click("Cancel")
	s.click("Resume")
	s.must(os.Remove(s.dir))
	wait(300)
	if strings.Contains(s.text(), "not being saved") || len(s.stored(store.InProgress)) != 1 {
		t.Errorf("the screen says: %s", s.text())
	}
}

func TestHiddenAdviceStaysHiddenOnTryingAgain(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("first-stop")
	s.press(ebiten.KeyG)
	s.choose("Try again")
	s.frames(2)
	s.sees("Show advice")
}

func TestASaveCountsEveryTrainOfAService(t *testing.T) {
	s := sit(t, t.TempDir())
	s.drop("three.yaml", `
nodes: {west: {at: [0, 0]}}
tracks: {main: {from: west, path: [{straight: 2000}]}}
stations:
  a: {platforms: {"1": {track: main, from: 10, to: 130}}}
  b: {platforms: {"1": {track: main, from: 1800, to: 1920}}}
trains: {local: {stock: railcar, stops: [a, b], then: repeat, count: 3}}
`)
	if got := s.playing().saver.label().Trains; got != 3 {
		t.Errorf("the label says %d trains, want 3", got)
	}
}
