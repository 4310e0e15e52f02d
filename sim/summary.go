package sim

import (
	"fmt"
	"time"

	"railsim/internal/phrase"
	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/track"
)

// Summary is how a run has gone. Its times are seconds from the map's start.
type Summary struct {
	Ticks                 Tick           `json:"ticks"`
	Hash                  string         `json:"hash"`
	Collisions            int            `json:"collisions"` // with trains and with buffer stops
	SignalsPassedAtDanger int            `json:"signals_passed_at_danger"`
	Deadlocked            []string       `json:"deadlocked"`
	Stuck                 []string       `json:"stuck"`      // blocked for good, or an hour overdue to enter or move
	Passengers            int64          `json:"passengers"` // who have reached the end of their trip
	Incidents             []Incident     `json:"incidents"`  // the first 1,024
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
	Name       string        `json:"name"` // in English; the id if it has none
	Forms      string        `json:"forms,omitempty"`
	Distance   float64       `json:"distance_m"`
	Speed      track.KMH     `json:"speed_kmh"`
	Status     string        `json:"status"`
	Delay      float64       `json:"delay_s"`
	WorstDelay float64       `json:"worst_delay_s"`
	Stops      []StopSummary `json:"stops"`            // the last 1,000, oldest first
	Passes     []PassSummary `json:"passes,omitempty"` // likewise
}

// PassSummary is one Pass.
type PassSummary struct {
	Station string  `json:"station"`
	Passed  float64 `json:"passed_s"`
	Delay   float64 `json:"delay_s"`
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
		Ticks: w.Now(), Hash: w.Hash(), Collisions: w.records.Journal.Collisions(), SignalsPassedAtDanger: w.records.Journal.RedsPassed(),
		Deadlocked: []string{}, Stuck: w.stuckTrains(), Incidents: []Incident{}, Expectations: []Expectation{}, Trains: []TrainSummary{},
	}
	if money, ok := w.Finance(); ok {
		s.Passengers = money.Arrived
	}
	for _, t := range w.Trains() {
		status := t.Status()
		if toCome := status.Kind == NotEntered || status.Kind == WaitingForSet && w.Now() < Tick(t.due()); toCome && t.Service().Shift > 0 {
			continue
		}
		if status.Kind == Deadlocked {
			s.Deadlocked = append(s.Deadlocked, t.ID())
		}
		s.Trains = append(s.Trains, t.summary(status))
	}
	for _, recorded := range w.records.Journal.Incidents() {
		e := eventOf(recorded)
		named := e
		named.Train, named.Other = w.TrainName(e.Train).In("en"), w.TrainName(e.Other).In("en")
		s.Incidents = append(s.Incidents, Incident{e.Tick.Seconds(), e.Kind, e.Train, e.Other, e.Track, e.At.Metres(), named.String()})
	}
	for i := range w.Layout().Plan.Expect {
		s.Expectations = append(s.Expectations, w.expectation(i))
	}
	return s
}

func (t Train) summary(status Status) TrainSummary {
	row := TrainSummary{
		ID: t.ID(), Name: t.Name().In("en"), Forms: t.Service().Forms,
		Distance: t.Distance().Metres(), Speed: t.Speed(), Status: status.String(),
		Delay: Tick(clock.Ticks(t.Delay())).Seconds(), WorstDelay: t.worstDelay().Seconds(), Stops: make([]StopSummary, t.now().Calls.Len()),
	}
	for n, c := range t.Calls() {
		stop := StopSummary{Station: c.Station, Platform: c.Platform, Arrived: c.Arrived.Seconds(), Error: c.Error.Metres(), Delay: c.Delay.Seconds()}
		if c.HasLeft {
			stop.Departed = new(c.Departed.Seconds())
		}
		row.Stops[n] = stop
	}
	for _, p := range t.Passes() {
		row.Passes = append(row.Passes, PassSummary{p.Station, p.At.Seconds(), p.Delay.Seconds()})
	}
	return row
}

// Err returns the first thing that makes the run a failure: a collision, an
// overturned train, a deadlock or an expectation that is not met.
func (s Summary) Err() error {
	for _, incident := range s.Incidents {
		if journal.Kind(incident.Kind).Accident() {
			return fmt.Errorf("after %v, %s", phrase.Duration(time.Duration(incident.Time)*time.Second), incident.Message)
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

func (t Train) worstDelay() Tick {
	r := t.now()
	return Tick(r.WorstDelay(r.Railway().Now(), r.Leg))
}
