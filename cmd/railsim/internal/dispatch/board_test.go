package dispatch

import (
	"testing"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

func TestTheBoardNamesTheStationAtWhichATrainTurnsBack(t *testing.T) {
	var stations []plan.PlacedStation
	for _, name := range []string{"A", "B", "C"} {
		stations = append(stations, plan.PlacedStation{Name: plan.Text{En: name}})
	}
	for _, c := range []struct {
		stops string
		then  plan.Then
		at    int
		want  string
	}{
		{"ABC", plan.Stay, 0, "C"}, {"ABC", plan.Stay, 2, ""},
		{"ABA", plan.Leave, 0, "B"}, {"ABA", plan.Leave, 1, "A"},
		{"ABCB", plan.Repeat, 1, "C"}, {"ABCB", plan.Repeat, 2, "A"}, {"ABCBA", plan.Repeat, 4, "C"},
	} {
		service := &plan.Service{Then: c.then}
		for _, name := range c.stops {
			service.Stops = append(service.Stops, plan.BookedStop{Station: int(name - 'A')})
		}
		if got := destination(stations, service, c.at+1, plan.Text{En: c.stops[c.at : c.at+1]}); got.En != c.want {
			t.Errorf("at stop %d of %s, the train is for %q, want %q", c.at, c.stops, got.En, c.want)
		}
	}
}

var english = lang.New(lang.English)

// rushHour is the scenario, which starts at 07:45.
type rushHour struct {
	*sim.World
	t *testing.T
}

func newRushHour(t *testing.T) rushHour {
	l, err := maps.Load("rush-hour")
	if err != nil {
		t.Fatal(err)
	}
	return rushHour{sim.New(l), t}
}

func (w rushHour) do(c sim.Command) {
	w.t.Helper()
	if err := w.Do(c); err != nil {
		w.t.Fatal(err)
	}
}

func (w rushHour) runUntil(minute, second plan.Clock) {
	for w.Clock(w.Now()) < 7*3600+60*minute+second {
		w.Step()
	}
}

func into(platform string) sim.SetRoute {
	return sim.SetRoute{Signal: "home", To: sim.Destination{Station: "chuo", Platform: platform}}
}

func (w rushHour) row(id string) row {
	t, _ := w.Train(id)
	var b board
	b.read(w.World, []sim.Train{t})
	return b.rows[0]
}

// expect checks where the board says that a train is, and its remark.
func (w rushHour) expect(id, where, remark string) {
	w.t.Helper()
	r, now := w.row(id), w.Clock(w.Now())
	gotRemark, _ := r.remark(english, now)
	if got := r.where(stage.Words{Lang: english, World: w.World}); got != where || gotRemark != remark {
		w.t.Errorf("at %v, %s is %q, %q; want %q, %q", now, id, got, gotRemark, where, remark)
	}
}

func TestTheBoardTellsAtFromHeadingForAndShowsNoPlatformUntilOneIsSet(t *testing.T) {
	w := newRushHour(t)
	w.runUntil(45, 5)
	w.expect("local-1", "At Sakuradai 2", "")
	w.expect("local-2", "Due at Sakuradai", "")
	w.runUntil(46, 0)
	w.expect("local-1", "To Chuo", "Needs route")
	w.do(into("3"))
	w.expect("local-1", "To Chuo 3", "")
	w.runUntil(47, 50)
	w.expect("local-1", "At Chuo 3", "")
	w.expect("local-2", "To Chuo", "Needs route")
}

func TestNeedsRouteFollowsEachOrderWhileNoTimePasses(t *testing.T) {
	w := newRushHour(t)
	w.runUntil(47, 0)
	check := func(id, signal string, route sim.SetRoute) {
		t.Helper()
		for _, c := range []struct {
			order sim.Command
			want  bool
		}{
			{sim.Hold{Train: id}, false}, {sim.Hold{Train: id, Release: true}, true},
			{sim.SetManual{Signal: signal}, false}, {sim.SetManual{Signal: signal, Manual: true}, true},
			{route, false}, {sim.CancelRoute{Signal: signal}, true}, {route, false},
		} {
			w.do(c.order)
			if got := w.row(id).needsRoute; got != c.want {
				t.Errorf("at signal %s, after %T%[2]v, a route is needed: %v", signal, c.order, got)
			}
		}
	}
	check("local-1", "home", into("2"))
	w.runUntil(50, 0)
	check("local-1", "2", sim.SetRoute{Signal: "2", To: sim.Destination{Signal: "out-1"}})
}

func TestAFailedTrainShowsItsRepairTimeAndTheDelayThatMakes(t *testing.T) {
	w := newRushHour(t)
	for i, platform := range []string{"1", "2", "3"} {
		w.runUntil(46, plan.Clock(100*i))
		w.do(into(platform))
	}
	w.runUntil(53, 0) // local-4, due at 07:51, failed outside the station at 07:52:30 for three minutes.
	w.expect("local-4", "To Chuo", "Failed: fixed in 2:30")
	if r := w.row("local-4"); !r.delayKnown || r.delay < 270*time.Second {
		t.Errorf("it cannot move before 07:55:30, but its delay is %v", r.delay)
	}
}

func TestADistanceOnTheBoardCannotBeReadAsMinutes(t *testing.T) {
	for metres, want := range map[float64]string{6.36: "Arriving", 880: "0.9 km to go", 12345: "12.3 km to go"} {
		if got := (row{distance: track.DistOf(metres), platform: "1"}).toGo(english); got != want {
			t.Errorf("%v m is %q, want %q", metres, got, want)
		}
	}
}
