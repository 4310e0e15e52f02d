package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

// sitting runs the game with no window: all that it does, except to draw.
type sitting struct {
	testing.TB
	*shell
	frame  ui.Frame
	device device
	dir    string // the store's
}

func sit(t testing.TB, dir string) *sitting {
	s := &sitting{TB: t, shell: newShell(store.In(dir)), device: desktop, dir: dir}
	t.Cleanup(s.store.Wait)
	s.settings.Language = lang.English
	s.apply()
	s.must(s.toTitle())
	s.tick(ui.Input{})
	return s
}

func (s *sitting) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *sitting) tick(in ui.Input) { s.step(sim.Step.Seconds(), in) }

func (s *sitting) step(seconds float64, in ui.Input) {
	s.frame.Lang = s.lang
	s.frame.Begin(canvas.XYWH(0, 0, s.device.width, s.device.height), seconds, in)
	s.update(&s.frame, func() bool { return false })
	s.frame.End()
}

func (s *sitting) frames(n int) {
	for range n {
		s.tick(ui.Input{})
	}
}

func (s *sitting) press(keys ...ebiten.Key) {
	var down []ui.Control
	for _, k := range keys {
		down = append(down, ui.Key(k))
	}
	s.tick(ui.Input{Down: down, Fresh: down})
	s.frames(1)
}

func (s *sitting) click(text string) {
	s.Helper()
	s.sees(text)
	for _, l := range s.frame.Labels() {
		if button := []ui.Control{ui.LeftButton}; l.Text == text {
			s.tick(ui.Input{Pointer: l.Rect.Centre(), Down: button, Fresh: button})
			s.tick(ui.Input{Pointer: l.Rect.Centre()})
			break
		}
	}
	s.frames(1)
}

func (s *sitting) text() (all string) {
	for _, l := range s.frame.Labels() {
		all += l.Text + " "
	}
	return all
}

func (s *sitting) sees(text string) {
	s.Helper()
	if !strings.Contains(s.text(), text) {
		s.Fatalf("the screen does not say %q, but: %s", text, s.text())
	}
}

func (s *sitting) play(name string) *play {
	s.must(s.open(Options{Map: name}))
	s.dialogs.Clear()
	s.frames(1)
	return s.playing()
}

func (s *sitting) playing() *play {
	s.Helper()
	p, ok := s.screen.(*play)
	if !ok {
		s.Fatalf("no game is in play: %s", s.text())
	}
	return p
}

const line = `# my line
nodes: {a: {at: [0, 0]}}
tracks:
  main: {from: a, path: [{straight: 2000}]}
`

// edit opens a map from a file, and builds a track on it.
func (s *sitting) edit() (path string) {
	path = filepath.Join(s.TempDir(), "my.yaml")
	s.must(os.WriteFile(path, []byte(line), 0o644))
	s.play(path)
	s.Cleanup(func() { s.screen.close() })
	s.build("built")
	return path
}

// build lays a track of the given id, far from any other, as the builder would.
func (s *sitting) build(id string) {
	s.Helper()
	p := s.playing()
	w := p.stage.World
	y := -3000 - 100*len(w.Layout().Plan.Tracks)
	part := maps.Parse("", fmt.Appendf(nil, "nodes: {%s: {at: [0, %d]}}\ntracks: {%[1]s: {from: %[1]s, path: [{straight: 100}]}}", id, y))
	s.must(part.Err())
	var patch plan.Patch
	patch.Nodes.Put(part.Plan.Nodes[0])
	patch.Tracks.Put(part.Plan.Tracks[0])
	p.roles.builder.History().Do(w.Layout().Plan, patch, func(patch plan.Patch) bool {
		s.must(w.Do(sim.Edit{Patch: patch}))
		return true
	})
}

func (s *sitting) file(path string) string {
	data, err := os.ReadFile(path)
	s.must(err)
	return string(data)
}

func TestQuittingWithUnsavedWorkAsksAndSavingKeepsComments(t *testing.T) {
	s := sit(t, t.TempDir())
	path := s.edit()
	s.quit()
	s.frames(1)
	s.click("Cancel")
	if s.finished || s.file(path) != line {
		t.Fatal("Cancel did something")
	}
	s.quit()
	s.frames(1)
	s.click("Save the map")
	if text := s.file(path); !s.finished || !strings.HasPrefix(text, "# my line\n") || !strings.Contains(text, "built") {
		t.Errorf("finished is %v, and the file holds:\n%s", s.finished, text)
	}
}

func TestAFileChangedOnDiskIsReplacedOnlyWhenThePlayerSaysSo(t *testing.T) {
	s := sit(t, t.TempDir())
	path := s.edit()
	s.playing().draft.close() // as on a network drive, where no change is announced
	theirs := line + "# an editor's afterthought\n"
	s.must(os.WriteFile(path, []byte(theirs), 0o644))
	s.playing().draft.save(func() {})
	s.frames(1)
	s.sees("Replace the file?")
	s.press(ebiten.KeyEnter)
	if s.file(path) != theirs {
		t.Fatal("the default answer overwrote the file")
	}
	s.press(ebiten.KeyControl, ebiten.KeyS)
	s.click("Replace it")
	if !strings.Contains(s.file(path), "built") {
		t.Errorf("the file holds:\n%s", s.file(path))
	}
}

func TestADroppedFileOpensWhateverItsKindAndABadOneChangesNothing(t *testing.T) {
	s := sit(t, t.TempDir())
	drop := func(data []byte) {
		s.openDropped(fstest.MapFS{"dropped": {Data: data}})
		s.frames(1)
	}
	drop([]byte(line))
	first := s.playing()
	s.frames(100)
	save, err := encode(first.stage.World, store.Save)
	s.must(err)
	replay, err := encode(first.stage.World, store.Replay)
	s.must(err)

	for data, why := range map[string]string{"tracks: [": "dropped, line", string(save[:200]): "its end is missing"} {
		drop([]byte(data))
		s.sees(why)
		s.click("OK")
		if s.playing() != first {
			t.Fatal("a bad file ended the game")
		}
	}
	drop(save)
	if s.playing().stage.World.Now() != 101 {
		t.Errorf("the save opened at tick %d, want 101", s.playing().stage.World.Now())
	}
	drop(replay)
	s.frames(300)
	s.sees("exactly as it was recorded")
}

func TestTheWorldStandsWhilePausedOrUnderAMenuAndStepsOneTickAtATime(t *testing.T) {
	s := sit(t, t.TempDir())
	w := s.play("junction").stage.World
	passes := func(do func()) sim.Tick {
		before := w.Now()
		do()
		return w.Now() - before
	}
	second := func() { s.frames(50) }
	for _, c := range []struct {
		key  ebiten.Key
		want sim.Tick
	}{
		{ebiten.KeyEscape, 0}, {ebiten.KeyEscape, 50}, {ebiten.KeyBracketRight, 100},
		{ebiten.KeyBracketLeft, 50}, {ebiten.KeySpace, 0},
	} {
		s.press(c.key)
		if passes(second) != c.want {
			t.Errorf("after %v, a second is not %d ticks", c.key, c.want)
		}
	}
	if got := passes(func() { s.press(ebiten.KeyPeriod); second() }); got != 1 {
		t.Errorf("a single step is %d ticks", got)
	}
}

func TestAnyTrainCanBeTakenOverAndHandedBack(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play("junction")
	s.press(ebiten.KeyTab)
	train, _ := p.stage.Train()
	s.press(ebiten.KeyT)
	for range 20 {
		s.press(ebiten.KeyArrowDown)
	}
	if !train.Driven() || train.Controls().Notch != -7 {
		t.Fatalf("driven is %v, at notch %d; the brake key should stop at B7", train.Driven(), train.Controls().Notch)
	}
	s.press(ebiten.KeyT)
	if train.Driven() {
		t.Error("the train was not handed back")
	}
}

func TestEveryBundledReplayCanBeWatchedToItsEndAndItsScore(t *testing.T) {
	replays, _ := filepath.Glob("../../../../maps/*.replay")
	if len(replays) == 0 {
		t.Fatal("there are no replays")
	}
	for _, path := range replays {
		s := sit(t, t.TempDir())
		p := s.play(path)
		for frames := 0; s.dialogs.Empty() && frames < 5000; frames++ {
			if !p.replay.Done() {
				p.stage.Pace.Shift(9)
			}
			s.press(ebiten.KeyArrowDown) // which must not reach the train
		}
		s.frames(1)
		s.sees("exactly as it was recorded")
		s.frames(100) // while the score counts up
		s.sees(lang.Number(p.stage.World.Game().Score) + " ")
	}
}

func TestADriverWhoOverrunsCanSetBackToTheMark(t *testing.T) {
	s := sit(t, t.TempDir())
	w := s.play("first-stop").stage.World
	train, _ := w.Train("local")
	toGo := func() float64 { due, _ := train.NextStop(); return due.Distance.Metres() }
	drive := func(notch string, until func() bool) {
		t.Helper()
		s.click(notch)
		for frames := 0; !until(); frames++ {
			s.frames(1)
			if frames > 10000 {
				t.Fatalf("stuck at %s: %s", notch, s.text())
			}
		}
	}
	halt := func() bool { return train.Speed() == 0 }
	drive("P5", func() bool { return train.Speed() > 25 })
	drive("N", func() bool { return toGo() < 12 })
	drive("B5", halt)
	s.sees("Past the mark")
	s.press(ebiten.KeyR)
	drive("P2", func() bool { return train.Speed() > 5 })
	drive("N", func() bool { return toGo() > -3 })
	s.click("B4")
	s.sees("B4 stops")
	drive("B4", halt)
	s.sees("Put the reverser back")
	s.press(ebiten.KeyR)
	drive("B4", func() bool { return w.Game().Stops > 0 })
	if miss := w.Game().Verdicts[0].Error.Metres(); miss < -2 || miss > 2 {
		t.Errorf("the train stands %v m from the mark", miss)
	}
}

func TestAMapWithNoFileIsSavedUnderTheNameThatIsTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	s := sit(t, t.TempDir())
	s.play("sandbox")
	t.Cleanup(func() { s.screen.close() })
	s.press(ebiten.KeyControl, ebiten.KeyS)
	for range 60 {
		s.press(ebiten.KeyBackspace)
	}
	// While a name is typed, Space does not confirm and M does not mute.
	keys := []ui.Control{ui.Key(ebiten.KeySpace), ui.Key(ebiten.KeyM)}
	s.tick(ui.Input{Typed: []rune("山 m"), Down: keys, Fresh: keys})
	s.press(ebiten.KeyEnter)
	if _, err := maps.Load("山 m.yaml"); err != nil || s.settings.Muted {
		t.Errorf("muted is %v, and loading gives %v", s.settings.Muted, err)
	}
}

func TestNoRunOfKeysAndClicksLeavesThePlayerWithoutAWayOut(t *testing.T) {
	t.Chdir(t.TempDir())
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range maps.Railways() {
		s := sit(t, t.TempDir())
		s.play(name)
		for range 150 {
			in := ui.Input{Pointer: canvas.XY(random.Float64()*ui.WindowWidth, random.Float64()*ui.WindowHeight)}
			in.Down = []ui.Control{ui.Key(ebiten.Key(random.IntN(int(ebiten.KeyMax))))}
			if labels := s.frame.Labels(); len(labels) > 0 && random.IntN(3) == 0 {
				in.Pointer, in.Down = labels[random.IntN(len(labels))].Rect.Centre(), []ui.Control{ui.LeftButton}
			}
			in.Fresh = in.Down
			s.tick(in)
			s.tick(ui.Input{Pointer: in.Pointer})
		}
		s.settings.Language = lang.English
		for tries := 0; !strings.Contains(s.text(), "Main menu") && !strings.Contains(s.text(), "Quit"); tries++ {
			s.press(ebiten.KeyEscape)
			if tries == 6 {
				t.Fatalf("%s: Escape leads nowhere from: %s", name, s.text())
			}
		}
		s.screen.close()
	}
}
