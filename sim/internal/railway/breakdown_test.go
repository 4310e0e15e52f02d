package railway_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/railgen"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/savefile"
)

// unproven returns a train that is on the map, has stops to be routed to, and has no plan.
func unproven(rw *railway.Railway) *railway.Train {
	intent := rw.Save().Intent
	for _, pose := range intent.Poses {
		t := &rw.Trains[pose.Train]
		if !rw.Regulator.Itinerary(t.ID).Over(pose.Leg) && !pose.OffMap && !slices.ContainsFunc(intent.Proof, func(m savefile.Move) bool { return m.Train == pose.Train }) {
			return t
		}
	}
	return nil
}

func TestABreakdownAtAnyMomentLeavesEveryTrainItsPlan(t *testing.T) {
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			rw, random := open(t, railgen.Railway(seed)), rand.New(rand.NewPCG(seed, 0))
			for rw.Now() < clock.Hour {
				train := &rw.Trains[random.IntN(len(rw.Trains))]
				fails := train.Speed() > 0
				if fails {
					train.SetFailed(true)
				}
				for range 1 + random.IntN(int(2*clock.Minute)) {
					step(rw)
				}
				if u := unproven(rw); u != nil {
					t.Fatalf("%s has none at %v; %s was the last to fail", u.Service.ID, rw.Now().Duration(), train.Service.ID)
				}
				if fails {
					train.SetFailed(false)
				}
			}
		})
	}
}
