package plan

import (
	"cmp"
	"slices"
	"sort"

	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// Mark returns where the head of a train stops: the platform's far end.
func (p *PlacedPlatform) Mark(f track.Facing) track.Position {
	if f == track.Backward {
		return track.Position{Track: p.Track, At: p.From, Facing: f}
	}
	return track.Position{Track: p.Track, At: p.To, Facing: f}
}

// Holds reports whether a place lies beside the platform.
func (p *PlacedPlatform) Holds(at track.Position) bool {
	return at.Track == p.Track && p.From <= at.At && at.At <= p.To
}

// platformsOf returns the platforms at which a stop may be made.
func platformsOf(l *Layout, stop BookedStop) []PlacedPlatform {
	all := l.Stations[stop.Station].Platforms
	if stop.Platform == AnyPlatform {
		return all
	}
	return all[stop.Platform : stop.Platform+1]
}

func startsAtStop(l *Layout, s *Service) bool {
	return len(s.Stops) > 0 && slices.ContainsFunc(platformsOf(l, s.Stops[0]), func(p PlacedPlatform) bool { return p.Holds(s.Starts[0]) })
}

// place works out where a train starts.
func (b *serviceCompiler) place(path keyPath, t *Train, s *Service) {
	if t.Track == "" {
		b.placeAtFirstStop(path, t, s)
		return
	}
	id, ok := b.layout.TrackID(t.Track)
	if !ok {
		b.unknown(path.key("track"), "there is no track %q", t.Track, idsOf(b.plan.Tracks))
		return
	}
	net := b.layout.Net
	head := track.Position{Track: id, At: t.At.Dist(), Facing: facing(t.Facing)}
	length := net.Tracks[id].Length
	if head.At > length+track.Millimetre {
		b.errorf(path.key("at"), "train %q is at %s, but track %q is %s long", t.ID, metres(head.At), t.Track, metres(length)).
			hintf("at is where its head stands, measured from the track's from node")
		return
	}
	head.At = min(head.At, length)
	if _, short := section.Behind(net, head, s.Stock.Length()); short > 0 {
		b.errorf(path.key("at"), "train %q is %s long, so its tail is %s beyond the buffer stop behind it", t.ID, metres(s.Stock.Length()), metres(short)).
			hintf("at is where its head stands; move it on").at(net.Pose(head).Point)
	}
	s.Starts = []track.Position{head}
}

// placeAtFirstStop lets a train appear at any platform of its first stop,
// facing its second where it can.
func (b *serviceCompiler) placeAtFirstStop(path keyPath, t *Train, s *Service) {
	s.Enters = true
	var ahead, other []track.Position
	for _, p := range platformsOf(b.layout, s.Stops[0]) {
		for _, f := range []track.Facing{track.Forward, track.Backward} {
			head := p.Mark(f)
			if _, short := section.Behind(b.layout.Net, head, s.Stock.Length()); short > 0 || t.Facing != "" && f != facing(t.Facing) {
				continue
			}
			next := platformsOf(b.layout, s.Stops[1%len(s.Stops)])
			if len(b.finder.marksAhead([]track.Position{head}, next)) > 0 {
				ahead = append(ahead, head)
				break
			}
			other = append(other, head)
		}
	}
	s.Starts = ahead
	if len(ahead) == 0 {
		s.Starts = other
	}
	if len(s.Starts) == 0 {
		b.errorf(path.key("stops").index(0), "train %q is %s long, and does not fit on the track at its first stop", t.ID, metres(s.Stock.Length())).
			hintf("lengthen the track, or use shorter stock")
	}
}

// standing is a stretch of track under a train at the start.
type standing struct {
	track.Span
	*Service
}

// checkOverlaps reports trains that start on top of one another.
func (b *serviceCompiler) checkOverlaps() {
	net := b.layout.Net
	on := make([][]standing, len(net.Tracks))
	for i := range b.layout.Services {
		if s := &b.layout.Services[i]; !s.Enters {
			body, _ := section.Behind(net, s.Starts[0], s.Stock.Length())
			for _, run := range body {
				on[run.Track] = append(on[run.Track], standing{run.Span(), s})
			}
		}
	}
	told := map[*Service]bool{}
	clash := func(s, under standing) {
		if told[s.Service] {
			return
		}
		told[s.Service] = true
		path, t := keyPath{"trains", s.ID, "at"}, net.Tracks[s.Track]
		if s.Service == under.Service {
			b.errorf(path, "train %q is longer than the ring that it stands on", s.ID).hintf("use shorter stock")
			return
		}
		b.errorf(path, "train %q starts on top of train %q, at %s on track %q", s.ID, under.ID, metres(s.From), t.Name).
			hintf("move one, or give it an enter time").at(t.Pose(s.From).Point)
	}
	for _, all := range on {
		slices.SortStableFunc(all, func(a, b standing) int { return cmp.Compare(a.From, b.From) })
		for i := 1; i < len(all); i++ {
			if all[i-1].Overlaps(all[i].Span) {
				clash(all[i], all[i-1])
			}
		}
	}
	if len(told) > 0 {
		return
	}
	within := func(span track.Span) []standing {
		all := on[span.Track]
		all = all[sort.Search(len(all), func(i int) bool { return all[i].To > span.From }):]
		return all[:sort.Search(len(all), func(i int) bool { return all[i].From >= span.To })]
	}
	cars := func(s *Service) []train.Car {
		return s.Stock.Place(nil, func(behind track.Dist) (track.Pose, int) {
			p, _ := net.Advance(s.Starts[0], -behind)
			return net.Pose(p), 0
		})
	}
	for _, foul := range net.Fouls {
		for _, under := range within(foul.A) {
			for _, s := range within(foul.B) {
				if _, hit := train.Contact(cars(s.Service), cars(under.Service)); hit && s.Service != under.Service {
					clash(s, under)
				}
			}
		}
	}
}
