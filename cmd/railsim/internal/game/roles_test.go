package game

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/sim"
)

func TestFastForwardEndsWhenATrainNeedsARouteThatIsFree(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play("crossing")
	w := p.stage.World
	for from, to := range map[string]string{"kawaguchi": "nakase-down-home", "yanagi-up": "nakase-up-home"} {
		s.must(w.Do(sim.SetRoute{Signal: from, To: sim.Destination{Signal: to}}))
	}
	s.frames(20)
	for p.stage.Pace.Shift(5); p.stage.Pace.Speed() > 1 && !w.Game().Over(); {
		s.frames(1)
	}
	// The two locals meet at Nakase, and the first is to leave it at 09:03.
	s.sees("Needs route")
	if w.Now().Duration() < 2*time.Minute || w.Now().Duration() > 3*time.Minute {
		t.Errorf("fast-forward ended after %v", w.Now().Duration())
	}
}

func TestNewsOutlastsAPauseAndTheBoardSaysWhenADetainedTrainCanLeave(t *testing.T) {
	s := sit(t, t.TempDir())
	w := s.play("crossing").stage.World
	w.Run(4*time.Minute + 30*time.Second - w.Now().Duration())
	s.press(ebiten.KeySpace)
	s.frames(2000)
	// The express is booked for 09:04, and waits until 09:06.
	for _, text := range []string{"waiting for a bus", "+2:00", "Ready in 1:30"} {
		s.sees(text)
	}
	s.press(ebiten.KeySpace)
	s.frames(1000)
	if strings.Contains(s.text(), "waiting for a bus") {
		t.Error("the news never goes")
	}
}

func TestTheResultNamesTheLateTrainsAndThePauseKeyDoesNotDismissIt(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play("crossing")
	p.stage.World.Run(30 * time.Minute)
	s.frames(300)
	s.press(ebiten.KeySpace)
	if s.dialogs.Empty() || s.playing() != p {
		t.Fatal("Space chose something")
	}
	s.sees("local-1")
	s.press(ebiten.KeyEnter)
	if s.playing() == p {
		t.Error("Enter did not try again")
	}
}

func TestLoadingASaveOfTheGameInPlayKeepsTheViewAndTheRole(t *testing.T) {
	s := sit(t, t.TempDir())
	before := s.play("junction")
	s.click("Dispatch")
	s.press(ebiten.KeyTab)
	s.frames(100)
	s.press(ebiten.KeyF5)
	s.press(ebiten.KeyF9)
	s.press(ebiten.KeyEnter)
	s.frames(2)
	after := s.playing()
	if was, is := before.camera(), after.camera(); after == before || is.Centre.Dist(was.Centre) > 20 || after.roles.chosen != "dispatch" {
		t.Errorf("the camera was %+v and is %+v, in the role %q", was, is, after.roles.chosen)
	}
}

func TestTheTerminusOpensCloseEnoughForItsPlatformsToBeNumbered(t *testing.T) {
	const numbersFrom = 1.5 // points to the metre
	s := sit(t, t.TempDir())
	if zoom := s.play("rush-hour").camera().Zoom; zoom < numbersFrom {
		t.Errorf("the zoom is %.2f", zoom)
	}
}

func TestFastForwardStopsWithinASecondOfTheEnd(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play("first-stop")
	w := p.stage.World
	for p.stage.Pace.Shift(9); !w.Game().Over(); {
		s.frames(1)
	}
	if over := w.Now().Duration() - 5*time.Minute; over < 0 || over > time.Second {
		t.Errorf("the game stopped %v after its time limit", over)
	}
}
