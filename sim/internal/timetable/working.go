// Package timetable follows a service through its stops: which is next, when
// the train may leave, and how late it is. It knows nothing of track or motion.
//
// A service is a list of stops, as the map books them. A working is one train's
// progress through a service. A call is a stop that has been made, and its dwell
// is the time that the train stands there. A lap is once through the stops. Leg
// i is the run to stop i. A pass is a station that the train is timed to go by on
// a leg. A set is the vehicles, which at the last stop may form another service.
// A wait keeps a train at a stop for another, to be passed or to connect.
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
	Gone                   // its train has left the map, or formed another
)

// Working is one train's progress through a service.
type Working struct {
	Service *plan.Service
	Phase   Phase
	Held    bool // by the player
	Calls   Calls
	Passes  []Pass   // the last keptCalls
	Next    *Working // that its set is to work after the last stop, if any
	Became  string   // the id of the train that it has formed

	lap       int
	stop      int32      // the last at which it called
	ready     clock.Tick // when its dwell ends
	notBefore clock.Tick // it neither enters nor departs before this
	departs   Time       // when it should leave the stop that it is at
	worst     clock.Tick // its worst delay
	passed    int32      // how many of its leg's passes are behind it
	waits     Waits      // that still keep it at its stop
	waitUntil clock.Tick // when it gives them up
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

// Times returns the times of a stop on the present lap.
func (w *Working) Times(stop int32) Booking { return booking(w.Service, stop, w.lap) }

// formsAt reports whether the set has become another train by the time that it leaves a stop.
func (w *Working) formsAt(stop int32) bool {
	return w.Next != nil && int(stop) >= len(w.Service.Stops)-1
}

// inNext returns a stop's index in the service that this one forms.
func (w *Working) inNext(stop int32) int32 { return stop - int32(len(w.Service.Stops)-1) }

// Booking is Times for the set, whose stops go on into the services that it forms.
func (w *Working) Booking(stop int32) Booking {
	if !w.formsAt(stop) {
		return w.Times(stop)
	}
	b := w.Next.Booking(w.inNext(stop))
	if w.inNext(stop) == 0 {
		b.Arrive = w.Times(stop).Arrive
	}
	return b
}

// timeOn returns one of a service's times on a lap. Only a pattern's times bind after the first.
func timeOn(s *plan.Service, t *time.Duration, lap int) Time {
	if t == nil || lap > 0 && s.Every == 0 {
		return Time{}
	}
	return Time{clock.Ticks(*t + s.Shift + time.Duration(lap)*s.Every), true}
}

func booking(s *plan.Service, stop int32, lap int) Booking {
	b := Booking{timeOn(s, s.Stops[stop].Arrive, lap), timeOn(s, s.Stops[stop].Depart, lap)}
	if int(stop) == len(s.Stops)-1 && After(s, stop) == 1 && s.Stops[stop].Depart == nil {
		b.Depart = timeOn(s, s.Stops[0].Depart, lap+1)
	}
	return b
}

// Dwell returns the least time for which the set stands at a stop.
func (w *Working) Dwell(stop int32) clock.Tick {
	if w.formsAt(stop) {
		return w.Next.Dwell(w.inNext(stop))
	}
	return dwell(w.Service, stop)
}

func dwell(s *plan.Service, stop int32) clock.Tick {
	if d := s.Stops[stop].Dwell; d != nil {
		return clock.Ticks(*d)
	}
	return clock.Ticks(plan.DefaultDwell)
}

// Ready returns when the train may leave its stop, or enter the map. While it
// waits for another train, that is when it would give up.
func (w *Working) Ready() clock.Tick { return max(w.Earliest(), w.waitUntil) }

// Earliest is Ready for a train that waits for no other.
func (w *Working) Earliest() clock.Tick { return max(w.ready, w.notBefore) }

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
	Formed   bool       // from a train that has run here
}

// Arrive records a call, and works out how long the train stays.
func (w *Working) Arrive(a Arrival) {
	booked := w.Times(a.Stop)
	w.Calls.add(a, booked)
	if booked.Arrive.Set {
		w.late(a.Tick - booked.Arrive.At)
	}
	w.Phase, w.stop = Dwelling, a.Stop
	w.setDeparture(a.Tick, booked.Depart, a.Starts && !a.Formed)
	w.MoveOn(a.Stop)
}

func (w *Working) setDeparture(arrived clock.Tick, booked Time, starts bool) {
	w.ready, w.departs = arrived+dwell(w.Service, w.stop), booked
	// A train that starts here has been waiting for its time already. One that
	// forms another leaves the standing to that.
	if w.Service.Stops[w.stop].Dwell == nil && (starts && booked.Set || w.formsAt(w.stop)) {
		w.ready = arrived
	}
	if booked.Set {
		w.ready = max(w.ready, booked.At)
	}
}

// MoveOn goes beyond a stop, made or missed, and finishes after the last.
func (w *Working) MoveOn(stop int32) {
	s := w.Service
	w.passed = 0
	if int(stop) == len(s.Stops)-1 {
		w.lap++
		if w.Next == nil && (s.Then == plan.Stay || s.Laps > 0 && w.lap >= s.Laps) {
			w.Phase = Finished
		}
	}
	w.beginWaits()
}

// EndDwell makes the train ready to go.
func (w *Working) EndDwell() { w.Phase, w.waits, w.waitUntil = Leaving, 0, 0 }

// HandOver ends the working, whose set now works the next.
func (w *Working) HandOver() {
	w.Phase, w.Became, w.departs = Gone, w.Next.Service.ID, Time{}
	w.Next.Held = w.Next.Held || w.Held
	w.Next, w.Held = nil, false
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

// Delay returns how late the train was at its last stop or pass or, if it is
// more, how overdue it is now on a leg.
func (w *Working) Delay(now clock.Tick, leg int32) clock.Tick {
	last, _ := w.Calls.Last()
	delay := last.Delay
	if w.passed > 0 {
		delay = w.Passes[len(w.Passes)-1].Delay()
	}
	if ahead := w.PassesAhead(leg); len(ahead) > 0 && w.Phase == Running {
		delay = max(delay, Pass{At: now, Booked: w.PassTime(ahead[0])}.Delay())
	}
	if due := w.Due(leg); due.Set {
		delay = max(delay, now-due.At)
	}
	return delay
}

// Due returns the next time that a train on a leg has to keep.
func (w *Working) Due(leg int32) Time {
	switch {
	case w.Phase == Finished || w.Phase == Gone:
		return Time{}
	case w.departs.Set || int(leg) >= len(w.Service.Stops):
		return w.departs
	}
	booked := w.Times(leg)
	if booked.Arrive.Set {
		return booked.Arrive
	}
	return booked.Depart
}

// WorstDelay returns the most that Delay has been.
func (w *Working) WorstDelay(now clock.Tick, leg int32) clock.Tick {
	return max(w.worst, w.Delay(now, leg))
}

// Departures returns about when a set leaves each of its stops, in ticks, or nil
// if the train neither forms another nor is formed.
func (w *Working) Departures() (ticks []int64) {
	const untimedLeg = 2 * clock.Minute
	if w.Service.Forms == "" && w.Service.FormedBy == "" {
		return nil
	}
	for ; w != nil; w = w.Next {
		ticks = ticks[:max(len(ticks)-1, 0)]
		at := clock.Ticks(w.Service.Enter)
		for stop := range int32(len(w.Service.Stops)) {
			if b := booking(w.Service, stop, 0); b.Depart.Set || b.Arrive.Set {
				at = max(b.Depart.At, b.Arrive.At)
			}
			ticks, at = append(ticks, int64(at)), at+untimedLeg
		}
	}
	return ticks
}
