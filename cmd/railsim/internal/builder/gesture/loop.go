package gesture

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// The measures of a loop.
const (
	lead      = 120 * track.Metre     // allows about 50 km/h
	setBack   = lead + 5*track.Metre  // from the points to a signal
	throat    = lead + 20*track.Metre // from the points to a platform
	leastLoop = 2*throat + 60*track.Metre
	block     = 1000 * track.Metre // between signals on double track, at most
	slide     = 400 * track.Metre  // how far points may move to find a good place
	scanStep  = 10 * track.Metre
)

// Loop lays a passing loop between two anchors on one line, on the side that
// the second says. Each track gets a signal at each end, and a platform inside
// the loop gets a twin. At a buffer stop the loop ends in one too.
func Loop(s Site, from, to Anchor) (plan.Patch, error) {
	r, left, err := routeAndSide(s, from, to)
	if err != nil {
		return plan.Patch{}, err
	}
	if endsAtStop(s, r.reverse()) && !endsAtStop(s, r) {
		r, left = r.reverse(), -left
	}
	r = inwards(s, r)
	if !endsAtStop(s, r) {
		r = inwards(s, r.reverse()).reverse()
	}
	return loop(s, r, left)
}

// LoopAround lays a loop round the platform at an anchor, if there is one.
func LoopAround(s Site, a Anchor) (plan.Patch, error) {
	p := s.platformAt(a.On, 0)
	if p == nil {
		return plan.Patch{}, NeedsTrack
	}
	r := outwards(s, track.Position{Track: p.Track, At: p.From, Facing: track.Backward}).reverse()
	r = r.then(leg{track.Position{Track: p.Track, At: p.From, Facing: track.Forward}, p.Length()})
	for _, l := range outwards(s, track.Position{Track: p.Track, At: p.To, Facing: track.Forward}) {
		r = r.then(l)
	}
	left := a.side() * Spacing
	switch stopAhead, stopBehind := endsAtStop(s, r), endsAtStop(s, r.reverse()); {
	case stopAhead && stopBehind:
		return plan.Patch{}, NoRoom
	case stopBehind:
		r, left = r.reverse(), -left
	}
	return loop(s, r, left)
}

// LoopAt is LoopAround for the first platform of a station, given by id.
func LoopAt(s Site, station string, left bool) (plan.Patch, error) {
	return LoopAround(s, Anchor{On: s.stationPosition(station), Left: left})
}

// LoopBetween lays a passing loop half way between two stations, given by id.
func LoopBetween(s Site, from, to string, left bool) (plan.Patch, error) {
	const half = 250 * track.Metre
	r, err := s.between(s.stationPosition(from), s.stationPosition(to))
	if err != nil {
		return plan.Patch{}, err
	}
	return Loop(s, Anchor{On: r.at(r.length()/2 - half)}, Anchor{On: r.at(r.length()/2 + half), Left: left})
}

func loop(s Site, r route, left float64) (plan.Patch, error) {
	d, err := double(s, r, left, "loop", !endsAtStop(s, r))
	if err != nil {
		return plan.Patch{}, err
	}
	d.signalBoth(setBack, track.Backward)
	if d.rejoins {
		d.signalBoth(d.route.length()-setBack, track.Forward)
	}
	return following(s, d.done(), len(d.route) == 1)
}

// Double doubles the line between two anchors, on the side that the second
// says. Trains keep left: the new track is one-way, and each track is cut into
// blocks by signals for its own direction.
func Double(s Site, from, to Anchor) (plan.Patch, error) {
	r, left, err := routeAndSide(s, from, to)
	if err != nil {
		return plan.Patch{}, err
	}
	if left < 0 {
		r, left = r.reverse(), -left
	}
	d, err := double(s, inwards(s, inwards(s, r).reverse()).reverse(), left, "double", true)
	if err != nil {
		return plan.Patch{}, err
	}
	d.track.Direction = "forward"
	inner := d.route.length() - 2*setBack
	blocks := (inner + block - 1) / block
	for i := range blocks {
		at := setBack + inner*(i+1)/blocks
		d.signal(d.onNew(d.clearOf(at, scanStep), track.Forward))
		d.signal(d.onOld(d.clearOf(d.route.length()-at, -scanStep), track.Backward))
	}
	return following(s, d.done(), len(d.route) == 1)
}

// routeAndSide returns the route between two anchors, and how far to its left the
// second asks for a track.
func routeAndSide(s Site, from, to Anchor) (r route, left float64, err error) {
	r, err = s.between(from.On, to.On)
	if err != nil {
		return nil, 0, err
	}
	if r.length() < leastLoop-throat {
		return nil, 0, TooShort
	}
	return r, to.side() * Spacing * float64(r.at(r.length()).Facing*to.On.Facing), nil
}

// endsAtStop reports whether a route ends at a buffer stop, or as good as.
func endsAtStop(s Site, r route) bool {
	_, left := s.Net.Advance(r.at(r.length()), 2*scanStep)
	return left > 0
}

// ratePoints rates the start of a route as a place for points: 2 if it is
// straight, 1 if it is curved, and 0 if a platform, a signal or a switch is there.
func ratePoints(s Site, r route) int {
	start := r.cut(0, lead)
	taken := func(p plan.PlacedPlatform) bool { return r.cut(0, throat).overlaps(p.Span) }
	switch {
	case r.length() < throat,
		slices.ContainsFunc(s.Stations, func(st plan.PlacedStation) bool { return slices.ContainsFunc(st.Platforms, taken) }),
		slices.ContainsFunc(s.Signals, func(g plan.PlacedSignal) bool {
			return start.overlaps(track.Span{Track: g.Track, From: g.At, To: g.At})
		}),
		slices.ContainsFunc(start, func(l leg) bool { return slices.ContainsFunc(s.FoulingZones(l.start.Track), l.span().Overlaps) }):
		return 0
	case straightOver(s, start):
		return 2
	}
	return 1
}

// inwards moves the start of a route on to the first of the best places for
// points that are near it.
func inwards(s Site, r route) route {
	best, rating := r, 0
	for d := track.Dist(0); d <= slide && (d == 0 || r.length()-d >= leastLoop); d += scanStep {
		if rest := r.cut(d, r.length()); ratePoints(s, rest) > rating {
			best, rating = rest, ratePoints(s, rest)
		}
	}
	return best
}

// outwards returns the route from a platform's end to the nearest of the best
// places for points, or to a buffer stop that leaves no room for any.
func outwards(s Site, end track.Position) route {
	all := s.ahead(end, throat+slide)
	best, rating := all, 0
	for d := throat; d+throat <= all.length(); d += scanStep {
		if r := all.cut(0, d); ratePoints(s, r.reverse()) > rating {
			best, rating = r, ratePoints(s, r.reverse())
		}
	}
	return best
}
