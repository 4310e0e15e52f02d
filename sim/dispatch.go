package sim

import (
	"fmt"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
)

// SetRoute reserves the track from a signal to a destination, for the next
// train that comes to the signal. It may send that train the wrong way.
type SetRoute struct {
	Signal string      `json:"signal"`
	To     Destination `json:"to"`
}

// RoutePath returns the track that a command would reserve, or would if that
// were free.
func (w *World) RoutePath(c SetRoute) []track.Span {
	found, _ := c.find(w.railway)
	return w.railway.Graph.Spans(nil, found.Ways)
}

func (c SetRoute) prepare(w *World) (func(), error) {
	found, err := c.find(w.railway)
	return func() { w.railway.Regulator.Panel().SetRoute(found) }, err
}

func (c SetRoute) find(rw *railway.Railway) (interlock.Route, error) {
	signal, err := workableSignal(rw, c.Signal)
	if err != nil {
		return interlock.Route{}, err
	}
	ends, name, err := c.To.ends(rw)
	if err != nil {
		return interlock.Route{}, err
	}
	if rw.Blocks(signal) > 0 {
		return interlock.Route{}, refuse(AlreadySet, "a route is already set from signal %q", c.Signal)
	}
	from := rw.Approaches(signal)[0]
	ways, conflict := rw.Regulator.Panel().FindRoute(from, func(w section.Way) bool { return slices.Contains(ends, w) })
	found := interlock.Route{Signal: signal, From: from, Ways: ways}
	switch {
	case ways == nil:
		return found, refuse(NoPath, "no route leads from signal %q to %q", c.Signal, name)
	case conflict != nil:
		return found, refuse(Occupied, "the route from signal %q to %q cannot be set", c.Signal, name).because(rw, *conflict)
	}
	return found, nil
}

// ends returns the ways by which a route may come to d, and d's name.
func (d Destination) ends(rw *railway.Railway) (ways []section.Way, name string, err error) {
	if d.Signal != "" {
		signal, err := workableSignal(rw, d.Signal)
		if err != nil {
			return nil, "", err
		}
		return rw.Approaches(signal), d.Signal, nil
	}
	p, ok := rw.Platform(timetable.Platform{Station: d.Station, Platform: d.Platform})
	if !ok {
		return nil, "", refuse(Unknown, "there is no platform %q at %q", d.Platform, d.Station)
	}
	return slices.Concat(rw.Graph.Arriving(p.Mark(track.Forward)), rw.Graph.Arriving(p.Mark(track.Backward))), d.Station + " " + d.Platform, nil
}

func workableSignal(rw *railway.Railway, id string) (int, error) {
	i, ok := rw.Signal(id)
	switch {
	case !ok:
		return 0, refuse(Unknown, "there is no signal %q", id)
	case len(rw.Approaches(i)) == 0:
		return 0, refuse(NoPath, "no train can come to signal %q", id)
	case rw.Layout.Signals[i].Fouling:
		return 0, refuse(NoPath, "signal %q is inside a fouling zone, so no train may wait at it", id)
	}
	return i, nil
}

// because adds to a refusal the train, route or closure that is in the way.
func (r *Refusal) because(rw *railway.Railway, c interlock.Conflict) *Refusal {
	if c.Train != interlock.Nobody {
		t := &rw.Trains[c.Train]
		r.Train, r.Spans = t.Service.ID, t.Holding()
		r.Message += fmt.Sprintf(": train %q holds the track", r.Train)
		return r
	}
	for _, set := range rw.Signals.Routes() {
		if slices.ContainsFunc(set.Ways, func(w section.Way) bool { return w.Section() == c.At }) {
			r.Route, r.Spans = rw.Layout.Signals[set.Signal].ID, rw.Graph.Spans(nil, set.Ways)
			r.Message += fmt.Sprintf(": the route from signal %q is set over the track", r.Route)
			return r
		}
	}
	for _, ref := range rw.Closed {
		if p, ok := rw.Platform(ref); ok && p.Overlaps(rw.Graph.Sections[c.At].Span) {
			r.Closed, r.Spans = PlatformRef(ref), []track.Span{p.Span}
			r.Message += fmt.Sprintf(": platform %q at %q is closed", ref.Platform, ref.Station)
			break
		}
	}
	return r
}

// CancelRoute puts a signal back to stop and frees the track beyond it. The
// signal goes on manual, so that the route is not set again at once. A train too
// near to stop locks the route.
type CancelRoute struct {
	Signal string `json:"signal"`
}

func (c CancelRoute) prepare(w *World) (func(), error) {
	const reactionTime = 3 * clock.Second
	rw := w.railway
	signal, err := workableSignal(rw, c.Signal)
	if err != nil {
		return nil, err
	}
	if rw.Blocks(signal) == 0 && !slices.ContainsFunc(rw.Signals.Routes(), func(r interlock.Route) bool { return r.Signal == signal }) {
		return nil, refuse(NothingSet, "no route is set from signal %q", c.Signal)
	}
	for _, way := range rw.Approaches(signal) {
		id, at, cleared := rw.Signals.Cleared(way)
		if !cleared {
			continue
		}
		t := &rw.Trains[id]
		if v := t.Speed(); v > 0 && t.At()+track.Dist(v)*track.Dist(reactionTime)+t.Physics().BrakingDistance(v) > at-route.SignalMargin {
			err := refuse(ApproachLocked, "the route from signal %q is locked by a train too near to stop", c.Signal)
			return nil, err.because(rw, interlock.Conflict{Train: id})
		}
	}
	return func() { rw.CancelRoute(signal) }, nil
}

// SetManual leaves the routes from a signal to the player, or has them set
// automatically again.
type SetManual struct {
	Signal string `json:"signal"`
	Manual bool   `json:"manual"`
}

func (c SetManual) prepare(w *World) (func(), error) {
	signal, err := workableSignal(w.railway, c.Signal)
	return func() { w.railway.Regulator.Panel().SetManual(signal, c.Manual) }, err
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
	if conflict, locked := w.railway.Signals.Locked(c.Toe); locked {
		return nil, refuse(SwitchLocked, "the switch at %q is locked", net.Nodes[net.EndNode(c.Toe)].Name).because(w.railway, conflict)
	}
	return func() { w.railway.Signals.Switches.Throw(c.Toe) }, nil
}

// Hold keeps a train at its stop, or at the end of the track that it has been
// given, until it is released.
type Hold struct {
	Train   string `json:"train"`
	Release bool   `json:"release,omitempty"`
}

func (c Hold) prepare(w *World) (func(), error) {
	t, err := w.orderable(c.Train, false)
	return func() { t.SetHeld(!c.Release) }, err
}

// Fail makes a train break down: it brakes to a stand, and stays until repaired.
type Fail struct {
	Train  string `json:"train"`
	Repair bool   `json:"repair,omitempty"`
}

func (c Fail) prepare(w *World) (func(), error) {
	t, err := w.orderable(c.Train, false)
	return func() { t.SetFailed(!c.Repair) }, err
}
