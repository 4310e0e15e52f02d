package plan

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestPutReplacesInPlaceOrAddsLast(t *testing.T) {
	var edit Patch
	edit.Tracks.Put(Track{ID: "spur"})
	edit.Tracks.Put(Track{ID: "main", Speed: 60})
	edit.Tracks.Remove("loop")
	p, _ := loopLine().Apply(edit)
	if !slices.Equal(idsOf(p.Tracks), []string{"approach", "main", "exit", "spur"}) || p.Tracks[1].Speed != 60 {
		t.Errorf("tracks are %+v", p.Tracks)
	}
}

func TestUndoRestoresThePlanInItsOrderEvenFromJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	p := new(Plan)
	for range 300 {
		var edit Patch
		for range rng.IntN(6) {
			if id := fmt.Sprint(rng.IntN(8)); rng.IntN(2) == 0 {
				edit.Signals.Remove(id)
			} else {
				edit.Signals.Put(Signal{ID: id, At: Metres(rng.Float64())})
			}
		}
		before := slices.Clone(p.Signals)
		next, undo := p.Apply(edit)
		data, _ := json.Marshal(undo)
		var read Patch
		if err := json.Unmarshal(data, &read); err != nil {
			t.Fatal(err)
		}
		if back, _ := next.Apply(read); !reflect.DeepEqual(back, p) || !slices.Equal(p.Signals, before) {
			t.Fatalf("%v became %v, and then %v", before, next.Signals, back.Signals)
		}
		p = next
	}
}
