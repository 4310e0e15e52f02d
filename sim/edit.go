package sim

import (
	"errors"
	"slices"

	"railsim/sim/internal/railway"
	"railsim/sim/internal/scenario"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
)

// Edit changes the map while trains run. It is refused if the map would have an
// error, or if it changes track that a train stands on or has reserved.
type Edit struct {
	Patch plan.Patch `json:"patch"`
}

func (c Edit) prepare(w *World) (func(), error) {
	edited, _ := w.Layout().Plan.Apply(c.Patch)
	next, problems := w.Layout().Recompile(edited)
	if next == nil {
		return nil, c.failure(w, problems)
	}
	if edited.Scenario.Realigns() {
		if err := scenario.OnlyRealigns(w.Layout(), next); err != nil {
			return nil, refuse(NotAllowed, "%v", err)
		}
	}
	change, err := railway.Editing(w.railway, next)
	if err != nil {
		return nil, refuseChange(err)
	}
	if f, _ := w.Finance(); f.Limited && w.Cost(next) > max(f.Cash, 0) {
		return nil, refuse(TooDear, "that costs %d, and there is only %d", w.Cost(next), f.Cash)
	}
	if err := change.Build(); err != nil {
		return nil, refuseChange(err)
	}
	return func() {
		w.setRailway(change.Railway())
		w.economy.Edit(next, w.running())
		change.Apply()
	}, nil
}

// failure says why the edited map does not compile.
func (c Edit) failure(w *World, problems []plan.Problem) *Refusal {
	// Track that has gone from under a train is the plainer reason.
	for _, change := range c.Patch.Tracks {
		if id, ok := w.Layout().TrackID(change.Remove); ok && change.Put == nil {
			if t := railway.UserOf(w.railway, id); t != nil {
				return refuseChange(railway.InUse{Train: t})
			}
		}
	}
	first := problems[slices.IndexFunc(problems, func(p plan.Problem) bool { return !p.Warning })]
	return &Refusal{Kind: BadEdit, Message: first.Message, Problem: &first}
}

func refuseChange(err error) *Refusal {
	if used, ok := errors.AsType[railway.InUse](err); ok {
		return &Refusal{Kind: TrackInUse, Message: err.Error(), Train: used.Train.Service.ID, Spans: used.Train.Holding()}
	}
	return refuse(BadEdit, "%v", err)
}

// OpenLine ends a game of realigning. It is won if the line as it stands meets every goal.
type OpenLine struct{}

func (OpenLine) prepare(w *World) (func(), error) {
	if !w.Layout().Plan.Scenario.Realigns() || w.Game().Over() || w.Now() < w.Begins() {
		return nil, refuse(NotAllowed, "no line is closed for realigning")
	}
	return func() { w.judge.OpenLine(w.facts()) }, nil
}

// ClosePlatform takes a platform and its track out of use, or reopens it. Trains
// booked there use another. One that is there or on its way is not hindered.
type ClosePlatform struct {
	Station  string `json:"station"`
	Platform string `json:"platform"`
	Reopen   bool   `json:"reopen,omitempty"`
}

func (c ClosePlatform) prepare(w *World) (func(), error) {
	ref := timetable.Platform{Station: c.Station, Platform: c.Platform}
	if _, ok := w.railway.Platform(ref); !ok {
		return nil, refuse(Unknown, "there is no platform %q at %q", c.Platform, c.Station)
	}
	return func() { w.railway.SetClosed(ref, !c.Reopen) }, nil
}
