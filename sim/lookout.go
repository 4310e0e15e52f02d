package sim

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Due is a stop that a train has yet to make.
type Due struct {
	Stop           int    // its index in the service's Stops
	Station        int    // its index in the layout's Stations
	Platform       string // the platform that it is making for, if that is known
	Arrive, Depart *Tick  // nil where the timetable sets no time
	// Distance is from the head to the stopping mark, and negative beyond it.
	// It is 0 and not Known if the train must first reverse, or has no route.
	Distance track.Dist
	Known    bool
	// Routed is whether track is reserved, or a route is set, right into Platform.
	// Otherwise that is only booked or expected.
	Routed bool
}

// NextStop returns the stop that the train is making for, if there is one.
func (t Train) NextStop() (Due, bool) {
	r := t.run()
	a := r.authority()
	if int(a.Leg) >= len(r.service.Stops) || r.Phase >= finished {
		return Due{}, false
	}
	stop := r.service.Stops[a.Leg]
	platforms := r.rw.layout.Stations[stop.Station].Platforms
	due := Due{Stop: int(a.Leg), Station: stop.Station}
	if at, ok := r.booked(stop.Arrive, r.Lap); ok {
		due.Arrive = &at
	}
	if at, ok := r.departure(a.Leg); ok {
		due.Depart = &at
	}
	if stop.Platform != plan.AnyPlatform {
		due.Platform = platforms[stop.Platform].ID
	}
	if r.Phase == pending {
		return due, true
	}
	due.Routed = a.Marked
	switch beyond, arrives := r.forecast(); {
	case a.Marked && r.backing():
		due.Distance, due.Known = r.motion().At-r.length()-a.Mark, true
	case a.Marked:
		due.Distance, due.Known, due.Platform = a.Mark-r.motion().At, true, platforms[r.platformAt(a.Leg, a.Mark)].ID
	case arrives:
		due.Distance, due.Known = a.To+r.rw.graph.Total(beyond)-r.motion().At, true
		due.Routed = true
		for i, from := 0, a.End(); i < len(beyond) && due.Routed; i, from = i+1, beyond[i] {
			due.Routed = r.rw.signals.Routed(from) && r.rw.signals.Following(from) == beyond[i]
		}
		mark := r.rw.graph.End(beyond[len(beyond)-1])
		if i := slices.IndexFunc(platforms, func(p plan.PlacedPlatform) bool { return p.Holds(mark) }); i >= 0 {
			due.Platform = platforms[i].ID
		}
	}
	return due, true
}

// forecast returns the path expected beyond a train's authority, to its next stop.
func (r *runner) forecast() ([]section.Way, bool) {
	if r.backing() || r.rw.signals.Reverses(r.index) {
		return nil, false
	}
	return r.rw.signals.Forecast(nil, r.index)
}

// Lookout is the line ahead of a train, as far as it is reserved and then as it
// is expected to be. Its distances are measured from the train's head.
type Lookout struct {
	Line      train.Line // limits and grades; it starts under the train's tail
	Signals   []SignalAhead
	Platforms []PlatformAhead
	Authority track.Dist // where the reserved track ends
	Buffer    bool       // Line ends at a buffer stop

	graph *section.Graph
	path  []section.Way
	from  track.Dist
}

// SignalAhead is a signal that faces the train.
type SignalAhead struct {
	At     track.Dist
	Signal int // its index in the layout's Signals
	Aspect Aspect
}

// PlatformAhead is a platform that the train will pass or stop at.
type PlatformAhead struct {
	From, To          track.Dist
	Station, Platform int // indices in the layout
}

// Position returns the place at a distance from the train's head.
func (l *Lookout) Position(ahead track.Dist) (track.Position, bool) {
	end := l.from
	for _, w := range l.path {
		if end += l.graph.Length(w); end >= ahead {
			p := l.graph.End(w)
			p.At -= (end - max(ahead, l.from)) * track.Dist(p.Facing)
			return p, true
		}
	}
	return track.Position{}, false
}

// Ahead returns the line for at least the given distance, where there is that much.
func (t Train) Ahead(reach track.Dist) *Lookout {
	r := t.run()
	if !r.onMap() {
		return &Lookout{}
	}
	g, a, head := r.rw.graph, r.authority(), r.motion().At
	l := r.lookout(reach)
	end := l.from
	for i, w := range l.path {
		end += g.Length(w)
		if s, ok := g.Signal(w); ok && end >= 0 {
			aspect := Stop // whatever it shows another train
			if end+head <= a.To || r.rw.signals.Routed(w) {
				aspect = r.rw.world.Aspect(s)
			}
			l.Signals = append(l.Signals, SignalAhead{end, s, aspect})
		}
		if g.Sections[w.Section()].Platform {
			l.addPlatforms(r.rw.layout, w, end, i == 0)
		}
	}
	return l
}

func (r *runner) lookout(reach track.Dist) *Lookout {
	g, a, head := r.rw.graph, r.authority(), r.motion().At
	beyond, _ := r.forecast()
	l := &Lookout{Authority: a.To - head, graph: g, from: a.From - head, path: slices.Concat(a.Path, beyond)}
	end := l.from
	for i := 0; end < reach; i++ {
		if i == len(l.path) {
			if l.Buffer = len(g.Next(l.path[i-1])) == 0; l.Buffer {
				break
			}
			l.path = append(l.path, r.rw.signals.Following(l.path[i-1]))
		}
		if end += g.Length(l.path[i]); end >= reach {
			l.path = l.path[:i+1]
		}
	}
	l.Line = appendLine(nil, g, l.path, l.from)
	return l
}

// addPlatforms adds those that begin with w, which ends at end, or that lie
// beside it if it is the first.
func (l *Lookout) addPlatforms(layout *plan.Layout, w section.Way, end track.Dist, first bool) {
	at, span := l.graph.End(w), l.graph.Sections[w.Section()].Span
	for s, station := range layout.Stations {
		for i, p := range station.Platforms {
			to := end + (p.Mark(at.Facing).At-at.At)*track.Dist(at.Facing)
			if p.Overlaps(span) && (first || to-p.Length() == end-span.Length()) {
				l.Platforms = append(l.Platforms, PlatformAhead{to - p.Length(), to, s, i})
			}
		}
	}
}

// StoppingDistance returns how far a player's train would run with the handle
// left where it is. It reports false if that would not stop it in three minutes.
func (t Train) StoppingDistance() (track.Dist, bool) {
	r := t.run()
	if r.Cab == nil || !r.onMap() {
		return 0, false
	}
	m := r.motion()
	m.At = 0
	line := r.lookout(track.Dist(m.Speed)*track.Dist(180*second) + track.Metre).Line
	return r.physics.StoppingPoint(m, r.Cab.Response, r.notch(), line)
}
