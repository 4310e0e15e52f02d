package gesture

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

// gesture makes a gesture at random, mostly on or near the track.
func (p *player) gesture(rng *rand.Rand) (plan.Patch, error) {
	somewhere := func() track.Point { return track.Point{X: rng.Float64() * 3000, Y: rng.Float64() * 3000} }
	near := func() track.Point {
		if len(p.Net.Tracks) == 0 {
			return somewhere()
		}
		t := p.Net.Tracks[rng.IntN(len(p.Net.Tracks))]
		return offset(t.Pose(track.Dist(float64(t.Length)*(rng.Float64()*1.8-0.2))), rng.NormFloat64()*3).Point
	}
	a, err := p.SnapToTrack(near(), 20)
	b, _ := p.SnapToTrack(near(), 20)
	st := Style{Speed: []plan.KMH{0, 0, 60, 160}[rng.IntN(4)], Layer: rng.IntN(4) / 3, Grade: plan.Permille(rng.IntN(4) / 3 * 10)}
	switch choice := rng.IntN(14); {
	case err != nil || choice < 4:
		return Lay(p.Site, p.Snap(near(), 3), p.Snap(somewhere(), 3), st)
	case choice < 6:
		return Lay(p.Site, p.Snap(near(), 3), p.Snap(near(), 3), st)
	case choice == 6:
		return Loop(p.Site, a, b)
	case choice == 7:
		return Double(p.Site, a, b)
	case choice == 8:
		return Crossover(p.Site, a, rng.IntN(2) == 0)
	case choice == 9:
		return AddSignal(p.Site, a, false)
	case choice == 10:
		return AddPlatform(p.Site, a, 120)
	case choice == 11:
		return LoopAround(p.Site, a)
	case choice == 12:
		return LayFreehand(p.Site, NewFreehand(p.Snap(near(), 3), p.Snap(near(), 3)), st)
	}
	// A connect that eased out of a curve lies a little differently once that has
	// gone, so a Bézier that ends on it can stop a removal. The preview says so.
	if patch := RemoveTrack(p.Site, a.On); p.Preview(patch).After != nil || !strings.Contains(p.yaml(), "bezier") {
		return patch, nil
	}
	return plan.Patch{}, NoFit
}

// reloaded returns a history as a saved game would give it back.
func reloaded(t *testing.T, h *History) (again History) {
	data, err := json.Marshal(h)
	if err == nil {
		err = json.Unmarshal(data, &again)
	}
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestAnyGesturesGiveASoundMapThatUndoesAndRedoesAfterAReload(t *testing.T) {
	for seed := range uint64(12) {
		rng, p := rand.New(rand.NewPCG(seed, 9)), newPlayer(t)
		var history History
		plans := []*plan.Plan{p.Plan}
		edit := func(patch plan.Patch) bool {
			preview := p.Preview(patch)
			if preview.After == nil {
				text, _ := json.Marshal(patch)
				t.Fatalf("seed %d: %s gives %v on\n%s", seed, text, preview.Problems, p.yaml())
			}
			p.Layout = preview.After
			return true
		}
		for range 30 {
			if patch, err := p.gesture(rng); err == nil && history.Do(p.Plan, patch, edit) {
				plans = append(plans, p.Plan)
			}
		}
		if len(p.Plan.Tracks) > 0 {
			if saved := maps.Parse("built.yaml", []byte(p.yaml())); saved.Err() != nil || saved.Layout.Length() != p.Length() {
				t.Fatalf("seed %d does not read back: %v", seed, saved.Err())
			}
		}
		history = reloaded(t, &history)
		for _, want := range slices.Backward(plans[:len(plans)-1]) {
			if !history.Undo(p.Plan, edit) || !reflect.DeepEqual(p.Plan, want) {
				t.Fatalf("seed %d: undo gives another plan", seed)
			}
		}
		history = reloaded(t, &history)
		for history.Redo(p.Plan, edit) {
		}
		if !reflect.DeepEqual(p.Plan, plans[len(plans)-1]) {
			t.Fatalf("seed %d: redo gives another plan", seed)
		}
	}
}

func TestARefusedUndoCanBeTriedAgain(t *testing.T) {
	var history History
	var patch plan.Patch
	patch.Signals.Put(plan.Signal{ID: "s1"})
	history.Do(new(plan.Plan), patch, func(plan.Patch) bool { return true })
	if history.Undo(new(plan.Plan), func(plan.Patch) bool { return false }) || !history.CanUndo() || history.CanRedo() {
		t.Error("the history moved")
	}
}
