package timetable

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
)

// Save returns the platforms in the order of their numbers.
func (p *Platforms) Save() []savefile.Platform {
	return savefile.Convert(p.list, func(p Platform) savefile.Platform { return savefile.Platform(p) })
}

// RestorePlatforms is the inverse of Platforms.Save.
func RestorePlatforms(saved []savefile.Platform) *Platforms {
	return &Platforms{list: savefile.Convert(saved, func(p savefile.Platform) Platform { return Platform(p) })}
}

// Save fills in the timetable's part of a stored train.
func (w *Working) Save(s *savefile.Train) {
	s.ID, s.Phase, s.Held, s.NotBefore = w.Service.ID, uint8(w.Phase), w.Held, w.notBefore
	s.Lap, s.Stop, s.Ready, s.Booked, s.Timed, s.Worst = w.lap, w.stop, w.ready, w.departs.At, w.departs.Set, w.worst
	s.Passed, s.Waits, s.WaitUntil, s.Became = w.passed, uint8(w.waits), w.waitUntil, w.Became
	s.Passes = savefile.Convert(w.Passes, func(p Pass) savefile.Pass {
		return savefile.Pass{Station: p.Station, At: p.At, Booked: p.Booked.Pointer()}
	})
	s.CallCount, s.Bookings = w.Calls.count, nil
	s.Calls = savefile.Convert(w.Calls.ring, func(p packedCall) savefile.Call {
		return savefile.Call{Arrived: p.arrived, Stood: max(int32(p.stood), -1), Delay: p.delay, Error: p.miss, Place: p.platform}
	})
	if slices.ContainsFunc(w.Calls.ring, func(p packedCall) bool { return p.dueArrive != unset || p.dueDepart != unset }) {
		s.Bookings = savefile.Convert(w.Calls.ring, func(p packedCall) savefile.Booking {
			return savefile.Booking{Arrive: p.unpack(p.dueArrive).Pointer(), Depart: p.unpack(p.dueDepart).Pointer()}
		})
	}
}

// Restore is the inverse of Save. It reports whether the numbers are within their ranges.
func (w *Working) Restore(s *savefile.Train) bool {
	w.Phase, w.Held, w.notBefore = Phase(s.Phase), s.Held, s.NotBefore
	w.lap, w.stop, w.ready, w.departs, w.worst = s.Lap, s.Stop, s.Ready, Time{s.Booked, s.Timed}, s.Worst
	w.passed, w.waits, w.waitUntil, w.Became = s.Passed, Waits(s.Waits), s.WaitUntil, s.Became
	w.Passes = savefile.Convert(s.Passes, func(p savefile.Pass) Pass { return Pass{p.Station, p.At, timeOf(p.Booked)} })
	w.Calls.count, w.Calls.ring = s.CallCount, make([]packedCall, len(s.Calls))
	for i, c := range s.Calls {
		if c.Place < 0 || int(c.Place) >= len(w.Calls.platforms.list) {
			return false
		}
		p := packedCall{arrived: c.Arrived, stood: unset, dueArrive: unset, dueDepart: unset, delay: c.Delay, miss: c.Error, platform: c.Place}
		if c.Stood >= 0 {
			p.stood = offset(c.Stood)
		}
		if i < len(s.Bookings) {
			p.book(Booking{timeOf(s.Bookings[i].Arrive), timeOf(s.Bookings[i].Depart)})
		}
		w.Calls.ring[i] = p
	}
	ok := s.ID == w.Service.ID && w.Phase <= Gone && s.Stop >= 0 && len(s.Calls) == min(s.CallCount, keptCalls) && (s.CallCount > 0 || !w.AtStop())
	ok = ok && (s.Passed == 0 || s.Passed > 0 && len(s.Passes) > 0) && (s.Waits == 0 || w.Phase == Dwelling && int(s.Stop) < len(w.Service.Stops))
	if ok && s.Bookings == nil && s.Timed && s.CallCount > 0 { // The first release kept only this of them.
		w.Calls.last().book(Booking{Depart: w.departs})
	}
	return ok
}

// Pointer returns the time, or nil if it is not set.
func (t Time) Pointer() *clock.Tick {
	if !t.Set {
		return nil
	}
	return new(t.At)
}

func timeOf(t *clock.Tick) Time {
	if t == nil {
		return Time{}
	}
	return Time{*t, true}
}
