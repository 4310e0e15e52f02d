package sim

import (
	"fmt"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
)

// Status returns what the train is doing, and why.
func (t Train) Status() Status {
	r := t.now()
	switch r.Phase {
	case timetable.Gone:
		return departedStatus(r)
	case timetable.Pending:
		return t.entryStatus()
	}
	s := placeOf(r)
	if int(r.Leg) < len(r.Service.Stops) {
		s.Toward = r.Station(r.Leg).Name
	}
	switch req := r.Railway().Regulator.Request(r.ID); {
	case r.Wrecked:
		s.Kind, s.Other = wrecks[r.Wreck.Kind], r.Wreck.Other
		if s.Other == t.ID() {
			s.Other = r.Wreck.Train
		}
	case r.Failed:
		s.Kind, s.Until = BrokenDown, t.repairClock()
	case r.Stalled:
		s.Kind = StuckOnGrade
	case r.Mode() == fleet.Constant:
		s.Kind, s.Speed = AtConstantSpeed, *r.Constant
	case r.Phase == timetable.Finished || r.Constant != nil:
		s.Kind = Finished
	case r.Phase == timetable.Dwelling:
		s.Kind, s.Until = Dwelling, t.world.clockBy(r.Earliest())
		if other, reason := railway.WaitsFor(r); other != nil {
			s.Wait, s.Other, s.Until = waitReasons[reason], other.Service.ID, t.world.clockBy(r.Ready())
		}
	case r.Kept() && r.Held:
		s.Kind = HeldByPlayer
	case r.Kept() && req.Cause != 0:
		s.explainWait(r, req)
	case r.Cab != nil:
		s.Kind = DrivenByPlayer
	default:
		s.explainSpeed(r)
	}
	return s
}

var wrecks = map[journal.Kind]StatusKind{journal.Collision: Collided, journal.BufferHit: HitBufferStop, journal.Overturned: OnItsSide}

var waitReasons = [...]Wait{timetable.ToBePassed: ToBePassed, timetable.ToConnect: ToConnect}

func departedStatus(r *railway.Train) Status {
	var s Status
	if r.Became != "" && len(r.Service.Stops) > 0 {
		s = atStation(r.Station(r.Stop()))
	}
	s.Kind, s.Other = OffMap, r.Became
	return s
}

// due returns when the train should come on to the map, or be formed.
func (t Train) due() clock.Tick {
	r := t.now()
	return max(clock.Ticks(r.Service.Enter), r.NotBefore())
}

func (t Train) entryStatus() Status {
	r := t.now()
	rw, start := r.Railway(), r.Service.Starts[0]
	s := atTrack(rw.Layout.Net.Tracks[start.Track].Name)
	if _, ok := r.StartingPlatform(start); ok {
		s = atStation(r.Station(0))
	}
	switch due := t.due(); {
	case r.Failed:
		s.Kind, s.Until = BrokenDown, t.repairClock()
	case r.Held:
		s.Kind = HeldByPlayer
	case r.Former != nil:
		return Status{Kind: WaitingForSet, Other: r.Former.Service.ID}
	case rw.Now() < due:
		return Status{Kind: NotEntered, Until: t.world.Clock(Tick(due))}
	default:
		return Status{Kind: WaitingToEnter, Other: r.KeptOffBy}
	}
	return s
}

// repair returns when the scenario will have the train repaired, if it has failed.
func (t Train) repair() (clock.Tick, bool) {
	if !t.now().Failed {
		return 0, false
	}
	return t.world.troubles.Repair(t.ID(), t.world.railway.Now())
}

func (t Train) repairClock() plan.Clock {
	if at, ok := t.repair(); ok {
		return t.world.clockBy(at)
	}
	return 0
}

func atStation(s *plan.PlacedStation) Status { return Status{Where: s.Name, Station: s.ID} }
func atSignal(id string) Status              { return Status{Where: plan.Text{En: id}, Signal: id} }
func atTrack(words string) Status            { return Status{Where: plan.Text{En: words}} }

// placeOf returns a status that says only where a train stands, or will.
func placeOf(r *railway.Train) Status {
	if r.Phase != timetable.Running && !r.Wrecked && r.Calls.Len() > 0 {
		return atStation(r.Station(r.Stop()))
	}
	if signal := r.SignalAhead(); signal != "" {
		return atSignal(signal)
	}
	head := r.Position(0)
	return atTrack(fmt.Sprintf("%s %.0f m", r.Railway().Layout.Net.Tracks[head.Track].Name, head.At.Metres()))
}

var waits = [...]StatusKind{
	regulator.LineAhead: WaitingForLine, regulator.SingleLine: WaitingForSingleLine, regulator.Platform: WaitingForPlatform,
	regulator.Unsafe: WaitingToBeSafe, regulator.Precedence: GivingWay, regulator.RouteSet: WaitingForRoute,
	regulator.ManualSignal: WaitingForPlayer, regulator.Closed: WaitingForClosure, regulator.NoRoute: NoRoute,
}

func (s *Status) explainWait(r *railway.Train, req regulator.Request) {
	if signal := r.SignalAhead(); signal != "" && r.Cleared {
		s.Where, s.Signal, s.Station = plan.Text{En: signal}, signal, ""
	}
	rw, other := r.Railway(), req.Blocker
	switch obstacle := rw.Regulator.Obstacle(r.ID); {
	case req.Deadlocked:
		s.Kind = Deadlocked
	case obstacle != regulator.Nobody:
		s.Kind, other = Blocked, obstacle
	default:
		s.Kind = waits[req.Cause]
	}
	if other != regulator.Nobody {
		s.Other = rw.Trains[other].Service.ID
	}
}

func (s *Status) explainSpeed(r *railway.Train) {
	m, o := r.Motion(), r.Outlook()
	switch braking := m.Accel < 0 && m.At >= o.BrakeFrom; {
	case braking && o.Target > 0:
		s.Kind, s.Speed = BrakingForLimit, o.Target.KMH()
	case braking && r.Marked:
		s.Kind = BrakingForStop
	case braking:
		s.Kind = BrakingForRed
	case r.Coasting():
		s.Kind = Coasting
	default:
		s.Kind = Running
		for _, stretch := range r.Line() {
			if stretch.End > m.At-r.Length() && stretch.Limit == o.Limit && m.Speed == o.Limit {
				s.Kind, s.Speed, s.Reason = AtLimit, o.Limit.KMH(), stretch.Reason
				break
			}
		}
	}
}
