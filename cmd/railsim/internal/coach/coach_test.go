package coach

import (
	"testing"
	"time"

	"railsim/cmd/railsim/internal/advice"
	"railsim/cmd/railsim/internal/lang"
	"railsim/maps"
	"railsim/sim"
	"railsim/train"
)

func TestEveryLossRatingEndingAndAdviceIsWorded(t *testing.T) {
	var ids []string
	for k := range sim.LossGoals + 1 {
		ids = append(ids, "loss."+k.String(), "tip."+k.String())
	}
	for r := range sim.StopMissed + 1 {
		ids = append(ids, "rating."+r.String())
	}
	for e := sim.Won; e <= sim.Gridlocked; e++ {
		ids = append(ids, "ending."+e.String()+".title", "ending."+e.String()+".why")
	}
	for _, reason := range advice.Reasons() {
		ids = append(ids, "because."+string(reason))
	}
	for _, action := range []advice.Action{advice.Keep, advice.Power, advice.Brake, advice.Coast, advice.Reverse, advice.Emergency} {
		for _, n := range []train.Notch{train.FullBrake, train.Coast, train.FullPower} {
			id, key := instruction(advice.Advice{Action: action, Notch: n}, -n)
			ids = append(ids, id)
			if action != advice.Keep && key.Name == "" {
				t.Errorf("%s names no key", id)
			}
		}
	}
	for _, id := range ids {
		if lang.New().T(id) == id {
			t.Errorf("there is no message %q", id)
		}
	}
}

func TestTheCountdownIsForWhicheverDeadlineComesFirst(t *testing.T) {
	for _, c := range []struct{ timeLimit, want string }{{"10 min", "08:03:30"}, {"2 min", "the time limit"}} {
		doc := maps.Parse("deadlines.yaml", []byte(`
nodes: {west: {at: [0, 0]}}
tracks: {line: {from: west, path: [{straight: 500}]}}
scenario:
  role: build
  time_limit: `+c.timeLimit+`
  goals:
    - {text: Last, when: {track: 9000}, by: "08:05"}
    - {text: Met, when: {track: 100}, by: "08:01"}
    - {text: Next, when: {track: 2000}, by: "08:03:30"}
`))
		if err := doc.Err(); err != nil {
			t.Fatal(err)
		}
		w := sim.New(doc.Layout)
		w.Run(time.Second)
		got := "the time limit"
		if by, ok := goalDeadline(w.Game(), doc.Layout); ok {
			got = shortClock(by)
		}
		if got != c.want {
			t.Errorf("with a time limit of %s, the countdown is for %s, not %s", c.timeLimit, got, c.want)
		}
	}
}

func TestARefundIsNotShownAsNegativeSpending(t *testing.T) {
	spent, _ := spending(60_000)
	if label, sum := spending(-60_000); label == spent || sum != 60_000 {
		t.Errorf("it is shown as %s, %d", label, sum)
	}
}
