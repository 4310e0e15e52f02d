package rehearsal

import (
	"testing"
	"time"

	"railsim/cmd/railsim/internal/advice"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// A watchedPupil also notes how steady the advice is.
type watchedPupil struct {
	*pupil
	shown    advice.Advice
	since    sim.Tick
	controls train.Controls // when it appeared
	changes  int
	flickers []advice.Advice // instructions that were dropped unread
}

func (p *watchedPupil) play(w *sim.World) error {
	t := driven(w)
	if now := p.display.Update(w, t); now != p.shown {
		unread := (w.Now()-p.since).Duration() < time.Second && t.Controls() == p.controls
		if unread && p.changes > 0 && p.shown.Action != advice.Keep && now.Notch >= p.shown.Notch {
			p.flickers = append(p.flickers, p.shown)
		}
		p.shown, p.since, p.controls = now, w.Now(), t.Controls()
		p.changes++
	}
	return p.drive(w, t, p.shown)
}

func TestObeyingTheAdviceWinsEachDrivingScenarioHoweverSlowly(t *testing.T) {
	for _, name := range scenarios(t) {
		if load(t, name).Plan.Scenario.Plays() != plan.RoleDrive {
			continue
		}
		for speed, p := range pupils() {
			t.Run(name+"/"+speed, func(t *testing.T) {
				t.Parallel()
				watched := &watchedPupil{pupil: p}
				w := rehearse(t, name, watched)
				g := w.Game()
				if !g.Won() || g.Stars < 2 || g.Score < 850 {
					t.Errorf("%v, with %d points", g.Ending, g.Score)
				}
				checkSafe(t, g)
				if len(watched.flickers) > 0 {
					t.Errorf("these came and went within a second: %v", watched.flickers)
				}
				if each := w.Now().Duration() / time.Duration(watched.changes); each < 3*time.Second {
					t.Errorf("the advice changed every %v", each)
				}
			})
		}
	}
}

func checkSafe(t *testing.T, g sim.Game) {
	t.Helper()
	for _, loss := range g.Losses {
		if loss.Kind == sim.LossOverspeed || loss.Kind == sim.LossReds || loss.Kind == sim.LossProtection {
			t.Errorf("the advice cost %d points for %v", loss.Points, loss.Kind)
		}
	}
}

// obey lets a pupil drive a train until something has happened.
func obey(t *testing.T, w *sim.World, tr sim.Train, p *pupil, until func() bool) {
	t.Helper()
	for end := w.Now().Duration() + 15*time.Minute; !until(); w.Run(glance) {
		if err := p.drive(w, tr, p.display.Update(w, tr)); err != nil || w.Now().Duration() > end {
			t.Fatalf("%v; it is %v, and the advice is %v", err, tr.Status(), advice.For(w, tr))
		}
	}
}

func TestTheAdviceBringsATrainThatStoppedInTheWrongPlaceToTheMark(t *testing.T) {
	for _, name := range []string{"two-curves", "mountain"} { // on the level, and on a grade
		for _, beyond := range []float64{-90, -15, 15, 85} {
			for _, speed := range []string{"at once", "a key in two"} {
				w := sim.New(load(t, name))
				tr := driven(w)
				stopAt(t, w, tr, beyond)
				obey(t, w, tr, pupils()[speed], func() bool { return w.Game().Stops > 0 })
				v := w.Game().Verdicts[0]
				if v.Rating == sim.StopMissed || max(v.Error, -v.Error) > 3*track.Metre {
					t.Errorf("%s, from %g m beyond the mark, %s: %v, %v beyond it", name, beyond, speed, v.Rating, v.Error)
				}
			}
		}
	}
}

// stopAt runs slowly to a stand, about so many metres beyond the next mark.
func stopAt(t *testing.T, w *sim.World, tr sim.Train, beyond float64) {
	t.Helper()
	set := func(n train.Notch) {
		if err := w.Do(sim.Drive{Train: tr.ID(), Controls: train.Controls{Notch: n}}); err != nil {
			t.Fatal(err)
		}
	}
	left := func() float64 { stop, _ := tr.Stopping(); return beyond - stop.Error.Metres() }
	obey(t, w, tr, pupils()["at once"], func() bool { return left() < beyond+250 })
	for ; left() > 10; w.Run(glance) {
		switch {
		case tr.Speed() > 15:
			set(-4)
		case tr.Speed() < 12:
			set(3)
		}
	}
	for set(train.FullBrake); tr.Speed() > 0; {
		w.Step()
	}
	if left() < -5 || left() > 5 {
		t.Fatalf("the train stands %.0f m from where it should", left())
	}
}

func TestTheAdviceServesAnyTrainOnAnyMap(t *testing.T) {
	// They turn round, share a single line, and include a long freight train.
	for name, ids := range map[string][]string{"starter": {"shuttle"}, "branch": {"wagtail", "timber"}, "junction": {"red"}} {
		for _, id := range ids {
			w := sim.New(load(t, name))
			tr, _ := w.Train(id)
			for !tr.OnMap() {
				w.Run(time.Second)
			}
			if err := w.Do(sim.TakeOver{Train: id}); err != nil {
				t.Fatal(err)
			}
			stops := min(len(tr.Service().Stops), 3)
			if id == "timber" {
				stops = 1
			}
			obey(t, w, tr, pupils()["in two seconds"], func() bool { return w.Game().Stops == stops })
			checkSafe(t, w.Game())
			for _, v := range w.Game().Verdicts {
				if v.Rating > sim.StopFair {
					t.Errorf("%s: %s made a %v stop at %s", name, id, v.Rating, v.Station)
				}
			}
		}
	}
}
