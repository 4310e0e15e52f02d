// Package timetable follows a service through its stops: which is next, when
// the train may leave, and how late it is. It knows nothing of track or motion.
//
// A service is a list of stops, as the map books them. A working is one train's
// progress through a service. A call is a stop that has been made, and its dwell
// is the time that the train stands there. A lap is once through the stops. Leg
// i is the run to stop i.
package timetable

import (
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/plan"
	"railsim/track"
)

// Phase is how far a working has got.
type Phase uint8

// The phases. Saves hold their numbers.
const (
	Pending   Phase = iota // its train is not on the map yet
	Running                // between stops, moving or not
	Dwelling               // at a stop, until Ready
	Leaving                // at a stop, ready to go
	Finished               // it has no more stops
	Abandoned              // its train is wrecked
	Gone                   // its train has left the map
)

const defaultDwell = 30 * clock.Second

// Working is one train's progress through a service.
type Working struct {
	Service *plan.Service
	Phase   Phase
	Held    bool // by the player
	Calls   Calls

	lap       int
	stop      int32      // the last at which it called
	ready     clock.Tick // when its dwell ends
	notBefore clock.Tick // it neither enters nor departs before this
	departs   Time       // when it should leave the stop that it is at
	worst     clock.Tick // its worst delay
}

// Time is one that the timetable may set.
type Time struct {
	At  clock.Tick
	Set bool
}

// Booking is the times that the timetable sets for a call.
type Booking struct{ Arrive, Depart Time }

// OnMap reports whether the train has entered, and has not left.
func (w *Working) OnMap() bool { return w.Phase != Pending && w.Phase != Gone }

// AtStop reports whether the train is calling, and has further to go.
func (w *Working) AtStop() bool { return w.Phase == Dwelling || w.Phase == Leaving }

// Ended reports whether the train will make no more stops.
func (w *Working) Ended() bool { return w.Phase >= Finished }

// Lap returns how many laps are complete.
func (w *Working) Lap() int { return w.lap }

// Stop returns the last stop at which the train called.
func (w *Working) Stop() int32 { return w.stop }

// After returns the stop that follows one, or the number of stops if none does.
// A round that ends where it began does not call there twice.
func After(s *plan.Service, stop int32) int32 {
	switch last := len(s.Stops) - 1; {
	case int(stop) < last || s.Then != plan.Repeat:
		return stop + 1
	case last > 0 && s.Stops[last].Station == s.Stops[0].Station:
		return 1
	}
	return 0
}

// Reverses reports whether the service says to leave a stop the way that the train came.
func Reverses(s *plan.Service, stop int32) bool {
	return s.Stops[stop].Reverse || int(stop) == len(s.Stops)-1 && After(s, stop) == 1 && s.Stops[0].Reverse
}

// Booking returns the times of a stop on the present lap.
func (w *Working) Booking(stop int32) Booking { return booking(w.Service, stop, w.lap) }

func booking(s *plan.Service, stop int32, lap int) Booking {
	// Only a pattern's times bind after the first lap.
	on := func(t *time.Duration, lap int) Time {
		if t == nil || lap > 0 && s.Every == 0 {
			return Time{}
		}
		return Time{clock.Ticks(*t + s.Shift + time.Duration(lap)*s.Every), true}
	}
	b := Booking{on(s.Stops[stop].Arrive, lap), on(s.Stops[stop].Depart, lap)}
	if int(stop) == len(s.Stops)-1 && After(s, stop) == 1 && s.Stops[stop].Depart == nil {
		b.Depart = on(s.Stops[0].Depart, lap+1)
	}
	return b
}

// Dwell returns the least time for which the train stands at a stop.
func (w *Working) Dwell(stop int32) clock.Tick { return dwell(w.Service, stop) }

func dwell(s *plan.Service, stop int32) clock.Tick {
	if d := s.Stops[stop].Dwell; d != nil {
		return clock.Ticks(*d)
	}
	return defaultDwell
}

// Ready returns when the train may leave its stop, or enter the map.
func (w *Working) Ready() clock.Tick { return max(w.ready, w.notBefore) }

// NotBefore returns the tick until which the train is detained.
func (w *Working) NotBefore() clock.Tick { return w.notBefore }

// Departs returns when the train should leave the stop that it is at.
func (w *Working) Departs() Time { return w.departs }

// Detain keeps the train at its stop, or off the map, until a tick.
func (w *Working) Detain(until clock.Tick) {
	w.notBefore = max(w.notBefore, until)
	if w.Phase == Leaving {
		w.Phase = Dwelling
	}
}

// PutOff has a train that could not enter wait until a tick before it tries again.
func (w *Working) PutOff(until clock.Tick) { w.ready = until }

// Begin records that the train is on the map.
func (w *Working) Begin() { w.Phase, w.ready = Running, 0 }

// Arrival is a train's coming to a stop.
type Arrival struct {
	Tick     clock.Tick
	Stop     int32
	Platform Platform
	Error    track.Dist // beyond the mark
	Starts   bool       // the train has not run here, but starts here
}

// Arrive records a call, and works out how long the train stays.
func (w *Working) Arrive(a Arrival) {
	booked := w.Booking(a.Stop)
	w.Calls.add(a, booked)
	if booked.Arrive.Set {
		w.late(a.Tick - booked.Arrive.At)
	}
	w.Phase, w.stop = Dwelling, a.Stop
	w.setDeparture(a.Tick, booked.Depart, a.Starts)
	w.Pass(a.Stop)
}

func (w *Working) setDeparture(arrived clock.Tick, booked Time, starts bool) {
	w.ready, w.departs = arrived+w.Dwell(w.stop), booked
	if !booked.Set {
		return
	}
	// A train that starts here has been waiting for its time already.
	if starts && w.Service.Stops[w.stop].Dwell == nil {
		w.ready = arrived
	}
	w.ready = max(w.ready, booked.At)
}

// Pass moves on beyond a stop, made or missed, and finishes after the last.
func (w *Working) Pass(stop int32) {
	s := w.Service
	if int(stop) < len(s.Stops)-1 {
		return
	}
	w.lap++
	if s.Then == plan.Stay || s.Laps > 0 && w.lap >= s.Laps {
		w.Phase = Finished
	}
}

// Depart ends the call.
func (w *Working) Depart(now clock.Tick) {
	w.Calls.depart(now)
	if w.departs.Set {
		w.late(now - w.departs.At)
	}
	w.Phase, w.departs = Running, Time{}
}

func (w *Working) late(by clock.Tick) {
	w.Calls.late(by)
	w.worst = max(w.worst, by)
}

// Delay returns how late the train was at its last stop or, if it is more, how
// overdue it is now on a leg.
func (w *Working) Delay(now clock.Tick, leg int32) clock.Tick {
	last, _ := w.Calls.Last()
	if due := w.Due(leg); due.Set {
		return max(last.Delay, now-due.At)
	}
	return last.Delay
}

// Due returns the next time that a train on a leg has to keep.
func (w *Working) Due(leg int32) Time {
	switch {
	case w.Phase == Finished || w.Phase == Gone:
		return Time{}
	case w.departs.Set || int(leg) >= len(w.Service.Stops):
		return w.departs
	}
	booked := w.Booking(leg)
	if booked.Arrive.Set {
		return booked.Arrive
	}
	return booked.Depart
}

// WorstDelay returns the most that Delay has been.
func (w *Working) WorstDelay(now clock.Tick, leg int32) clock.Tick {
	return max(w.worst, w.Delay(now, leg))
}
