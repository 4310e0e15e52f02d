package plan

import (
	"cmp"
	"fmt"
	"slices"

	"railsim/internal/phrase"
	"railsim/sim/internal/reach"
	"railsim/track"
)

// checkJourney reports stops that a train cannot reach, and platforms and
// loops on its way that are too short for it.
func (b *serviceCompiler) checkJourney(path keyPath, s *Service) {
	l, length := b.layout, s.Stock.Length()
	from, where := s.Starts, phrase.New("where it starts")
	legs := len(s.Stops)
	if s.Then == Repeat {
		legs++
	}
	warned := false
	for leg := range legs {
		i := leg % len(s.Stops)
		path, platforms := path.key("stops").index(s.Stops[i].Index), platformsOf(l, s.Stops[i])
		station := l.Stations[s.Stops[i].Station].ID
		// A train may appear or vanish at a place that is only the map's edge.
		if edge := l.Stations[s.Stops[i].Station].NoPassengers && (i == 0 || i == len(s.Stops)-1 && s.Then == Leave); leg == i && !edge {
			b.checkFit(path, s, station, platforms)
		}
		already := leg == 0 && startsAtStop(l, s) || leg > i && leg > 1 && s.Stops[leg-1].Station == s.Stops[0].Station
		if !already {
			either := slices.Clone(from) // a train may reverse at a stop
			for _, p := range from {
				// Changing ends does not make a second call at the same platform.
				if at := slices.IndexFunc(platforms, func(q PlacedPlatform) bool { return q.Holds(p) }); at >= 0 {
					p = platforms[at].Mark(-p.Facing).Reverse()
				} else if leg == 0 || leg == 1 && startsAtStop(l, s) {
					p, _ = l.Net.Advance(p, -length) // its tail leads
				}
				either = append(either, p.Reverse())
			}
			marks := b.finder.marksAhead(either, platforms)
			if len(marks) == 0 {
				b.errorf(path, "train %q cannot reach %q from %s", s.ID, station, where).
					hintf("trains reverse only at stops; check that the tracks join, and their direction")
				return
			}
			if loop := b.finder.shortestLoop(either, marks); loop.room > 0 && loop.room < length && !warned {
				warned = true
				b.warnf(path, "train %q is %s long, but the loop on track %q holds %s, so nothing can pass it there", s.ID, metres(length), l.Net.Tracks[loop.Track].Name, metres(loop.room)).
					hintf("lengthen the loop, or shorten the train").at(l.Net.Pose(loop.Position).Point)
			}
			if leg == i {
				b.checkPasses(s, leg, either, platforms)
			}
			from = marks
		}
		where = phrase.New("%q", station)
	}
	b.ends[s.Entry] = from
}

// checkPasses warns of a pass that is not on the way from some positions to the
// platforms at which a leg ends.
func (b *serviceCompiler) checkPasses(s *Service, leg int, from []track.Position, to []PlacedPlatform) {
	for _, p := range s.Passes {
		if p.Leg != leg {
			continue
		}
		station := &b.layout.Stations[p.Station]
		from = b.finder.marksAhead(from, station.Platforms)
		if len(b.finder.marksAhead(from, to)) == 0 {
			b.warnf(b.pathOf(s).key("stops").index(p.Index), "train %q does not go by %q on its way to %q", s.ID, station.ID, b.layout.Stations[s.Stops[leg].Station].ID).
				hintf("list the stops and passes in order")
			return
		}
	}
}

func (b *serviceCompiler) checkFit(path keyPath, s *Service, station string, platforms []PlacedPlatform) {
	longest := slices.MaxFunc(platforms, func(p, q PlacedPlatform) int { return cmp.Compare(p.Length(), q.Length()) })
	if longest.Length() < s.Stock.Length() {
		b.warnf(path, "train %q is %s long, but platform %q of %q is %s", s.ID, metres(s.Stock.Length()), longest.ID, station, metres(longest.Length())).
			hintf("its tail will stand beyond the platform").at(b.layout.Net.Pose(longest.Mark(track.Forward)).Point)
	}
}

// A stopFinder finds where trains can go, and the loops on their way.
type stopFinder struct {
	layout   *Layout
	reach    *reach.Index[track.Way]
	shortest map[string]loop // by the arguments of shortestLoop
	loops    map[track.Way]loop
}

// A loop is two tracks between the same two switches. The zero loop is none.
type loop struct {
	track.Position
	room track.Dist // clear of the fouling zones, on its longest track
}

func newStopFinder(l *Layout) *stopFinder {
	s := &stopFinder{layout: l, shortest: map[string]loop{}, loops: map[track.Way]loop{}}
	s.reach = reach.New(2*len(l.Net.Edges), s.onward)
	return s
}

// open reports whether trains may run along w.
func (s *stopFinder) open(w track.Way) bool {
	net := s.layout.Net
	return net.Tracks[net.Edges[w.Edge()].Track].Only != -w.Facing()
}

// onward returns the ways that follow w, if trains may run along it.
func (s *stopFinder) onward(w track.Way) []track.Way {
	if !s.open(w) {
		return nil
	}
	return s.layout.Net.Next(w)
}

// passes reports whether a train at p on w comes to a mark before it leaves w.
func (s *stopFinder) passes(w track.Way, p, mark track.Position) bool {
	return mark.Track == p.Track && (mark.At-p.At)*track.Dist(p.Facing) > 0 && s.layout.Net.WayAt(mark) == w && s.open(w)
}

// marksAhead returns the platforms' marks to which a train can run from any of
// some positions.
func (s *stopFinder) marksAhead(from []track.Position, platforms []PlacedPlatform) (marks []track.Position) {
	for _, platform := range platforms {
		for _, f := range []track.Facing{track.Forward, track.Backward} {
			if mark := platform.Mark(f); slices.ContainsFunc(from, func(p track.Position) bool { return s.leads(p, mark) }) {
				marks = append(marks, mark)
			}
		}
	}
	return marks
}

// leads reports whether a train at p can run on to a mark.
func (s *stopFinder) leads(p, mark track.Position) bool {
	net := s.layout.Net
	first, last := net.WayAt(p), net.WayAt(mark)
	return s.passes(first, p, mark) ||
		s.open(last) && slices.ContainsFunc(s.onward(first), func(w track.Way) bool { return s.reach.Leads(w, last) })
}

// shortestLoop returns the shortest loop on the way from some positions to the
// nearest of some marks.
func (s *stopFinder) shortestLoop(from, marks []track.Position) loop {
	key := fmt.Sprintf("%d%d", from, marks)
	shortest, known := s.shortest[key]
	if known {
		return shortest
	}
	for _, w := range s.pathToNearest(from, marks) {
		if l := s.loopAt(w); l.room > 0 && (shortest.room == 0 || l.room < shortest.room) {
			shortest = l
		}
	}
	s.shortest[key] = shortest
	return shortest
}

// pathToNearest returns the fewest ways that lead on from one of some positions
// to one of some marks, last first.
func (s *stopFinder) pathToNearest(from, marks []track.Position) (path []track.Way) {
	const start track.Way = -1
	net, via := s.layout.Net, map[track.Way]track.Way{}
	var queue []track.Way
	arrives := func(w track.Way, p track.Position) bool {
		return slices.ContainsFunc(marks, func(mark track.Position) bool { return s.passes(w, p, mark) })
	}
	follow := func(w, by track.Way) {
		for _, next := range s.onward(w) {
			if _, seen := via[next]; !seen {
				via[next], queue = by, append(queue, next)
			}
		}
	}
	for _, p := range from {
		if arrives(net.WayAt(p), p) {
			return nil
		}
		follow(net.WayAt(p), start)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if w := queue[0]; arrives(w, net.Start(w)) {
			for ; w != start; w = via[w] {
				path = append(path, w)
			}
			return path
		}
		follow(queue[0], queue[0])
	}
	return nil
}

// loopAt returns the loop that begins with w, if one does.
func (s *stopFinder) loopAt(w track.Way) loop {
	l, ok := s.loops[w]
	if ok {
		return l
	}
	net := s.layout.Net
	if behind := net.Next(w.Reverse()); len(behind) > 0 && len(net.Next(behind[0].Reverse())) > 1 {
		end, room := s.toNextSwitch(w)
		for _, other := range net.Next(behind[0].Reverse()) {
			if otherEnd, otherRoom := s.toNextSwitch(other); other != w && otherEnd == end {
				l = loop{net.Start(w), max(l.room, room, otherRoom)}
			}
		}
	}
	s.loops[w] = l
	return l
}

// toNextSwitch follows w to the next switch or buffer stop, and measures the longest
// stretch of that which fouls nothing.
func (s *stopFinder) toNextSwitch(w track.Way) (end track.NodeID, room track.Dist) {
	net := s.layout.Net
	var run track.Dist
	for range net.Edges {
		edge := net.Edges[w.Edge()]
		gaps, at := []track.Dist{}, edge.From
		for _, zone := range s.layout.FoulingZones(edge.Track) {
			if zone.Overlaps(edge.Span) {
				gaps, at = append(gaps, max(0, zone.From-at)), zone.To
			}
		}
		gaps = append(gaps, max(0, edge.To-at))
		if w.Facing() == track.Backward {
			slices.Reverse(gaps)
		}
		gaps[0] += run
		run, room = gaps[len(gaps)-1], max(room, slices.Max(gaps))
		end = net.EndNode(w)
		if net.IsSwitch(end) || net.IsBufferStop(w) {
			break
		}
		w = net.Next(w)[0]
	}
	return end, room
}
