package sim

import (
	"errors"
	"reflect"
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
)

// Edit changes the map while trains run. It is refused if the map would have an
// error, or if it changes track that a train stands on or has reserved.
type Edit struct {
	Patch plan.Patch `json:"patch"`
}

func (c Edit) prepare(w *World) (func(), error) {
	old := w.Layout()
	edited, _ := old.Plan.Apply(c.Patch)
	next, problems := old.Recompile(edited)
	if next == nil {
		// Track that has gone from under a train is the plainer reason.
		for _, change := range c.Patch.Tracks {
			if id, ok := old.TrackID(change.Remove); ok && change.Put == nil {
				if err := w.railway.usedBy(id); err != nil {
					return nil, err
				}
			}
		}
		p := problems[slices.IndexFunc(problems, func(p plan.Problem) bool { return !p.Warning })]
		return nil, refuse(BadEdit, "%s", p.Message)
	}
	saved := w.railway.state()
	if err := w.railway.carryOver(saved, next); err != nil {
		return nil, err
	}
	if err := w.trade.afford(w, next); err != nil {
		return nil, err
	}
	swap, err := w.rebuild(next, saved)
	return func() {
		swap()
		w.trade.edited(w)
	}, err
}

// rebuild returns what replaces the railway with one on another layout.
func (w *World) rebuild(l *plan.Layout, saved *railwayState) (func(), error) {
	old := w.railway
	saved.Intent = nil
	next, err := restore(w, l, saved)
	if m, ok := errors.AsType[misfit](err); ok {
		return nil, old.byID[m.train].inUse()
	} else if err != nil {
		return nil, refuse(BadEdit, "%v", err)
	}
	// An edit must not bring two trains' paths together, as by lowering a bridge.
	next.watch.add(next.signals.Contacts())
	for _, p := range next.watch.pairs {
		a, b := old.byID[l.Services[p.trains[0]].ID], old.byID[l.Services[p.trains[1]].ID]
		if !old.signals.Touching(a.index, b.index) {
			return nil, a.inUse()
		}
	}
	return func() {
		for id, r := range old.byID {
			if r.successor = next.byID[id]; r.successor == nil {
				r.Phase, r.Cab = gone, nil
			}
		}
		w.railway = next
		next.start(true)
	}, nil
}

func (rw *railway) usedBy(id track.ID) error {
	for i := range rw.runners {
		if r := &rw.runners[i]; slices.ContainsFunc(r.holding(), func(s track.Span) bool { return s.Track == id }) {
			return r.inUse()
		}
	}
	return nil
}

func (r *runner) inUse() *Refusal {
	err := refuse(TrackInUse, "train %q stands on that track or has reserved it", r.service.ID)
	err.Train, err.Spans = r.service.ID, r.holding()
	return err
}

// carryOver restates a railway's state in terms of an edited layout.
func (rw *railway) carryOver(s *railwayState, next *plan.Layout) error {
	was := s.Trains
	for i := range was {
		if !rw.moveRuns(was[i].Path, next) {
			return rw.runners[i].inUse()
		}
	}
	s.Trains, s.Cuts, s.Switches = make([]savedTrain, len(next.Services)), nil, nil
	for i := range next.Services {
		service := &next.Services[i]
		t := &s.Trains[i]
		r, known := rw.byID[service.ID]
		// A train that has been made into another kind of train starts again.
		if t.ID = service.ID; !known || !reflect.DeepEqual(r.service.Stock, service.Stock) ||
			!reflect.DeepEqual(r.service.Constant, service.Constant) {
			continue
		}
		*t = was[r.index]
		r.rebook(t, service, next)
	}
	s.Routes = slices.DeleteFunc(s.Routes, func(r savedRoute) bool { return !rw.moveRuns(r.Path, next) })
	s.loosen()
	for _, signal := range next.Signals {
		same := func(old plan.PlacedSignal) bool { return old.ID == signal.ID && old.Manual }
		if signal.Manual && !slices.ContainsFunc(rw.layout.Signals, same) {
			s.Manual = append(s.Manual, signal.ID)
		}
	}
	return nil
}

// moveRuns renumbers a path's tracks for an edited layout. It reports false if
// any of the path has gone or changed.
func (rw *railway) moveRuns(path []section.Run, next *plan.Layout) bool {
	for i, run := range path {
		was := rw.layout.Net.Tracks[run.Track]
		id, ok := next.TrackID(was.Name)
		if !ok || !sameAlong(was, next.Net.Tracks[id], run.Span()) {
			return false
		}
		path[i].Track = id
	}
	return true
}

// sameAlong reports whether a train on a span of track could not tell its new
// form from its old, except by a higher limit.
func sameAlong(was, now *track.Track, span track.Span) bool {
	const (
		every     = 5 * track.Metre
		tolerance = 0.002 // m
	)
	if now == was {
		return true
	}
	if span.To > now.Length || now.Gauge != was.Gauge {
		return false
	}
	for at := span.From; at < span.To; at = min(at+every, now.LimitAt(at).To, was.LimitAt(at).To) {
		if was.Pose(at).Dist(now.Pose(at).Point) > tolerance || now.LimitAt(at).Speed < was.LimitAt(at).Speed ||
			now.LayerAt(at) != was.LayerAt(at) || now.GradeAt(at).Permille != was.GradeAt(at).Permille {
			return false
		}
	}
	return was.Pose(span.To).Dist(now.Pose(span.To).Point) <= tolerance
}

// rebook keeps a train's place in its timetable when its stops are edited: it
// makes for the same station if that is still among them, or else the first.
func (r *runner) rebook(t *savedTrain, service *plan.Service, next *plan.Layout) {
	ids := func(s *plan.Service, l *plan.Layout) (ids []string) {
		for _, stop := range s.Stops {
			ids = append(ids, l.Stations[stop.Station].ID)
		}
		return ids
	}
	was, now := ids(r.service, r.rw.layout), ids(service, next)
	if !r.onMap() || slices.Equal(was, now) && r.service.Then == service.Then {
		return
	}
	leg := -1
	if int(t.Leg) < len(was) {
		leg = slices.Index(now, was[t.Leg])
	} else if len(was) > 0 && len(now) > 0 { // it had finished, and goes on from there
		if at := slices.Index(now, was[len(was)-1]); at >= 0 && (at+1 < len(now) || service.Then != plan.Repeat) {
			leg = at + 1
		}
	}
	if leg < 0 {
		leg, t.Marked, t.Mark = 0, false, 0
	}
	if t.Leg = int32(leg); int(t.Stop) < len(was) {
		t.Stop = int32(max(0, slices.Index(now, was[t.Stop])))
	}
	switch {
	case t.Phase == wrecked:
	case leg == len(now) && service.Then == plan.Leave && t.Phase != running && t.CallCount > 0:
		t.Phase = dwelling
	case leg == len(now):
		t.Phase, t.Marked, t.Mark = finished, false, 0
		if len(now) == 0 {
			t.Calls, t.CallCount = nil, 0
		}
	case t.Phase == finished && t.CallCount > 0:
		t.Phase = leaving
	case t.Phase == finished:
		t.Phase = running
	}
}

// findMark finds where a running train stops now that platforms may have moved.
// If it can no longer stop at the platform's end, it stops as soon as it can.
func (r *runner) findMark(t *savedTrain, path []section.Way) {
	g, it := r.rw.graph, r.rw.signals.Itinerary(r.index)
	if t.Phase != running || it.Over(t.Leg) || t.Parked {
		return
	}
	marks := it.Stops[t.Leg].Marks
	end, last := t.From, t.From+g.Total(path)
	for _, w := range path {
		end += g.Length(w)
		if t.Marked && end == t.Mark && it.Calls(t.Leg, w) {
			return
		}
		if end > t.At && slices.ContainsFunc(marks, func(m route.Mark) bool { return m.Way == w }) {
			t.Marked, t.Mark = true, max(end, min(t.At+r.physics.BrakingDistance(t.Speed), last))
			return
		}
	}
	ends := g.End(path[len(path)-1])
	further := func(m route.Mark) bool {
		p := g.End(m.Way)
		return p.Track == ends.Track && p.Facing == ends.Facing && (p.At-ends.At)*track.Dist(p.Facing) > 0
	}
	if t.Marked && slices.ContainsFunc(marks, further) {
		t.Marked, t.Mark, t.AskAt = false, 0, 0
	}
}
