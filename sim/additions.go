package sim

import (
	"slices"
	"time"

	simclock "railsim/sim/internal/clock"
	"railsim/sim/internal/trail"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Origin returns the map as it was before any edit.
func (w *World) Origin() *plan.Plan { return w.history.origin }

// SignalState is a signal, and what it shows.
type SignalState struct {
	Index    int // in the layout's Signals
	Position track.Position
	Aspect   Aspect
	Manual   bool // its routes are left to the player
}

// Signal returns the signal that has an id.
func (w *World) Signal(id string) (SignalState, bool) {
	i := slices.IndexFunc(w.Layout().Signals, func(s plan.PlacedSignal) bool { return s.ID == id })
	if i < 0 {
		return SignalState{}, false
	}
	return SignalState{i, w.Layout().Signals[i].Position, w.Aspect(i), w.Manual(i)}, true
}

// StationState is a station, and who waits there.
type StationState struct {
	plan.PlacedStation
	Index   int // in the layout's Stations
	Waiting int // passengers
}

// Station returns the station that has an id.
func (w *World) Station(id string) (StationState, bool) {
	i := slices.IndexFunc(w.Layout().Stations, func(s plan.PlacedStation) bool { return s.ID == id })
	if i < 0 {
		return StationState{}, false
	}
	return StationState{w.Layout().Stations[i], i, w.Waiting(i)}, true
}

// Waits reports whether a train stands for want of track that it may yet be given.
func (k StatusKind) Waits() bool {
	switch k {
	case WaitingForLine, WaitingForSingleLine, WaitingForPlatform, WaitingToBeSafe, GivingWay, WaitingForRoute, WaitingForPlayer, WaitingForClosure:
		return true
	}
	return false
}

// Wrecked reports whether a train has had an accident, and will never move again.
func (k StatusKind) Wrecked() bool { return k == Collided || k == Crashed || k == Derailed }

// Wrecks reports whether the event is an accident, after which a train never moves again.
func (k EventKind) Wrecks() bool { return k == Collision || k == BufferHit || k == Overturned }

// Booking is the times that the timetable sets for a call.
type Booking struct {
	Arrive, Depart       Tick
	HasArrive, HasDepart bool
}

// Fix is where the middle of a train was at a tick.
type Fix struct {
	Tick  Tick
	Point track.Point
}

// Trail appends to dst where the train has been, every 3 s for the last ten
// minutes, oldest first. The world keeps the trails of up to 200 trains.
func (t Train) Trail(dst []Fix) []Fix {
	for _, f := range t.run().rw.world.trails.Of(t.ID()) {
		dst = append(dst, Fix{Tick(f.Tick), f.Point})
	}
	return dst
}

func (w *World) keepTrails() {
	now := simclock.Tick(w.Now())
	if now%trail.Interval != 0 {
		return
	}
	middle := func(r *runner) track.Point { return w.Layout().Net.Pose(r.end(r.length() / 2)).Point }
	w.trails.Extend(now, func(id string) (track.Point, bool) {
		if r := w.railway.byID[id]; r != nil && r.onMap() {
			return middle(r), true
		}
		return track.Point{}, false
	})
	for i := 0; i < len(w.railway.runners) && !w.trails.Full(); i++ {
		if r := &w.railway.runners[i]; r.onMap() {
			w.trails.Start(r.service.ID, trail.Fix{Tick: now, Point: middle(r)})
		}
	}
}

// Stopping is how a player's train lies to the mark of its next stop.
type Stopping struct {
	Error     track.Dist    // how far its head is beyond the mark, or short if negative
	Tolerance track.Dist    // the Error of a good stop, either way
	AtStation bool          // a stop here would count
	Counting  bool          // it stands at the station, and unless it moves
	CountsIn  time.Duration // the stop is taken as made after this long
}

// Stopping reports on the next stop of a train that a player drives, if the way there is known.
func (t Train) Stopping() (Stopping, bool) {
	r := t.run()
	due, ok := t.NextStop()
	if r.Cab == nil || !ok || !due.Known {
		return Stopping{}, false
	}
	s := Stopping{Error: -due.Distance, Tolerance: track.Dist(toleranceOf(r.rw.layout.Plan.Scenario).Error) * track.Millimetre}
	s.AtStation = r.authority().Marked && s.Error >= -farMark
	if s.AtStation && r.Speed == 0 && r.Phase == running && !r.authority().Parked {
		wait := farRest
		if max(s.Error, -s.Error) <= nearMark {
			wait = nearRest
		}
		s.Counting, s.CountsIn = true, max(wait-r.Cab.Rested, 0).Duration()
	}
	return s, true
}

// repairTime returns when the scenario will have a failed train repaired.
func (r *runner) repairTime() (Tick, bool) {
	w := r.rw.world
	if s := w.Layout().Plan.Scenario; s != nil && r.Failed {
		for _, t := range troubleSoFar(w, s.Events) {
			if end := w.tickAt(t.At) + lasts(&t); t.Fail == r.service.ID && t.For > 0 && end >= w.Now() {
				return end, true
			}
		}
	}
	return 0, false
}

// ExpectedDelay returns the least delay that the train can now have at its
// present or next call, given its dwell, any repair, and the time to run there.
func (t Train) ExpectedDelay() time.Duration {
	r := t.run()
	repaired, _ := r.repairTime()
	free := max(r.rw.now, r.NotBefore, repaired)
	if r.Phase == dwelling {
		free = max(free, r.Ready)
	}
	due, isDue := t.NextStop()
	switch {
	case r.Timed:
		return max(r.delay(), free-r.Booked).Duration()
	case !isDue || due.Arrive == nil && due.Depart == nil:
		return t.Delay()
	}
	if due.Known && due.Distance > 0 && !r.backing() {
		m := train.Motion{Speed: r.Speed}
		if r.Failed {
			m.Speed = 0
		}
		steps, _ := r.physics.RunningTime(m, r.lookout(due.Distance).Line, due.Distance)
		free += Tick(steps)
	}
	if due.Arrive != nil {
		return max(free-*due.Arrive, 0).Duration()
	}
	return max(free-*due.Depart, 0).Duration()
}
