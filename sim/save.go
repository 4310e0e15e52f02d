package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"railsim/sim/internal/trail"
	"railsim/sim/plan"
)

// worldState is all that decides how a world goes on, and all that it reports.
type worldState struct {
	Plan    *plan.Plan    `json:"map"`
	Railway *railwayState `json:"railway"`
	Journal *journal      `json:"journal"`
	Judge   *judge        `json:"judge"`
	Trade   *trade        `json:"trade"`
}

func (w *World) state() worldState {
	return worldState{w.Layout().Plan, w.railway.state(), &w.journal, &w.judge, &w.trade}
}

// Hash returns a digest of the world's whole state, its map included. Two
// worlds with the same hash go on alike.
func (w *World) Hash() string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(w.state()); err != nil {
		panic(err) // the state is plain data, and a compiled plan has no NaN
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

type saveFile struct {
	Rules int `json:"rules"`
	worldState
	// With these, a restored world can still write its replay.
	Origin      *plan.Plan `json:"origin,omitempty"` // the map before any edit
	OriginRules int        `json:"origin_rules"`
	Commands    []stamped  `json:"commands,omitempty"`

	Trails []trail.Trail `json:"trails,omitempty"`
}

// Save writes the whole world, with its map inside.
func (w *World) Save(out io.Writer) error {
	f := saveFile{Rules: rules, worldState: w.state(), OriginRules: w.history.firstRules(), Commands: w.history.commands, Trails: w.trails.Trails()}
	if w.history.origin != f.Plan {
		f.Origin = w.history.origin
	}
	return writeFile(out, "save", &f)
}

// Restore reads a save. The world goes on exactly as the saved one would have,
// unless the rules have changed since; then it goes on from the same places.
func Restore(in io.Reader) (*World, error) {
	f, err := readFile[saveFile](in, "save", ErrNotSave)
	if err != nil {
		return nil, err
	}
	w, err := f.world()
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return w, nil
}

func (f *saveFile) world() (*World, error) {
	layout, err := compile(f.Plan)
	if err != nil {
		return nil, err
	}
	j := f.Journal
	if f.Railway == nil || j == nil || f.Judge == nil || f.Trade == nil ||
		len(j.Met) != len(f.Plan.Expect) || int64(len(j.Recent)) != min(j.Count, keptEvents) {
		return nil, errors.New("part of it is missing")
	}
	w := &World{journal: *j, judge: *f.Judge, trade: *f.Trade, history: history{f.Origin, f.OriginRules, f.Commands}}
	w.trails = trail.Resume(f.Trails)
	if f.Origin == nil {
		w.history.origin = f.Plan
	}
	if f.Rules != rules {
		f.Railway.loosen()
	}
	if w.railway, err = restore(w, layout, f.Railway); err != nil {
		return nil, err
	}
	if err := errors.Join(w.trade.resume(w), w.judge.resume(w)); err != nil {
		return nil, err
	}
	w.railway.signals.Warm()
	w.railway.start(f.Railway.Intent == nil)
	return w, nil
}
