package sim

import (
	"fmt"
	"slices"

	"railsim/track"
)

// Event is something that happened to a train.
type Event struct {
	Seq   int64       `json:"seq"` // counts the world's events from 1
	Tick  Tick        `json:"tick"`
	Kind  EventKind   `json:"kind"`
	Train string      `json:"train"`
	Other string      `json:"other,omitempty"` // the train that it hit, or waits for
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
	Departed         EventKind = "departed"
	Left             EventKind = "left"
	Missed           EventKind = "missed" // a player ran through a stop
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

// A journal is the world's memory, and its settings.
type journal struct {
	Count       int64         `json:"count"`
	Recent      []Event       `json:"recent,omitempty"`    // a ring of the last keptEvents
	Incidents   []Event       `json:"incidents,omitempty"` // the first keptEvents
	Collisions  int           `json:"collisions,omitempty"`
	RedsPassed  int           `json:"reds_passed,omitempty"`
	Met         []*Tick       `json:"met,omitempty"`    // by expectation: when its train arrived
	Places      []PlatformRef `json:"places,omitempty"` // every platform at which a train has called
	Unprotected bool          `json:"unprotected,omitempty"`

	places map[PlatformRef]int32
}

const keptEvents = 1024

// place returns a platform's index in Places, which outlives edits.
func (j *journal) place(ref PlatformRef) int32 {
	if j.places == nil {
		j.places = map[PlatformRef]int32{}
		for i, known := range j.Places {
			j.places[known] = int32(i)
		}
	}
	i, ok := j.places[ref]
	if !ok {
		i = int32(len(j.Places))
		j.places[ref], j.Places = i, append(j.Places, ref)
	}
	return i
}

func (r *runner) event(kind EventKind, other *runner, where string) Event {
	head, _ := r.rw.signals.Locate(r.index, r.At)
	net := r.rw.layout.Net
	e := Event{
		Tick: r.rw.now, Kind: kind, Train: r.service.ID, Where: where,
		Track: net.Tracks[head.Track].Name, At: head.At, Point: net.Pose(head).Point,
	}
	if other != nil {
		e.Other = other.service.ID
	}
	return e
}

func (r *runner) report(kind EventKind, other *runner, where string) Event {
	return r.rw.world.record(r.event(kind, other, where))
}

func (w *World) record(e Event) Event {
	j := &w.journal
	j.Count++
	if e.Seq = j.Count; len(j.Recent) < keptEvents {
		j.Recent = append(j.Recent, e)
	} else {
		j.Recent[(e.Seq-1)%keptEvents] = e
	}
	switch e.Kind {
	case Arrived:
		for i, expect := range w.Layout().Plan.Expect {
			if j.Met[i] == nil && expect.Train == e.Train && expect.Arrives == e.Where {
				j.Met[i] = new(e.Tick)
			}
		}
	case Collision, BufferHit:
		j.Collisions++
	case PassedAtDanger:
		j.RedsPassed++
	}
	incident := slices.Contains([]EventKind{Collision, BufferHit, Overturned, PassedAtDanger, Deadlock, Stalled}, e.Kind)
	if incident && len(j.Incidents) < keptEvents {
		j.Incidents = append(j.Incidents, e)
	}
	w.trade.notice(w, e)
	w.judge.notice(w, e)
	return e
}

// Events returns the events that came after the one numbered since, oldest
// first. The world keeps the last 1,024.
func (w *World) Events(since int64) []Event {
	j := &w.journal
	var events []Event
	for seq := max(since, j.Count-int64(len(j.Recent))); seq < j.Count; seq++ {
		events = append(events, j.Recent[seq%keptEvents])
	}
	return events
}
