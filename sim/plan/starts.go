package plan

import (
	"cmp"
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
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
func (l *Layout) platformsOf(stop BookedStop) []PlacedPlatform {
	all := l.Stations[stop.Station].Platforms
	if stop.Platform == AnyPlatform {
		return all
	}
	return all[stop.Platform : stop.Platform+1]
}

func (l *Layout) startsAtStop(s *Service) bool {
	return len(s.Stops) > 0 && slices.ContainsFunc(l.platformsOf(s.Stops[0]), func(p PlacedPlatform) bool { return p.Holds(s.Starts[0]) })
}

// place works out where a train starts.
func (b *booker) place(path keyPath, t *Train, s *Service) {
	if t.Track == "" {
		b.placeAtFirstStop(path, t, s)
		return
	}
	id, ok := b.layout.TrackID(t.Track)
	if !ok {
		b.unknown(path.key("track"), "track", t.Track, idsOf(b.plan.Tracks))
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
func (b *booker) placeAtFirstStop(path keyPath, t *Train, s *Service) {
	s.Enters = true
	var ahead, other []track.Position
	for _, p := range b.layout.platformsOf(s.Stops[0]) {
		for _, f := range []track.Facing{track.Forward, track.Backward} {
			head := p.Mark(f)
			if _, short := section.Behind(b.layout.Net, head, s.Stock.Length()); short > 0 || t.Facing != "" && f != facing(t.Facing) {
				continue
			}
			next := b.layout.platformsOf(s.Stops[1%len(s.Stops)])
			if len(b.survey.reach([]track.Position{head}, next).marks) > 0 {
				ahead = append(ahead, head)
				break
			}
			other = append(other, head)
		}
	}
	if s.Starts = ahead; len(ahead) == 0 {
		s.Starts = other
	}
	if len(s.Starts) == 0 {
		b.errorf(path.key("stops").index(0), "train %q is %s long, and does not fit on the track at its first stop", t.ID, metres(s.Stock.Length())).
			hintf("lengthen the track, or use shorter stock")
	}
}

// checkOverlaps reports trains that start on top of one another.
func (b *booker) checkOverlaps() {
	type standing struct {
		track.Span
		train string
	}
	var all []standing
	for _, s := range b.layout.Services {
		if !s.Enters {
			body, _ := section.Behind(b.layout.Net, s.Starts[0], s.Stock.Length())
			for _, run := range body {
				all = append(all, standing{run.Span(), s.ID})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b standing) int { return cmp.Or(cmp.Compare(a.Track, b.Track), cmp.Compare(a.From, b.From)) })
	told := map[string]bool{}
	for i := 1; i < len(all); i++ {
		prev, s := all[i-1], all[i]
		if prev.Overlaps(s.Span) && !told[s.train] {
			told[s.train] = true
			on := b.layout.Net.Tracks[s.Track]
			if s.train == prev.train {
				b.errorf(keyPath{"trains", s.train, "at"}, "train %q is longer than the ring that it stands on", s.train).hintf("use shorter stock")
				continue
			}
			b.errorf(keyPath{"trains", s.train, "at"}, "train %q starts on top of train %q, at %s on track %q", s.train, prev.train, metres(s.From), on.Name).
				hintf("move one, or give it an enter time").at(on.Pose(s.From).Point)
		}
	}
}
