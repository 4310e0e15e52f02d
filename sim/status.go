package sim

import (
	"fmt"

	"railsim/sim/internal/interlock"
	"railsim/sim/plan"
	"railsim/track"
)

// Status is what a train is doing, and why.
type Status struct {
	Kind   StatusKind
	Where  plan.Text  // the station, signal or track at which it stands or will stand
	Toward plan.Text  // its next stop, if it has one
	Other  string     // the train that it waits for, or has hit
	Until  plan.Clock // when it will enter, depart or be repaired
	Speed  track.KMH  // the speed that it keeps to, or brakes for
	Reason track.Reason

	// The id of the station or signal that Where names. Both are empty on open line.
	Station, Signal string
}

// StatusKind sorts statuses. Later releases may add kinds.
type StatusKind string

// The kinds of status, each with the fields of Status that it uses.
const (
	NotEntered     StatusKind = "not-entered"      // Until
	WaitingToEnter StatusKind = "waiting-to-enter" // Other, if any
	OffMap         StatusKind = "off-map"

	Running         StatusKind = "running"           // Toward
	AtLimit         StatusKind = "at-limit"          // Toward, Speed, Reason
	BrakingForLimit StatusKind = "braking-for-limit" // Toward, Speed
	BrakingForStop  StatusKind = "braking-for-stop"  // Toward
	BrakingForRed   StatusKind = "braking-for-red"   // Where
	AtConstantSpeed StatusKind = "constant-speed"    // Speed
	DrivenByPlayer  StatusKind = "driven"            // Toward
	Dwelling        StatusKind = "dwelling"          // Where, Until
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
	Blocked      StatusKind = "blocked" // by a train that will not move again
	Deadlocked   StatusKind = "deadlocked"
	Collided     StatusKind = "collided"
	Crashed      StatusKind = "crashed" // into a buffer stop
	Derailed     StatusKind = "overturned"
	BrokenDown   StatusKind = "failed"
	StuckOnGrade StatusKind = "stalled"
)

// String gives the status in plain English.
func (s Status) String() string {
	where, toward := s.Where.In("en"), s.Toward.In("en")
	until := clock(s.Until)
	waiting := "waiting at " + where + ": "
	switch s.Kind {
	case NotEntered:
		return "due to enter at " + until
	case WaitingToEnter:
		if s.Other == "" {
			return "waiting to enter"
		}
		return "waiting to enter: " + s.Other + " is in the way"
	case OffMap:
		return "left the map"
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
	case Crashed:
		return "hit the buffer stop at " + where
	case Derailed:
		return "overturned at " + where
	case BrokenDown:
		return "failed at " + where
	case StuckOnGrade:
		return "stalled at " + where + ": too weak for the grade"
	}
	return string(s.Kind)
}

// Status returns what the train is doing, and why.
func (t Train) Status() Status {
	r := t.run()
	switch due := max(ticks(r.service.Enter), r.NotBefore); {
	case r.Phase == gone:
		return Status{Kind: OffMap}
	case r.Phase == pending && (r.Held || r.Failed):
		s := Status{Kind: HeldByPlayer, Where: plan.Text{En: r.rw.layout.Net.Tracks[r.service.Starts[0].Track].Name}}
		if _, ok := r.startingPlatform(r.service.Starts[0]); ok {
			s.Where, s.Station = r.stationName(0), r.rw.layout.Stations[r.service.Stops[0].Station].ID
		}
		if r.Failed {
			s.Kind = BrokenDown
		}
		if at, ok := r.repairTime(); ok {
			s.Until = r.rw.world.Clock(at)
		}
		return s
	case r.Phase == pending && r.rw.now < due:
		return Status{Kind: NotEntered, Until: r.rw.world.Clock(due)}
	case r.Phase == pending:
		return Status{Kind: WaitingToEnter, Other: r.KeptOffBy}
	}
	s := Status{Where: plan.Text{En: r.waitingPlace()}, Signal: r.waitingPlace()}
	if r.Phase != running && r.Phase != wrecked && r.CallCount > 0 {
		s.Where, s.Signal = r.stationName(r.Stop), ""
		s.Station = r.rw.layout.Stations[r.service.Stops[min(int(r.Stop), len(r.service.Stops)-1)].Station].ID
	} else if s.Where.En == "" {
		head := r.end(0)
		s.Where.En = fmt.Sprintf("%s %.0f m", r.rw.layout.Net.Tracks[head.Track].Name, head.At.Metres())
	}
	if leg := r.authority().Leg; int(leg) < len(r.service.Stops) {
		s.Toward = r.stationName(leg)
	}
	switch {
	case r.Phase == wrecked:
		s.Kind = map[EventKind]StatusKind{Collision: Collided, BufferHit: Crashed, Overturned: Derailed}[r.Wreck.Kind]
		if s.Other = r.Wreck.Other; s.Other == r.service.ID {
			s.Other = r.Wreck.Train
		}
	case r.Failed:
		s.Kind = BrokenDown
		if at, ok := r.repairTime(); ok {
			s.Until = r.rw.world.Clock(at)
		}
	case r.Stalled:
		s.Kind = StuckOnGrade
	case r.drive == constant:
		s.Kind, s.Speed = AtConstantSpeed, *r.service.Constant
	case r.Phase == finished || r.service.Constant != nil:
		s.Kind = Finished
	case r.Phase == dwelling:
		s.Kind, s.Until = Dwelling, r.rw.world.Clock(r.ready()+second-1)
	case r.kept() && r.explainWait(&s):
	case r.Cab != nil:
		s.Kind = DrivenByPlayer
	default:
		r.explainSpeed(&s)
	}
	return s
}

func (r *runner) stationName(stop int32) plan.Text {
	return r.rw.layout.Stations[r.service.Stops[min(int(stop), len(r.service.Stops)-1)].Station].Name
}

// waitingPlace returns the id of the signal at which a train's authority ends.
func (r *runner) waitingPlace() string {
	a := r.authority()
	if s, ok := r.rw.graph.Signal(a.End()); ok && !a.Parked {
		return r.rw.layout.Signals[s].ID
	}
	return ""
}

var waits = [...]StatusKind{
	interlock.LineAhead: WaitingForLine, interlock.SingleLine: WaitingForSingleLine, interlock.Platform: WaitingForPlatform,
	interlock.Unsafe: WaitingToBeSafe, interlock.Precedence: GivingWay, interlock.RouteSet: WaitingForRoute,
	interlock.ManualSignal: WaitingForPlayer, interlock.Closed: WaitingForClosure, interlock.NoRoute: NoRoute,
}

// kept reports whether a train stands for want of track, not by its driver's choice.
func (r *runner) kept() bool {
	return r.Speed == 0 && r.drive != automatic && (r.Cab == nil || r.authority().To-r.At <= lingering)
}

func (r *runner) explainWait(s *Status) bool {
	req := r.rw.signals.Request(r.index)
	if r.Held {
		s.Kind = HeldByPlayer
		return true
	}
	if !req.Active || req.Cause == 0 {
		return false
	}
	if signal := r.waitingPlace(); signal != "" && r.Cleared {
		s.Where, s.Signal, s.Station = plan.Text{En: signal}, signal, ""
	}
	other := req.Blocker
	if obstacle := r.rw.signals.Obstacle(r.index); req.Deadlocked {
		s.Kind = Deadlocked
	} else if obstacle != interlock.Nobody {
		s.Kind, other = Blocked, obstacle
	} else {
		s.Kind = waits[req.Cause]
	}
	if other != interlock.Nobody {
		s.Other = r.rw.runners[other].service.ID
	}
	return true
}

func (r *runner) explainSpeed(s *Status) {
	m, o := r.motion(), &r.outlook
	switch braking := m.Accel < 0 && m.At >= o.BrakeFrom; {
	case braking && o.Target > 0:
		s.Kind, s.Speed = BrakingForLimit, o.Target.KMH()
	case braking && r.authority().Marked:
		s.Kind = BrakingForStop
	case braking:
		s.Kind = BrakingForRed
	default:
		s.Kind = Running
		for _, stretch := range r.line {
			if stretch.End > m.At-r.length() && stretch.Limit == o.Limit && m.Speed == o.Limit {
				s.Kind, s.Speed, s.Reason = AtLimit, o.Limit.KMH(), stretch.Reason
				break
			}
		}
	}
}
