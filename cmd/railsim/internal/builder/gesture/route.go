package gesture

import (
	"slices"

	"railsim/track"
)

// A route is a way that a train could go, as legs that follow one another.
type route []leg

// A leg is a run along one track.
type leg struct {
	start  track.Position
	length track.Dist
}

func (l leg) at(d track.Dist) track.Position {
	l.start.At += d * track.Dist(l.start.Facing)
	return l.start
}

// distanceTo returns how far along the leg a place on its track is.
func (l leg) distanceTo(at track.Dist) track.Dist {
	return (at - l.start.At) * track.Dist(l.start.Facing)
}

func (l leg) span() track.Span {
	end := l.at(l.length)
	return track.Span{Track: end.Track, From: min(l.start.At, end.At), To: max(l.start.At, end.At)}
}

// then returns the route with a leg added, as part of the last if it runs on.
func (r route) then(l leg) route {
	if last := len(r) - 1; last >= 0 && r[last].at(r[last].length) == l.start {
		r[last].length += l.length
		return r
	}
	return append(r, l)
}

func (r route) length() (total track.Dist) {
	for _, l := range r {
		total += l.length
	}
	return total
}

// at returns the position at a distance along the route, or at its nearer end.
func (r route) at(d track.Dist) track.Position {
	for len(r) > 1 && d > r[0].length {
		d, r = d-r[0].length, r[1:]
	}
	return r[0].at(min(max(d, 0), r[0].length))
}

// cut returns the part of the route between two distances along it.
func (r route) cut(from, to track.Dist) (part route) {
	for _, l := range r {
		if from < l.length && to > 0 {
			part = append(part, leg{l.at(max(from, 0)), min(to, l.length) - max(from, 0)})
		}
		from, to = from-l.length, to-l.length
	}
	return part
}

func (r route) reverse() (back route) {
	for _, l := range slices.Backward(r) {
		back = append(back, leg{l.at(l.length).Reverse(), l.length})
	}
	return back
}

func (r route) overlaps(s track.Span) bool {
	return slices.ContainsFunc(r, func(l leg) bool { return l.span().Overlaps(s) })
}

// toEnd returns the leg from p to the end of its way.
func (s Site) toEnd(p track.Position, w track.Way) leg {
	return leg{p, leg{start: p}.distanceTo(s.Net.End(w).At)}
}

// ahead returns the route from p by the straighter legs, as far as a distance
// or a buffer stop.
func (s Site) ahead(p track.Position, d track.Dist) (r route) {
	for w := s.Net.WayAt(p); ; p = s.Net.Start(w) {
		l := s.toEnd(p, w)
		l.length = min(l.length, d)
		r, d = r.then(l), d-l.length
		if d == 0 || s.Net.IsBufferStop(w) {
			return r
		}
		w = s.Net.Next(w)[0]
	}
}

// between returns the shortest route between two places, leaving either way.
func (s Site) between(from, to track.Position) (route, error) {
	var best *track.Path
	var least track.Dist
	for path := range s.Net.Search([]track.Position{from, from.Reverse()}, nil) {
		if length, ok := s.lengthTo(path, to); ok && (best == nil || length < least) {
			best, least = path, length
		}
	}
	if best == nil {
		return nil, NoRoute
	}
	var r route
	for i, w := range best.Ways() {
		start := s.Net.Start(w)
		if i == 0 {
			start.At = from.At
		}
		l := s.toEnd(start, w)
		l.length = min(l.length, least-r.length())
		r = r.then(l)
	}
	return r, nil
}

// lengthTo returns how far along a path a place is, if that is on its last way.
func (s Site) lengthTo(path *track.Path, p track.Position) (track.Dist, bool) {
	edge := s.Net.Edges[path.Way.Edge()]
	length := path.Length - (s.Net.End(path.Way).At-p.At)*track.Dist(path.Way.Facing())
	return length, p.Track == edge.Track && edge.From <= p.At && p.At <= edge.To && length >= 0
}

// joints returns the distances along a route, ends included, at which its
// Béziers meet. Slivers are left as part of their neighbours.
func (s Site) joints(r route) []track.Dist {
	const sliver = track.Metre / 2
	var all []track.Dist
	var gone track.Dist
	for _, l := range r {
		for _, at := range s.Net.Tracks[l.start.Track].Chain.Joints() {
			if d := l.distanceTo(track.DistOf(at)); 0 < d && d < l.length {
				all = append(all, gone+d)
			}
		}
		gone += l.length
		all = append(all, gone)
	}
	slices.Sort(all)
	kept := []track.Dist{0}
	for _, d := range all {
		if d-kept[len(kept)-1] >= sliver && gone-d >= sliver {
			kept = append(kept, d)
		}
	}
	return append(kept, gone)
}
