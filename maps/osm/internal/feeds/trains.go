package feeds

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/scheduling"
	"railsim/maps/osm/internal/signalling"
	"railsim/sim/plan"
)

// finish compiles the map with its trains carried on to the edge, and its
// signals spaced for them. A train that the compiler then finds fault with stays as it was booked.
func (f *fittedDay) finish() (*plan.Layout, error) {
	plain := map[string]bool{}
	for {
		layout, problems := f.day.Layout.Recompile(f.plan(plain))
		before := len(plain)
		maps.Copy(plain, laid.FaultyTrains(problems))
		switch {
		case len(plain) > before:
		case layout == nil:
			return nil, laid.FirstError(problems)
		default:
			return layout, nil
		}
	}
}

func (f *fittedDay) plan(plain map[string]bool) *plan.Plan {
	p := *f.day.Layout.Plan
	p.Trains = slices.Clone(p.Trains)
	formed := map[string]bool{}
	for _, t := range p.Trains {
		for _, id := range t.Forms {
			formed[id] = true
		}
	}
	start, traffic := f.day.Layout.Start, signalling.HourlyTraffic{}
	for i := range p.Trains {
		t := &p.Trains[i]
		source, added := f.day.Sources[t.ID]
		pattern, stock := f.patterns[patternKey(source.Route, stationsOn(*t))], f.stock[source.Route.ID]
		if !added || pattern == nil || pattern.Calls == nil {
			continue
		}
		traffic.Add(t, pattern.Ways)
		t.Stops = withDwells(t.Stops, stock)
		if plain[t.ID] {
			continue
		}
		if out := pattern.out; out != nil && source.CutEnd {
			traffic.Add(t, out.Ways[1:])
			t.Stops = append(t.Stops, edgeStop(out.Last()))
		}
		switch in := pattern.in; {
		case in != nil && source.CutStart:
			traffic.Add(t, in.Ways[:len(in.Ways)-1])
			f.enterAtEdge(t, *in, stock)
			start = min(start, *t.Enter/60*60)
		case !formed[t.ID]: // Left to choose, it could appear on a line that goes only part of its way.
			t.Stops[0].Platform = cmp.Or(t.Stops[0].Platform, pattern.First().ID)
		}
	}
	if start != f.day.Layout.Start {
		p.StartTime, f.day.Summary.Start = &start, &start
	}
	edges := slices.DeleteFunc(f.Stations.Plan(), func(s plan.Station) bool { return !s.Edge })
	p.Stations = slices.Concat(slices.DeleteFunc(slices.Clone(p.Stations), func(s plan.Station) bool { return s.Edge }), routing.WithoutIdleEdges(edges, p.Trains))
	p.Signals = signalling.Space(f.Stations, traffic)
	return &p
}

// briefDwell is the least that a tram or a metro stands, where its feed does not say.
const briefDwell = plan.Seconds(15)

// withDwells returns a copy of a train's stops, with the dwells that suit its stock.
func withDwells(stops []plan.Stop, stock scheduling.Consist) []plan.Stop {
	stops = slices.Clone(stops)
	for i, stop := range stops {
		timedTwice := stop.Arrive != nil && stop.Depart != nil
		if stock.Urban() && stop.Pass == nil && !timedTwice && (stop.Dwell == nil || *stop.Dwell > briefDwell) {
			stops[i].Dwell = new(briefDwell)
		}
	}
	return stops
}

func edgeStop(c routing.Call) plan.Stop {
	return plan.Stop{Station: c.Station.ID, Platform: c.ID, Dwell: new(plan.Seconds(0))}
}

// enterAtEdge has a train appear at the edge in time for its first call.
func (f *fittedDay) enterAtEdge(t *plan.Train, in routing.Trip, stock scheduling.Consist) {
	s := scheduling.Service{Trips: []routing.Trip{in}, Stock: stock}
	lead := s.ClockOf(f.Rails, 0).Total()
	first := t.Stops[0]
	enter := max(0, *first.Depart-plan.Clock(lead/time.Second))
	if first.Arrive != nil {
		enter = max(0, enter-(*first.Depart-*first.Arrive))
	}
	if t.Until != nil { // it now counts from when a run enters
		t.Until = new(*t.Until - *first.Depart + enter)
	}
	t.Enter, t.Facing = &enter, cmp.Or(laid.FacingWord(in.First().Facing), "forward")
	t.Stops = slices.Concat([]plan.Stop{edgeStop(in.First())}, t.Stops)
}
