package sim

import (
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// A railway is one layout and the trains on it. An edit builds another.
type railway struct {
	world   *World
	layout  *plan.Layout
	now     Tick
	cuts    []track.Span  // where edits have found trains, which divides sections too
	closed  []PlatformRef // platforms that are out of use
	graph   *section.Graph
	signals *interlock.Interlock

	runners []runner
	handles []Train
	byID    map[string]*runner

	gate    gate
	traffic traffic
	watch   watch
}

// PlatformRef names a platform by its ids.
type PlatformRef struct {
	Station  string `json:"station"`
	Platform string `json:"platform"`
}

// newRailway prepares a layout's track and trains. None is on the map yet.
func newRailway(w *World, l *plan.Layout, cuts []track.Span, closed []PlatformRef) *railway {
	n := len(l.Services)
	rw := &railway{
		world: w, layout: l, cuts: cuts, closed: closed, graph: cutUp(l, cuts),
		runners: make([]runner, n), handles: make([]Train, n), byID: make(map[string]*runner, n), traffic: newTraffic(n),
	}
	rw.signals = interlock.New(rw.graph, n, fleet{rw})
	for i, s := range l.Signals {
		if s.Manual {
			rw.signals.SetManual(i, true)
		}
	}
	for _, ref := range closed {
		if p, ok := rw.platform(ref); ok {
			for s, end := rw.graph.Within(p.Span); s < end; s++ {
				rw.signals.Close(s)
			}
		}
	}
	physics := map[*train.Stock]*train.Physics{}
	for i := range l.Services {
		s, r := &l.Services[i], &rw.runners[i]
		if physics[s.Stock] == nil {
			physics[s.Stock] = train.NewPhysics(s.Stock)
		}
		*r = runner{mover: &rw.traffic.movers[i], rw: rw, index: interlock.Train(i), service: s}
		r.physics = physics[s.Stock]
		rw.handles[i], rw.byID[s.ID] = Train{r}, r
	}
	return rw
}

// cutUp divides a layout into sections, so that trains start in whole ones.
func cutUp(l *plan.Layout, cuts []track.Span) *section.Graph {
	signals := make([]section.Signal, len(l.Signals))
	for i, s := range l.Signals {
		signals[i] = section.Signal{Position: s.Position, Fouling: s.Fouling}
	}
	var platforms []track.Span
	for _, s := range l.Stations {
		for _, p := range s.Platforms {
			platforms = append(platforms, p.Span)
		}
	}
	cuts = slices.Clone(cuts)
	for _, s := range l.Services {
		for _, head := range s.Starts {
			body, _ := section.Behind(l.Net, head, s.Stock.Length())
			for _, run := range body {
				cuts = append(cuts, run.Span())
			}
		}
	}
	return section.Cut(l.Net, signals, platforms, cuts)
}

// open puts the trains where the map starts them.
func (rw *railway) open() {
	for i := range rw.runners {
		if r := &rw.runners[i]; !r.service.Enters {
			s := r.startAt(r.service.Starts[0])
			r.describe(s.body[0])
			rw.signals.Place(r.index, s.body, -r.length(), 0, s.progress)
			r.Phase = running
		}
	}
	rw.expectTrains()
	rw.signals.Open()
	rw.signals.Warm()
	for i := range rw.runners {
		if r := &rw.runners[i]; r.onMap() {
			r.begin(r.service.Starts[0])
		}
	}
	rw.admitTrains()
	rw.setRoutes()
}

// setRoutes gives track to the trains that have asked for it.
func (rw *railway) setRoutes() {
	for _, t := range rw.signals.Serve(interlock.Tick(rw.now)) {
		r := &rw.runners[t]
		r.report(Deadlock, &rw.runners[rw.signals.Request(t).Blocker], r.waitingPlace())
	}
}

func (rw *railway) platform(ref PlatformRef) (*plan.PlacedPlatform, bool) {
	for _, s := range rw.layout.Stations {
		if i := slices.IndexFunc(s.Platforms, func(p plan.PlacedPlatform) bool { return p.ID == ref.Platform }); s.ID == ref.Station && i >= 0 {
			return &s.Platforms[i], true
		}
	}
	return nil, false
}

// fleet is the trains as the interlocking sees them.
type fleet struct{ *railway }

func (f fleet) Head(t interlock.Train) (track.Dist, bool) {
	m := f.runners[t].motion()
	return m.At, m.Speed == 0
}

func (f fleet) Busy(t interlock.Train) bool { return f.runners[t].busy() }
func (f fleet) Changed(t interlock.Train)   { f.runners[t].survey() }
func (f fleet) Granted(t interlock.Train)   { f.runners[t].granted() }
func (f fleet) Nudge(t interlock.Train)     { f.runners[t].setOff() }
