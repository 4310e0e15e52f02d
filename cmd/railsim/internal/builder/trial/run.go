package trial

import (
	"slices"
	"time"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A run is one world in which a service is offered some trains. As in the game,
// the trains that the railway already has take their places first.
type run struct {
	world    *sim.World
	service  plan.Train // with as many trains as are offered
	offered  bool
	patience time.Duration // how long to wait for one more train
	lastGain time.Duration // when one last entered, or began to work
	entered  int           // before the offer: of the trains already there
	working  int
	over     bool
}

func newRun(l *plan.Layout, service plan.Train, trains int) *run {
	site := gesture.Site{Layout: l}
	service.Count = trains
	// Passengers and a scenario do not alter who may enter, and a budget would refuse the offer.
	bare := *l.Plan
	bare.Scenario, bare.Towns, bare.Expect, bare.Trains = nil, nil, nil, neighbours(site, service)
	start, _ := l.Recompile(&bare)
	if start == nil {
		return &run{over: true}
	}
	return &run{world: sim.New(start), service: service, patience: patience(site, service)}
}

// neighbours returns the plan's services that could share track with one.
func neighbours(s gesture.Site, service plan.Train) (near []plan.Train) {
	var starts []track.Position
	for _, p := range places(s, service) {
		starts = append(starts, p, p.Reverse())
	}
	reached := map[track.ID]bool{}
	for path := range s.Net.Search(starts, nil) {
		reached[s.Net.End(path.Way).Track] = true
	}
	for _, t := range s.Plan.Trains {
		if slices.ContainsFunc(places(s, t), func(p track.Position) bool { return reached[p.Track] }) {
			near = append(near, t)
		}
	}
	return near
}

// places returns where a service starts, and the platforms at which it may stop.
func places(s gesture.Site, t plan.Train) (all []track.Position) {
	if id, ok := s.TrackID(t.Track); ok && t.At != nil {
		all = append(all, track.Position{Track: id, At: t.At.Dist(), Facing: track.Forward})
	}
	for _, stop := range t.Stops {
		for _, p := range s.Stations[s.StationIndex(stop.Station)].Platforms {
			all = append(all, p.Mark(track.Forward))
		}
	}
	return all
}

// patience allows for a slow lap, since a gap for one more train may come only
// once in each.
func patience(s gesture.Site, service plan.Train) time.Duration {
	const least, perStop, perKilometre = 30 * time.Minute, 2 * time.Minute, 3 * time.Minute
	lap := 0.0
	for i, stop := range service.Stops {
		next := service.Stops[(i+1)%len(service.Stops)]
		lap += s.StationPlace(stop.Station).Dist(s.StationPlace(next.Station))
	}
	return least + perStop*time.Duration(len(service.Stops)) + perKilometre*time.Duration(lap/1000)
}

// advance runs the world for a few seconds.
func (r *run) advance() {
	if r.over {
		return
	}
	r.world.Run(5 * time.Second)
	if r.offered {
		r.countWorking()
	} else if r.countEntered() || r.outOfPatience() {
		r.offer()
	}
}

func (r *run) outOfPatience() bool { return r.world.Now().Duration()-r.lastGain > r.patience }

// countEntered counts the trains that were due at the start and have entered,
// and reports whether that is all of them.
func (r *run) countEntered() (all bool) {
	due, entered := 0, 0
	for _, t := range r.world.Trains() {
		if t.Service().Enter == 0 {
			due++
			if t.OnMap() || t.Distance() > 0 {
				entered++
			}
		}
	}
	if entered > r.entered {
		r.entered, r.lastGain = entered, r.world.Now().Duration()
	}
	return entered == due
}

func (r *run) offer() {
	var patch plan.Patch
	patch.Trains.Put(r.service)
	r.offered, r.lastGain = true, r.world.Now().Duration()
	r.over = r.world.Do(sim.Edit{Patch: patch}) != nil
}

func (r *run) countWorking() {
	entries, working := r.world.Layout().Plan.Trains, 0
	for _, t := range r.world.Trains() {
		if entries[t.Service().Entry].ID == r.service.ID && works(t) {
			working++
		}
	}
	if working > r.working {
		r.working, r.lastGain = working, r.world.Now().Duration()
	}
	r.over = r.working == r.service.Count || r.outOfPatience()
}

func works(t sim.Train) bool {
	if len(t.Service().Stops) < 2 {
		return t.OnMap() || t.Distance() > 0
	}
	return len(t.Calls()) > 1
}
