package sim

import (
	"math"
	"slices"
	"time"

	"railsim/sim/plan"
	"railsim/track"
)

// timetable is how a train is keeping to its stops.
type timetable struct {
	Lap       int     `json:"lap,omitempty"`
	Stop      int32   `json:"stop,omitempty"`   // the last at which it called
	Ready     Tick    `json:"ready,omitempty"`  // when its dwell ends
	Booked    Tick    `json:"booked,omitempty"` // when it should leave,
	Timed     bool    `json:"timed,omitempty"`  // if the timetable says
	Worst     Tick    `json:"worst,omitempty"`  // its worst delay
	Calls     []visit `json:"calls,omitempty"`  // a ring of the last keptCalls
	CallCount int     `json:"call_count,omitempty"`
}

// A visit is a Call, kept small because there can be millions.
type visit struct {
	Arrived Tick  `json:"arrived"`
	Stood   int32 `json:"stood"`           // ticks, or -1 until it departs
	Delay   int32 `json:"delay,omitempty"` // ticks
	Error   int32 `json:"error,omitempty"` // millimetres beyond the mark
	Place   int32 `json:"place"`           // in the journal's Places
	booked  Booking
}

const (
	keptCalls    = 1000
	defaultDwell = 30 * second
	longWait     = 120 * second // a train that will stand this long is not counted on
)

func (t *timetable) lastCall() *visit { return &t.Calls[(t.CallCount-1)%keptCalls] }

func small(t Tick) int32 { return int32(min(t, math.MaxInt32)) }

// after returns the stop that follows one, or the number of stops if none does.
// A round that ends where it began does not call there twice.
func (r *runner) after(stop int32) int32 {
	stops := r.service.Stops
	switch last := len(stops) - 1; {
	case int(stop) < last || r.service.Then != plan.Repeat:
		return stop + 1
	case last > 0 && stops[last].Station == stops[0].Station:
		return 1
	}
	return 0
}

// booked returns when a time in the timetable falls on a lap, if it binds then.
func (r *runner) booked(t *time.Duration, lap int) (Tick, bool) {
	if t == nil || lap > 0 && r.service.Every == 0 {
		return 0, false
	}
	return ticks(*t + r.service.Shift + time.Duration(lap)*r.service.Every), true
}

// departure returns when a train is booked to leave a stop on its present lap.
func (r *runner) departure(stop int32) (Tick, bool) {
	stops := r.service.Stops
	if int(stop) == len(stops)-1 && r.after(stop) == 1 && stops[stop].Depart == nil {
		return r.booked(stops[0].Depart, r.Lap+1)
	}
	return r.booked(stops[stop].Depart, r.Lap)
}

func (r *runner) dwell(stop int32) Tick {
	if d := r.service.Stops[stop].Dwell; d != nil {
		return ticks(*d)
	}
	return defaultDwell
}

func (r *runner) ready() Tick { return max(r.Ready, r.NotBefore) }

// busy reports whether a train will want no more track for a good while.
func (r *runner) busy() bool {
	ready := r.NotBefore
	if a := r.authority(); a.Marked {
		depart, _ := r.departure(a.Leg)
		ready = max(ready, depart, r.rw.now+r.dwell(a.Leg))
	} else if r.Phase == dwelling {
		ready = r.ready()
	}
	return r.Held || r.Failed || ready > r.rw.now+longWait
}

// startingPlatform returns the platform of its first stop in which a train starts.
func (r *runner) startingPlatform(head track.Position) (int, bool) {
	if len(r.service.Stops) == 0 {
		return 0, false
	}
	stop := r.service.Stops[0]
	for i, p := range r.rw.layout.Stations[stop.Station].Platforms {
		if p.Holds(head) && (stop.Platform == plan.AnyPlatform || stop.Platform == i) {
			return i, true
		}
	}
	return 0, false
}

// keepTime takes a train through a stop: arrival, dwell and departure.
func (r *runner) keepTime() {
	a := r.authority()
	if r.Phase == running && a.Marked && !a.Parked {
		switch {
		case r.Cab != nil:
			r.judgeStop()
		case r.Speed == 0 && r.At >= a.Mark:
			r.arrive()
		}
	}
	if r.Phase == dwelling && r.rw.now >= r.ready() && !r.Failed {
		r.Phase = leaving
		if r.rw.signals.Itinerary(r.index).Over(a.Leg) {
			r.depart()
			r.report(Left, nil, "")
			r.rw.signals.Remove(r.index)
			r.Phase, r.Cab, r.Speed, r.line = gone, nil, 0, nil
		}
	}
	if r.Phase == leaving && (a.Marked || a.To-r.At > lingering) {
		r.setOff()
	}
	if r.Phase == leaving && r.Speed > 0 {
		r.depart()
	}
}

// setOff starts an automatic train from its stop, if it has anywhere to go.
func (r *runner) setOff() {
	if r.Phase == leaving && r.Cab == nil && r.Cleared && !r.Held && !r.Failed {
		r.catchUp(r.rw.now)
		r.depart()
		r.retune()
	}
}

func (r *runner) arrive() {
	a := r.authority()
	stop, miss := a.Leg, r.At-a.Mark
	platform := r.platformAt(stop, a.Mark)
	r.rw.signals.Arrive(r.index)
	r.call(stop, platform, miss, false)
	r.survey()
}

// platformAt returns which of a stop's platforms is nearest to a place on the path.
func (r *runner) platformAt(stop int32, mark track.Dist) int {
	net, platforms := r.rw.layout.Net, r.rw.layout.Stations[r.service.Stops[stop].Station].Platforms
	at, _ := r.rw.signals.Locate(r.index, mark)
	if i := slices.IndexFunc(platforms, func(p plan.PlacedPlatform) bool { return p.Mark(at.Facing) == at }); i >= 0 {
		return i
	}
	best, least := 0, math.Inf(1)
	for i, p := range platforms {
		d := net.Pose(p.Mark(at.Facing)).Dist(net.Pose(at).Point)
		if p.Holds(at) {
			d = 0
		}
		if d < least {
			best, least = i, d
		}
	}
	return best
}

// call records an arrival, and works out how long the train stays.
func (r *runner) call(stop int32, platform int, miss track.Dist, start bool) {
	now, booked := r.rw.now, r.service.Stops[stop]
	station := &r.rw.layout.Stations[booked.Station]
	v := visit{
		Arrived: now, Stood: -1, Error: int32(min(miss/track.Millimetre, math.MaxInt32)),
		Place: r.rw.world.journal.place(PlatformRef{station.ID, station.Platforms[platform].ID}),
	}
	v.booked.Arrive, v.booked.HasArrive = r.booked(booked.Arrive, r.Lap)
	v.booked.Depart, v.booked.HasDepart = r.departure(stop)
	if r.CallCount++; len(r.Calls) < keptCalls {
		r.Calls = append(r.Calls, v)
	} else {
		*r.lastCall() = v
	}
	if due, ok := r.booked(booked.Arrive, r.Lap); ok {
		r.late(now - due)
	}
	r.Phase, r.Stop, r.Ready, r.Cleared, r.AskAt = dwelling, stop, now+r.dwell(stop), false, 0
	if depart, ok := r.departure(stop); ok {
		// A train that starts here has been waiting for its time already.
		if start && booked.Dwell == nil {
			r.Ready = now
		}
		r.Ready, r.Booked, r.Timed = max(r.Ready, depart), depart, true
	}
	r.report(Arrived, nil, station.ID)
	r.passed(stop)
}

// passed moves the timetable on beyond a stop, and ends it after the last.
func (r *runner) passed(stop int32) {
	if int(stop) < len(r.service.Stops)-1 {
		return
	}
	r.Lap++
	if s := r.service; s.Then == plan.Stay || s.Laps > 0 && r.Lap >= s.Laps {
		r.Phase = finished
	}
}

func (r *runner) depart() {
	v := r.lastCall()
	if v.Stood = small(r.rw.now - v.Arrived); r.Timed {
		r.late(r.rw.now - r.Booked)
	}
	r.Phase, r.Booked, r.Timed = running, 0, false
	r.report(Departed, nil, r.rw.world.journal.Places[v.Place].Station)
}

func (r *runner) late(by Tick) {
	v := r.lastCall()
	v.Delay, r.Worst = max(v.Delay, small(max(0, by))), max(r.Worst, by)
}

// delay returns how late a train is: as at its last stop, or worse if it is
// overdue now.
func (r *runner) delay() Tick {
	var delay Tick
	if r.CallCount > 0 {
		delay = Tick(r.lastCall().Delay)
	}
	stop := r.authority().Leg
	switch {
	case r.Phase == finished || r.Phase == gone || int(stop) >= len(r.service.Stops) && !r.Timed:
	case r.Timed:
		delay = max(delay, r.rw.now-r.Booked)
	default:
		if due, ok := r.booked(r.service.Stops[stop].Arrive, r.Lap); ok {
			delay = max(delay, r.rw.now-due)
		} else if due, ok := r.departure(stop); ok {
			delay = max(delay, r.rw.now-due)
		}
	}
	return delay
}
