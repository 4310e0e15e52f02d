package hud

import (
	"reflect"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/train"
)

func TestClearingAWreckRestartsItsTrainAndLeavesTheMapAndTheMoneyAsTheyWere(t *testing.T) {
	l, err := maps.Load("starter")
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l)
	do := func(commands ...sim.Command) {
		t.Helper()
		for _, c := range commands {
			if err := w.Do(c); err != nil {
				t.Fatal(err)
			}
		}
	}
	id := w.Trains()[0].ID()
	do(sim.SetProtection{}, sim.TakeOver{Train: id}, sim.Drive{Train: id, Controls: train.Controls{Notch: train.FullPower}})
	w.Run(5 * time.Minute)
	if status := w.Trains()[0].Status(); !status.Kind.Wrecked() {
		t.Fatalf("at full power the train has %v", status)
	}

	before, _ := w.Finance()
	r := planRestart(w, w.Trains()[:1])
	if !r.possible(w) {
		t.Fatal("the wreck cannot be cleared")
	}
	do(sim.Edit{Patch: r.remove}, sim.Edit{Patch: r.putBack})
	if after, _ := w.Finance(); after.Cash != before.Cash || !reflect.DeepEqual(w.Layout().Plan, l.Plan) {
		t.Errorf("the map has changed, or the cash, from %v to %v", before.Cash, after.Cash)
	}
	w.Run(5 * time.Minute)
	if again := w.Trains()[0]; len(again.Calls()) < 2 {
		t.Errorf("five minutes later the train has made %d calls, and is %v", len(again.Calls()), again.Status())
	}
}
