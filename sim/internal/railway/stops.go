package railway

import (
	"math"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
)

// Station returns the station of one of the train's stops, or else of its last.
func (t *Train) Station(stop int32) *plan.PlacedStation {
	stops := t.Service.Stops
	return &t.rw.Layout.Stations[stops[min(int(stop), len(stops)-1)].Station]
}

// StartingPlatform returns the platform of its first stop in which a train
// starts, if it does with its head there.
func (t *Train) StartingPlatform(head track.Position) (int, bool) {
	if len(t.Service.Stops) == 0 {
		return 0, false
	}
	booked := t.Service.Stops[0].Platform
	for i, p := range t.Station(0).Platforms {
		if p.Holds(head) && (booked == plan.AnyPlatform || booked == i) {
			return i, true
		}
	}
	return 0, false
}

// MarkedPlatform returns which platform of its next stop is nearest to the train's mark.
func (t *Train) MarkedPlatform() int {
	net, platforms := t.rw.Layout.Net, t.Station(t.Leg).Platforms
	at, _ := t.Authority.Locate(t.Mark)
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

// A player's stop counts at once if it is near the mark. Further off, the
// player has a while to draw forward or set back. Further still, it is no stop.
const (
	nearMark = 10 * track.Metre
	FarMark  = 100 * track.Metre
	nearRest = clock.Second / 2
	farRest  = 8 * clock.Second
)

// RestNeeded returns how long a player's train must stand, that far beyond its
// mark, for the stop to count. It reports false if it is too far short.
func RestNeeded(beyond track.Dist) (clock.Tick, bool) {
	if max(beyond, -beyond) <= nearMark {
		return nearRest, true
	}
	return farRest, beyond >= -FarMark
}

// Approaching reports whether the train has track to its next stop, and is making for it.
func (t *Train) Approaching() bool { return t.Phase == timetable.Running && t.Marked && !t.Parked }

// keepTime takes the train through a stop: arrival, dwell and departure.
func (t *Train) keepTime() {
	if t.Approaching() {
		t.checkArrival()
	}
	if t.Phase == timetable.Dwelling && t.rw.Now() >= t.Ready() && !t.Failed {
		t.endDwell()
	}
	if t.Phase == timetable.Leaving && (t.Marked || t.Authority.To-t.At() > nearSignal) {
		t.setOff()
	}
	if t.Phase == timetable.Leaving && t.Speed() > 0 {
		t.depart()
	}
}

// beyondLastStop reports whether a leg comes after the end of the train's own service.
func (t *Train) beyondLastStop(leg int32) bool { return int(leg) >= len(t.Service.Stops) }

func (t *Train) endDwell() {
	switch {
	case !t.beyondLastStop(t.Leg):
		t.EndDwell()
	case t.Next == nil:
		t.EndDwell()
		t.leaveMap()
	case !t.SettingBack():
		t.EndDwell()
		formNext(t)
	}
}

func (t *Train) checkArrival() {
	beyond := t.At() - t.Mark
	switch rest, near := RestNeeded(beyond); {
	case t.Cab == nil:
		if t.Speed() == 0 && beyond >= 0 {
			t.arrive()
		}
	case beyond > FarMark && !t.beyondLastStop(timetable.After(t.Service, t.Leg)):
		t.miss()
	case near && t.Cab.Rested >= rest:
		t.arrive()
	}
}

func (t *Train) arrive() {
	arrival := timetable.Arrival{Tick: t.rw.Now(), Stop: t.Leg, Platform: t.platform(t.Leg, t.MarkedPlatform()), Error: t.At() - t.Mark}
	t.rw.Regulator.Arrive(t.ID)
	t.call(arrival)
	t.readLine()
}

// platform names one of the platforms of a stop's station.
func (t *Train) platform(stop int32, index int) timetable.Platform {
	station := t.Station(stop)
	return timetable.Platform{Station: station.ID, Platform: station.Platforms[index].ID}
}

// call records an arrival.
func (t *Train) call(a timetable.Arrival) {
	t.Arrive(a)
	t.Cleared, t.askAt = false, 0
	planCoasting(t)
	endWaits(t)
	t.rw.waiting.add(t)

	call, _ := t.Calls.Last()
	report := t.Report(journal.Arrived, call.Station)
	report.Starts, report.Error = a.Starts, call.Error
	if due := call.Booked.Arrive; due.Set {
		report.Booked, report.Late = true, a.Tick-due.At
	}
	t.rw.records.Journal.Record(report)
}

func (t *Train) miss() {
	stop := t.Leg
	if t.rw.Regulator.Arrive(t.ID) {
		t.readLine()
	}
	t.record(journal.Missed, t.Station(stop).ID)
	t.askAt = 0
	t.MoveOn(stop)
}

// setOff starts an automatic train from its stop, if it has anywhere to go.
func (t *Train) setOff() {
	if t.Phase == timetable.Leaving && t.Cab == nil && t.Cleared && !t.Held && !t.Failed {
		t.depart()
		t.setMode()
	}
}

func (t *Train) depart() {
	t.Depart(t.rw.Now())
	planCoasting(t)
	call, _ := t.Calls.Last()
	t.record(journal.Departed, call.Station)
}

func (t *Train) leaveMap() {
	t.depart()
	t.record(journal.Left, "")
	t.rw.Regulator.Remove(t.ID)
	t.Phase = timetable.Gone
	t.Withdraw()
}
