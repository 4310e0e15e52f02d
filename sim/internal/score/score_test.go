package score

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var easy = Tolerance{Error: 5000, Delay: 10_000}

func (l *Leg) rideFor(seconds int, s Sample) {
	for range seconds * stepsPerSecond {
		l.Ride(s)
	}
}

func TestAStopIsMarkedOnPlaceAndTime(t *testing.T) {
	for name, c := range map[string]struct {
		stop Stop
		want Verdict
	}{
		"a tenth of the tolerance":      {Stop{Error: -500}, Verdict{Perfect, Losses{Accuracy: 10}}},
		"early":                         {Stop{Delay: -60_000}, Verdict{Perfect, Losses{}}},
		"half way to the tolerance":     {Stop{Error: 2500}, Verdict{Good, Losses{Accuracy: 50}}},
		"as far short":                  {Stop{Error: -2500}, Verdict{Good, Losses{Accuracy: 50}}},
		"three tolerances out":          {Stop{Error: 15_000}, Verdict{Fair, Losses{Accuracy: 300}}},
		"the other end of the platform": {Stop{Error: -100_000}, Verdict{Poor, Losses{Accuracy: 500}}},
		"20 s beyond the tolerance":     {Stop{Delay: 30_000}, Verdict{Good, Losses{Punctuality: 100}}},
		"run through":                   {Stop{Missed: true}, Verdict{Missed, Losses{Accuracy: Full}}},
	} {
		if got := new(Driver).Stop(c.stop, easy); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestNoFaultIsErasedByAMissedStopOrByOtherFaults(t *testing.T) {
	d := Driver{Leg: Leg{Reds: 1}}
	d.Leg.rideFor(10, Sample{Speed: 22_000 + speedGrace, Limit: 20_000})
	if got, want := d.Stop(Stop{Missed: true}, easy).Losses, (Losses{Accuracy: 400, Overspeed: 100, Reds: 500}); got != want {
		t.Errorf("a missed stop: got %v, want %v", got, want)
	}
	d.Leg = Leg{Reds: 2}
	if got, want := d.Stop(Stop{Error: 100_000, Delay: 200_000}, easy).Losses, (Losses{Accuracy: 250, Punctuality: 250, Reds: 500}); got != want {
		t.Errorf("twice what a leg can lose: got %v, want %v", got, want)
	}
}

func TestOverspeedCostsFivePointsForEachMetreGained(t *testing.T) {
	var l Leg
	l.rideFor(60, Sample{Speed: 20_000 + speedGrace, Limit: 20_000})
	l.rideFor(10, Sample{Speed: 22_000 + speedGrace, Limit: 20_000})
	if got, want := l.losses(), (Losses{Overspeed: 100}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATransitionTakesTheSwayOutOfACurve(t *testing.T) {
	const across = 800
	var eased, abrupt Leg
	for step := range int64(3 * stepsPerSecond) {
		eased.Ride(Sample{Across: across * step / (3 * stepsPerSecond)})
	}
	eased.rideFor(10, Sample{Across: across})
	abrupt.rideFor(13, Sample{Across: across})

	if got := eased.losses()[Sway]; got != 0 {
		t.Errorf("the eased curve lost %d points", got)
	}
	if got, want := abrupt.losses()[Sway], (across-easyJerkAcross)/5; got != want {
		t.Errorf("the abrupt curve lost %d points, want %d", got, want)
	}
}

func TestEasingTheBrakeAvoidsTheJoltOfStopping(t *testing.T) {
	jolts := func(brakes ...int64) int {
		var d Driver
		for _, b := range brakes {
			d.Leg.rideFor(2, Sample{Along: -b})
		}
		return d.Stop(Stop{}, easy).Losses[Jolts]
	}
	if got := jolts(400, 800, 400); got != 0 {
		t.Errorf("an eased stop lost %d points", got)
	}
	if got, want := jolts(400, 800), (800-easyJerkAlong)/10; got != want {
		t.Errorf("a stop on full brake lost %d points, want %d", got, want)
	}
}

func TestADriversScoreIsTheMeanOfTheLegs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var d Driver
		legs, sum := rapid.IntRange(1, 12).Draw(t, "legs"), 0
		for range legs {
			d.Leg.Reds = rapid.IntRange(0, 3).Draw(t, "reds")
			d.Leg.rideFor(1, Sample{
				Speed: rapid.Int64Range(0, 90_000).Draw(t, "speed"),
				Along: rapid.Int64Range(-3000, 3000).Draw(t, "along"),
			})
			sum += d.Stop(Stop{
				Error: rapid.Int64Range(-50_000, 50_000).Draw(t, "error"),
				Delay: rapid.Int64Range(-1e6, 1e6).Draw(t, "delay"),
			}, easy).Losses.Score()
		}
		if got, mean := d.Losses(legs).Score(), (sum+legs-1)/legs; got != mean {
			t.Fatalf("score %d, want %d", got, mean)
		}
	})
}

func TestADispatcherLosesAPointForTwoSecondsOfDelay(t *testing.T) {
	var d Dispatcher
	for _, delay := range []int64{-50_000, 10_000, 70_000, 50_000} {
		d.Arrive(delay, easy)
	}
	if got, want := d.Losses().Score(), Full-(60+40)/2; got != want {
		t.Errorf("score %d, want %d", got, want)
	}
}

func TestABuilderPaysForTheSecondHalfOfTimeAndMoney(t *testing.T) {
	if got, want := Builder(45, 60, 400, 1000), (Losses{Time: 250}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := Builder(45, 0, 2000, 1000), (Losses{Spending: 500}); got != want {
		t.Errorf("with no time limit: got %v, want %v", got, want)
	}
}

func TestReachingAThresholdEarnsItsStar(t *testing.T) {
	for score, want := range map[int]int{299: 0, 300: 1, 849: 2, 850: 3} {
		if got := Stars(score, [3]int{300, 600, 850}); got != want {
			t.Errorf("%d points: %d stars, want %d", score, got, want)
		}
	}
}

func TestALongCurveStaysSmallAndKeepsItsStops(t *testing.T) {
	const length, stop = 500_000_000, 123_456_000
	var c Curve
	for at := int64(0); at <= length; at += 1000 {
		c.Add(Point{At: at, Speed: min(max(at-stop, stop-at), 30_000)})
	}
	if n := len(c.Points); n > curvePoints || n < curvePoints/2 {
		t.Errorf("%d points", n)
	}
	if first, last := c.Points[0].At, c.Points[len(c.Points)-1].At; first != 0 || last < length-c.Stride {
		t.Errorf("the curve covers only %d to %d", first, last)
	}
	if !slices.Contains(c.Points, Point{At: stop}) {
		t.Error("the stop was thinned away")
	}
}

func TestALostGameForfeitsTheShareOfItsUnmetGoals(t *testing.T) {
	if got := (Losses{Jolts: 100}).Forfeit(2, 3).Score(); got != 900/3 {
		t.Errorf("score %d, want 300", got)
	}
}
