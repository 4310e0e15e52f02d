package railway

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// NextStop is the way to the stop that a train is making for.
type NextStop struct {
	Known    bool       // the train need not reverse first, and has a route
	Distance track.Dist // from its front to the mark, and negative beyond it
	Platform int        // or plan.AnyPlatform if none is booked or expected
	Routed   bool       // track is reserved, or a route is set, right into Platform
}

// NextStop returns the way to the train's next stop, if it has one.
func (t *Train) NextStop() (NextStop, bool) {
	if int(t.Leg) >= len(t.Service.Stops) || t.Ended() {
		return NextStop{}, false
	}
	next := NextStop{Platform: t.Service.Stops[t.Leg].Platform, Routed: t.Marked}
	if t.Phase == timetable.Pending {
		return next, true
	}
	switch beyond, arrives := t.forecast(); {
	case t.Marked && t.SettingBack():
		next.Known, next.Distance = true, t.At()-t.Length()-t.Mark
	case t.Marked:
		next.Known, next.Distance, next.Platform = true, t.Mark-t.At(), t.MarkedPlatform()
	case arrives:
		next.Known, next.Distance, next.Routed = true, t.Authority.To+t.rw.Graph.Total(beyond)-t.At(), t.routedAlong(beyond)
		mark := t.rw.Graph.End(beyond[len(beyond)-1])
		if i := slices.IndexFunc(t.Station(t.Leg).Platforms, func(p plan.PlacedPlatform) bool { return p.Holds(mark) }); i >= 0 {
			next.Platform = i
		}
	}
	return next, true
}

// forecast returns the path expected beyond the train's authority, to its next stop.
func (t *Train) forecast() (path []section.Way, arrives bool) {
	if t.SettingBack() || t.rw.Regulator.Reverses(t.ID) {
		return nil, false
	}
	return t.rw.Regulator.Forecast(t.ID)
}

// routedAlong reports whether the player has set all of a path beyond the train's authority.
func (t *Train) routedAlong(path []section.Way) bool {
	from := t.Authority.End()
	for _, w := range path {
		if !t.rw.Signals.Routed(from) || t.rw.Signals.Following(from) != w {
			return false
		}
		from = w
	}
	return true
}

// ExpectedDelay returns the least delay that the train can have at its present
// or next call, if it cannot move before a tick.
func (t *Train) ExpectedDelay(free clock.Tick) clock.Tick {
	now, due := t.rw.Now(), t.Due(t.Leg)
	if !due.Set || t.Wrecked {
		return t.Delay(now, t.Leg)
	}
	free = max(free, now, t.NotBefore())
	if t.Phase == timetable.Dwelling {
		free = max(free, t.Earliest())
	}
	if t.Departs().Set {
		return max(t.Delay(now, t.Leg), free-due.At)
	}
	if next, _ := t.NextStop(); next.Distance > 0 && !t.SettingBack() {
		start := train.Motion{Speed: t.Speed()}
		if t.Failed {
			start.Speed = 0
		}
		steps, _ := t.Physics().RunningTime(start, t.Ahead(next.Distance).Line, next.Distance)
		free += clock.Tick(steps)
	}
	return max(free-due.At, 0)
}

// Within reports whether the train is running, and that near to its next stop.
func (t *Train) Within(near track.Dist) bool {
	switch toEnd := t.Authority.To - t.At(); {
	case t.Phase != timetable.Running:
		return false
	case t.Marked:
		return t.Mark-t.At() <= near
	case toEnd > near:
		return false
	default:
		beyond, arrives := t.forecast()
		return arrives && toEnd+t.rw.Graph.Total(beyond) <= near
	}
}

// Ahead is the line ahead of a train, as far as it is reserved and then as it is
// expected to be. Its distances are measured from the train's head.
type Ahead struct {
	Path   []section.Way
	From   track.Dist // where Path starts, under the train's tail
	Line   train.Line
	Buffer bool // Path ends at a buffer stop
}

// Ahead returns the line for at least the given distance, where there is that much.
func (t *Train) Ahead(reach track.Dist) Ahead {
	g := t.rw.Graph
	beyond, _ := t.forecast()
	a := Ahead{Path: slices.Concat(t.Authority.Path, beyond), From: t.Authority.From - t.At()}
	for i, end := 0, a.From; end < reach; i++ {
		if i == len(a.Path) {
			if len(g.Next(a.Path[i-1])) == 0 {
				a.Buffer = true
				break
			}
			a.Path = append(a.Path, t.rw.Signals.Following(a.Path[i-1]))
		}
		end += g.Length(a.Path[i])
		if end >= reach {
			a.Path = a.Path[:i+1]
		}
	}
	a.Line = fleet.AppendLine(nil, g, a.Path, a.From)
	return a
}

// SignalAhead returns the id of the signal at which the train's authority ends, if any.
func (t *Train) SignalAhead() string {
	if s, ok := t.rw.Graph.Signal(t.Authority.End()); ok && !t.Parked {
		return t.rw.Layout.Signals[s].ID
	}
	return ""
}

// Kept reports whether the train stands for want of track, not by its driver's choice.
func (t *Train) Kept() bool {
	return t.Speed() == 0 && t.Mode() != fleet.Automatic && (t.Cab == nil || t.Authority.To-t.At() <= nearSignal)
}

// Holding returns all the track that the train stands on or has reserved.
func (t *Train) Holding() []track.Span { return t.Authority.Spans(nil, t.Authority.From) }
