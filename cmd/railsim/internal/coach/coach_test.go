package coach

import (
	"testing"

	"railsim/cmd/railsim/internal/lang"
	"railsim/sim"
)

func TestEveryLossRatingAndEndingIsWorded(t *testing.T) {
	var ids []string
	for k := range sim.LossGoals + 1 {
		ids = append(ids, "loss."+k.String(), "advice."+k.String())
	}
	for r := range sim.StopMissed + 1 {
		ids = append(ids, "rating."+r.String())
	}
	for e := sim.Won; e <= sim.Gridlocked; e++ {
		ids = append(ids, "ending."+e.String()+".title", "ending."+e.String()+".why")
	}
	for _, id := range ids {
		if lang.New().T(id) == id {
			t.Errorf("there is no message %q", id)
		}
	}
}
