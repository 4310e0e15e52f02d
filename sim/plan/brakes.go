package plan

import (
	"math"
	"slices"

	"railsim/track"
)

// checkBrakes warns of each stock that meets a grade on which its full service
// brake cannot hold it. The automatic driver is let off, but a player runs away.
func checkBrakes(l *Layout, r *report) {
	steepest := 0.0
	for _, t := range l.Net.Tracks {
		for _, g := range t.Grades {
			steepest = max(steepest, math.Abs(g.Permille))
		}
	}
	warned := map[string]bool{}
	for i := range l.Services {
		s := &l.Services[i]
		entry, holds := &l.Plan.Trains[s.Entry], s.Stock.SteepestHeld()
		if holds >= steepest || s.Constant != nil || warned[entry.Stock] || i > 0 && l.Services[i-1].Entry == s.Entry {
			continue
		}
		at, fall, found := descent(l, waysOf(l, s), holds, s.Stock.Length()/2)
		if !found {
			continue
		}
		warned[entry.Stock] = true
		r.warnf(keyPath{"trains", entry.ID}, "the brake of train %q holds it on at most %.0f‰, but track %q falls at %.4g‰, so a player cannot stop it there",
			entry.ID, math.Floor(holds), l.Net.Tracks[at.Track].Name, fall).at(l.Net.Pose(at).Point).
			hintf("ease the grade, or give its stock a brake of over %.2f m/s²", math.Ceil(s.Stock.Brake*fall/holds*100)/100)
	}
}

// waysOf returns the shortest ways from a train's start through its stops or,
// if it has none, straight ahead.
func waysOf(l *Layout, s *Service) (ways []track.Way) {
	from := s.Starts
	if len(s.Stops) == 0 {
		for next := []track.Way{l.Net.WayAt(from[0])}; len(next) > 0 && len(ways) < len(l.Net.Edges); next = l.Net.Next(next[0]) {
			ways = append(ways, next[0])
		}
		return ways
	}
	stops := s.Stops
	if s.Then == Repeat {
		stops = append(slices.Clip(stops), stops[0])
	}
	if startsAtStop(l, s) {
		stops = stops[1:]
	}
	cost := func(p *track.Path) float64 {
		if l.Net.Tracks[l.Net.End(p.Way).Track].Only == -p.Way.Facing() {
			return math.Inf(1)
		}
		return l.Net.Edges[p.Way.Edge()].Length().Metres()
	}
	for _, stop := range stops {
		platforms := platformsOf(l, stop)
		for path := range l.Net.Search([]track.Position{from[0], from[0].Reverse()}, cost) {
			facing := path.Way.Facing()
			i := slices.IndexFunc(platforms, func(p PlacedPlatform) bool {
				mark := p.Mark(facing)
				return l.Net.WayAt(mark) == path.Way && (path.Before != nil || (mark.At-from[0].At)*track.Dist(facing) > 0)
			})
			if i >= 0 {
				ways, from = append(ways, path.Ways()...), []track.Position{platforms[i].Mark(facing)}
				break
			}
		}
	}
	return ways
}

// descent finds where the ways first fall more steeply than a grade, for more
// than a length, and how steeply they fall there.
func descent(l *Layout, ways []track.Way, permille float64, length track.Dist) (at track.Position, fall float64, found bool) {
	var run track.Dist
	for _, w := range ways {
		edge := l.Net.Edges[w.Edge()]
		grades := slices.All(l.Net.Tracks[edge.Track].Grades)
		if w.Facing() == track.Backward {
			grades = slices.Backward(l.Net.Tracks[edge.Track].Grades)
		}
		for _, g := range grades {
			from, to := max(g.From, edge.From), min(g.To, edge.To)
			fall = -g.Permille * float64(w.Facing())
			switch {
			case from >= to:
			case fall <= permille:
				run = 0
			case run+to-from > length:
				return track.Position{Track: edge.Track, At: (from + to) / 2}, fall, true
			default:
				run += to - from
			}
		}
	}
	return at, 0, false
}
