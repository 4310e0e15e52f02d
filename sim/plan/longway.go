package plan

import (
	"strconv"
	"strings"

	"railsim/internal/priority"
	"railsim/track"
)

// A way ahead is the long way round if it is both so many times the way back,
// and so much longer.
const (
	longWayTimes = 4
	longWayExtra = 2 * track.Kilometre
)

// checkLongWayRound warns of a train that runs far ahead to a stop close behind
// it, because trains reverse only when told to or when they must.
func (b *serviceCompiler) checkLongWayRound(path keyPath, s *Service) {
	l, n := b.layout, len(s.Stops)
	legs, from := n, s.Starts
	if s.Then == Repeat && n > 0 {
		legs += 2 // The second lap may start facing the other way.
	}
	for leg := range legs {
		stop, last := s.Stops[leg%n], (leg+n-1)%n
		if leg == 0 && startsAtStop(l, s) || leg > 0 && stop.Station == s.Stops[last].Station {
			continue
		}
		var turned []track.Position
		for _, p := range from {
			turned = append(turned, p.Reverse())
		}
		// The way back matters only if the train takes it, or if it is far shorter.
		platforms, within := platformsOf(l, stop), searchRange
		ahead := b.nearestMark(from, platforms, within)
		if ahead.found && (leg == 0 || !reversesAt(s, last, leg)) {
			within = min(within, ahead.far/longWayTimes+s.Stock.Length())
		}
		back := b.nearestMark(turned, platforms, within)
		back.far = max(0, back.far-s.Stock.Length()) // Its tail leads.
		switch {
		case back.found && (!ahead.found || leg > 0 && reversesAt(s, last, leg)):
			from = []track.Position{back.Position}
		case !ahead.found:
			return
		case leg > 0 && back.found && ahead.far > max(longWayTimes*back.far, back.far+longWayExtra):
			b.warnf(path.key("stops").index(s.Stops[last].Index), "train %q goes %s round to %q, which is %s behind it at %q",
				s.ID, kilometres(ahead.far), l.Stations[stop.Station].ID, kilometres(back.far), l.Stations[s.Stops[last].Station].ID).
				hintf("give this stop reverse: true; or, if it should go round, give the track a direction").at(l.Net.Pose(from[0]).Point)
			return
		default:
			from = []track.Position{ahead.Position}
		}
	}
}

// reversesAt reports whether a train is told to reverse at a stop, before a leg.
// A round that ends where it began makes one call of its last stop and its first.
func reversesAt(s *Service, stop, leg int) bool {
	last := s.Stops[len(s.Stops)-1]
	return s.Stops[stop].Reverse || stop == 0 && leg > 1 && last.Station == s.Stops[0].Station && last.Reverse
}

func kilometres(d track.Dist) string {
	return strings.TrimSuffix(strconv.FormatFloat(d.Metres()/1000, 'f', 1, 64), ".0") + " km"
}

// A place is a position that a search has come to, and how far away it is.
type place struct {
	track.Position
	way   track.Way
	far   track.Dist
	found bool // it is the stopping mark of a platform
}

// searchRange is how far away a stop is looked for.
const searchRange = 100 * track.Kilometre

// nearestMark returns the first of the platforms' marks that lies ahead of any
// of several positions, by the shortest way, if it is within a distance.
func (b *serviceCompiler) nearestMark(from []track.Position, platforms []PlacedPlatform, within track.Dist) place {
	if len(b.finder.marksAhead(from, platforms)) == 0 {
		return place{}
	}
	net, seen := b.layout.Net, map[track.Position]bool{}
	queue := priority.NewQueue(func(a, b place) bool { return a.far < b.far })
	for _, p := range from {
		queue.Push(place{Position: p, way: net.WayAt(p)})
	}
	for queue.Len() > 0 {
		at := queue.Pop()
		p := at.Position
		if at.found {
			return at
		}
		if seen[p] || at.far > within || net.Tracks[p.Track].Only == -p.Facing {
			continue
		}
		seen[p] = true
		to := func(q track.Position) track.Dist { return (q.At - p.At) * track.Dist(p.Facing) }
		for _, platform := range platforms {
			if mark := platform.Mark(p.Facing); mark.Track == p.Track && to(mark) > 0 && net.WayAt(mark) == at.way {
				queue.Push(place{Position: mark, far: at.far + to(mark), found: true})
			}
		}
		for _, next := range net.Next(at.way) {
			queue.Push(place{Position: net.Start(next), way: next, far: at.far + to(net.End(at.way))})
		}
	}
	return place{}
}
