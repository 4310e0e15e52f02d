package rehearsal

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/advice"
	"railsim/maps"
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

// lessons are the scenarios in which the advice is tried at every speed of reaction.
var lessons = []string{"first-stop", "two-curves", "mountain", "express"}

func TestObeyingTheAdviceWinsEachOtherDrivingScenario(t *testing.T) {
	for _, name := range scenarios(t) {
		if load(t, name).Plan.Scenario.Plays() != plan.RoleDrive || slices.Contains(lessons, name) {
			continue
		}
		g := rehearse(t, name, &watchedPupil{pupil: pupils()["in a second"]}).Game()
		if !g.Won() {
			t.Errorf("%s: %v, with %d points", name, g.Ending, g.Score)
		}
		checkSafe(t, g)
	}
}

func TestObeyingTheAdviceWinsEachLessonHoweverSlowly(t *testing.T) {
	for _, name := range lessons {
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
	for _, c := range []struct {
		name, id string
		stops    int
	}{{"starter", "shuttle", 3}, {"branch", "wagtail", 3}, {"branch", "timber", 1}, {"junction", "red", 3}} {
		w := sim.New(load(t, c.name))
		tr, _ := w.Train(c.id)
		for !tr.OnMap() {
			w.Run(time.Second)
		}
		if err := w.Do(sim.TakeOver{Train: c.id}); err != nil {
			t.Fatal(err)
		}
		obey(t, w, tr, pupils()["in two seconds"], func() bool { return w.Game().Stops == c.stops })
		checkSafe(t, w.Game())
		for _, v := range w.Game().Verdicts {
			if v.Rating > sim.StopFair {
				t.Errorf("%s: %s made a %v stop at %s", c.name, c.id, v.Rating, v.Station)
			}
		}
	}
}

func TestTheAdviceStopsEveryPupilAtARedThatStaysRed(t *testing.T) {
	// The signals are 1.7 km apart, and the full brake needs 1.4 km from 160 km/h.
	doc := maps.Parse("red.yaml", []byte(`
nodes: {start: {at: [0, 0]}}
tracks: {line: {from: start, speed: 160, path: [{straight: 9000}]}}
signals:
  clear: {track: line, at: 3600}
  caution: {track: line, at: 5300}
  red: {track: line, at: 7000, manual: true}
stations:
  west: {platforms: {"1": {track: line, from: 20, to: 220}}}
  east: {platforms: {"1": {track: line, from: 8500, to: 8700}}}
trains: {express: {stock: express, stops: [{station: west, dwell: 0}, east]}}
scenario: {role: drive, train: express, protection: "off"}
`))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	for speed, p := range pupils() {
		w := sim.New(doc.Layout)
		tr := driven(w)
		obey(t, w, tr, p, func() bool { return tr.Distance() > 1000*track.Metre && tr.Speed() == 0 })
		if short := 7000 - tr.Head().At.Metres(); short < 0 || short > 50 {
			t.Errorf("%s: the train stands %.0f m short of the signal", speed, short)
		}
	}
}

func TestTheAdviceCanBeFollowedWhateverThePlayerHasDone(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := sim.New(load(t, []string{"first-stop", "two-curves", "mountain"}[seed%3]))
		tr := driven(w)
		for range 60 {
			c := train.Controls{Notch: train.FullPower - train.Notch(min(random.IntN(14), random.IntN(14))), Reverse: random.IntN(6) == 0}
			_ = w.Do(sim.Drive{Train: tr.ID(), Controls: c}) // It is refused if it reverses a moving train.
			w.Run(time.Duration(random.IntN(8000)) * time.Millisecond)
			a, handle := advice.For(w, tr), tr.Controls().Notch
			possible := map[advice.Action]bool{
				"":               tr.Status().Kind.Wrecked() || tr.Status().Kind == sim.Finished,
				advice.Keep:      a.Notch == handle,
				advice.Power:     a.Notch > handle && a.Notch <= train.FullPower,
				advice.Brake:     a.Notch < handle && a.Notch >= train.FullBrake,
				advice.Coast:     handle != train.Coast,
				advice.Emergency: tr.Speed() > 0,
				advice.Reverse:   tr.Speed() == 0,
			}
			if !possible[a.Action] {
				t.Errorf("seed %d: at %.0f km/h with %+v, the advice is %+v", seed, tr.Speed(), tr.Controls(), a)
			}
		}
	}
}
