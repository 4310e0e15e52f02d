// Package journal records what happens to trains.
//
// An event is one such thing. An incident is an event that should not have
// happened, and an accident is one that wrecks a train. Recording an event does
// nothing else: those who act on events read them later, in a phase of their own.
package journal

import (
	"errors"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
	"railsim/sim/plan"
	"railsim/track"
)

// Kind says what happened. The words are those of the public API.
type Kind string

// The kinds of event.
const (
	Entered          Kind = "entered"
	Arrived          Kind = "arrived"
	Departed         Kind = "departed"
	Left             Kind = "left"
	Passed           Kind = "passed"
	Formed           Kind = "formed"
	Missed           Kind = "missed"
	ProtectionBraked Kind = "protection-braked"
	Collision        Kind = "collision"
	BufferHit        Kind = "buffer-hit"
	Overturned       Kind = "overturned"
	PassedAtDanger   Kind = "passed-at-danger"
	Deadlock         Kind = "deadlock"
	Stalled          Kind = "stalled"
)

// Accident reports whether the event wrecks a train.
func (k Kind) Accident() bool { return k == Collision || k == BufferHit || k == Overturned }

func (k Kind) incident() bool {
	return k.Accident() || k == PassedAtDanger || k == Deadlock || k == Stalled
}

// Event is something that happened to a train.
type Event struct {
	Seq   int64 // counts from 1
	Tick  clock.Tick
	Kind  Kind
	Train string
	Other string // the train that it hit, waits for or has formed
	Where string // the id of a station or signal, if it was at one
	Track string // where the train's head was
	At    track.Dist
	Point track.Point // the same, or where two trains touched
}

// Report is an event with the train's circumstances at that moment, which may
// have changed by the time that it is read.
type Report struct {
	Event
	Service *plan.Service
	Stop    int  // the last at which it called
	Driven  bool // by a player

	// For an arrival:
	Starts bool       // the train has not run here, but starts here
	Error  track.Dist // beyond the mark
	Booked bool       // it had a time to keep
	Late   clock.Tick // negative if early
}

// kept is how many events, and how many incidents, a journal holds.
const kept = 1024

// Journal is the last events and the first incidents. Its zero value is empty.
type Journal struct {
	count      int64
	recent     []Event // a ring
	incidents  []Event
	collisions int
	redsPassed int
	unread     []Report
}

// Record adds an event, and returns it numbered.
func (j *Journal) Record(r Report) Event {
	j.count++
	r.Seq = j.count
	if len(j.recent) < kept {
		j.recent = append(j.recent, r.Event)
	} else {
		j.recent[(r.Seq-1)%kept] = r.Event
	}
	switch r.Kind {
	case Collision, BufferHit:
		j.collisions++
	case PassedAtDanger:
		j.redsPassed++
	}
	if r.Kind.incident() && len(j.incidents) < kept {
		j.incidents = append(j.incidents, r.Event)
	}
	j.unread = append(j.unread, r)
	return r.Event
}

// TakeUnread returns what has been recorded since it was last called. The
// reports are valid until the next is recorded.
func (j *Journal) TakeUnread() []Report {
	reports := j.unread
	j.unread = j.unread[:0]
	return reports
}

// Since returns the events after the one numbered seq that are still kept, oldest first.
func (j *Journal) Since(seq int64) (events []Event) {
	for seq = max(seq, j.count-int64(len(j.recent))); seq < j.count; seq++ {
		events = append(events, j.recent[seq%kept])
	}
	return events
}

// Incidents returns the first incidents, which the caller must not change.
func (j *Journal) Incidents() []Event { return j.incidents }

// Collisions counts those with trains and with buffer stops.
func (j *Journal) Collisions() int { return j.collisions }

// RedsPassed counts the signals passed at danger.
func (j *Journal) RedsPassed() int { return j.redsPassed }

// Save fills in the journal's own part of the stored form.
func (j *Journal) Save(s *savefile.Journal) {
	s.Count, s.Collisions, s.RedsPassed = j.count, j.collisions, j.redsPassed
	s.Recent, s.Incidents = savefile.Convert(j.recent, Event.Save), savefile.Convert(j.incidents, Event.Save)
}

// Restore is the inverse of Save.
func Restore(s *savefile.Journal) (*Journal, error) {
	if int64(len(s.Recent)) != min(s.Count, kept) {
		return nil, errors.New("part of it is missing")
	}
	return &Journal{
		count: s.Count, collisions: s.Collisions, redsPassed: s.RedsPassed,
		recent: savefile.Convert(s.Recent, RestoreEvent), incidents: savefile.Convert(s.Incidents, RestoreEvent),
	}, nil
}

// Save returns the event's stored form.
func (e Event) Save() savefile.Event {
	return savefile.Event{
		Seq: e.Seq, Tick: e.Tick, Kind: string(e.Kind), Train: e.Train, Other: e.Other,
		Where: e.Where, Track: e.Track, At: e.At, Point: savefile.Point(e.Point),
	}
}

// RestoreEvent is the inverse of Event.Save.
func RestoreEvent(e savefile.Event) Event {
	return Event{e.Seq, e.Tick, Kind(e.Kind), e.Train, e.Other, e.Where, e.Track, e.At, track.Point(e.Point)}
}
