package train_test

import (
	"math/rand/v2"
	"testing"

	"railsim/track"
	"railsim/train"
)

const stepsInSecond = 50

// coast returns how many seconds a train takes from rest to a stop.
func coast(p *train.Physics, line train.Line, stop track.Dist, c train.Coasting) (seconds float64) {
	var m train.Motion
	for o := p.Look(line, 0, stop); seconds == 0 || m.Speed > 0; seconds += train.Step.Seconds() {
		if m.At >= o.Until {
			o = p.Look(line, m.At, stop)
		}
		p.Coast(&m, &o, c)
	}
	return seconds
}

func TestATrainShutsOffPowerWhereKinematicsSays(t *testing.T) {
	// With no resistance it keeps its speed. 10 m/s comes after 125 m, and 3 km then
	// take 300 s, with 12.5 s lost in starting and 6.25 s in stopping.
	c := train.NewPhysics(simple()).PlanCoasting(train.Motion{}, level(200), []train.Deadline{{At: 3 * track.Kilometre, Steps: 319 * stepsInSecond}})
	near(t, "the place", c.From.Metres(), 125, 5)
}

func TestATrainDoesNotCoastIntoBeingLateAtAPassOrItsStop(t *testing.T) {
	// Flat out it takes 75 s for the first kilometre, and 187.5 s for all three.
	for _, seconds := range [][2]int64{{70, 400}, {100, 180}} {
		deadlines := []train.Deadline{{At: track.Kilometre, Steps: seconds[0] * stepsInSecond}, {At: 3 * track.Kilometre, Steps: seconds[1] * stepsInSecond}}
		if c := train.NewPhysics(simple()).PlanCoasting(train.Motion{}, level(72), deadlines); c != (train.Coasting{}) {
			t.Errorf("given %d s it coasts as %+v", seconds, c)
		}
	}
}

func TestCoastingUsesTheTimeInHandAndNoMore(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		stock, _ := train.Builtin([]train.Kind{train.EMU, train.Railcar, train.Express}[r.IntN(3)])
		var line train.Line
		var stop track.Dist
		for range 1 + r.IntN(4) {
			stop += track.Dist(400+r.IntN(1600)) * track.Metre
			line = append(line, train.Stretch{End: stop, Limit: train.SpeedOf(track.KMH(45 + r.IntN(75))), Grade: train.SlopeOf(float64(r.IntN(12)))})
		}
		p := train.NewPhysics(&stock)
		least, _ := p.RunningTime(train.Motion{}, line, stop)
		allowed := least * int64(102+r.IntN(50)) / 100
		took := coast(p, line, stop, p.PlanCoasting(train.Motion{}, line, []train.Deadline{{At: stop, Steps: allowed}}))
		if booked := float64(allowed) / stepsInSecond; took > booked+1 || took < 0.98*booked {
			t.Errorf("with seed %d it takes %.1f s of %.1f", seed, took, booked)
		}
	}
}
