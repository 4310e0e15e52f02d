package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/advice"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/train"
)

// until runs frames until the screen says something.
func (s *sitting) until(text string) {
	s.Helper()
	for i := 0; i < 2000 && !strings.Contains(s.text(), text); i++ {
		s.step(0.05, ui.Input{})
	}
	s.sees(text)
}

// obey drives the game's train by the advice, for a time or to the end.
func (s *sitting) obey(d time.Duration) {
	w := s.playing().stage.World
	for end := w.Now().Duration() + d; w.Now().Duration() < end && !w.Game().Over(); w.Run(time.Second / 5) {
		t, _ := w.Train(w.Layout().Plan.Scenario.Train)
		if now := advice.For(w, t); now.Action != "" {
			s.must(w.Do(sim.Drive{Train: t.ID(), Controls: train.Controls{Notch: now.Notch}}))
		}
	}
	s.frames(2)
}

func TestAStretchChosenFromTheTimetableIsScoredAndKeepsItsBestAndItsGhost(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("coast")
	choose := func(audit bool, labels ...string) {
		for _, label := range labels {
			s.click(label)
			if audit {
				s.audit("duty-" + strings.Fields(label)[0])
			}
		}
	}
	choose(true, "Play for a score", "Drive a train", "Tsubaki", "05:30")
	s.click("05:32")
	s.until("Take Miyama local 05:30 from Tsubaki to Shiomi Hill")
	s.click("Start")
	s.obey(time.Hour)
	s.until("Your best yet")
	best := s.playing().stage.World.Game().Score

	s.frames(30)
	s.click("Choose another")
	choose(false, "Drive a train", "Tsubaki", "05:30")
	s.sees(lang.Number(best))
	s.click("05:32")
	s.until("Grade")
	s.click("Start")
	s.playing().stage.World.Run(25 * time.Second)
	s.obey(25 * time.Second)
	s.sees("behind your best")
	s.audit("duty-ghost")
	s.obey(time.Hour)
	s.until("Your best")
	s.frames(100)
	s.audit("duty-result")
}

func TestAShiftOpensOnThePanelWithTheParToBeat(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("junction")
	for _, label := range []string{"Play for a score", "Dispatch a station", "Highwood"} {
		s.click(label)
		s.audit("shift-" + strings.Fields(label)[0])
	}
	s.click("08:00 – 09:00")
	s.until("Match that for three stars")
	s.audit("shift-briefing")
	s.click("Start")
	s.sees("Automatic signalling")
	s.audit("shift")
	if !s.playing().stage.OnSchematic() {
		t.Error("the panel is not shown")
	}
}

func TestAHigherGradeTakesTheAidsAwayAndOutranksAHigherScore(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("first-stop")
	s.obey(time.Hour)
	for _, grade := range []sim.Grade{sim.Qualified, sim.Master} {
		s.until("Try the next grade")
		s.frames(30)
		s.click("Try the next grade")
		s.sees("No advice")
		s.press(ebiten.KeyEnter) // which starts the game, and does not change the grade
		s.obey(70 * time.Second)
		w := s.playing().stage.World
		if text := s.text(); w.Grade() != grade || strings.Contains(text, "advice") || strings.Contains(text, "stops") != (grade < sim.Master) {
			t.Errorf("as %v, the screen says: %s", w.Grade(), text)
		}
		if w.Can(sim.SetGrade{}) == nil {
			t.Error("the grade can be changed on the way")
		}
		s.obey(time.Hour)
		s.until("Your best yet")
	}
	if results, _ := s.store.Results(); results["first-stop"].Grade != sim.Master {
		t.Errorf("the results are %v", results)
	}
}

func TestAShiftOpensWithItsStationInSight(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("tramway")
	for _, label := range []string{"Play for a score", "Dispatch a station", "Castle Gate", "10:00 – 11:00"} {
		s.click(label)
	}
	s.until("Match that for three stars")
	s.click("Start")
	panel := &s.playing().stage.Schematic
	i := slices.IndexFunc(panel.Scene.Names, func(n signalbox.Name) bool { return n.Text == "Castle Gate" })
	if at := panel.Camera.ToScreen(signalbox.Middle(panel.Scene.Names[i].Box)); !s.frame.Screen.Inset(100).Contains(at) {
		t.Errorf("the station's name is at %v", at)
	}
}
