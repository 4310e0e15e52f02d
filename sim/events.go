package sim

import (
	"fmt"

	"railsim/sim/internal/journal"
	"railsim/track"
)

// Event is something that happened to a train.
type Event struct {
	Seq   int64       `json:"seq"` // counts the world's events from 1
	Tick  Tick        `json:"tick"`
	Kind  EventKind   `json:"kind"`
	Train string      `json:"train"`
	Other string      `json:"other,omitempty"` // the train that it hit, waits for or has formed
	Where string      `json:"where,omitempty"` // the id of a station or signal, if it was at one
	Track string      `json:"track"`           // where the train's head was
	At    track.Dist  `json:"at"`
	Point track.Point `json:"point"` // the same, or where two trains touched
}

// EventKind says what happened. Later releases may add kinds.
type EventKind string

// The kinds of event. Those from Collision on are incidents.
const (
	Entered          EventKind = "entered"
	Arrived          EventKind = "arrived"
	Departed         EventKind = "departed" // from a stop
	Left             EventKind = "left"     // the map
	Passed           EventKind = "passed"   // a station at which it has a passing time
	Formed           EventKind = "formed"   // its set has become the train Other
	Missed           EventKind = "missed"   // a player ran through a stop
	ProtectionBraked EventKind = "protection-braked"
	Collision        EventKind = "collision"
	BufferHit        EventKind = "buffer-hit"
	Overturned       EventKind = "overturned"
	PassedAtDanger   EventKind = "passed-at-danger"
	Deadlock         EventKind = "deadlock"
	Stalled          EventKind = "stalled"
)

// String tells the event in English.
func (e Event) String() string { return e.Train + " " + e.predicate() }

func (e Event) predicate() string {
	place := fmt.Sprintf("at %.0f m on %s", e.At.Metres(), e.Track)
	switch e.Kind {
	case Entered:
		return "entered " + place
	case Arrived:
		return "arrived at " + e.Where
	case Departed:
		return "departed from " + e.Where
	case Left:
		return "left the map"
	case Passed:
		return "passed " + e.Where
	case Formed:
		return fmt.Sprintf("formed %s at %s", e.Other, e.Where)
	case Missed:
		return "ran through its stop at " + e.Where
	case ProtectionBraked:
		return "was braked by train protection " + place
	case Collision:
		return fmt.Sprintf("collided with %s %s", e.Other, place)
	case BufferHit:
		return "hit the buffer stop " + place
	case Overturned:
		return "overturned " + place
	case PassedAtDanger:
		return fmt.Sprintf("passed signal %s at danger", e.Where)
	case Deadlock:
		return fmt.Sprintf("is deadlocked %s, waiting for %s", place, e.Other)
	}
	return "stalled " + place
}

func eventOf(e journal.Event) Event {
	return Event{e.Seq, Tick(e.Tick), EventKind(e.Kind), e.Train, e.Other, e.Where, e.Track, e.At, e.Point}
}

// Events returns the events that came after the one numbered since, oldest
// first. The world keeps the last 1,024.
func (w *World) Events(since int64) (events []Event) {
	for _, e := range w.records.Journal.Since(since) {
		events = append(events, eventOf(e))
	}
	return events
}
