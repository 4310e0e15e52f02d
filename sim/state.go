package sim

import (
	"errors"
	"fmt"
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// railwayState is a railway as saves hold it and edits carry it over. It names
// track by distances, so it does not depend on how that is cut into sections.
type railwayState struct {
	Now    Tick          `json:"now"`
	Trains []savedTrain  `json:"trains,omitempty"`
	Routes []savedRoute  `json:"routes,omitempty"`
	Manual []string      `json:"manual,omitempty"`
	Closed []PlatformRef `json:"closed,omitempty"`
	Cuts   []section.Run `json:"cuts,omitempty"`

	// These are dropped when the map or the rules have changed, and worked out afresh.
	Switches []uint8          `json:"switches,omitempty"`
	Intent   *interlock.State `json:"intent,omitempty"`
}

type savedTrain struct {
	ID string `json:"id"`
	duty
	train.Motion
	interlock.Progress
	Path    []section.Run `json:"path,omitempty"`
	From    track.Dist    `json:"from,omitempty"` // where Path starts on its odometer
	Outlook train.Outlook `json:"outlook,omitzero"`
}

type savedRoute struct {
	Signal string        `json:"signal"`
	Path   []section.Run `json:"path"` // with the way from whose end it starts
}

func (rw *railway) state() *railwayState {
	s := &railwayState{Now: rw.now, Closed: rw.closed, Switches: rw.signals.Lie(), Intent: rw.signals.State()}
	s.Trains = make([]savedTrain, len(rw.runners))
	for i := range rw.runners {
		r := &rw.runners[i]
		s.Trains[i] = savedTrain{ID: r.service.ID, duty: r.duty, Motion: r.motion()}
		if a, t := r.authority(), &s.Trains[i]; r.onMap() {
			t.Progress, t.Path, t.From, t.Outlook = a.Progress, rw.graph.Runs(a.Path), a.From, r.outlook
		}
	}
	for _, r := range rw.signals.Routes() {
		s.Routes = append(s.Routes, savedRoute{rw.layout.Signals[r.Signal].ID, rw.graph.Runs(append([]section.Way{r.From}, r.Ways...))})
	}
	for i, signal := range rw.layout.Signals {
		if rw.signals.Manual(i) {
			s.Manual = append(s.Manual, signal.ID)
		}
	}
	for _, cut := range rw.cuts {
		s.Cuts = append(s.Cuts, section.Run(cut))
	}
	return s
}

// loosen frees a state from how its track was cut and its trains were routed,
// for use under other rules or on an edited map.
func (s *railwayState) loosen() {
	s.Intent = nil
	for _, t := range s.Trains {
		s.Cuts = append(s.Cuts, t.Path...)
	}
	for _, r := range s.Routes {
		s.Cuts = append(s.Cuts, r.Path...)
	}
}

// misfit is a saved train whose state does not fit the layout.
type misfit struct{ train string }

func (m misfit) Error() string { return fmt.Sprintf("train %q does not fit its map", m.train) }

// restore builds a railway from its state. It leaves the world as it is, so that
// an edit can still be refused. The railway must then be started.
func restore(w *World, l *plan.Layout, s *railwayState) (*railway, error) {
	if len(s.Trains) != len(l.Services) || s.Now < 0 {
		return nil, errors.New("its trains are not those of its map")
	}
	cuts := make([]track.Span, len(s.Cuts))
	for i, run := range s.Cuts {
		if cuts[i] = run.Span(); run.Track < 0 || int(run.Track) >= len(l.Net.Tracks) {
			return nil, errors.New("it names track that is not in its map")
		}
	}
	rw := newRailway(w, l, cuts, s.Closed)
	rw.now = s.Now
	for i := range s.Trains {
		if t := &s.Trains[i]; !rw.runners[i].restore(t, s.Intent == nil) {
			return nil, misfit{t.ID}
		}
	}
	signals := make(map[string]int, len(l.Signals))
	for i, signal := range l.Signals {
		signals[signal.ID] = i
		rw.signals.SetManual(i, false)
	}
	for _, id := range s.Manual {
		if i, ok := signals[id]; ok {
			rw.signals.SetManual(i, true)
		}
	}
	for _, saved := range s.Routes {
		// A route goes with its signal or its track.
		path, ok := rw.graph.Path(saved.Path)
		if signal, stands := signals[saved.Signal]; ok && stands && len(path) > 1 {
			rw.signals.SetRoute(interlock.Route{Signal: signal, From: path[0], Ways: path[1:]})
		}
	}
	if lie := rw.signals.Lie(); len(s.Switches) == len(lie) {
		for way, leg := range s.Switches {
			lie[way] = leg % uint8(min(max(1, len(l.Net.Next(track.Way(way)))), 255))
		}
	}
	rw.expectTrains()
	if s.Intent != nil {
		return rw, rw.signals.Resume(s.Intent)
	}
	rw.signals.Open()
	return rw, nil
}

// start sets a restored railway's trains going. If it was restored afresh, they
// look at the line again and ask again for what they need.
func (rw *railway) start(afresh bool) {
	for i := range rw.runners {
		switch r := &rw.runners[i]; {
		case !r.onMap():
		case afresh:
			r.survey()
			r.attend()
		default:
			r.retune()
		}
	}
}

func (r *runner) restore(t *savedTrain, afresh bool) bool {
	r.duty, r.Motion, r.outlook, r.since = t.duty, t.Motion, t.Outlook, r.rw.now
	if !r.plausible(t) {
		return false
	}
	if !r.onMap() {
		return true
	}
	g := r.rw.graph
	path, ok := g.Path(t.Path)
	if !ok || len(path) == 0 || t.At < t.From || t.At > t.From+g.Total(path) {
		return false
	}
	if r.describe(path[0]); afresh {
		r.findMark(t, path)
	}
	r.rw.signals.Place(r.index, path, t.From, t.At, t.Progress)
	if r.service.Constant == nil {
		r.line = appendLine(nil, g, path, t.From)
	}
	return true
}

// plausible reports whether a saved train's numbers are within their ranges.
func (r *runner) plausible(t *savedTrain) bool {
	stops, places := int32(len(r.service.Stops)), int32(len(r.rw.world.journal.Places))
	fastest := r.physics.Fastest()
	if r.service.Constant != nil {
		fastest = train.SpeedOf(*r.service.Constant)
	}
	atStop := t.Phase == dwelling || t.Phase == leaving
	return t.ID == r.service.ID && t.Phase <= gone && 0 <= t.Speed && t.Speed <= fastest && t.Outlook.Limit <= r.physics.Fastest() &&
		0 <= t.Leg && t.Leg <= stops && (t.Leg < stops || !t.Marked) && t.Stop >= 0 &&
		len(t.Calls) == min(t.CallCount, keptCalls) && (t.CallCount > 0 || !atStop) &&
		!slices.ContainsFunc(t.Calls, func(v visit) bool { return v.Place < 0 || v.Place >= places }) &&
		(t.Phase == wrecked) == (t.Wreck != nil) && (!r.onMap() || t.Rogue == (r.service.Constant != nil)) &&
		(t.Cab == nil || !t.Rogue && train.Quiet <= t.Cab.Supervision && t.Cab.Supervision <= train.Intervened)
}
