package gesture

import (
	"errors"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// twoTermini is 8 km of single line, with two platforms at each end.
func twoTermini(t *testing.T) *player {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 8000, 0)
	for i, x := range []float64{0, 8000} {
		p.build(AddPlatform(p.Site, p.on(x, 0), 120))
		p.build(LoopAround(p.Site, p.on(p.Middle(p.Stations[i].Platforms[0].Span).X, 3)))
	}
	return p
}

// callsInTwoHours runs a service, and counts the calls that its trains make.
func (p *player) callsInTwoHours(trains int, watch func(sim.Train)) (calls int) {
	p.Helper()
	patch, err := AddService(p.Site, []string{p.Stations[0].ID, p.Stations[1].ID}, "emu", trains)
	before := p.Site
	p.build(patch, err)
	w := sim.New(p.Layout)
	p.Site = before
	for range 2 * 60 * 6 {
		w.Run(10 * time.Second)
		for _, t := range w.Trains() {
			if t.OnMap() && watch != nil {
				watch(t)
			}
		}
	}
	if err := w.Summary().Err(); err != nil {
		p.Fatal(err)
	}
	for _, t := range w.Trains() {
		calls += len(t.Calls())
	}
	return calls
}

// One train at a time uses a plain single line, and two with a loop half way.
func TestALoopNearlyDoublesWhatASingleLineCarries(t *testing.T) {
	p := twoTermini(t)
	plain := p.callsInTwoHours(3, nil)
	p.build(Loop(p.Site, p.on(3750, 0), p.on(4250, 3)))
	if looped := p.callsInTwoHours(3, nil); 2*looped < 3*plain {
		t.Errorf("%d calls with a loop, and %d without", looped, plain)
	}
}

func TestTrainsKeepLeftOnDoubleTrack(t *testing.T) {
	p := twoTermini(t)
	plain := p.callsInTwoHours(2, nil)
	p.build(Double(p.Site, p.on(400, 0), p.on(7600, 3)))
	net := p.Net
	doubled := p.callsInTwoHours(6, func(train sim.Train) {
		if pose := net.Pose(train.Head()); pose.X > 1000 && pose.X < 7000 && pose.Dir.X > 0 != (pose.Y > Spacing/2) {
			t.Fatalf("%s is on the right at %v", train.ID(), pose)
		}
	})
	if doubled < 4*plain {
		t.Errorf("%d calls on double track, and %d on single", doubled, plain)
	}
}

func TestALineCanBeLengthenedAndBranchedUnderATrain(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(AddPlatform(p.Site, p.on(0, 0), 120))
	p.build(AddPlatform(p.Site, p.on(3000, 0), 120))
	p.build(AddService(p.Site, []string{p.Stations[0].ID, p.Stations[1].ID}, "emu", 1))
	w := sim.New(p.Layout)
	w.Run(time.Minute)
	edit := func(patch plan.Patch, err error) {
		t.Helper()
		if err == nil {
			err = w.Do(sim.Edit{Patch: patch})
		}
		p.Layout = w.Layout()
		if err != nil {
			t.Fatal(err)
		}
	}
	edit(Lay(p.Site, p.at(3000, 0), p.at(4000, 500), Style{}))
	edit(Loop(p.Site, p.on(1200, 0), p.on(1800, 3)))
	refusal, _ := errors.AsType[*sim.Refusal](w.Can(sim.Edit{Patch: RemoveTrack(p.Site, w.Trains()[0].Head())}))
	if refusal == nil || refusal.Train != w.Trains()[0].ID() {
		t.Errorf("removing the track under the train gives %v", refusal)
	}
	w.Run(10 * time.Minute)
	if w.Summary().Err() != nil || len(w.Trains()[0].Calls()) < 3 {
		t.Errorf("after the edits: %+v", w.Summary())
	}
}

// BenchmarkClickOn500km times all that one click does, while 100 trains run:
// the gesture, its preview and price, and the edit to the world.
func BenchmarkClickOn500km(b *testing.B) {
	p := newPlayer(b)
	for y := 0.0; y < 50*2000; y += 2000 {
		p.line(Style{}, 0, y, 4000, y, 7000, y+900, 9900, y+900)
		p.build(Loop(p.Site, p.on(3000, y), p.on(3600, y+3)))
		p.build(AddPlatform(p.Site, p.on(0, y), 120))
		p.build(AddPlatform(p.Site, p.on(9900, y+900), 120))
		p.build(AddService(p.Site, []string{p.Stations[len(p.Stations)-2].ID, p.Stations[len(p.Stations)-1].ID}, "emu", 2))
	}
	w := sim.New(p.Layout)
	w.Run(5 * time.Minute)
	for b.Loop() {
		patch, _ := Lay(p.Site, p.at(1000, 0), p.at(2000, 800), Style{})
		_, undo := p.Plan.Apply(patch)
		if w.Cost(p.Preview(patch).After) <= 0 || w.Do(sim.Edit{Patch: patch}) != nil {
			b.Fatal("the branch was not built")
		}
		b.StopTimer()
		if err := w.Do(sim.Edit{Patch: undo}); err != nil {
			b.Fatal(err)
		}
		p.Layout = w.Layout()
		b.StartTimer()
	}
	b.ReportMetric(p.Length().Metres()/1000, "km")
}
