package game

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/maps"
)

func TestTheMenusFitEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	for _, role := range []string{"Dispatch", "Build", "Explore", "Drive", "Campaign"} {
		s.click(role)
		s.audit("title-" + role)
	}
	for _, chapter := range []string{"2", "3", "4", "5", "6"} {
		s.click(chapter)
		s.audit("title-chapter-" + chapter)
	}
	show := func(name string, open func()) {
		t.Helper()
		open()
		s.audit(name)
		s.dialogs.Clear()
	}
	show("settings", s.showSettings)
	show("controls", s.showKeys)
	show("errors", func() { s.showError(mapError{maps.Parse("bad.yaml", []byte("tracks: {a: {from: b, path: 3}}"))}) })

	p := s.play("first-stop")
	show("pause", p.showMenu)
	show("name", p.saver.saveAs)
	p.saver.save(store.Save, "Before Minato")
	p.saver.save(store.Replay, "")
	s.store.Wait()
	show("games", s.library.show)
	show("continue", func() { s.dialogs.Push(menu.ContinueOrStart(store.Game{Label: p.saver.label()}, nil, nil)) })
}

// runFor runs the world on, and shows it.
func (s *sitting) runFor(d time.Duration) {
	s.playing().stage.World.Run(d)
	s.frames(2)
}

func TestEveryScenarioBeginsOnAScreenThatFitsEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	for _, name := range maps.Bundled() {
		s.must(s.openBundled(name))
		for s.frames(2); !s.isPlaying(); {
			s.frames(1)
		}
		s.frames(1)
		if !s.dialogs.Empty() {
			s.audit("briefing-" + name)
			s.dialogs.Clear()
		}
		s.runFor(20 * time.Second)
		s.audit("start-" + name)
	}
}

func (s *sitting) isPlaying() bool {
	_, playing := s.screen.(*play)
	return playing
}

// Hints, advice, verdicts and results come up as the winning replays are played.
func TestEveryScenarioGoesOnAndEndsOnScreensThatFitEveryDevice(t *testing.T) {
	replays, _ := filepath.Glob("../../../../maps/*.replay")
	more, _ := filepath.Glob("../../../../maps/campaign/*/*.replay")
	s := sit(t, t.TempDir())
	for _, path := range append(replays, more...) {
		name := strings.TrimSuffix(filepath.Base(path), ".replay")
		s.must(s.open(Options{Map: path}))
		for s.frames(2); !s.isPlaying(); {
			s.frames(1)
		}
		p := s.playing()
		seen, moments := "", 0
		for !p.replay.Done() {
			for i := 0; i < 100 && !p.replay.Done(); i++ {
				p.replay.Step()
			}
			if g := p.stage.World.Game(); fmt.Sprint(g.Hint, min(g.Stops, 2)) != seen {
				seen, moments = fmt.Sprint(g.Hint, min(g.Stops, 2)), moments+1
				s.frames(1)
				s.audit(fmt.Sprintf("moment-%s-%d", name, moments))
			}
		}
		for range 6 {
			s.step(1, ui.Input{})
		}
		s.sees("Well done!")
		s.audit("result-" + name)
		s.dialogs.Clear()
	}
}

func TestTheCardsOfFreePlayFitEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play("junction")
	s.runFor(30 * time.Second)
	s.press(ebiten.KeyTab)
	s.press(ebiten.KeySpace)
	s.audit("train")
	s.dialogs.Push(p.hud.ViewMenu(&s.frame))
	s.audit("views")
	s.dialogs.Clear()
	s.press(ebiten.KeyX)
	s.audit("ride")
	s.press(ebiten.KeyT)
	s.audit("cab")
	s.press(ebiten.KeyI)
	s.audit("bare")

	s.play("rush-hour")
	s.runFor(70 * time.Second)
	s.press(ebiten.KeyTab)
	s.audit("dispatch-train")
	s.frames(20)
	s.press(ebiten.KeyN)
	s.sees("home · manual")
	s.audit("dispatch-route")

	s.play("lakeside")
	s.click("Dispatch")
	s.audit("dispatch-free")
	s.press(ebiten.KeyL)
	s.audit("dispatch-areas")
	s.press(ebiten.KeyEscape)
	s.use(phone)
	s.tap("Time–distance diagram")
	s.audit("dispatch-diagram")
}

func TestTheCardOfADeadlockFitsEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play(s.write("head-on.yaml", `
nodes: {west: {at: [0, 0]}}
tracks: {line: {from: west, path: [{straight: 1500}]}}
stations:
  a: {platforms: {"1": {track: line, from: 20, to: 120}}}
  b: {platforms: {"1": {track: line, from: 1380, to: 1480}}}
trains:
  down: {track: line, at: 500, stops: [b]}
  up: {track: line, at: 900, facing: backward, stops: [a]}
`))
	t.Cleanup(func() { s.screen.close() })
	s.runFor(5 * time.Minute)
	s.sees("Deadlock")
	s.audit("deadlock")
	s.click("Dispatch")
	s.audit("deadlock-dispatch")
}
