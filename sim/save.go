package sim

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"railsim/sim/internal/economy"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/scenario"
	"railsim/sim/internal/timetable"
	"railsim/sim/internal/trail"
	"railsim/sim/plan"
)

// rules counts the releases in which the same map and commands gave another
// result. Raise it with any such change.
const rules = 2

// ErrNotSave is the error for a file of another kind.
var ErrNotSave = errors.New("this is not a railsim save")

// Errors of Restore and OpenReplay wrap these, for a file that lacks its end and
// for one in the format of a later release.
var (
	ErrCutShort = savefile.ErrCutShort
	ErrTooNew   = savefile.ErrTooNew
)

// IsSave reports whether a file that starts with these bytes is a save.
func IsSave(start []byte) bool { return savefile.KindSave.Begins(start) }

func (w *World) state() savefile.State {
	j := &savefile.Journal{
		Met: w.arrivals.At, Visits: w.arrivals.Earlier, Places: w.records.Platforms.Save(), Unprotected: !w.Protected(), Disruptions: w.disruptions(),
	}
	w.records.Journal.Save(j)
	return savefile.State{Plan: w.Layout().Plan, Railway: w.railway.Save(), Journal: j, Judge: w.judge.Save(), Economy: w.economy.Save()}
}

// Hash returns a digest of the world's whole state, its map included. Two
// worlds with the same hash go on alike.
func (w *World) Hash() string { return w.state().Hash() }

// Save writes the whole world, with its map inside.
func (w *World) Save(out io.Writer) error {
	f := savefile.Save{Rules: rules, State: w.state(), OriginRules: w.history.firstRules(), Begins: w.history.begins, Commands: w.history.commands, Trails: w.trails.Save()}
	if w.history.origin != f.Plan {
		f.Origin = w.history.origin
	}
	return w.saver.Write(out, f)
}

// Restore reads a save. The world goes on exactly as the saved one would have,
// unless the rules have changed since; then it goes on from the same places.
func Restore(in io.Reader) (*World, error) {
	f, err := savefile.Read[savefile.Save](in)
	if errors.Is(err, savefile.ErrOtherKind) {
		return nil, ErrNotSave
	} else if err != nil {
		return nil, err
	}
	w, err := restore(f)
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return w, nil
}

func restore(f savefile.Save) (*World, error) {
	layout, err := compile(f.Plan)
	if err != nil {
		return nil, err
	}
	if f.Railway == nil || f.Journal == nil || f.Judge == nil || f.Economy == nil || len(f.Journal.Met) != len(f.Plan.Expect) {
		return nil, errors.New("part of it is missing")
	}
	w := &World{
		troubles: scenario.TroublesOf(layout), trails: trail.Restore(f.Trails),
		arrivals: scenario.Arrivals{At: f.Journal.Met, Earlier: f.Journal.Visits},
		history:  history{cmp.Or(f.Origin, f.Plan), f.Begins, f.OriginRules, f.Commands},
	}
	for _, d := range f.Journal.Disruptions {
		w.troubles.Add(Disrupt(d).trouble(), 0)
	}
	events, err := journal.Restore(f.Journal)
	if err != nil {
		return nil, err
	}
	w.records = railway.Records{Journal: events, Platforms: timetable.RestorePlatforms(f.Journal.Places)}
	if f.Rules != rules {
		railway.Loosen(f.Railway)
	}
	rw, err := railway.Restore(layout, w.records, f.Railway)
	if err != nil {
		return nil, err
	}
	rw.Fleet.Unprotected = f.Journal.Unprotected
	w.setRailway(rw)
	var oldLine *plan.Layout
	if f.Plan.Scenario.Realigns() {
		oldLine, err = compile(w.history.origin)
		if err != nil {
			return nil, err
		}
	}
	var economyErr, judgeErr error
	w.economy, economyErr = economy.Restore(layout, oldLine, w.running(), f.Economy)
	w.judge, judgeErr = scenario.Restore(layout, f.Judge)
	if err := errors.Join(economyErr, judgeErr); err != nil {
		return nil, err
	}
	rw.Resume()
	w.readEvents()
	return w, nil
}

// compile compiles the map inside a file.
func compile(p *plan.Plan) (*plan.Layout, error) {
	if p == nil {
		return nil, errors.New("it holds no map")
	}
	l, problems := plan.Compile(p)
	for _, problem := range problems {
		if !problem.Warning {
			return nil, fmt.Errorf("its map has an error: %s", problem.Message)
		}
	}
	return l, nil
}
