package plan

import (
	"cmp"
	"fmt"
	"slices"

	"railsim/internal/phrase"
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
		path, platforms := path.key("stops").index(i), l.platformsOf(s.Stops[i])
		station := l.Stations[s.Stops[i].Station].ID
		if leg == i {
			b.checkFit(path, s, station, platforms)
		}
		already := leg == 0 && l.startsAtStop(s) || leg > i && leg > 1 && s.Stops[leg-1].Station == s.Stops[0].Station
		if !already {
			either := slices.Clone(from) // a train may reverse at a stop
			for _, p := range from {
				// Changing ends does not make a second call at the same platform.
				if at := slices.IndexFunc(platforms, func(q PlacedPlatform) bool { return q.Holds(p) }); at >= 0 {
					p = platforms[at].Mark(-p.Facing).Reverse()
				} else if leg == 0 || leg == 1 && l.startsAtStop(s) {
					p, _ = l.Net.Advance(p, -length) // its tail leads
				}
				either = append(either, p.Reverse())
			}
			found := b.finder.reach(either, platforms)
			if len(found.marks) == 0 {
				b.errorf(path, "train %q cannot reach %q from %s", s.ID, station, where).
					hintf("trains reverse only at stops; check that the tracks join, and their direction")
				return
			}
			if loop := found.loop; loop.room > 0 && loop.room < length && !warned {
				warned = true
				b.warnf(path, "train %q is %s long, but the loop on track %q holds %s, so nothing can pass it there", s.ID, metres(length), l.Net.Tracks[loop.Track].Name, metres(loop.room)).
					hintf("lengthen the loop, or shorten the train").at(l.Net.Pose(loop.Position).Point)
			}
			from = found.marks
		}
		where = phrase.New("%q", station)
	}
}

func (b *serviceCompiler) checkFit(path keyPath, s *Service, station string, platforms []PlacedPlatform) {
	longest := slices.MaxFunc(platforms, func(p, q PlacedPlatform) int { return cmp.Compare(p.Length(), q.Length()) })
	if longest.Length() < s.Stock.Length() {
		b.warnf(path, "train %q is %s long, but platform %q of %q is %s", s.ID, metres(s.Stock.Length()), longest.ID, station, metres(longest.Length())).
			hintf("its tail will stand beyond the platform").at(b.layout.Net.Pose(longest.Mark(track.Forward)).Point)
	}
}

// A stopFinder finds where trains can go, and remembers its answers.
type stopFinder struct {
	layout  *Layout
	answers map[string]reached
	via     map[track.Way]track.Way
	loops   map[track.Way]loop
}

// reached is the stopping marks that were found, and the shortest loop on the
// way to the nearest.
type reached struct {
	marks []track.Position
	loop  loop
}

// A loop is two tracks between the same two switches. The zero loop is none.
type loop struct {
	track.Position
	room track.Dist // clear of the fouling zones, on its longest track
}

func newStopFinder(l *Layout) *stopFinder {
	return &stopFinder{layout: l, answers: map[string]reached{}, via: map[track.Way]track.Way{}, loops: map[track.Way]loop{}}
}

// reach searches ahead from each of several positions for the platforms' marks.
func (s *stopFinder) reach(from []track.Position, platforms []PlacedPlatform) reached {
	key := fmt.Sprintf("%v %p %d", from, platforms, len(platforms))
	answer, ok := s.answers[key]
	if !ok {
		answer = s.search(from, platforms)
		s.answers[key] = answer
	}
	return answer
}

func (s *stopFinder) search(from []track.Position, platforms []PlacedPlatform) (found reached) {
	const start track.Way = -1
	net := s.layout.Net
	clear(s.via)
	var queue []track.Way
	// enter notes the marks on w that lie beyond p, and queues what follows w.
	enter := func(w track.Way, p track.Position, via track.Way) {
		if net.Tracks[p.Track].Only == -p.Facing {
			return
		}
		for _, platform := range platforms {
			mark := platform.Mark(p.Facing)
			if mark.Track == p.Track && (mark.At-p.At)*track.Dist(p.Facing) > 0 && net.WayAt(mark) == w && !slices.Contains(found.marks, mark) {
				found.marks = append(found.marks, mark)
				if len(found.marks) == 1 {
					for back := via; back != start; back = s.via[back] {
						if l := s.loopAt(back); l.room > 0 && (found.loop.room == 0 || l.room < found.loop.room) {
							found.loop = l
						}
					}
				}
			}
		}
		for _, next := range net.Next(w) {
			if _, seen := s.via[next]; !seen {
				s.via[next] = via
				queue = append(queue, next)
			}
		}
	}
	for _, p := range from {
		enter(net.WayAt(p), p, start)
	}
	for i := 0; i < len(queue) && len(found.marks) < 2*len(platforms); i++ {
		enter(queue[i], net.Start(queue[i]), queue[i])
	}
	return found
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
