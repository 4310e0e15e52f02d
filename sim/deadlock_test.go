package sim_test

import (
	"testing"
	"time"

	"railsim/sim"
)

// keepsRunning fails unless every train makes a call in every period.
func keepsRunning(t fataler, w *sim.World, periods int, period time.Duration) {
	t.Helper()
	for range periods {
		since := w.Now()
		w.Run(period)
		wantNoIncident(t, w)
		for _, train := range w.Trains() {
			if last, _ := train.LastCall(); last.Arrived <= since {
				t.Fatalf("%s made no call in the %v before %v\n%s", train.ID(), period, w.Now().Duration(), statuses(w))
			}
		}
	}
}

func TestASingleLineRunsFourShuttlesMoreThanItHasLoopsAllDay(t *testing.T) {
	eachLine(t, []int{1, 2, 3, 6}, func(t *testing.T, l singleLine) {
		w := worldOf(t, l.crowded(0b11_01_10_00_11_01).String())
		keepsRunning(t, w, 12, 2*time.Hour)
	})
}

func TestShuttlesKeepRunningHoweverTheyStartInTheLoops(t *testing.T) {
	eachLine(t, []int{1, 2}, func(t *testing.T, l singleLine) {
		for choice := range 1 << (2 * l.loops) {
			keepsRunning(t, worldOf(t, l.crowded(choice).String()), 3, time.Hour)
		}
	})
}
