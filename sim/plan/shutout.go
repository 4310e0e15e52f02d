package plan

import (
	"cmp"
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// The checks in this file warn of trains that can never enter. Each proves its
// case from the map alone; a line that is merely too full is found by running it.

// checkStandingTrains warns of a train whose every starting place lies under a
// train that never moves.
func (b *serviceCompiler) checkStandingTrains() {
	l := b.layout
	on := map[track.ID][]standing{}
	for i := range l.Services {
		if s := &l.Services[i]; neverMoves(l, s) {
			body, _ := section.Behind(l.Net, s.Starts[0], s.Stock.Length())
			for _, run := range body {
				on[run.Track] = append(on[run.Track], standing{run.Span(), s})
			}
		}
	}
	if len(on) == 0 {
		return
	}
	occupant := func(head track.Position, length track.Dist) *Service {
		body, _ := section.Behind(l.Net, head, length)
		for _, run := range body {
			if i := slices.IndexFunc(on[run.Track], func(s standing) bool { return s.Overlaps(run.Span()) }); i >= 0 {
				return on[run.Track][i].Service
			}
		}
		return nil
	}
	warned := map[int]bool{} // by entry, so that a pattern has one warning
	for _, s := range l.Services {
		free := func(head track.Position) bool { return occupant(head, s.Stock.Length()) == nil }
		if s.Enters && !warned[s.Entry] && !slices.ContainsFunc(s.Starts, free) {
			warned[s.Entry] = true
			b.warnf(b.pathOf(&s), "train %q can never enter: train %q stands in its place, and never moves", s.ID, occupant(s.Starts[0], s.Stock.Length()).ID).
				hintf("start one of them somewhere else").at(l.Net.Pose(s.Starts[0]).Point)
		}
	}
}

func (b *serviceCompiler) pathOf(s *Service) keyPath {
	return keyPath{"trains", b.plan.Trains[s.Entry].ID}
}

// neverMoves reports whether a train is placed at the start, and has nowhere to go.
func neverMoves(l *Layout, s *Service) bool {
	switch {
	case s.Enters:
		return false
	case s.Constant != nil:
		return *s.Constant == 0
	}
	return len(s.Stops) == 0 || len(s.Stops) == 1 && s.Then == Stay && startsAtStop(l, s)
}

// A shuttle is a train that runs for ever between two places on a plain line.
type shuttle struct {
	*Service
	line     int
	from, to track.Dist // along the line
}

// checkPlainLines warns of two shuttles that would have to pass each other on a
// line with no switch. Trains keep their order there, so the one that turns back
// further along at one end must do so at the other too.
func (b *serviceCompiler) checkPlainLines() {
	l := b.layout
	lines := plainLines(l.Net)
	var shuttles []shuttle
	for i := range l.Services {
		if s, ok := shuttleOn(l, lines, &l.Services[i]); ok {
			shuttles = append(shuttles, s)
		}
	}
	slices.SortStableFunc(shuttles, func(a, b shuttle) int { return cmp.Or(a.line-b.line, cmp.Compare(a.from, b.from)) })
	warned := map[int]bool{} // by entry
	for i := 1; i < len(shuttles); i++ {
		first, second := shuttles[i-1], shuttles[i]
		if first.line != second.line || first.from < second.from && first.to < second.to {
			continue
		}
		if !second.Enters {
			first, second = second, first
		}
		if second.Enters && !warned[second.Entry] {
			warned[second.Entry] = true
			b.warnf(b.pathOf(second.Service), "trains %q and %q repeat on a line where they cannot pass, so one of them can never enter", first.ID, second.ID).
				hintf("add a passing loop or a second platform, or remove one train").at(l.Net.Pose(second.Starts[0]).Point)
		}
	}
}

// shuttleOn reports whether a train runs for ever on a plain line, with no
// choice of platform, and if so how far.
func shuttleOn(l *Layout, lines map[int]lineEdge, s *Service) (shuttle, bool) {
	elsewhere := func(stop BookedStop) bool { return stop.Station != s.Stops[0].Station }
	if s.Then != Repeat || s.Laps > 0 || !slices.ContainsFunc(s.Stops, elsewhere) {
		return shuttle{}, false
	}
	var marks []track.Dist
	var line int
	for _, stop := range s.Stops {
		platforms := platformsOf(l, stop)
		for _, f := range []track.Facing{track.Forward, track.Backward} {
			mark := platforms[0].Mark(f)
			edge, ok := lines[l.Net.WayAt(mark).Edge()]
			if !ok || len(platforms) > 1 {
				return shuttle{}, false
			}
			marks, line = append(marks, edge.along(mark)), edge.line
		}
	}
	return shuttle{s, line, slices.Min(marks), slices.Max(marks)}, true
}

// A lineEdge is an edge's place on a plain line.
type lineEdge struct {
	line   int
	start  track.Position // of the edge, facing along the line
	before track.Dist     // the line's length up to there
}

func (e lineEdge) along(p track.Position) track.Dist {
	return e.before + (p.At-e.start.At)*track.Dist(e.start.Facing)
}

// plainLines returns, by edge, the lines that run from one buffer stop to
// another with no switch.
func plainLines(net *track.Network) map[int]lineEdge {
	lines := map[int]lineEdge{}
	for first := range track.Way(2 * len(net.Edges)) {
		if _, known := lines[first.Edge()]; known || !net.IsBufferStop(first.Reverse()) {
			continue
		}
		ways := []track.Way{first}
		last := first
		for !net.IsBufferStop(last) && !net.IsSwitch(net.EndNode(last)) {
			last = net.Next(last)[0]
			ways = append(ways, last)
		}
		if !net.IsBufferStop(last) {
			continue
		}
		var before track.Dist
		for _, w := range ways {
			lines[w.Edge()] = lineEdge{int(first), net.Start(w), before}
			before += net.Edges[w.Edge()].Length()
		}
	}
	return lines
}
