package sim

import (
	"fmt"

	"railsim/sim/plan"
	"railsim/track"
)

// Status is what a train is doing, and why.
type Status struct {
	Kind   StatusKind
	Where  plan.Text  // the station, signal or track at which it stands or will stand
	Toward plan.Text  // its next stop, if it has one
	Other  string     // the train that it waits for, has hit or has formed
	Until  plan.Clock // when it will enter, depart or be repaired
	Speed  track.KMH  // the speed that it keeps to, or brakes for
	Reason track.Reason
	Wait   Wait // why it stands beyond its own time, at most Until

	// The id of the station or signal that Where names. Both are empty on open line.
	Station, Signal string
}

// Wait is why the timetable keeps a train at a stop for another.
type Wait string

// The waits. The zero Wait is none.
const (
	ToBePassed Wait = "to-be-passed" // the stop's after
	ToConnect  Wait = "to-connect"   // its connect
)

// StatusKind sorts statuses. Later releases may add kinds.
type StatusKind string

// The kinds of status, each with the fields of Status that it uses.
const (
	NotEntered     StatusKind = "not-entered"      // Until
	WaitingToEnter StatusKind = "waiting-to-enter" // Other, if any
	WaitingForSet  StatusKind = "waiting-for-set"  // Other, which is to form it
	OffMap         StatusKind = "off-map"          // Other and Where, if it has formed another

	Running         StatusKind = "running"           // Toward
	Coasting        StatusKind = "coasting"          // Toward
	AtLimit         StatusKind = "at-limit"          // Toward, Speed, Reason
	BrakingForLimit StatusKind = "braking-for-limit" // Toward, Speed
	BrakingForStop  StatusKind = "braking-for-stop"  // Toward
	BrakingForRed   StatusKind = "braking-for-red"   // Where
	AtConstantSpeed StatusKind = "constant-speed"    // Speed
	DrivenByPlayer  StatusKind = "driven"            // Toward
	Dwelling        StatusKind = "dwelling"          // Where, Until; and Other, with a Wait
	Finished        StatusKind = "finished"          // Where

	// All of these use Where and Toward, and the first five Other.
	WaitingForLine       StatusKind = "waiting-for-line"
	WaitingForSingleLine StatusKind = "waiting-for-single-line"
	WaitingForPlatform   StatusKind = "waiting-for-platform"
	WaitingToBeSafe      StatusKind = "waiting-to-be-safe"
	GivingWay            StatusKind = "giving-way"
	WaitingForRoute      StatusKind = "waiting-for-route" // one set for another train is in the way
	WaitingForPlayer     StatusKind = "waiting-for-player"
	WaitingForClosure    StatusKind = "waiting-for-closure"
	NoRoute              StatusKind = "no-route"
	HeldByPlayer         StatusKind = "held"

	// All of these use Where, and the first three Other.
	Blocked       StatusKind = "blocked" // by a train that will not move again
	Deadlocked    StatusKind = "deadlocked"
	Collided      StatusKind = "collided"
	HitBufferStop StatusKind = "crashed"
	OnItsSide     StatusKind = "overturned"
	BrokenDown    StatusKind = "failed"
	StuckOnGrade  StatusKind = "stalled"
)

// Derailed is the status of a train that has overturned.
//
// Deprecated: Use [OnItsSide]. No train derails without overturning, and the
// event that leads to this status is [Overturned].
const Derailed = OnItsSide

// Crashed is the status of a train that has hit a buffer stop.
//
// Deprecated: Use [HitBufferStop]. A train that has hit another is [Collided],
// and [StatusKind.Wrecked] covers every accident.
const Crashed = HitBufferStop

// Waits reports whether a train stands for want of track that it may yet be given.
func (k StatusKind) Waits() bool {
	switch k {
	case WaitingForLine, WaitingForSingleLine, WaitingForPlatform, WaitingToBeSafe, GivingWay, WaitingForRoute, WaitingForPlayer, WaitingForClosure:
		return true
	}
	return false
}

// Wrecked reports whether a train has had an accident, and will never move again.
func (k StatusKind) Wrecked() bool { return k == Collided || k == HitBufferStop || k == OnItsSide }

// String gives the status in plain English.
func (s Status) String() string {
	where, toward := s.Where.In("en"), s.Toward.In("en")
	until := s.Until.String()
	waiting := "waiting at " + where + ": "
	switch s.Kind {
	case NotEntered:
		return "due to enter at " + until
	case WaitingToEnter:
		if s.Other == "" {
			return "waiting to enter"
		}
		return "waiting to enter: " + s.Other + " is in the way"
	case WaitingForSet:
		return "waiting for its set, which comes as " + s.Other
	case OffMap:
		if s.Other != "" {
			return "finished at " + where + ", and formed " + s.Other
		}
		return "left the map"
	case Coasting:
		return "coasting to " + toward
	case Running:
		return "running to " + toward
	case AtLimit:
		return fmt.Sprintf("running to %s at %g km/h (%v)", toward, s.Speed, s.Reason)
	case BrakingForLimit:
		return fmt.Sprintf("running to %s, braking for a limit of %g km/h", toward, s.Speed)
	case BrakingForStop:
		return "braking for " + toward
	case BrakingForRed:
		return "braking for a red at " + where
	case AtConstantSpeed:
		return fmt.Sprintf("running at a constant %g km/h", s.Speed)
	case DrivenByPlayer:
		return "driven by the player to " + toward
	case Dwelling:
		switch s.Wait {
		case ToBePassed:
			return waiting + s.Other + " is booked to go first, until " + until + " at the latest"
		case ToConnect:
			return waiting + "for the connection from " + s.Other + ", until " + until + " at the latest"
		}
		return "stopped at " + where + " until " + until
	case Finished:
		return "finished at " + where
	case WaitingForLine:
		return waiting + s.Other + " holds the line ahead"
	case WaitingForSingleLine:
		return waiting + s.Other + " holds the single line to " + toward
	case WaitingForPlatform:
		return waiting + s.Other + " holds the platform at " + toward
	case WaitingToBeSafe:
		if s.Other == "" {
			return waiting + "there is nowhere ahead to wait clear of other trains"
		}
		return waiting + "going on could leave no way past " + s.Other
	case GivingWay:
		return waiting + s.Other + " goes first"
	case WaitingForRoute:
		return waiting + "another route is set across the line"
	case WaitingForPlayer:
		return waiting + "the signal is on manual, and no route is set"
	case WaitingForClosure:
		return waiting + "the way to " + toward + " is closed"
	case NoRoute:
		return waiting + "there is no route to " + toward
	case HeldByPlayer:
		return "held at " + where
	case Blocked:
		return "blocked at " + where + ": " + s.Other + " is in the way, and is not going to move"
	case Deadlocked:
		return "deadlocked at " + where + ": waiting for " + s.Other
	case Collided:
		return "collided with " + s.Other + " at " + where
	case HitBufferStop:
		return "hit the buffer stop at " + where
	case OnItsSide:
		return "overturned at " + where
	case BrokenDown:
		return "failed at " + where
	case StuckOnGrade:
		return "stalled at " + where + ": too weak for the grade"
	}
	return string(s.Kind)
}
