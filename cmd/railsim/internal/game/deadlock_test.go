package game

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
	"railsim/sim"
)

// lockNakase fills the loop at Nakase, sends a train at it from each side, and
// waits for the result.
func (s *sitting) lockNakase() {
	s.Helper()
	w := s.play("crossing").stage.World
	route := func(from, to string) { s.must(w.Do(sim.SetRoute{Signal: from, To: sim.Destination{Signal: to}})) }
	route("kawaguchi", "nakase-down-home")
	route("yanagi-up", "nakase-up-home")
	w.Run(4*time.Minute + 30*time.Second)
	route("kawaguchi", "nakase-down-home")
	route("okuyama", "yanagi-up-home")
	route("yanagi-up", "nakase-up-home")
	for !w.Game().Over() {
		w.Step()
	}
	if ending := w.Game().Ending; ending != sim.Gridlocked {
		s.Fatalf("the game ended %v", ending)
	}
	s.frames(200)
}

func TestFourTrainsLockedAtNakaseAreNamedAndNoRouteIsAskedFor(t *testing.T) {
	for language, circle := range map[string]string{
		lang.English:  "local-1 → express → local-2 → local-3 → local-1",
		lang.Japanese: "普通1 → 特急 → 普通2 → 普通3 → 普通1",
	} {
		s := sit(t, t.TempDir())
		s.settings.Language = language
		s.apply()
		s.lockNakase()
		s.sees(circle)
		for _, l := range s.frame.Labels() {
			if l.Cut {
				t.Errorf("%q is cut short", l.Text)
			}
		}
		s.click(s.lang.T("menu.stay"))
		s.frames(20)
		if p := s.playing(); len(p.stage.Show.Offered) > 0 || len(p.stage.Show.Alerts) != 4 {
			t.Errorf("signals %v ask for a route, and the marks are %v", p.stage.Show.Offered, p.stage.Show.Alerts)
		}
	}
}

func TestAGridlockedGameCanBeRewoundFromItsResult(t *testing.T) {
	s := sit(t, t.TempDir())
	s.lockNakase()
	s.rewind("Rewind")
	// The express was the last to leave a station, at 09:06.
	if w := s.world(); w.Game().Over() || w.Now().Duration() != 5*time.Minute {
		t.Errorf("after %v the game is %v", w.Now().Duration(), w.Game().Ending)
	}
}

func TestADispatcherCanSetBackADeadlockedTrainAndNoOther(t *testing.T) {
	s := sit(t, t.TempDir())
	if s.play("crossing").stage.World.Can(sim.TakeOver{Train: "express"}) == nil {
		t.Error("the dispatcher may drive a train that is not deadlocked")
	}
	s.lockNakase()
	s.click("Set back")
	w := s.world()
	express, _ := w.Train("express")
	track := func() string { return w.Layout().Net.Tracks[express.Head().Track].Name }
	drive := func(notch string, until func() bool) {
		s.click(notch)
		for w.Now().Duration() < 20*time.Minute && !until() {
			w.Step()
		}
	}
	s.press(ebiten.KeyR)
	drive("P3", func() bool { return express.Speed() > 35 })
	drive("N", func() bool { return track() != "middle" && express.Head().At.Metres() > 80 })
	drive("B7", func() bool { return express.Speed() == 0 })
	s.press(ebiten.KeyT)
	s.frames(100)
	if express.Driven() || !strings.HasPrefix(track(), "yanagi") || len(w.Summary().Deadlocked) > 0 || w.Summary().SignalsPassedAtDanger > 0 {
		t.Fatalf("the express is on %s, %v, and the screen says: %s", track(), express.Status(), s.text())
	}
	s.must(w.Do(sim.SetRoute{Signal: "nakase-down", To: sim.Destination{Signal: "yanagi-down-home"}}))
}
