package sim_test

import (
	"fmt"
	"testing"
	"time"

	"railsim/sim"
	"railsim/train"
)

func crossing(layer int) string {
	return fmt.Sprintf(`
nodes: {w: {at: [-1000, 0]}, s: {at: [0, -1000], heading: 90}}
tracks:
  across: {from: w, path: [{straight: 2000}]}
  up: {from: s, path: [{straight: 2000}], layer: %d}
`, layer)
}

func TestTrainsCollideWhereTheirOutlinesFirstOverlapAtAnySpeed(t *testing.T) {
	for _, kmh := range []float64{3, 72, 2000} {
		for _, c := range []struct {
			name, trains string
			run          float64 // by the first train, until they touch
		}{
			{"head-on", "{track: across, at: 200, constant_speed: %g}, b: {track: across, at: 500, facing: backward, constant_speed: %[1]g}", 150},
			{"from behind", "{track: across, at: 200, constant_speed: %g}, b: {track: across, at: 500}", 220},
			// The second's head has crossed when the first comes to its side, 1.45 m short of the middle.
			{"at a diamond", "{track: across, at: 800, constant_speed: %g}, b: {track: up, at: 830, constant_speed: %[1]g}", 198.55},
		} {
			w := worldOf(t, crossing(0)+fmt.Sprintf("trains: {a: "+c.trains+"}", kmh))
			w.Run(10 * time.Minute)
			s := w.Summary()
			if s.Collisions != 1 || s.Trains[0].Speed+s.Trains[1].Speed > 0 || w.Trains()[0].Status().Other != "b" {
				t.Fatalf("%s at %g km/h: %+v", c.name, kmh, s)
			}
			near(t, c.name, s.Trains[0].Distance, c.run, 0.11)
		}
	}
}

func TestTrainsThatMissEachOtherDoNotCollide(t *testing.T) {
	for name, yaml := range map[string]string{
		"over a bridge":       crossing(1) + "trains: {a: {track: across, at: 800, constant_speed: 72}, b: {track: up, at: 830, constant_speed: 72}}",
		"just behind a tail":  crossing(0) + "trains: {a: {track: across, at: 800, constant_speed: 72}, b: {track: up, at: 883.1, constant_speed: 72}}",
		"one metre behind it": crossing(0) + "trains: {a: {track: across, at: 200, constant_speed: 72}, b: {track: across, at: 281, constant_speed: 72}}",
	} {
		w := worldOf(t, yaml)
		w.Run(time.Minute)
		if w.Summary().Collisions > 0 {
			t.Errorf("%s: %s", name, statuses(w))
		}
	}
}

func TestATrainIsHitFromTheSideAtASwitch(t *testing.T) {
	s := singleLine{loops: 1}.sketch()
	add(&s.trains, "runner: {track: main1, at: 200, constant_speed: 40}")
	add(&s.trains, "fouling: {track: loop1, at: 480}")
	w := worldOf(t, s.String())
	w.Run(time.Minute)
	// The loop is within a car's width of the main line for about its last 45 m.
	if at := w.Trains()[0].Head().At.Metres(); w.Summary().Collisions != 1 || at < 440 || at > 470 {
		t.Errorf("the runner is at %g m\n%s", at, statuses(w))
	}
}

// driven returns a world in which the player has the train "t" at full power.
func driven(t *testing.T, yaml string, protection bool) (*sim.World, sim.Train) {
	w := worldOf(t, yaml)
	do(t, w, sim.SetProtection{On: protection})
	do(t, w, sim.TakeOver{Train: "t"})
	do(t, w, sim.Drive{Train: "t", Controls: train.Controls{Notch: train.FullPower}})
	return w, trainOf(t, w, "t")
}

func incidents(w *sim.World) string {
	var kinds []sim.EventKind
	for _, i := range w.Summary().Incidents {
		kinds = append(kinds, i.Kind)
	}
	return fmt.Sprint(kinds)
}

func TestOnlyProtectionSavesADriverWhoIgnoresEverything(t *testing.T) {
	for want, yaml := range map[string]string{
		"[passed-at-danger collision]": plainLine + "trains: {t: {track: line, at: 300, stops: [east]}, b: {track: line, at: 1500}}",
		"[buffer-hit]":                 plainLine + "trains: {t: {track: line, at: 3000, stops: [east]}}",
		"[overturned]": `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 2000}, {curve: {turn: left, radius: 100, angle: 90}}, {straight: 5000}]}}
stations: {end: {platforms: {1: {track: line, from: 6000, to: 6200}}}}
trains: {t: {track: line, at: 100, stops: [end]}}`,
	} {
		w, _ := driven(t, yaml, false)
		w.Run(3 * time.Minute)
		if incidents(w) != want || w.Summary().Err() == nil {
			t.Errorf("without protection, got %s, want %s", incidents(w), want)
		}
		w, driver := driven(t, yaml, true)
		runUntil(t, w, 3*time.Minute, func() bool { return driver.Protection() != train.Quiet })
		if driver.Protection() != train.Warning {
			t.Errorf("%s: protection was %v before it warned", want, driver.Protection())
		}
		w.Run(3 * time.Minute)
		wantNoIncident(t, w)
	}
}
