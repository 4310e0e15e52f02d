package sim

import (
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
	r := t.now()
	next, ok := r.NextStop()
	if !ok {
		return Due{}, false
	}
	booked := r.Times(r.Leg)
	due := Due{
		Stop: int(r.Leg), Station: r.Service.Stops[r.Leg].Station, Arrive: (*Tick)(booked.Arrive.Pointer()), Depart: (*Tick)(booked.Depart.Pointer()),
		Distance: next.Distance, Known: next.Known, Routed: next.Routed,
	}
	if at, ok := t.world.judge.Due(t.world.facts(), r); ok {
		due.Arrive = new(Tick(at))
	}
	if next.Platform != plan.AnyPlatform {
		due.Platform = r.Station(r.Leg).Platforms[next.Platform].ID
	}
	return due, true
}

// NextPass returns the next station before its next stop that the train is booked
// to go by, and when. The station is an index in the layout's Stations.
func (t Train) NextPass() (station int, at Tick, ok bool) {
	r := t.now()
	if ahead := r.PassesAhead(r.Leg); len(ahead) > 0 && !r.Ended() {
		booked := r.PassTime(ahead[0])
		return ahead[0].Station, Tick(booked.At), booked.Set
	}
	return 0, 0, false
}

// TakesPassengers reports whether anyone may get on or off at the train's last call.
func (t Train) TakesPassengers() bool {
	r := t.now()
	return r.Calls.Len() > 0 && len(r.Service.Stops) > 0 && !r.Service.Stops[r.Stop()].NoPassengers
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
		end += l.graph.Length(w)
		if end >= ahead {
			p := l.graph.End(w)
			p.At -= (end - max(ahead, l.from)) * track.Dist(p.Facing)
			return p, true
		}
	}
	return track.Position{}, false
}

// Ahead returns the line for at least the given distance, where there is that much.
func (t Train) Ahead(reach track.Dist) *Lookout {
	r := t.now()
	if !r.OnMap() {
		return &Lookout{}
	}
	rw, ahead := r.Railway(), r.Ahead(reach)
	l := &Lookout{Line: ahead.Line, Authority: r.Authority.To - r.At(), Buffer: ahead.Buffer, graph: rw.Graph, path: ahead.Path, from: ahead.From}
	end := l.from
	for i, w := range l.path {
		end += rw.Graph.Length(w)
		if s, ok := rw.Graph.Signal(w); ok && end >= 0 {
			aspect := Stop // whatever it shows another train
			if end <= l.Authority || rw.Signals.Routed(w) {
				aspect = t.world.Aspect(s)
			}
			l.Signals = append(l.Signals, SignalAhead{end, s, aspect})
		}
		l.addPlatforms(rw.Layout, w, end, i == 0)
	}
	return l
}

// addPlatforms adds those that begin with w, which ends at end, or that lie
// beside it if it is the first.
func (l *Lookout) addPlatforms(layout *plan.Layout, w section.Way, end track.Dist, first bool) {
	at, span := l.graph.End(w), l.graph.Sections[w.Section()].Span
	for _, n := range l.graph.Platforms(w) {
		s, i := nthPlatform(layout, n)
		p := &layout.Stations[s].Platforms[i]
		to := end + (p.Mark(at.Facing).At-at.At)*track.Dist(at.Facing)
		if first || to-p.Length() == end-span.Length() {
			l.Platforms = append(l.Platforms, PlatformAhead{to - p.Length(), to, s, i})
		}
	}
}

// nthPlatform finds a platform by its place among those of all the stations.
func nthPlatform(layout *plan.Layout, n int) (station, platform int) {
	for ; n >= len(layout.Stations[station].Platforms); station++ {
		n -= len(layout.Stations[station].Platforms)
	}
	return station, n
}
