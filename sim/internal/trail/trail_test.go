package trail

import (
	"fmt"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/railtest"
	"railsim/track"
)

func TestATrailCoversTheLastTenMinutesAndLittleMore(t *testing.T) {
	var l Log
	l.Start("t", 0, Place{})
	for now := Interval; now < clock.Hour; now += Interval {
		l.Extend(now, func(string) (Place, bool) { return Place{}, true })
		if age := now - l.Of("t")[0].Tick; age < min(now, 10*clock.Minute) || age > 11*clock.Minute {
			t.Fatalf("after %v the oldest fix is %v old", now.Duration(), age.Duration())
		}
	}
}

func TestATrailOutlastsItsTrainAndThenMakesRoom(t *testing.T) {
	var l Log
	for i := range mostTrails + 1 {
		l.Start(fmt.Sprint(i), 0, Place{})
	}
	railtest.Equal(t, "fixes of one too many", len(l.Of(fmt.Sprint(mostTrails))), 0)
	gone := func(string) (Place, bool) { return Place{}, false }
	l.Extend(10*clock.Minute, gone)
	railtest.Equal(t, "fixes after ten minutes", len(l.Of("0")), 1)
	l.Extend(12*clock.Minute, gone)
	railtest.Equal(t, "fixes after twelve", len(l.Of("0")), 0)
	l.Start("new", 12*clock.Minute, Place{})
	railtest.EqualLists(t, "a new trail", l.Of("new"), []Fix{{Tick: 12 * clock.Minute}})
}

func TestATrailIsStoredToTheCentimetre(t *testing.T) {
	var l Log
	east, err := track.NewChain([]track.Bezier{{{X: 0, Y: -3.496}, {X: 1, Y: -3.496}, {X: 2, Y: -3.496}, {X: 3, Y: -3.496}}})
	if err != nil {
		t.Fatal(err)
	}
	l.Start("t", 7, Place{&track.Track{Chain: east}, 1254 * track.Millimetre})
	restored := Restore(l.Save())
	railtest.EqualLists(t, "fixes", restored.Of("t"), []Fix{{Tick: 7, point: track.Point{X: 1.25, Y: -3.5}}})
}
