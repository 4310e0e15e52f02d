package osm

import (
	"cmp"
	"slices"

	"railsim/track"
)

// call is a place to stop on a route.
type call struct {
	*platform
	facing  track.Facing
	leg     int        // its index in the route
	along   track.Dist // from the route's start
	reverse bool
}

// sites lists every platform and site for a halt along a route.
func (r *router) sites(route []track.Way) (calls []call) {
	start := track.Dist(0)
	for leg, w := range route {
		id := r.rails.trackOf(w)
		length, first := r.rails.Net.Tracks[id].Length, len(calls)
		for _, p := range r.byTrack[id] {
			at := (p.From + p.To) / 2
			if w.Facing() == track.Backward {
				at = length - at
			}
			calls = append(calls, call{platform: p, facing: w.Facing(), leg: leg, along: start + at})
		}
		if w.Facing() == track.Backward {
			slices.Reverse(calls[first:])
		}
		start += length
	}
	return calls
}

// trim drops the sites beyond the last real station at each end, if the line
// goes only a little further.
func (r *router) trim(sites []call) []call {
	near := r.rails.scale(sites[0].Track).stops / 5
	for range 2 {
		if i := slices.IndexFunc(sites, call.real); i > 0 &&
			max(sites[i].along-sites[0].along, sites[0].along-sites[i].along) < near {
			sites = sites[i:]
		}
		slices.Reverse(sites)
	}
	return sites
}

// choose picks where a service calls: at both ends, and once at each station
// between. Far from real stations it calls at halts, and may open new ones: at
// loops first, and then in the long gaps that remain.
func (r *router) choose(sites []call, newHalts bool) []call {
	calls := []call{sites[0], sites[len(sites)-1]}
	r.open(calls[0].platform)
	r.open(calls[1].platform)
	add := func(gap track.Dist, wanted func(c call, at *station) bool) {
		for _, c := range sites[1 : len(sites)-1] {
			i, _ := slices.BinarySearchFunc(calls, c, func(a, b call) int { return cmp.Compare(a.along, b.along) })
			before, after := calls[i-1], calls[i]
			if min(c.along-before.along, after.along-c.along) <= gap {
				continue
			}
			if at := cmp.Or(c.station, r.beside(c.platform)); at != before.station && at != after.station && wanted(c, at) {
				r.open(c.platform)
				calls = slices.Insert(calls, i, c)
			}
		}
	}
	spacing := r.rails.scale(sites[0].Track).stops
	remote := func(c call) bool {
		return !slices.ContainsFunc(calls, func(d call) bool { return d.real() && max(c.along-d.along, d.along-c.along) < 5*spacing })
	}

	add(0, func(c call, _ *station) bool { return c.real() })
	add(spacing/2, func(c call, at *station) bool { return at != nil && at.madeUp && remote(c) })
	if newHalts {
		add(spacing, func(c call, at *station) bool { return at == nil && remote(c) && r.inLoop(c) })
		add(spacing, func(c call, at *station) bool { return at == nil && remote(c) })
	}
	return calls
}

// inLoop reports whether a train could be passed while it stands at a site: a
// through track beside it has a site too.
func (r *router) inLoop(c call) bool {
	at, reach := r.rails.middle(c.Span), r.rails.scale(c.Track).platform.Metres()
	return slices.ContainsFunc(r.rails.Net.Near(at, 10), func(near track.Span) bool {
		return near.Track != c.Track && !r.rails.deadEnd(near.Track) &&
			slices.ContainsFunc(r.byTrack[near.Track], func(p *platform) bool { return r.rails.middle(p.Span).Dist(at) < reach })
	})
}
