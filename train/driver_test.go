package train_test

import (
	"testing"

	"railsim/track"
	"railsim/train"
)

func TestRunningTimeIsWhatKinematicsGives(t *testing.T) {
	// At 0.4 m/s² it takes 500 m and 50 s to reach 20 m/s, and 250 m and 25 s to stop.
	for start, want := range map[track.KMH]float64{0: 50 + 112.5 + 25, 72: 137.5 + 25} {
		steps, arrives := train.NewPhysics(simple()).RunningTime(train.Motion{Speed: train.SpeedOf(start)}, level(72), 3*track.Kilometre)
		near(t, "the time", float64(steps)*train.Step.Seconds(), want, 0.1)
		if !arrives {
			t.Errorf("from %g km/h it does not arrive", start)
		}
	}
}

func TestRunningTimeIsThatOfDrivingStepByStep(t *testing.T) {
	line := train.Line{
		{End: 2 * track.Kilometre, Limit: train.SpeedOf(90)},
		{End: 3 * track.Kilometre, Limit: train.SpeedOf(40), Grade: train.SlopeOf(20)},
		{End: far, Limit: train.SpeedOf(70), Grade: train.SlopeOf(-10)},
	}
	steps, _ := train.NewPhysics(simple()).RunningTime(train.Motion{}, line, 6*track.Kilometre)
	_, want := drive(simple(), train.Motion{}, line, 6*track.Kilometre, func(train.Motion) {})
	near(t, "the time", float64(steps)*train.Step.Seconds(), want, 2*train.Step.Seconds())
}

func TestATrainThatStallsHasNoRunningTime(t *testing.T) {
	// 60 ‰ holds 100 t back with 59 kN, and the train pulls with 50.
	line := train.Line{{End: far, Limit: train.SpeedOf(72), Grade: train.SlopeOf(60)}}
	if _, arrives := train.NewPhysics(simple()).RunningTime(train.Motion{Speed: train.SpeedOf(36)}, line, 3*track.Kilometre); arrives {
		t.Error("it arrives")
	}
}
