package scenario

import (
	"errors"
	"math"
	"reflect"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// OnlyRealigns returns why an edit does more than realign track, or nil.
func OnlyRealigns(before, after *plan.Layout) error {
	switch {
	case !reflect.DeepEqual(withoutDistances(before.Plan), withoutDistances(after.Plan)):
		return errors.New("in this scenario track may only be realigned")
	case !slices.EqualFunc(landmarks(before), landmarks(after), func(p, q track.Point) bool { return p.Dist(q) <= track.MaxGap }):
		return errors.New("in this scenario the ends of the track, its switches and its platforms may not move")
	}
	for id, t := range after.Net.Tracks {
		was := before.Net.Tracks[id]
		if math.Abs(rise(t)-rise(was)) > 0.05 {
			return errors.New("in this scenario the track must keep its heights")
		}
		if mostCant(t) > max(mostCant(was), after.Plan.Rules(after.Plan.Tracks[id].Gauge).Max)+0.5 {
			return errors.New("in this scenario cant must keep within its limit")
		}
	}
	return nil
}

// withoutDistances returns a plan less all that realigning changes.
func withoutDistances(p *plan.Plan) plan.Plan {
	bare := *p
	bare.Nodes = changed(p.Nodes, func(n *plan.Node) { n.At = nil })
	bare.Signals = changed(p.Signals, func(s *plan.Signal) { s.At = 0 })
	bare.Trains = changed(p.Trains, func(t *plan.Train) { t.At = nil })
	bare.Stations = changed(p.Stations, func(s *plan.Station) {
		s.Platforms = changed(s.Platforms, func(p *plan.Platform) { p.From, p.To = 0, 0 })
	})
	bare.Tracks = changed(p.Tracks, func(t *plan.Track) {
		t.Path, t.Grades = nil, nil
		t.Limits = changed(t.Limits, func(l *plan.Limit) { l.From, l.To = 0, 0 })
		t.Layer.Ranges = changed(t.Layer.Ranges, func(l *plan.LayerRange) { l.From, l.To = 0, 0 })
	})
	return bare
}

func changed[T any](list []T, change func(*T)) (copies []T) {
	for _, item := range list {
		change(&item)
		copies = append(copies, item)
	}
	return copies
}

// landmarks returns where the nodes are, and the ends of the platforms.
func landmarks(l *plan.Layout) (places []track.Point) {
	for _, n := range l.Nodes {
		places = append(places, n.Point)
	}
	for _, t := range l.Net.Tracks {
		places = append(places, t.Pose(0).Point, t.Pose(t.Length).Point)
	}
	for _, station := range l.Stations {
		for _, p := range station.Platforms {
			t := l.Net.Tracks[p.Track]
			places = append(places, t.Pose(p.From).Point, t.Pose(p.To).Point)
		}
	}
	return places
}

// rise returns how far a track climbs, in metres.
func rise(t *track.Track) (metres float64) {
	for _, g := range t.Grades {
		metres += (g.To - g.From).Metres() * g.Permille / 1000
	}
	return metres
}

func mostCant(t *track.Track) (most float64) {
	for _, s := range t.Chain.Joints() {
		most = max(most, math.Abs(t.Cant(track.DistOf(s))))
	}
	return most
}

// OpenLine ends a game of realigning, with the line as it stands.
func (j *Judge) OpenLine(f Facts) {
	c, now := j.contest, f.Railway.Now()
	c.update(f)
	c.missAll()
	c.decide(now, j.losses(c).Score())
}
