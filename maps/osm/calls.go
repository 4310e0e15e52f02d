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
		if i := slices.IndexFunc(sites, func(c call) bool { return c.real() }); i > 0 &&
			max(sites[i].along-sites[0].along, sites[0].along-sites[i].along) < near {
			sites = sites[i:]
		}
		slices.Reverse(sites)
	}
	return sites
}

// choose picks where a service calls: at both ends, and once at each station
// between. Where no real station is near, it opens halts, at loops if it can.
func (r *router) choose(sites []call, newHalts bool) []call {
	first, last := sites[0], sites[len(sites)-1]
	r.open(first.platform)
	r.open(last.platform)
	spacing := r.rails.scale(first.Track).stops
	remote := func(c call) bool {
		return !slices.ContainsFunc(sites, func(d call) bool { return d.real() && max(c.along-d.along, d.along-c.along) < 5*spacing })
	}

	calls := []call{first}
	for _, c := range sites[1 : len(sites)-1] {
		before := calls[len(calls)-1]
		gap := min(c.along-before.along, last.along-c.along)
		switch station := cmp.Or(c.station, r.beside(c.platform)); {
		case station == before.station || station == last.station:
		case c.real(),
			station != nil && station.madeUp && gap > spacing/2 && remote(c),
			station == nil && newHalts && (gap > 2*spacing || gap > spacing/2 && r.inLoop(c)) && remote(c):
			r.open(c.platform)
			calls = append(calls, c)
		}
	}
	return append(calls, last)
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
