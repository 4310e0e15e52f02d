package sim

import (
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
)

// Aspect is what a signal shows.
type Aspect uint8

// A signal shows Stop unless the track beyond it is reserved for a train that
// has yet to pass it.
const (
	Stop    Aspect = iota
	Caution        // go, and be ready to stop at the next signal or stop
	Clear          // go; the next signal also lets the train by
)

func (a Aspect) String() string { return [...]string{"stop", "caution", "clear"}[a] }

// Aspect returns what a signal shows, given its index in the layout's Signals.
func (w *World) Aspect(signal int) Aspect {
	aspect := Stop
	for _, way := range w.railway.approaches(signal) {
		aspect = max(aspect, Aspect(w.railway.signals.Blocks(way)))
	}
	return aspect
}

// approaches returns the ways that end at a signal.
func (rw *railway) approaches(signal int) []section.Way {
	return rw.graph.Arriving(rw.layout.Signals[signal].Position)
}

// Manual reports whether routes from a signal are left to the player.
func (w *World) Manual(signal int) bool { return w.railway.signals.Manual(signal) }

// Switch returns the way for which the switch at the end of toe is set, and
// whether a train or a route locks it. At a buffer stop the way is toe itself.
func (w *World) Switch(toe track.Way) (set track.Way, locked bool) {
	legs := w.Layout().Net.Next(toe)
	if len(legs) == 0 {
		return toe, false
	}
	_, locked = w.railway.signals.Locked(toe)
	return legs[w.railway.signals.Lie()[toe]], locked
}

// Routes appends to dst the track of the routes that the player has set and no
// train has taken yet.
func (w *World) Routes(dst []track.Span) []track.Span {
	for _, r := range w.railway.signals.Routes() {
		dst = w.railway.spans(dst, r.Ways)
	}
	return dst
}

func (rw *railway) spans(dst []track.Span, path []section.Way) []track.Span {
	first := len(dst)
	for _, w := range path {
		dst = appendSpan(dst, first, rw.graph.Sections[w.Section()].Span)
	}
	return dst
}

// Closed returns the platforms that are out of use. The caller must not change them.
func (w *World) Closed() []PlatformRef { return w.railway.closed }

// Destination is where a route ends: at a Signal, or else at a platform.
type Destination struct {
	Signal   string `json:"signal,omitempty"`
	Station  string `json:"station,omitempty"`
	Platform string `json:"platform,omitempty"`
}

// Destinations returns the next signals beyond one, and the platforms on the way
// to them. A route may also be set to any that lie further on.
func (w *World) Destinations(signal int) []Destination {
	g, l := w.railway.graph, w.Layout()
	var found []Destination
	queue := w.railway.approaches(signal)
	starts, seen := len(queue), map[section.Way]bool{}
	for i := 0; i < len(queue); i++ {
		way := queue[i]
		if i >= starts && g.Sections[way.Section()].Platform {
			for _, s := range l.Stations {
				for _, p := range s.Platforms {
					if p.Mark(way.Facing()) == g.End(way) {
						found = append(found, Destination{Station: s.ID, Platform: p.ID})
					}
				}
			}
		}
		if s, _ := g.Signal(way); i >= starts && g.Waits(way) {
			found = append(found, Destination{Signal: l.Signals[s].ID})
			continue
		}
		for _, next := range g.Next(way) {
			if !seen[next] && g.Routable(next) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return found
}

func (w *World) signal(id string) (int, error) {
	i := slices.IndexFunc(w.Layout().Signals, func(s plan.PlacedSignal) bool { return s.ID == id })
	if i < 0 {
		return 0, refuse(Unknown, "there is no signal %q", id)
	}
	if len(w.railway.approaches(i)) == 0 {
		return 0, refuse(NoPath, "no train can come to signal %q", id)
	}
	if w.Layout().Signals[i].Fouling {
		return 0, refuse(NoPath, "signal %q is inside a fouling zone, so no train may wait at it", id)
	}
	return i, nil
}

// SetRoute reserves the track from a signal to a destination, for the next
// train that comes to the signal. It may send that train the wrong way.
type SetRoute struct {
	Signal string      `json:"signal"`
	To     Destination `json:"to"`
}

// RoutePath returns the track that a command would reserve, or would if that
// were free.
func (w *World) RoutePath(c SetRoute) []track.Span {
	route, _ := c.find(w)
	return w.railway.spans(nil, route.Ways)
}

func (c SetRoute) prepare(w *World) (func(), error) {
	route, err := c.find(w)
	return func() { w.railway.signals.SetRoute(route) }, err
}

func (c SetRoute) find(w *World) (interlock.Route, error) {
	rw := w.railway
	signal, err := w.signal(c.Signal)
	if err != nil {
		return interlock.Route{}, err
	}
	var ends []section.Way
	name := c.To.Signal
	if name != "" {
		to, err := w.signal(name)
		if err != nil {
			return interlock.Route{}, err
		}
		ends = rw.approaches(to)
	} else if p, ok := rw.platform(PlatformRef{c.To.Station, c.To.Platform}); ok {
		name = c.To.Station + " " + c.To.Platform
		ends = slices.Concat(rw.graph.Arriving(p.Mark(track.Forward)), rw.graph.Arriving(p.Mark(track.Backward)))
	} else {
		return interlock.Route{}, refuse(Unknown, "there is no platform %q at %q", c.To.Platform, c.To.Station)
	}
	if w.Aspect(signal) != Stop {
		return interlock.Route{}, refuse(AlreadySet, "a route is already set from signal %q", c.Signal)
	}
	route := interlock.Route{Signal: signal, From: rw.approaches(signal)[0]}
	var conflict *interlock.Conflict
	route.Ways, conflict = rw.signals.FindRoute(route.From, func(w section.Way) bool { return slices.Contains(ends, w) })
	switch {
	case route.Ways == nil:
		return route, refuse(NoPath, "no route leads from signal %q to %q", c.Signal, name)
	case conflict != nil:
		return route, w.inTheWay(refuse(Occupied, "the route from signal %q to %q cannot be set", c.Signal, name), *conflict)
	}
	return route, nil
}

// CancelRoute puts a signal back to stop and frees the track beyond it. The
// signal goes on manual, so that the route is not set again at once. A train too
// near to stop locks the route.
type CancelRoute struct {
	Signal string `json:"signal"`
}

func (c CancelRoute) prepare(w *World) (func(), error) {
	rw := w.railway
	signal, err := w.signal(c.Signal)
	if err != nil {
		return nil, err
	}
	if w.Aspect(signal) == Stop && !slices.ContainsFunc(rw.signals.Routes(), func(r interlock.Route) bool { return r.Signal == signal }) {
		return nil, refuse(NothingSet, "no route is set from signal %q", c.Signal)
	}
	var approaching *runner
	for _, way := range rw.approaches(signal) {
		if t, at, ok := rw.signals.Cleared(way); ok {
			approaching = &rw.runners[t]
			m := approaching.motion()
			reaction := track.Dist(m.Speed) * track.Dist(3*second)
			if m.Speed > 0 && m.At+reaction+approaching.physics.BrakingDistance(m.Speed) > at-route.SignalMargin {
				err := refuse(ApproachLocked, "the route from signal %q is locked by a train too near to stop", c.Signal)
				return nil, w.inTheWay(err, interlock.Conflict{Train: t, At: way.Section()})
			}
		}
	}
	return func() {
		rw.signals.SetManual(signal, true)
		for _, way := range rw.approaches(signal) {
			rw.signals.Cancel(way)
		}
		if approaching != nil {
			approaching.attend()
		}
	}, nil
}

// SetManual leaves the routes from a signal to the player, or has them set
// automatically again.
type SetManual struct {
	Signal string `json:"signal"`
	Manual bool   `json:"manual"`
}

func (c SetManual) prepare(w *World) (func(), error) {
	signal, err := w.signal(c.Signal)
	return func() { w.railway.signals.SetManual(signal, c.Manual) }, err
}

// ThrowSwitch sets the free switch at the end of Toe for its next leg.
type ThrowSwitch struct {
	Toe track.Way `json:"toe"`
}

func (c ThrowSwitch) prepare(w *World) (func(), error) {
	net := w.Layout().Net
	if c.Toe < 0 || c.Toe.Edge() >= len(net.Edges) || len(net.Next(c.Toe)) < 2 {
		return nil, refuse(Unknown, "there is no switch there")
	}
	if conflict, locked := w.railway.signals.Locked(c.Toe); locked {
		return nil, w.inTheWay(refuse(SwitchLocked, "the switch at %q is locked", net.Nodes[net.EndNode(c.Toe)].Name), conflict)
	}
	return func() { w.railway.signals.Throw(c.Toe) }, nil
}

// ClosePlatform takes a platform and its track out of use, or reopens it. Trains
// booked there use another. One that is there or on its way is not hindered.
type ClosePlatform struct {
	Station  string `json:"station"`
	Platform string `json:"platform"`
	Reopen   bool   `json:"reopen,omitempty"`
}

func (c ClosePlatform) prepare(w *World) (func(), error) {
	ref := PlatformRef{c.Station, c.Platform}
	if _, ok := w.railway.platform(ref); !ok {
		return nil, refuse(Unknown, "there is no platform %q at %q", c.Platform, c.Station)
	}
	saved := w.railway.state()
	if saved.Closed = slices.DeleteFunc(slices.Clone(saved.Closed), func(p PlatformRef) bool { return p == ref }); !c.Reopen {
		saved.Closed = append(saved.Closed, ref)
	}
	return w.rebuild(w.Layout(), saved)
}
