package sim

import (
	"fmt"
	"math"
	"time"

	"railsim/internal/phrase"
)

// expectation reports on one of the map's expect entries.
func (w *World) expectation(i int) Expectation {
	l := w.Layout()
	switch e := l.Plan.Expect[i]; {
	case e.Collisions != nil:
		claim := fmt.Sprintf("there are at most %d collisions", *e.Collisions)
		if *e.Collisions == 0 {
			claim = "there is no collision"
		}
		return Expectation{claim, w.records.Journal.Collisions() <= *e.Collisions, fmt.Sprintf("the count is %d", w.records.Journal.Collisions())}

	case e.Stuck != nil:
		return stuckExpectation(*e.Stuck, w.stuckTrains())

	case e.MaxDelay != nil:
		who, worst, latest := "no train is", Tick(0), ""
		if e.Train != "" {
			who = e.Train + " is never"
		}
		for _, t := range w.Trains() {
			meant := e.Train == "" || e.Train == t.ID() || e.Train == l.Plan.Trains[t.Service().Entry].ID
			if meant && t.worstDelay() > worst {
				worst, latest = t.worstDelay(), t.ID()
			}
		}
		actual := "no train was late"
		if worst > 0 {
			// Rounded up, so that a delay over the limit never reads as within it.
			actual = fmt.Sprintf("%s was %v late", latest, phrase.Duration(time.Duration(math.Ceil(worst.Seconds()))*time.Second))
		}
		return Expectation{fmt.Sprintf("%s over %v late", who, phrase.Duration(time.Duration(float64(*e.MaxDelay)*float64(time.Second)))), worst.Seconds() <= float64(*e.MaxDelay), actual}

	default:
		out := Expectation{Claim: e.Train + " arrives at " + e.Arrives, Actual: "it had not arrived by " + w.Clock(w.Now()).String()}
		if e.Visit > 1 {
			out.Claim += fmt.Sprintf(" (visit %d)", e.Visit)
		}
		if earlier := w.arrivals.Earlier[i]; earlier > 0 {
			out.Actual = fmt.Sprintf("it had made only %d of %d visits by %v", earlier, e.Visit, w.Clock(w.Now()))
		}
		if e.By != nil {
			out.Claim += " by " + e.By.String()
		}
		if at := w.arrivals.At[i]; at != nil {
			out.Met, out.Actual = e.By == nil || at.Duration() <= l.Elapsed(*e.By), "it arrived at "+w.clockBy(*at).String()
		}
		return out
	}
}
