package sim

import (
	"fmt"
	"time"

	"railsim/sim/plan"
	"railsim/track"
)

// Summary is how a run has gone. Its times are seconds from the map's start.
type Summary struct {
	Ticks                 Tick           `json:"ticks"`
	Hash                  string         `json:"hash"`
	Collisions            int            `json:"collisions"` // with trains and with buffer stops
	SignalsPassedAtDanger int            `json:"signals_passed_at_danger"`
	Deadlocked            []string       `json:"deadlocked"`
	Incidents             []Incident     `json:"incidents"` // the first 1,024
	Expectations          []Expectation  `json:"expectations"`
	Trains                []TrainSummary `json:"trains"` // all but the later runs of a pattern that are not yet due
}

// Incident is an event that should not have happened.
type Incident struct {
	Time    float64   `json:"time_s"`
	Kind    EventKind `json:"kind"`
	Train   string    `json:"train"`
	Other   string    `json:"other,omitempty"`
	Track   string    `json:"track"`
	At      float64   `json:"at_m"`
	Message string    `json:"message"`
}

// Expectation is one of the map's expect entries, and whether it has been met.
type Expectation struct {
	Claim  string `json:"claim"`
	Met    bool   `json:"met"`
	Actual string `json:"actual"`
}

// TrainSummary is one train's part of a Summary.
type TrainSummary struct {
	ID         string        `json:"id"`
	Distance   float64       `json:"distance_m"`
	Speed      track.KMH     `json:"speed_kmh"`
	Status     string        `json:"status"`
	Delay      float64       `json:"delay_s"`
	WorstDelay float64       `json:"worst_delay_s"`
	Stops      []StopSummary `json:"stops"` // the last 1,000, oldest first
}

// StopSummary is one Call.
type StopSummary struct {
	Station  string   `json:"station"`
	Platform string   `json:"platform"`
	Arrived  float64  `json:"arrived_s"`
	Departed *float64 `json:"departed_s"` // nil until the train leaves
	Error    float64  `json:"error_m"`
	Delay    float64  `json:"delay_s"`
}

// Summary reports on the run so far.
func (w *World) Summary() Summary {
	s := Summary{
		Ticks: w.Now(), Hash: w.Hash(), Collisions: w.journal.Collisions, SignalsPassedAtDanger: w.journal.RedsPassed,
		Deadlocked: []string{}, Incidents: []Incident{}, Expectations: []Expectation{}, Trains: []TrainSummary{},
	}
	for _, t := range w.Trains() {
		status := t.Status()
		if status.Kind == NotEntered && t.Service().Shift > 0 {
			continue
		}
		if status.Kind == Deadlocked {
			s.Deadlocked = append(s.Deadlocked, t.ID())
		}
		row := TrainSummary{
			ID: t.ID(), Distance: t.Distance().Metres(), Speed: t.Speed(), Status: status.String(),
			Delay: t.r.delay().Seconds(), WorstDelay: t.r.worstDelay().Seconds(), Stops: make([]StopSummary, len(t.r.Calls)),
		}
		for n, c := range t.Calls() {
			stop := StopSummary{Station: c.Station, Platform: c.Platform, Arrived: c.Arrived.Seconds(), Error: c.Error.Metres(), Delay: c.Delay.Seconds()}
			if c.HasLeft {
				stop.Departed = new(c.Departed.Seconds())
			}
			row.Stops[n] = stop
		}
		s.Trains = append(s.Trains, row)
	}
	for _, e := range w.journal.Incidents {
		s.Incidents = append(s.Incidents, Incident{e.Tick.Seconds(), e.Kind, e.Train, e.Other, e.Track, e.At.Metres(), e.String()})
	}
	for i := range w.Layout().Plan.Expect {
		s.Expectations = append(s.Expectations, w.expectation(i))
	}
	return s
}

// Err returns the first thing that makes the run a failure: a collision, an
// overturned train, a deadlock or an expectation that is not met.
func (s Summary) Err() error {
	for _, incident := range s.Incidents {
		if k := incident.Kind; k == Collision || k == BufferHit || k == Overturned {
			return fmt.Errorf("after %v, %s", time.Duration(incident.Time)*time.Second, incident.Message)
		}
	}
	if s.Collisions > 0 {
		return fmt.Errorf("there were %d collisions", s.Collisions)
	}
	if len(s.Deadlocked) > 0 {
		return fmt.Errorf("trains %q are deadlocked", s.Deadlocked)
	}
	for _, e := range s.Expectations {
		if !e.Met {
			return fmt.Errorf("expected that %s, but %s", e.Claim, e.Actual)
		}
	}
	return nil
}

func (r *runner) worstDelay() Tick { return max(r.Worst, r.delay()) }

func (w *World) expectation(i int) Expectation {
	l := w.Layout()
	switch e := l.Plan.Expect[i]; {
	case e.Collisions != nil:
		claim := fmt.Sprintf("there are at most %d collisions", *e.Collisions)
		if *e.Collisions == 0 {
			claim = "there is no collision"
		}
		return Expectation{claim, w.journal.Collisions <= *e.Collisions, fmt.Sprintf("the count is %d", w.journal.Collisions)}

	case e.MaxDelay != nil:
		who, worst, latest := "no train is", Tick(0), ""
		if e.Train != "" {
			who = e.Train + " is never"
		}
		for _, t := range w.Trains() {
			meant := e.Train == "" || e.Train == t.ID() || e.Train == l.Plan.Trains[t.Service().Entry].ID
			if meant && t.r.worstDelay() > worst {
				worst, latest = t.r.worstDelay(), t.ID()
			}
		}
		actual := "no train was late"
		if worst > 0 {
			actual = fmt.Sprintf("%s was %g s late", latest, worst.Seconds())
		}
		return Expectation{fmt.Sprintf("%s over %g s late", who, *e.MaxDelay), worst.Seconds() <= float64(*e.MaxDelay), actual}

	default:
		out := Expectation{Claim: e.Train + " arrives at " + e.Arrives, Actual: "it had not arrived by " + clock(w.Clock(w.Now()))}
		if e.By != nil {
			out.Claim += " by " + clock(*e.By)
		}
		if at := w.journal.Met[i]; at != nil {
			out.Met, out.Actual = e.By == nil || at.Duration() <= l.Elapsed(*e.By), "it arrived at "+clock(w.Clock(*at+second-1))
		}
		return out
	}
}

func clock(c plan.Clock) string { return fmt.Sprintf("%02d:%02d:%02d", c/3600, c/60%60, c%60) }
